//! An answer as `minflow solve --json` prints it and JavaScript receives it.

use serde::Serialize;

use crate::model::{self, Network, ProofKind};

/// A set of nodes, by name, and two sums over the pipes that cross its border.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Proof {
    kind: ProofKind,
    nodes: Vec<String>,
    must: u64,
    can: u64,
}

/// Pipes go by index, from 0. `maxX` is null for no limit.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "camelCase")]
pub(crate) enum Answer {
    #[serde(rename_all = "camelCase")]
    Solved {
        x: u64,
        min_x: u64,
        max_x: Option<u64>,
        flows: Vec<u64>,
        saturated: Vec<usize>,
        always_saturated: Vec<usize>,
        warnings: Vec<String>,
        proof: Option<Proof>,
    },
    Impossible {
        proof: Proof,
        warnings: Vec<String>,
    },
    #[serde(rename_all = "camelCase")]
    OutOfRange {
        x: u64,
        min_x: u64,
        max_x: Option<u64>,
        proof: Option<Proof>,
        warnings: Vec<String>,
    },
}

impl Answer {
    pub fn new(network: &Network, answer: model::Answer, warnings: &[String]) -> Self {
        let named = |model::Proof { kind, nodes, must, can }| {
            let nodes = nodes.into_iter().map(|node| network.name(node).into_owned()).collect();
            Proof { kind, nodes, must, can }
        };
        let warnings = warnings.to_vec();
        match answer {
            model::Answer::Solved(solution) => Self::Solved {
                x: solution.flow.x,
                min_x: solution.range.min_x,
                max_x: solution.range.max_x,
                flows: solution.flow.flows,
                saturated: solution.saturated,
                always_saturated: solution.always_saturated,
                warnings,
                proof: solution.proof.map(named),
            },
            model::Answer::Impossible(proof) => Self::Impossible { proof: named(proof), warnings },
            model::Answer::OutOfRange { x, range, proof } => Self::OutOfRange {
                x,
                min_x: range.min_x,
                max_x: range.max_x,
                proof: proof.map(named),
                warnings,
            },
        }
    }
}

impl super::Reading {
    /// Serves the command, and is no part of the API. `answer` must be this network's.
    #[doc(hidden)]
    pub fn answer_json(&self, answer: model::Answer) -> String {
        serde_json::to_string(&Answer::new(self.document.network(), answer, &self.warnings))
            .unwrap_or_default()
    }
}

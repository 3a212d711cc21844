//! An answer as `minflow solve --json` prints it and JavaScript receives it.

use serde::Serialize;

use crate::model::{self, Amount, Cost, Counts, Goal, Network, ProofKind};

/// A set of nodes, by name, and two sums over the pipes that cross its border.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Proof {
    kind: ProofKind,
    nodes: Vec<String>,
    must: Amount,
    can: Amount,
}

/// The nodes on the source's side, by name. Its value is `forward - backward + demand`.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Cut {
    nodes: Vec<String>,
    forward: Amount,
    backward: Amount,
    demand: Amount,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct NodePrice {
    node: String,
    price: Amount,
}

/// Pipes go by index, from 0. `maxX` is null for no limit.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "status", rename_all = "camelCase")]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub(crate) enum Answer {
    #[serde(rename_all = "camelCase")]
    Solved {
        x: Amount,
        min_x: Amount,
        max_x: Option<Amount>,
        #[cfg_attr(feature = "wasm", tsify(type = "number[]"))]
        flows: Counts,
        saturated: Vec<usize>,
        always_saturated: Vec<usize>,
        warnings: Vec<String>,
        proof: Option<Proof>,
        /// Only for the goal `greatest`, and null there if the source is the sink.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "wasm", tsify(type = "Cut | null"))]
        cut: Option<Option<Cut>>,
        /// These two only where the network has costs.
        #[serde(skip_serializing_if = "Option::is_none")]
        cost: Option<Amount>,
        #[serde(skip_serializing_if = "Option::is_none")]
        prices: Option<Vec<NodePrice>>,
    },
    /// The pipes of `loop` have no limit, and together a negative cost.
    Unbounded {
        #[serde(rename = "loop")]
        pipes: Vec<usize>,
        warnings: Vec<String>,
    },
    #[serde(rename_all = "camelCase")]
    Unlimited {
        min_x: Amount,
        warnings: Vec<String>,
    },
    Impossible {
        proof: Proof,
        warnings: Vec<String>,
    },
    #[serde(rename_all = "camelCase")]
    OutOfRange {
        x: Amount,
        min_x: Amount,
        max_x: Option<Amount>,
        proof: Option<Proof>,
        warnings: Vec<String>,
    },
}

impl Answer {
    /// `goal` is what was asked, unless that was a rate. None where X or the cost is above the limit.
    pub fn new(
        network: &Network,
        goal: Option<Goal>,
        answer: model::Answer,
        warnings: &[String],
    ) -> Option<Self> {
        let of = |count: u64| network.amount(count);
        let names =
            |nodes: Vec<usize>| nodes.into_iter().map(|node| network.name(node).into_owned()).collect();
        let named = |model::Proof { kind, nodes, must, can }| Proof {
            kind,
            nodes: names(nodes),
            must: of(must),
            can: of(can),
        };
        let cut = |model::Cut { nodes, forward, backward, demand }| Cut {
            nodes: names(nodes),
            forward: of(forward),
            backward: of(backward),
            demand: network.amount(demand),
        };
        let warnings = warnings.to_vec();
        let priced =
            |(node, &price)| NodePrice { node: network.name(node).into_owned(), price: network.price(price) };
        let (cost, prices) = match answer.cost() {
            None => (None, None),
            Some(Cost::Least { total, prices }) => {
                (Some(network.total(*total)), Some(prices.iter().enumerate().map(priced).collect()))
            }
            Some(Cost::Unbounded { pipes }) => {
                return Some(Self::Unbounded { pipes: pipes.clone(), warnings });
            }
            Some(Cost::AboveLimit) => return None,
        };
        Some(match answer {
            model::Answer::AboveLimit { .. } => return None,
            model::Answer::Solved(solution) => Self::Solved {
                x: of(solution.flow.x),
                min_x: of(solution.range.min_x),
                max_x: solution.range.max_x.map(of),
                flows: Counts(solution.flow.flows, network.unit),
                saturated: solution.saturated,
                always_saturated: solution.always_saturated,
                warnings,
                proof: solution.proof.map(named),
                cut: (goal == Some(Goal::Greatest)).then(|| solution.cut.map(cut)),
                cost,
                prices,
            },
            model::Answer::Unlimited { min_x } => Self::Unlimited { min_x: of(min_x), warnings },
            model::Answer::Impossible(proof) => Self::Impossible { proof: named(proof), warnings },
            model::Answer::OutOfRange { x, range, proof } => Self::OutOfRange {
                x: of(x),
                min_x: of(range.min_x),
                max_x: range.max_x.map(of),
                proof: proof.map(named),
                warnings,
            },
        })
    }
}

impl super::Reading {
    /// Serves the command, and is no part of the API. `answer` must be this network's.
    #[doc(hidden)]
    pub fn answer_json(&self, goal: Option<Goal>, answer: model::Answer) -> String {
        serde_json::to_string(&Answer::new(self.document.network(), goal, answer, &self.warnings))
            .unwrap_or_default()
    }
}

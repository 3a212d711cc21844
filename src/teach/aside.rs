//! Questions about a part of the answer on show: a pipe, a set of nodes, or one of the flow's paths.

use serde::Deserialize;

use super::reason::Sums;
use super::words::{self, strong};
use super::{Story, Tone, cut};
use crate::document::Document;
use crate::figure::{Emphasis, Sketch};
use crate::model::{Answer, Conclusion, Cut, Network, Proof, ProofKind};
use crate::solve::{PipeRange, pipe_range};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Aside {
    Pipe(usize),
    Nodes(Vec<usize>),
    /// Pipes in a row, to light up.
    Path(Vec<usize>),
}

impl Aside {
    /// Changes the answer's picture. It has words of its own unless it has nothing to tell.
    pub fn tell(&self, sketch: &mut Sketch, document: &Document, answer: &Answer) -> Option<Story> {
        let network = document.network();
        let unmark = |sketch: &mut Sketch| sketch.emphasise(0..network.pipes().len(), Emphasis::Plain);
        match self {
            Self::Path(pipes) => {
                unmark(sketch);
                sketch.emphasise(
                    pipes.iter().copied().filter(|&pipe| pipe < network.pipes().len()),
                    Emphasis::Marked,
                );
                None
            }
            Self::Nodes(nodes) => {
                let selected = Cut::of(network, nodes)?;
                let name = document
                    .cuts
                    .iter()
                    .find(|named| named.nodes == selected.nodes)
                    .map(|named| &named.name[..]);
                unmark(sketch);
                Some(cut::selected(sketch, network, &selected, name, answer.range()))
            }
            &Self::Pipe(pipe) => {
                let (x, own) = (answer.solution()?.flow.x, network.pipe(pipe).ok()?);
                let PipeRange { least, most, forced_by } = pipe_range(network, pipe, x);
                let flows = if network.has_ends() {
                    format!("every flow with X = {x}")
                } else {
                    "every flow".to_owned()
                };
                let mut text = match most {
                    Some(most) if most == least => format!("carries just {} in {flows}.", strong(least)),
                    Some(most) => {
                        format!("carries from {} to {}, over {flows}.", strong(least), strong(most))
                    }
                    None => format!("carries from {} up, without limit, over {flows}.", strong(least)),
                };
                if let Some((around, proof)) = &forced_by {
                    unmark(sketch);
                    sketch.show_sums(around, proof, false);
                    let caption = format!("forces {least} through {}", network.pipe_name(pipe));
                    sketch.region.iter_mut().for_each(|region| region.caption.clone_from(&caption));
                    sketch.pipes[pipe].emphasis = Emphasis::Plain;
                    text = format!("{text} {}", forcing(around, proof));
                } else if own.room() == 0 {
                    text.push_str(" Its own bounds leave it no choice.");
                }
                Some(Story::new(Tone::Proof, &format!("Pipe {}", network.pipe_name(pipe)), text))
            }
        }
    }
}

/// `around` is the network around the pipe, so its X is the pipe's flow.
fn forcing(around: &Network, proof: &Proof) -> String {
    let (Sums { set, must, .. }, can) = (Sums::of(around, proof), proof.can);
    let set = set.replacen('n', "N", 1);
    let (duty, others) = match proof.kind {
        ProofKind::Surplus => ("pass on", "take"),
        ProofKind::Deficit => ("get", "bring"),
    };
    match proof.conclusion(around) {
        Conclusion::AtLeast(_) if can == 0 => format!("{set} must {duty} {must}, and there is no other way."),
        Conclusion::AtLeast(_) => {
            format!(
                "{set} must {duty} {must}, and other ways {others} at most {can}: {}.",
                words::difference(proof.must, can)
            )
        }
        _ if proof.must == 0 => format!(
            "{set} can {duty} {}.",
            if can == 0 { "nothing".to_owned() } else { format!("only {can}") }
        ),
        _ => format!(
            "{set} can {duty} at most {can}, of which {must} is spoken for: {}.",
            words::difference(can, proof.must)
        ),
    }
}

//! Questions about a part of the answer on show: a pipe, a set of nodes, or one of the flow's paths.

use serde::Deserialize;

use super::prices::against_rise;
use super::reason::Sums;
use super::words::{self, strong};
use super::{Story, Tone, cut};
use crate::document::Document;
use crate::figure::{Emphasis, Sketch};
use crate::model::{Answer, Certificate, Conclusion, Cut, Network, Proof, ProofKind, Solution};
use crate::solve::{PipeRange, pinned, pipe_range};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Inquiry {
    Pipe(usize),
    Nodes(Vec<usize>),
    /// Pipes in a row, to light up.
    Path(Vec<usize>),
}

impl Inquiry {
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
                let solution = answer.solution().filter(|_| pipe < network.pipes().len())?;
                let text = match solution.prices() {
                    Some(prices) => cheapest_range_in_words(network, prices, pipe, solution)?,
                    None => range_in_words(Some(sketch), network, pipe, solution.flow.x, "flow")?,
                };
                Some(Story::new(Tone::Proof, &format!("Pipe {}", network.pipe_name(pipe)), text))
            }
        }
    }
}

fn cheapest_range_in_words(
    network: &Network,
    prices: &[i64],
    pipe: usize,
    solution: &Solution,
) -> Option<String> {
    let certificate = Certificate::of_prices(prices);
    // Only the half of a two-way pipe with the lower margin can carry anything, unless it costs nothing.
    let half = network.halves(pipe).min_by_key(|&half| certificate.margin(network, half))?;
    let range = range_in_words(None, &pinned(network, prices)?, half, solution.flow.x, "cheapest flow")?;
    let is_bent = network.halves(pipe).len() > 1 && network.cost(pipe) > 0;
    let way = if is_bent {
        format!(" towards {}", network.name(network.pipes()[half].to()))
    } else {
        String::new()
    };
    let verdict = match certificate.margin(network, half) {
        _ if network.pipes()[half].room() == 0 => "",
        0 => ", so the prices allow any amount in it",
        1.. => ", so it carries as little as it may",
        _ => ", so it is full",
    };
    Some(format!("{range} A unit{way} {}{verdict}.", against_rise(network, &certificate, half)))
}

/// With a `sketch`, it also says and shows what forces the pipe. `kind` is what to call the flows.
fn range_in_words(
    sketch: Option<&mut Sketch>,
    network: &Network,
    pipe: usize,
    x: u64,
    kind: &str,
) -> Option<String> {
    let (halves, of) = (network.halves(pipe), |count: u64| strong(network.amount(count)));
    let flows = if network.has_ends() {
        format!("every {kind} with X = {}", network.amount(x))
    } else {
        format!("every {kind}")
    };
    let way = |half: usize| match halves.len() {
        1 => String::new(),
        _ => format!(" towards {}", network.name(network.pipes()[half].to())),
    };
    let mut ranges: Vec<(usize, PipeRange)> =
        halves.clone().filter_map(|half| Some((half, pipe_range(network, half, x)?))).collect();
    ranges.sort_by_key(|(_, range)| range.most == Some(0));
    if let [(forth, one), (back, other)] = &ranges[..]
        && other.most != Some(0)
    {
        let [one, other] = [one, other]
            .map(|range| range.most.map_or("any amount".to_owned(), |most| format!("up to {}", of(most))));
        return Some(format!("carries {one}{}, or {other}{}, over {flows}.", way(*forth), way(*back)));
    }
    let (half, PipeRange { least, most, forced_by }) = ranges.into_iter().next()?;
    let way = if most == Some(0) { String::new() } else { way(half) };
    let text = match most {
        Some(most) if most == least => format!("carries exactly {}{way} in {flows}.", of(least)),
        Some(most) => format!("carries from {} to {}{way}, over {flows}.", of(least), of(most)),
        None => format!("carries from {} up{way}, without limit, over {flows}.", of(least)),
    };
    let Some(sketch) = sketch else { return Some(text) };
    let Some((around, proof)) = forced_by else {
        return Some(
            text + if network.pipes()[half].room() == 0 { " Its own bounds leave it no choice." } else { "" },
        );
    };
    sketch.emphasise(0..network.pipes().len(), Emphasis::Plain);
    sketch.show_sums(&around, &proof, false);
    let caption = format!("forces {} through {}", network.amount(least), network.pipe_name(pipe));
    sketch.region.iter_mut().for_each(|region| region.caption.clone_from(&caption));
    sketch.emphasise(halves, Emphasis::Plain);
    Some(format!("{text} {}", forcing(&around, &proof)))
}

/// `around` is the network around the pipe, so its X is the pipe's flow.
fn forcing(around: &Network, proof: &Proof) -> String {
    let (Sums { set, must, .. }, can) = (Sums::of(around, proof), around.amount(proof.can));
    let set = set.replacen('n', "N", 1);
    let (duty, others) = match proof.kind {
        ProofKind::Surplus => ("pass on", "take"),
        ProofKind::Deficit => ("get", "bring"),
    };
    match proof.conclusion(around) {
        Conclusion::AtLeast(_) if can.is_zero() => {
            format!("{set} must {duty} {must}, and there is no other way.")
        }
        Conclusion::AtLeast(_) => {
            format!(
                "{set} must {duty} {must}, and other ways {others} at most {can}: {}.",
                words::difference(around, proof.must, proof.can)
            )
        }
        _ if proof.must == 0 => format!(
            "{set} can {duty} {}.",
            if can.is_zero() { "nothing".to_owned() } else { format!("only {can}") }
        ),
        _ => format!(
            "{set} can {duty} at most {can}, of which {must} is spoken for: {}.",
            words::difference(around, proof.can, proof.must)
        ),
    }
}

//! A proof in words.

use super::words::{self, strong};
use super::{Story, Tone};
use crate::model::{Answer, Conclusion, Network, Proof, ProofKind};

/// Why the answer is what it is.
pub(crate) fn reason(network: &Network, answer: &Answer) -> Story {
    let proved =
        |otherwise: &str| answer.proof().map_or(otherwise.to_owned(), |proof| in_words(network, proof));
    let one_end = "The source is also the sink, so it takes back all that it sends and X is always 0.";
    match answer {
        Answer::Impossible(_) => Story::new(Tone::Wrong, "Why?", proved("")),
        Answer::OutOfRange { x, .. } => Story::new(Tone::Wrong, &format!("Why not {x}?"), proved(one_end)),
        Answer::Solved(solution) if solution.flow.x > solution.range.min_x => {
            let (x, extra) = (solution.flow.x, solution.flow.x - solution.range.min_x);
            let text = format!("The picture shows a flow at this rate, {} above the minimum.", strong(extra));
            Story::new(Tone::Plain, &format!("Rate {x} works too."), text)
        }
        Answer::Solved(_) => {
            let at_zero = match network.pipes().iter().any(|pipe| pipe.lower > 0) {
                _ if network.source() == network.sink() => one_end,
                true => "X cannot be negative. Every lower bound is met by flow that goes round in a loop.",
                false => "No pipe has to carry anything, so the source can rest. X cannot be negative.",
            };
            Story::new(Tone::Proof, "Why not less?", proved(at_zero))
        }
    }
}

pub(super) fn in_words(network: &Network, proof: &Proof) -> String {
    let inside = proof.members(network);
    let forced = network.pipes().iter().filter(|pipe| {
        let (from, to) = proof.kind.orient(pipe);
        pipe.lower > 0 && !inside[from] && inside[to]
    });
    let cause = if forced.clone().all(|pipe| pipe.must_fill()) { "Must-fill pipes" } else { "Lower bounds" };
    let total = words::sum(&forced.map(|pipe| pipe.lower).collect::<Vec<_>>());
    let (set, must, can) = (words::nodes(network, &proof.nodes), proof.must, proof.can);
    let (must_go, can_go) = proof.kind.verbs();
    let is_surplus = proof.kind == ProofKind::Surplus;
    match proof.conclusion(network) {
        Conclusion::AtLeast(x) => {
            let (force, relief, duty) = match is_surplus {
                true => (format!("bring {total} into"), "leave again", "sink has to take"),
                false => (format!("take {total} out of"), "come back in", "source has to produce"),
            };
            match can {
                0 => format!(
                    "{cause} {force} {set}. Nothing can {relief}, so the {duty} at least {}.",
                    strong(x)
                ),
                _ => format!(
                    "{cause} {force} {set}. At most {} can {relief}, so the {duty} at least {}.",
                    strong(can),
                    words::difference(must, can)
                ),
            }
        }
        Conclusion::AtMost(_) => {
            let limit = if is_surplus { "source can produce" } else { "sink can take" };
            match must {
                0 => format!("At most {} can {can_go} {set}, so that is all the {limit}.", strong(can)),
                _ => format!(
                    "At most {} can {can_go} {set}, and {total} must {must_go}. So the {limit} at most {}.",
                    strong(can),
                    words::difference(can, must)
                ),
            }
        }
        _ => {
            let relief = if can == 0 { strong("nothing") } else { format!("only {}", strong(can)) };
            let gap = strong(must.saturating_sub(can));
            let verdict =
                if is_surplus { format!("{gap} has nowhere to go") } else { format!("{gap} is missing") };
            let ends = match (inside[network.source()], inside[network.sink()]) {
                (true, true) => " The sink takes only what the source adds, so X cannot help.",
                (true, false) => " The source cannot take it, as X cannot be negative.",
                (false, true) => " The sink cannot supply it, as X cannot be negative.",
                (false, false) => "",
            };
            format!("{total} must {must_go} {set}, and {relief} can {can_go}: {verdict}.{ends}")
        }
    }
}

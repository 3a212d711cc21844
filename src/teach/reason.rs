//! A proof in words.

use super::words::{self, strong, units};
use crate::model::{Certificate, Conclusion, Network, Proof, ProofKind};

/// The two sides of a proof, in the words that its sentences need.
pub(super) struct Sums {
    pub set: String,
    /// "4 + 4 = **8**".
    pub must: String,
    /// What forces `must` across: "Must-fill pipes bring 4 + 4 = **8** into nodes 4 and 5".
    force: String,
    /// Whether the set's own supplies or demands count in `must`, and in `can`.
    has_own: (bool, bool),
}

impl Sums {
    pub fn of(network: &Network, proof: &Proof) -> Self {
        let [forced, _] = Certificate::of_proof(network, proof)
            .counted_pipes(network)
            .map(|pipes| pipes.into_iter().map(|pipe| network.pipes()[pipe]).collect::<Vec<_>>());
        let shares = proof.nodes.iter().map(|&node| proof.kind.shares(network.demand(node)));
        let own: Vec<u64> = shares.clone().map(|share| share.0).filter(|&share| share > 0).collect();
        let terms: Vec<u64> = forced.iter().map(|pipe| pipe.lower).chain(own.iter().copied()).collect();
        let (set, must) = (words::nodes(network, &proof.nodes), words::sum(network, &terms));
        let cause = match (forced.is_empty(), own.is_empty()) {
            (_, true) if forced.iter().all(|pipe| pipe.must_fill()) => "Must-fill pipes",
            (_, true) => "Lower bounds",
            (true, false) => proof.kind.order("Supplies", "Demands").0,
            (false, false) => proof.kind.order("Lower bounds and supplies", "Lower bounds and demands").0,
        };
        let force = match proof.kind {
            ProofKind::Surplus => format!("{cause} bring {must} into {set}"),
            ProofKind::Deficit => format!("{cause} take {must} out of {set}"),
        };
        Self { set, must, force, has_own: (!own.is_empty(), shares.into_iter().any(|share| share.1 > 0)) }
    }
}

pub(super) fn in_words(network: &Network, proof: &Proof) -> String {
    let Sums { set, must: total, force, has_own } = Sums::of(network, proof);
    let (must, can, kind) = (proof.must, proof.can, proof.kind);
    let of = |count: u64| network.amount(count);
    let (must_go, can_go) = kind.verbs();
    let or_own = if has_own.1 { kind.order(" or be consumed", " or be supplied").0 } else { "" };
    match proof.conclusion(network) {
        Conclusion::AtLeast(x) => {
            let (relief, duty) =
                kind.order(("leave again", "sink has to take"), ("come back in", "source has to produce")).0;
            match can {
                0 => format!("{force}. Nothing can {relief}, so the {duty} at least {}.", strong(of(x))),
                _ => format!(
                    "{force}. At most {} can {relief}{or_own}, so the {duty} at least {}.",
                    strong(of(can)),
                    words::difference(network, must, can)
                ),
            }
        }
        Conclusion::AtMost(_) => {
            let (limit, room) = (
                kind.order("source can produce", "sink can take").0,
                format!("At most {} can {can_go} {set}{or_own}", strong(of(can))),
            );
            let and_own = if has_own.0 { kind.order(" or be supplied", " or be consumed").0 } else { "" };
            match must {
                0 => format!("{room}, so that is all the {limit}."),
                _ => format!(
                    "{room}, and {} must {must_go}{and_own}. So the {limit} at most {}.",
                    units(&total, of(must)),
                    words::difference(network, can, must)
                ),
            }
        }
        _ => {
            let gap = must.saturating_sub(can);
            let verbs = if words::is_one(of(gap)) {
                ("has nowhere to go", "is missing")
            } else {
                ("have nowhere to go", "are missing")
            };
            let verdict = format!(
                "{} {}.{}",
                units(&strong(of(gap)), of(gap)),
                kind.order(verbs.0, verbs.1).0,
                why_ends_cannot_help(network, proof)
            );
            let relief = if can == 0 { strong("nothing") } else { format!("only {}", strong(of(can))) };
            if proof.nodes.len() == network.node_count() && network.net_demand() != 0 {
                let (more, fewer) = kind.order("supplies", "demands");
                return format!(
                    "The {more} add up to {total}, and the {fewer} to {}: {verdict}",
                    strong(of(can))
                );
            }
            let force =
                if has_own.0 { force } else { format!("{} must {must_go} {set}", units(&total, of(must))) };
            format!("{force}, and {relief} can {can_go}{or_own}: {verdict}")
        }
    }
}

fn why_ends_cannot_help(network: &Network, proof: &Proof) -> &'static str {
    match [network.source(), network.sink()].map(|end| network.has_ends() && proof.nodes.contains(&end)) {
        [true, true] => " The sink takes only what the source adds, so X cannot help.",
        [true, false] => " The source cannot take it, as X cannot be negative.",
        [false, true] => " The sink cannot supply it, as X cannot be negative.",
        [false, false] => "",
    }
}

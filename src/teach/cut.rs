//! A cut in the picture and in words, with its value as a mark scheme writes it.

use super::words::{self, strong, term};
use super::{Story, Tone};
use crate::figure::Sketch;
use crate::model::{Certificate, Cut, Network, Proof, ProofKind, RateRange};

/// With more terms than this, a sum gives the totals instead.
const MAX_TERMS: usize = 10;

/// A cut is the surplus proof of its nodes: the same pipes count, the same way round.
fn as_proof(network: &Network, cut: &Cut) -> Proof {
    Proof::of(network, ProofKind::Surplus, &network.members(&cut.nodes))
}

pub(crate) fn value(network: &Network, cut: &Cut) -> String {
    cut.value().map_or("∞".to_owned(), |value| network.amount(value).typeset())
}

/// "7 + 8 − 1 = ", or nothing where there is but one term.
pub(super) fn working(network: &Network, cut: &Cut) -> String {
    let [backward, forward] = Certificate::of_cut(network, cut).counted_pipes(network);
    let mut capacities: Vec<u64> = forward.iter().map(|&pipe| network.pipes()[pipe].upper).collect();
    let lower_bounds = backward.iter().map(|&pipe| -(network.pipes()[pipe].lower as i64));
    let mut rest: Vec<i64> = lower_bounds.chain(cut.nodes.iter().map(|&node| network.demand(node))).collect();
    rest.retain(|&amount| amount != 0);
    if capacities.len() + rest.len() > MAX_TERMS {
        rest = [-(cut.backward as i64), cut.demand].into_iter().filter(|&amount| amount != 0).collect();
        capacities.clear();
    }
    if capacities.is_empty() {
        capacities.push(cut.forward);
    }
    let first: Vec<String> =
        capacities.iter().map(|&capacity| network.amount(capacity).to_string()).collect();
    if first.len() + rest.len() == 1 {
        String::new()
    } else {
        first.join(" + ")
            + &rest.into_iter().map(|count| term(network.amount(count))).collect::<String>()
            + " = "
    }
}

pub(super) fn shade(sketch: &mut Sketch, network: &Network, cut: &Cut, name: &str) {
    sketch.show_sums(network, &as_proof(network, cut), false);
    sketch.region.iter_mut().for_each(|region| {
        region.caption = format!("{name}: {}{}", working(network, cut), value(network, cut))
    });
}

/// Why X cannot be greater.
pub(super) fn minimum(sketch: &mut Sketch, network: &Network, cut: &Cut) -> String {
    shade(sketch, network, cut, "minimum cut");
    let [_, forward] = Certificate::of_cut(network, cut).counted_pipes(network);
    let (set, out) = (
        words::nodes(network, &cut.nodes),
        words::sum(network, &forward.iter().map(|&pipe| network.pipes()[pipe].upper).collect::<Vec<_>>()),
    );
    let start = if cut.forward == 0 {
        format!("Nothing can leave {set}")
    } else {
        format!("At most {out} can leave {set}")
    };
    let (verb, own) = (
        if words::is_one(network.amount(cut.demand.abs())) { "is" } else { "are" },
        if cut.demand > 0 { "consumed" } else { "supplied" },
    );
    let more =
        [(-(cut.backward as i64), "must come back".to_owned()), (cut.demand, format!("{verb} {own} there"))];
    let more: Vec<_> =
        more.into_iter().filter(|part| part.0 != 0).map(|part| (network.amount(part.0), part.1)).collect();
    if more.is_empty() {
        return format!("{start}, and all of X has to cross this cut.");
    }
    let clauses: Vec<String> = more
        .iter()
        .map(|(amount, does)| format!("{} {does}", words::units(&amount.abs().to_string(), amount.abs())))
        .collect();
    let sum = format!(
        "{}{} = {}",
        network.amount(cut.forward),
        more.iter().map(|part| term(part.0)).collect::<String>(),
        strong(value(network, cut))
    );
    format!("{start}, and {}: {}.", clauses.join(" and "), sum.replace(' ', "\u{a0}"))
}

/// A cut that the user has selected. `range` is None if the network is impossible.
pub(super) fn selected(
    sketch: &mut Sketch,
    network: &Network,
    cut: &Cut,
    name: Option<&str>,
    range: Option<RateRange>,
) -> Story {
    shade(sketch, network, cut, name.unwrap_or("cut"));
    let rule = match (cut.backward > 0, cut.nodes.iter().any(|&node| network.demand(node) != 0)) {
        (false, false) => "The capacities out of it:",
        (true, false) => "Capacities out, less lower bounds in:",
        (false, true) => "Capacities out, plus its demands, less its supplies:",
        (true, true) => "Capacities out, less lower bounds in, plus its demands, less its supplies:",
    };
    let meaning = match cut.value() {
        None => "It sets no limit to X.",
        Some(..0) => "No X is that low, so there is no flow.",
        value if value == range.and_then(|range| range.max_x).map(i128::from) => {
            "It is a minimum cut: that is the greatest X."
        }
        Some(_) => "No X is above that.",
    };
    let heading = name.map_or("A cut.".to_owned(), |name| format!("Cut {name}."));
    Story::new(
        Tone::Proof,
        &heading,
        format!("{rule} {}{}. {meaning}", working(network, cut), strong(value(network, cut))),
    )
}

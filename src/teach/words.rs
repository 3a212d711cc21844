//! Small pieces of sentences.

use std::fmt::Display;

use crate::model::Network;

const MAX_LISTED: usize = 6;
/// Of a route that is spelt out.
pub(super) const MAX_STOPS: usize = 60;

pub(super) fn strong(value: impl Display) -> String {
    format!("\u{1}{value}\u{1}")
}

/// In the colour of an arc that takes flow back.
pub(super) fn backward(value: impl Display) -> String {
    format!("\u{2}{value}\u{2}")
}

/// Without the marks of those two.
pub(crate) fn unmarked(text: &str) -> String {
    text.replace(['\u{1}', '\u{2}'], "")
}

/// "a, b and c", or "a, b, … and 94 more".
pub(super) fn listed(count: usize, item: &dyn Fn(usize) -> String) -> String {
    let shown = if count > MAX_LISTED { MAX_LISTED - 2 } else { count.saturating_sub(1) };
    let last = if count > MAX_LISTED { format!("{} more", count - shown) } else { item(shown) };
    if shown == 0 {
        last
    } else {
        format!("{} and {last}", (0..shown).map(item).collect::<Vec<_>>().join(", "))
    }
}

/// "node 2", or "nodes 4, 5 and 6". `nodes` must not be empty.
pub(super) fn nodes(network: &Network, nodes: &[usize]) -> String {
    let names = listed(nodes.len(), &|place| network.name(nodes[place]).into_owned());
    format!("node{} {names}", if nodes.len() == 1 { "" } else { "s" })
}

/// "4 + 4 = **8**", or the total alone if there is one term or there are too many.
pub(super) fn sum(terms: &[u64]) -> String {
    let total = strong(terms.iter().sum::<u64>());
    match terms.len() {
        2..=5 => format!("{} = {total}", terms.iter().map(u64::to_string).collect::<Vec<_>>().join(" + ")),
        _ => total,
    }
}

/// "1 unit" or "3 units", after `amount` as it is written. A bare number that leads a clause reads like a node.
pub(super) fn units(written: &str, amount: u64) -> String {
    format!("{written} unit{}", if amount == 1 { "" } else { "s" })
}

/// "8 − 2 = **6**", on one line.
pub(super) fn difference(from: u64, less: u64) -> String {
    format!("{from}\u{a0}−\u{a0}{less}\u{a0}=\u{a0}{}", strong(from - less))
}

/// The names of the nodes along pipes in a row.
pub(crate) fn stops(network: &Network, pipes: &[usize]) -> Vec<String> {
    let pipes = pipes.iter().map(|&pipe| &network.pipes()[pipe]);
    let nodes = pipes.clone().take(1).map(|pipe| pipe.from()).chain(pipes.map(|pipe| pipe.to()));
    nodes.map(|node| network.name(node).into_owned()).collect()
}

/// "a → b → c", with the middle of a long path left out.
pub(super) fn path(stops: &[String]) -> String {
    match stops.len() {
        ..=9 => stops.join(" → "),
        count => format!("{} → … → {}", stops[..4].join(" → "), stops[count - 3..].join(" → ")),
    }
}

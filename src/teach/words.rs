//! Small pieces of sentences.

use std::fmt::Display;

use crate::model::{Amount, Network, Unit};

const MAX_LISTED: usize = 6;
/// Of a route that is spelt out.
pub(super) const MAX_STOPS: usize = 60;

/// What may be put into a sentence. A bare count of units is none of these.
pub(super) trait Sayable: Display {}

impl Sayable for &str {}
impl Sayable for String {}
impl Sayable for Amount {}
/// A number of things.
impl Sayable for usize {}

pub(super) fn strong(value: impl Sayable) -> String {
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
pub(super) fn sum(network: &Network, terms: &[u64]) -> String {
    let total = strong(network.amount(terms.iter().sum::<u64>()));
    match terms.len() {
        2..=5 => format!(
            "{} = {total}",
            terms.iter().map(|&term| network.amount(term).to_string()).collect::<Vec<_>>().join(" + ")
        ),
        _ => total,
    }
}

/// " + 3", or " − 3".
pub(crate) fn term(amount: Amount) -> String {
    format!(" {} {}", if amount.is_negative() { '−' } else { '+' }, amount.abs())
}

/// "1 unit" or "3 units", after `amount` as it is written. A bare number that leads a clause reads like a node.
pub(super) fn units(written: &str, amount: Amount) -> String {
    format!("{written} unit{}", if is_one(amount) { "" } else { "s" })
}

pub(super) fn is_one(amount: Amount) -> bool {
    amount == Unit::WHOLE.of(1)
}

/// "a → b carries 3". A two-way pipe is named the way that it flows.
pub(super) fn carries(network: &Network, pipe: usize, flows: &[i64], show: fn(Amount) -> String) -> String {
    let half = network.halves(pipe).rev().max_by_key(|&half| flows[half]).unwrap_or(pipe);
    let flow = network.net_flow(half, |half| Some(flows[half])).unwrap_or(0);
    let name = if flow == 0 { network.pipe_name(half) } else { network.half_name(half) };
    format!("{name} carries {}", show(network.amount(flow)))
}

/// "8 − 2 = **6**", on one line.
pub(super) fn difference(network: &Network, from: u64, less: u64) -> String {
    let [from, less, rest] = [from, less, from - less].map(|count| network.amount(count));
    format!("{from}\u{a0}−\u{a0}{less}\u{a0}=\u{a0}{}", strong(rest))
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

//! Why no flow is cheaper, in the picture and in words.

use super::words::{self, strong};
use super::{Story, Tone};
use crate::figure::{Emphasis, Sketch};
use crate::model::{Certificate, Cost, Matching, Network};

/// As the headline says it.
pub(crate) fn total(network: &Network, cost: &Cost) -> String {
    match cost {
        Cost::Least { total, .. } => costing(network, (*total).into()),
        Cost::Unbounded { .. } => "Unbounded".to_owned(),
        Cost::AboveLimit => format!("Cost beyond {}", network.total_unit().limit()),
    }
}

pub(super) fn costing(network: &Network, total: i128) -> String {
    format!("Cost {}", network.total(total).typeset())
}

pub(super) fn reason(sketch: &mut Sketch, network: &Network, cost: &Cost) -> Story {
    match cost {
        Cost::Least { prices, .. } => {
            let certificate = Certificate::of_prices(prices);
            sketch.show_certificate(network, &certificate, false);
            Story::new(Tone::Proof, "Why not cheaper?", in_words(network, &certificate))
        }
        Cost::Unbounded { pipes } => {
            sketch.emphasise(pipes.iter().copied(), Emphasis::Marked);
            let saving: i128 = pipes.iter().map(|&pipe| -i128::from(network.cost(pipe))).sum();
            let text = format!(
                "No pipe on the loop {} has a limit, and each unit that goes round it saves {}.",
                words::path(&words::stops(network, pipes)),
                strong(network.price(saving))
            );
            Story::new(Tone::Wrong, "Why no least cost?", text)
        }
        Cost::AboveLimit => {
            let remedy = if network.total_unit().0 > 0 {
                "Round the numbers to fewer decimal places."
            } else {
                "Use larger units."
            };
            let text = format!(
                "It, or a price, is more than minflow counts exactly, so the flow on show may be dearer. {remedy}"
            );
            Story::new(Tone::Plain, "What is the least cost?", text)
        }
    }
}

/// "costs **6**, for a rise of **5**".
pub(super) fn against_rise(network: &Network, certificate: &Certificate, pipe: usize) -> String {
    let (cost, rise) = (network.cost(pipe), certificate.rise(network, pipe));
    let [cost, change] = [cost, rise.abs()].map(|count| strong(network.price(count).typeset()));
    format!("costs {cost}, for a {} of {change}", if rise < 0 { "fall" } else { "rise" })
}

fn in_words(network: &Network, certificate: &Certificate) -> String {
    let open = || (0..network.pipes().len()).filter(|&pipe| network.pipes()[pipe].room() > 0);
    // The closest call between inner nodes makes the best example.
    let example = |sign: i64| {
        let rank = |&pipe: &usize| {
            (
                network.cost(pipe) == 0,
                certificate.rise(network, pipe) < 0,
                certificate.margin(network, pipe).abs(),
            )
        };
        let pipe =
            open().filter(|&pipe| certificate.margin(network, pipe).signum() == sign).min_by_key(rank)?;
        Some(format!("{} {}", network.half_name(pipe), against_rise(network, certificate, pipe)))
    };
    let is_held_up = !certificate.counted_pipes(network)[0].is_empty();
    let least = if is_held_up { "at its minimum" } else { "empty" };
    match (example(-1), example(1)) {
        (None, None) => "Along each pipe that has a choice, the price rises by exactly its cost. So every such flow costs the same.".to_owned(),
        (None, Some(dear)) if !is_held_up => {
            format!("Along each pipe in use, the price rises by exactly its cost. No unused pipe costs less than its rise: {dear}.")
        }
        (None, Some(dear)) => {
            format!("Hold each pipe's cost against the rise in price along it. None with room costs less, and one that costs more is {least}: {dear}.")
        }
        (Some(_), Some(dear)) if Matching::of(network).is_some() => format!(
            "Hold each pair's cost against the rise in price along it. One that costs less is chosen, and one that costs more is not: {dear}."
        ),
        (Some(cheap), dear) => format!(
            "Hold each pipe's cost against the rise in price along it. One that costs less is full: {cheap}. {}",
            if dear.is_some() { format!("One that costs more is {least}.") } else { "None costs more.".to_owned() }
        ),
    }
}

//! A mark scheme: the blanks, the cuts, and the way to the answer.

use super::detour::{rate_of, shortest_route};
use super::given::Given;
use super::{cut, words};
use crate::check::Saving;
use crate::document::Document;
use crate::figure::{Carrying, Sketch};
use crate::model::{Answer, Cut, Flow, Goal, Network};
use crate::solve::{Path, decompose};

/// A line lists no more than this.
const MAX_ENTRIES: usize = 12;

/// A line for each part of the question. `sketch` shows `answer`, and then shows the flow that the routes lead to.
pub(crate) fn mark_scheme(
    sketch: &mut Sketch,
    document: &Document,
    goal: Goal,
    answer: &Answer,
) -> Vec<String> {
    let network = document.network();
    let values = document.cuts.iter().filter_map(|named| {
        let found = Cut::of(network, &named.nodes)?;
        Some(format!("{} is {}{}", named.name, cut::working(network, &found), cut::value(network, &found)))
    });
    let cuts = line("Cuts", values.collect());
    let given = Given::of(document).and_then(|given| given.completion().map(|flows| (given, flows)));
    let blanks = given.as_ref().and_then(|(given, flows)| {
        let filled = |pipe: usize| words::carries(network, pipe, flows, |flow| flow.to_string());
        let title = if given.undetermined().is_empty() { "Blanks" } else { "Blanks, in one of several ways" };
        line(title, given.listed_blanks().into_iter().map(filled).collect())
    });
    let nothing = || (network.forces_nothing() && goal.raises()).then(|| vec![0; network.pipes().len()]);
    let Some(mut flows) = given.map(|given| given.1).or_else(nothing) else {
        return cuts
            .into_iter()
            .chain(answer.solution().and_then(|best| as_paths(network, &best.flow)))
            .collect();
    };
    let mut routes = Vec::new();
    while routes.len() <= MAX_ENTRIES
        && answer.solution().is_some()
        && let Ok(route) = shortest_route(network, goal, &flows)
    {
        route.send(&mut flows);
        routes.push(format!("{} along {}", network.amount(route.amount), route.name(network)));
    }
    let (mut is_whole, mut loops) = (routes.len() <= MAX_ENTRIES && answer.solution().is_some(), Vec::new());
    if let Some(best) = answer.solution().filter(|best| best.cost.is_some()) {
        let prices = best.prices().filter(|_| is_whole && rate_of(network, &flows) == best.flow.x.into());
        while loops.len() <= MAX_ENTRIES
            && let Some(saving) = prices.and_then(|prices| Saving::find(network, prices, &flows))
        {
            saving.send(&mut flows);
            loops.push(format!("{} round {}", network.amount(saving.room), saving.name(network)));
        }
        is_whole = prices.is_some() && loops.len() <= MAX_ENTRIES;
    }
    let is_reached = is_whole && (network.has_costs() || !goal.takes_any_rate());
    for (drawn, flow) in sketch.pipes.iter_mut().zip(flows).filter(|_| is_reached) {
        let is_always_full = drawn.is_saturated() && drawn.carrying != Carrying::FullHere;
        let is_full_here = !is_always_full && flow > 0 && flow as u64 == drawn.pipe.upper;
        drawn.carrying = if is_full_here { Carrying::FullHere } else { Carrying::Flow(flow) };
    }
    [blanks, cuts, line("Augmenting paths", routes), line("Loops that save", loops)]
        .into_iter()
        .flatten()
        .collect()
}

/// Where something is forced, no path starts from a valid flow. These add up to one.
fn as_paths(network: &Network, flow: &Flow) -> Option<String> {
    let path = |Path { pipes, amount, is_loop }: Path| {
        let stops = words::path(&words::stops(network, &pipes));
        format!("{} {} {stops}", network.amount(amount), if is_loop { "round" } else { "along" })
    };
    let paths = decompose(network, flow).listed.into_iter().filter(|path| !path.pipes.is_empty());
    line("Augmenting paths, from no flow", paths.take(MAX_ENTRIES + 1).map(path).collect())
}

fn line(title: &str, entries: Vec<String>) -> Option<String> {
    (1..=MAX_ENTRIES).contains(&entries.len()).then(|| format!("{title}: {}.", entries.join("; ")))
}

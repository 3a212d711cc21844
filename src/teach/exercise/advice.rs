//! What a student should do next, worked out from their own attempt. `hints` puts it into words.

use crate::check::{held, validate_flows};
use crate::model::{Goal, Network};
use crate::teach::detour::{Detour, Found, Search, shortest_route};

#[derive(Debug, PartialEq)]
pub(super) enum Advice {
    /// This pipe's flow is outside its bounds.
    KeepBounds(usize),
    /// The flow is valid and meets the goal.
    HandIn,
    /// It is valid, and this brings X nearer to the goal.
    Improve(Detour),
    /// A flaw at a node, with the way to mend it or else the nodes that trap it.
    Mend(Flaw, usize, Found),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    /// What the node receives, less what it sends.
    Unbalanced(i128),
    NegativeX,
    DemandsDoNotAddUp,
}

pub(super) fn on_flow(network: &Network, goal: Goal, flows: &[i64]) -> Advice {
    if let Some(pipe) = validate_flows(network, flows).err().and_then(|fault| fault.pipe) {
        return Advice::KeepBounds(pipe);
    }
    if network.net_demand() != 0 {
        let all = (0..network.node_count()).collect();
        return Advice::Mend(Flaw::DemandsDoNotAddUp, 0, Err(all));
    }
    let held = held(network, flows);
    let (flaw, start) = match (0..held.len()).find(|&node| held[node] != 0 && !network.is_end(node)) {
        Some(node) => (Flaw::Unbalanced(held[node]), node),
        None if held[network.source()] > 0 => (Flaw::NegativeX, network.source()),
        None => return shortest_route(network, goal, flows).map_or(Advice::HandIn, Advice::Improve),
    };
    let is_pulled = held[start] < 0;
    let is_goal =
        |node: usize| node != start && (network.is_end(node) || held[node].signum() == -held[start].signum());
    let way =
        Search { is_pulled, ..Search::from(network, flows, start) }.run(&is_goal, &mut |_| 0).map(|detour| {
            let goal = detour.stops[if is_pulled { 0 } else { detour.stops.len() - 1 }];
            let wanted = held[if network.is_end(goal) { start } else { goal }].abs();
            Detour { amount: detour.amount.min(held[start].abs()).min(wanted), ..detour }
        });
    Advice::Mend(flaw, start, way)
}

/// A node to add to the student's set, or to leave out of it, on the way to the set `wanted`.
pub(super) fn on_proof(wanted: &[bool], inside: &[bool], may_mirror: bool) -> usize {
    let differing = |flip: bool| {
        (0..wanted.len()).filter(|&node| inside[node] != (wanted[node] != flip)).collect::<Vec<_>>()
    };
    let (direct, mirrored) = (differing(false), differing(true));
    // Where the demands add up, the other side of the border proves the same, so aim for whichever is nearer.
    let is_mirrored = may_mirror && inside.contains(&true) && mirrored.len() < direct.len();
    // Adding comes first: a set that is emptied on the way would be aimed at the other side again.
    (if is_mirrored { mirrored } else { direct }).into_iter().min_by_key(|&node| inside[node]).unwrap_or(0)
}

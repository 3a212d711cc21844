//! What a student should do next, worked out from their own attempt. `hints` puts it into words.

use super::balance::held;
use crate::check;
use crate::model::{Network, Proof};

#[derive(Debug, PartialEq)]
pub(super) enum Advice {
    /// This pipe's flow is outside its bounds.
    KeepBounds(usize),
    /// The flow is valid and X is minimal.
    HandIn,
    /// A flaw at a node, with the way to mend it or else the nodes that trap it.
    Mend(Flaw, usize, Result<Detour, Vec<usize>>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    /// What the node receives, less what it sends.
    Unbalanced(i128),
    NegativeX,
    DemandsDoNotAddUp,
    NotMinimal,
}

/// A way to move flow: each pipe with whether its flow goes down, and by how much.
#[derive(Debug, PartialEq)]
pub(super) struct Detour {
    pub pipes: Vec<(usize, bool)>,
    pub amount: i128,
    stops: Vec<usize>,
}

pub(super) fn on_flow(network: &Network, flows: &[i64]) -> Advice {
    if let Some(pipe) = check::validate(network, 0, flows).err().and_then(|fault| fault.pipe) {
        return Advice::KeepBounds(pipe);
    }
    if network.net_demand() != 0 {
        let all = (0..network.node_count()).collect();
        return Advice::Mend(Flaw::DemandsDoNotAddUp, 0, Err(all));
    }
    let held = held(network, flows);
    let x = -held[network.source()];
    let (flaw, start) = match (0..held.len()).find(|&node| held[node] != 0 && !network.is_end(node)) {
        Some(node) => (Flaw::Unbalanced(held[node]), node),
        None if x < 0 => (Flaw::NegativeX, network.source()),
        None => (Flaw::NotMinimal, network.sink()),
    };
    let is_pulled = held[start] < 0;
    let is_goal =
        |node: usize| node != start && (network.is_end(node) || held[node].signum() == -held[start].signum());
    let way = search(network, flows, start, is_pulled, &is_goal).map(|detour| {
        let goal = detour.stops[if is_pulled { 0 } else { detour.stops.len() - 1 }];
        let wanted = held[if network.is_end(goal) { start } else { goal }].abs();
        Detour { amount: detour.amount.min(held[start].abs()).min(wanted), ..detour }
    });
    if flaw == Flaw::NotMinimal && (x == 0 || way.is_err()) {
        Advice::HandIn
    } else {
        Advice::Mend(flaw, start, way)
    }
}

/// A node to add to the student's set, or to leave out of it, on the way to `proof`.
pub(super) fn on_proof(network: &Network, proof: &Proof, inside: &[bool]) -> usize {
    // The other side of the same border proves the same, so aim for whichever is nearer.
    let wanted = proof.members(network);
    let differing = |flip: bool| {
        (0..inside.len()).filter(|&node| inside[node] != (wanted[node] != flip)).collect::<Vec<_>>()
    };
    let (direct, mirrored) = (differing(false), differing(true));
    let is_mirrored = inside.contains(&true) && mirrored.len() < direct.len();
    (if is_mirrored { mirrored } else { direct }).first().copied().unwrap_or(0)
}

/// The shortest way to send flow from `start` to a goal or, if `is_pulled`, from a goal to `start`.
/// Failing that, the nodes that could be reached.
fn search(
    network: &Network,
    flows: &[i64],
    start: usize,
    is_pulled: bool,
    is_goal: &dyn Fn(usize) -> bool,
) -> Result<Detour, Vec<usize>> {
    let mut exits = vec![Vec::new(); network.node_count()];
    for (index, (pipe, &flow)) in network.pipes().iter().zip(flows).enumerate() {
        let (above, below) =
            (i128::from(pipe.upper) - i128::from(flow), i128::from(flow) - i128::from(pipe.lower));
        for (from, to, is_lowered, room) in
            [(pipe.from(), pipe.to(), false, above), (pipe.to(), pipe.from(), true, below)]
        {
            let (near, far) = if is_pulled { (to, from) } else { (from, to) };
            exits[near].extend((room > 0).then_some((far, index, is_lowered, room)));
        }
    }
    let mut came_by = vec![None; exits.len()];
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&node) = reached.get(next) {
        next += 1;
        if is_goal(node) {
            let mut detour = Detour { pipes: Vec::new(), stops: vec![node], amount: i128::MAX };
            while let Some((before, pipe, is_lowered, room)) = came_by[detour.stops[detour.pipes.len()]] {
                detour.pipes.push((pipe, is_lowered));
                detour.stops.push(before);
                detour.amount = detour.amount.min(room);
            }
            if !is_pulled {
                detour.pipes.reverse();
                detour.stops.reverse();
            }
            return Ok(detour);
        }
        for &(far, pipe, is_lowered, room) in &exits[node] {
            if far != start && came_by[far].is_none() {
                came_by[far] = Some((node, pipe, is_lowered, room));
                reached.push(far);
            }
        }
    }
    Err(reached)
}

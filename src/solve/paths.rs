//! A flow as paths and loops, and the path that shows X to have no limit.

use crate::model::{Flow, Network, Pipe};

/// Listing stops after this many steps in all. A long chain with many side pipes would take quadratic room.
const MAX_STEPS: usize = 2_000_000;

/// Pipes in a row that carry one amount together.
#[derive(Debug, PartialEq)]
pub(crate) struct Path {
    pub pipes: Vec<usize>,
    pub amount: u64,
    pub is_loop: bool,
}

pub(crate) struct Paths {
    /// Paths first, then loops.
    pub listed: Vec<Path>,
    pub is_whole: bool,
}

/// The pipes that leave each node, last first.
fn exits(network: &Network, is_wanted: impl Fn(usize, &Pipe) -> bool) -> Vec<Vec<usize>> {
    let mut exits = vec![Vec::new(); network.node_count()];
    for (index, pipe) in
        network.pipes().iter().enumerate().rev().filter(|(index, pipe)| is_wanted(*index, pipe))
    {
        exits[pipe.from()].push(index);
    }
    exits
}

/// Each path runs from the source or a supply to the sink or a demand. Variants are drawn from these, so which ones
/// are found, and in what order, must never change.
pub(crate) fn decompose(network: &Network, flow: &Flow) -> Paths {
    let mut spare: Vec<i64> = (0..network.node_count()).map(|node| -network.demand(node)).collect();
    spare[network.source()] += flow.x as i64;
    spare[network.sink()] -= flow.x as i64;
    let (mut left, pipes) = (flow.flows.clone(), network.pipes());
    let mut exits = exits(network, |pipe, _| left[pipe] > 0);
    let (mut paths, mut loops, mut steps) = (Vec::new(), Vec::new(), 0);
    // For each node on the walk, how many pipes lead up to it.
    let mut place_of: Vec<Option<usize>> = vec![None; spare.len()];
    // Once no node has anything to spare, all that is left goes round.
    for turn in 0..2 * spare.len() {
        let (start, is_sweeping_up) = (turn % spare.len(), turn >= spare.len());
        let (mut walk, mut node): (Vec<usize>, _) = (Vec::new(), start);
        while steps <= MAX_STEPS && (is_sweeping_up || spare[start] > 0) {
            while exits[node].pop_if(|pipe| left[*pipe] == 0).is_some() {}
            let is_loop = place_of[node].is_some();
            if !is_loop && spare[node] >= 0 {
                let Some(&pipe) = exits[node].last() else { break };
                place_of[node] = Some(walk.len());
                walk.push(pipe);
                node = pipes[pipe].to();
                continue;
            }
            let found = walk.split_off(place_of[node].unwrap_or(0));
            let most = if is_loop { u64::MAX } else { spare[start].min(-spare[node]) as u64 };
            let amount = found.iter().map(|&pipe| left[pipe]).fold(most, u64::min);
            for &pipe in &found {
                (left[pipe], place_of[pipes[pipe].from()]) = (left[pipe] - amount, None);
            }
            if !is_loop {
                (spare[start], spare[node]) = (spare[start] - amount as i64, spare[node] + amount as i64);
                node = start;
            }
            steps += found.len();
            (if is_loop { &mut loops } else { &mut paths }).push(Path { pipes: found, amount, is_loop });
        }
    }
    paths.append(&mut loops);
    Paths { listed: paths, is_whole: left.iter().all(|&amount| amount == 0) }
}

/// A shortest path of pipes without a limit, from the source to the sink.
pub(crate) fn unlimited_path(network: &Network) -> Option<Vec<usize>> {
    let (exits, pipes) = (exits(network, |_, pipe| pipe.upper().is_none()), network.pipes());
    let mut came_by: Vec<Option<usize>> = vec![None; exits.len()];
    let (mut reached, mut next) = (vec![network.source()], 0);
    while let Some(&node) = reached.get(next) {
        next += 1;
        for &pipe in exits[node].iter().rev() {
            let head = pipes[pipe].to();
            if head != network.source() && came_by[head].is_none() {
                came_by[head] = Some(pipe);
                reached.push(head);
            }
        }
    }
    let last = came_by[network.sink()]?;
    let mut path: Vec<usize> =
        std::iter::successors(Some(last), |&pipe| came_by[pipes[pipe].from()]).collect();
    path.reverse();
    Some(path)
}

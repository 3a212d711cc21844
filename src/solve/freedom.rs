//! Which pipes carry different amounts in different flows, in linear time after one solve.
//!
//! A pipe is free if a residual cycle runs through it without coming back by the same pipe. That holds for just the
//! pipes inside a strong component that are no bridge of it, taken without directions.

use super::saturation::strong_components;
use super::state::State;
use crate::model::Network;

/// For a network without ends. Empty if it has no flow. A two-way pipe is one, and goes by its first half.
pub(crate) fn free_pipes(network: &Network) -> Vec<usize> {
    let (Ok(state), pipes) = (State::minimal(network), network.pipes()) else { return Vec::new() };
    let component = strong_components(&state.graph);
    let is_inside = |&pipe: &usize| {
        pipes[pipe].room() > 0 && component[pipes[pipe].from()] == component[pipes[pipe].to()]
    };
    let inside: Vec<usize> = network.listed_pipes().filter(is_inside).collect();
    let mut links = vec![Vec::new(); network.node_count()];
    for &pipe in &inside {
        links[pipes[pipe].from()].push((pipes[pipe].to(), pipe));
        links[pipes[pipe].to()].push((pipes[pipe].from(), pipe));
    }
    let is_bridge = bridges(links, pipes.len());
    inside.into_iter().filter(|&pipe| !is_bridge[pipe]).collect()
}

/// `links` has each node's neighbours, with the pipe that leads there.
fn bridges(mut links: Vec<Vec<(usize, usize)>>, pipe_count: usize) -> Vec<bool> {
    // A node's depth in the search, and the least depth that it or a node below it has a link to.
    let mut depths: Vec<Option<(usize, usize)>> = vec![None; links.len()];
    let mut is_bridge = vec![false; pipe_count];
    for root in 0..links.len() {
        let mut path = vec![(root, None)];
        while let Some(&(node, came_by)) = path.last() {
            let (depth, low) = *depths[node].get_or_insert((path.len(), path.len()));
            match links[node].pop() {
                Some((_, pipe)) if Some(pipe) == came_by => {}
                Some((other, pipe)) => match depths[other] {
                    Some((reached, _)) => depths[node] = Some((depth, low.min(reached))),
                    None => path.push((other, Some(pipe))),
                },
                None => {
                    path.pop();
                    if let (Some(pipe), Some(&(parent, _))) = (came_by, path.last()) {
                        is_bridge[pipe] = low == depth;
                        depths[parent] = depths[parent].map(|(depth, own)| (depth, own.min(low)));
                    }
                }
            }
        }
    }
    is_bridge
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::solve::{min_flow, pipe_range};

    #[test]
    fn a_pipe_is_free_just_where_its_range_has_two_values() {
        let (mut random, mut seen) = (Random(3), [0; 2]);
        for _ in 0..3000 {
            let count = 2 + random.below(6);
            let mut network = Network::without_ends(count).unwrap();
            for _ in 0..random.below(2 * count) {
                let lower = random.below(4) as u64 / 3;
                network
                    .add_pipe(
                        random.below(count),
                        random.below(count),
                        lower,
                        Some(lower + random.below(4) as u64),
                    )
                    .unwrap();
            }
            network.set_demand(0, -1).and(network.set_demand(1, 1)).unwrap();
            if min_flow(&network).is_some() {
                let is_free = |&pipe: &usize| {
                    pipe_range(&network, pipe, 0).is_some_and(|range| range.most != Some(range.least))
                };
                let free: Vec<usize> = (0..network.pipes().len()).filter(is_free).collect();
                assert_eq!(free_pipes(&network), free, "{network:?}");
                seen = [seen[0] + free.len(), seen[1] + network.pipes().len() - free.len()];
            }
        }
        assert!(seen[0] > 500 && seen[1] > 500, "{seen:?}");
    }
}

//! Who is joined to whom, ignoring direction, loops and repeats.

use crate::model::Network;

pub(super) const UNLINKED: u32 = u32::MAX;

pub(super) struct Links(Vec<Vec<u32>>);

impl Links {
    pub fn new(network: &Network) -> Self {
        let mut neighbours = vec![Vec::new(); network.node_count()];
        // A pipe straight from the source to the sink would pull the two ends together.
        let links =
            network.pipes().iter().filter(|pipe| !(network.is_end(pipe.from()) && network.is_end(pipe.to())));
        for pipe in links.filter(|pipe| !pipe.is_loop()) {
            neighbours[pipe.from()].push(pipe.to() as u32);
            neighbours[pipe.to()].push(pipe.from() as u32);
        }
        let mut last_seen_by = vec![usize::MAX; neighbours.len()];
        for (node, list) in neighbours.iter_mut().enumerate() {
            list.retain(|&other| std::mem::replace(&mut last_seen_by[other as usize], node) != node);
        }
        Self(neighbours)
    }

    pub fn of(&self, node: usize) -> &[u32] {
        &self.0[node]
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum::<usize>() / 2
    }

    /// Each link once.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let all =
            (0..self.0.len()).flat_map(|node| self.of(node).iter().map(move |&other| (node, other as usize)));
        all.filter(|(node, other)| node < other).collect()
    }

    /// Fills in the hops from `start` for every node still `UNLINKED` that it can reach.
    pub fn spread(&self, start: usize, hops: &mut [u32]) {
        let (mut queue, mut next) = (vec![start as u32], 0);
        while let Some(&node) = queue.get(next) {
            next += 1;
            for &other in self.of(node as usize) {
                if hops[other as usize] == UNLINKED {
                    hops[other as usize] = hops[node as usize] + 1;
                    queue.push(other);
                }
            }
        }
    }

    pub fn hops_from(&self, start: usize) -> Vec<u32> {
        let mut hops = vec![UNLINKED; self.0.len()];
        hops[start] = 0;
        self.spread(start, &mut hops);
        hops
    }
}

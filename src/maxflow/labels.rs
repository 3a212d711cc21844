//! Global relabelling: each node's distance to a deficit, by a breadth-first search.
//!
//! A node that a search misses can never be of use again, in either direction, so the searches shrink as a
//! run goes on. With `PULL`, surpluses count as deficits and arcs as their twins.

use std::hint::select_unpredictable;

use super::residual::{BATCH, HEAD, Residual, filled, outward};

pub(super) const UNSEEN: u32 = u32::MAX;
pub(super) const USELESS: u32 = u32::MAX - 1;

pub(super) struct Labels {
    pub of: Box<[u32]>,
    /// The useful nodes, nearest first. It has a spare place, which the search scribbles on.
    pub order: Box<[u32]>,
    /// The same nodes as they lie in memory.
    useful: Vec<u32>,
}

impl Labels {
    pub fn new(graph: &Residual) -> Self {
        let count = graph.node_count();
        let useful = (0..count as u32).collect();
        Self { of: filled(0, count), order: filled(0, count + 1), useful }
    }

    pub fn useful_count(&self) -> usize {
        self.useful.len()
    }

    /// Makes every label exact, and returns the size of what is still useful. There is no branch on an arc:
    /// half of those would be mispredicted.
    pub fn renew<const PULL: bool>(&mut self, graph: &Residual, surplus: &[i64]) -> usize {
        let (label, order) = (&mut self.of[..], &mut self.order[..]);
        let (mut next, mut fetched, mut end, mut size) = (0, 0, 0, 0);
        for &node in &self.useful {
            let lacks = if PULL { surplus[node as usize] > 0 } else { surplus[node as usize] < 0 };
            label[node as usize] = if lacks { 0 } else { UNSEEN };
            order[end] = node;
            end += usize::from(lacks);
        }
        while next < end {
            if next == fetched {
                fetched = end.min(next + BATCH);
                graph.prefetch(&order[next..fetched], false);
            }
            let (links, farther) = (graph.links_of(order[next] as usize), label[order[next] as usize] + 1);
            for &link in links {
                let head = (link & HEAD) as usize;
                let is_new = (label[head] == UNSEEN) & (link & outward(!PULL) != 0);
                label[head] = select_unpredictable(is_new, farther, label[head]);
                order[end] = head as u32;
                end += usize::from(is_new);
            }
            (next, size) = (next + 1, size + links.len() + 1);
        }
        if end < self.useful.len() {
            self.drop_unseen();
        }
        size
    }

    fn drop_unseen(&mut self) {
        let (useful, mut kept) = (&mut self.useful[..], 0);
        for place in 0..useful.len() {
            let node = useful[place];
            let is_seen = self.of[node as usize] != UNSEEN;
            self.of[node as usize] = select_unpredictable(is_seen, self.of[node as usize], USELESS);
            useful[kept] = node;
            kept += usize::from(is_seen);
        }
        self.useful.truncate(kept);
    }
}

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
    useful_arcs: usize,
}

impl Labels {
    pub fn new(graph: &Residual) -> Self {
        let count = graph.node_count();
        let useful = (0..count as u32).collect();
        Self { of: filled(0, count), order: filled(0, count + 1), useful, useful_arcs: graph.arc_count() }
    }

    pub fn useful_count(&self) -> usize {
        self.useful.len()
    }

    /// Makes every label exact, and returns the size of what is still useful.
    pub fn renew<const PULL: bool>(&mut self, graph: &Residual, surplus: &[i64]) -> usize {
        let (mut start, mut end, mut level, mut seen_arcs) = (0, 0, 0, 0);
        for &node in &self.useful {
            let lacks = if PULL { surplus[node as usize] > 0 } else { surplus[node as usize] < 0 };
            self.of[node as usize] = if lacks { 0 } else { UNSEEN };
            self.order[end] = node;
            end += usize::from(lacks);
        }
        while start < end {
            let mut frontier_arcs = 0;
            for &node in &self.order[start..end] {
                frontier_arcs += graph.links_of(node as usize).len();
            }
            seen_arcs += frontier_arcs;
            // When the frontier is much of what is left, it is cheaper for the rest to look for it.
            let is_wide = 3 * frontier_arcs > self.useful_arcs - seen_arcs + 3 * self.useful.len();
            let next_end = if is_wide {
                self.look_back::<PULL>(graph, level, end)
            } else {
                self.spread::<PULL>(graph, level, start, end)
            };
            (start, end, level) = (end, next_end, level + 1);
        }
        if end < self.useful.len() {
            self.drop_unseen();
        }
        self.useful_arcs = seen_arcs;
        seen_arcs + end
    }

    /// Labels the frontier's neighbours, with no branch on an arc: half of those would be mispredicted.
    #[inline(always)]
    fn spread<const PULL: bool>(
        &mut self,
        graph: &Residual,
        level: u32,
        start: usize,
        frontier_end: usize,
    ) -> usize {
        let (label, order, mut end) = (&mut self.of[..], &mut self.order[..], frontier_end);
        for place in start..frontier_end {
            if (place - start).is_multiple_of(BATCH) {
                graph.prefetch(&order[place..frontier_end.min(place + BATCH)], false);
            }
            for &link in graph.links_of(order[place] as usize) {
                let head = (link & HEAD) as usize;
                let is_new = (label[head] == UNSEEN) & (link & outward(!PULL) != 0);
                label[head] = select_unpredictable(is_new, level + 1, label[head]);
                order[end] = head as u32;
                end += usize::from(is_new);
            }
        }
        end
    }

    fn look_back<const PULL: bool>(&mut self, graph: &Residual, level: u32, mut end: usize) -> usize {
        for &node in &self.useful {
            let leads_down =
                |&link: &u32| (link & outward(PULL) != 0) & (self.of[(link & HEAD) as usize] == level);
            if self.of[node as usize] == UNSEEN && graph.links_of(node as usize).iter().any(leads_down) {
                (self.of[node as usize], self.order[end]) = (level + 1, node);
                end += 1;
            }
        }
        end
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

//! Global relabelling: each node's distance to a deficit, by a breadth-first search.
//!
//! A loop over one node's arcs ends where the processor does not expect it. So the links of a whole level
//! are copied into one run first, and that run is read without a branch on any link.

use std::hint::select_unpredictable;

use super::push_relabel::Direction;
use super::residual::{HEAD, OVERREAD, Residual, filled};

/// The label of a node that can reach no deficit. It never will again.
pub(super) const STUCK: u32 = 1 << 30;
/// Marks a label until the search finds its node.
const UNSEEN: u32 = 1 << 31;
const RUN: usize = 1024;

pub(super) struct Labels {
    pub of: Box<[u32]>,
    /// The nodes found, nearest first. It has a spare place, which the search scribbles on.
    queue: Box<[u32]>,
    found: usize,
}

impl Labels {
    pub fn new(node_count: usize) -> Self {
        Self { of: filled(1, node_count), queue: filled(0, node_count + 1), found: 0 }
    }

    /// Makes labels exact as far out as the farthest surplus, and lists the surpluses that are not stuck,
    /// nearest first. Returns its cost, in arcs read.
    pub fn renew(
        &mut self,
        graph: &Residual,
        surplus: &[i64],
        direction: Direction,
        active: &mut Vec<u32>,
    ) -> usize {
        let (mut sought, mut found) = (0, 0);
        for node in 0..surplus.len() {
            let (held, label) = (direction.sign() * surplus[node], self.of[node]);
            sought += usize::from((held > 0) & (label < STUCK));
            self.of[node] = select_unpredictable(held < 0, 0, label | UNSEEN);
            self.queue[found] = node as u32;
            found += usize::from(held < 0);
        }
        self.found = found;
        active.clear();
        active.resize(sought + 1, 0);
        let list = &mut active[..];
        let (mut next, mut level, mut cost, mut listed) = (0, 0, 0, 0);
        let run: &mut [u32] = &mut [0; RUN + OVERREAD];
        while next < self.found && listed < sought {
            let (level_end, mut length) = (self.found, 0);
            level += 1;
            while next < level_end {
                let mut arcs = graph.arcs_of(self.queue[next] as usize);
                (next, cost) = (next + 1, cost + 1 + arcs.end - arcs.start);
                while arcs.start < arcs.end {
                    if let (Some(to), Some(from)) = (
                        run[length..length + OVERREAD].first_chunk_mut(),
                        graph.links[arcs.start..arcs.start + OVERREAD].first_chunk::<OVERREAD>(),
                    ) {
                        *to = *from;
                    }
                    length += (arcs.end - arcs.start).min(OVERREAD);
                    arcs.start += OVERREAD;
                    if length >= RUN {
                        self.visit(&run[..std::mem::take(&mut length)], direction, level);
                    }
                }
            }
            self.visit(&run[..length], direction, level);
            for &node in &self.queue[level_end..self.found] {
                list[listed] = node;
                listed += usize::from(surplus[node as usize] != 0);
            }
        }
        active.truncate(listed);
        let beyond = if next < self.found { level + 1 } else { STUCK };
        for label in &mut self.of {
            *label = select_unpredictable(*label >= UNSEEN, (*label & !UNSEEN).max(beyond), *label);
        }
        cost + surplus.len() / 4
    }

    /// Gives `level` to the unseen nodes that can send along these links, in reverse.
    #[inline(always)]
    fn visit(&mut self, links: &[u32], direction: Direction, level: u32) {
        let (label, queue, mut found) = (&mut self.of[..], &mut self.queue[..], self.found);
        let shift = direction.inward().leading_zeros();
        for links in links.chunks(64) {
            let mut new = 0;
            for &link in links.iter().rev() {
                new = 2 * new + u64::from((label[(link & HEAD) as usize] & link << shift) >> 31);
            }
            while new != 0 {
                let node = links[new.trailing_zeros() as usize] & HEAD;
                queue[found] = node;
                found += usize::from(label[node as usize] >= UNSEEN);
                label[node as usize] = level;
                new &= new - 1;
            }
        }
        self.found = found;
    }
}

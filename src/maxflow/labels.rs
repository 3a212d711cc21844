//! Global relabelling: each node's distance to a deficit, by a breadth-first search.
//!
//! A loop over one node's arcs ends where the processor does not expect it. So the links of a whole level
//! are copied into one run first, and that run is read without a branch on any link.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::residual::{BLOCK, Direction, HEAD, Residual};

/// The label of a node that can reach no deficit. It never will again.
pub(super) const STUCK: u32 = 1 << 30;
/// Marks a label until the search finds its node.
const UNSEEN: u32 = 1 << 31;
/// How many links are copied before they are read.
const RUN: usize = 1024;

pub(super) struct Labels {
    pub of: Vec<u32>,
    /// The nodes found, nearest first. It has a spare place, which the search scribbles on.
    queue: Vec<u32>,
    found: usize,
    run: Vec<u32>,
}

impl Labels {
    pub fn new(node_count: usize) -> Self {
        // Only a deficit has the label 0.
        Self { of: vec![1; node_count], queue: vec![0; node_count + 1], found: 0, run: vec![0; RUN + BLOCK] }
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
        let sought = self.start(surplus, direction);
        active.clear();
        active.resize(sought + 1, 0);
        let (list, mut listed) = (&mut active[..], 0);
        // A pass over the nodes is cheap beside a search.
        let (mut searched, mut level, mut cost) = (0, 0, surplus.len() / 4);
        while searched < self.found && listed < sought {
            let frontier = searched..self.found;
            (searched, level) = (frontier.end, level + 1);
            cost += self.search(graph, frontier, direction, level);
            for &node in &self.queue[searched..self.found] {
                list[listed] = node;
                listed += usize::from(surplus[node as usize] != 0);
            }
        }
        active.truncate(listed);
        // A node that was not found keeps its old label, which is still a lower bound, if that says more.
        let beyond = if searched < self.found { level + 1 } else { STUCK };
        for label in &mut self.of {
            *label = select_unpredictable(*label >= UNSEEN, (*label & !UNSEEN).max(beyond), *label);
        }
        cost
    }

    /// Queues the deficits and marks all else as unseen. Returns how many surpluses there are to find.
    fn start(&mut self, surplus: &[i64], direction: Direction) -> usize {
        let (mut sought, mut found) = (0, 0);
        for (node, &amount) in surplus.iter().enumerate() {
            let (held, label) = (direction.sign() * amount, self.of[node]);
            sought += usize::from((held > 0) & (label < STUCK));
            self.of[node] = select_unpredictable(held < 0, 0, label | UNSEEN);
            self.queue[found] = node as u32;
            found += usize::from(held < 0);
        }
        self.found = found;
        sought
    }

    /// Finds the next level from these places in the queue, and returns the cost.
    fn search(
        &mut self,
        graph: &Residual,
        frontier: Range<usize>,
        direction: Direction,
        level: u32,
    ) -> usize {
        let (mut length, mut cost) = (0, 0);
        for place in frontier {
            let Range { mut start, end } = graph.arcs_of(self.queue[place] as usize);
            cost += 1 + end - start;
            while start < end {
                self.run[length..length + BLOCK].copy_from_slice(&graph.links[start..start + BLOCK]);
                (length, start) = (length + (end - start).min(BLOCK), start + BLOCK);
                if length >= RUN {
                    self.visit(std::mem::take(&mut length), direction, level);
                }
            }
        }
        self.visit(length, direction, level);
        cost
    }

    /// Gives `level` to the unseen nodes that can send along the run's links, in reverse.
    fn visit(&mut self, length: usize, direction: Direction, level: u32) {
        let (label, queue, mut found) = (&mut self.of[..], &mut self.queue[..], self.found);
        for links in self.run[..length].chunks(64) {
            let mut new = open_and_unseen(links, label, direction.inward());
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

/// One bit for each of up to 64 links, set if it is open and its head is unseen. A branch here would mispredict.
fn open_and_unseen(links: &[u32], label: &[u32], open_bit: u32) -> u64 {
    // Brings the link's bit to where a label has UNSEEN.
    let (shift, mut bits) = (open_bit.leading_zeros(), 0);
    for &link in links.iter().rev() {
        bits = 2 * bits + u64::from((label[(link & HEAD) as usize] & link << shift) >> 31);
    }
    bits
}

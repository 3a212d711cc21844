//! The residual graph, on flat arrays.
//!
//! A pipe with room becomes two arcs: forward with what it can still take, backward with what it carries
//! above its lower bound. The two always add up to the pipe's room, so no amount can overflow.

use std::ops::Range;

use crate::model::{LIMIT, Pipe};

/// The room of a pipe without a limit. All supplies together are below it, so no cut ever fills it.
pub(crate) const UNLIMITED: u64 = 4 * LIMIT;

/// The bits of a link: the arc has room, its twin has room, and its head.
const OPEN: u32 = 1 << 31;
const TWIN_OPEN: u32 = 1 << 30;
pub(super) const HEAD: u32 = TWIN_OPEN - 1;

/// A search copies this many links at a time, whatever a node's degree, so the array is that much longer.
pub(super) const BLOCK: usize = 8;

/// Which side moves. The engine speaks of pushing: to pull, it takes deficits for surpluses and arcs for
/// their twins.
#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Push,
    Pull,
}

impl Direction {
    /// Turns a node's surplus into what it has to move.
    pub(super) fn sign(self) -> i64 {
        if matches!(self, Self::Push) { 1 } else { -1 }
    }

    /// The bit of a link that says its node can move something to its head.
    pub(super) fn outward(self) -> u32 {
        if matches!(self, Self::Push) { OPEN } else { TWIN_OPEN }
    }

    /// The bit that says the head can move something to the node.
    pub(super) fn inward(self) -> u32 {
        self.outward() ^ (OPEN | TWIN_OPEN)
    }
}

fn has_arcs(pipe: &Pipe) -> bool {
    (pipe.lower < pipe.upper) & !pipe.is_loop()
}

#[derive(Clone)]
pub(crate) struct Residual {
    /// Node v's backward arcs start at `starts[2v]`, its forward arcs at `starts[2v + 1]`.
    starts: Vec<u32>,
    /// All that a search needs of an arc, in four bytes, so that searches stay in the cache.
    pub(super) links: Vec<u32>,
    /// Each arc's twin, and the low half of its room: a push finds both in one cache line.
    arcs: Vec<[u32; 2]>,
    /// The high half of each room. Empty if no pipe needs it.
    high: Vec<u32>,
}

impl Residual {
    /// Every pipe starts at its lower bound.
    pub fn new(node_count: usize, pipes: &[Pipe]) -> Self {
        // Counted one place ahead: filling then moves each start to where it belongs.
        let mut starts = vec![0u32; 2 * node_count + 2];
        let mut widest = 0;
        for pipe in pipes {
            starts[2 * pipe.to() + 1] += u32::from(has_arcs(pipe));
            starts[2 * pipe.from() + 2] += u32::from(has_arcs(pipe));
            widest |= pipe.upper;
        }
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let total = total as usize;
        let (links, arcs) = (vec![0; total + BLOCK], vec![[0; 2]; total]);
        let high = vec![0; if widest >> 32 == 0 { 0 } else { total }];
        let mut graph = Self { starts, links, arcs, high };
        for pipe in pipes {
            if has_arcs(pipe) {
                let (from, to) = (pipe.from(), pipe.to());
                let (back, forth) = (graph.starts[2 * to + 1], graph.starts[2 * from + 2]);
                (graph.starts[2 * to + 1], graph.starts[2 * from + 2]) = (back + 1, forth + 1);
                graph.links[forth as usize] = to as u32 | OPEN;
                graph.links[back as usize] = from as u32 | TWIN_OPEN;
                (graph.arcs[forth as usize][0], graph.arcs[back as usize][0]) = (back, forth);
                graph.set_room(forth as usize, (pipe.upper - pipe.lower).min(UNLIMITED));
            }
        }
        graph
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() / 2 - 1
    }

    pub fn arc_count(&self) -> usize {
        self.arcs.len()
    }

    pub fn arcs_of(&self, node: usize) -> Range<usize> {
        self.starts[2 * node] as usize..self.starts[2 * node + 2] as usize
    }

    pub fn backward_arcs_of(&self, node: usize) -> Range<usize> {
        self.starts[2 * node] as usize..self.starts[2 * node + 1] as usize
    }

    pub fn head(&self, arc: usize) -> usize {
        (self.links[arc] & HEAD) as usize
    }

    pub fn is_open(&self, arc: usize) -> bool {
        self.links[arc] & OPEN != 0
    }

    pub fn twin(&self, arc: usize) -> usize {
        self.arcs[arc][0] as usize
    }

    pub fn room(&self, arc: usize) -> u64 {
        let high = if arc < self.high.len() { self.high[arc] } else { 0 };
        u64::from(high) << 32 | u64::from(self.arcs[arc][1])
    }

    fn set_room(&mut self, arc: usize, room: u64) {
        self.arcs[arc][1] = room as u32;
        if arc < self.high.len() {
            self.high[arc] = (room >> 32) as u32;
        }
    }

    /// The backward arc of each of the pipes that the graph was made from. Self-loops and pipes without room
    /// have none. Counting them off again is cheaper than the memory to keep them in.
    pub fn backward_arcs(&self, pipes: &[Pipe]) -> impl ExactSizeIterator<Item = Option<usize>> {
        let mut next = self.first_backward_arcs();
        pipes.iter().map(move |pipe| {
            let arc = next[pipe.to()] as usize;
            next[pipe.to()] += u32::from(has_arcs(pipe));
            has_arcs(pipe).then_some(arc)
        })
    }

    pub fn first_backward_arcs(&self) -> Vec<u32> {
        (0..self.node_count()).map(|node| self.starts[2 * node]).collect()
    }

    /// What a pipe carries above its lower bound, by its backward arc.
    pub fn flow(&self, backward: Option<usize>) -> u64 {
        backward.map_or(0, |arc| self.room(arc))
    }

    /// `amount` must be above 0, and within the arc's room.
    pub fn send(&mut self, arc: usize, amount: u64) {
        let (twin, left) = (self.twin(arc), self.room(arc) - amount);
        self.set_room(arc, left);
        self.set_room(twin, self.room(twin) + amount);
        let stays_open = u32::from(left > 0);
        self.links[arc] = (self.links[arc] & HEAD) | TWIN_OPEN | (stays_open * OPEN);
        self.links[twin] = (self.links[twin] & HEAD) | OPEN | (stays_open * TWIN_OPEN);
    }

    /// The nodes that `starts` can push to, or pull from.
    pub fn reach(&self, starts: &[usize], direction: Direction) -> Vec<bool> {
        let usable = direction.outward();
        let mut seen = vec![false; self.node_count()];
        let mut waiting = starts.to_vec();
        starts.iter().for_each(|&node| seen[node] = true);
        while let Some(node) = waiting.pop() {
            for &link in &self.links[self.arcs_of(node)] {
                let head = (link & HEAD) as usize;
                if (link & usable != 0) & !seen[head] {
                    seen[head] = true;
                    waiting.push(head);
                }
            }
        }
        seen
    }
}

//! The residual graph, on flat arrays.
//!
//! A pipe with room becomes two arcs: forward with what it can still take, backward with what it carries
//! above its lower bound. The two always add up to the pipe's room, so no amount can overflow.

use std::ops::Range;

use crate::network::{LIMIT, Pipe};

/// The room of a pipe without a limit. All supplies together are below it, so no cut ever fills it.
const UNLIMITED: u64 = 4 * LIMIT;
const NO_ARC: u32 = u32::MAX;

/// The bits of a link: the arc has room, its twin has room, and its head.
const OPEN: u32 = 1 << 31;
const TWIN_OPEN: u32 = 1 << 30;
pub(super) const HEAD: u32 = TWIN_OPEN - 1;

/// How many nodes to fetch from memory at once.
pub(super) const BATCH: usize = 16;

/// The bit that says a link can be followed: along the arcs, or `against` them.
#[inline(always)]
pub(super) const fn outward(against: bool) -> u32 {
    if against { TWIN_OPEN } else { OPEN }
}

/// Indexing a slice stays inline in the wasm, which is optimised for size. Indexing a `Vec` becomes a call.
pub(crate) fn filled<T: Clone>(value: T, count: usize) -> Box<[T]> {
    vec![value; count].into()
}

#[derive(Clone)]
pub(crate) struct Residual {
    /// Node v's forward arcs start at `starts[2v]`, its backward arcs at `starts[2v + 1]`.
    starts: Box<[u32]>,
    /// All that a search needs of an arc, in four bytes, so that searches stay in the cache.
    pub(super) links: Box<[u32]>,
    twins: Box<[u32]>,
    rooms: Box<[u64]>,
    /// Each pipe's backward arc. Self-loops and pipes without room have none.
    backward: Box<[u32]>,
}

impl Residual {
    /// Every pipe starts at its lower bound.
    pub fn new(node_count: usize, pipes: &[Pipe]) -> Self {
        let has_arcs = |pipe: &Pipe| (pipe.lower < pipe.upper) & !pipe.is_loop();
        // Counted one place ahead: filling then moves each start to where it belongs.
        let mut starts = filled(0u32, 2 * node_count + 2);
        for pipe in pipes {
            starts[2 * pipe.from() + 1] += u32::from(has_arcs(pipe));
            starts[2 * pipe.to() + 2] += u32::from(has_arcs(pipe));
        }
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let total = total as usize;
        let (mut links, mut twins, mut rooms) = (filled(0, total), filled(0, total), filled(0, total));
        let mut backward = filled(NO_ARC, pipes.len());
        for (index, pipe) in pipes.iter().enumerate() {
            if has_arcs(pipe) {
                let (from, to) = (pipe.from(), pipe.to());
                let (forth, back) = (starts[2 * from + 1], starts[2 * to + 2]);
                (starts[2 * from + 1], starts[2 * to + 2]) = (forth + 1, back + 1);
                (links[forth as usize], links[back as usize]) = (to as u32 | OPEN, from as u32 | TWIN_OPEN);
                (twins[forth as usize], twins[back as usize]) = (back, forth);
                rooms[forth as usize] = (pipe.upper - pipe.lower).min(UNLIMITED);
                backward[index] = back;
            }
        }
        Self { starts, links, twins, rooms, backward }
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() / 2 - 1
    }

    /// Reads a little of each node's arcs, so that the cache misses overlap instead of coming one by one.
    #[inline(always)]
    pub(super) fn prefetch(&self, nodes: &[u32], with_rooms: bool) {
        let mut sum = 0;
        for &node in nodes {
            let Range { start, end } = self.arcs_of(node as usize);
            if start < end {
                sum ^= u64::from(self.links[start]);
                if with_rooms {
                    sum ^= u64::from(self.twins[start]) ^ self.rooms[start] ^ self.rooms[end - 1];
                }
            }
        }
        std::hint::black_box(sum);
    }

    #[inline(always)]
    pub(super) fn links_of(&self, node: usize) -> &[u32] {
        &self.links[self.arcs_of(node)]
    }

    pub fn arc_count(&self) -> usize {
        self.links.len()
    }

    #[inline(always)]
    pub fn arcs_of(&self, node: usize) -> Range<usize> {
        self.starts[2 * node] as usize..self.starts[2 * node + 2] as usize
    }

    #[inline(always)]
    pub fn backward_arcs_of(&self, node: usize) -> Range<usize> {
        self.starts[2 * node + 1] as usize..self.starts[2 * node + 2] as usize
    }

    #[inline(always)]
    pub fn head(&self, arc: usize) -> usize {
        (self.links[arc] & HEAD) as usize
    }

    #[inline(always)]
    pub fn is_open(&self, arc: usize) -> bool {
        self.links[arc] & OPEN != 0
    }

    #[inline(always)]
    pub fn twin(&self, arc: usize) -> usize {
        self.twins[arc] as usize
    }

    #[inline(always)]
    pub fn room(&self, arc: usize) -> u64 {
        self.rooms[arc]
    }

    #[inline(always)]
    pub fn backward_arc(&self, pipe: usize) -> Option<usize> {
        if self.backward[pipe] == NO_ARC { None } else { Some(self.backward[pipe] as usize) }
    }

    /// What a pipe carries above its lower bound.
    #[inline(always)]
    pub fn flow(&self, pipe: usize) -> u64 {
        match self.backward_arc(pipe) {
            Some(arc) if self.is_open(arc) => self.rooms[arc],
            _ => 0,
        }
    }

    /// `amount` must be above 0, and within the arc's room.
    #[inline(always)]
    pub fn send(&mut self, arc: usize, amount: u64) {
        let twin = self.twin(arc);
        self.rooms[arc] -= amount;
        self.rooms[twin] += amount;
        let stays_open = u32::from(self.rooms[arc] > 0);
        self.links[arc] = (self.links[arc] & HEAD) | TWIN_OPEN | (stays_open * OPEN);
        self.links[twin] = (self.links[twin] & HEAD) | OPEN | (stays_open * TWIN_OPEN);
    }

    /// The nodes that `starts` can send to or, `against` the arcs, that can send to them.
    pub fn reach(&self, starts: &[usize], against: bool) -> Vec<bool> {
        let usable = outward(against);
        let mut seen = vec![false; self.node_count()];
        let mut waiting = starts.to_vec();
        starts.iter().for_each(|&node| seen[node] = true);
        while let Some(node) = waiting.pop() {
            for &link in self.links_of(node) {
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

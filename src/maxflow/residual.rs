//! The residual graph, on flat arrays.
//!
//! A pipe with room becomes two arcs: forward with what it can still take, backward with what it carries
//! above its lower bound. The two always add up to the pipe's room, so no amount can overflow.

use std::ops::Range;

use crate::network::{LIMIT, Pipe};

/// The room of a pipe without a limit. All supplies together are below it, so no cut ever fills it.
const UNLIMITED: u64 = 4 * LIMIT;
const NO_ARC: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub(crate) struct Arc {
    pub head: u32,
    pub twin: u32,
    pub room: u64,
}

#[derive(Clone)]
pub(crate) struct Residual {
    /// Node v's forward arcs start at `starts[2v]`, its backward arcs at `starts[2v + 1]`.
    starts: Vec<u32>,
    pub arcs: Vec<Arc>,
    /// Each pipe's backward arc. Self-loops and pipes without room have none.
    backward: Vec<u32>,
}

impl Residual {
    /// Every pipe starts at its lower bound.
    pub fn new(node_count: usize, pipes: &[Pipe]) -> Self {
        let has_arcs = |pipe: &Pipe| pipe.lower < pipe.upper && !pipe.is_loop();
        // Counted one place ahead: filling then moves each start to where it belongs.
        let mut starts = vec![0u32; 2 * node_count + 2];
        for pipe in pipes.iter().filter(|pipe| has_arcs(pipe)) {
            starts[2 * pipe.from() + 1] += 1;
            starts[2 * pipe.to() + 2] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let mut arcs = vec![Arc::default(); total as usize];
        let mut backward = vec![NO_ARC; pipes.len()];
        for (pipe, back) in pipes.iter().zip(&mut backward).filter(|(pipe, _)| has_arcs(pipe)) {
            let (from, to) = (pipe.from(), pipe.to());
            let forth = starts[2 * from + 1];
            *back = starts[2 * to + 2];
            starts[2 * from + 1] += 1;
            starts[2 * to + 2] += 1;
            arcs[forth as usize] = Arc { head: to as u32, twin: *back, room: pipe.room().min(UNLIMITED) };
            arcs[*back as usize] = Arc { head: from as u32, twin: forth, room: 0 };
        }
        Self { starts, arcs, backward }
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() / 2 - 1
    }

    #[inline]
    pub fn arcs_of(&self, node: usize) -> Range<usize> {
        self.starts[2 * node] as usize..self.starts[2 * node + 2] as usize
    }

    #[inline]
    pub fn backward_arcs_of(&self, node: usize) -> Range<usize> {
        self.starts[2 * node + 1] as usize..self.starts[2 * node + 2] as usize
    }

    pub fn backward_arc(&self, pipe: usize) -> Option<usize> {
        (self.backward[pipe] != NO_ARC).then_some(self.backward[pipe] as usize)
    }

    /// What a pipe carries above its lower bound.
    pub fn flow(&self, pipe: usize) -> u64 {
        self.backward_arc(pipe).map_or(0, |arc| self.arcs[arc].room)
    }

    #[inline]
    pub fn send(&mut self, arc: usize, amount: u64) {
        let twin = self.arcs[arc].twin as usize;
        self.arcs[arc].room -= amount;
        self.arcs[twin].room += amount;
    }

    /// The nodes that `starts` can send to or, `against` the arcs, that can send to them.
    pub fn reach(&self, starts: &[usize], against: bool) -> Vec<bool> {
        let mut seen = vec![false; self.node_count()];
        let mut waiting = starts.to_vec();
        starts.iter().for_each(|&node| seen[node] = true);
        while let Some(node) = waiting.pop() {
            for arc in &self.arcs[self.arcs_of(node)] {
                let head = arc.head as usize;
                if !seen[head] && (if against { self.arcs[arc.twin as usize].room } else { arc.room }) > 0 {
                    seen[head] = true;
                    waiting.push(head);
                }
            }
        }
        seen
    }
}

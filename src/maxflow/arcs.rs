//! The residual network as a textbook draws it: one arc for each ordered pair of nodes.
//!
//! A step from one node to another may use every pipe between the two. It first takes back flow, down to the lower
//! bounds, and then fills the pipes that run its way.

use std::ops::Range;

use crate::model::Pipe;
use crate::model::amount::INFINITE;

/// A pipe by its index, and whether it is taken backward.
pub(crate) type Leg = (usize, bool);

/// What a step can move through one pipe, whose flow is within its bounds.
pub(crate) fn room_of(pipe: &Pipe, flow: i64, is_backward: bool) -> u64 {
    match pipe.upper() {
        _ if is_backward => flow as u64 - pipe.lower,
        Some(upper) => upper - flow as u64,
        None => INFINITE,
    }
}

/// The legs of one step, in the order of their use.
#[derive(Clone, Copy)]
pub(crate) struct Legs<'a>(pub &'a [Leg]);

impl Legs<'_> {
    /// Those that have room, each with that room.
    pub fn open(self, pipes: &[Pipe], flows: &[i64]) -> impl Iterator<Item = (Leg, u64)> {
        let rooms = self.0.iter().map(|&leg| (leg, room_of(&pipes[leg.0], flows[leg.0], leg.1)));
        rooms.filter(|&(_, room)| room > 0)
    }

    pub fn room(self, pipes: &[Pipe], flows: &[i64]) -> u64 {
        self.open(pipes, flows).fold(0, |sum, (_, room)| sum.saturating_add(room))
    }

    /// What each leg takes of an amount for which there is room.
    pub fn shares(self, pipes: &[Pipe], flows: &[i64], amount: u64) -> Vec<(Leg, u64)> {
        let share = |left: &mut u64, (leg, room): (Leg, u64)| {
            let share = room.min(*left);
            *left -= share;
            (share > 0).then_some((leg, share))
        };
        self.open(pipes, flows).scan(amount, share).collect()
    }

    /// Returns the shares.
    pub fn send(self, pipes: &[Pipe], flows: &mut [i64], amount: u64) -> Vec<(Leg, u64)> {
        let shares = self.shares(pipes, flows, amount);
        for &((pipe, is_backward), share) in &shares {
            flows[pipe] += if is_backward { -(share as i64) } else { share as i64 };
        }
        shares
    }
}

#[derive(Clone)]
pub(crate) struct Arc {
    pub from: usize,
    pub to: usize,
    legs: Range<usize>,
}

/// Every arc that some flow could give room. A node's arcs are in the order of their first pipes.
pub(crate) struct Arcs {
    pub pipes: Vec<Pipe>,
    pub arcs: Vec<Arc>,
    legs: Vec<Leg>,
    /// Where each node's arcs start, and where the last one's end.
    starts: Vec<usize>,
}

impl Arcs {
    pub fn new(node_count: usize, pipes: Vec<Pipe>) -> Self {
        Self::of(node_count, pipes, true)
    }

    /// With an arc for each leg, loops too, as costs need it.
    pub fn apart(node_count: usize, pipes: Vec<Pipe>) -> Self {
        Self::of(node_count, pipes, false)
    }

    fn of(node_count: usize, pipes: Vec<Pipe>, shares_arcs: bool) -> Self {
        let ends = |&(index, is_backward): &Leg| {
            let pipe: &Pipe = &pipes[index];
            if is_backward { (pipe.to(), pipe.from()) } else { (pipe.from(), pipe.to()) }
        };
        let joining = (0..pipes.len()).filter(|&index| !(shares_arcs && pipes[index].is_loop()));
        let mut legs: Vec<Leg> = joining.flat_map(|index| [(index, true), (index, false)]).collect();
        legs.sort_by_key(|leg| (ends(leg), !leg.1));
        let (mut arcs, mut start) = (Vec::new(), 0);
        for shared in legs.chunk_by(|one, other| shares_arcs && ends(one) == ends(other)) {
            let (from, to) = ends(&shared[0]);
            arcs.push(Arc { from, to, legs: start..start + shared.len() });
            start += shared.len();
        }
        arcs.sort_by_cached_key(|arc| (arc.from, legs[arc.legs.clone()].iter().map(|leg| leg.0).min()));
        let starts = (0..=node_count).map(|node| arcs.partition_point(|arc| arc.from < node)).collect();
        Self { pipes, arcs, legs, starts }
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn out_of(&self, node: usize) -> Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }

    pub fn between(&self, from: usize, to: usize) -> Option<usize> {
        (from < self.node_count()).then(|| self.out_of(from).find(|&arc| self.arcs[arc].to == to))?
    }

    pub fn legs(&self, arc: usize) -> Legs<'_> {
        Legs(&self.legs[self.arcs[arc].legs.clone()])
    }

    pub fn room(&self, arc: usize, flows: &[i64]) -> u64 {
        self.legs(arc).room(&self.pipes, flows)
    }

    /// The nodes along arcs in a row.
    pub fn stops(&self, path: &[usize]) -> Vec<usize> {
        let first = path.iter().take(1).map(|&arc| self.arcs[arc].from);
        first.chain(path.iter().map(|&arc| self.arcs[arc].to)).collect()
    }

    /// The arcs from node to node, as far as each has room.
    pub fn along(&self, stops: &[usize], flows: &[i64]) -> Vec<usize> {
        let open = |pair: &[usize]| self.between(pair[0], pair[1]).filter(|&arc| self.room(arc, flows) > 0);
        stops.windows(2).map_while(open).collect()
    }
}

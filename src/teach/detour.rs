//! Paths in the residual network: forward along a pipe with room, or backward along one above its lower bound.

use super::words;
use crate::check::held;
use crate::figure::Sketch;
use crate::model::{Goal, Network, Pipe, Way};

/// A way to move flow: each pipe with whether it is taken backward, and by how much.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Detour {
    pub pipes: Vec<(usize, bool)>,
    pub stops: Vec<usize>,
    pub amount: i128,
}

/// A detour, or else the nodes that could be reached.
pub(super) type Found = Result<Detour, Vec<usize>>;

fn room(pipe: &Pipe, flow: i64, is_backward: bool) -> i128 {
    if is_backward {
        i128::from(flow) - i128::from(pipe.lower)
    } else {
        i128::from(pipe.upper) - i128::from(flow)
    }
}

/// Where a route that improves X starts and ends.
pub(super) fn route_ends(network: &Network, goal: Goal) -> (usize, usize) {
    if goal.lowers() { (network.sink(), network.source()) } else { (network.source(), network.sink()) }
}

pub(super) fn rate_of(network: &Network, flows: &[i64]) -> i128 {
    -held(network, flows)[network.source()]
}

/// The pipes between two nodes, either way.
pub(super) fn between(network: &Network, one: usize, other: usize) -> Vec<usize> {
    let joins = |pipe: &Pipe| pipe.touches(one) && pipe.from() + pipe.to() == one + other;
    (0..network.pipes().len()).filter(|&pipe| joins(&network.pipes()[pipe])).collect()
}

/// Whether more than one pipe joins two nodes, as people count them.
pub(super) fn are_joined_twice(network: &Network, one: usize, other: usize) -> bool {
    between(network, one, other).into_iter().filter(|&pipe| network.way(pipe) != Way::Back).count() > 1
}

/// "A → B", or "A → B #4" where another pipe joins the two.
pub(super) fn name_among_twins(network: &Network, pipe: usize) -> String {
    let has_twin = are_joined_twice(network, network.pipes()[pipe].from(), network.pipes()[pipe].to());
    network.half_name(pipe)
        + &if has_twin { format!(" #{}", network.halves(pipe).start + 1) } else { String::new() }
}

impl Detour {
    pub fn send(&self, flows: &mut [i64]) {
        for &(pipe, is_backward) in &self.pipes {
            flows[pipe] += if is_backward { -self.amount } else { self.amount } as i64;
        }
    }

    pub fn mark(&self, sketch: &mut Sketch) {
        sketch.mark(self.pipes.iter().copied());
    }

    /// "S → B ← A #4 → T". Each arrow points as its pipe does, and a pipe that has a twin goes by its number.
    pub fn name(&self, network: &Network) -> String {
        let mut parts: Vec<String> =
            self.stops.iter().take(1).map(|&first| network.name(first).into()).collect();
        for (&(pipe, is_backward), ends) in
            self.pipes.iter().zip(self.stops.windows(2)).take(words::MAX_STOPS)
        {
            parts.extend(
                are_joined_twice(network, ends[0], ends[1])
                    .then(|| format!("#{}", network.halves(pipe).start + 1)),
            );
            parts.push(format!("{} {}", if is_backward { '←' } else { '→' }, network.name(ends[1])));
        }
        parts.extend((self.pipes.len() > words::MAX_STOPS).then(|| "…".to_owned()));
        parts.join(" ")
    }
}

pub(super) struct Search<'a> {
    pub network: &'a Network,
    pub flows: &'a [i64],
    pub start: usize,
    /// Whether flow comes to `start`, instead of going from it.
    pub is_pulled: bool,
    /// If set, every pipe is taken backward, or none is.
    pub only_backward: Option<bool>,
}

impl<'a> Search<'a> {
    pub fn from(network: &'a Network, flows: &'a [i64], start: usize) -> Self {
        Self { network, flows, start, is_pulled: false, only_backward: None }
    }

    /// `pick` chooses among so many nodes which to look on from. Always the first gives a shortest way.
    pub fn run(&self, is_goal: &dyn Fn(usize) -> bool, pick: &mut dyn FnMut(usize) -> usize) -> Found {
        let exits = self.exits();
        let mut came_by = vec![None; exits.len()];
        let (mut reached, mut next) = (vec![self.start], 0);
        while next < reached.len() {
            let picked = next + pick(reached.len() - next);
            reached.swap(next, picked);
            let node = reached[next];
            next += 1;
            if is_goal(node) {
                let mut detour = Detour { pipes: Vec::new(), stops: vec![node], amount: i128::MAX };
                while let Some((before, step, room)) = came_by[detour.stops[detour.pipes.len()]] {
                    detour.pipes.push(step);
                    detour.stops.push(before);
                    detour.amount = detour.amount.min(room);
                }
                if !self.is_pulled {
                    detour.pipes.reverse();
                    detour.stops.reverse();
                }
                return Ok(detour);
            }
            for &(far, step, room) in &exits[node] {
                if far != self.start && came_by[far].is_none() {
                    came_by[far] = Some((node, step, room));
                    reached.push(far);
                }
            }
        }
        let is_reached = self.network.members(&reached);
        Err((0..is_reached.len()).filter(|&node| is_reached[node]).collect())
    }

    /// By node: the far end of each step with room, the step, and that room.
    fn exits(&self) -> Vec<Vec<Exit>> {
        let mut exits = vec![Vec::new(); self.network.node_count()];
        for (index, (pipe, &flow)) in self.network.pipes().iter().zip(self.flows).enumerate() {
            // What a two-way pipe carries the other way is taken back first.
            let is_opposed = self.network.halves(index).any(|half| half != index && self.flows[half] > 0);
            for is_backward in [false, true]
                .into_iter()
                .filter(|&way| self.only_backward != Some(!way) && (way || !is_opposed))
            {
                let (near, far) = if is_backward != self.is_pulled {
                    (pipe.to(), pipe.from())
                } else {
                    (pipe.from(), pipe.to())
                };
                let room = room(pipe, flow, is_backward);
                exits[near].extend((room > 0).then_some((far, (index, is_backward), room)));
            }
        }
        exits
    }

    /// A route that brings a valid flow nearer to the goal. At X = 0 the least is reached, and no node is.
    pub fn route(self, goal: Goal, pick: &mut dyn FnMut(usize) -> usize) -> Found {
        let (start, end) = route_ends(self.network, goal);
        let most = if goal.lowers() { rate_of(self.network, self.flows) } else { i128::MAX };
        if most == 0 || start == end || goal.takes_any_rate() {
            return Err(Vec::new());
        }
        let detour = Self { start, ..self }.run(&|node| node == end, pick)?;
        Ok(Detour { amount: detour.amount.min(most), ..detour })
    }
}

type Exit = (usize, (usize, bool), i128);

pub(super) fn shortest_route(network: &Network, goal: Goal, flows: &[i64]) -> Found {
    Search::from(network, flows, 0).route(goal, &mut |_| 0)
}

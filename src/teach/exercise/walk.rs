//! A path as a student gives it: steps from node to node, each over all the pipes between the two, or over one.

use super::verdict::{Obstacle, Route};
use crate::figure::{Emphasis, Sketch};
use crate::maxflow::{Leg, Legs, room_of};
use crate::model::{Amount, Network};
use crate::teach::detour::between;
use crate::teach::words::MAX_STOPS;

pub(super) struct Step {
    pub ends: [usize; 2],
    /// In the order of their use. There is at least one.
    pub pipes: Vec<Leg>,
    /// Whether the student named this pipe among several.
    is_chosen: bool,
}

impl Step {
    pub fn new(network: &Network, [from, to]: [usize; 2], chosen: Option<usize>) -> Result<Self, Obstacle> {
        let all = between(network, from, to);
        let wanted =
            all.iter().filter(|&&pipe| chosen.is_none_or(|chosen| network.halves(pipe).contains(&chosen)));
        let mut pipes: Vec<_> = wanted.map(|&pipe| (pipe, network.pipes()[pipe].to() == from)).collect();
        if from == to {
            pipes.extend(pipes.clone().into_iter().map(|(pipe, _)| (pipe, false)));
        }
        pipes.sort_by_key(|&(_, is_backward)| !is_backward);
        match pipes.len() {
            0 => Err(Obstacle::NoPipe([from, to], chosen)),
            count => Ok(Self { ends: [from, to], pipes, is_chosen: count < all.len() }),
        }
    }

    pub fn room(&self, network: &Network, flows: &[i64]) -> i128 {
        Legs(&self.pipes).room(network.pipes(), flows).into()
    }
}

#[derive(Default)]
pub(super) struct Walk {
    pub start: Option<usize>,
    pub steps: Vec<Step>,
}

impl Walk {
    /// None if its pipes no longer follow on from `start`.
    pub fn of(network: &Network, start: usize, route: &Route) -> Option<Self> {
        let (mut steps, mut from) = (Vec::new(), start);
        for (place, &index) in route.pipes.iter().enumerate() {
            let pipe = network.pipes().get(index).filter(|pipe| pipe.touches(from))?;
            let to = pipe.from() + pipe.to() - from;
            steps.push(
                Step::new(network, [from, to], (!route.shared.contains(&place)).then_some(index)).ok()?,
            );
            from = to;
        }
        Some(Self { start: Some(start), steps })
    }

    pub fn of_loop(network: &Network, route: &Route) -> Option<Self> {
        let first = network.pipes().get(*route.pipes.first()?)?;
        Self::of(network, if route.starts_backward { first.to() } else { first.from() }, route)
    }

    /// With costs a step has one pipe: the cheapest that has room.
    pub fn by_cheapest_pipes(mut self, network: &Network, flows: &[i64]) -> Self {
        let rank = |&(pipe, is_backward): &Leg| {
            let cost = if is_backward { -network.cost(pipe) } else { network.cost(pipe) };
            (room_of(&network.pipes()[pipe], flows[pipe], is_backward) == 0, cost)
        };
        for step in &mut self.steps {
            step.pipes = step.pipes.iter().copied().min_by_key(rank).into_iter().collect();
        }
        self
    }

    pub fn to_route(&self, amount: Amount) -> Route {
        let is_shared = |&place: &usize| self.steps[place].pipes.len() > 1 && !self.steps[place].is_chosen;
        let shared = (0..self.steps.len()).filter(is_shared).collect();
        Route {
            pipes: self.steps.iter().map(|step| step.pipes[0].0).collect(),
            shared,
            amount,
            starts_backward: false,
        }
    }

    pub fn stops(&self) -> Vec<usize> {
        self.start.into_iter().chain(self.steps.iter().map(|step| step.ends[1])).collect()
    }

    /// Whether it runs between these ends, and passes no node twice.
    pub fn check_course(&self, (start, end): (usize, usize)) -> Result<(), Obstacle> {
        let stops = self.stops();
        check_each_once(&stops)?;
        if (stops.first(), stops.last()) == (Some(&start), Some(&end)) {
            Ok(())
        } else {
            Err(Obstacle::OtherEnds)
        }
    }

    /// Whether it comes back to its start, and passes no other node twice.
    pub fn check_loop(&self) -> Result<(), Obstacle> {
        match &self.stops()[..] {
            [first, rest @ ..] if rest.last() == Some(first) => check_each_once(rest),
            _ => Err(Obstacle::NoLoop),
        }
    }

    /// If the amount does not fit, the step with least room is to blame.
    pub fn check_room(&self, network: &Network, flows: &[i64], amount: u64) -> Result<(), Obstacle> {
        match self.steps.iter().map(|step| (step.room(network, flows), step)).min_by_key(|pair| pair.0) {
            Some((room, step)) if room < amount.into() => {
                Err(Obstacle::NoRoom(step.ends, step.pipes.clone(), network.amount(room)))
            }
            _ => Ok(()),
        }
    }

    /// Every step must have room for `amount`. Returns the route's name, such as "S → B ← A #4 → T", in which an arrow
    /// points back where the step only takes flow back.
    pub fn send(&self, network: &Network, flows: &mut [i64], amount: u64) -> String {
        let mut parts: Vec<String> = self.start.iter().map(|&start| network.name(start).into()).collect();
        for step in &self.steps {
            let shares = Legs(&step.pipes).send(network.pipes(), flows, amount);
            let arrow = if shares.iter().all(|&((_, is_backward), _)| is_backward) { '←' } else { '→' };
            let number = if step.is_chosen {
                format!("#{} ", network.halves(step.pipes[0].0).start + 1)
            } else {
                String::new()
            };
            parts.push(format!("{number}{arrow} {}", network.name(step.ends[1])));
        }
        if parts.len() > MAX_STOPS + 1 {
            parts.splice(MAX_STOPS + 1.., ["…".to_owned()]);
        }
        parts.join(" ")
    }

    /// Of several pipes, only those that can help are marked.
    pub fn mark(&self, sketch: &mut Sketch, network: &Network, flows: &[i64]) {
        self.stops().into_iter().for_each(|node| sketch.nodes[node].emphasis = Emphasis::Marked);
        for step in &self.steps {
            let open: Vec<Leg> = Legs(&step.pipes).open(network.pipes(), flows).map(|(leg, _)| leg).collect();
            sketch.mark(if open.is_empty() { step.pipes.clone() } else { open });
        }
    }

    /// Each leg with the number of its step and its pipe's flow.
    pub fn legs_with(&self, flows: &[i64]) -> Vec<(usize, Leg, i64)> {
        let steps = self.steps.iter().enumerate();
        steps.flat_map(|(turn, step)| step.pipes.iter().map(move |&leg| (turn, leg, flows[leg.0]))).collect()
    }
}

fn check_each_once(stops: &[usize]) -> Result<(), Obstacle> {
    let again = stops.iter().enumerate().find(|(place, node)| stops[..*place].contains(node));
    again.map_or(Ok(()), |(_, &node)| Err(Obstacle::NodeTwice(node)))
}

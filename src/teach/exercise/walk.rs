//! Steps from node to node. A step may use every pipe between the two: it first takes back flow, down to the lower
//! bounds, and then fills the pipes that run its way.

use super::verdict::{Obstacle, Route};
use crate::figure::{Emphasis, Sketch};
use crate::model::Network;
use crate::teach::detour::{between, room};
use crate::teach::words::MAX_STOPS;

pub(super) struct Step {
    pub ends: [usize; 2],
    /// In the order of their use, each with whether it is taken backward. There is at least one.
    pub pipes: Vec<(usize, bool)>,
    /// Whether the student named this pipe among several.
    is_chosen: bool,
}

impl Step {
    pub fn new(network: &Network, [from, to]: [usize; 2], chosen: Option<usize>) -> Result<Self, Obstacle> {
        let all = between(network, from, to);
        let wanted = all.iter().filter(|&&pipe| chosen.is_none_or(|chosen| chosen == pipe));
        let mut pipes: Vec<_> = wanted.map(|&pipe| (pipe, network.pipes()[pipe].to() == from)).collect();
        pipes.sort_by_key(|&(_, is_backward)| !is_backward);
        match pipes.len() {
            0 => Err(Obstacle::NoPipe([from, to], chosen)),
            count => Ok(Self { ends: [from, to], pipes, is_chosen: count < all.len() }),
        }
    }

    fn rooms(&self, network: &Network, flows: &[i64]) -> Vec<i128> {
        self.pipes
            .iter()
            .map(|&(pipe, is_backward)| room(&network.pipes()[pipe], flows[pipe], is_backward))
            .collect()
    }

    pub fn room(&self, network: &Network, flows: &[i64]) -> i128 {
        self.rooms(network, flows).into_iter().sum()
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

    pub fn to_route(&self, amount: u64) -> Route {
        let shared = (0..self.steps.len()).filter(|&place| self.steps[place].pipes.len() > 1).collect();
        Route { pipes: self.steps.iter().map(|step| step.pipes[0].0).collect(), shared, amount }
    }

    pub fn stops(&self) -> Vec<usize> {
        self.start.into_iter().chain(self.steps.iter().map(|step| step.ends[1])).collect()
    }

    /// Whether it runs between these ends, and passes no node twice.
    pub fn check_course(&self, (start, end): (usize, usize)) -> Result<(), Obstacle> {
        let stops = self.stops();
        match stops.iter().enumerate().find(|(place, node)| stops[..*place].contains(node)) {
            Some((_, &node)) => Err(Obstacle::NodeTwice(node)),
            None if (stops.first(), stops.last()) == (Some(&start), Some(&end)) => Ok(()),
            None => Err(Obstacle::OtherEnds),
        }
    }

    /// Every step must have room for `amount`. Returns the route's name, such as "S → B ← A #4 → T", in which an arrow
    /// points back where the step only takes flow back.
    pub fn send(&self, network: &Network, flows: &mut [i64], amount: u64) -> String {
        let mut parts: Vec<String> = self.start.iter().map(|&start| network.name(start).into()).collect();
        for step in &self.steps {
            let (mut left, mut arrow) = (i128::from(amount), '←');
            for (&(pipe, is_backward), room) in step.pipes.iter().zip(step.rooms(network, flows)) {
                let share = room.min(left);
                flows[pipe] += if is_backward { -share } else { share } as i64;
                (left, arrow) = (left - share, if share > 0 && !is_backward { '→' } else { arrow });
            }
            let number = if step.is_chosen { format!("#{} ", step.pipes[0].0 + 1) } else { String::new() };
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
            let is_blocked = step.room(network, flows) == 0;
            for (&(pipe, is_backward), room) in step.pipes.iter().zip(step.rooms(network, flows)) {
                let emphasis = if is_backward { Emphasis::Backward } else { Emphasis::Marked };
                sketch.emphasise((room > 0 || is_blocked).then_some(pipe), emphasis);
            }
        }
    }
}

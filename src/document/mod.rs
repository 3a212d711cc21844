//! A network with its positions, its title and what its question gives, and the edits to it.

mod edit;
mod homework;
mod node_limits;
mod rewrite;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use kurbo::Point;

use crate::error::{Error, Result, refuse};
use crate::model::{Amount, Goal, IndexMap, Network, Unit, numeral};
use crate::solve::Rate;
pub(crate) use edit::Edit;
pub(crate) use homework::{Homework, TaskName};
pub(crate) use rewrite::End;

/// How far from the origin a node may lie.
pub(crate) const MAX_COORDINATE: i32 = 1_000_000_000;

/// A node's centre, in whole pixels at 100% zoom. `y` grows downward.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub x: i32,
    pub y: i32,
}

impl Position {
    pub fn near(point: Point) -> Self {
        let whole = |value: f64| (value.round() as i32).clamp(-MAX_COORDINATE, MAX_COORDINATE);
        Self { x: whole(point.x), y: whole(point.y) }
    }

    pub fn point(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

/// Each costs a pass over the network at every edit.
const MAX_CUTS: usize = 1000;

/// A cut that the user keeps. Its nodes are in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct NamedCut {
    pub name: String,
    pub nodes: Vec<usize>,
}

impl NamedCut {
    pub fn is_cut_of(&self, network: &Network) -> bool {
        self.nodes.contains(&network.source()) && !self.nodes.contains(&network.sink())
    }
}

/// A network and its goal, with the positions of its nodes, a title, named cuts, a given flow and a question with marks where it has them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    /// Shared, so that moving a node copies no pipes.
    pub(crate) network: Arc<Network>,
    /// By node. Nodes past the end have no position either.
    pub(crate) positions: Vec<Option<Position>>,
    pub(crate) title: String,
    /// A sentence on what to notice. It may give the answer away.
    pub(crate) note: String,
    /// It counts only while the network has ends.
    pub(crate) goal: Goal,
    /// The flow that the question gives, by pipe, up to the last that has one. It never changes the answer. The
    /// network's unit is fine enough for it.
    pub(crate) given: Vec<Option<Amount>>,
    pub(crate) cuts: Vec<NamedCut>,
    pub(crate) homework: Homework,
}

impl Document {
    /// The network.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// What it asks. Without ends, that is [`Goal::Any`].
    pub fn goal(&self) -> Goal {
        if self.network.has_ends() { self.goal } else { Goal::Any }
    }

    /// Changes what it asks.
    ///
    /// Fails for [`Goal::Greatest`] in a network without ends.
    pub fn set_goal(&mut self, goal: Goal) -> Result<()> {
        if goal.within(&self.network)? != self.goal() {
            self.goal = goal;
        }
        Ok(())
    }

    /// The goal, where it is not the one that goes without saying.
    pub(crate) fn stated_goal(&self) -> Option<Goal> {
        (self.network.has_ends() && self.goal != Goal::Least).then_some(self.goal)
    }

    /// In the network's unit.
    pub(crate) fn given_flow(&self, pipe: usize) -> Option<i64> {
        self.given.get(pipe).copied().flatten()?.count_in(self.network.unit).ok()
    }

    /// Negative where a two-way pipe's runs back.
    pub(crate) fn given_net_flow(&self, pipe: usize) -> Option<Amount> {
        self.network.net_flow(pipe, |half| self.given_flow(half)).map(|flow| self.network.amount(flow))
    }

    /// Like [`set_given_flow`](Self::set_given_flow), for both halves of a two-way pipe.
    pub(crate) fn set_given_net_flow(&mut self, pipe: usize, flow: Option<Amount>) {
        for half in self.network.halves(pipe) {
            self.set_given_flow(
                half,
                flow.map(|flow| if half == pipe { flow } else { -flow }.max(Amount::default())),
            );
        }
    }

    /// Gives the network the largest unit that all the amounts are whole numbers of.
    pub(crate) fn fit_unit(&mut self) -> Result<()> {
        let needed = self.given_unit();
        if needed != self.network.unit {
            self.network_mut().refine_for(&[needed.of(1)])?;
            self.network_mut().coarsen(needed);
        }
        self.given.iter().flatten().try_for_each(|flow| flow.count_in(self.network.unit).map(drop))
    }

    fn given_unit(&self) -> Unit {
        self.given.iter().flatten().map(|flow| flow.unit()).max().unwrap_or_default()
    }

    pub(crate) fn has_decimals(&self) -> bool {
        self.given_unit().max(self.network.needed_unit()) > Unit::WHOLE
    }

    /// Reads `max`, or a rate as people write it. The network's unit is made fine enough for that.
    pub fn read_rate(&mut self, word: &str) -> Result<Rate> {
        if word == "max" {
            return Ok(Rate::Max);
        }
        let rate = numeral::typed_size(word)
            .map_err(|error| error.about("the rate must be max or a number from 0 to 10^15"))?;
        let refined =
            if rate.unit() > self.network.unit { self.network_mut().refine_for(&[rate]) } else { Ok(()) };
        let count = refined.and_then(|()| rate.count_in(self.network.unit));
        count
            .map(|count| Rate::Exactly(count.unsigned_abs()))
            .map_err(|error| Error::new(error.message()).about("the rate"))
    }

    pub(crate) fn has_given_flow(&self) -> bool {
        !self.given.is_empty()
    }

    pub(crate) fn set_given_flow(&mut self, pipe: usize, flow: Option<Amount>) {
        if flow != self.given.get(pipe).copied().flatten() {
            self.given.resize(self.given.len().max(pipe + 1), None);
            self.given[pipe] = flow;
            while self.given.pop_if(|last| last.is_none()).is_some() {}
        }
    }

    pub(crate) fn keep_cut(&mut self, cut: NamedCut) -> Result<()> {
        if self.cuts.len() == MAX_CUTS {
            refuse!("a document can have at most 1,000 named cuts");
        }
        self.cuts.push(cut);
        Ok(())
    }

    /// After a change of the ends, a set may be a cut no more.
    pub(crate) fn drop_broken_cuts(&mut self) {
        self.cuts.retain(|cut| cut.is_cut_of(&self.network));
    }

    pub(crate) fn position(&self, node: usize) -> Option<Position> {
        self.positions.get(node).copied().flatten()
    }

    /// With its nodes and pipes where `map` puts them.
    pub(crate) fn remapped(&self, map: &IndexMap) -> Self {
        self.carried_to(Arc::new(self.network.remapped(map)), map)
    }

    /// Another network, with all that this document keeps beside its own. `map` leads from this one to it.
    pub(crate) fn carried_to(&self, network: Arc<Network>, map: &IndexMap) -> Self {
        let positions = map.nodes.carry(self.positions.iter().copied(), network.node_count());
        let carry = |cut: &NamedCut| {
            let inside =
                network.members(&cut.nodes.iter().filter_map(|&node| map.nodes.of(node)).collect::<Vec<_>>());
            NamedCut {
                name: cut.name.clone(),
                nodes: (0..inside.len()).filter(|&node| inside[node]).collect(),
            }
        };
        let (title, note, cuts) =
            (self.title.clone(), self.note.clone(), self.cuts.iter().map(carry).collect());
        let mut carried = Self {
            network,
            positions,
            title,
            note,
            goal: self.goal,
            given: Vec::new(),
            cuts,
            homework: self.homework.clone(),
        };
        for (pipe, &flow) in self.given.iter().enumerate() {
            map.pipes.of(pipe).into_iter().for_each(|place| carried.set_given_flow(place, flow));
        }
        carried.drop_broken_cuts();
        carried
    }

    pub(crate) fn points(&self) -> Vec<Point> {
        (0..self.network.node_count())
            .map(|node| self.position(node).map_or(Point::ZERO, Position::point))
            .collect()
    }

    pub(crate) fn network_mut(&mut self) -> &mut Network {
        Arc::make_mut(&mut self.network)
    }

    /// Whether every node has a position. Otherwise a rewrite leaves its new nodes to the layout.
    fn is_placed(&self) -> bool {
        (0..self.network.node_count()).all(|node| self.position(node).is_some())
    }

    fn place(&mut self, node: usize, at: Point) {
        self.positions.resize(self.network.node_count(), None);
        self.positions[node] = Some(Position::near(at));
    }

    fn add_node(&mut self, name: String, at: Point) -> usize {
        let (node, mut names, is_placed) =
            (self.network.node_count(), self.network.names(), self.is_placed());
        names.push(name);
        self.network_mut().set_names(names);
        if is_placed {
            self.place(node, at);
        }
        node
    }

    pub(crate) fn with_points(self, points: &[Point]) -> Self {
        Self { positions: points.iter().map(|&point| Some(Position::near(point))).collect(), ..self }
    }
}

impl From<Network> for Document {
    fn from(network: Network) -> Self {
        let (positions, given, cuts, homework) = Default::default();
        Self {
            network: Arc::new(network),
            positions,
            title: String::new(),
            note: String::new(),
            goal: Goal::Least,
            given,
            cuts,
            homework,
        }
    }
}

//! The validated model: nodes, their names, pipes and the limits on them.

use std::borrow::Cow;

use super::amount::{INFINITE, LIMIT, Unit};
use super::index_map::{IndexMap, Moves};
use super::names::name_as_number;
use super::pipe::Pipe;
use super::way::{LOWER_BOTH_WAYS, Way};
use crate::dialect::Setting;
use crate::error::{Error, Result, refuse};

/// The most nodes, and the most pipes, in a network.
pub(crate) const MAX_SIZE: usize = 10_000_000;
/// The same where they are drawn or edited.
pub(crate) const MAX_DRAWN: usize = 200_000;

/// Nodes and pipes, mostly with a source and a sink. Nodes and pipes go by their index, from 0.
///
/// Self-loops, parallel pipes, pipes into the source and source = sink are all legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Network {
    node_count: usize,
    /// Empty when the nodes are called 1, 2, 3 and so on.
    names: Vec<String>,
    /// The source and the sink.
    ends: Option<(usize, usize)>,
    pub(super) pipes: Vec<Pipe>,
    /// By pipe, up to the last that is one: whether it is the first half of a two-way pipe.
    pub(super) two_way: Vec<bool>,
    /// By node, up to the last that has one.
    pub(super) demands: Vec<i64>,
    /// The lower bounds, supplies and demands together.
    pub(super) forced_total: u64,
    pub(crate) unit: Unit,
    /// By pipe, up to the last that has one.
    pub(super) costs: Vec<i64>,
    pub(crate) cost_unit: Unit,
}

impl Network {
    /// A network without pipes, whose nodes are named "1", "2" and so on.
    ///
    /// Fails above 10,000,000 nodes, or if an end is not a node.
    pub fn new(node_count: usize, source: usize, sink: usize) -> Result<Self> {
        let mut network = Self::without_ends(node_count)?;
        network.set_ends(source, sink)?;
        Ok(network)
    }

    /// Like [`new`](Self::new), with no source and no sink. X is then 0, and every node must balance.
    ///
    /// Fails for 0 nodes, and above 10,000,000.
    pub fn without_ends(node_count: usize) -> Result<Self> {
        check_size(node_count as u64, "nodes", MAX_SIZE)?;
        if node_count == 0 {
            refuse!("a network needs at least 1 node");
        }
        Ok(Self {
            node_count,
            names: Vec::new(),
            ends: None,
            pipes: Vec::new(),
            two_way: Vec::new(),
            demands: Vec::new(),
            forced_total: 0,
            unit: Unit::WHOLE,
            costs: Vec::new(),
            cost_unit: Unit::WHOLE,
        })
    }

    /// With room for any nodes, until [`set_names`](Self::set_names) says which there are.
    pub(crate) fn unnamed() -> Self {
        Self::without_ends(MAX_SIZE).expect("that is the limit")
    }

    /// Makes a node consume a fixed amount. A negative demand is a supply.
    ///
    /// Fails if there is no such node, or if lower bounds, supplies and demands add up to more than 10^15.
    pub fn set_demand(&mut self, node: usize, demand: i64) -> Result<()> {
        self.check_node(node)?;
        if demand == self.demand(node) {
            return Ok(());
        }
        self.count_forced(self.demand(node).unsigned_abs(), demand.unsigned_abs(), true)?;
        self.demands.resize(self.demands.len().max(node + 1), 0);
        self.demands[node] = demand;
        while self.demands.pop_if(|last| *last == 0).is_some() {}
        Ok(())
    }

    #[inline]
    fn count_forced(&mut self, former: u64, amount: u64, has_demands: bool) -> Result<()> {
        let total = self.forced_total - former + amount;
        if total > LIMIT {
            let things = if has_demands { "lower bounds, supplies and demands" } else { "lower bounds" };
            let cause = format!("the {things} add up to more than the limit of {}", self.unit.limit());
            return Err(Error::new(cause).asking(if self.unit > Unit::WHOLE {
                &[Setting::Decimals]
            } else {
                &[]
            }));
        }
        self.forced_total = total;
        Ok(())
    }

    /// Adds a pipe and returns its index. An `upper` of `None`, or above 10^15, is no limit.
    ///
    /// Fails if `lower` is above `upper`, if the lower bounds add up to more than 10^15, if an end is not
    /// a node, or above 10,000,000 pipes.
    pub fn add_pipe(&mut self, from: usize, to: usize, lower: u64, upper: Option<u64>) -> Result<usize> {
        self.check_node(from.max(to))?;
        check_size(self.pipes.len() as u64 + 1, "pipes", MAX_SIZE)?;
        let upper = self.admit(0, lower, upper)?;
        self.pipes.push(Pipe::new(from, to, lower, upper));
        Ok(self.pipes.len() - 1)
    }

    /// Checks a pipe's bounds, counts `lower` in place of `former_lower`, and returns the capacity as it is kept.
    #[inline]
    fn admit(&mut self, former_lower: u64, lower: u64, upper: Option<u64>) -> Result<u64> {
        let upper = upper.filter(|&upper| upper <= LIMIT).unwrap_or(INFINITE);
        if lower > LIMIT {
            refuse!(
                "a pipe can be made to carry at most 10^15, so must-fill needs a capacity within that limit"
            );
        }
        if lower > upper {
            refuse!("the lower bound {} is above the capacity {}", self.amount(lower), self.amount(upper));
        }
        self.count_forced(former_lower, lower, self.has_demands())?;
        Ok(upper)
    }

    pub(crate) fn pipe(&self, index: usize) -> Result<Pipe> {
        let Some(&pipe) = self.pipes.get(index) else { refuse!("there is no pipe with index {index}") };
        Ok(pipe)
    }

    pub(crate) fn set_bounds(&mut self, index: usize, lower: u64, upper: u64) -> Result<()> {
        if lower > 0 && self.way(index) != Way::One {
            refuse!("{LOWER_BOTH_WAYS}");
        }
        let upper = self.admit(self.pipe(index)?.lower, lower, Some(upper))?;
        self.halves(index).for_each(|half| (self.pipes[half].lower, self.pipes[half].upper) = (lower, upper));
        Ok(())
    }

    /// The halves of a two-way pipe become two pipes.
    pub(crate) fn reroute_pipe(&mut self, index: usize, from: usize, to: usize) {
        self.unmark_two_way(index);
        self.pipes[index] = self.pipes[index].between(from, to);
    }

    /// Sets how many nodes there are too, which must leave no pipe or end without its node.
    pub(crate) fn set_names(&mut self, names: Vec<String>) {
        let is_numbered = names.iter().enumerate().all(|(node, name)| name_as_number(name) == Some(node + 1));
        self.node_count = names.len();
        self.names = if is_numbered { Vec::new() } else { names };
    }

    /// Like [`set_names`](Self::set_names), where each pipe's nodes move to `places`. Several may share one.
    pub(crate) fn rename(&mut self, names: Vec<String>, places: &[usize]) {
        self.pipes.iter_mut().for_each(|pipe| *pipe = pipe.between(places[pipe.from()], places[pipe.to()]));
        self.set_names(names);
    }

    /// Names the nodes 0, 1, 2 and so on.
    pub(crate) fn number_from_zero(&mut self) {
        self.names = (0..self.node_count).map(|node| node.to_string()).collect();
    }

    /// Names the nodes 1, 2, 3 and so on.
    pub(crate) fn drop_names(&mut self) {
        self.names = Vec::new();
    }

    /// The one place where nodes and pipes get new indexes. `map` must keep no pipe without its nodes, and leave
    /// no gaps. If one end goes, the other is an end no more.
    pub(crate) fn remapped(&self, map: &IndexMap) -> Self {
        let node = |node| map.nodes.of(node);
        let moved = self.pipes.iter().map(|pipe| Some(pipe.between(node(pipe.from())?, node(pipe.to())?)));
        let pipes: Vec<Pipe> = map.pipes.carry(moved, self.pipes.len()).into_iter().flatten().collect();
        let ends = self.ends.and_then(|(source, sink)| node(source).zip(node(sink)));
        let forced_total = pipes.iter().map(|pipe| pipe.lower).sum();
        let mut network =
            Self { ends, pipes, forced_total, unit: self.unit, cost_unit: self.cost_unit, ..Self::unnamed() };
        for (pipe, &cost) in self.costs.iter().enumerate() {
            map.pipes.of(pipe).into_iter().for_each(|place| network.put_cost(place, cost));
        }
        network.coarsen_costs();
        network.carry_two_way_from(self, &map.pipes);
        let names = map.nodes.carry(self.names().into_iter().map(Some), self.node_count);
        network.set_names(names.into_iter().flatten().collect());
        for (place, demand) in self.demands().filter_map(|(old, demand)| Some((node(old)?, demand))) {
            assert!(network.set_demand(place, demand).is_ok(), "a part is within the limit if the whole is");
        }
        network
    }

    /// Marks the two-way pipes of `earlier` whose halves `moves` keeps together.
    pub(crate) fn carry_two_way_from(&mut self, earlier: &Self, moves: &Moves) {
        for pipe in (0..earlier.two_way.len()).filter(|&pipe| earlier.way(pipe) == Way::Forth) {
            let place = moves.of(pipe).filter(|place| moves.of(pipe + 1) == Some(place + 1));
            place.into_iter().for_each(|place| self.mark_two_way(place));
        }
    }

    /// The network in which X is what `pipe` carries here at rate `x`, were its own bounds lifted: the pipe is
    /// shut both ways, its head is the source and its tail the sink, and the old ends have `x` as a supply and a demand.
    /// Its total may pass the limit by twice that rate, which the solver has room for.
    pub(crate) fn around(&self, pipe: usize, x: u64) -> Self {
        let (mut around, shut) = (self.clone(), self.pipes[pipe]);
        self.halves(pipe).for_each(|half| (around.pipes[half].lower, around.pipes[half].upper) = (0, 0));
        around.demands.resize(self.node_count, 0);
        around.demands[self.source()] -= x as i64;
        around.demands[self.sink()] += x as i64;
        Self { ends: Some((shut.to(), shut.from())), ..around }
    }

    /// Whether the two have the same answer, since they differ at most in names and in which pipes are seen as one.
    pub(crate) fn asks_the_same_as(&self, other: &Self) -> bool {
        (self.node_count, self.ends, self.unit, &self.pipes, &self.demands)
            == (other.node_count, other.ends, other.unit, &other.pipes, &other.demands)
            && (self.cost_unit, &self.costs) == (other.cost_unit, &other.costs)
    }

    pub(crate) fn reserve(&mut self, pipe_count: usize) {
        self.pipes.reserve_exact(pipe_count);
    }

    pub(crate) fn set_ends(&mut self, source: usize, sink: usize) -> Result<()> {
        self.check_node(source.max(sink))?;
        self.ends = Some((source, sink));
        Ok(())
    }

    pub(crate) fn drop_ends(&mut self) {
        self.ends = None;
    }

    pub(crate) fn check_node(&self, node: usize) -> Result<()> {
        if node >= self.node_count {
            refuse!("there is no node with index {node} among {}", self.node_count);
        }
        Ok(())
    }

    /// How many nodes there are.
    pub fn node_count(&self) -> usize {
        self.node_count
    }

    /// Whether it has a source and a sink.
    pub fn has_ends(&self) -> bool {
        self.ends.is_some()
    }

    /// The source and the sink.
    pub(crate) fn ends(&self) -> Option<[usize; 2]> {
        self.ends.map(Into::into)
    }

    /// The node that produces X. Without ends, it is node 0.
    pub fn source(&self) -> usize {
        self.ends.map_or(0, |ends| ends.0)
    }

    /// The node that consumes X. Without ends, it is node 0.
    pub fn sink(&self) -> usize {
        self.ends.map_or(0, |ends| ends.1)
    }

    /// What a node consumes, beside X. A supply is negative.
    pub fn demand(&self, node: usize) -> i64 {
        self.demands.get(node).copied().unwrap_or(0)
    }

    /// The nodes that have one, with their demands.
    pub(crate) fn demands(&self) -> impl Iterator<Item = (usize, i64)> {
        self.demands.iter().copied().enumerate().filter(|&(_, demand)| demand != 0)
    }

    pub(crate) fn has_demands(&self) -> bool {
        !self.demands.is_empty()
    }

    /// Whether no lower bound, supply or demand makes anything flow.
    pub(crate) fn forces_nothing(&self) -> bool {
        self.forced_total == 0
    }

    /// The demands less the supplies. Unless that is 0, no flow exists.
    pub(crate) fn net_demand(&self) -> i64 {
        self.demands.iter().sum()
    }

    /// By node, whether it is among `nodes`.
    pub(crate) fn members(&self, nodes: &[usize]) -> Vec<bool> {
        let mut inside = vec![false; self.node_count];
        nodes.iter().filter(|&&node| node < self.node_count).for_each(|&node| inside[node] = true);
        inside
    }

    /// The pipes, in input order.
    pub fn pipes(&self) -> &[Pipe] {
        &self.pipes
    }

    /// A node's name.
    ///
    /// # Panics
    /// If there is no such node.
    pub fn name(&self, node: usize) -> Cow<'_, str> {
        assert!(node < self.node_count);
        self.names.get(node).map_or_else(|| (node + 1).to_string().into(), |name| name.into())
    }

    /// The node with this name, by a linear search.
    pub fn find(&self, name: &str) -> Option<usize> {
        if self.names.is_empty() {
            name_as_number(name).filter(|&number| number <= self.node_count).map(|number| number - 1)
        } else {
            self.names.iter().position(|other| other == name)
        }
    }

    /// Empty where the nodes are called 1, 2, 3 and so on.
    pub(crate) fn own_names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn names(&self) -> Vec<String> {
        (0..self.node_count).map(|node| self.name(node).into_owned()).collect()
    }

    pub(crate) fn is_end(&self, node: usize) -> bool {
        self.ends.is_some_and(|(source, sink)| node == source || node == sink)
    }

    /// "a → b", or "a ↔ b" for either half of a two-way pipe.
    pub(crate) fn pipe_name(&self, pipe: usize) -> String {
        let (first, arrow) =
            (&self.pipes[self.halves(pipe).start], if self.way(pipe) == Way::One { '→' } else { '↔' });
        format!("{} {arrow} {}", self.name(first.from()), self.name(first.to()))
    }

    /// "a → b", where it matters which way a two-way pipe is taken.
    pub(crate) fn half_name(&self, pipe: usize) -> String {
        format!("{} → {}", self.name(self.pipes[pipe].from()), self.name(self.pipes[pipe].to()))
    }

    /// What each node receives minus what it sends and consumes, when each pipe carries its lower bound.
    pub(crate) fn surpluses(&self) -> Vec<i64> {
        let mut surplus = vec![0; self.node_count];
        self.demands().for_each(|(node, demand)| surplus[node] = -demand);
        for pipe in &self.pipes {
            surplus[pipe.to()] += pipe.lower as i64;
            surplus[pipe.from()] -= pipe.lower as i64;
        }
        surplus
    }
}

pub(crate) fn check_size(count: u64, things: &str, most: usize) -> Result<()> {
    if count > most as u64 {
        let advice = if most < MAX_SIZE { " here; the minflow command takes 10000000" } else { "" };
        return Err(Error::new(format!("too many {things}: the limit is {most}{advice}")).into_final());
    }
    Ok(())
}

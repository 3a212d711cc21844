//! The validated model: nodes, their names, pipes and the limits on them.

use std::borrow::Cow;

use super::amount::{INFINITE, LIMIT};
use super::index_map::IndexMap;
use super::names::name_as_number;
use super::pipe::Pipe;
use crate::error::{Error, Result, refuse};

/// The most nodes, and the most pipes, in a network.
pub(crate) const MAX_SIZE: usize = 10_000_000;

/// Nodes, a source, a sink and pipes. Nodes and pipes go by their index, from 0.
///
/// Self-loops, parallel pipes, pipes into the source and source = sink are all legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Network {
    node_count: usize,
    /// Empty when the nodes are called 1, 2, 3 and so on.
    names: Vec<String>,
    source: usize,
    sink: usize,
    pipes: Vec<Pipe>,
    lower_total: u64,
}

impl Network {
    /// A network without pipes, whose nodes are named "1", "2" and so on.
    ///
    /// Fails above 10,000,000 nodes, or if an end is not a node.
    pub fn new(node_count: usize, source: usize, sink: usize) -> Result<Self> {
        check_size(node_count as u64, "nodes", MAX_SIZE)?;
        let mut network =
            Self { node_count, names: Vec::new(), source: 0, sink: 0, pipes: Vec::new(), lower_total: 0 };
        network.set_ends(source, sink)?;
        Ok(network)
    }

    /// `names` must be distinct and have passed [`check_name`](super::check_name).
    pub(crate) fn named(names: Vec<String>, source: usize, sink: usize) -> Result<Self> {
        let mut network = Self::new(names.len(), source, sink)?;
        network.set_names(names);
        Ok(network)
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
            refuse!("the lower bound {lower} is above the capacity {upper}");
        }
        let total = self.lower_total - former_lower + lower;
        if total > LIMIT {
            refuse!("the lower bounds add up to more than the limit of 10^15");
        }
        self.lower_total = total;
        Ok(upper)
    }

    pub(crate) fn pipe(&self, index: usize) -> Result<Pipe> {
        let Some(&pipe) = self.pipes.get(index) else { refuse!("there is no pipe with index {index}") };
        Ok(pipe)
    }

    pub(crate) fn set_bounds(&mut self, index: usize, lower: u64, upper: u64) -> Result<()> {
        self.pipes[index].upper = self.admit(self.pipe(index)?.lower, lower, Some(upper))?;
        self.pipes[index].lower = lower;
        Ok(())
    }

    pub(crate) fn reverse_pipe(&mut self, index: usize) -> Result<()> {
        let pipe = self.pipe(index)?;
        self.pipes[index] = pipe.between(pipe.to(), pipe.from());
        Ok(())
    }

    /// Sets how many nodes there are too, which must leave no pipe or end without its node.
    pub(crate) fn set_names(&mut self, names: Vec<String>) {
        let is_numbered = names.iter().enumerate().all(|(node, name)| name_as_number(name) == Some(node + 1));
        self.node_count = names.len();
        self.names = if is_numbered { Vec::new() } else { names };
    }

    /// Names the nodes 1, 2, 3 and so on.
    pub(crate) fn drop_names(&mut self) {
        self.names = Vec::new();
    }

    /// The one place where nodes and pipes get new indexes. `map` must keep both ends, keep no pipe without
    /// its nodes, and leave no gaps.
    pub(crate) fn remapped(&self, map: &IndexMap) -> Self {
        let node = |node| map.nodes.of(node);
        let moved = self.pipes.iter().map(|pipe| Some(pipe.between(node(pipe.from())?, node(pipe.to())?)));
        let pipes: Vec<Pipe> = map.pipes.carry(moved, self.pipes.len()).into_iter().flatten().collect();
        let [source, sink] = [self.source, self.sink].map(|end| node(end).expect("the ends stay"));
        let lower_total = pipes.iter().map(|pipe| pipe.lower).sum();
        let mut network = Self { node_count: 0, names: Vec::new(), source, sink, pipes, lower_total };
        let names = map.nodes.carry(self.names().into_iter().map(Some), self.node_count);
        network.set_names(names.into_iter().flatten().collect());
        network
    }

    /// Whether the two have the same answer, since they differ in names at most.
    pub(crate) fn asks_the_same_as(&self, other: &Self) -> bool {
        (self.node_count, self.source, self.sink, &self.pipes)
            == (other.node_count, other.source, other.sink, &other.pipes)
    }

    pub(crate) fn reserve(&mut self, pipe_count: usize) {
        self.pipes.reserve_exact(pipe_count);
    }

    pub(crate) fn set_ends(&mut self, source: usize, sink: usize) -> Result<()> {
        self.check_node(source.max(sink))?;
        (self.source, self.sink) = (source, sink);
        Ok(())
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

    /// The node that produces X.
    pub fn source(&self) -> usize {
        self.source
    }

    /// The node that consumes X.
    pub fn sink(&self) -> usize {
        self.sink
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

    pub(crate) fn names(&self) -> Vec<String> {
        (0..self.node_count).map(|node| self.name(node).into_owned()).collect()
    }

    pub(crate) fn is_end(&self, node: usize) -> bool {
        node == self.source || node == self.sink
    }

    /// "a → b".
    pub(crate) fn pipe_name(&self, pipe: usize) -> String {
        format!("{} → {}", self.name(self.pipes[pipe].from()), self.name(self.pipes[pipe].to()))
    }

    /// What each node receives minus what it sends, when each pipe carries its lower bound.
    pub(crate) fn surpluses(&self) -> Vec<i64> {
        let mut surplus = vec![0; self.node_count];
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

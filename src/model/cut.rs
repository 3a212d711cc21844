//! A cut, and its value.

use super::amount::INFINITE;
use super::network::Network;

/// A set of nodes with the source and without the sink. No X is above `forward − backward + demand`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// The set, in order.
    pub nodes: Vec<usize>,
    /// The capacities of the pipes that leave it.
    pub forward: u64,
    /// The lower bounds of the pipes that enter it.
    pub backward: u64,
    /// Its nodes' demands, less their supplies.
    pub demand: i64,
}

impl Cut {
    /// None unless `nodes` has the source and lacks the sink.
    pub(crate) fn of(network: &Network, nodes: &[usize]) -> Option<Self> {
        let inside = network.members(nodes);
        if !inside[network.source()] || inside[network.sink()] {
            return None;
        }
        let nodes: Vec<usize> = (0..inside.len()).filter(|&node| inside[node]).collect();
        let demand = nodes.iter().map(|&node| network.demand(node)).sum();
        let mut cut = Self { nodes, forward: 0, backward: 0, demand };
        for pipe in network.pipes() {
            match (inside[pipe.from()], inside[pipe.to()]) {
                (true, false) => cut.forward = cut.forward.saturating_add(pipe.upper),
                (false, true) => cut.backward += pipe.lower,
                _ => {}
            }
        }
        Some(cut)
    }

    /// None if a pipe without a limit leaves it.
    pub(crate) fn value(&self) -> Option<i128> {
        (self.forward != INFINITE)
            .then(|| i128::from(self.forward) - i128::from(self.backward) + i128::from(self.demand))
    }
}

//! The one form of every proof: a price at each node.
//!
//! A pipe's margin is its cost, plus the price where it starts, less the price where it ends. What enters a node
//! leaves it again, so every flow costs its margins, plus its demands and X at their prices. Each pipe's part of that
//! is least at one of its bounds, which gives a floor. A set of nodes is the case with the prices 0 and ±1 and no
//! costs: every flow then costs 0, so the floor bounds X.

use super::answer::{Conclusion, Proof, ProofKind};
use super::cut::Cut;
use super::network::Network;

pub(crate) struct Certificate {
    pub prices: Vec<i64>,
    /// Whether it speaks of the cost, and not of X.
    pub counts_costs: bool,
}

impl Certificate {
    pub fn of_proof(network: &Network, proof: &Proof) -> Self {
        Self::of_set(network, proof.kind, &proof.nodes)
    }

    pub fn of_cut(network: &Network, cut: &Cut) -> Self {
        Self::of_set(network, ProofKind::Surplus, &cut.nodes)
    }

    pub fn of_prices(prices: &[i64]) -> Self {
        Self { prices: prices.to_vec(), counts_costs: true }
    }

    fn of_set(network: &Network, kind: ProofKind, nodes: &[usize]) -> Self {
        let price = |is_inside| i64::from(is_inside) * kind.order(-1, 1).0;
        Self { prices: network.members(nodes).into_iter().map(price).collect(), counts_costs: false }
    }

    /// How much the price goes up along a pipe.
    pub fn rise(&self, network: &Network, pipe: usize) -> i64 {
        let pipe = &network.pipes()[pipe];
        self.prices[pipe.to()] - self.prices[pipe.from()]
    }

    pub fn margin(&self, network: &Network, pipe: usize) -> i64 {
        (if self.counts_costs { network.cost(pipe) } else { 0 }) - self.rise(network, pipe)
    }

    /// What a pipe carries in a flow that is down on the floor. None if that may be anything.
    pub fn pinned_flow(&self, network: &Network, pipe: usize) -> Option<u64> {
        match self.margin(network, pipe) {
            0 => None,
            1.. => Some(network.pipes()[pipe].lower),
            _ => Some(network.pipes()[pipe].upper),
        }
    }

    /// The pipes that count in the floor by a lower bound, and those that count by their capacity.
    pub fn counted_pipes(&self, network: &Network) -> [Vec<usize>; 2] {
        let all = || 0..network.pipes().len();
        [
            all().filter(|&pipe| self.margin(network, pipe) > 0 && network.pipes()[pipe].lower > 0).collect(),
            all().filter(|&pipe| self.margin(network, pipe) < 0).collect(),
        ]
    }

    /// No flow at the rate `x` costs less. None if a pipe without a limit has a negative margin.
    pub fn floor(&self, network: &Network, x: u64) -> Option<i128> {
        let mut floor = i128::from(x) * i128::from(self.slope(network));
        for (index, pipe) in network.pipes().iter().enumerate() {
            let margin = self.margin(network, index);
            floor += i128::from(margin) * i128::from(if margin < 0 { pipe.upper()? } else { pipe.lower });
        }
        let demands =
            network.demands().map(|(node, demand)| i128::from(demand) * i128::from(self.prices[node]));
        Some(floor + demands.sum::<i128>())
    }

    /// What each unit of X adds to the floor.
    fn slope(&self, network: &Network) -> i64 {
        network.ends().map_or(0, |[source, sink]| self.prices[sink] - self.prices[source])
    }

    /// What a set shows about X.
    pub fn conclusion(&self, network: &Network) -> Conclusion {
        self.floor(network, 0).map_or(Conclusion::Nothing, |floor| Conclusion::of(floor, self.slope(network)))
    }
}

//! Flows and proofs, as plain data.

use serde::Serialize;

use super::amount::INFINITE;
use super::cut::Cut;
use super::network::Network;
use super::pipe::Pipe;

/// A rate and what each pipe carries at it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flow {
    /// The source's net outflow.
    pub x: u64,
    /// One amount a pipe, in input order.
    pub flows: Vec<u64>,
}

/// The rates that work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct RateRange {
    /// The minimal X.
    pub min_x: u64,
    /// The largest X, or `None` if it is above 10^15.
    pub max_x: Option<u64>,
}

/// A flow, with all that can be said about it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// A flow without needless circulation, and a cheapest one at its rate.
    pub flow: Flow,
    /// The rates that work.
    pub range: RateRange,
    /// The pipes that are full in this flow, in order.
    pub saturated: Vec<usize>,
    /// The pipes that are full in every cheapest flow at this rate, in order.
    pub always_saturated: Vec<usize>,
    /// Why X cannot be below its minimum. `None` when that is 0.
    pub proof: Option<Proof>,
    /// Why X cannot be greater: the minimum cut with the fewest nodes. `None` unless the goal is
    /// [`Greatest`](crate::Goal::Greatest), and where the source is the sink.
    pub cut: Option<Cut>,
    /// `None` unless the network has costs.
    pub cost: Option<Cost>,
}

/// How cheap a flow at a solution's rate can be.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cost {
    /// The solution's flow is a cheapest one.
    #[non_exhaustive]
    Least {
        /// What it costs.
        total: i64,
        /// The proof, by node. Where `cost + price[from] − price[to]` is positive a pipe is at its lower bound, and
        /// where that is negative it is full. They are the least such prices from 0 up.
        prices: Vec<i64>,
    },
    /// No flow is cheapest, and the solution has any one.
    #[non_exhaustive]
    Unbounded {
        /// A loop of pipes without a limit that has a negative cost.
        pipes: Vec<usize>,
    },
    /// The total, a price or a flow would be beyond 10^15 units. The solution has any flow.
    AboveLimit,
}

impl Flow {
    /// As claims and attempts hold them.
    pub(crate) fn signed(&self) -> Vec<i64> {
        self.flows.iter().map(|&flow| flow as i64).collect()
    }
}

impl Solution {
    pub(crate) fn prices(&self) -> Option<&[i64]> {
        if let Some(Cost::Least { prices, .. }) = &self.cost { Some(prices) } else { None }
    }
}

/// What solving a network finds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// There is a flow.
    Solved(Solution),
    /// No rate works, and this is why.
    Impossible(Proof),
    /// The rate asked for does not work, though others do.
    #[non_exhaustive]
    OutOfRange {
        /// The rate asked for.
        x: u64,
        /// The rates that work.
        range: RateRange,
        /// Bounds X on the side of `x`. `None` where the source is the sink.
        proof: Option<Proof>,
    },
    /// The goal is [`Greatest`](crate::Goal::Greatest), and a path of pipes without a limit joins the source to the sink.
    #[non_exhaustive]
    Unlimited {
        /// The minimal X.
        min_x: u64,
    },
    /// The greatest X is finite, but above 10^15. The page shows this, and every public function refuses it.
    #[doc(hidden)]
    #[non_exhaustive]
    AboveLimit { min_x: u64 },
}

impl Answer {
    pub(crate) fn solution(&self) -> Option<&Solution> {
        if let Self::Solved(solution) = self { Some(solution) } else { None }
    }

    pub(crate) fn cost(&self) -> Option<&Cost> {
        self.solution()?.cost.as_ref()
    }

    pub(crate) fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Solved(Solution { proof, .. }) | Self::OutOfRange { proof, .. } => proof.as_ref(),
            Self::Impossible(proof) => Some(proof),
            Self::Unlimited { .. } | Self::AboveLimit { .. } => None,
        }
    }

    /// None if it is impossible.
    pub(crate) fn range(&self) -> Option<RateRange> {
        match *self {
            Self::Solved(Solution { range, .. }) | Self::OutOfRange { range, .. } => Some(range),
            Self::Unlimited { min_x } | Self::AboveLimit { min_x } => Some(RateRange { min_x, max_x: None }),
            Self::Impossible(_) => None,
        }
    }
}

/// Which way a proof counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ProofKind {
    /// `must` enters the set and `can` leaves it.
    Surplus,
    /// `must` leaves the set and `can` enters it.
    Deficit,
}

/// A set of nodes and two sums over the pipes that cross its border.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Which way the sums count.
    pub kind: ProofKind,
    /// The set, in order.
    pub nodes: Vec<usize>,
    /// The lower bounds of the pipes that cross one way, and the set's own supplies, or for a deficit its demands.
    pub must: u64,
    /// The capacities of the pipes that cross the other way, and the set's own demands, or for a deficit its supplies.
    pub can: u64,
}

/// What a proof's sums show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Conclusion {
    AtLeast(u64),
    AtMost(u64),
    Impossible,
    Nothing,
}

impl Conclusion {
    /// What follows if `floor + slope × X` is at most 0, for a slope of 0 or ±1.
    pub fn of(floor: i128, slope: i64) -> Self {
        match u64::try_from(floor.abs()) {
            Ok(x) if floor > 0 && slope < 0 => Self::AtLeast(x),
            _ if floor > 0 => Self::Impossible,
            Ok(x) if slope > 0 => Self::AtMost(x),
            _ => Self::Nothing,
        }
    }
}

impl ProofKind {
    pub(crate) const BOTH: [Self; 2] = [Self::Surplus, Self::Deficit];

    /// The ends of `pipe` as a surplus proof sees them: a deficit is a surplus of the reversed network.
    pub(crate) fn orient(self, pipe: &Pipe) -> (usize, usize) {
        self.order(pipe.from(), pipe.to())
    }

    pub(crate) fn order<T>(self, first: T, second: T) -> (T, T) {
        if self == Self::Surplus { (first, second) } else { (second, first) }
    }

    /// What a node with this demand adds to `must` and to `can`.
    pub(crate) fn shares(self, demand: i64) -> (u64, u64) {
        self.order(demand.min(0).unsigned_abs(), demand.max(0).unsigned_abs())
    }

    /// What `must` and `can` show about a set that holds the given ends.
    pub(crate) fn conclude(self, must: u64, can: u64, has_source: bool, has_sink: bool) -> Conclusion {
        let (raises, lowers) = self.order(has_source, has_sink);
        match can {
            INFINITE => Conclusion::Nothing,
            _ => Conclusion::of(i128::from(must) - i128::from(can), i64::from(raises) - i64::from(lowers)),
        }
    }
}

impl Proof {
    /// Adds up the border of the set `inside`.
    pub(crate) fn of(network: &Network, kind: ProofKind, inside: &[bool]) -> Self {
        let (mut must, mut can) = (0, 0u64);
        for (_, demand) in network.demands().filter(|&(node, _)| inside[node]) {
            (must, can) = (must + kind.shares(demand).0, can + kind.shares(demand).1);
        }
        for pipe in network.pipes() {
            let (from, to) = kind.orient(pipe);
            match (inside[from], inside[to]) {
                (false, true) => must += pipe.lower,
                (true, false) => can = can.saturating_add(pipe.upper),
                _ => {}
            }
        }
        Self { kind, nodes: (0..inside.len()).filter(|&node| inside[node]).collect(), must, can }
    }

    pub(crate) fn members(&self, network: &Network) -> Vec<bool> {
        network.members(&self.nodes)
    }

    pub(crate) fn conclusion(&self, network: &Network) -> Conclusion {
        let holds = |node| self.nodes.contains(&node);
        self.kind.conclude(self.must, self.can, holds(network.source()), holds(network.sink()))
    }
}

#[cfg(test)]
mod tests {
    use super::Conclusion::*;
    use super::*;

    #[test]
    fn sums_show_what_the_table_of_proofs_says() {
        for (must, can, has_source, has_sink, shown) in [
            (8, 2, false, true, AtLeast(6)),
            (2, 2, false, true, Nothing),
            (2, 8, true, false, AtMost(6)),
            (2, 2, true, false, AtMost(0)),
            (2, INFINITE, true, false, Nothing),
            (3, 2, true, false, Impossible),
            (3, 2, true, true, Impossible),
            (2, 2, false, false, Nothing),
        ] {
            assert_eq!(ProofKind::Surplus.conclude(must, can, has_source, has_sink), shown);
            assert_eq!(ProofKind::Deficit.conclude(must, can, has_sink, has_source), shown);
        }
    }
}

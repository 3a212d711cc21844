//! What a unit of flow costs in each pipe. Costs and prices count in a unit of their own.

use std::fmt::Display;

use super::amount::{Amount, LIMIT, Unit, too_precise};
use super::network::Network;
use super::way::{GAIN_BOTH_WAYS, Way};
use crate::error::{Result, refuse};

impl Network {
    /// What each unit of flow costs in a pipe.
    pub fn cost(&self, pipe: usize) -> i64 {
        self.costs.get(pipe).copied().unwrap_or(0)
    }

    /// Gives a pipe a cost, of either sign.
    ///
    /// Fails if there is no such pipe, beyond 10^15, and for a negative cost of a two-way pipe.
    pub fn set_cost(&mut self, pipe: usize, cost: i64) -> Result<()> {
        self.pipe(pipe)?;
        if cost.unsigned_abs() > LIMIT {
            refuse!("the cost is beyond the limit of {}", self.cost_unit.limit());
        } else if cost < 0 && self.way(pipe) != Way::One {
            refuse!("{GAIN_BOTH_WAYS}");
        }
        self.halves(pipe).for_each(|half| self.put_cost(half, cost));
        Ok(())
    }

    pub(super) fn put_cost(&mut self, pipe: usize, cost: i64) {
        if cost != self.cost(pipe) {
            self.costs.resize(self.costs.len().max(pipe + 1), 0);
            self.costs[pipe] = cost;
            while self.costs.pop_if(|last| *last == 0).is_some() {}
        }
    }

    /// Whether some cost is not 0.
    pub fn has_costs(&self) -> bool {
        !self.costs.is_empty()
    }

    /// Its costs and prices count in units of 10^-`cost_decimals`. That is 0 unless its input had such costs.
    pub fn cost_decimals(&self) -> u8 {
        self.cost_unit.0
    }

    /// A cost for each unit, or a price, as people write it.
    pub fn display_cost(&self, cost: i64) -> impl Display + use<> {
        self.price(cost)
    }

    /// A total cost, as people write it. It counts in its unit of costs times its unit of amounts.
    pub fn display_total(&self, total: i64) -> impl Display + use<> {
        self.total(total)
    }

    /// A price, or a cost for each unit.
    pub(crate) fn price(&self, count: impl Into<i128>) -> Amount {
        self.cost_unit.of(count)
    }

    pub(crate) fn total(&self, count: impl Into<i128>) -> Amount {
        self.total_unit().of(count)
    }

    pub(crate) fn total_unit(&self) -> Unit {
        Unit(self.unit.0 + self.cost_unit.0)
    }

    /// Flows that someone has typed may be any numbers, so it stops at the ends of its type.
    pub(crate) fn cost_of(&self, flows: &[i64]) -> i128 {
        let parts = self.costs.iter().zip(flows).map(|(&cost, &flow)| i128::from(cost) * i128::from(flow));
        parts.fold(0, i128::saturating_add)
    }

    /// Like [`set_cost`](Self::set_cost). The unit of costs is made fine enough for it.
    pub(crate) fn set_cost_as_written(&mut self, pipe: usize, cost: Amount) -> Result<()> {
        if cost.abs().is_infinite() {
            refuse!("a cost cannot be infinite; leave the pipe out instead");
        } else if cost.unit() > self.cost_unit {
            let dearest = self.costs.iter().map(|cost| cost.unsigned_abs()).max().unwrap_or(0);
            if cost.unit() > Unit::FINEST
                || dearest.saturating_mul(self.cost_unit.in_units_of(cost.unit())) > LIMIT
            {
                return Err(too_precise(cost.unit()));
            }
            let factor = self.cost_unit.in_units_of(cost.unit()) as i64;
            self.costs.iter_mut().for_each(|cost| *cost *= factor);
            self.cost_unit = cost.unit();
        }
        self.set_cost(pipe, cost.count_in(self.cost_unit)?)
    }

    /// Gives its costs the largest unit that they are all whole numbers of.
    pub(crate) fn coarsen_costs(&mut self) {
        while self.cost_unit > Unit::WHOLE && self.costs.iter().all(|cost| cost % 10 == 0) {
            self.costs.iter_mut().for_each(|cost| *cost /= 10);
            self.cost_unit.0 -= 1;
        }
    }

    pub(crate) fn without_costs(&self) -> Self {
        let mut plain = self.clone();
        (plain.costs, plain.cost_unit) = Default::default();
        plain
    }

    /// Its cheapest flow is this network's dearest.
    pub(crate) fn with_costs_negated(&self) -> Self {
        let mut negated = self.clone();
        negated.two_way.clear();
        negated.costs.iter_mut().for_each(|cost| *cost = -*cost);
        negated
    }
}

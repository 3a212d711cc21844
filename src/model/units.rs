//! The unit that a network counts in, and changing it.

use std::fmt::Display;

use super::amount::{Amount, LIMIT, Unit, too_precise};
use super::network::Network;
use crate::error::Result;

impl Network {
    /// All its amounts, and those of its answers, count in units of 10^-`decimals`. That is 0 unless it was read
    /// with [`Decimals`](crate::Decimals).
    pub fn decimals(&self) -> u8 {
        self.unit.0
    }

    /// So many of its units, as people write that: 117 is `1.17` where there are two decimals.
    pub fn display(&self, units: u64) -> impl Display + use<> {
        self.unit.of(units)
    }

    pub(crate) fn amount(&self, count: impl Into<i128>) -> Amount {
        self.unit.of(count)
    }

    /// Makes its unit fine enough for `amounts`.
    pub(crate) fn refine_for(&mut self, amounts: &[Amount]) -> Result<()> {
        let unit = amounts.iter().map(|amount| amount.unit()).fold(self.unit, Unit::max);
        if unit == self.unit {
            return Ok(());
        }
        let largest = self.pipes.iter().filter_map(|pipe| pipe.upper()).fold(self.forced_total, u64::max);
        if unit > Unit::FINEST || largest.saturating_mul(self.unit.in_units_of(unit)) > LIMIT {
            return Err(too_precise(unit));
        }
        let factor = self.unit.in_units_of(unit);
        self.recount(unit, |count| count * factor);
        Ok(())
    }

    /// Makes its unit as large as its amounts allow, and at most `most`.
    pub(crate) fn coarsen(&mut self, most: Unit) {
        if self.unit > most {
            let unit = self.needed_unit().max(most);
            let factor = unit.in_units_of(self.unit);
            self.recount(unit, |count| count / factor);
        }
    }

    /// The largest that all its amounts are whole numbers of.
    pub(crate) fn needed_unit(&self) -> Unit {
        let bounds = self.pipes.iter().flat_map(|pipe| [pipe.lower, pipe.upper]);
        let counts = bounds.chain(self.demands.iter().map(|demand| demand.unsigned_abs()));
        let decimals = counts.take_while(|_| self.unit > Unit::WHOLE).map(|count| self.amount(count).unit());
        decimals.max().unwrap_or_default()
    }

    fn recount(&mut self, unit: Unit, change: impl Fn(u64) -> u64) {
        for pipe in &mut self.pipes {
            (pipe.lower, pipe.upper) = (change(pipe.lower), pipe.upper().map_or(pipe.upper, &change));
        }
        self.demands
            .iter_mut()
            .for_each(|demand| *demand = demand.signum() * change(demand.unsigned_abs()) as i64);
        (self.unit, self.forced_total) = (unit, change(self.forced_total));
    }

    /// A pipe's lower bound and capacity in its unit, which is made fine enough for them.
    pub(crate) fn count_bounds(&mut self, lower: Amount, upper: Amount) -> Result<(u64, u64)> {
        self.refine_for(&[lower, upper])?;
        Ok((lower.capacity_in(self.unit)?, upper.capacity_in(self.unit)?))
    }

    /// Adds to what a node consumes.
    pub(crate) fn add_demand(&mut self, node: usize, more: Amount) -> Result<()> {
        let more = self.count(more)?;
        self.set_demand(node, self.demand(node) + more)
    }

    /// Any amount in its unit, which is made fine enough for it.
    pub(crate) fn count(&mut self, amount: Amount) -> Result<i64> {
        self.refine_for(&[amount]).and_then(|()| amount.count_in(self.unit))
    }
}

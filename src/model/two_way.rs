//! Two-way pipes. Each is a pipe and, right after it, its opposite; people see the two as one.

use super::amount::Amount;
use super::network::Network;
use super::numeral;
use super::way::{GAIN_BOTH_WAYS, LOWER_BOTH_WAYS, Way};
use crate::error::{Result, refuse};

impl Network {
    pub(crate) fn way(&self, pipe: usize) -> Way {
        let is_forth = |pipe: usize| self.two_way.get(pipe) == Some(&true);
        match is_forth(pipe) {
            true => Way::Forth,
            false if pipe.checked_sub(1).is_some_and(is_forth) => Way::Back,
            false => Way::One,
        }
    }

    pub(crate) fn has_two_way_pipes(&self) -> bool {
        !self.two_way.is_empty()
    }

    /// The pipe's index, or those of both its halves. The first stands for it.
    pub(crate) fn halves(&self, pipe: usize) -> std::ops::Range<usize> {
        match self.way(pipe) {
            Way::One => pipe..pipe + 1,
            Way::Forth => pipe..pipe + 2,
            Way::Back => pipe - 1..pipe + 1,
        }
    }

    /// The pipes as people count them.
    pub(crate) fn listed_pipes(&self) -> impl Iterator<Item = usize> {
        (0..self.pipes.len()).filter(|&pipe| self.way(pipe) != Way::Back)
    }

    pub(crate) fn listed_count(&self) -> usize {
        self.pipes.len() - self.two_way.iter().filter(|&&is_forth| is_forth).count()
    }

    /// Whether this pipe and the next could be the halves of one.
    pub(crate) fn mirrors_next(&self, index: usize) -> bool {
        matches!(self.pipes.get(index..index + 2), Some([pipe, next]) if pipe.lower == 0 && *next == pipe.between(pipe.to(), pipe.from()))
            && self.cost(index) == self.cost(index + 1)
            && self.cost(index) >= 0
    }

    /// Makes one of this pipe and the next, if they mirror each other and are halves of no other.
    pub(crate) fn mark_two_way(&mut self, index: usize) {
        if self.mirrors_next(index) && [index, index + 1].map(|pipe| self.way(pipe)) == [Way::One; 2] {
            self.two_way.resize(self.two_way.len().max(index + 1), false);
            self.two_way[index] = true;
        }
    }

    pub(crate) fn unmark_two_way(&mut self, pipe: usize) {
        let first = self.halves(pipe).start;
        self.two_way.get_mut(first).into_iter().for_each(|is_forth| *is_forth = false);
        while self.two_way.pop_if(|last| !*last).is_some() {}
    }

    /// Adds the opposite of `index` at the end.
    pub(crate) fn add_opposite(&mut self, index: usize) -> Result<usize> {
        let pipe = self.pipe(index)?;
        if pipe.lower > 0 {
            refuse!("{LOWER_BOTH_WAYS}");
        } else if self.cost(index) < 0 {
            refuse!("{GAIN_BOTH_WAYS}");
        }
        let opposite = self.add_pipe(pipe.to(), pipe.from(), 0, pipe.upper())?;
        self.put_cost(opposite, self.cost(index));
        Ok(opposite)
    }

    /// By pipe, what runs its way, where a two-way pipe's flow stands at its first half and is negative if it runs back.
    pub(crate) fn split_flows(&self, net: &[Option<i64>]) -> Vec<Option<i64>> {
        let of = |pipe: usize| net.get(pipe).copied().flatten();
        let half = |pipe| match self.way(pipe) {
            Way::One => of(pipe),
            Way::Forth => of(pipe).map(|flow| flow.max(0)),
            Way::Back => of(pipe - 1).map(|flow| (-flow).max(0)),
        };
        (0..self.pipes.len().min(net.len() + usize::from(self.way(net.len()) == Way::Back)))
            .map(half)
            .collect()
    }

    /// Only a two-way pipe's may be negative, for the way back.
    pub(crate) fn typed_flow(&self, pipe: usize, typed: &str) -> Result<Amount> {
        if self.way(pipe) == Way::One { numeral::typed_size(typed) } else { numeral::typed(typed) }
    }

    /// Takes out what runs both ways at once.
    pub(crate) fn cancel_opposed(&self, flows: &mut [i64]) {
        for pipe in (0..self.two_way.len()).filter(|&pipe| self.way(pipe) == Way::Forth) {
            let both = flows[pipe].min(flows[pipe + 1]);
            (flows[pipe], flows[pipe + 1]) = (flows[pipe] - both, flows[pipe + 1] - both);
        }
    }

    /// What `pipe` carries its own way, less what its other half carries back. None if `flow_of` has neither.
    pub(crate) fn net_flow(&self, pipe: usize, flow_of: impl Fn(usize) -> Option<i64>) -> Option<i64> {
        let signed = |half| flow_of(half).map(|flow| if half == pipe { flow } else { -flow });
        self.halves(pipe).filter_map(signed).reduce(i64::saturating_add)
    }
}

//! The one way from a row's columns to a pipe's amounts.

use super::options::ColumnRole::{self, Capacity, Flow, Lower, Must, Skip};
use super::reader::{Amounts, Reader, amount_in, check_not_group};
use crate::error::{Result, quoted, refuse};
use crate::model::amount;
use crate::span::Span;

/// By role, the place of its column.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Columns([Option<usize>; Skip as usize]);

impl Columns {
    pub fn of(roles: &[ColumnRole]) -> Self {
        Self(std::array::from_fn(|role| roles.iter().position(|&other| other as usize == role)))
    }

    pub fn place(&self, role: ColumnRole) -> Option<usize> {
        self.0[role as usize]
    }

    pub fn set(&mut self, role: ColumnRole, place: Option<usize>) {
        self.0[role as usize] = place;
    }

    pub fn role_at(&self, place: usize) -> ColumnRole {
        ColumnRole::ALL[self.0.iter().position(|&own| own == Some(place)).unwrap_or(Skip as usize)]
    }

    pub fn names(&self, width: usize) -> Vec<String> {
        (0..width).map(|place| self.role_at(place).name().to_owned()).collect()
    }

    pub fn has_lower_bounds(&self) -> bool {
        self.place(Lower).or(self.place(Must)).is_some()
    }

    /// `cell` gives what stands at a place, unless that is empty.
    pub fn amounts<'a>(
        &self,
        reader: &mut Reader,
        cell: &dyn Fn(usize) -> Option<Span<'a>>,
    ) -> Result<Amounts> {
        let cell = |role| self.place(role).and_then(cell);
        let lower = cell(Lower).map_or(Ok(0), |lower| reader.amount(lower))?;
        let Some(capacity) = cell(Capacity) else {
            refuse!("the capacity is missing; write inf for no limit")
        };
        let upper = reader.capacity(capacity)?;
        let must_fill = cell(Must).map_or(Ok(false), flag_in)?;
        let flow = |cell| amount::within_limit(amount_in(cell)?).map_err(|error| error.at(cell));
        let flow = cell(Flow).map(flow).transpose()?;
        Ok(Amounts { lower: if must_fill { lower.max(upper) } else { lower }, upper, flow })
    }
}

fn flag_in(flag: Span) -> Result<bool> {
    check_not_group(flag)?;
    let is_among = |words: [&str; 4]| words.iter().any(|word| flag.eq_ignore_ascii_case(word));
    match amount::parse(&flag).ok() {
        value if value == Some(1) || is_among(["true", "yes", "y", "x"]) => Ok(true),
        value if value == Some(0) || is_among(["false", "no", "n", "-"]) => Ok(false),
        _ => refuse!(at flag, "the must-fill flag is {}, but 0 or 1 is expected (or yes, no)", quoted(&flag)),
    }
}

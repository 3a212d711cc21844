//! A second table on the sheet, with a node on each row and its supply or demand.

use crate::format::cells::Cell;
use crate::format::titles::{Meaning, meaning_of, says_total};
use crate::model::amount::looks_numeric;

/// Which column holds the names.
#[derive(Clone, Copy)]
pub(super) struct Sites(usize);

impl Sites {
    /// If `row` is such a table's header: titles alone, with a supply or a demand right of the names.
    pub fn headed_by(row: &[Cell]) -> Option<Self> {
        let is_amount =
            |cell: &Cell| matches!(meaning_of(&cell.raw), Some((Meaning::Demand | Meaning::Supply, _)));
        if row.iter().any(|cell| looks_numeric(&cell.raw)) {
            return None;
        }
        let first = row.iter().skip(1).position(is_amount)? + 1;
        let names = row[..first].iter().position(|cell| !cell.raw.is_empty()).unwrap_or(first - 1);
        Some(Self(names))
    }

    /// None for a total or a note.
    pub fn name<'a>(self, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        let has_amount = row.iter().skip(self.0 + 1).any(|cell| !cell.raw.is_empty());
        row.get(self.0).copied().filter(|name| has_amount && !name.raw.is_empty() && !says_total(&name.raw))
    }
}

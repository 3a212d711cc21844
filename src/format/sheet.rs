//! Rows of text, cut into their parts by their dialect.

use super::cells::{Cell, Rows, width_of};
use super::lines::{MAX_FIELDS, fields_of, lines};
use super::options::ReadOptions;
use crate::dialect::{Dialect, HeaderRole, Preview, Setting};
use crate::error::Error;
use crate::span::Span;

const PREVIEW_LINES: usize = 7;
const PREVIEW_LETTERS: usize = 40;

#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub dialect: Dialect,
    pub options: ReadOptions,
    pub separator: char,
    /// Titles, comments, and perhaps a table of nodes.
    pub above: Span<'a>,
    /// Empty, and just before the first row, if there is none.
    pub header: Span<'a>,
    pub titles: Vec<Cell<'a>>,
    /// The header's numbers, and the ends that stand below the rows.
    pub numbers: Vec<(HeaderRole, Span<'a>)>,
    pub body: Span<'a>,
    /// Those ends, and a judge's end marker.
    pub below: Span<'a>,
    /// Whether the rows stood in a program's brackets.
    pub is_code: bool,
    pub doubts: Vec<Error>,
}

impl<'a> Sheet<'a> {
    pub fn number(&self, role: HeaderRole) -> Option<Span<'a>> {
        self.numbers.iter().find(|number| number.0 == role).map(|number| number.1)
    }

    pub fn cells<'b>(&self, row: Span<'b>) -> Vec<Cell<'b>> {
        Rows::first(row, self.separator)
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<Cell<'a>>> + use<'a> {
        Rows::all(self.body, self.separator)
    }

    /// Blames the first row.
    pub fn question(&self, cause: impl Into<String>, settings: &[Setting]) -> Error {
        Error::new(cause).at(lines(self.body).next().unwrap_or(self.body)).asking(settings)
    }

    pub fn preview(&self) -> Preview {
        let shown = |cell: &str| cell.chars().take(PREVIEW_LETTERS).collect::<String>();
        let of_cells = |row: &[Cell]| -> Vec<String> {
            row[..width_of(row).min(MAX_FIELDS)].iter().map(|cell| shown(&cell.title())).collect()
        };
        let mut top =
            lines(self.header).map(|line| fields_of(line).iter().map(|word| shown(word)).collect()).collect();
        let rows = self.rows().take(PREVIEW_LINES).map(|row| of_cells(&row));
        let mut columns = self.rows().next().map_or(Vec::new(), |row| of_cells(&row));
        if !self.titles.is_empty() {
            (top, columns) = (vec![of_cells(&self.titles)], of_cells(&self.titles));
        }
        Preview {
            lines: top.into_iter().chain(rows).take(PREVIEW_LINES).collect(),
            columns,
            ..Preview::default()
        }
    }
}

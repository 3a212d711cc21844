//! Cuts a table into rows and cells.
//!
//! CSV libraries forgive an unclosed quote and take a quote after a space as text. Either would be a silent
//! misread here.

use std::borrow::Cow;

use super::lines::{BLANKS, has_content, is_line_break, raw_lines};
use crate::error::{Error, Result, refuse};
use crate::model::{Amount, is_blank, numeral};
use crate::span::Span;

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
pub(super) const SEPARATORS: [char; 5] = [',', ';', '\t', '|', BLANKS];
const MAX_CELLS: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// Without outer spaces and quotes, but with inner quotes still doubled.
    pub raw: Span<'a>,
    pub opening_quote: Option<Span<'a>>,
}

impl<'a> Cell<'a> {
    /// On one line, however the spreadsheet wrapped it.
    pub fn title(self) -> String {
        raw_lines(Span::whole(&self.text())).map(|line| line.text).collect::<Vec<_>>().join(" ")
    }

    pub fn text(self) -> Cow<'a, str> {
        if self.opening_quote.is_some() && self.raw.contains('"') {
            self.raw.replace("\"\"", "\"").into()
        } else {
            self.raw.text.into()
        }
    }
}

/// The first separator that the line has.
pub(super) fn separator_of(line: Span) -> char {
    SEPARATORS
        .into_iter()
        .find(|&separator| line.until(|letter| letter == '#').contains(separator))
        .unwrap_or(BLANKS)
}

/// Up to the last cell that is filled.
pub(super) fn width_of(cells: &[Cell]) -> usize {
    cells.iter().rposition(|cell| !cell.raw.is_empty()).map_or(0, |last| last + 1)
}

pub(super) fn filled<'a>(cells: &[Cell<'a>]) -> Vec<Span<'a>> {
    cells.iter().map(|cell| cell.raw).filter(|cell| !cell.is_empty()).collect()
}

pub(super) fn check_width(cells: &[Cell], width: usize) -> Result<()> {
    let Some(extra) = cells.iter().skip(width).find(|cell| !cell.raw.is_empty()) else { return Ok(()) };
    refuse!(
        at extra.raw,
        "this row has more cells than the header or the first row; move notes below the table, put a name with a separator in quotes, and \
         write numbers without the separator: 1,000 could be one or a thousand"
    )
}

/// Whether a cell is empty, a dash or 0.
pub(super) fn is_nothing(cell: &str) -> bool {
    matches!(cell, "" | "0" | "-" | "–" | "—") || numeral::decimal(cell).is_ok_and(Amount::is_zero)
}

/// A cost without its sign of a currency, as in `$4`, `-$4` or `4,50 €`, and that sign.
pub(super) fn part_currency(cell: &str) -> (Cow<'_, str>, Option<char>) {
    let is_currency = |letter: char| matches!(letter, '$' | '£' | '¥' | '₠'..='₿');
    let unsigned = cell.trim_start_matches(['+', '-', '−']);
    let sign = &cell[..cell.len() - unsigned.len()];
    match unsigned.strip_prefix(is_currency).or_else(|| unsigned.strip_suffix(is_currency)) {
        Some(rest) if !rest.is_empty() => (
            format!("{sign}{}", rest.trim_matches(is_blank)).into(),
            cell.chars().find(|&letter| is_currency(letter)),
        ),
        _ => (cell.into(), None),
    }
}

pub(super) fn looks_like_cost(cell: &str) -> bool {
    numeral::looks_numeric(&part_currency(cell).0)
}

/// In a table of costs: a blank, a dash, or a cost that forbids its route.
pub(super) fn is_barred(cell: &str) -> bool {
    (is_nothing(cell) && !numeral::looks_numeric(cell))
        || ["x", "X", "×", "M"].contains(&cell)
        || numeral::is_infinity(cell)
}

/// Two nodes and a number. Among blanks the number must follow, since a title may start with one.
pub(super) fn is_like_pipe(cells: &[Cell], separator: char) -> bool {
    let cells = filled(cells);
    cells.len() >= 3
        && cells[if separator == BLANKS { 2 } else { 0 }..].iter().any(|cell| looks_like_cost(cell))
}

/// Two cells, perhaps with an arrow between them.
pub(super) fn is_like_pair(cells: &[Cell]) -> bool {
    matches!(filled(cells)[..], [_, _] | [_, Span { text: "->" | "→", .. }, _])
}

/// The rows of a table's body, one after another.
pub(super) struct Rows<'a> {
    rest: Span<'a>,
    separator: char,
    /// Of the last row. None if that was blank or a comment.
    pub cells: Vec<Cell<'a>>,
}

impl<'a> Rows<'a> {
    pub fn new(body: Span<'a>, separator: char) -> Self {
        Self { rest: body, separator, cells: Vec::new() }
    }

    /// The cells of the row at the start of `text`, be it a comment. Empty if it does not split.
    pub fn first(text: Span<'a>, separator: char) -> Vec<Cell<'a>> {
        let mut cells = Vec::new();
        if split_row(text, separator, &mut cells).is_ok() { cells } else { Vec::new() }
    }

    /// The cells of each row that has any, as far as they split.
    pub fn all(body: Span<'a>, separator: char) -> impl Iterator<Item = Vec<Cell<'a>>> {
        let mut rows = Self::new(body, separator);
        std::iter::from_fn(move || rows.advance().ok()?.map(|_| rows.cells.clone()))
            .filter(|row| width_of(row) > 0)
    }

    pub fn advance(&mut self) -> Result<Option<Span<'a>>> {
        let Some(mut row) = raw_lines(self.rest).next() else { return Ok(None) };
        self.cells.clear();
        if has_content(&row) {
            row = split_row(self.rest.from(row), self.separator, &mut self.cells)?;
        }
        self.rest = self.rest.after(row);
        Ok(Some(row))
    }
}

pub(super) fn unclosed(quote: Span) -> Error {
    Error::new("this quote is not closed in its row").at(quote)
}

/// Splits the row at the start of `text` into `cells`, and returns it. A line break in quotes does not end it.
pub(super) fn split_row<'a>(text: Span<'a>, separator: char, cells: &mut Vec<Cell<'a>>) -> Result<Span<'a>> {
    let by_blanks = separator == BLANKS;
    let ends_cell =
        |letter: char| letter == separator || is_line_break(letter) || (by_blanks && is_blank(letter));
    let is_padding =
        |letter: char| is_blank(letter) && !is_line_break(letter) && (by_blanks || letter != separator);
    cells.clear();
    let mut rest = text;
    loop {
        let start = rest.skip(is_padding);
        if cells.len() == MAX_CELLS {
            refuse!(at start, "this row has more than {MAX_CELLS} cells");
        }
        let opening_quote = start.starts_with('"').then(|| start.slice(..1));
        let raw = match opening_quote {
            Some(quote) => up_to_closing_quote(start.after(quote)).ok_or_else(|| unclosed(quote))?,
            None => start.until(ends_cell),
        };
        rest = start.after(raw).slice(usize::from(opening_quote.is_some())..).skip(is_padding);
        cells.push(Cell { raw: raw.trimmed(is_blank), opening_quote });
        match rest.chars().next() {
            Some(letter) if letter == separator => rest = rest.slice(1..),
            None | Some('\n' | '\r') => return Ok(text.slice(..rest.start - text.start)),
            Some('#') if by_blanks => return Ok(text.slice(..rest.until(is_line_break).end() - text.start)),
            _ if by_blanks && !raw.contains(is_line_break) => {}
            // That quote opens a cell of a later row.
            _ if raw.contains(is_line_break) => return Err(unclosed(start)),
            _ => refuse!(at rest, "text follows a closing quote; double the quotes inside a quoted cell"),
        }
    }
}

fn up_to_closing_quote(inside: Span<'_>) -> Option<Span<'_>> {
    let mut length = 0;
    loop {
        length += inside[length..].find('"')?;
        if !inside[length + 1..].starts_with('"') {
            return Some(inside.slice(..length));
        }
        length += 2;
    }
}

//! Cuts a table into rows and cells.
//!
//! CSV libraries forgive an unclosed quote and take a quote after a space as text. Either would be a silent
//! misread here.

use std::borrow::Cow;

use super::lines::{has_content, is_line_break, raw_lines};
use crate::error::{Error, Result, refuse};
use crate::model::is_blank;
use crate::span::Span;

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// As a delimiter it stands for any run of blanks, and a `#` then starts a comment.
pub(super) const BLANKS: char = ' ';
const MAX_CELLS: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// Without outer spaces and quotes, but with inner quotes still doubled.
    pub raw: Span<'a>,
    pub opening_quote: Option<Span<'a>>,
}

impl<'a> Cell<'a> {
    pub fn text(self) -> Cow<'a, str> {
        if self.opening_quote.is_some() && self.raw.contains('"') {
            self.raw.replace("\"\"", "\"").into()
        } else {
            self.raw.text.into()
        }
    }
}

impl AsRef<str> for Cell<'_> {
    fn as_ref(&self) -> &str {
        self.raw.text
    }
}

/// The first delimiter that the line has.
pub(super) fn delimiter_of(line: Span) -> char {
    DELIMITERS
        .into_iter()
        .find(|&delimiter| line.until(|letter| letter == '#').contains(delimiter))
        .unwrap_or(BLANKS)
}

/// The rows of a table's body, one after another.
pub(super) struct Rows<'a> {
    rest: Span<'a>,
    delimiter: char,
    /// Of the last row. None if that was blank or a comment.
    pub cells: Vec<Cell<'a>>,
}

impl<'a> Rows<'a> {
    pub fn new(body: Span<'a>, delimiter: char) -> Self {
        Self { rest: body, delimiter, cells: Vec::new() }
    }

    /// The cells of the first row with any. Empty if that does not split.
    pub fn first(body: Span<'a>, delimiter: char) -> Vec<Cell<'a>> {
        let mut rows = Self::new(body, delimiter);
        if matches!(rows.next_filled(), Ok(Some(_))) { rows.cells } else { Vec::new() }
    }

    pub fn next_filled(&mut self) -> Result<Option<Span<'a>>> {
        loop {
            let row = self.advance()?;
            if row.is_none() || self.cells.iter().any(|cell| !cell.raw.is_empty()) {
                return Ok(row);
            }
        }
    }

    pub fn advance(&mut self) -> Result<Option<Span<'a>>> {
        let Some(mut row) = raw_lines(self.rest).next() else { return Ok(None) };
        self.cells.clear();
        if has_content(&row) {
            row = split_row(self.rest.from(row), self.delimiter, &mut self.cells)?;
        }
        self.rest = self.rest.after(row);
        Ok(Some(row))
    }
}

pub(super) fn unclosed(quote: Span) -> Error {
    Error::new("this quote is not closed in its row").at(quote)
}

/// Splits the row at the start of `text` into `cells`, and returns it. A line break in quotes does not end it.
pub(super) fn split_row<'a>(text: Span<'a>, delimiter: char, cells: &mut Vec<Cell<'a>>) -> Result<Span<'a>> {
    let by_blanks = delimiter == BLANKS;
    let ends_cell =
        |letter: char| letter == delimiter || is_line_break(letter) || (by_blanks && is_blank(letter));
    let is_padding =
        |letter: char| is_blank(letter) && !is_line_break(letter) && (by_blanks || letter != delimiter);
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
            Some(letter) if letter == delimiter => rest = rest.slice(1..),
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

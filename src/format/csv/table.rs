//! Finds where a table starts, and what parts its cells.

use crate::format::cells::{BLANKS, Cell, DELIMITERS, Rows, split_row};
use crate::format::lines::{MAX_TITLE_LINES, lines};
use crate::format::mentions::mentions;
use crate::format::numbered::fields_of;
use crate::format::options::ColumnRole::{From, To};
use crate::format::titles::{Meaning, Standing, meaning_of};
use crate::model::amount::looks_numeric;
use crate::span::Span;

const ROWS_LOOKED_AT: usize = 3;

#[derive(Clone, Copy)]
pub(in crate::format) struct Table<'a> {
    /// Empty, and just before the first row, if there are no titles.
    pub header: Span<'a>,
    pub delimiter: char,
}

fn names_ends(titles: &[Cell], at_least: Standing) -> bool {
    let is_named = |role| {
        let fits = |(meaning, standing)| meaning == Meaning::Role(role) && standing <= at_least;
        titles.iter().any(|title| meaning_of(&title.raw).is_some_and(fits))
    };
    // `u v 3` is a pipe between nodes of those names.
    let is_pipe = at_least > Standing::Sure && width_of(titles) == 3 && looks_numeric(&titles[2].raw);
    is_named(From) && is_named(To) && !is_pipe
}

pub(super) fn width_of(cells: &[Cell]) -> usize {
    cells.iter().rposition(|cell| !cell.raw.is_empty()).map_or(0, |last| last + 1)
}

/// Two nodes and a number. Among blanks the number must follow, since a title may start with one.
fn is_like_pipe(cells: &[Cell], delimiter: char) -> bool {
    let filled = cells.iter().filter(|cell| !cell.raw.is_empty());
    filled.clone().count() >= 3
        && filled.skip(if delimiter == BLANKS { 2 } else { 0 }).any(|cell| looks_numeric(&cell.raw))
}

impl<'a> Table<'a> {
    /// At the start of `text`, if that row names both ends of a pipe in words that can mean nothing else.
    pub fn with_sure_titles(text: Span<'a>) -> Option<Self> {
        let mut cells = Vec::new();
        DELIMITERS.into_iter().find_map(|delimiter| {
            let header = split_row(text, delimiter, &mut cells).ok()?;
            names_ends(&cells, Standing::Sure).then_some(Self { header, delimiter })
        })
    }

    /// Any other: from the first row that is like a pipe, or from the titles above that.
    pub fn find(text: Span<'a>) -> Option<Self> {
        let mut above = None;
        for line in lines(text).take(MAX_TITLE_LINES) {
            let mut delimiters = DELIMITERS.into_iter().chain([BLANKS]);
            if let Some(table) = delimiters.find_map(|delimiter| Self::at(text, above, line, delimiter)) {
                return Some(table);
            }
            // Counts head numbered text, and a slip in that must not make it a table.
            let is_named = |row| matches!(&fields_of(row)[..], [from, to, _] if !looks_numeric(from) && !looks_numeric(to));
            if matches!(&fields_of(line)[..], counts @ ([_] | [_, _]) if counts.iter().all(|count| looks_numeric(count)))
                && !lines(text.after(line)).next().is_some_and(is_named)
            {
                return None;
            }
            above = Some(line);
        }
        None
    }

    fn at(text: Span<'a>, above: Option<Span<'a>>, line: Span<'a>, delimiter: char) -> Option<Self> {
        let cells_of = |line: Span<'a>| Rows::first(text.from(line), delimiter);
        let row = cells_of(line);
        let below: Vec<Vec<Cell>> = lines(text.after(line)).take(ROWS_LOOKED_AT).map(cells_of).collect();
        let titled = |header| Some(Self { header, delimiter });
        if names_ends(&row, Standing::Everyday)
            && below.first().is_some_and(|next| is_like_pipe(next, delimiter))
        {
            return titled(split_row(text.from(line), delimiter, &mut Vec::new()).ok()?);
        }
        let is_as_wide = |other: &[Cell]| {
            if delimiter == BLANKS { other.len() == row.len() } else { width_of(other) >= 3 }
        };
        let goes_on =
            below.is_empty() || below.iter().any(|next| is_like_pipe(next, delimiter) && is_as_wide(next));
        // "Exercise sheet 3" has no node of the rows below it.
        let is_apart = |cell: &Cell| !looks_numeric(&cell.raw) && !text.after(line).contains(cell.raw.text);
        if !is_like_pipe(&row, delimiter)
            || !goes_on
            || (delimiter == BLANKS && !below.is_empty() && row[..2].iter().all(is_apart))
        {
            return None;
        }
        let nodes: Vec<&str> =
            below.iter().chain([&row]).flat_map(|row| row.iter().take(2)).map(|cell| cell.raw.text).collect();
        let is_node = |cell: &Cell| !cell.raw.is_empty() && nodes.contains(&cell.raw.text);
        match above.map(|above| (above, cells_of(above))) {
            // A first pipe with a slip in it is neither a title nor the titles.
            Some((above, cells))
                if cells.len() <= row.len()
                    && cells.iter().take(2).any(is_node)
                    && mentions(above, &[], delimiter, false).is_empty() =>
            {
                titled(above.slice(..0))
            }
            Some((above, cells)) if is_as_wide(&cells) && !is_like_pipe(&cells, delimiter) => titled(above),
            _ => titled(line.slice(..0)),
        }
    }

    pub fn has_known_titles(&self) -> bool {
        names_ends(&self.titles(), Standing::Everyday)
    }

    pub(super) fn titles(&self) -> Vec<Cell<'a>> {
        let mut titles = Vec::new();
        let is_titled =
            !self.header.is_empty() && split_row(self.header, self.delimiter, &mut titles).is_ok();
        if is_titled { titles } else { Vec::new() }
    }
}

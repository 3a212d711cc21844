//! Rows of two names and no number: pairs, or pipes without capacities.

use crate::dialect::{Header, Setting};
use crate::error::Result;
use crate::format::cells::{Cell, Rows, SEPARATORS, filled, is_like_pair, is_like_pipe, separator_of};
use crate::format::lines::{BLANKS, MAX_TITLE_LINES, lines};
use crate::format::note::SIGNS;
use crate::format::sheet::Sheet;
use crate::format::titles::{bears, heads_node_table, names_ends, says_total};
use crate::model::numeral::looks_numeric;
use crate::span::Span;

/// If such rows start `text`. Two numbers on top are left to be read as counts, unless the caller `has_told`.
pub(super) fn separator(text: Span, has_told: bool) -> Option<char> {
    let first = lines(text).next()?;
    let separator = separator_of(first);
    let is_pair = |line: &Span| {
        // In `s a 2,5` the comma is a decimal mark.
        let has_amount = |other: char| {
            let cells = Rows::first(*line, other);
            other != separator
                && is_like_pipe(&cells, other)
                && cells.last().is_some_and(|last| looks_numeric(&last.raw) && last.raw.contains(separator))
        };
        is_like_pair(&Rows::first(*line, separator)) && !SEPARATORS.into_iter().any(has_amount)
    };
    let heads_nodes = |&line: &Span| {
        let titles = filled(&Rows::first(line, separator));
        line.start > first.start && heads_node_table(&titles) && titles.iter().any(|title| bears(title))
    };
    let top: Vec<Span> = lines(text).take(MAX_TITLE_LINES).take_while(|line| !heads_nodes(line)).collect();
    let is_counts =
        !has_told && filled(&Rows::first(first, separator)).iter().all(|cell| looks_numeric(cell));
    // Someone may have no partner.
    let is_lone = |line: &&Span| separator != BLANKS && filled(&Rows::first(**line, separator)).len() == 1;
    let lone = top.iter().filter(is_lone).count();
    let are_pairs = is_pair(&first)
        && !first.contains(SIGNS)
        && top.iter().filter(|line| is_pair(line)).count() + lone == top.len();
    (are_pairs && top.len() > 2 * lone + usize::from(!has_told) && !is_counts).then_some(separator)
}

/// A first row is a pair if one of its names comes again, unless those are known titles too.
pub(super) fn header(sheet: &mut Sheet) -> Result<Header> {
    let first = sheet.rows().next().unwrap_or_default();
    let is_known = |cell: &Cell| {
        !["", "->", "→"].contains(&cell.raw.text) && first.iter().any(|own| own.raw.text == cell.raw.text)
    };
    let is_pair = filled(&first).len() > 2
        || sheet.rows().skip(1).flatten().any(|cell| is_known(&cell) && !says_total(&cell.raw));
    if is_pair != names_ends(&first) {
        return Ok(if is_pair { Header::None } else { Header::Titles });
    }
    sheet.dialect.header = Header::Titles;
    Err(sheet.question("this row may hold titles, or be a pair", &[Setting::Header]))
}

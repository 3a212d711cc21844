//! Tells a matrix of capacities from rows of pipes.

use crate::dialect::ColumnRole::{From, To};
use crate::dialect::{HeaderRole, Setting, Shape};
use crate::error::Result;
use crate::format::cells::{Cell, Rows, filled, is_barred, is_nothing, looks_like_cost, width_of};
use crate::format::lines::BLANKS;
use crate::format::names::folded;
use crate::format::options::ReadOptions;
use crate::format::sheet::Sheet;
use crate::format::titles::{names_ends, role_of, says_total};
use crate::model::numeral::{self, looks_numeric};
use crate::span::Span;

/// From this size, rows with 0 down their diagonal are a matrix even if some are missing.
const SURE_SIZE: usize = 5;

/// Whether all that follows the row's name could be costs.
fn has_cells(row: &[Cell]) -> bool {
    row[1..].iter().all(could_be_cost)
}

/// Under an empty corner, a few other cells are slips, which the reader names.
fn has_few_slips<'a>(rows: impl Iterator<Item = Vec<Cell<'a>>>) -> bool {
    let cells = rows.flat_map(|row| row.into_iter().skip(1));
    cells.map(|cell| if could_be_cost(&cell) { 1 } else { -3 }).sum::<i64>() >= 0
}

fn could_be_cost(cell: &Cell) -> bool {
    looks_like_cost(&cell.raw) || is_barred(&cell.raw)
}

fn is_amount(cell: &Cell) -> bool {
    looks_numeric(&cell.raw) || is_nothing(&cell.raw)
}

/// Whether each of `rows` starts with one of the `titles` in turn, and goes on with amounts.
fn is_labelled<'a>(titles: &[Cell], rows: impl Iterator<Item = Vec<Cell<'a>>>) -> bool {
    let names: Vec<_> = filled(titles).iter().map(|name| folded(name.text)).collect();
    let rows = rows.take(names.len()).map(|row| (filled(&row)[0], row));
    let is_row = |(label, row): &(Span, Vec<Cell>)| {
        row.iter().all(|cell| cell.raw.start <= label.start || is_amount(cell))
    };
    let labels: Vec<_> = rows.take_while(is_row).map(|(label, _)| folded(label.text)).collect();
    // An empty corner above words is telling, so a slip in a later label is the reader's to name.
    let is_plain = || titles[0].raw.is_empty() && !looks_numeric(&names[0]) && names.contains(&labels[0]);
    labels.len() > 1 && (labels == names || labels == names[1..] || is_plain())
}

/// Whether `text` starts with a matrix that has names above and beside it. Bare numbers are not taken for names.
pub(super) fn has_labels(text: Span, separator: char) -> bool {
    let mut rows = Rows::all(text, separator);
    let Some(titles) = rows.next() else { return false };
    let mut rows = rows.peekable();
    let has_corner = |row: &Vec<Cell>| {
        titles[0].raw.is_empty()
            && !row[0].raw.is_empty()
            && filled(&titles).len() + 1 == row.len().max(3)
            && (has_cells(row) || has_few_slips(Rows::all(text, separator).skip(1).take(titles.len() - 1)))
    };
    rows.peek().is_some_and(has_corner) || (!looks_numeric(&titles[0].raw) && is_labelled(&titles, rows))
}

/// Whether it has names above and other names beside it, and in each cell an amount or a sign for none.
fn is_grid(sheet: &Sheet) -> bool {
    let Some((corner, titles)) = sheet.titles[..width_of(&sheet.titles)].split_first() else { return false };
    let is_told = sheet.options.pairs;
    let is_title =
        |cell: &Cell| !cell.raw.is_empty() && role_of(&cell.raw).is_none_or(|role| matches!(role, From | To));
    // "1st shift" is a name.
    let is_number = |name: &str| numeral::signed(name).is_ok() || is_nothing(name);
    let is_row = |row: Vec<Cell>| {
        let is_column = |title: &Cell| folded(&title.raw) == folded(&row[0].raw);
        let is_name =
            !row[0].raw.is_empty() && (is_told || !(is_number(&row[0].raw) || titles.iter().any(is_column)));
        is_name && row.len() > titles.len() && (corner.raw.is_empty() || has_cells(&row))
    };
    let ReadOptions { columns, matrix, no_ends, .. } = &sheet.options;
    let is_open = columns.is_none() && !matrix && !no_ends && !sheet.options.names_an_end();
    // Under a word, three columns are more likely two nodes and a number.
    let is_wide = titles.len() > 1 + usize::from(!corner.raw.is_empty());
    is_open
        && is_wide
        && !names_ends(&sheet.titles)
        && titles.iter().all(is_title)
        && sheet.rows().all(is_row)
        && has_few_slips(sheet.rows())
}

/// Only a square under an empty corner can be nothing but an assignment.
fn take_assignment(sheet: &mut Sheet) -> Result<bool> {
    let (width, last) = (width_of(&sheet.titles), sheet.rows().last().unwrap_or_default());
    let is_square = sheet.titles[0].raw.is_empty() && sheet.rows().count() + 1 == width;
    let has_margins = width_of(&last) < width || last.first().is_some_and(|title| says_total(&title.raw));
    (sheet.dialect.shape, sheet.dialect.is_pairs) = (Shape::Matrix, true);
    if sheet.options.pairs || (is_square && !has_margins) {
        return Ok(true);
    }
    let cause = if has_margins {
        "this may be an assignment; if it is a transport table, call its last column Supply and its last row Demand"
    } else {
        "these cells may be the costs of an assignment, or the rows may be pipes"
    };
    Err(sheet.question(cause, &[Setting::Pairs, Setting::Columns]))
}

/// Fails where the rows could be either.
pub(super) fn is_matrix(sheet: &mut Sheet) -> Result<bool> {
    if is_grid(sheet) {
        return take_assignment(sheet);
    } else if sheet.options.matrix
        || sheet.options.pairs
        || sheet.options.columns.is_some()
        || names_ends(&sheet.titles)
    {
        return Ok(sheet.options.matrix);
    }
    let (names, first) = (filled(&sheet.titles), sheet.rows().next().unwrap_or_default());
    let has_labels = is_labelled(&sheet.titles, sheet.rows());
    let margin = first.iter().take_while(|cell| cell.raw.is_empty()).count() + usize::from(has_labels);
    let size = width_of(if has_labels { &sheet.titles } else { &first }).saturating_sub(margin);
    let count =
        |role, things| sheet.number(role).map(|word| sheet.options.count_in(word, things)).transpose();
    let (nodes, pipes) = (count(HeaderRole::Nodes, "nodes")?, count(HeaderRole::Pipes, "pipes")?);
    if has_labels && !names.iter().all(|name| looks_numeric(name)) {
        return Ok(true);
    }
    let is_node = |cell: &Cell| numeral::whole(&cell.raw).is_ok_and(|node| node <= size as u64);
    let (mut count, mut is_hollow, mut has_nodes) = (0, true, true);
    for row in sheet.rows().take(size + 1) {
        let cells = row.get(margin..).unwrap_or_default();
        if size < 2 || nodes.is_some_and(|nodes| nodes != size) || !cells.iter().take(2).all(is_amount) {
            return Ok(false);
        }
        is_hollow &= cells.get(count).is_none_or(|cell| is_nothing(&cell.raw));
        (has_nodes, count) = (has_nodes && cells.iter().take(2).all(is_node), count + 1);
    }
    let is_as_many = pipes.map_or(size == 3, |pipes| pipes == size);
    let could_be_pipes = !sheet.is_code && !has_labels && is_as_many && (has_nodes || nodes.is_none());
    if count != size || size == 0 {
        return Ok(is_hollow && (2..size).contains(&count) && size + usize::from(sheet.is_code) >= SURE_SIZE);
    } else if !is_hollow && (pipes.is_some() || size == 2 || (!names.is_empty() && !has_labels)) {
        return Ok(false);
    } else if is_hollow && !could_be_pipes {
        // Words above a matrix are prose, unless they are set apart as cells or hold the source.
        if !has_labels
            && sheet.separator == BLANKS
            && !names.is_empty()
            && !names.iter().any(|name| name.eq_ignore_ascii_case("s"))
        {
            (sheet.titles, sheet.dialect.header) = Default::default();
        }
        return Ok(true);
    }
    sheet.dialect.shape = if is_hollow { Shape::Matrix } else { Shape::Rows };
    let cause = format!("{size} rows of {size} numbers may be a matrix of capacities or {size} pipes");
    Err(sheet.question(cause, &[Setting::Matrix, Setting::Columns]))
}

//! Finds the header or the first row, below any lines of title.

use super::counts::is_header;
use super::square::has_labels;
use super::two_columns;
use crate::dialect::Header;
use crate::error::{Result, refuse};
use crate::format::cells::{Cell, Rows, SEPARATORS, filled, is_like_pipe, is_nothing, separator_of};
use crate::format::lines::{BLANKS, MAX_TITLE_LINES, fields_of, has_content, lines, raw_lines};
use crate::format::note::Note;
use crate::format::options::ReadOptions;
use crate::format::titles::{bears, heads_node_table, names_ends, says_node, surely_names_ends, truth_of};
use crate::model::numeral::looks_numeric;
use crate::span::Span;

const ROWS_LOOKED_AT: usize = 4;
const EXPECTED: &str =
    "give a first line such as \"4 5\" (nodes, pipes), or a CSV header such as \"from,to,capacity\"";

#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub line: Span<'a>,
    pub separator: char,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Titles,
    /// Two names, which may be titles too.
    Pair,
    /// Counts, or a pipe.
    Other,
}

pub(super) fn find<'a>(text: Span<'a>, options: &ReadOptions) -> Result<Start<'a>> {
    let (may_have_titles, mut above) = (matches!(options.header, None | Some(Header::Titles)), None);
    if let Some(start) = known_titles(text).filter(|_| may_have_titles && !(options.matrix && options.pairs))
    {
        return Ok(start);
    }
    for line in lines(text).take(MAX_TITLE_LINES + 1) {
        let own = Rows::first(line, separator_of(line));
        if options.matrix && options.pairs {
            let is_name = |cell: &Cell| {
                !is_nothing(&cell.raw) && truth_of(&cell.raw).is_none() && !looks_numeric(&cell.raw)
            };
            let has_titles =
                own.iter().skip(1).any(is_name) || own.first().is_some_and(|corner| corner.raw.is_empty());
            let kind = if has_titles && !own.iter().all(|cell| looks_numeric(&cell.raw)) {
                Kind::Titles
            } else {
                Kind::Other
            };
            return Ok(Start { line, separator: separator_of(line), kind });
        } else if may_have_titles
            && options.columns.is_none()
            && has_labels(text.from(line), separator_of(line))
        {
            return Ok(Start { line, separator: separator_of(line), kind: Kind::Titles });
        } else if let Some(separator) =
            two_columns::separator(text.from(line), options.header.is_some()).filter(|_| !options.matrix)
        {
            if own.first().is_some_and(|title| says_node(&title.raw))
                && own.iter().any(|title| bears(&title.raw))
            {
                refuse!(at line, "this is a table of nodes; give it together with the file of the pipes");
            }
            return Ok(Start { line, separator, kind: Kind::Pair });
        } else if let Some(separator) = separator_of_rows(text.from(line)) {
            let titles =
                above.filter(|&above| may_have_titles && are_titles(above, text.from(line), separator));
            let (line, kind) = titles.map_or((line, Kind::Other), |titles| (titles, Kind::Titles));
            return Ok(Start { line, separator, kind });
        }
        above = Some(line);
    }
    match lines(text).next() {
        Some(line) => refuse!(at line, "no header or pipe was found; {EXPECTED}"),
        None => refuse!("the input is empty; {EXPECTED}"),
    }
}

/// The first row that names both ends of a pipe, and has pipes below it or can mean nothing else.
fn known_titles(text: Span<'_>) -> Option<Start<'_>> {
    // A spreadsheet's first column may be titled "#", so a header can look like a comment.
    let is_numbered = |line: &Span| ["#,", "#;", "#\t"].iter().any(|mark| line.starts_with(mark));
    let (mut without_pipes, mut is_below_nodes) = (None, false);
    for (index, line) in raw_lines(text).filter(|line| has_content(line) || is_numbered(line)).enumerate() {
        for separator in SEPARATORS.into_iter().filter(|&separator| line.contains(separator)) {
            let (titles, start) =
                (Rows::first(text.from(line), separator), Start { line, separator, kind: Kind::Titles });
            is_below_nodes |= separator != BLANKS && heads_node_table(&filled(&titles));
            let Some(last) = titles.last().filter(|_| names_ends(&titles)) else { continue };
            let below = text.after(last.raw).skip(|letter| letter == '"');
            let is_sure = separator != BLANKS && surely_names_ends(&titles);
            let has_pipe =
                Rows::all(below, separator).next().is_some_and(|row| is_like_pipe(&row, separator));
            if has_pipe && (is_sure || !is_header(below)) {
                return Some(start);
            }
            without_pipes = without_pipes.or(is_sure.then_some(start));
        }
        if index >= MAX_TITLE_LINES && !is_below_nodes {
            break;
        }
    }
    without_pipes
}

/// Whether the line above `rows` is as wide as they are, and neither a row with a slip in it nor a statement.
fn are_titles(line: Span, rows: Span, separator: char) -> bool {
    let (titles, top) = (Rows::first(line, separator), Rows::all(rows, separator).take(ROWS_LOOKED_AT));
    let top: Vec<Vec<Cell>> = top.collect();
    let nodes: Vec<Span> = top.iter().flat_map(|row| filled(row).into_iter().take(2)).collect();
    let names_node = titles.iter().take(2).any(|title| nodes.iter().any(|node| node.text == title.raw.text));
    let is_wide = top.first().is_some_and(|row| filled(row).len() > 2 && is_as_wide(&titles, row, separator));
    is_wide && !names_node && !is_header(rows) && !Note::new(line).may_state()
}

fn is_as_wide(row: &[Cell], other: &[Cell], separator: char) -> bool {
    if separator == BLANKS { row.len() == other.len() } else { filled(row).len() > 2 }
}

/// If a run of pipes or a line of numbers starts `text`. A line that is mostly numbers counts even with a slip in it:
/// taken for a title, it would make the first pipe the header.
fn separator_of_rows(text: Span) -> Option<char> {
    let top: Vec<Span> =
        lines(text).filter(|&line| !Note::new(line).may_state()).take(ROWS_LOOKED_AT).collect();
    let fields = fields_of(*top.first().filter(|line| line.start == text.start)?);
    let words = fields.iter().filter(|field| !looks_numeric(field)).count();
    let starts_pipes = |&separator: &char| {
        let rows: Vec<Vec<Cell>> = top.iter().map(|&line| Rows::first(text.from(line), separator)).collect();
        let goes_on = |row: &Vec<Cell>| is_like_pipe(row, separator) && is_as_wide(row, &rows[0], separator);
        goes_on(&rows[0]) && (rows.len() == 1 || rows[1..].iter().any(goes_on))
    };
    let is_count = |field: &Span| looks_numeric(field) && !field.ends_with('.');
    let is_numbers = 2 * words < fields.len() + usize::from(fields.first().is_some_and(is_count));
    // Above a line that can only be a header, it is a title after all.
    let is_title =
        words > 0 && top.get(1).is_some_and(|&next| fields_of(next).len() == 2 && is_header(text.from(next)));
    let of_pipes = SEPARATORS.into_iter().filter(|_| words > 0 || top[0].contains('\t')).find(starts_pipes);
    of_pipes.or(is_numbers.then(|| separator_of(top[0]))).filter(|_| !is_title)
}

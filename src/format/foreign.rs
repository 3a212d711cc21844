//! Names the kinds of file that minflow does not read, so that no message blames something else.

use std::collections::HashSet;

use encoding_rs::Encoding;

use super::cells::{Rows, filled, separator_of, width_of};
use super::lines::{MAX_TITLE_LINES, fields_of, lines, words};
use super::sheet::Sheet;
use super::titles::{names_ends, topic_of};
use crate::error::{Error, Result};
use crate::model::numeral::looks_numeric;
use crate::span::Span;

const NOT_TEXT: [(&[u8], &str); 4] = [
    (b"\xd0\xcf\x11\xe0", "this is an .xls workbook or another Office file; save it as .xlsx or CSV"),
    (b"%PDF-", "this is a PDF; copy the network's text out of it and give that"),
    (b"\x89PNG", "this is a PNG picture, which holds no network; give an exported SVG or the JSON document"),
    (b"\x1f\x8b", "this is a compressed file; unpack it and give the text inside"),
];
const BINARY: &str = "this is a binary file, or UTF-16 without a byte order mark; give text, saved as UTF-8";
pub(super) const ADJACENCY_LIST: &str = "an adjacency list";
/// A longer line holds a whole network.
const LONG_LINE: usize = 1 << 20;

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<()> {
    let is_control = |byte: &u8| *byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a);
    let is_binary = Encoding::for_bom(bytes).is_none() && bytes.iter().take(4096).any(is_control);
    let named = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)).map(|kind| kind.1);
    let cause = named.or(is_binary.then_some(BINARY));
    cause.map_or(Ok(()), |cause| Err(Error::new(cause).locate("").into_final()))
}

pub(super) fn refusal(format: &str) -> Error {
    Error::new(format!(
        "this is {format}, which minflow does not read; give each pipe a row under from,to,capacity, or give \
         GraphML or DOT"
    ))
}

/// Below the titles of a table, nothing is taken for a format's mark.
pub(super) fn refuse_text(text: Span) -> Result<()> {
    let is_foreign =
        |&line: &Span| line.len() < LONG_LINE && !names_ends(&Rows::first(line, separator_of(line)));
    let top: Vec<Span> = lines(text).take(MAX_TITLE_LINES).take_while(is_foreign).collect();
    for (index, &line) in top.iter().enumerate() {
        let next = top.get(index + 1).map_or("", |next| next.trim());
        format_of(&line.trim().to_ascii_lowercase(), next)
            .map_or(Ok(()), |format| Err(refusal(format).at(line)))?;
    }
    // The last line must be one too, since titles such as "Author: …" stand above the rows.
    let lists: Vec<&Span> = top.iter().filter(|line| lists_neighbours(line)).collect();
    if 2 * lists.len() > top.len().max(2) && top.last().is_some_and(lists_neighbours) {
        return Err(refusal(ADJACENCY_LIST).at(*lists[0]));
    }
    Ok(())
}

fn format_of(line: &str, next: &str) -> Option<&'static str> {
    let word = line.split([' ', '\t', '{', '[']).next()?;
    let opens = |bracket| !line.contains(',') && line.ends_with(bracket) || next.starts_with(bracket);
    Some(match word {
        "<gexf" => "GEXF",
        "*vertices" => "a Pajek network",
        "%%matrixmarket" => "a Matrix Market file",
        "@nodes" | "@arcs" | "@edges" => "LEMON's LGF",
        "<number" => "TNTP",
        "graph" if opens('[') && !line.contains('=') => "GML",
        _ if line.contains("': {") || line.contains("\": {") => "an adjacency list, as a dictionary",
        _ => return None,
    })
}

/// `a: b 3, c 2`, or `a -> b c`.
fn lists_neighbours(line: &Span) -> bool {
    let cells: Vec<Span> = words(*line, ',').take(4).collect();
    match cells[..] {
        [_, Span { text: ":", .. }, ..] => true,
        [_, Span { text: "->" | "→", .. }, _, next, ..] => !looks_numeric(&next) || line.contains(','),
        [first, ..] => first.ends_with(':') && topic_of(&first).is_none(),
        [] => false,
    }
}

/// Rows that did not read may have a node each, followed by any number of others. That is then the cause.
pub(super) fn or_adjacency_list(sheet: &Sheet, error: Error) -> Error {
    let rows: Vec<Vec<Span>> = lines(sheet.body).take(MAX_TITLE_LINES).map(fields_of).collect();
    let firsts: HashSet<_> = rows.iter().map(|row| row.first().map(|node| node.text)).collect();
    // One odd row is a slip.
    let is_rare =
        |row: &Vec<Span>| rows.iter().filter(|other| other.len() == row.len()).count() + 1 < rows.len();
    let is_open = sheet.options.says_nothing() && !error.is_final() && !names_ends(&sheet.titles);
    let has_gaps = sheet.rows().take(MAX_TITLE_LINES).any(|row| filled(&row).len() < width_of(&row));
    let is_ragged = rows.len() > 2 && !has_gaps && firsts.len() == rows.len() && rows.iter().all(is_rare);
    if is_open && is_ragged { refusal(ADJACENCY_LIST).at(sheet.body) } else { error }
}

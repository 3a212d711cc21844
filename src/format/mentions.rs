//! Finds the comments and rows that name a source or a sink.

use std::borrow::Cow;

use super::cells::split_row;
use super::ends::{Mention, ROLES};
use super::lines::raw_lines;
use super::names::unguard;
use super::titles::key_of;
use crate::model::is_blank;
use crate::span::Span;

/// Each costs a search of the nodes.
const MAX_MENTIONS: usize = 50;

/// From the lines `above` a header and the comments `below` it. Only a comment can bind, and only if `binds`.
pub(super) fn mentions<'a>(
    above: Span<'a>,
    below: &[Span<'a>],
    delimiter: char,
    binds: bool,
) -> Vec<Mention<'a>> {
    let mut found = Vec::new();
    for line in raw_lines(above).chain(below.iter().copied()) {
        let words = unquoted(line, delimiter);
        let comment = words.strip_prefix('#');
        let mut mention = |end, name: &str| {
            let unpadded = name.trim_end_matches(|letter| letter == delimiter || is_blank(letter));
            let cell = first_cell(unpadded.trim_start_matches(delimiter), delimiter);
            let spellings = [name.into(), unpadded.into(), cell].map(|name| unguard(name).into_owned());
            let line = line.skip(is_blank);
            found.push(Mention { line, end, spellings, is_binding: binds && comment.is_some() });
        };
        let in_words = |end| Some((end, named_as(ROLES[end], comment.unwrap_or(&words))?));
        match in_words(0).or(in_words(1)) {
            Some((end, name)) => mention(end, name),
            None if comment.is_some() => {}
            None => in_cells(line, delimiter, &mut mention),
        }
        if found.len() >= MAX_MENTIONS {
            break;
        }
    }
    found
}

/// `Source,depot`, or `Source,depot,,Sink,mill`.
fn in_cells(row: Span, delimiter: char, mention: &mut dyn FnMut(usize, &str)) {
    let mut cells = Vec::new();
    if split_row(row, delimiter, &mut cells).is_err() {
        return;
    }
    cells.retain(|cell| !cell.raw.is_empty());
    for pair in cells.chunks_exact(2) {
        let key = key_of(&pair[0].raw);
        match ROLES.iter().position(|&role| role == key.trim_end_matches("node")) {
            Some(end) => mention(end, &pair[1].text()),
            None => return,
        }
    }
}

/// Above the header, a spreadsheet may have put a comment in quotes.
pub(super) fn unquoted(line: Span<'_>, delimiter: char) -> Cow<'_, str> {
    let line = line.trimmed(is_blank).text;
    if line.starts_with("\"#") { first_cell(line, delimiter) } else { line.into() }
}

/// The name in `role: NAME`.
pub(super) fn named_as<'a>(role: &str, words: &'a str) -> Option<&'a str> {
    let (key, name) = words.split_once(':')?;
    key.trim_matches(is_blank).eq_ignore_ascii_case(role).then(|| name.trim_matches(is_blank))
}

/// The name, if a comment with these words would be read as the source's or the sink's.
pub(super) fn end_named_in(words: &str) -> Option<&str> {
    ROLES.iter().find_map(|role| named_as(role, words))
}

/// The row's one filled cell, or else the row as it is.
fn first_cell(row: &str, delimiter: char) -> Cow<'_, str> {
    let mut cells = Vec::new();
    match split_row(Span::whole(row), delimiter, &mut cells) {
        Ok(_) if cells[1..].iter().all(|cell| cell.raw.is_empty()) => cells[0].text(),
        _ => row.into(),
    }
}

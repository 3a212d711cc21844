//! Cuts text into lines, words and cells. Each is a slice of the input, so an error can point at it.

use std::borrow::Cow;

use crate::error::{Result, refuse};
use crate::model::is_blank;

/// Every line, untrimmed, whether it ends in LF, CRLF or CR. CRLF also yields an empty line.
pub(super) fn raw_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    // Some DOS tools end a file with Ctrl+Z.
    let mut rest = text.trim_end_matches('\x1a');
    std::iter::from_fn(move || {
        let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let line = &rest[..end.unwrap_or(rest.len())];
        let was_empty = rest.is_empty();
        rest = end.map_or("", |end| &rest[end + 1..]);
        (!was_empty).then_some(line)
    })
}

/// Whether a line is neither blank, nor an empty row of a spreadsheet, nor a comment.
pub(super) fn has_content(line: &str) -> bool {
    line.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
        || !(line.trim_start_matches(is_blank).starts_with('#') || is_empty_row(line))
}

pub(super) fn is_empty_row(line: &str) -> bool {
    // A row of quoted empty cells has its quotes in pairs; `","` is a name.
    line.split([',', ';', '\t']).all(|cell| matches!(cell.trim_matches(is_blank), "" | "\"\""))
}

/// The lines with content.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    raw_lines(text).filter(|line| has_content(line))
}

/// The text that follows `part`, a slice of `text`.
pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[part.as_ptr().addr() - text.as_ptr().addr() + part.len()..]
}

/// The empty slice at the end of `text`, to blame for what is missing.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.trim_end_matches(is_blank).len()..][..0]
}

/// The words before any `#`, split at spaces and at `delimiter`.
pub(super) fn words(line: &str, delimiter: Option<char>) -> impl Iterator<Item = &str> + Clone {
    let line = line.split('#').next().unwrap_or(line);
    let words = line.split(move |letter| is_blank(letter) || Some(letter) == delimiter);
    words.map(|word| word.trim_matches('"')).filter(|word| !word.is_empty())
}

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// Without outer spaces and quotes, but with inner quotes still doubled.
    pub raw: &'a str,
    is_quoted: bool,
}

impl<'a> Cell<'a> {
    pub fn text(self) -> Cow<'a, str> {
        if self.is_quoted && self.raw.contains('"') {
            self.raw.replace("\"\"", "\"").into()
        } else {
            self.raw.into()
        }
    }
}

/// Splits one CSV row into `cells`, keeping at most `MAX_CELLS`.
///
/// CSV libraries forgive an unclosed quote and take a quote after a space as text. Either would be a
/// silent misread here.
pub(super) fn split_row<'a>(row: &'a str, delimiter: char, cells: &mut Vec<Cell<'a>>) -> Result<()> {
    const MAX_CELLS: usize = 20_000;
    let is_padding = |letter: char| letter != delimiter && is_blank(letter);
    cells.clear();
    let mut rest = Some(row);
    while let Some(start) = rest.map(|rest| rest.trim_start_matches(is_padding)) {
        if cells.len() == MAX_CELLS {
            refuse!(at start, "this row has more than {MAX_CELLS} cells");
        }
        let (raw, tail) = match start.strip_prefix('"') {
            Some(inside) => {
                let Some(length) = closing_quote(inside) else {
                    refuse!(at start, "this quote is not closed on its line; a name cannot span lines");
                };
                (&inside[..length], inside[length + 1..].trim_start_matches(is_padding))
            }
            None => start.split_at(start.find(delimiter).unwrap_or(start.len())),
        };
        rest = tail.strip_prefix(delimiter);
        if rest.is_none() && !tail.is_empty() {
            refuse!(at tail, "text follows a closing quote; double the quotes inside a quoted cell");
        }
        cells.push(Cell { raw: raw.trim_matches(is_blank), is_quoted: start.starts_with('"') });
    }
    Ok(())
}

fn closing_quote(inside: &str) -> Option<usize> {
    let mut offset = 0;
    loop {
        offset += inside[offset..].find('"')?;
        if !inside[offset + 1..].starts_with('"') {
            return Some(offset);
        }
        offset += 2;
    }
}

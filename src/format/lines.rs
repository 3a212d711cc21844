//! Cuts text into lines and words.

use memchr::{memchr2, memrchr2};

use crate::model::is_blank;
use crate::span::Span;

/// How many lines of title may stand above a header.
pub(super) const MAX_TITLE_LINES: usize = 30;
/// No header, and no row of a pipe, is wider.
pub(super) const MAX_FIELDS: usize = 40;
/// As a separator it stands for any run of blanks, and a `#` then starts a comment.
pub(super) const BLANKS: char = ' ';

pub(super) fn is_line_break(letter: char) -> bool {
    letter == '\n' || letter == '\r'
}

/// Every line that is not empty, untrimmed, whether it ends in LF, CRLF or CR.
pub(super) fn raw_lines(text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.skip(is_line_break);
        let line = rest.slice(..memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        rest = rest.after(line);
        (!line.is_empty()).then_some(line)
    })
}

/// Whether a line is neither blank, nor an empty row of a spreadsheet, nor a comment.
pub(super) fn has_content(line: &str) -> bool {
    line.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
        || !(is_comment(line) || is_empty_row(line))
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start_matches(is_blank).starts_with('#')
}

pub(super) fn is_empty_row(line: &str) -> bool {
    // A row of quoted empty cells has its quotes in pairs; `","` is a name. Copying may bring a Markdown fence along.
    line.starts_with("```")
        || line.split([',', ';', '\t']).all(|cell| matches!(cell.trim_matches(is_blank), "" | "\"\""))
}

/// The lines with content.
pub(super) fn lines(text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    raw_lines(text).filter(|line| has_content(line))
}

/// The whole line that holds `offset`, which counts from the start of `text`.
pub(super) fn line_at(text: Span<'_>, offset: usize) -> Span<'_> {
    let start = memrchr2(b'\n', b'\r', &text.as_bytes()[..offset]).map_or(0, |end| end + 1);
    text.slice(start..).until(is_line_break)
}

/// The lines with content, from the last one up.
pub(super) fn lines_upward(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let line_above = move |end: usize| Some(line_at(text, end.checked_sub(1)?));
    std::iter::successors(Some(line_at(text, text.len())), move |line| line_above(line.start - text.start))
        .filter(|line| has_content(line))
}

/// The place after the last word, to blame for what is missing.
pub(super) fn end_of(text: Span<'_>) -> Span<'_> {
    text.after(text.skip_at_end(is_blank)).slice(..0)
}

/// The words before any `#`, split at spaces and at `separator`.
pub(super) fn words(line: Span<'_>, separator: char) -> impl Iterator<Item = Span<'_>> + Clone {
    let words = line
        .slice(..line.find('#').unwrap_or(line.len()))
        .words(move |letter| is_blank(letter) || letter == separator);
    words.map(|word| word.trimmed(|letter| letter == '"')).filter(|word| !word.is_empty())
}

/// The quick way for the usual row, whose short runs of digits fill `values`. Returns its length.
pub(super) fn plain_row(text: &str, separator: char, values: &mut [u64]) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = bytes.iter().position(|byte| !matches!(byte, b'\n' | b'\r'))?;
    for (column, value) in values.iter_mut().enumerate() {
        if column > 0 {
            (*bytes.get(at)? == separator as u8 || bytes[at] == b'\t').then(|| at += 1)?;
        }
        let (start, mut number) = (at, 0u64);
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            number = number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            at += 1;
        }
        // `000` may be the end of a thousand.
        (at - start == 1 || ((2..=15).contains(&(at - start)) && bytes[start] != b'0'))
            .then(|| *value = number)?;
    }
    matches!(bytes.get(at)?, b'\n' | b'\r').then_some(at)
}

/// A spreadsheet puts commas or semicolons between the numbers. In `1 2 1,000` a comma is no separator.
pub(super) fn number_separator(line: &str) -> char {
    let line = line.split('#').next().unwrap_or(line);
    let separates = |&separator: &char| {
        line.contains(separator)
            && line.split(separator).all(|cell| !cell.trim_matches(is_blank).contains(is_blank))
    };
    [';', ',', '|'].into_iter().find(separates).unwrap_or(BLANKS)
}

pub(super) fn fields_of(line: Span<'_>) -> Vec<Span<'_>> {
    words(line, number_separator(&line)).take(MAX_FIELDS).collect()
}

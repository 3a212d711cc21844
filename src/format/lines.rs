//! Cuts text into lines and words.

use crate::model::is_blank;
use crate::span::Span;

/// How many lines of title may stand above a header.
pub(super) const MAX_TITLE_LINES: usize = 30;

/// Some DOS tools end a file with Ctrl+Z.
pub(super) fn without_end_mark(text: &str) -> Span<'_> {
    Span::whole(text.trim_end_matches('\x1a'))
}

pub(super) fn is_line_break(letter: char) -> bool {
    letter == '\n' || letter == '\r'
}

/// Every line that is not empty, untrimmed, whether it ends in LF, CRLF or CR.
pub(super) fn raw_lines(text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    text.words(is_line_break)
}

/// Whether a line is neither blank, nor an empty row of a spreadsheet, nor a comment.
pub(super) fn has_content(line: &str) -> bool {
    line.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
        || !(line.trim_start_matches(is_blank).starts_with('#') || is_empty_row(line))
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

/// The place after the last word, to blame for what is missing.
pub(super) fn end_of(text: Span<'_>) -> Span<'_> {
    text.after(text.skip_at_end(is_blank)).slice(..0)
}

/// The words before any `#`, split at spaces and at `delimiter`.
pub(super) fn words(line: Span<'_>, delimiter: Option<char>) -> impl Iterator<Item = Span<'_>> + Clone {
    let words =
        line.until(|letter| letter == '#').words(move |letter| is_blank(letter) || Some(letter) == delimiter);
    words.map(|word| word.trimmed(|letter| letter == '"')).filter(|word| !word.is_empty())
}

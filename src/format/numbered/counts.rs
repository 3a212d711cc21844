//! The numbers above the pipes: `N M`, `N M source sink`, N and M on a line each, or N alone.

use crate::error::{Result, counted, refuse};
use crate::format::lines::{has_content, is_line_break, lines, words};
use crate::model::{amount::looks_numeric, is_blank};
use crate::span::Span;

#[derive(Clone, Copy)]
pub(super) struct Counts<'a> {
    /// All their lines.
    pub header: Span<'a>,
    pub nodes: Span<'a>,
    pub pipes: Option<Span<'a>>,
    pub ends: Option<[Span<'a>; 2]>,
    pub delimiter: Option<char>,
    /// The rows of the pipes, or the rest of the one line that holds everything.
    pub body: Span<'a>,
    pub is_one_line: bool,
    /// No more rows than this are worth looking at.
    pub most_rows: usize,
}

/// A line that is mostly numbers is the header, even with a slip in it: taken for a title, it would make
/// the first pipe the header. Above a line that can only be a header, it is a title after all.
pub(in crate::format) fn is_header(line: Span, next: Option<Span>) -> bool {
    let tally = |line: Span| {
        let fields = fields_of(line);
        let numeric = fields.iter().filter(|word| looks_numeric(word)).count();
        (numeric, fields.len() - numeric)
    };
    let first = fields_of(line).first().map_or("", |word| word.text);
    match tally(line) {
        (numeric, 0) => numeric > 0,
        _ if next.is_some_and(|next| tally(next) == (2, 0)) => false,
        (numeric, other) => {
            numeric > other || (numeric == other && looks_numeric(first) && !first.ends_with('.'))
        }
    }
}

/// The first few words of a line.
pub(in crate::format) fn fields_of(line: Span<'_>) -> Vec<Span<'_>> {
    words(line, delimiter_of(&line)).take(8).collect()
}

/// A spreadsheet puts commas or semicolons between the numbers.
fn delimiter_of(line: &str) -> Option<char> {
    let line = line.split('#').next().unwrap_or(line);
    let separates = |&delimiter: &char| {
        line.contains(delimiter)
            && line.split(delimiter).all(|cell| !cell.trim_matches(is_blank).contains(is_blank))
    };
    [';', ','].into_iter().find(separates)
}

/// How many headers `text` has, if each is followed by as many rows as it promises.
fn count_cases(text: Span) -> Option<usize> {
    let (mut rest, mut cases) = (lines(text), 0);
    while let Some(header) = rest.next() {
        let pipes: usize = fields_of(header).get(1)?.parse().ok()?;
        rest.nth(pipes.checked_sub(1)?)?;
        cases += 1;
    }
    Some(cases)
}

impl<'a> Counts<'a> {
    pub fn at(text: Span<'a>, line: Span<'a>, most_rows: usize) -> Result<Self> {
        let (fields, body, delimiter) = (fields_of(line), text.after(line), delimiter_of(&line));
        let (nodes, pipes) = (fields[0], fields.get(1).copied());
        let counts =
            Self { header: line, nodes, pipes, ends: None, delimiter, body, is_one_line: false, most_rows };
        let next = lines(body).next();
        match (&fields[..], next) {
            ([_], Some(next)) => counts.below_one_number(text, next),
            ([_, _], _) => Ok(counts),
            (&[_, _, source, sink], _) => Ok(Self { ends: Some([source, sink]), ..counts }),
            (&[_, pipes, _, _, _, ..], None) => {
                let body = line.after(pipes).skip(|letter| letter == '"');
                Ok(Self { body, is_one_line: true, ..counts })
            }
            _ => refuse!(
                at line,
                "the header has {}, but it takes 2 (nodes, pipes) or 4 (nodes, pipes, source, sink)",
                counted(words(line, delimiter).count(), "number")
            ),
        }
    }

    /// Judges end their input with a line such as `0 0` or `-1 -1 -1`.
    pub fn without_end_marker(self) -> Self {
        let rows = self.body.skip_at_end(is_blank);
        let last = rows.slice(rows.rfind(is_line_break).unwrap_or(0)..);
        let is_all = |mark| words(last, self.delimiter).all(|word| word.text == mark);
        let is_counted = || self.pipes.unwrap_or(self.nodes).parse() == Ok(lines(rows).count());
        let is_marker =
            !self.is_one_line && has_content(&last) && (is_all("0") || is_all("-1")) && !is_counted();
        if is_marker { Self { body: rows.slice(..rows.len() - last.len()), ..self } } else { self }
    }

    /// The one number counts the nodes, or a judge's test cases.
    fn below_one_number(self, text: Span<'a>, next: Span<'a>) -> Result<Self> {
        let (fields, after) = (fields_of(next), lines(text.after(next)).next());
        let widths = (fields.len(), after.map_or(0, |line| fields_of(line).len()));
        let header = text.slice(self.header.start - text.start..next.end() - text.start);
        let is_cases = widths == (4, 4)
            && count_cases(self.body).is_some_and(|cases| cases > 1 && self.nodes.parse() == Ok(cases));
        match if is_cases { (4, 3) } else { widths } {
            (2, _) | (4, 3) if self.nodes.text == "1" => {
                Ok(Self { header, ..Self::at(text, next, self.most_rows)? })
            }
            (2, 3..) | (4, 3) | (1, 1 | 2) => {
                refuse!(at self.nodes, "this seems to count several test cases; give one case at a time")
            }
            (1, _) => {
                let delimiter = after.and_then(|row| delimiter_of(&row));
                Ok(Self { header, pipes: Some(fields[0]), delimiter, body: text.after(next), ..self })
            }
            _ => Ok(Self { delimiter: delimiter_of(&next), ..self }),
        }
    }
}

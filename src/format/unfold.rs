//! Gives each row a line of its own: rows in a program's brackets, and a whole network on one line.

use super::cells::{Rows, separator_of};
use super::lines::{end_of, lines, number_separator, raw_lines, words};
use super::options::ReadOptions;
use super::titles::names_ends;
use crate::error::{Result, refuse};
use crate::model::{is_blank, numeral::looks_numeric};
use crate::span::Span;

const NO_LIMIT: [&str; 5] = ["float('inf')", "float(\"inf\")", "math.inf", "np.inf", "INT_MAX"];

/// A copy with one row a line. Everything stays at its offset, so an error's place holds.
pub(super) struct Unfolded {
    plain: String,
    start: usize,
    pub is_code: bool,
}

impl Unfolded {
    pub fn of(text: Span, options: &ReadOptions) -> Result<Option<Self>> {
        Self::of_code(text)?.map_or_else(|| Self::of_one_line(text, options), |code| Ok(Some(code)))
    }

    /// Unless the caller says otherwise, it is a judge's input.
    fn of_one_line(text: Span, options: &ReadOptions) -> Result<Option<Self>> {
        let header = options.header.as_ref().map_or(2, |header| header.roles().len());
        let width = options.columns.as_ref().map_or(4, Vec::len);
        let line = lines(text).find(|line| looks_numeric(line.trim_start())).unwrap_or(end_of(text));
        let numbers = words(line, number_separator(&line));
        let count = if lines(text.after(line)).next().is_none() { numbers.clone().count() } else { 0 };
        let above = lines(text).take_while(|above| above.start < line.start).last();
        let titles = above.map(|above| Rows::first(above, separator_of(above)));
        let is_row = titles.is_some_and(|titles| titles.len() == count && names_ends(&titles));
        if is_row
            || count <= header.max(4)
            || header == 0
            || numbers.clone().any(|word| !looks_numeric(&word))
        {
            return Ok(None);
        } else if !(count - header).is_multiple_of(width) {
            refuse!(at end_of(text), "this is no header of {header} numbers with {width} for each pipe; put each pipe on its own line");
        }
        let mut plain = text.as_bytes().to_vec();
        for last in numbers.skip(header - 1).step_by(width) {
            let rest = text.after(last).skip(|letter| letter == '"');
            let gap = rest.until(|letter| !is_blank(letter) && !",;|".contains(letter));
            plain[gap.start..gap.end()].fill(b'\n');
        }
        Ok(String::from_utf8(plain).ok().map(|plain| Self { plain, start: 0, is_code: false }))
    }

    fn of_code(text: Span) -> Result<Option<Self>> {
        let openers = memchr::memchr2_iter(b'[', b'{', text.as_bytes());
        let is_followed =
            |&at: &usize| text[at + 1..].trim_start().starts_with(|next| "[{(0123456789#/%".contains(next));
        if openers.clone().find(is_followed).is_none() {
            return Ok(None);
        }
        let spelt = |code: String, word: &&str| code.replace(word, &format!("{:1$}", "inf", word.len()));
        let mut code = NO_LIMIT.iter().fold(text.to_string(), spelt).into_bytes();
        blank_comments(&mut code);
        let mut starts = openers.filter(|&at| opens_rows(&code[at..]) && is_code(&text[..at]));
        let (Some(start), later) = (starts.next(), starts.collect::<Vec<_>>()) else { return Ok(None) };
        code[..start].fill(b' ');
        let Some(end) = unbracket(&mut code[start..]).map(|length| start + length) else {
            refuse!(at end_of(text), "a bracket is not closed; is the input cut off?")
        };
        if let Some(&second) = later.iter().find(|&&other| other >= end) {
            refuse!(at text.slice(second..), "a second list of rows starts here; give the capacities alone");
        }
        code.truncate(end);
        Ok(String::from_utf8(code).ok().map(|plain| Self { plain, start, is_code: true }))
    }

    pub fn rows(&self) -> Span<'_> {
        Span::whole(&self.plain).slice(self.start..)
    }

    /// The rest of the program, which may name the ends.
    pub fn other_lines<'a>(&self, text: Span<'a>) -> impl Iterator<Item = Span<'a>> {
        let all = raw_lines(text.slice(..self.start)).chain(raw_lines(text.slice(self.plain.len()..)));
        all.filter(|line| line.contains(char::is_alphanumeric))
    }
}

/// Whether what stands before a bracket leads up to a value. In a table's cell it does not.
fn is_code(before: &str) -> bool {
    let lead = before.trim_end_matches([' ', '\t']);
    lead.is_empty() || lead.ends_with(['=', '(', ':', ']', '\n', '\r']) || lead.ends_with("return")
}

/// Returns how long the outer bracket is, if it closes.
fn unbracket(code: &mut [u8]) -> Option<usize> {
    let (mut depth, mut in_quotes) = (0, false);
    for (byte, length) in code.iter_mut().zip(1..) {
        match *byte {
            b'"' | b'\'' => (*byte, in_quotes) = (b'"', !in_quotes),
            _ if in_quotes => {}
            b'[' | b'{' | b'(' => (*byte, depth) = (b' ', depth + 1),
            b']' | b'}' | b')' => (*byte, depth) = (b'\n', depth - 1),
            b';' => *byte = b'\n',
            b',' => *byte = b' ',
            b'\n' | b'\r' if depth > 1 => *byte = b' ',
            _ => {}
        }
        if depth == 0 {
            return Some(length);
        }
    }
    None
}

fn blank_comments(code: &mut [u8]) {
    let (mut end_mark, mut in_quotes): (Option<&[u8]>, _) = (None, false);
    for at in 0..code.len() {
        let rest = &code[at..];
        if rest[0] == b'\n' || rest[0] == b'\r' {
            (end_mark, in_quotes) = (end_mark.filter(|&mark| mark == b"*/"), false);
        } else if let Some(mark) = end_mark {
            if rest.starts_with(mark) {
                (code[at + 1], end_mark) = (b' ', None);
            }
            code[at] = b' ';
        } else if matches!(rest[0], b'"' | b'\'') {
            in_quotes = !in_quotes;
        } else if !in_quotes && matches!(rest, [b'#' | b'%', ..] | [b'/', b'/' | b'*', ..]) {
            end_mark = Some(if rest.starts_with(b"/*") { b"*/" } else { b"\n" });
            code[at] = b' ';
        }
    }
}

/// `[[0`, `{{0`, `[("s"`, or `[0 7;` as in MATLAB.
fn opens_rows(code: &[u8]) -> bool {
    let Some((b'[' | b'{', rest)) = code.split_first() else { return false };
    match rest.trim_ascii_start() {
        [opener @ (b'[' | b'{' | b'('), row @ ..] => match row.trim_ascii_start() {
            [b'"' | b'\'', ..] => *opener != b'{',
            [first, ..] => first.is_ascii_alphanumeric(),
            [] => false,
        },
        [b'0'..=b'9', row @ ..] => {
            row.iter().find(|byte| b";\n[]{}".contains(byte)).is_some_and(|byte| b";\n".contains(byte))
        }
        _ => false,
    }
}

//! Rows in brackets, as copied from a program.

use crate::error::{Result, refuse};
use crate::format::lines::end_of;
use crate::span::Span;

const NO_LIMIT: [&str; 5] = ["float('inf')", "float(\"inf\")", "math.inf", "np.inf", "INT_MAX"];

/// A copy with one row a line and blanks between the cells. Everything stays at its offset, so an error's place holds.
pub(super) fn unbracketed(text: Span) -> Result<Option<String>> {
    if !text.contains(['[', '{']) {
        return Ok(None);
    }
    let spelt = |code: String, word: &&str| code.replace(word, &format!("{:1$}", "inf", word.len()));
    let mut code = NO_LIMIT.iter().fold(text.to_string(), spelt).into_bytes();
    blank_comments(&mut code);
    let Some(start) = (0..code.len()).find(|&at| opens_rows(&code[at..])) else { return Ok(None) };
    code[..start].fill(b' ');
    let (mut depth, mut in_quotes) = (0, false);
    for at in start..code.len() {
        let byte = &mut code[at];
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
            code.truncate(at + 1);
            return Ok(String::from_utf8(code).ok());
        }
    }
    refuse!(at end_of(text), "a bracket is not closed; is the input cut off?")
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

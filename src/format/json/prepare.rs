//! One pass before parsing. It refuses what is too deep or too long before that costs memory, and puts
//! quotes round a bare `Infinity`, `inf` or `NaN`, which Python and people write and JSON does not allow.

use std::borrow::Cow;

use crate::error::{Error, Result};
use crate::model::check_size;
use crate::model::numeral::is_infinity;
use crate::span::Span;

const MAX_DEPTH: usize = 8;

pub(super) struct Prepared<'a> {
    pub text: Cow<'a, str>,
    /// Where in `text` a quote was added.
    added: Vec<usize>,
}

impl<'a> Prepared<'a> {
    pub fn new(input: &'a str, max_items: usize) -> Result<Self> {
        let rest = |offset: usize| Span::whole(input).slice(offset..);
        let (mut item_counts, mut quotes) = (Vec::new(), Vec::new());
        let (mut in_string, mut is_escaped) = (false, false);
        for (offset, byte) in input.bytes().enumerate() {
            match (byte, item_counts.last_mut()) {
                _ if is_escaped => is_escaped = false,
                (b'"', _) => in_string = !in_string,
                _ if in_string => is_escaped = byte == b'\\',
                (b'[' | b'{', _) => item_counts.push(1),
                (b']' | b'}', _) => drop(item_counts.pop()),
                (b',', Some(count)) => {
                    *count += 1;
                    check_size(*count, "nodes or pipes", max_items)
                        .map_err(|error| error.at(rest(offset)))?;
                }
                _ => {}
            }
            if matches!(byte, b':' | b',' | b'[') && !in_string {
                let value = rest(offset + 1).skip(char::is_whitespace);
                let word = value
                    .until(|letter| !(letter.is_ascii_alphabetic() || matches!(letter, '+' | '-' | '∞')));
                if word.len() > 2 && (word.text == "NaN" || is_infinity(word.trim_start_matches(['+', '-'])))
                {
                    quotes.extend([word.start, word.end()]);
                }
            }
            if item_counts.len() > MAX_DEPTH {
                let error = Error::new("this JSON is nested too deeply to be a minflow document");
                return Err(error.at(rest(offset)).into_final());
            }
        }
        let cuts = [&[0], &quotes[..], &[input.len()]].concat();
        let pieces: Vec<&str> = cuts.windows(2).map(|piece| &input[piece[0]..piece[1]]).collect();
        let text = if quotes.is_empty() { input.into() } else { pieces.join("\"").into() };
        Ok(Self { text, added: quotes.iter().zip(0..).map(|(offset, earlier)| offset + earlier).collect() })
    }

    pub fn offset_in_input(&self, offset: usize) -> usize {
        offset - self.added.partition_point(|&quote| quote < offset)
    }
}

//! DOT in the plain form that graphviz-rust parses. Its grammar lacks a part of the language, such as names beyond
//! ASCII and bare braces, and it keeps no places. So each name is handed to it as its number among the words.

use std::borrow::Cow;

use graphviz_rust::dot_structures::{Graph, Id};

use crate::error::{Result, quoted, refuse};
use crate::format::limits::check_markup;
use crate::format::lines::{end_of, is_line_break};
use crate::model::{check_size, is_blank};
use crate::span::Span;

/// The parser recurses, and on an error tries each level twice.
const MAX_DEPTH: usize = 10;
const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "node", "edge", "subgraph"];

#[derive(Clone)]
pub(super) struct Name<'a> {
    pub text: Cow<'a, str>,
    pub place: Span<'a>,
}

pub(super) struct Words<'a>(Vec<Name<'a>>);

impl<'a> Words<'a> {
    /// None for the empty end that stands before a subgraph.
    pub fn name(&self, id: &Id) -> Option<&Name<'a>> {
        self.0.get(id.to_string().parse::<usize>().ok()?)
    }
}

fn skip_comments(mut rest: Span<'_>) -> Span<'_> {
    loop {
        rest = rest.skip(is_blank);
        rest = match rest.as_bytes() {
            [b'#', ..] | [b'/', b'/', ..] => rest.after(rest.until(is_line_break)),
            [b'/', b'*', ..] => rest.slice(rest[2..].find("*/").map_or(rest.len(), |end| end + 4)..),
            _ => return rest,
        }
    }
}

/// The next word of `rest`, which starts with one. None if a quote is not closed.
fn word_at(rest: Span<'_>) -> Option<Span<'_>> {
    let is_letter = |letter: char| {
        letter.is_alphanumeric()
            || letter == '_'
            || letter == '.'
            || (!letter.is_ascii() && !is_blank(letter))
    };
    let (mut depth, mut is_escaped) = (0, false);
    let length = match rest.as_bytes() {
        [b'-', b'>' | b'-', ..] => 2,
        [b'"', inside @ ..] => {
            2 + inside.iter().position(|&byte| {
                let is_end = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                is_end
            })?
        }
        [b'<', ..] => {
            1 + rest.bytes().position(|byte| {
                depth += i64::from(byte == b'<') - i64::from(byte == b'>');
                depth == 0
            })?
        }
        [b'-', ..] => 1 + rest.slice(1..).until(|letter| !is_letter(letter)).len(),
        _ => rest.until(|letter| !is_letter(letter)).len().max(1),
    };
    Some(rest.slice(..length))
}

fn words_in(text: Span<'_>) -> impl Iterator<Item = std::result::Result<Span<'_>, Span<'_>>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = Some(skip_comments(rest)).filter(|start| !start.is_empty())?;
        let word = word_at(start).ok_or(start);
        rest = start.after(word.unwrap_or(start));
        Some(word)
    })
}

/// `a, b -> c` means `{a b} -> c`.
fn with_lists_in_braces<'a>(
    words: impl Iterator<Item = std::result::Result<Span<'a>, Span<'a>>>,
) -> impl Iterator<Item = std::result::Result<Span<'a>, Span<'a>>> {
    let (mut words, mut is_in_brackets, mut is_in_list) = (words.peekable(), false, false);
    let next = move || {
        let Ok(word) = words.peek().copied()? else { return Some(words.next().into_iter().collect()) };
        words.next();
        is_in_brackets = word.text == "[" || (is_in_brackets && word.text != "]");
        let goes_on =
            words.next_if(|next| !is_in_brackets && next.is_ok_and(|next| next.text == ",")).is_some();
        let brace = |text| Ok(Span { text, ..word });
        Some(match (std::mem::replace(&mut is_in_list, goes_on), goes_on) {
            (false, true) => vec![brace("{"), Ok(word)],
            (true, false) => vec![Ok(word), brace("}")],
            _ => vec![Ok(word)],
        })
    };
    std::iter::from_fn(next).flatten()
}

pub(super) fn starts(text: Span) -> bool {
    let head: Vec<String> = words_in(text)
        .take(4)
        .flatten()
        .map(|word| word.chars().take(9).collect::<String>().to_lowercase())
        .collect();
    let head: Vec<&str> = head.iter().map(String::as_str).collect();
    match head.strip_prefix(&["strict"]).unwrap_or(&head) {
        ["graph" | "digraph", "{", ..] => true,
        ["graph" | "digraph", name, "{", ..] => *name != "=",
        _ => false,
    }
}

fn unquoted<'a>(word: Span<'a>) -> Cow<'a, str> {
    let inside = || &word.text[1..word.len() - 1];
    match word.as_bytes()[0] {
        b'"' if word.contains('\\') => {
            let escapes =
                [("\\\r\n", ""), ("\\\n", ""), ("\\\"", "\""), ("\\n", " "), ("\\l", " "), ("\\r", " ")];
            escapes
                .iter()
                .fold(inside().to_owned(), |text, (escape, meant)| text.replace(escape, meant))
                .into()
        }
        b'"' => inside().into(),
        b'<' => inside().split('<').map(|part| part.split_once('>').map_or(part, |own| own.1)).collect(),
        _ => word.text.into(),
    }
}

/// `max_size` is the most pipes to accept.
pub(super) fn parse(text: Span<'_>, max_size: usize) -> Result<(Graph, Words<'_>)> {
    check_markup(text)?;
    // One word a line, so that the line of an error is the number of its word.
    let (mut plain, mut names, mut places) = (String::new(), Vec::<Name>::new(), Vec::new());
    let (mut depth, mut arrows, mut last, mut is_heading) = (0, 0, "", true);
    for word in with_lists_in_braces(words_in(text)) {
        let word =
            word.or_else(|quote| refuse!(at quote, "this quote is not closed; is the input cut off?"))?;
        let keyword = KEYWORDS.into_iter().find(|keyword| word.eq_ignore_ascii_case(keyword));
        let is_sign = word.text == "--"
            || word.text == "->"
            || (word.len() == 1 && word.contains(|sign: char| sign.is_ascii_punctuation() && sign != '_'));
        // A subgraph cannot start a chain, but it can follow an empty end.
        if (keyword == Some("subgraph") || (word.text == "{" && !is_heading)) && !["->", "--"].contains(&last)
        {
            plain += "_ -> ";
        }
        match (keyword, word.text) {
            (Some(keyword), _) => plain += keyword,
            (_, "{") if !is_heading => plain += "subgraph {",
            // A port says only where a pipe meets its node.
            _ if ["+", ":"].contains(&word.text) || last == ":" => {}
            _ if is_sign => plain += &word,
            _ if last == "+" => {
                names.last_mut().into_iter().for_each(|name| *name.text.to_mut() += &unquoted(word))
            }
            _ => {
                plain += &names.len().to_string();
                names.push(Name { text: unquoted(word), place: word });
            }
        }
        depth += i64::from(word.text == "{") - i64::from(word.text == "}");
        arrows += usize::from(["->", "--"].contains(&word.text));
        if depth > MAX_DEPTH as i64 {
            refuse!(at word, "these subgraphs are nested too deeply: the limit is {MAX_DEPTH} levels");
        }
        check_size(arrows as u64, "pipes", max_size).map_err(|error| error.at(word))?;
        (last, is_heading) = (word.text, keyword == Some("subgraph") || (is_heading && word.text != "{"));
        plain.push('\n');
        places.push(word);
    }
    if depth > 0 {
        refuse!(at end_of(text), "a brace is not closed; is the input cut off?");
    }
    match graphviz_rust::parse(&plain) {
        Ok(graph) => Ok((graph, Words(names))),
        Err(error) => {
            let line = error
                .split_once("--> ")
                .and_then(|(_, place)| place.split_once(':')?.0.parse::<usize>().ok());
            let word = line.and_then(|line| places.get(line - 1)).copied().unwrap_or(end_of(text));
            refuse!(at word, "this is not valid DOT, at or just after {}", quoted(&word))
        }
    }
}

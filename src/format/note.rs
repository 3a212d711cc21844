//! A line that is no row, and the keys in it that bear on the answer. Prose is never classified.

use super::cells::{DELIMITERS, Rows, filled, separator_of};
use super::lines::BLANKS;
use super::titles::{Topic, bears, key_of, role_of, topic_of, words_in};
use crate::model::is_blank;
use crate::model::numeral::looks_numeric;
use crate::span::Span;

/// A longer key, or value, is a sentence.
pub(super) const MAX_WORDS: usize = 4;
pub(super) const SIGNS: [char; 2] = [':', '='];
/// These say nothing more of an end.
pub(super) const FILLERS: [&str; 9] = ["the", "node", "vertex", "id", "and", "int", "const", "let", "var"];

#[derive(Default)]
pub(super) struct Note<'a> {
    pub line: Span<'a>,
    /// Without a comment's mark, and a spreadsheet's margin and quotes.
    pub words: String,
    pub is_comment: bool,
    /// The index of the next pipe.
    pub pipe: usize,
    /// Whether it shares its line with the row before that pipe.
    pub is_beside: bool,
}

impl<'a> Note<'a> {
    pub fn new(line: Span<'a>) -> Self {
        let line = line.skip(|letter| is_blank(letter) || DELIMITERS.contains(&letter));
        let whole = in_one_cell(line.trim_end_matches(is_blank));
        let comment = whole.strip_prefix('#').or(whole.strip_prefix("//"));
        let words = comment.unwrap_or(&whole).trim_matches(is_blank).to_owned();
        Self { line, words, is_comment: comment.is_some(), ..Self::default() }
    }

    pub fn may_state(&self) -> bool {
        !pairs_in(&self.words).is_empty()
    }
}

/// The text of a row that is one cell in quotes, or else the row.
pub(super) fn in_one_cell(row: &str) -> String {
    let mut splits = DELIMITERS.iter().map(|&delimiter| Rows::first(Span::whole(row), delimiter));
    let lone = row.starts_with('"').then(|| splits.find(|cells| filled(cells).len() == 1)).flatten();
    lone.map_or(row.to_owned(), |cells| cells[0].text().into_owned())
}

/// The keys of a line that bear on the answer, with their values. `##` keeps a comment from being read.
pub(super) fn pairs_in(words: &str) -> Vec<(&str, &str)> {
    let mut pairs = Vec::new();
    if let Some((mut key, mut rest)) = words.split_once(SIGNS) {
        // In `source = 0, sink = 5`, the next key ends the value.
        while let Some((middle, after)) = rest.split_once(SIGNS) {
            let split = middle.rsplit_once(DELIMITERS).or(middle.trim_end().rsplit_once(' '));
            let Some((value, next)) = split.filter(|(value, _)| !value.trim().is_empty()) else { break };
            pairs.push((key, value));
            (key, rest) = (next, after);
        }
        pairs.push((key, rest));
    } else {
        let separator = separator_of(Span::whole(words));
        let cells = filled(&Rows::first(Span::whole(words), separator));
        // Without a sign it takes a known title to tell a statement from prose, and titles alone are none.
        let is_known = |key: &Span| (role_of(key).is_some() && key.len() > 2) || key_of(key) == "goal";
        let is_pair = |pair: &[Span]| matches!(pair, [key, value] if is_known(key) && !bears(value));
        let is_year = |cell: &Span| cell.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
        let is_stated = |topic| match topic {
            Topic::End(_) => words_in(&cells[0]).len() < 3,
            _ => cells[1..].iter().all(|cell| looks_numeric(cell)) && !cells[1..].iter().all(is_year),
        };
        if cells.chunks(2).all(is_pair) {
            pairs.extend(cells.chunks(2).map(|pair| (pair[0].text, pair[1].text)));
        } else if separator != BLANKS && topic_of(&cells[0]).is_some_and(is_stated) {
            pairs.extend(words.split_once(separator).filter(|_| !cells[1..].iter().any(is_known)));
        }
    }
    let is_key = |key: &str| bears(key) || key_of(key) == "goal" || !ends_in(key).is_empty();
    let is_escaped = words.trim_start_matches('\'').starts_with('#');
    let is_short = |key: &str| key.split_whitespace().count() <= MAX_WORDS && !is_escaped;
    pairs.retain(|(key, value)| is_short(key) && is_key(key) && !value.trim().is_empty());
    pairs
}

/// The ends that a key speaks of, and whether it says nothing else.
pub(super) fn ends_in(key: &str) -> Vec<(usize, bool)> {
    let end_of = |word: &String| match (&word[..], topic_of(word)) {
        ("s" | "t", _) => Some((usize::from(word == "t"), false)),
        ("from" | "to", _) => Some((usize::from(word == "to"), true)),
        (_, Some(Topic::End(end))) => Some((end, !word.ends_with('s'))),
        _ => None,
    };
    let words = words_in(key);
    match (words.iter().filter(|word| !FILLERS.contains(&&word[..])).map(end_of).collect(), topic_of(key)) {
        (Some(ends), _) => ends,
        (None, Some(Topic::End(end))) => vec![(end, false)],
        (None, _) => Vec::new(),
    }
}

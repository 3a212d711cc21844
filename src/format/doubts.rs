//! Warns where a text that has been read may have meant something else.

use super::ends::ROLES;
use super::lines::{MAX_TITLE_LINES, lines, raw_lines};
use super::reader::Reader;
use super::titles::{key_of, says_total};
use crate::error::quoted;
use crate::model::{Network, is_blank};
use crate::span::Span;

const WORDS_FOR_ENDS: [&[&str]; 2] =
    [&["source", "start", "origin"], &["sink", "end", "target", "destination"]];
/// A longer line is a sentence.
const MAX_WORDS: usize = 6;
/// How much of the text's end is searched for comments.
const TAIL: usize = 2000;

/// `Start,B` above the rows, or `# target = 4` below them, is too loose to obey, but must not pass in silence.
pub(super) fn of_ends(reader: &mut Reader, above: Span, network: &Network) {
    let (options, text) = (reader.options, Span::whole(reader.original));
    let start = text.len().saturating_sub(TAIL).max(above.len());
    let tail = text.slice((start..).find(|&place| text.is_char_boundary(place)).unwrap_or(0)..);
    // Among the rows, a line of a quoted cell may look like a comment.
    let comments = raw_lines(lines(tail).last().map_or(tail, |row| tail.after(row)));
    for line in raw_lines(above).take(MAX_TITLE_LINES).chain(comments).filter(|_| !options.no_ends) {
        if reader.traits.spent_lines.contains(&line.end()) {
            continue;
        }
        let words = line.words(|letter| is_blank(letter) || "#:=,;\"".contains(letter));
        let words: Vec<Span> = words.filter(|word| key_of(word) != "node").take(MAX_WORDS + 1).collect();
        for pair in words.windows(2).filter(|_| words.len() <= MAX_WORDS) {
            let key = key_of(&pair[0]);
            let Some(end) = WORDS_FOR_ENDS.iter().position(|keys| keys.contains(&&key[..])) else { continue };
            let own = network.has_ends().then(|| [network.source(), network.sink()][end]);
            let is_told = [&options.source, &options.sink][end].is_some();
            if !is_told && network.find(&pair[1]).is_some_and(|node| Some(node) != own) {
                let (role, name) = (ROLES[end], quoted(&pair[1]));
                let doubt =
                    format!("{} was ignored, but may name the {role}", quoted(line.trim_matches(is_blank)));
                reader.advise(&doubt, &format!("--{role} {name}"));
            }
        }
    }
}

/// A spreadsheet's totals come last, so their title is among the last names.
pub(super) fn of_totals(reader: &mut Reader, network: &Network) {
    let last = (0..network.node_count()).rev().take(2).map(|node| network.name(node));
    for name in last.filter(|name| says_total(name)) {
        let place = Span::whole(reader.original).slice(reader.original.rfind(&*name).unwrap_or(0)..);
        reader.warn(
            place,
            &format!("{} was read as a node; if it heads the totals, delete them", quoted(&name)),
        );
    }
}

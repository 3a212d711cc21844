//! Decides which nodes of a CSV file are the source and the sink.

use std::borrow::Cow;

use super::cells::split_row;
use super::names::unguard;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::lines::raw_lines;
use crate::format::reader::Reader;
use crate::model::{NameIndex, Pipe, is_blank};
use crate::span::Span;

const USUAL_NAMES: [[&str; 2]; 2] = [["source", "s"], ["sink", "t"]];

fn is_usual(name: &str, usual: [&str; 2]) -> bool {
    usual.iter().any(|usual| name.eq_ignore_ascii_case(usual))
}

pub(super) fn has_usual_names(names: &[String]) -> bool {
    USUAL_NAMES.into_iter().all(|usual| names.iter().any(|name| is_usual(name, usual)))
}

/// Whether the caller, a comment or the nodes' names say that there are ends.
pub(super) fn are_named(reader: &Reader, index: &NameIndex, comments: &[Comment], delimiter: char) -> bool {
    let is_declared = |role| declared(comments, role, index, delimiter).is_ok_and(|node| node.is_some());
    reader.options.source.or(reader.options.sink).is_some()
        || is_declared("source")
        || is_declared("sink")
        || has_usual_names(&index.names)
}

/// The caller's choice, else the file's comment, else the usual name, else the only candidate.
pub(super) fn find(
    reader: &Reader,
    index: &NameIndex,
    pipes: &[Pipe],
    comments: &[Comment],
    delimiter: char,
) -> Result<(usize, usize)> {
    let chosen = reader.chosen_ends(|name| index.get(name))?;
    let (mut sends, mut receives) = (vec![false; index.names.len()], vec![false; index.names.len()]);
    for pipe in pipes.iter().filter(|pipe| !pipe.is_loop()) {
        (sends[pipe.from()], receives[pipe.to()]) = (true, true);
    }
    let given = |chosen: Option<usize>, role| {
        if chosen.is_some() { Ok(chosen) } else { declared(comments, role, index, delimiter) }
    };
    let (source, sink) = (given(chosen[0], "source")?, given(chosen[1], "sink")?);
    let only = |fits: &dyn Fn(usize) -> bool| {
        let mut fitting = (0..index.names.len()).filter(|&node| fits(node));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let guess = |usual: [&str; 2], has: &[bool], lacks: &[bool]| {
        only(&|node| is_usual(&index.names[node], usual)).or_else(|| only(&|node| has[node] && !lacks[node]))
    };
    // One node can be both ends, but never by a guess.
    let source =
        source.or_else(|| guess(USUAL_NAMES[0], &sends, &receives).filter(|&node| Some(node) != sink));
    let sink = sink.or_else(|| guess(USUAL_NAMES[1], &receives, &sends).filter(|&node| Some(node) != source));
    match (source, sink) {
        (Some(source), Some(sink)) => Ok((source, sink)),
        (source, _) => {
            let role = if source.is_none() { "source" } else { "sink" };
            let message = format!(
                "it is not clear which node is the {role}; pass --source NAME and --sink NAME, or add the lines \
                 \"# source: NAME\" and \"# sink: NAME\""
            );
            Err(Error::new(message).with_choices(index.names.clone()))
        }
    }
}

/// A line that may be a comment, and what it says.
type Comment<'a> = (Span<'a>, Cow<'a, str>);

/// Above the header, a spreadsheet may have put a comment in quotes. Below it, a quoted cell is a name.
pub(super) fn comments<'a>(above: Span<'a>, below: &[Span<'a>], delimiter: char) -> Vec<Comment<'a>> {
    raw_lines(above)
        .chain(below.iter().copied())
        .map(|line| (line.trimmed(is_blank), unquoted(line, delimiter)))
        .collect()
}

fn unquoted(line: Span<'_>, delimiter: char) -> Cow<'_, str> {
    let line = line.trimmed(is_blank).text;
    if line.starts_with("\"#") { first_cell(line, delimiter) } else { line.into() }
}

/// The name in `role: NAME`.
pub(in crate::format) fn named_as<'a>(role: &str, words: &'a str) -> Option<&'a str> {
    let (key, name) = words.split_once(':')?;
    key.trim_matches(is_blank).eq_ignore_ascii_case(role).then(|| name.trim_matches(is_blank))
}

/// Whether a comment with these words would be read as the source's or the sink's name.
pub(in crate::format) fn names_an_end(words: &str) -> bool {
    ["source", "sink"].iter().any(|role| named_as(role, words).is_some())
}

/// A comment or a title without a spreadsheet's padding, unless it only names an end.
pub(in crate::format) fn comment_alone(line: Span<'_>, delimiter: char) -> Option<Cow<'_, str>> {
    let comment = unquoted(line.skip_at_end(|letter| letter == delimiter || is_blank(letter)), delimiter);
    (!comment.strip_prefix('#').is_some_and(names_an_end)).then_some(comment)
}

/// The node that a `# role: NAME` line names.
fn declared(comments: &[Comment], role: &str, index: &NameIndex, delimiter: char) -> Result<Option<usize>> {
    let mut found = None;
    for &(line, ref comment) in comments {
        let Some(name) = comment.strip_prefix('#').and_then(|words| named_as(role, words)) else { continue };
        let unpadded = name.trim_end_matches(|letter| letter == delimiter || is_blank(letter));
        let spellings =
            [name.into(), unpadded.into(), first_cell(unpadded.trim_start_matches(delimiter), delimiter)];
        let Some(node) = spellings.into_iter().find_map(|name| index.get(&unguard(name))) else {
            refuse!(at line, "the {role} is given as {}, but no row has that node", quoted(unpadded));
        };
        if found.replace(node).is_some_and(|earlier| earlier != node) {
            refuse!(at line, "a second {role} is named here; there can be only one");
        }
    }
    Ok(found)
}

/// The row's one filled cell, or else the row as it is.
fn first_cell(row: &str, delimiter: char) -> Cow<'_, str> {
    let mut cells = Vec::new();
    match split_row(Span::whole(row), delimiter, &mut cells) {
        Ok(_) if cells[1..].iter().all(|cell| cell.raw.is_empty()) => cells[0].text(),
        _ => row.into(),
    }
}

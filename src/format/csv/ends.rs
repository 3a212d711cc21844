//! Decides which nodes of a CSV file are the source and the sink.

use std::borrow::Cow;

use super::names::unguard;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::cells::{raw_lines, split_row};
use crate::format::reader::Reader;
use crate::model::{NameIndex, Pipe, is_blank};

/// The caller's choice, else the file's comment, else the usual name, else the only candidate.
pub(super) fn find(
    reader: &Reader,
    index: &NameIndex,
    pipes: &[Pipe],
    delimiter: char,
) -> Result<(usize, usize)> {
    let chosen = reader.chosen_ends(|name| index.get(name))?;
    let (mut sends, mut receives) = (vec![false; index.names.len()], vec![false; index.names.len()]);
    for pipe in pipes.iter().filter(|pipe| !pipe.is_loop()) {
        (sends[pipe.from()], receives[pipe.to()]) = (true, true);
    }
    let given = |chosen: Option<usize>, role| {
        if chosen.is_some() { Ok(chosen) } else { declared(reader.text, role, index, delimiter) }
    };
    let (source, sink) = (given(chosen[0], "source")?, given(chosen[1], "sink")?);
    let only = |fits: &dyn Fn(usize) -> bool| {
        let mut fitting = (0..index.names.len()).filter(|&node| fits(node));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let guess = |usual: [&str; 2], has: &[bool], lacks: &[bool]| {
        let is_named = |node: usize| usual.iter().any(|name| index.names[node].eq_ignore_ascii_case(name));
        only(&is_named).or_else(|| only(&|node| has[node] && !lacks[node]))
    };
    // One node can be both ends, but never by a guess.
    let source =
        source.or_else(|| guess(["source", "s"], &sends, &receives).filter(|&node| Some(node) != sink));
    let sink = sink.or_else(|| guess(["sink", "t"], &receives, &sends).filter(|&node| Some(node) != source));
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

/// The node that a `# role: NAME` line names.
fn declared(text: &str, role: &str, index: &NameIndex, delimiter: char) -> Result<Option<usize>> {
    let mut found = None;
    let mut is_above_header = true;
    for line in raw_lines(text).map(|line| line.trim_matches(is_blank)) {
        // Below the header, a quoted cell is a name whatever it says.
        is_above_header = is_above_header && super::delimiter_of_header(line).is_none();
        let comment = if is_above_header && line.starts_with("\"#") {
            first_cell(line, delimiter)
        } else {
            line.into()
        };
        let Some((key, name)) = comment.strip_prefix('#').and_then(|comment| comment.split_once(':')) else {
            continue;
        };
        if !key.trim_matches(is_blank).eq_ignore_ascii_case(role) {
            continue;
        }
        let name = name.trim_matches(is_blank);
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
    match split_row(row, delimiter, &mut cells) {
        Ok(()) if cells[1..].iter().all(|cell| cell.raw.is_empty()) => cells[0].text(),
        _ => row.into(),
    }
}

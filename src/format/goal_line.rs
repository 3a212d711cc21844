//! `# goal: greatest`, above the header of any text format.

use super::kind::Format;
use super::lines::raw_lines;
use super::mentions::named_as;
use super::reader::Reader;
use crate::document::Document;
use crate::error::quoted;
use crate::model::{Goal, is_blank};
use crate::span::Span;

/// What follows `goal:` in a comment's words.
fn stated_in(words: &str) -> Option<&str> {
    named_as("goal", words)
        .map(|goal| goal.trim_matches(|letter| matches!(letter, ',' | ';' | '"') || is_blank(letter)))
}

/// Whether a comment with these words would be read as the goal.
pub(super) fn is_one(words: &str) -> bool {
    stated_in(words).is_some_and(|goal| goal.to_ascii_lowercase().parse::<Goal>().is_ok())
}

/// A comment may speak of a goal in its everyday sense, so one that will not do is only warned of.
pub(super) fn read(reader: &mut Reader, above: Span, document: &mut Document) {
    let mut found: Option<Goal> = None;
    for line in raw_lines(above) {
        let start = line.text.trim_start_matches(|letter| letter == '"' || is_blank(letter));
        let Some(stated) = start.strip_prefix('#').or(start.strip_prefix("c ")).and_then(stated_in) else {
            continue;
        };
        let cause = match stated.to_ascii_lowercase().parse::<Goal>() {
            Err(_) => &format!("it is not {}", Goal::listed()),
            Ok(goal) if found.is_some_and(|earlier| earlier != goal) => "an earlier line gives another",
            Ok(goal) if document.set_goal(goal).is_err() => "the network has no source and sink",
            Ok(goal) => {
                (found, reader.traits.names_goal) = (Some(goal), true);
                continue;
            }
        };
        reader.warn(line, &format!("the goal {} was ignored, since {cause}", quoted(stated)));
    }
}

pub(super) fn write(document: &Document, format: Format) -> String {
    let mark = if format == Format::Dimacs { 'c' } else { '#' };
    document.stated_goal().map_or(String::new(), |goal| format!("{mark} goal: {}\n", goal.name()))
}

//! Writes a document in each format, and says what that loses.

mod csv;
mod numbered;
mod numbering;

use super::kind::Format;
use super::{dimacs, json};
use crate::document::Document;
use crate::error::Result;
use crate::model::Goal;
pub(crate) use numbering::Numbering;
use numbering::renumbered;

/// What [`write()`] made.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Writing {
    /// The whole file.
    pub text: String,
    /// Which nodes had to be renumbered, what was left out, or what will not print well.
    pub warnings: Vec<String>,
}

/// Writes a document. Only JSON keeps positions, the title, named cuts and homework.
///
/// Fails if the format cannot hold a bound, a demand, a cost or a decimal, or do without ends. A numbered format renumbers nodes where it
/// has to, and warns. DIMACS has no word for no limit, so it gets a number that restricts nothing, where there is one.
/// The goal is stated where rereading would give another. Judge and bounds text, which other programs read, get a
/// warning instead.
pub fn write(document: &Document, format: Format) -> Result<Writing> {
    let (no_limit, warning) = match format {
        Format::Dimacs => dimacs::stand_in_for_no_limit(document.network()),
        _ => (None, None),
    };
    let mut writing = without_goal(document, format, no_limit)?;
    writing.warnings.extend(warning);
    match goal_line(document, format) {
        Some(_) if matches!(format, Format::Judge | Format::Bounds) => writing.warnings.push(format!(
            "the goal {} is left out, so this reads back as the least X; CSV, DIMACS and JSON hold it",
            document.goal().name()
        )),
        line => writing.text.insert_str(0, &line.unwrap_or_default()),
    }
    Ok(writing)
}

/// The text that reads back as the same network and goal, for an editor.
pub(crate) fn exact_text(document: &Document, format: Format) -> Result<String> {
    Ok(goal_line(document, format).unwrap_or_default() + &without_goal(document, format, None)?.text)
}

fn goal_line(document: &Document, format: Format) -> Option<String> {
    let (mark, unsaid) = if format == Format::Dimacs { ('c', Goal::Greatest) } else { ('#', Goal::Least) };
    let is_needed = format != Format::Json && document.network().has_ends() && document.goal() != unsaid;
    is_needed.then(|| format!("{mark} goal: {}\n", document.goal().name()))
}

fn without_goal(document: &Document, format: Format, no_limit: Option<u64>) -> Result<Writing> {
    let (document, warning) = renumbered(document, format)?;
    let network = document.network();
    let text = match format {
        Format::Judge | Format::Bounds => numbered::write(network, format == Format::Judge),
        Format::Csv => csv::write(&document),
        Format::Dimacs => dimacs::write(network, no_limit),
        Format::Json => return Ok(Writing { text: json::write(&document), warnings: Vec::new() }),
    };
    let losses = [
        (!document.cuts.is_empty(), "the named cuts are left out; only JSON holds them"),
        (
            document.has_given_flow() && format != Format::Csv,
            "the given flow is left out; CSV and JSON hold it",
        ),
    ];
    let losses = losses.into_iter().filter(|loss| loss.0).map(|loss| loss.1.to_owned());
    Ok(Writing { text, warnings: warning.into_iter().chain(losses).collect() })
}

//! Reading and writing networks. One file or folder a format, and `shapes` tells them apart.

mod brackets;
mod cells;
mod columns;
mod csv;
mod decode;
mod dimacs;
mod doubts;
pub(crate) mod embedded;
mod ends;
mod foreign;
mod goal_line;
mod header;
mod json;
mod kind;
mod limits;
mod lines;
mod matrix;
mod mentions;
mod names;
mod numbered;
mod numbering;
mod options;
mod reader;
mod remarks;
mod report;
mod shapes;
mod titles;

use std::io::Read;

use crate::document::Document;
use crate::error::Result;
pub(crate) use decode::decode;
pub use kind::Format;
use lines::without_end_mark;
pub(crate) use numbering::Numbering;
use numbering::renumbered;
pub use options::{ColumnRole, ReadOptions};
pub use reader::Reading;
pub(crate) use remarks::Remarks;
pub(crate) use report::GoalAnswer;

/// What [`write()`] made.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Writing {
    /// The whole file.
    pub text: String,
    /// Which nodes had to be renumbered, what was left out, or what will not print well.
    pub warnings: Vec<String>,
}

/// Reads a network in any format and any usual encoding, both told by content.
pub fn read(input: impl AsRef<[u8]>) -> Result<Reading> {
    read_bytes(input.as_ref(), &ReadOptions::default())
}

/// Like [`read`], from a stream, with a source and a sink, by name, that go before what the input says.
///
/// Reading stops at the first limit that is passed, and at the head of a file that is not text.
pub fn read_from(input: impl Read, source: Option<&str>, sink: Option<&str>) -> Result<Reading> {
    let (source, sink) = (source.map(str::to_owned), sink.map(str::to_owned));
    read_with(input, &ReadOptions { source, sink, ..ReadOptions::default() })
}

/// Like [`read_from`], with all that a caller can say of the input.
pub fn read_with(input: impl Read, options: &ReadOptions) -> Result<Reading> {
    let read = |bytes: &[u8]| read_bytes(bytes, options);
    read(&limits::gather(input, options.max_size, read)?)
}

pub(crate) fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    limits::check_length(bytes)?;
    let text = decode(bytes)?;
    let mut reading =
        shapes::read_any(without_end_mark(&text), options).map_err(|error| error.locate(&text))?;
    reading.warnings.extend(decode::doubt(bytes, &text));
    Ok(reading)
}

/// Writes a document. Only JSON keeps positions, the title and named cuts.
///
/// Fails if the format cannot hold a bound or a demand, or do without ends. A numbered format renumbers nodes where it has to, and warns.
/// DIMACS has no word for no limit, so it gets a number that restricts nothing, where there is one.
pub fn write(document: &Document, format: Format) -> Result<Writing> {
    let (no_limit, warning) = if format == Format::Dimacs {
        dimacs::stand_in_for_no_limit(document.network())
    } else {
        (None, None)
    };
    let mut writing = write_with(document, format, no_limit)?;
    writing.warnings.extend(warning);
    Ok(writing)
}

/// The text that reads back as the same network, for an editor.
pub(crate) fn exact_text(document: &Document, format: Format) -> Result<String> {
    Ok(write_with(document, format, None)?.text)
}

fn write_with(document: &Document, format: Format, no_limit: Option<u64>) -> Result<Writing> {
    let (document, warning) = renumbered(document, format)?;
    let network = document.network();
    let text = match format {
        Format::Judge => numbered::write_judge(network),
        Format::Bounds => numbered::write_bounds(network),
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
    Ok(Writing {
        text: goal_line::write(&document, format) + &text,
        warnings: warning.into_iter().chain(losses).collect(),
    })
}

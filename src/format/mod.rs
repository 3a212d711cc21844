//! Reading and writing networks. One file a format; this one tells them apart.

mod csv;
mod decode;
mod dimacs;
pub(crate) mod embedded;
mod goal_line;
mod header;
mod json;
mod kind;
mod lines;
mod numbered;
mod numbering;
mod reader;
mod remarks;
mod report;

use std::io::Read;

use crate::document::Document;
use crate::error::{Error, Result, quoted};
use crate::model::is_blank;
use crate::span::Span;
pub(crate) use decode::decode;
use header::{Header, HeaderKind};
pub use kind::Format;
use lines::without_end_mark;
pub(crate) use numbering::Numbering;
use numbering::renumbered;
pub(crate) use reader::Options;
use reader::Reader;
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
    read_text(&decode(input.as_ref())?, Options::FILE_DECIDES)
}

/// Like [`read`], from a stream, with a source and a sink, by name, that go before what the input says.
///
/// A header that claims too much, or a file that is not text, is refused without reading the rest.
pub fn read_from(mut input: impl Read, source: Option<&str>, sink: Option<&str>) -> Result<Reading> {
    const HEAD: usize = 1 << 18;
    let options = Options { source, sink, ..Options::FILE_DECIDES };
    let unreadable = |error: std::io::Error| Error::new(error.to_string());
    let mut bytes = Vec::new();
    if input.by_ref().take(HEAD as u64).read_to_end(&mut bytes).map_err(unreadable)? == HEAD {
        match decode(&bytes).and_then(|head| read_text(&head, options)) {
            Err(error) if error.is_final() => return Err(error),
            _ => drop(input.read_to_end(&mut bytes).map_err(unreadable)?),
        }
    }
    read_text(&decode(&bytes)?, options)
}

pub(crate) fn read_text(text: &str, options: Options) -> Result<Reading> {
    read_any(without_end_mark(text), options).map_err(|error| error.locate(text))
}

fn read_any(text: Span, options: Options) -> Result<Reading> {
    let start = text.skip(is_blank);
    if json::starts(&start) {
        return json::read(&text, options);
    }
    if let Some(carried) = embedded::extract(start)? {
        return json::read(&carried, options).map_err(|error| {
            Error::new(error.message()).about("the network inside this figure is damaged").at(start)
        });
    }
    let mut reader = Reader::new(text, options);
    let header = Header::find(text)?;
    let (mut document, format) = match header.kind {
        HeaderKind::Dimacs => (dimacs::read(&mut reader, header.row)?.into(), Format::Dimacs),
        HeaderKind::Table(delimiter) => (csv::read(&mut reader, header.row, delimiter)?, Format::Csv),
        HeaderKind::Numbers => {
            let (network, format) =
                numbered::read(&mut reader, header.row).map_err(|error| match header.title {
                    Some(title) => error.noting(&format!(
                        "{} was read as a title; a CSV header names \"from\" and \"to\"",
                        quoted(&title)
                    )),
                    None => error,
                })?;
            (network.into(), format)
        }
    };
    goal_line::read(&mut reader, text.slice(..header.row.start), &mut document);
    Ok(reader.finish(document, format))
}

/// Writes a document. Only JSON keeps positions, the title and named cuts.
///
/// Fails if the format cannot hold a bound or a demand, or do without ends. A numbered format renumbers nodes where it has to, and warns.
pub fn write(document: &Document, format: Format) -> Result<Writing> {
    let (document, warning) = renumbered(document, format)?;
    let network = document.network();
    let text = match format {
        Format::Judge => numbered::write_judge(network),
        Format::Bounds => numbered::write_bounds(network),
        Format::Csv => csv::write(&document),
        Format::Dimacs => dimacs::write(network),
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

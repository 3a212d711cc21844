//! Reading and writing networks. One file a format; this one tells them apart.

mod cells;
mod csv;
mod decode;
mod dimacs;
pub(crate) mod embedded;
mod json;
mod kind;
mod numbered;
mod numbering;
mod reader;
mod report;

use std::io::Read;

use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::is_blank;
use cells::{after, has_content, lines, raw_lines};
pub(crate) use decode::decode;
pub use kind::Format;
pub(crate) use numbering::renumbered;
pub(crate) use reader::Options;
use reader::Reader;
pub use reader::Reading;
#[cfg(feature = "wasm")]
pub(crate) use report::Answer as Report;

/// How many lines of title may stand above a header.
const MAX_TITLE_LINES: usize = 30;

/// What [`write()`] made.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Writing {
    /// The whole file.
    pub text: String,
    /// Which nodes had to be renumbered.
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
    let mut reader = Reader::new(text, options);
    let (document, format) = read_any(&mut reader, text).map_err(|error| error.locate(text))?;
    Ok(Reading { document, format, warnings: reader.into_warnings() })
}

fn read_any<'a>(reader: &mut Reader<'a>, text: &'a str) -> Result<(Document, Format)> {
    let start = text.trim_start_matches(is_blank);
    if json::starts(start) {
        return Ok((json::read(reader, start)?, Format::Json));
    }
    if let Some(carried) = embedded::extract(start)? {
        let reading = json::read(reader, &carried).map_err(|error| {
            Error::new(error.message()).about("the network inside this figure is damaged").at(start)
        });
        return Ok((reading?, Format::Json));
    }
    let mut titles: Vec<&str> = Vec::new();
    // A spreadsheet's first column may be titled "#", so a header can look like a comment.
    let is_numbered_table =
        |line: &str| line.starts_with("#,") || line.starts_with("#;") || line.starts_with("#\t");
    for line in raw_lines(text).filter(|line| {
        has_content(line) || (is_numbered_table(line) && csv::delimiter_of_header(line).is_some())
    }) {
        let next = lines(after(text, line)).next();
        let is_above_table = next.is_some_and(|next| csv::delimiter_of_header(next).is_some());
        let (network, format) = if dimacs::is_header(line) {
            (dimacs::read(reader, line)?, Format::Dimacs)
        } else if let Some(delimiter) = csv::delimiter_of_header(line) {
            (csv::read(reader, line, delimiter)?, Format::Csv)
        } else if !is_above_table && numbered::is_header(line, next) {
            let skipped = titles.last().map(|title| {
                format!("{} was read as a title; a CSV header names \"from\" and \"to\"", quoted(title))
            });
            numbered::read(reader, line)
                .map_err(|error| skipped.iter().fold(error, |error, skipped| error.noting(skipped)))?
        } else if line.starts_with("c ") || line == "c" {
            continue;
        } else if titles.len() < MAX_TITLE_LINES {
            titles.push(line);
            continue;
        } else {
            break;
        };
        return Ok((network.into(), format));
    }
    let expected =
        "give a first line such as \"4 5\" (nodes, pipes), or a CSV header such as \"from,to,capacity\"";
    match titles.first() {
        Some(line) => refuse!(at line, "no header was found; {expected}"),
        None => refuse!("the input is empty; {expected}"),
    }
}

/// Writes a document. Only JSON keeps positions and the title.
///
/// Fails if the format cannot hold a bound. A numbered format renumbers nodes where it has to, and warns.
pub fn write(document: &Document, format: Format) -> Result<Writing> {
    let (document, warning) = renumbered(document, format)?;
    let network = document.network();
    let text = match format {
        Format::Judge => numbered::write_judge(network),
        Format::Bounds => numbered::write_bounds(network),
        Format::Csv => csv::write(network),
        Format::Dimacs => dimacs::write(network),
        Format::Json => json::write(&document),
    };
    Ok(Writing { text, warnings: warning.into_iter().collect() })
}

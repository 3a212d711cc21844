//! Reading and writing networks. Reading goes one way: bytes, text, a dialect or a question, one strict read.

mod cells;
mod dimacs;
pub(crate) mod embedded;
mod ends;
mod foreign;
mod json;
mod kind;
mod limits;
mod lines;
mod names;
mod note;
mod options;
mod reader;
mod remarks;
mod report;
mod rows;
mod sheet;
mod sniff;
mod statements;
mod text;
mod titles;
mod unfold;
mod write;

use std::io::Read;

use crate::error::{Error, Result};
use crate::model::is_blank;
use crate::span::Span;
pub use kind::Format;
pub use options::ReadOptions;
pub(crate) use reader::Findings;
use reader::Reader;
pub use reader::Reading;
pub(crate) use remarks::Remarks;
pub(crate) use report::Answer as Report;
pub(crate) use text::decode;
pub(crate) use write::{Numbering, exact_text};
pub use write::{Writing, write};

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
    foreign::refuse_binary(bytes)?;
    let (text, doubt) = decode(bytes)?;
    // Some DOS tools end a file with Ctrl+Z.
    let whole = Span::whole(text.trim_end_matches('\x1a'));
    let mut reading = read_text(whole, options).map_err(|error| error.locate(&text))?;
    if let Some(doubt) = doubt.map(|doubt| doubt.locate(&text)) {
        reading.warnings.push(doubt.as_warning());
        reading.found.doubts.push(doubt);
    }
    Ok(reading)
}

fn read_text(text: Span, options: &ReadOptions) -> Result<Reading> {
    options.check().map_err(Error::into_final)?;
    let start = text.skip(is_blank);
    if let Some(carried) = embedded::extract(start)? {
        return json::read(&carried, options).map_err(|error| {
            Error::new(error.message()).about("the network inside this figure is damaged").at(start)
        });
    }
    if json::starts(&start) {
        return json::read(&text, options);
    }
    limits::check_lines(text, options.max_size)?;
    foreign::refuse_text(text)?;
    if let Some(header) = dimacs::find_header(text) {
        let mut reader = Reader::new(text, options);
        let outcome = dimacs::read(&mut reader, header);
        return reader.finish(outcome, Format::Dimacs);
    }
    let unfolded = unfold::Unfolded::of(text, options)?;
    let (rows, is_code) = unfolded.as_ref().map_or((text, false), |copy| (copy.rows(), copy.is_code));
    let mut reader = Reader::new(text, options);
    unfolded.iter().flat_map(|copy| copy.other_lines(text)).for_each(|line| reader.note(line));
    rows::read(reader, &sniff::sniff(rows, options, is_code)?)
}

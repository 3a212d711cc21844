//! Reading and writing networks. Reading goes one way: bytes, text, a dialect or a question, one strict read.

mod annex;
mod cells;
mod dimacs;
pub(crate) mod embedded;
mod ends;
mod extras;
mod foreign;
mod graph;
mod json;
mod kind;
mod limits;
mod lines;
mod names;
mod node_table;
mod nodes;
mod note;
mod numbers;
mod options;
mod pairs;
mod places;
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
mod workbook;
mod write;

use std::io::Read;

use crate::document::Document;
use crate::error::{Error, Result};
use crate::model::is_blank;
use crate::span::Span;
pub(crate) use annex::holds_nodes;
pub use kind::Format;
pub use options::ReadOptions;
pub(crate) use reader::Findings;
pub use reader::Reading;
use reader::{Annex, Input, Reader};
pub(crate) use remarks::Remarks;
pub(crate) use report::Answer as Report;
pub(crate) use text::decode;
pub(crate) use workbook::starts as is_workbook;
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

/// A file as one text that reads the same. A workbook's sheets follow each other.
pub(crate) fn as_text(bytes: &[u8], max_size: usize) -> Result<String> {
    if !workbook::starts(bytes) {
        return Ok(decode(bytes)?.0.into_owned());
    }
    let book = workbook::open(bytes, max_size)?;
    Ok([book.pipes].into_iter().chain(book.nodes).map(|sheet| sheet.text).collect::<Vec<_>>().join("\n"))
}

pub(crate) fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    const SECOND_FILE: &str = "the file of nodes";
    let in_second = |error: Error| Error::new(error.message()).locate_in(Some(SECOND_FILE), "").into_final();
    let second = options.nodes.as_deref().map(|bytes| {
        limits::check_length(bytes)?;
        if !workbook::starts(bytes) {
            foreign::refuse_binary(bytes)?;
        }
        as_text(bytes, options.max_size)
    });
    let second = second.transpose().map_err(in_second)?;
    let mut annexes: Vec<Annex> = second.iter().map(|text| Annex { name: SECOND_FILE, text }).collect();
    limits::check_length(bytes)?;
    if workbook::starts(bytes) {
        let book = workbook::open(bytes, options.max_size).map_err(|error| error.locate(""))?;
        annexes.extend(book.nodes.iter().map(|sheet| Annex { name: &sheet.name, text: &sheet.text }));
        let part = Some(&book.pipes.name[..]).filter(|_| book.nodes.len() + book.others.len() > 0);
        let left = (!book.others.is_empty())
            .then(|| Error::new(format!("ignored: {}", book.others.join(", "))).everywhere());
        return read_whole(&book.pipes.text, left, Input { options, part, annexes: &annexes });
    }
    foreign::refuse_binary(bytes)?;
    let (text, doubt) = decode(bytes)?;
    read_whole(&text, doubt, Input { options, part: None, annexes: &annexes })
}

/// `doubt` is a warning on how the text was come by.
fn read_whole(text: &str, doubt: Option<Error>, input: Input) -> Result<Reading> {
    // Some DOS tools end a file with Ctrl+Z.
    let whole = Span::whole(text.trim_end_matches('\x1a'));
    let mut reading = read_text(whole, input).map_err(|error| error.locate_in(input.part, text))?;
    if let Some(doubt) = doubt.map(|doubt| doubt.locate(text)) {
        reading.warnings.push(doubt.as_warning());
        reading.found.doubts.push(doubt);
    }
    Ok(reading)
}

fn read_text<'a>(text: Span<'a>, input: Input<'a>) -> Result<Reading> {
    let (options, start) = (input.options, text.skip(is_blank));
    options.check().map_err(Error::into_final)?;
    let read_graph = |name: &str, read: &dyn Fn(&mut Reader<'a>) -> Result<Document>| {
        let mut reader = Reader::new(text, input);
        let outcome = options.refuse_rows(name).and_then(|()| read(&mut reader));
        reader.finish(outcome, Format::Csv)
    };
    if graph::graphml::starts(&start) {
        return read_graph("GraphML", &|reader| graph::graphml::read(reader, start));
    } else if let Some(carried) = embedded::extract(start)? {
        return json::read(&carried, input).map_err(|error| match error.settings() {
            [] => Error::new(error.message()).about("the network inside this figure is damaged").at(start),
            settings => Error::new(error.message()).asking(settings).at(start),
        });
    } else if json::starts(&start) {
        return json::read(&text, input);
    } else if graph::dot::starts(start) {
        return read_graph("DOT", &graph::dot::read);
    }
    limits::check_lines(text, options.max_size)?;
    if graph::edge_list::starts(text) {
        return read_graph("an edge list of networkx", &graph::edge_list::read);
    }
    foreign::refuse_text(text)?;
    if let Some(header) = dimacs::find_header(text) {
        let mut reader = Reader::new(text, input);
        let outcome = dimacs::read(&mut reader, header);
        return reader.finish(outcome, Format::Dimacs);
    }
    if let Some(table) = rows::transport::find(text).filter(|_| options.columns.is_none()) {
        let mut reader = Reader::new(text, input);
        let outcome = rows::transport::read(&mut reader, table);
        return reader.finish(outcome, Format::Csv);
    }
    let unfolded = unfold::Unfolded::of(text, options)?;
    let (rows, is_code) = unfolded.as_ref().map_or((text, false), |copy| (copy.rows(), copy.is_code));
    let mut reader = Reader::new(text, input);
    unfolded.iter().flat_map(|copy| copy.other_lines(text)).for_each(|line| reader.note(line));
    rows::read(reader, &sniff::sniff(rows, options, is_code)?)
}

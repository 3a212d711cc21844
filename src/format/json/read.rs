//! Reads the JSON document.

use kurbo::Point;

use super::prepare::Prepared;
use super::schema::{self, VERSION};
use super::value::{Value, text_in};
use crate::document::{Document, Position};
use crate::error::{Result, quoted, refuse};
use crate::format::kind::Format;
use crate::format::reader::{Options, Reader, Reading, in_pipe};
use crate::model::{NameIndex, Network, amount, is_blank, is_unprintable};
use crate::span::Span;

pub(in crate::format) fn starts(text: &str) -> bool {
    let opens_array = |rest: &str| rest.trim_start().starts_with(['[', '{', '"', ']']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_array)
}

pub(in crate::format) fn read(text: &str, options: Options) -> Result<Reading> {
    let prepared = Prepared::new(text, options.max_size)?;
    let mut reader = Reader::new(Span::whole(&prepared.text), options);
    let document =
        read_document(&mut reader).map_err(|error| error.moved(|at| prepared.offset_in_input(at)))?;
    Ok(reader.finish(document, Format::Json))
}

fn read_document(reader: &mut Reader) -> Result<Document> {
    let top = Value::parse(reader.text.trimmed(is_blank))?;
    check_stamp(top)?;
    let schema::Top { title, note, source, sink, .. } = top.members()?;
    let (index, positions) = read_nodes(top.member("nodes"))?;
    let node = |raw: &str| match index.get(&name_in(raw)?) {
        Some(node) => Ok(node),
        None => refuse!("no entry of \"nodes\" is named {}", quoted(&name_in(raw)?)),
    };
    let (source, sink) = (top.read("source", source, node)?, top.read("sink", sink, node)?);
    let mut network = Network::named(index.names.clone(), source, sink)?;
    for pipe in top.member("pipes").items()? {
        in_pipe(&mut network, pipe.0, |network| {
            let schema::Pipe { from, to, lower, upper } = pipe.members()?;
            let (from, to) = (pipe.read("from", from, node)?, pipe.read("to", to, node)?);
            let lower = lower.map_or(Ok(0), |lower| pipe.read("lower", lower, amount_in))?;
            let upper = pipe.read("upper", upper, amount_in)?;
            if amount::is_huge(upper) {
                reader.warn_of_huge(pipe.member("upper").0.trimmed(|letter| letter == '"'));
            }
            network.add_pipe(from, to, lower, Some(upper))
        })?;
    }
    let line = |key, raw: Option<_>| {
        raw.map_or(Ok(String::new()), |raw| top.read(key, raw, text_in))
            .map(|text| text.replace(is_unprintable, " "))
    };
    let (title, note) = (line("title", title)?, line("note", note)?);
    Ok(Document { positions, title, note, ..reader.with_chosen_ends(network)?.into() })
}

/// Before the other keys, which a newer version may have more of.
fn check_stamp(top: Value) -> Result<()> {
    let schema::Stamp { format, version } = top.members()?;
    if format.is_none_or(|format| format.get() != "\"minflow\"") {
        refuse!(at top.0, "this JSON is not a minflow document: it lacks \"format\": \"minflow\"");
    }
    let Some(version) = version else { refuse!(at top.0, "missing field `version`") };
    top.read("version", version, |raw| match amount::parse_unambiguous(raw)? {
        VERSION => Ok(()),
        0 => refuse!("there is no version 0 of the document format"),
        version => refuse!(
            "this document comes from a newer version of minflow (format {version}, not {VERSION}); update to open it"
        ),
    })
}

fn read_nodes(list: Value) -> Result<(NameIndex, Vec<Option<Position>>)> {
    let (mut index, mut positions) = (NameIndex::default(), Vec::new());
    for node in list.items()? {
        let schema::Node { name, x, y } = node.members()?;
        let name = node.read("name", name, name_in)?;
        if index.get_or_add(&name).map_err(|error| error.at(node.0))? < positions.len() {
            refuse!(at node.0, "two nodes are named {}", quoted(&name));
        }
        let coordinate = |key, raw| match raw {
            Some(raw) => node.read(key, raw, coordinate_in),
            None => refuse!(at node.0, "missing field `{key}`"),
        };
        positions.push(match x.or(y) {
            None => None,
            _ => Some(Position::near(Point::new(coordinate("x", x)?, coordinate("y", y)?))),
        });
    }
    if positions.iter().all(Option::is_none) {
        positions.clear();
    }
    Ok((index, positions))
}

/// A name is a string, or a plain number.
fn name_in(raw: &str) -> Result<String> {
    if raw.bytes().all(|byte| byte.is_ascii_digit()) { Ok(raw.to_owned()) } else { text_in(raw) }
}

/// In quotes, a number is as people write it. Without, JSON says what its point means.
fn amount_in(raw: &str) -> Result<u64> {
    if raw.starts_with('"') { amount::parse(raw.trim_matches('"')) } else { amount::parse_unambiguous(raw) }
}

/// Positions are whole pixels, so a fraction is dropped.
fn coordinate_in(raw: &str) -> Result<f64> {
    match serde_json::from_str(raw).map(f64::trunc) {
        Ok(whole) if (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&whole) => Ok(whole),
        _ => refuse!("{} is not a coordinate; give a number of up to 9 digits", quoted(raw)),
    }
}

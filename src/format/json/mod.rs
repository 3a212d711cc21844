//! The JSON document. Values stay slices of the input until they are needed, which keeps numbers exact and
//! errors located.

mod syntax;

use std::fmt::Write;

use kurbo::Point;

use super::reader::{Reader, in_pipe};
use crate::document::{Document, Position};
use crate::error::{Result, quoted, refuse};
use crate::model::{Amount, NameIndex, Network, amount, is_blank, is_unprintable};
use syntax::{Object, array, string};

const VERSION: u64 = 1;

pub(super) fn starts(text: &str) -> bool {
    let opens_array = |rest: &str| rest.trim_start().starts_with(['[', '{', '"', ']']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_array)
}

pub(super) fn read(reader: &mut Reader, text: &str) -> Result<Document> {
    let text = text.trim_end_matches(is_blank);
    syntax::check_limits(text, reader.options.max_size)?;
    let top = Object::read(text)?;
    if top.get("format") != Some("\"minflow\"") {
        refuse!(at text, "this JSON is not a minflow document: it lacks \"format\": \"minflow\"");
    }
    match amount::parse(top.need("version")?)? {
        VERSION => {}
        0 => refuse!(at top.need("version")?, "there is no version 0 of the document format"),
        version => refuse!(
            at top.need("version")?,
            "this document comes from a newer version of minflow (format {version}, not {VERSION}); update to open it"
        ),
    }
    top.allow(&["format", "version", "title", "note", "source", "sink", "nodes", "pipes"])?;
    let (index, positions) = read_nodes(top.need("nodes")?)?;
    let node = |raw: &str| match index.get(&name(raw)?) {
        Some(node) => Ok(node),
        None => refuse!(at raw, "no entry of \"nodes\" is named {}", quoted(&name(raw)?)),
    };
    let mut network =
        Network::named(index.names.clone(), node(top.need("source")?)?, node(top.need("sink")?)?)?;
    for raw in array(top.need("pipes")?)? {
        in_pipe(&mut network, raw, |network| {
            let pipe = Object::read(raw)?;
            pipe.allow(&["from", "to", "lower", "upper"])?;
            let (from, to) = (node(pipe.need("from")?)?, node(pipe.need("to")?)?);
            let lower = amount::parse(pipe.get("lower").unwrap_or("0").trim_matches('"'))?;
            network.add_pipe(from, to, lower, Some(reader.capacity(pipe.need("upper")?.trim_matches('"'))?))
        })?;
    }
    let line =
        |key| top.get(key).map_or(Ok(String::new()), string).map(|text| text.replace(is_unprintable, " "));
    Ok(Document {
        positions,
        title: line("title")?,
        note: line("note")?,
        ..reader.with_chosen_ends(network)?.into()
    })
}

fn read_nodes(raw: &str) -> Result<(NameIndex, Vec<Option<Position>>)> {
    let (mut index, mut positions) = (NameIndex::default(), Vec::new());
    for raw in array(raw)? {
        let node = Object::read(raw)?;
        node.allow(&["name", "x", "y"])?;
        let name = name(node.need("name")?)?;
        if index.get_or_add(&name).map_err(|error| error.at(raw))? < positions.len() {
            refuse!(at raw, "two nodes are named {}", quoted(&name));
        }
        positions.push(match (node.get("x"), node.get("y")) {
            (None, None) => None,
            _ => Some(Position::near(Point::new(coordinate(node.need("x")?)?, coordinate(node.need("y")?)?))),
        });
    }
    if positions.iter().all(Option::is_none) {
        positions.clear();
    }
    Ok((index, positions))
}

/// A name is a string, or a plain number.
fn name(raw: &str) -> Result<String> {
    if raw.bytes().all(|byte| byte.is_ascii_digit()) { Ok(raw.to_owned()) } else { string(raw) }
}

/// Positions are whole pixels, so a fraction is dropped.
fn coordinate(raw: &str) -> Result<f64> {
    match raw
        .split_once('.')
        .filter(|(_, fraction)| !fraction.contains(['e', 'E']))
        .map_or(raw, |parts| parts.0)
        .parse::<i32>()
    {
        Ok(whole) => Ok(whole.into()),
        Err(_) => {
            refuse!(at raw, "{} is not a coordinate; give a plain number of up to 9 digits", quoted(raw))
        }
    }
}

/// One node or pipe a line, so that documents compare well.
pub(super) fn write(document: &Document) -> String {
    let network = document.network();
    let string = |text: &str| serde_json::to_string(text).unwrap_or_default();
    let name = |node| string(&network.name(node));
    let mut text = format!("{{\n  \"format\": \"minflow\",\n  \"version\": {VERSION},\n");
    for (key, value) in [("title", &document.title), ("note", &document.note)] {
        if !value.is_empty() {
            let _ = writeln!(text, "  \"{key}\": {},", string(value));
        }
    }
    let _ = write!(
        text,
        "  \"source\": {},\n  \"sink\": {},\n  \"nodes\": [",
        name(network.source()),
        name(network.sink())
    );
    let separator = |index: usize| if index == 0 { "\n    " } else { ",\n    " };
    for node in 0..network.node_count() {
        let place =
            document.position(node).map_or(String::new(), |at| format!(", \"x\": {}, \"y\": {}", at.x, at.y));
        let _ = write!(text, "{}{{\"name\": {}{place}}}", separator(node), name(node));
    }
    text.push_str("\n  ],\n  \"pipes\": [");
    for (index, pipe) in network.pipes().iter().enumerate() {
        let (from, to, lower, upper) =
            (name(pipe.from()), name(pipe.to()), pipe.lower, Amount(pipe.upper, "\"inf\""));
        let _ = write!(
            text,
            "{}{{\"from\": {from}, \"to\": {to}, \"lower\": {lower}, \"upper\": {upper}}}",
            separator(index)
        );
    }
    text + "\n  ]\n}\n"
}

//! The JSON document. Values stay raw slices until they are needed, which keeps numbers exact and errors
//! located.

use std::fmt::{self, Write};

use kurbo::Point;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::reader::{Reader, in_pipe};
use crate::document::{Document, Position};
use crate::error::{Error, Result, quoted, refuse};
use crate::network::{Amount, NameIndex, Network, is_blank, is_unprintable};
use crate::number;

const VERSION: u64 = 1;
const MAX_DEPTH: usize = 8;

pub(super) fn starts(text: &str) -> bool {
    let opens_array = |rest: &str| rest.trim_start().starts_with(['[', '{', '"', ']']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_array)
}

pub(super) fn read(reader: &mut Reader, text: &str) -> Result<Document> {
    let text = text.trim_end_matches(is_blank);
    check_shape(reader, text)?;
    let top = Object::read(text)?;
    if top.get("format") != Some("\"minflow\"") {
        refuse!(at text, "this JSON is not a minflow document: it lacks \"format\": \"minflow\"");
    }
    match number::parse(top.need("version")?)? {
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
            let lower = number::parse(pipe.get("lower").unwrap_or("0").trim_matches('"'))?;
            network.add_pipe(from, to, lower, Some(reader.capacity(pipe.need("upper")?.trim_matches('"'))?))
        })?;
    }
    let line = |key| {
        top.get(key).map_or(Ok(String::new()), parse::<String>).map(|text| text.replace(is_unprintable, " "))
    };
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
            _ => Some(Position::near(Point::new(parse(node.need("x")?)?, parse(node.need("y")?)?))),
        });
    }
    if positions.iter().all(Option::is_none) {
        positions.clear();
    }
    Ok((index, positions))
}

/// Refuses deep nesting and oversized lists before either costs memory.
fn check_shape(reader: &Reader, text: &str) -> Result<()> {
    let (mut items, mut in_string, mut escaped) = (Vec::new(), false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' if items.len() == MAX_DEPTH => {
                let error = Error::new("this JSON is nested too deeply to be a minflow document");
                return Err(error.at(&text[offset..]).whatever_follows());
            }
            b'[' | b'{' => items.push(1),
            b']' | b'}' => drop(items.pop()),
            b',' => {
                if let Some(count) = items.last_mut() {
                    *count += 1;
                    reader.check_size(*count, "nodes or pipes", &text[offset..])?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn parse<'a, T: Deserialize<'a>>(raw: &'a str) -> Result<T> {
    serde_json::from_str(raw).map_err(|error| {
        let line = raw.split_inclusive('\n').nth(error.line().saturating_sub(1)).unwrap_or(raw);
        let start = (0..error.column()).rev().find_map(|column| line.get(column..)).unwrap_or(line);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause: String = cause.chars().take(100).collect();
        let hint = if error.is_eof() { "; is the input cut off?" } else { "" };
        Error::new(format!("this is not a valid document: {cause}{hint}")).at(start)
    })
}

fn array(raw: &str) -> Result<impl Iterator<Item = &str>> {
    Ok(parse::<Vec<&RawValue>>(raw)?.into_iter().map(RawValue::get))
}

/// A name is a string, or a plain number.
fn name(raw: &str) -> Result<String> {
    if raw.bytes().all(|byte| byte.is_ascii_digit()) { Ok(raw.to_owned()) } else { parse(raw) }
}

struct Object<'a> {
    raw: &'a str,
    entries: Vec<(String, &'a str)>,
}

impl<'a> Object<'a> {
    fn read(raw: &'a str) -> Result<Self> {
        Ok(Self { raw, ..parse(raw)? })
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    fn need(&self, key: &str) -> Result<&'a str> {
        self.get(key).ok_or_else(|| Error::new(format!("\"{key}\" is missing")).at(self.raw))
    }

    /// A misspelt or repeated key must not pass for an absent one.
    fn allow(&self, keys: &[&str]) -> Result<()> {
        for (place, (key, raw)) in self.entries.iter().enumerate() {
            if !keys.contains(&key.as_str()) {
                refuse!(at raw, "the key {} is unknown; the keys here are {}", quoted(key), keys.join(", "));
            }
            if self.entries[..place].iter().any(|entry| entry.0 == *key) {
                refuse!(at raw, "the key {} is given twice", quoted(key));
            }
        }
        Ok(())
    }
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_map(Object { raw: "", entries: Vec::new() })
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.entries.push((key, value.get()));
        }
        Ok(self)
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

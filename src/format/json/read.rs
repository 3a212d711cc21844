//! Reads the JSON document.

use kurbo::Point;
use serde_json::value::RawValue;

use super::node_link;
use super::prepare::Prepared;
use super::schema::{self, VERSION};
use super::value::{Value, amount_in, demand_in, text_in};
use crate::document::{Document, NamedCut, Position};
use crate::error::{Error, Result, quoted, refuse};
use crate::format::ends::{self, Otherwise};
use crate::format::kind::Format;
use crate::format::options::ReadOptions;
use crate::format::reader::{Amounts, Reader, Reading, in_pipe};
use crate::model::{Cut, MAX_SIZE, NameIndex, Network, amount, is_blank, is_unprintable};
use crate::span::Span;

pub(in crate::format) fn starts(text: &str) -> bool {
    let opens_array = |rest: &str| rest.trim_start().starts_with(['[', '{', '"', ']']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_array)
}

/// As opposed to an array, or to rows in braces.
pub(in crate::format) fn is_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| !rest.trim_start().starts_with(['{', '/']))
}

pub(in crate::format) fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    let prepared = Prepared::new(text, options.max_size)?;
    let mut reader = Reader::new(Span::whole(&prepared.text), options);
    let outcome = Value::parse(reader.text.trimmed(is_blank)).and_then(|top| {
        options.refuse_columns("JSON")?;
        match read_stamp(top) {
            Ok(version) => read_document(&mut reader, top, version),
            Err(error) => node_link::read(&mut reader, top, node_link::links_of(top).ok_or(error)?),
        }
    });
    let outcome = outcome.map_err(|error| error.moved(|at| prepared.offset_in_input(at)));
    reader.finish(outcome.map(|document| (document, Format::Json)))
}

fn read_document(reader: &mut Reader, top: Value, version: u64) -> Result<Document> {
    let schema::Top { title, note, goal, source, sink, cuts, .. } = top.members()?;
    let (index, positions, mut network) = read_nodes(top.member("nodes"), version)?;
    let node = |raw: &str| match index.get(&name_in(raw)?) {
        Some(node) => Ok(node),
        None => refuse!("no entry of \"nodes\" is named {}", quoted(&name_in(raw)?)),
    };
    match (source, sink) {
        (Some(source), Some(sink)) => {
            network.set_ends(top.read("source", source, node)?, top.read("sink", sink, node)?)?
        }
        (None, None) if version > 1 => {}
        _ => refuse!(at top.0, "missing field `{}`", if source.is_none() { "source" } else { "sink" }),
    }
    read_pipes(reader, top.member("pipes"), &mut network, &node, version)?;
    let mut document = Document::from(network);
    if since_version_2(top, "cuts", cuts, version)?.is_some() {
        top.member("cuts").items()?.try_for_each(|cut| read_cut(cut, &mut document, &node))?;
    }
    let network = document.network_mut();
    let own = Otherwise::These([Some(network.source()), Some(network.sink())]);
    ends::pick(reader, network, &[], if network.has_ends() { own } else { Otherwise::NoEnds })?;
    if let Some(goal) = since_version_2(top, "goal", goal, version)?.filter(|_| !reader.options.no_ends) {
        top.read("goal", goal, |raw| document.set_goal(text_in(raw)?.parse()?))?;
    }
    let line = |key, raw: Option<_>| {
        raw.map_or(Ok(String::new()), |raw| top.read(key, raw, text_in))
            .map(|text| text.replace(is_unprintable, " "))
    };
    (document.positions, document.title, document.note) =
        (positions, line("title", title)?, line("note", note)?);
    Ok(document)
}

/// The version, before the other keys, which a newer one may have more of.
fn read_stamp(top: Value) -> Result<u64> {
    let schema::Stamp { format, version } = top.members()?;
    if format.is_none_or(|format| format.get() != "\"minflow\"") {
        refuse!(at top.0, "this JSON is not a minflow document: it lacks \"format\": \"minflow\"; nor is it node-link JSON, with \"nodes\" and \"edges\"");
    }
    let Some(version) = version else { refuse!(at top.0, "missing field `version`") };
    top.read("version", version, |raw| match amount::parse_unambiguous(raw)? {
        0 => refuse!("there is no version 0 of the document format"),
        version @ ..=VERSION => Ok(version),
        version => refuse!(
            "this document comes from a newer version of minflow (format {version}, not {VERSION}); update to open it"
        ),
    })
}

/// A document that claims version 1 must be one that copies of version 1 can read.
fn since_version_2<'a>(
    object: Value,
    key: &str,
    raw: Option<&'a RawValue>,
    version: u64,
) -> Result<Option<&'a RawValue>> {
    if raw.is_some() && version < 2 {
        refuse!(at object.member(key).0, "the field \"{key}\" needs \"version\": 2");
    }
    Ok(raw)
}

fn read_nodes(list: Value, version: u64) -> Result<(NameIndex, Vec<Option<Position>>, Network)> {
    let (mut index, mut positions) = (NameIndex::default(), Vec::new());
    // The demands gather here until the nodes are known.
    let mut network = Network::without_ends(MAX_SIZE)?;
    for node in list.items()? {
        let schema::Node { name, x, y, demand } = node.members()?;
        let name = node.read("name", name, name_in)?;
        if index.get_or_add(&name).map_err(|error| error.at(node.0))? < positions.len() {
            refuse!(at node.0, "two nodes are named {}", quoted(&name));
        }
        if let Some(demand) = since_version_2(node, "demand", demand, version)? {
            let set = |raw: &str| network.set_demand(positions.len(), demand_in(raw)?);
            node.read("demand", demand, set)
                .map_err(|error| error.about(&format!("the demand of node {}", quoted(&name))))?;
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
    if positions.is_empty() {
        refuse!(at list.0, "a network needs at least 1 node");
    }
    if positions.iter().all(Option::is_none) {
        positions.clear();
    }
    network.set_names(index.names.clone());
    Ok((index, positions, network))
}

type FindNode<'a> = &'a dyn Fn(&str) -> Result<usize>;

fn read_pipes(
    reader: &mut Reader,
    list: Value,
    network: &mut Network,
    node: FindNode,
    version: u64,
) -> Result<()> {
    for pipe in list.items()? {
        in_pipe(network, pipe.0, |network| {
            let schema::Pipe { from, to, lower, upper, flow } = pipe.members()?;
            let (from, to) = (pipe.read("from", from, node)?, pipe.read("to", to, node)?);
            let lower = lower.map_or(Ok(0), |lower| pipe.read("lower", lower, amount_in))?;
            let upper = pipe.read("upper", upper, amount_in)?;
            if amount::is_huge(upper) {
                reader.warn_of_huge(pipe.member("upper").0.trimmed(|letter| letter == '"'));
            }
            let read_flow = |flow| pipe.read("flow", flow, |raw| amount::within_limit(amount_in(raw)?));
            let flow = since_version_2(pipe, "flow", flow, version)?.map(read_flow).transpose()?;
            reader.add_pipe(network, from, to, Amounts { lower, upper, flow }, false)
        })?;
    }
    Ok(())
}

fn read_cut(cut: Value, document: &mut Document, node: FindNode) -> Result<()> {
    let schema::Cut { name, .. } = cut.members()?;
    let name = cut.read("name", name, |raw| {
        name_in(raw).and_then(|name| document.check_cut_name(&name).map(|()| name))
    })?;
    let named = |error: Error| error.about(&format!("the cut {}", quoted(&name)));
    let mut nodes = Vec::new();
    for item in cut.member("nodes").items()? {
        nodes.push(node(&item.0).map_err(|error| named(error.at(item.0)))?);
    }
    let Some(Cut { nodes, .. }) = Cut::of(document.network(), &nodes) else {
        return Err(named(Error::new("its nodes must include the source and not the sink").at(cut.0)));
    };
    document.cuts.push(NamedCut { name, nodes });
    Ok(())
}

/// A name is a string, or a plain number.
fn name_in(raw: &str) -> Result<String> {
    if raw.bytes().all(|byte| byte.is_ascii_digit()) { Ok(raw.to_owned()) } else { text_in(raw) }
}

/// Positions are whole pixels, so a fraction is dropped.
fn coordinate_in(raw: &str) -> Result<f64> {
    match serde_json::from_str(raw).map(f64::trunc) {
        Ok(whole) if (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&whole) => Ok(whole),
        _ => refuse!("{} is not a coordinate; give a number of up to 9 digits", quoted(raw)),
    }
}

//! Reads the JSON document.

use std::borrow::Cow;

use kurbo::Point;

use super::node_link;
use super::prepare::Prepared;
use super::value::{Member, Value};
use crate::dialect::Shape;
use crate::document::{Document, NamedCut, Position};
use crate::error::{Error, Result, quoted, refuse};
use crate::format::ends::{self, Otherwise};
use crate::format::foreign::{ADJACENCY_LIST, refusal};
use crate::format::kind::Format;
use crate::format::options::ReadOptions;
use crate::format::reader::{Amounts, Reader, Reading};
use crate::model::{NameIndex, amount, is_blank, is_unprintable};
use crate::span::Span;

/// Version 2 adds the goal, demands, given flows and cuts, and lets the ends be absent.
const VERSION: u64 = 2;
const KEYS: [&str; 10] =
    ["format", "version", "title", "note", "goal", "source", "sink", "nodes", "pipes", "cuts"];

/// Rows in brackets or braces are a program's, and no JSON document.
pub(in crate::format) fn starts(text: &str) -> bool {
    let inside = text.strip_prefix('[').map_or(text, str::trim_start).strip_prefix('{');
    inside.is_some_and(|rest| rest.trim_start().starts_with(['"', '}']) || rest.trim().is_empty())
}

pub(in crate::format) fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    let prepared = Prepared::new(text, options.max_size)?;
    let mut reader = Reader::new(Span::whole(&prepared.text), options);
    let outcome = Value::parse(reader.text.trimmed(is_blank)).and_then(|top| {
        options.refuse_rows("JSON")?;
        if top.get("format").is_some_and(|format| format.0.text == "\"minflow\"") {
            return read_document(&mut reader, top);
        }
        // networkx's `adjacency_data`, or `{"s": {"a": 3}, "a": {}}`.
        let are_lists = top.pairs().next().is_some() && top.pairs().all(|pair| pair.1.0.starts_with(['{', '[']));
        // The key was "links" before networkx 3.6.
        match (top.get("nodes"), top.get("edges").or(top.get("links"))) {
            (Some(nodes), Some(links)) => node_link::read(&mut reader, top, nodes, links),
            (nodes, _) if top.get("adjacency").is_some() || (are_lists && nodes.is_none()) => Err(refusal(ADJACENCY_LIST)),
            _ => refuse!(at top.0, "this JSON is not a minflow document: it lacks \"format\": \"minflow\"; nor is it node-link JSON, with \"nodes\" and \"edges\""),
        }
    });
    reader.finish(outcome.map_err(|error| error.moved(|at| prepared.offset_in_input(at))), Format::Json)
}

fn read_document(reader: &mut Reader, top: Value) -> Result<Document> {
    reader.found.dialect.shape = Shape::Document;
    // The version goes before the other keys, which a newer one may have more of.
    let Some(stamp) = top.get("version") else { refuse!(at top.0, "missing field `version`") };
    let version = match stamp.amount()? {
        0 => refuse!(at stamp.0, "there is no version 0 of the document format"),
        version @ ..=VERSION => version,
        version => {
            refuse!(at stamp.0, "this document comes from a newer version of minflow (format {version}, not {VERSION}); update to open it")
        }
    };
    let [_, _, title, note, goal, source, sink, nodes, pipes, cuts] = top.members(KEYS)?;
    let (index, positions) = read_nodes(reader, nodes.needed()?, version)?;
    let node = |value: Value| match index.get(&name_in(value)?) {
        Some(node) => Ok(node),
        None => refuse!(at value.0, "no entry of \"nodes\" is named {}", quoted(&name_in(value)?)),
    };
    let has_ends = version == 1 || source.value.or(sink.value).is_some();
    let end = |member: Member| has_ends.then(|| node(member.needed()?)).transpose();
    let own = [end(source)?, end(sink)?];
    for pipe in pipes.needed()?.items()? {
        reader.add_pipe(pipe.0, |reader| {
            let [from, to, lower, upper, flow] = pipe.members(["from", "to", "lower", "upper", "flow"])?;
            let (from, to, upper) = (node(from.needed()?)?, node(to.needed()?)?, upper.needed()?);
            let (lower, upper) =
                (lower.value.map_or(Ok(0), Value::amount)?, reader.capacity(upper.0, upper.amount()?));
            // JavaScript writes NaN as `null`, so that is a blank only here.
            let flow = flow.since_version_2(version)?.filter(|flow| flow.0.text != "null");
            let flow =
                flow.map(|flow| amount::within_limit(flow.amount()?).map_err(|error| error.at(flow.0)));
            Ok((from, to, Amounts { lower, upper, flow: flow.transpose()?, is_two_way: false }))
        })?;
    }
    reader.network.set_names(index.names.clone());
    ends::choose(reader, &[], if has_ends { Otherwise::These(own) } else { Otherwise::NoEnds })?;
    let mut document = reader.take_document();
    for cut in cuts.since_version_2(version)?.map(Value::items).transpose()?.into_iter().flatten() {
        read_cut(cut, &mut document, &node, own)?;
    }
    if let Some(goal) = goal.since_version_2(version)?.filter(|_| !reader.options.no_ends) {
        goal.text()?.parse().and_then(|goal| document.set_goal(goal)).map_err(|error| error.at(goal.0))?;
    }
    let line = |value: Option<Value>| {
        value.map_or(Ok(String::new()), |value| value.text().map(|text| text.replace(is_unprintable, " ")))
    };
    Ok(Document { positions, title: line(title.value)?, note: line(note.value)?, ..document })
}

fn read_nodes(reader: &mut Reader, list: Value, version: u64) -> Result<(NameIndex, Vec<Option<Position>>)> {
    let (mut index, mut positions) = (NameIndex::default(), Vec::new());
    for node in list.items()? {
        let [name, x, y, demand] = node.members(["name", "x", "y", "demand"])?;
        let (name, count) = (name_in(name.needed()?)?, positions.len());
        index.add_new(&name).map_err(|error| error.at(node.0))?;
        if let Some(demand) = demand.since_version_2(version)? {
            let set = demand.demand().and_then(|amount| reader.network.set_demand(count, amount));
            set.map_err(|error| error.about(&format!("the demand of node {}", quoted(&name))).at(demand.0))?;
        }
        let point = || Ok::<_, Error>(Point::new(coordinate_in(x.needed()?)?, coordinate_in(y.needed()?)?));
        positions.push(x.value.or(y.value).map(|_| point().map(Position::near)).transpose()?);
    }
    if positions.is_empty() {
        refuse!(at list.0, "a network needs at least 1 node");
    }
    Ok((index, if positions.iter().all(Option::is_none) { Vec::new() } else { positions }))
}

/// `own` are the document's ends, which the caller may have overruled.
fn read_cut(
    cut: Value,
    document: &mut Document,
    node: &dyn Fn(Value) -> Result<usize>,
    own: ends::Ends,
) -> Result<()> {
    let [name, nodes] = cut.members(["name", "nodes"])?;
    let (place, name) = (name.needed()?.0, name_in(name.needed()?)?.into_owned());
    document.check_cut_name(&name).map_err(|error| error.at(place))?;
    let named = |error: Error| error.about(&format!("the cut {}", quoted(&name)));
    let mut nodes: Vec<usize> = nodes.needed()?.items()?.map(node).collect::<Result<_>>().map_err(named)?;
    if own.map(|end| end.map(|end| nodes.contains(&end))) != [Some(true), Some(false)] {
        return Err(named(Error::new("its nodes must include the source and not the sink").at(cut.0)));
    }
    nodes.sort_unstable();
    nodes.dedup();
    document.keep_cut(NamedCut { name, nodes }).map_err(|error| error.at(cut.0))
}

/// A name is a string, or a plain number.
fn name_in(value: Value<'_>) -> Result<Cow<'_, str>> {
    if value.0.bytes().all(|byte| byte.is_ascii_digit()) { Ok(value.0.text.into()) } else { value.text() }
}

/// Positions are whole pixels, so a fraction is dropped.
fn coordinate_in(value: Value) -> Result<f64> {
    match serde_json::from_str(&value.0).map(f64::trunc) {
        Ok(whole) if (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&whole) => Ok(whole),
        _ => refuse!(at value.0, "{} is not a coordinate; give a number of up to 9 digits", quoted(&value.0)),
    }
}

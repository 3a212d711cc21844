//! Reads the JSON document.

use std::borrow::Cow;

use kurbo::Point;

use super::prepare::Prepared;
use super::value::{Member, Value};
use super::{homework, node_link};
use crate::dialect::Shape;
use crate::document::{Document, NamedCut, Position};
use crate::error::{Error, Result, quoted, refuse};
use crate::format::annex;
use crate::format::ends::{self, Otherwise};
use crate::format::foreign::{ADJACENCY_LIST, refusal};
use crate::format::kind::Format;
use crate::format::reader::{Amounts, Input, Reader, Reading, Row};
use crate::model::{Amount, NameIndex, is_blank, is_unprintable, numeral};
use crate::span::Span;

/// Version 2 adds the goal, demands, given flows and cuts, and lets the ends be absent. Version 3 adds decimals,
/// two-way pipes, costs and homework.
const VERSION: u64 = 3;
const KEYS: [&str; 15] = [
    "format",
    "version",
    "title",
    "note",
    "goal",
    "source",
    "sink",
    "nodes",
    "pipes",
    "cuts",
    "question",
    "marks",
    "hints",
    "solutions",
    "variants",
];

/// Rows in brackets or braces are a program's, and no JSON document.
pub(in crate::format) fn starts(text: &str) -> bool {
    let inside = text.strip_prefix('[').map_or(text, str::trim_start).strip_prefix('{');
    inside.is_some_and(|rest| rest.trim_start().starts_with(['"', '}']) || rest.trim().is_empty())
}

pub(in crate::format) fn read(text: &str, input: Input) -> Result<Reading> {
    let options = input.options;
    let prepared = Prepared::new(text, options.max_size)?;
    let mut reader = Reader::new(Span::whole(&prepared.text), input);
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
    if reader.options.pairs {
        refuse!("this is a minflow document, which has its ends already and is no list of pairs");
    }
    // The version goes before the other keys, which a newer one may have more of.
    let Some(stamp) = top.get("version") else { refuse!(at top.0, "missing field `version`") };
    let version = match numeral::whole(stamp.word().text).map_err(|error| error.at(stamp.0))? {
        0 => refuse!(at stamp.0, "there is no version 0 of the document format"),
        version @ ..=VERSION => version,
        version => {
            refuse!(at stamp.0, "this document comes from a newer version of minflow (format {version}, not {VERSION}); update to open it")
        }
    };
    let [_, _, title, note, goal, source, sink, nodes, pipes, cuts, homework @ ..] = top.members(KEYS)?;
    let homework = homework::read(homework, version)?;
    let (index, positions) = read_nodes(reader, nodes.needed()?, version)?;
    let node = |value: Value| match index.get(&name_in(value)?) {
        Some(node) => Ok(node),
        None => refuse!(at value.0, "no entry of \"nodes\" is named {}", quoted(&name_in(value)?)),
    };
    let has_ends = version == 1 || source.value.or(sink.value).is_some();
    let end = |member: Member| has_ends.then(|| node(member.needed()?)).transpose();
    let own = [end(source)?, end(sink)?];
    read_pipes(reader, pipes.needed()?, &node, version)?;
    reader.network.set_names(index.names.clone());
    if version < 3 && reader.network.decimals() > 0 {
        refuse!(at stamp.0, "decimals need \"version\": 3");
    }
    annex::read_all(reader)?;
    ends::choose(reader, &[], if has_ends { Otherwise::These(own) } else { Otherwise::NoEnds })?;
    let mut document = reader.take_document()?;
    for cut in cuts.since(2, version)?.map(Value::items).transpose()?.into_iter().flatten() {
        read_cut(cut, &mut document, &node, own)?;
    }
    if let Some(goal) = goal.since(2, version)?.filter(|_| !reader.options.no_ends) {
        goal.text()?.parse().and_then(|goal| document.set_goal(goal)).map_err(|error| error.at(goal.0))?;
    }
    let line = |value: Option<Value>| {
        value.map_or(Ok(String::new()), |value| value.text().map(|text| text.replace(is_unprintable, " ")))
    };
    Ok(Document { positions, title: line(title.value)?, note: line(note.value)?, homework, ..document })
}

/// A two-way pipe has an entry for each way, so that flow i is entry i. One that lacks the second gets it.
fn read_pipes(
    reader: &mut Reader,
    list: Value,
    node: &dyn Fn(Value) -> Result<usize>,
    version: u64,
) -> Result<()> {
    let mut awaited: Option<Row> = None;
    for pipe in list.items()? {
        let index = reader.network.pipes().len();
        let row = read_pipe(reader, pipe, node, version);
        let row @ (from, to, amounts) = row.map_err(|error| error.about(&format!("pipe {}", index + 1)))?;
        let is_opposite = |(start, end, first): &Row| {
            (*start, *end, first.upper, first.cost) == (to, from, amounts.upper, amounts.cost)
        };
        if awaited
            .take()
            .filter(|_| amounts.is_two_way && amounts.lower.is_zero())
            .is_some_and(|first| is_opposite(&first))
        {
            let flows = &mut reader.extras.given_flows;
            let forth = flows.pop_if(|last| last.0 == index - 2).map(|last| last.1);
            let back = amounts.flow.filter(|flow| !flow.is_zero());
            if back.is_some() && forth.is_some_and(|flow| !flow.is_zero()) {
                refuse!(at pipe.0, "a two-way pipe's flow runs one way at a time");
            }
            flows.extend(back.map(|flow| -flow).or(forth).or(amounts.flow).map(|flow| (index - 2, flow)));
        } else {
            reader.add_pipe(pipe.0, |_| Ok(row))?;
            awaited = amounts.is_two_way.then_some(row);
        }
    }
    Ok(())
}

fn read_pipe(
    reader: &mut Reader,
    pipe: Value,
    node: &dyn Fn(Value) -> Result<usize>,
    version: u64,
) -> Result<Row> {
    let [from, to, lower, upper, cost, flow, way] =
        pipe.members(["from", "to", "lower", "upper", "cost", "flow", "twoWay"])?;
    let (from, to, upper) = (node(from.needed()?)?, node(to.needed()?)?, upper.needed()?);
    let lower = lower.value.map_or(Ok(Amount::default()), |lower| reader.amount(lower.word()))?;
    let cost = cost.since(3, version)?.map_or(Ok(Amount::default()), |cost| reader.cost(cost.word()))?;
    // JavaScript writes NaN as `null`, so that is a blank only here.
    let flow = flow.since(2, version)?.filter(|flow| flow.0.text != "null");
    let flow = flow.map(|flow| reader.amount(flow.word())).transpose()?;
    let is_two_way = way.since(3, version)?.map_or(Ok(false), Value::flag)?;
    Ok((from, to, Amounts { lower, upper: reader.capacity(upper.word())?, cost, flow, is_two_way }))
}

fn read_nodes(reader: &mut Reader, list: Value, version: u64) -> Result<(NameIndex, Vec<Option<Position>>)> {
    let (mut index, mut positions) = (NameIndex::default(), Vec::new());
    for node in list.items()? {
        let [name, x, y, demand] = node.members(["name", "x", "y", "demand"])?;
        let (name, count) = (name_in(name.needed()?)?, positions.len());
        index.add_new(&name).map_err(|error| error.at(node.0))?;
        if let Some(demand) = demand.since(2, version)? {
            let set = reader.add_demand(count, demand.word(), false);
            set.map_err(|error| error.about(&format!("the demand of node {}", quoted(&name))))?;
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

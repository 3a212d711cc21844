//! Node-link JSON, with the meaning that networkx gives it.

use std::borrow::Cow;

use super::value::Value;
use crate::dialect::Shape;
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::graph::attributed::{self, Attribute, Edge, Graph, Node, Owner};
use crate::format::reader::Reader;
use crate::model::NameIndex;

/// Keys that are the format's own. Beside a source and a target, a start and an end are dates or times.
const OWN: [&str; 7] = ["id", "name", "source", "target", "key", "start", "end"];

/// An id may be any value.
fn name_of(id: Value<'_>) -> Cow<'_, str> {
    id.text().unwrap_or_else(|_| id.0.split_whitespace().collect())
}

fn attribute<'a>((key, value): (Value<'a>, Value<'a>)) -> Attribute<'a> {
    Attribute { key: name_of(key), value: name_of(value), place: value.0, writer: value.word().writer }
}

fn attributes_of(item: Value<'_>) -> Vec<Attribute<'_>> {
    item.pairs().map(attribute).filter(|own| !OWN.contains(&&*own.key)).collect()
}

pub(super) fn read<'a>(
    reader: &mut Reader<'a>,
    top: Value<'a>,
    nodes: Value<'a>,
    links: Value<'a>,
) -> Result<Document> {
    let is_two_way = !top.get("directed").map_or(Ok(false), |flag| {
        Attribute { value: flag.0.text.into(), ..attribute((flag, flag)) }.flag()
    })?;
    (reader.found.dialect.shape, reader.found.dialect.is_two_way) = (Shape::NodeLink, is_two_way);
    let (mut index, mut listed) = (NameIndex::default(), Vec::new());
    for node in nodes.items()? {
        let Some(id) = node.get("id").or_else(|| node.get("name")) else {
            refuse!(at node.0, "this node has no \"id\"")
        };
        index.add_new(&name_of(id)).map_err(|error| error.at(id.0))?;
        listed.push(Node { name: name_of(id), place: id.0, attributes: attributes_of(node), point: None });
    }
    if listed.is_empty() {
        refuse!(at nodes.0, "a network needs at least 1 node");
    }
    // networkx 1 refers to a node by its place in the list. Its graph may be a list, and its links may name no id.
    let ends = || {
        links.items().map(|links| links.flat_map(|link| [link.get("source"), link.get("target")]).flatten())
    };
    let place = |id: Value| id.0.parse().ok().filter(|&place: &usize| place < index.names.len());
    let has_list = top.get("graph").is_some_and(|graph| graph.0.starts_with('['));
    let has_text_ids = nodes.items()?.all(|node| node.get("id").is_none_or(|id| id.0.starts_with('"')));
    let by_place = top.get("edges").is_none()
        && ends()?.all(|id| place(id).is_some())
        && (has_list || has_text_ids || ends()?.any(|id| index.get(&id.0).is_none()));
    let node = |link: Value, key| {
        let Some(id) = link.get(key) else { refuse!(at link.0, "this pipe has no \"{key}\"") };
        let unknown = || Error::new(format!("no entry of \"nodes\" is {}", quoted(&name_of(id)))).at(id.0);
        if by_place { place(id) } else { index.get(&name_of(id)) }.ok_or_else(unknown)
    };
    let edge = |(count, link): (usize, Value<'a>)| {
        let end = |key| node(link, key).map_err(|error| error.about(&format!("pipe {}", count + 1)));
        Ok(Edge {
            ends: [end("source")?, end("target")?],
            is_two_way,
            place: link.0,
            attributes: attributes_of(link),
        })
    };
    let stated = top.get("graph").into_iter().flat_map(Value::pairs).chain(top.pairs());
    let stated =
        stated.filter(|pair| !["directed", "graph", "nodes", "edges", "links"].contains(&&*name_of(pair.0)));
    let attributes = stated.map(|pair| Attribute { place: pair.0.0, ..attribute(pair) }).collect();
    let edges = || links.items().into_iter().flatten().enumerate().map(edge);
    attributed::read(reader, Graph { owner: Owner::Networkx, attributes, nodes: listed, edges })
}

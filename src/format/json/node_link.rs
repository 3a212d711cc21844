//! Node-link JSON, with the meaning that networkx gives it.

use std::borrow::Cow;

use super::value::Value;
use crate::dialect::ColumnRole::{self, Capacity, Demand, Lower, Must, Supply};
use crate::dialect::Shape;
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::cells::is_nothing;
use crate::format::ends::Otherwise;
use crate::format::note::Note;
use crate::format::reader::{Amounts, Reader};
use crate::format::statements::conclude;
use crate::format::titles::{Standing, Topic, bears, meaning_of, topic_of, truth_of};
use crate::model::{NameIndex, amount};

const MAX_LISTED: usize = 8;
/// Keys that are the format's own. Beside a source and a target, a start and an end are dates or times.
const OWN: [&str; 7] = ["id", "name", "source", "target", "key", "start", "end"];

/// An id may be any value.
fn name_of(id: Value<'_>) -> Cow<'_, str> {
    id.text().unwrap_or_else(|_| id.0.split_whitespace().collect())
}

fn flag_in(value: Value) -> Result<bool> {
    let refusal = || Error::new(format!("{} is neither true nor false", quoted(&name_of(value)))).at(value.0);
    truth_of(&value.0).ok_or_else(refusal)
}

pub(super) fn read<'a>(
    reader: &mut Reader<'a>,
    top: Value<'a>,
    nodes: Value<'a>,
    links: Value,
) -> Result<Document> {
    let is_two_way = !top.get("directed").map_or(Ok(false), flag_in)?;
    (reader.found.dialect.shape, reader.found.dialect.is_two_way) = (Shape::NodeLink, is_two_way);
    let index = read_nodes(reader, nodes)?;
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
        let Some(id) = link.get(key) else { refuse!("this pipe has no \"{key}\"") };
        let unknown = || Error::new(format!("no entry of \"nodes\" is {}", quoted(&name_of(id)))).at(id.0);
        if by_place { place(id) } else { index.get(&name_of(id)) }.ok_or_else(unknown)
    };
    let keys = keys_of(reader, links, [Capacity, Lower, Must])?;
    for link in links.items()? {
        reader.add_pipe(link.0, |reader| {
            let [capacity, lower, must] = keys.each_ref().map(|key| link.get(key.as_ref()?));
            // To networkx, a pipe without a capacity has no limit.
            let upper = capacity.map_or(Ok(amount::INFINITE), |word| {
                word.amount().map(|upper| reader.capacity(word.0, upper))
            })?;
            let lower = lower.map_or(Ok(0), Value::amount)?;
            let lower = if must.map_or(Ok(false), flag_in)? { lower.max(upper) } else { lower };
            Ok((
                node(link, "source")?,
                node(link, "target")?,
                Amounts { lower, upper, flow: None, is_two_way },
            ))
        })?;
    }
    reader.network.set_names(index.into_names());
    for (key, value) in top.get("graph").into_iter().flat_map(Value::pairs).chain(top.pairs()) {
        if !["directed", "graph", "nodes", "edges", "links"].contains(&&*name_of(key)) {
            reader.keep(Note {
                words: format!("{}: {}", name_of(key), name_of(value)),
                line: key.0,
                ..Note::default()
            });
        }
    }
    let otherwise =
        if reader.network.has_demands() { Otherwise::NoEnds } else { Otherwise::Likely([None; 2]) };
    conclude(reader, otherwise, keys[1..].iter().any(Option::is_some))
}

fn read_nodes<'a>(reader: &mut Reader<'a>, list: Value<'a>) -> Result<NameIndex> {
    let (mut index, keys) = (NameIndex::default(), keys_of(reader, list, [Demand, Supply])?);
    for (count, node) in list.items()?.enumerate() {
        let Some(id) = node.get("id").or_else(|| node.get("name")) else {
            refuse!(at node.0, "this node has no \"id\"")
        };
        index.add_new(&name_of(id)).map_err(|error| error.at(id.0))?;
        node.pairs()
            .filter(|_| keys == [None, None])
            .for_each(|pair| reader.note_role(pair.1.0, &name_of(id)));
        for (value, sign) in
            keys.iter().zip([1, -1]).filter_map(|(key, sign)| Some((node.get(key.as_ref()?)?, sign)))
        {
            reader.network.add_demand(count, sign * value.demand()?).map_err(|error| error.at(value.0))?;
        }
    }
    if index.names.is_empty() { refuse!(at list.0, "a network needs at least 1 node") } else { Ok(index) }
}

/// The surest attribute of the items of `list` for each of `roles`. Any other that could change the answer is refused.
fn keys_of<const N: usize>(
    reader: &mut Reader,
    list: Value,
    roles: [ColumnRole; N],
) -> Result<[Option<String>; N]> {
    // By key, its first value that says something.
    let (mut keys, mut values) = (NameIndex::default(), Vec::new());
    for (key, value) in list.items()?.flat_map(Value::pairs).filter(|pair| !OWN.contains(&&*name_of(pair.0)))
    {
        let Ok(key) = keys.get_or_add(&name_of(key)) else { continue };
        values.resize(values.len().max(key + 1), None);
        let is_blank = || is_nothing(&name_of(value)) || ["null", "false", "\"NaN\""].contains(&value.0.text);
        let says_something = || !is_blank() || topic_of(&keys.names[key]) == Some(Topic::Direction);
        values[key] = values[key].or_else(|| says_something().then_some(value));
    }
    let titled = |role, standing| keys.names.iter().find(|key| meaning_of(key) == Some((role, standing)));
    let read = roles.map(|role| titled(role, Standing::Sure).or(titled(role, Standing::Everyday)).cloned());
    let unread =
        keys.names.iter().zip(values).filter(|(key, _)| !read.iter().flatten().any(|read| read == *key));
    if let Some((key, Some(value))) = unread.clone().find(|(key, value)| value.is_some() && bears(key)) {
        let known = roles.map(|role| quoted(role.name())).join(", ");
        refuse!(at value.0, "the attribute {} could change the answer, but only {known} are read here; rename it", quoted(key));
    }
    let ignored: Vec<String> = unread.take(MAX_LISTED).map(|(key, _)| quoted(key)).collect();
    let doubt = if read[0].is_none() && roles[0] == Capacity {
        "; without a \"capacity\", a pipe has no limit"
    } else {
        ""
    };
    if !ignored.is_empty() {
        reader.warn(list.0, format!("ignored attributes: {}{doubt}", ignored.join(", ")));
    }
    Ok(read)
}

//! Node-link JSON, as networkx writes it.

use super::value::{Value, amount_in, demand_in, text_in};
use crate::document::Document;
use crate::error::{Result, quoted, refuse};
use crate::format::ends::{self, Mention, Otherwise};
use crate::format::options::ColumnRole::{self, Capacity, Lower};
use crate::format::reader::{Amounts, Reader, in_pipe};
use crate::format::titles::{Meaning, Standing, meaning_of};
use crate::model::{MAX_SIZE, NameIndex, Network, amount};

/// The list of pipes, if `top` is such a graph. Its key was "links" before networkx 3.6.
pub(super) fn links_of(top: Value<'_>) -> Option<Value<'_>> {
    top.get("nodes").filter(|_| top.get("format").is_none())?;
    top.get("edges").or_else(|| top.get("links"))
}

/// An id may be any value.
fn name_of(id: Value) -> String {
    text_in(&id.0).unwrap_or_else(|_| id.0.split_whitespace().collect())
}

pub(super) fn read(reader: &mut Reader, top: Value, links: Value) -> Result<Document> {
    let (mut index, mut network, mut has_number_ids) =
        (NameIndex::default(), Network::without_ends(MAX_SIZE)?, false);
    for (count, node) in top.member("nodes").items()?.enumerate() {
        let Some(id) = node.get("id").or_else(|| node.get("name")) else {
            refuse!(at node.0, "this node has no \"id\"")
        };
        if index.get_or_add(&name_of(id)).map_err(|error| error.at(id.0))? < count {
            refuse!(at id.0, "two nodes are named {}", quoted(&name_of(id)));
        }
        has_number_ids |= !id.0.starts_with(['"', '[']);
        if let Some(demand) = node.get("demand") {
            demand_in(&demand.0)
                .and_then(|amount| network.set_demand(count, amount))
                .map_err(|error| error.at(demand.0))?;
        }
    }
    // networkx 1 refers to a node by its place in the list.
    let node = |link: Value, key| {
        let Some(id) = link.get(key) else { refuse!("this pipe has no \"{key}\"") };
        let by_place = id.0.parse().ok().filter(|&place| !has_number_ids && place < index.names.len());
        match by_place.or_else(|| index.get(&name_of(id))) {
            Some(node) => Ok(node),
            None => refuse!(at id.0, "no entry of \"nodes\" is {}", quoted(&name_of(id))),
        }
    };
    let [capacity, lower] = keys_of_bounds(reader, links)?;
    let is_two_way = top.get("directed").is_some_and(|directed| directed.0.text == "false");
    for link in links.items()? {
        in_pipe(&mut network, link.0, |network| {
            let amount = |key: &Option<String>, absent| match key.as_ref().and_then(|key| link.get(key)) {
                Some(value) => amount_in(&value.0).map_err(|error| error.at(value.0)),
                None => Ok(absent),
            };
            // To networkx, a pipe without a capacity has no limit.
            let amounts = Amounts {
                lower: amount(&lower, 0)?,
                upper: amount(&capacity, amount::INFINITE)?,
                flow: None,
            };
            if amount::is_huge(amounts.upper) {
                reader.warn_of_huge(link.member(capacity.as_deref().unwrap_or("")).0);
            }
            reader.add_pipe(network, node(link, "source")?, node(link, "target")?, amounts, is_two_way)
        })?;
    }
    if index.names.is_empty() {
        refuse!(at top.member("nodes").0, "a network needs at least 1 node");
    }
    network.set_names(index.names);
    reader.survey.shape = "node-link JSON".to_owned();
    reader.traits.has_only_capacities = lower.is_none();
    let otherwise = if network.has_demands() { Otherwise::NoEnds } else { Otherwise::Guess };
    let mention = |(end, key)| {
        let id = top.get("graph")?.get(key)?;
        Some(Mention { line: id.0, end, spellings: [(); 3].map(|()| name_of(id)), is_binding: false })
    };
    let mentions: Vec<Mention> =
        [(0, "source"), (1, "sink"), (1, "target")].into_iter().filter_map(mention).collect();
    ends::pick(reader, &mut network, &mentions, otherwise)?;
    Ok(network.into())
}

/// The surest attributes that any pipe has for its capacity and its lower bound.
fn keys_of_bounds(reader: &mut Reader, links: Value) -> Result<[Option<String>; 2]> {
    let mut keys = NameIndex::default();
    for (key, _) in links.items()?.flat_map(Value::pairs) {
        drop(keys.get_or_add(&name_of(key)));
    }
    let surest = |role: ColumnRole| {
        [Standing::Sure, Standing::Everyday, Standing::Vague].into_iter().find_map(|standing| {
            let fits = |key: &&String| meaning_of(key) == Some((Meaning::Role(role), standing));
            Some((keys.names.iter().find(fits)?.clone(), standing))
        })
    };
    let bounds = [surest(Capacity), surest(Lower)];
    match &bounds[0] {
        None if !keys.names.is_empty() => refuse!(at links.0, "no pipe has a \"capacity\""),
        Some((key, Standing::Vague)) => {
            reader.warn(links.0, &format!("{} was read as the capacity", quoted(key)))
        }
        _ => {}
    }
    let bounds = bounds.map(|bound| bound.map(|(key, _)| key));
    let is_read = |key: &String| {
        ["source", "target", "key"].contains(&&key[..]) || bounds.iter().flatten().any(|own| own == key)
    };
    let ignored: Vec<String> =
        keys.names.iter().filter(|key| !is_read(key)).take(8).map(|key| quoted(key)).collect();
    if !ignored.is_empty() {
        reader.warn(links.0, &format!("ignored attributes: {}", ignored.join(", ")));
    }
    Ok(bounds)
}

//! Gives the attributes of nodes and pipes their meaning, by the titles of CSV.

use std::borrow::Cow;

use kurbo::Point;

use crate::dialect::ColumnRole::{self, Capacity, Cost, Flow, Lower, Must, OneWay, TwoWay};
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::cells::is_nothing;
use crate::format::ends::Otherwise;
use crate::format::note::Note;
use crate::format::numbers::{Word, Writer};
use crate::format::reader::{Amounts, Reader};
use crate::format::statements::conclude;
use crate::format::titles::{
    Certainty, NodeRole, Topic, bears, key_of, meaning_of, node_role_of, says_two_way, topic_of, truth_of,
};
use crate::model::numeral::{coordinate, looks_numeric};
use crate::model::{Amount, NameIndex, check_size};
use crate::span::Span;

const MAX_LISTED: usize = 8;
/// Each is looked for among those of every pipe.
const MAX_KEYS: usize = 200;
const PIPE_ROLES: [ColumnRole; 7] = [Capacity, Lower, Must, Flow, TwoWay, OneWay, Cost];

#[derive(Clone)]
pub(in crate::format) struct Attribute<'a> {
    pub key: Cow<'a, str>,
    pub value: Cow<'a, str>,
    pub place: Span<'a>,
    pub writer: Writer,
}

#[derive(Clone)]
pub(in crate::format) struct Node<'a> {
    pub name: Cow<'a, str>,
    pub place: Span<'a>,
    pub attributes: Vec<Attribute<'a>>,
    /// Where the format has a way of its own to give one. `y` grows downward.
    pub point: Option<Point>,
}

#[derive(Clone)]
pub(in crate::format) struct Edge<'a> {
    pub ends: [usize; 2],
    pub is_two_way: bool,
    pub place: Span<'a>,
    pub attributes: Vec<Attribute<'a>>,
}

/// Who says what it means that a pipe has no capacity.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::format) enum Owner {
    /// It has no limit, and a weight is a cost.
    Networkx,
    /// As for networkx if any pipe has one, and else as in a table.
    GraphMl,
    /// As in a table.
    Graphviz,
}

pub(in crate::format) struct Graph<'a, Edges> {
    pub owner: Owner,
    pub attributes: Vec<Attribute<'a>>,
    pub nodes: Vec<Node<'a>>,
    /// They are gone through twice, and need not be kept.
    pub edges: Edges,
}

impl<'a> Attribute<'a> {
    fn word(&self) -> Word<'_> {
        Word { text: self.value.trim(), place: self.place, writer: self.writer }
    }

    fn is_blank(&self) -> bool {
        is_nothing(&self.value) || ["null", "None", "false", "False", "NaN", "nan"].contains(&&*self.value)
    }

    pub fn flag(&self) -> Result<bool> {
        let refusal =
            || Error::new(format!("{} is neither true nor false", quoted(&self.value))).at(self.place);
        truth_of(&self.value).ok_or_else(refusal)
    }
}

/// The last one wins.
pub(in crate::format) fn find<'l, 'a>(
    attributes: &'l [Attribute<'a>],
    key: &str,
) -> Option<&'l Attribute<'a>> {
    attributes.iter().rfind(|attribute| attribute.key == key)
}

/// Programs number their nodes, and put the names in labels. Those are taken if each node has one of its own.
pub(super) fn name_by_labels(reader: &mut Reader, nodes: &mut [Node]) {
    let label = |node: &Node| {
        find(&node.attributes, "label")
            .or(find(&node.attributes, "name"))
            .map(|label| label.value.trim().to_owned())
    };
    let is_numbered =
        |node: &Node| node.name.trim_start_matches('n').bytes().all(|byte| byte.is_ascii_digit());
    let mut labels = NameIndex::default();
    let are_names = nodes
        .iter()
        .all(|node| is_numbered(node) && label(node).is_some_and(|label| labels.add_new(&label).is_ok()));
    if are_names && nodes.iter().zip(&labels.names).any(|(node, label)| node.name != *label) {
        reader.warn(nodes[0].place, "the nodes go by their labels".into());
        nodes.iter_mut().zip(labels.names).for_each(|(node, label)| node.name = label.into());
    }
    nodes.iter_mut().for_each(|node| node.attributes.retain(|own| !["label", "name"].contains(&&*own.key)));
}

pub(in crate::format) fn read<'a, Edges: Iterator<Item = Result<Edge<'a>>>>(
    reader: &mut Reader<'a>,
    graph: Graph<'a, impl Fn() -> Edges>,
) -> Result<Document> {
    read_nodes(reader, &graph.nodes)?;
    let mut keys = Keys::default();
    (graph.edges)().try_for_each(|edge| keys.see(&edge?.attributes))?;
    let weight =
        keys.take(|key| (key == "weight" && graph.owner == Owner::Networkx).then_some(Certainty::Sure));
    let mut read = PIPE_ROLES.map(|role| match &weight {
        Some(_) if role == Cost => weight.clone(),
        _ => keys.take(|key| meaning_of(key).filter(|own| own.0 == role).map(|own| own.1)),
    });
    reader.has_costs = read[6].is_some();
    if read[0].is_none() && graph.owner != Owner::Networkx {
        read[0] = stand_in_for_capacity(reader, &mut keys)?;
    }
    if read[0].is_none() && weight.is_some() && !reader.network.has_demands() {
        reader
            .remark("to networkx a weight is a cost, and without a \"capacity\" a pipe has no limit".into());
    }
    keys.tell_of_rest(reader, "one each of \"capacity\", \"lower\", \"must\" and a cost")?;
    for edge in (graph.edges)() {
        let edge = edge?;
        let own = read.each_ref().map(|key| find(&edge.attributes, key.as_ref()?));
        reader.add_pipe(edge.place, |reader| {
            Ok((edge.ends[0], edge.ends[1], amounts(reader, graph.owner, &edge, own)?))
        })?;
    }
    for Attribute { key, value, place, .. } in &graph.attributes {
        reader.keep(Note { words: format!("{key}: {value}"), line: *place, ..Note::default() });
    }
    let is_circulation = graph.owner == Owner::Networkx && reader.network.has_demands();
    let otherwise = if is_circulation { Otherwise::NoEnds } else { Otherwise::UnlessDemands };
    conclude(reader, otherwise, read[1..3].iter().any(Option::is_some))
}

/// A label or a lone weight. Without any number, each pipe takes 1.
fn stand_in_for_capacity<'a>(reader: &mut Reader<'a>, keys: &mut Keys<'a>) -> Result<Option<String>> {
    let numbers: Vec<&Attribute> = keys.seen.iter().filter_map(|key| key.number.as_ref()).collect();
    // Beside a cost, a label or a weight may well repeat that.
    let label = numbers.iter().find(|own| own.key == "label" && !reader.has_costs);
    let Some(own) = label.or(numbers.first()) else {
        reader.lacks_capacities = Some(reader.text);
        return Ok(None);
    };
    let key = own.key.to_string();
    if key_of(&key) == "weight" && numbers.len() == 1 && !reader.has_costs {
        reader.warn(own.place, format!("the attribute {} was read as the capacity", quoted(&key)));
    } else if label.is_none() {
        refuse!(at own.place, "no attribute is named \"capacity\"; if {} is that, rename it", quoted(&key));
    }
    Ok(keys.take(|other| (other == key).then_some(Certainty::Sure)))
}

/// `own` are its attributes for each of [`PIPE_ROLES`].
fn amounts(reader: &mut Reader, owner: Owner, edge: &Edge, own: [Option<&Attribute>; 7]) -> Result<Amounts> {
    let [capacity, lower, must, flow, two_way, one_way, cost] = own;
    let (mut capacity_word, mut flow) = (capacity.map(Attribute::word), flow.map(Attribute::word));
    let label = capacity.filter(|own| own.key == "label").map(Attribute::word);
    if let Some((label, (given, most))) = label.and_then(|label| Some((label, label.text.split_once('/')?))) {
        [flow, capacity_word] = [given, most].map(|text| Some(Word { text: text.trim(), ..label }));
    }
    let upper = match (capacity_word, reader.unstated_capacity()) {
        (Some(word), _) => reader.capacity(word)?,
        (None, Some(usual)) => usual,
        _ if owner == Owner::Graphviz => refuse!("the capacity is missing; write inf for no limit"),
        _ => Amount::NO_LIMIT,
    };
    let cost = cost.map_or(Ok(Amount::default()), |cost| reader.cost(cost.word()))?;
    let lower = lower.map_or(Ok(Amount::default()), |lower| reader.amount(lower.word()))?;
    let lower = if must.map_or(Ok(false), Attribute::flag)? { lower.max(upper) } else { lower };
    let way = |own: &Attribute, yes: bool| {
        says_two_way(&own.value).map_or_else(|| own.flag().map(|is| is == yes), Ok)
    };
    let said = two_way.map(|own| way(own, true)).or(one_way.map(|own| way(own, false))).transpose()?;
    // A one-way street of an undirected graph has lost its direction.
    if let Some(own) = two_way.or(one_way).filter(|_| edge.is_two_way && said == Some(false)) {
        refuse!(at own.place, "the attribute {} says that this pipe runs one way, but the graph does not say which", quoted(&own.key));
    }
    let flow = flow.map(|flow| reader.signed(flow)).transpose()?;
    Ok(Amounts { lower, upper, cost, flow, is_two_way: said.unwrap_or(edge.is_two_way) })
}

fn read_nodes<'a>(reader: &mut Reader<'a>, nodes: &[Node<'a>]) -> Result<()> {
    use NodeRole::*;
    let (mut index, mut keys) = (NameIndex::default(), Keys::default());
    check_size(nodes.len() as u64, "nodes", reader.options.max_size)?;
    nodes.iter().try_for_each(|node| keys.see(&node.attributes))?;
    let read = [Demand, Supply, Limit, X, Y]
        .map(|role| keys.take(|key| (node_role_of(key) == Some(role)).then_some(Certainty::Sure)));
    let pair = keys.take(|key| (key == "pos").then_some(Certainty::Sure));
    keys.tell_of_rest(reader, "\"demand\", \"supply\" and \"limit\"")?;
    for (count, node) in nodes.iter().enumerate() {
        index.add_new(&node.name).map_err(|error| error.at(node.place))?;
        let own = |key: &Option<String>| find(&node.attributes, key.as_ref()?);
        let [demand, supply, limit, x, y] = read.each_ref().map(own);
        for (amount, is_supply) in [(demand, false), (supply, true)] {
            amount.map_or(Ok(()), |amount| reader.add_demand(count, amount.word(), is_supply))?;
        }
        limit.map_or(Ok(()), |limit| reader.limit_node(count, limit.word()))?;
        let parts = || own(&pair)?.value.trim_matches(['(', ')', '[', ']', '!']).split_once(',');
        let upward = x.zip(y).map(|(x, y)| (&*x.value, &*y.value)).or_else(parts);
        let point =
            upward.and_then(|(x, y)| Some(Point::new(coordinate(x)?, -coordinate(y.split(',').next()?)?)));
        reader.extras.points.extend(node.point.or(point).map(|point| (count, point)));
        for attribute in node.attributes.iter().filter(|_| read[..2] == [None, None]) {
            reader.note_role(&attribute.value, attribute.place, &node.name);
        }
    }
    if nodes.is_empty() {
        refuse!("a network needs at least 1 node");
    }
    reader.extras.states_demands |= reader.network.has_demands();
    reader.network.set_names(index.into_names());
    Ok(())
}

/// The keys of all nodes, or of all pipes, that are not read yet.
#[derive(Default)]
struct Keys<'a> {
    seen: Vec<Key<'a>>,
}

struct Key<'a> {
    first: Attribute<'a>,
    /// The first with a value that says something, and the first with a number.
    telling: Option<Attribute<'a>>,
    number: Option<Attribute<'a>>,
}

impl<'a> Keys<'a> {
    fn see(&mut self, attributes: &[Attribute<'a>]) -> Result<()> {
        for own in attributes {
            let place = self.seen.iter().position(|key| key.first.key == own.key).unwrap_or(self.seen.len());
            if place == MAX_KEYS {
                refuse!(at own.place, "too many kinds of attribute: the limit is {MAX_KEYS}");
            } else if place == self.seen.len() {
                self.seen.push(Key { first: own.clone(), telling: None, number: None });
            }
            let key = &mut self.seen[place];
            if key.telling.is_none() && (!own.is_blank() || topic_of(&own.key) == Some(Topic::Direction)) {
                key.telling = Some(own.clone());
            }
            if key.number.is_none() && (looks_numeric(&own.value) || own.value.contains(char::is_numeric)) {
                key.number = Some(own.clone());
            }
        }
        Ok(())
    }

    /// The surest that has a `standing`.
    fn take(&mut self, standing: impl Fn(&str) -> Option<Certainty>) -> Option<String> {
        let with = |wanted| self.seen.iter().position(|key| standing(&key.first.key) == Some(wanted));
        with(Certainty::Sure)
            .or(with(Certainty::Everyday))
            .map(|place| self.seen.remove(place).first.key.into_owned())
    }

    /// Any that could change the answer is refused.
    fn tell_of_rest(self, reader: &mut Reader, known: &str) -> Result<()> {
        if let Some(own) = self.seen.iter().filter_map(|key| key.telling.as_ref()).find(|own| bears(&own.key))
        {
            refuse!(at own.place, "the attribute {} could change the answer, but only {known} are read here; rename it", quoted(&own.key));
        } else if let Some(key) = self.seen.first() {
            let ignored: Vec<String> =
                self.seen.iter().take(MAX_LISTED).map(|key| quoted(&key.first.key)).collect();
            reader.warn(key.first.place, format!("ignored attributes: {}", ignored.join(", ")));
        }
        Ok(())
    }
}

//! GraphML, as networkx, igraph, Gephi and yEd write it. roxmltree does the parsing.

use std::collections::HashMap;

use kurbo::Point;
use roxmltree::{Node as Element, ParsingOptions};

use super::attributed::{self, Attribute, Edge, Graph, Node, Owner, name_by_labels};
use crate::dialect::Shape;
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::limits::check_markup;
use crate::format::lines::end_of;
use crate::format::numbers::Writer;
use crate::format::reader::Reader;
use crate::format::titles::truth_of;
use crate::model::numeral::coordinate;
use crate::model::{NameIndex, check_size};
use crate::span::Span;

const MAX_DEPTH: usize = 64;
/// The parser compares each with all the others.
const MAX_ATTRIBUTES: usize = 200;
/// Each default is copied to every node or pipe.
const MAX_DEFAULTS: usize = 50;
const MAX_DEFAULT_BYTES: usize = 200;
/// What Gephi adds to say how things look.
const LOOKS: [&str; 6] = ["r", "g", "b", "size", "id", "edgeid"];

pub(in crate::format) fn starts(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(8192)];
    let place = |tag: &str| memchr::memmem::find(head, tag.as_bytes()).unwrap_or(usize::MAX);
    text.starts_with('<') && place("<graphml") < place("<svg")
}

struct Keys<'d, 'a> {
    text: Span<'a>,
    /// By id, each `<key>` with a name.
    named: HashMap<&'d str, (&'d str, Element<'d, 'a>)>,
    /// Each with what it is for.
    defaults: Vec<(&'d str, Attribute<'a>)>,
}

impl<'d, 'a> Keys<'d, 'a> {
    fn of(text: Span<'a>, root: Element<'d, 'a>) -> Result<Self> {
        let mut keys = Self { text, named: HashMap::new(), defaults: Vec::new() };
        for key in root.children().filter(|key| key.has_tag_name("key") && !key.has_attribute("yfiles.type"))
        {
            let id = keys.needed(key, "id")?;
            keys.named.insert(id, (key.attribute("attr.name").unwrap_or(id), key));
            if let Some(default) = key.children().find(|child| child.has_tag_name("default")) {
                let default = keys.attribute(keys.named[id].0, Some(key), default);
                if keys.defaults.len() == MAX_DEFAULTS
                    || default.key.len() + default.value.len() > MAX_DEFAULT_BYTES
                {
                    refuse!(at default.place, "there can be at most {MAX_DEFAULTS} defaults, of {MAX_DEFAULT_BYTES} bytes each");
                }
                keys.defaults.push((key.attribute("for").unwrap_or("all"), default));
            }
        }
        Ok(keys)
    }

    fn place(&self, element: Element) -> Span<'a> {
        self.text.slice(element.range())
    }

    fn needed(&self, element: Element<'d, 'a>, name: &str) -> Result<&'d str> {
        let lack = || Error::new(format!("this <{}> has no \"{name}\"", element.tag_name().name()));
        element.attribute(name).ok_or_else(|| lack().at(self.place(element)))
    }

    fn attribute(&self, name: &str, key: Option<Element>, holder: Element) -> Attribute<'a> {
        let is_number = key.and_then(|key| key.attribute("attr.type")).is_some_and(|kind| kind != "string");
        let value: String =
            holder.children().filter(Element::is_text).filter_map(|text| text.text()).collect();
        Attribute {
            key: name.chars().take(MAX_DEFAULT_BYTES).collect::<String>().into(),
            value: value.trim().to_owned().into(),
            place: self.place(holder),
            writer: if is_number { Writer::Program } else { Writer::Person },
        }
    }

    fn attributes(&self, element: Element<'d, 'a>) -> Vec<Attribute<'a>> {
        let kind = element.tag_name().name();
        let defaults =
            self.defaults.iter().filter(|own| [kind, "all"].contains(&own.0)).map(|own| own.1.clone());
        let data = data_of(element).filter_map(|data| match self.named.get(data.attribute("key")?) {
            Some(&(name, key)) => Some(self.attribute(name, Some(key), data)),
            None if data.first_element_child().is_none() => {
                Some(self.attribute(data.attribute("key")?, None, data))
            }
            None => Some(self.attribute("label", None, drawn(data, &["NodeLabel", "EdgeLabel"])?)),
        });
        // Some tools put attributes on the element itself.
        let own = element
            .attributes()
            .filter(|own| !["source", "target", "directed", "edgedefault"].contains(&own.name()));
        let own = own.filter(|own| !own.name().contains(['.']) && !own.name().ends_with("port")).map(|own| {
            Attribute {
                key: own.name().to_owned().into(),
                value: own.value().to_owned().into(),
                place: self.place(element),
                writer: Writer::Person,
            }
        });
        let is_look =
            |own: &Attribute| LOOKS.contains(&&*own.key) && (own.key != "b" || self.named.contains_key("g"));
        defaults.chain(own).chain(data).filter(|own| !is_look(own) && !own.value.is_empty()).collect()
    }
}

fn data_of<'d, 'a>(element: Element<'d, 'a>) -> impl Iterator<Item = Element<'d, 'a>> {
    element.children().filter(|child| child.has_tag_name("data"))
}

/// A part of yEd's drawing.
fn drawn<'d, 'a>(data: Element<'d, 'a>, names: &[&str]) -> Option<Element<'d, 'a>> {
    data.descendants().find(|part| names.contains(&part.tag_name().name()))
}

fn point_of(node: Element) -> Option<Point> {
    let shape = data_of(node).find_map(|data| drawn(data, &["Geometry"]))?;
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| coordinate(shape.attribute(name)?));
    Some(Point::new(x? + width.unwrap_or(0.0) / 2.0, y? + height.unwrap_or(0.0) / 2.0))
}

fn parse(text: Span<'_>) -> Result<roxmltree::Document<'_>> {
    check_markup(text)?;
    if let Some(entity) = text.find("<!ENTITY") {
        refuse!(at text.slice(entity..), "this XML defines entities, which could expand past any limit");
    }
    let is_crowded = |tag: &Span| tag.matches("=\"").count() + tag.matches("='").count() > MAX_ATTRIBUTES;
    if let Some(tag) = text.words(|letter| letter == '<').find(is_crowded) {
        refuse!(at tag, "this element has too many attributes: the limit is {MAX_ATTRIBUTES}");
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let tree = roxmltree::Document::parse_with_options(text.text, options).map_err(|error| {
        let roxmltree::TextPos { row, col } = error.pos();
        let above: usize = text.split_inclusive('\n').take(row as usize - 1).map(str::len).sum();
        let place =
            text.slice(above..).char_indices().nth(col as usize - 1).map_or(text.len(), |own| above + own.0);
        match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                Error::new("this XML ends too soon; is the input cut off?").at(end_of(text))
            }
            _ => Error::new(format!(
                "this is not valid XML: {}",
                error.to_string().replace(&format!(" at {row}:{col}"), "")
            ))
            .at(text.slice(place..)),
        }
    })?;
    if let Some(deep) = tree.descendants().find(|element| element.ancestors().nth(MAX_DEPTH).is_some()) {
        refuse!(at text.slice(deep.range()), "this XML is nested too deeply: the limit is {MAX_DEPTH} levels");
    }
    Ok(tree)
}

pub(in crate::format) fn read<'a>(reader: &mut Reader<'a>, text: Span<'a>) -> Result<Document> {
    reader.found.dialect.shape = Shape::GraphMl;
    let tree = parse(text)?;
    let keys = Keys::of(text, tree.root_element())?;
    let mut graphs = tree.root_element().children().filter(|child| child.has_tag_name("graph"));
    let Some(graph) = graphs.next() else { refuse!("this GraphML has no <graph>") };
    if let Some(other) = graphs.next().or(graph.descendants().find(|own| own.has_tag_name("hyperedge"))) {
        refuse!(at keys.place(other), "minflow reads one graph at a time, and no hyperedges");
    }
    let all = |name| {
        graph.descendants().filter(move |own| {
            own.has_tag_name(name) && own.parent_element().is_some_and(|parent| parent.has_tag_name("graph"))
        })
    };
    check_size(
        all("node").count().max(all("edge").count()) as u64,
        "nodes or pipes",
        reader.options.max_size,
    )?;
    let (mut index, mut nodes) = (NameIndex::default(), Vec::new());
    // A node with a graph in it is a group.
    for node in all("node").filter(|node| !node.children().any(|child| child.has_tag_name("graph"))) {
        let (id, place) = (keys.needed(node, "id")?, keys.place(node));
        index.add_new(id).map_err(|error| error.at(place))?;
        nodes.push(Node {
            name: id.to_owned().into(),
            place,
            attributes: keys.attributes(node),
            point: point_of(node),
        });
    }
    name_by_labels(reader, &mut nodes);
    // As in networkx, a graph is undirected unless it says otherwise.
    let is_directed = |graph: Element| graph.attribute("edgedefault") == Some("directed");
    reader.found.dialect.is_two_way = !is_directed(graph);
    let edge = |edge: Element<'_, 'a>| {
        let (place, flag) = (keys.place(edge), edge.attribute("directed"));
        let end = |role| {
            let Some(id) = edge.attribute(role) else { refuse!(at place, "this <edge> has no \"{role}\"") };
            index.get(id).ok_or_else(|| Error::new(format!("no <node> has the id {}", quoted(id))).at(place))
        };
        let Some(is_one_way) = flag.map_or(edge.parent_element().map(is_directed), truth_of) else {
            refuse!(at place, "\"directed\" is true or false")
        };
        Ok(Edge {
            ends: [end("source")?, end("target")?],
            is_two_way: !is_one_way,
            place,
            attributes: keys.attributes(edge),
        })
    };
    let edges = || all("edge").map(edge);
    attributed::read(
        reader,
        Graph { owner: Owner::GraphMl, attributes: keys.attributes(graph), nodes, edges },
    )
}

//! Graphviz's DOT.

use std::borrow::Cow;
use std::collections::HashMap;

use graphviz_rust::dot_structures::{self as ast, EdgeTy, GraphAttributes, NodeId, Stmt, Vertex};

use super::attributed::{self, Attribute, Edge, Graph, Node, Owner, find, name_by_labels};
use super::dot_words::{self, Words};
use crate::dialect::Shape;
use crate::document::Document;
use crate::error::{Result, refuse};
use crate::format::lines::raw_lines;
use crate::format::numbers::Writer;
use crate::format::reader::Reader;
use crate::format::titles::bears;
use crate::model::{NameIndex, check_size};
use crate::span::Span;

/// Graphviz's own attributes that say how things look, by how they start.
const LOOKS: &str = "arrow bb bgcolor center class color comment compound concentrate constraint decorate dpi fillcolor \
    fixedsize font group headclip headport head_lp height href id labelangle labeldistance labelfloat labelfont labeljust \
    labelloc layout len lhead lp ltail margin maxiter mindist minlen nodesep ordering orientation overlap pad pencolor penwidth \
    peripheries pin rank ratio regular rotate same shape sides size splines start tailclip tailport tail_lp \
    target tooltip URL width xlp";
/// Each is copied to every node or pipe below it.
const MAX_ATTRIBUTES: usize = 50;
const MAX_LETTERS: usize = 200;

pub(in crate::format) fn starts(text: Span) -> bool {
    dot_words::starts(text)
}

/// What `node […]` and `edge […]` have set.
#[derive(Clone, Default)]
struct Defaults<'a> {
    nodes: Vec<Attribute<'a>>,
    edges: Vec<Attribute<'a>>,
}

struct Walk<'a> {
    words: Words<'a>,
    is_directed: bool,
    /// In a strict graph, the one edge between two nodes.
    strict: Option<HashMap<[usize; 2], usize>>,
    max_size: usize,
    index: NameIndex,
    nodes: Vec<Node<'a>>,
    edges: Vec<Edge<'a>>,
    /// How many edges the statements have made, those that a strict graph merges too.
    made: u64,
    stated: Vec<Attribute<'a>>,
}

/// What is cut short is no number, and a long text that needs no copy stays whole.
fn cut_short<'a>(text: &Cow<'a, str>) -> Cow<'a, str> {
    match text.char_indices().nth(MAX_LETTERS) {
        Some((end, _)) if matches!(text, Cow::Owned(_)) => format!("{}…", &text[..end]).into(),
        _ => text.clone(),
    }
}

/// A later attribute takes the place of an earlier one.
fn merged<'a>(earlier: &[Attribute<'a>], later: &[Attribute<'a>]) -> Result<Vec<Attribute<'a>>> {
    let all: Vec<Attribute> =
        earlier.iter().filter(|own| find(later, &own.key).is_none()).chain(later).cloned().collect();
    match all.get(MAX_ATTRIBUTES) {
        Some(extra) => refuse!(at extra.place, "too many attributes: the limit is {MAX_ATTRIBUTES}"),
        None => Ok(all),
    }
}

impl<'a> Walk<'a> {
    fn attributes(&self, list: &[ast::Attribute], is_of_graph: bool) -> Vec<Attribute<'a>> {
        let attribute = |ast::Attribute(key, value): &ast::Attribute| {
            let (key, value) = (self.words.name(key)?, self.words.name(value)?);
            let is_look = |look: &str| {
                key.text == look || (look.len() > 3 && key.text.starts_with(look) && !bears(&key.text))
            };
            let is_kept = !LOOKS.split(' ').any(is_look) || (is_of_graph && key.text == "target");
            let writer = if value.place.starts_with('"') && key.text == "label" {
                Writer::Person
            } else {
                Writer::Program
            };
            is_kept.then(|| Attribute {
                key: cut_short(&key.text),
                value: cut_short(&value.text),
                place: value.place,
                writer,
            })
        };
        list.iter().filter_map(attribute).collect()
    }

    fn node(&mut self, NodeId(id, _): &NodeId, defaults: &Defaults<'a>) -> Result<Option<(usize, Span<'a>)>> {
        let Some(name) = self.words.name(id) else { return Ok(None) };
        let node = self.index.get_or_add(name.text.trim()).map_err(|error| error.at(name.place))?;
        if node == self.nodes.len() {
            check_size(node as u64 + 1, "nodes", self.max_size).map_err(|error| error.at(name.place))?;
            let (place, attributes) = (name.place, defaults.nodes.clone());
            self.nodes.push(Node {
                name: name.text.trim().to_owned().into(),
                place,
                attributes,
                point: None,
            });
        }
        Ok(Some((node, name.place)))
    }

    /// Returns the nodes that they name.
    fn statements(
        &mut self,
        statements: &[Stmt],
        mut defaults: Defaults<'a>,
    ) -> Result<Vec<(usize, Span<'a>)>> {
        let mut named = Vec::new();
        for statement in statements {
            match statement {
                Stmt::Attribute(own) => self.stated.extend(self.attributes(std::slice::from_ref(own), true)),
                Stmt::GAttribute(GraphAttributes::Graph(own)) => {
                    self.stated.extend(self.attributes(own, true))
                }
                Stmt::GAttribute(GraphAttributes::Node(own)) => {
                    defaults.nodes = merged(&defaults.nodes, &self.attributes(own, false))?
                }
                Stmt::GAttribute(GraphAttributes::Edge(own)) => {
                    defaults.edges = merged(&defaults.edges, &self.attributes(own, false))?
                }
                Stmt::Subgraph(inner) => named.extend(self.statements(&inner.stmts, defaults.clone())?),
                Stmt::Node(own) => {
                    let Some((node, place)) = self.node(&own.id, &defaults)? else { continue };
                    self.nodes[node].attributes =
                        merged(&self.nodes[node].attributes, &self.attributes(&own.attributes, false))?;
                    named.push((node, place));
                }
                Stmt::Edge(own) => named.extend(self.chain(own, &defaults)?),
            }
        }
        let mut seen = std::collections::HashSet::new();
        named.retain(|own| seen.insert(own.0));
        Ok(named)
    }

    /// `a -> {b c} -> d`. Returns the nodes that it names.
    fn chain(&mut self, chain: &ast::Edge, defaults: &Defaults<'a>) -> Result<Vec<(usize, Span<'a>)>> {
        let vertices: Vec<&Vertex> = match &chain.ty {
            EdgeTy::Pair(from, to) => vec![from, to],
            EdgeTy::Chain(all) => all.iter().collect(),
        };
        let mut groups = Vec::new();
        for vertex in vertices {
            groups.push(match vertex {
                Vertex::N(id) => self.node(id, defaults)?.into_iter().collect(),
                Vertex::S(inner) => self.statements(&inner.stmts, defaults.clone())?,
            });
        }
        let own = self.attributes(&chain.attributes, false);
        // A list of nodes with attributes comes as a chain from the empty end.
        if let [start, listed] = &groups[..]
            && start.is_empty()
        {
            for &(node, _) in listed {
                self.nodes[node].attributes = merged(&self.nodes[node].attributes, &own)?;
            }
        }
        for pair in groups.windows(2) {
            for &(from, place) in &pair[0] {
                self.made += pair[1].len() as u64;
                check_size(self.made, "pipes", self.max_size).map_err(|error| error.at(place))?;
                pair[1]
                    .iter()
                    .try_for_each(|&(to, _)| self.edge([from, to], place, &defaults.edges, &own))?;
            }
        }
        Ok(groups.concat())
    }

    fn edge(
        &mut self,
        ends: [usize; 2],
        place: Span<'a>,
        defaults: &[Attribute<'a>],
        own: &[Attribute<'a>],
    ) -> Result<()> {
        let (pair, next) = (
            if self.is_directed { ends } else { [ends[0].min(ends[1]), ends[0].max(ends[1])] },
            self.edges.len(),
        );
        match self.strict.as_mut().map_or(next, |known| *known.entry(pair).or_insert(next)) {
            index if index < next => {
                self.edges[index].attributes = merged(&self.edges[index].attributes, own)?
            }
            _ => self.edges.push(Edge {
                ends,
                is_two_way: !self.is_directed,
                place,
                attributes: merged(defaults, own)?,
            }),
        }
        Ok(())
    }
}

/// It runs the way that its arrows point. None if it is only there to steer the layout.
fn as_drawn(mut edge: Edge<'_>) -> Option<Edge<'_>> {
    match find(&edge.attributes, "dir").map(|way| &*way.value) {
        Some("both" | "none") => edge.is_two_way = true,
        Some("forward") => edge.is_two_way = false,
        Some("back") => (edge.is_two_way, edge.ends) = (false, [edge.ends[1], edge.ends[0]]),
        _ => {}
    }
    let is_unseen = find(&edge.attributes, "style").is_some_and(|style| style.value.contains("invis"));
    edge.attributes
        .retain(|own| !["dir", "style", "pos", "key"].contains(&&*own.key) && !own.value.is_empty());
    (!is_unseen || edge.attributes.iter().any(|own| own.key != "weight")).then_some(edge)
}

pub(in crate::format) fn read(reader: &mut Reader<'_>) -> Result<Document> {
    let (graph, words) = dot_words::parse(reader.text, reader.options.max_size)?;
    let is_directed = matches!(graph, ast::Graph::DiGraph { .. });
    (reader.found.dialect.shape, reader.found.dialect.is_two_way) = (Shape::Dot, !is_directed);
    let (ast::Graph::Graph { strict, stmts, .. } | ast::Graph::DiGraph { strict, stmts, .. }) = graph;
    let (index, nodes, edges, made, stated) = Default::default();
    let (strict, max_size) = (strict.then(HashMap::new), reader.options.max_size);
    let mut walk = Walk { words, is_directed, strict, max_size, index, nodes, edges, made, stated };
    walk.statements(&stmts, Defaults::default())?;
    let Walk { mut nodes, edges, stated, .. } = walk;
    name_by_labels(reader, &mut nodes);
    nodes
        .iter_mut()
        .for_each(|node| node.attributes.retain(|own| own.key != "style" && !own.value.is_empty()));
    let is_comment = |line: &Span| line.trim_start().starts_with('#') || line.trim_start().starts_with("//");
    raw_lines(reader.text).filter(is_comment).for_each(|line| reader.note(line));
    let edges = || edges.iter().cloned().filter_map(as_drawn).map(Ok);
    attributed::read(reader, Graph { owner: Owner::Graphviz, attributes: stated, nodes, edges })
}

//! Every change that a gesture can make to a document.

use std::sync::Arc;

use kurbo::Point;
use serde::Deserialize;

use super::{Document, Position};
use crate::error::{Result, quoted, refuse};
use crate::model::{IndexMap, Moves, Network, amount, check_name, is_blank, is_unprintable, name_as_number};

const NEW_CAPACITY: u64 = 1;

/// Amounts come as typed, so that they are read by the same rules as a file.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    AddNode(f64, f64),
    MoveNode(usize, f64, f64),
    RenameNode(usize, String),
    RemoveNode(usize),
    SetSource(usize),
    SetSink(usize),
    AddPipe(usize, usize),
    /// The lower bound and the capacity, which are judged together. One that is absent stays.
    SetBounds(usize, Option<String>, Option<String>),
    SetMustFill(usize, bool),
    ReversePipe(usize),
    RemovePipe(usize),
    SetTitle(String),
}

impl Document {
    /// All the edits in turn, or none of them.
    pub(crate) fn apply(&self, edits: &[Edit]) -> Result<(Self, IndexMap)> {
        let (mut next, mut map) = (self.clone(), IndexMap::default());
        for edit in edits {
            map = map.then(&next.change(edit)?);
        }
        if next.network == self.network {
            next.network = self.network.clone();
        } else if !next.network.asks_the_same_as(&self.network) {
            // The note spoke of the network as it was.
            next.note.clear();
        }
        Ok((next, map))
    }

    fn change(&mut self, edit: &Edit) -> Result<IndexMap> {
        let (source, sink) = (self.network.source(), self.network.sink());
        match *edit {
            Edit::AddNode(x, y) => {
                let mut names = self.network.names();
                names.push(unused_name(&self.network));
                self.network_mut().set_names(names);
                self.place(self.network.node_count() - 1, x, y)?;
            }
            Edit::MoveNode(node, x, y) => self.place(node, x, y)?,
            Edit::RenameNode(node, ref name) => self.rename(node, name.trim_matches(is_blank))?,
            Edit::RemoveNode(node) => return self.remove_node(node),
            // Choosing the other end means turning the network round far more often than source = sink.
            Edit::SetSource(node) => {
                self.network_mut().set_ends(node, if node == sink { source } else { sink })?
            }
            Edit::SetSink(node) => {
                self.network_mut().set_ends(if node == source { sink } else { source }, node)?
            }
            Edit::AddPipe(from, to) => drop(self.network_mut().add_pipe(from, to, 0, Some(NEW_CAPACITY))?),
            Edit::SetBounds(index, ref lower, ref upper) => {
                let pipe = self.network.pipe(index)?;
                let [lower, upper] = [lower, upper].map(|typed| Some(typed.as_ref()?.trim_matches(is_blank)));
                let upper = upper.map_or(Ok(pipe.upper), amount::parse)?;
                let lower =
                    if lower == Some("") { 0 } else { lower.map_or(Ok(pipe.lower), amount::parse)? };
                self.network_mut().set_bounds(index, lower, upper)?;
            }
            Edit::SetMustFill(index, must_fill) => {
                let upper = self.network.pipe(index)?.upper;
                if upper == 0 {
                    refuse!("a pipe of capacity 0 has nothing to fill");
                }
                self.network_mut().set_bounds(index, if must_fill { upper } else { 0 }, upper)?;
            }
            Edit::ReversePipe(index) => self.network_mut().reverse_pipe(index)?,
            Edit::RemovePipe(index) => {
                self.network.pipe(index)?;
                return Ok(self.keep(Moves::default(), |pipe| pipe != index));
            }
            Edit::SetTitle(ref title) => self.title = title.replace(is_unprintable, " "),
        }
        Ok(IndexMap::default())
    }

    fn network_mut(&mut self) -> &mut Network {
        Arc::make_mut(&mut self.network)
    }

    fn place(&mut self, node: usize, x: f64, y: f64) -> Result<()> {
        self.network.check_node(node)?;
        self.positions.resize(self.network.node_count(), None);
        self.positions[node] = Some(Position::near(Point::new(x, y)));
        Ok(())
    }

    fn rename(&mut self, node: usize, name: &str) -> Result<()> {
        self.network.check_node(node)?;
        check_name(name)?;
        if self.network.find(name).is_some_and(|other| other != node) {
            refuse!("another node is already named {}", quoted(name));
        }
        let mut names = self.network.names();
        names[node] = name.to_owned();
        self.network_mut().set_names(names);
        Ok(())
    }

    fn remove_node(&mut self, node: usize) -> Result<IndexMap> {
        let network = self.network.clone();
        network.check_node(node)?;
        if network.is_end(node) {
            let end = if node == network.source() { "source" } else { "sink" };
            refuse!("a network needs its {end}; make another node the {end} first");
        }
        let nodes = Moves::keeping(network.node_count(), |other| other != node);
        Ok(self.keep(nodes, |pipe| !network.pipes()[pipe].touches(node)))
    }

    fn keep(&mut self, nodes: Moves, has_pipe: impl Fn(usize) -> bool) -> IndexMap {
        let map = IndexMap { nodes, pipes: Moves::keeping(self.network.pipes().len(), has_pipe) };
        *self = self.remapped(&map);
        map
    }
}

/// A letter among named nodes, while letters last; else the lowest free number.
fn unused_name(network: &Network) -> String {
    let mut taken = vec![false; network.node_count() + 2];
    for node in 0..network.node_count() {
        if let Some(slot) = name_as_number(&network.name(node)).and_then(|number| taken.get_mut(number)) {
            *slot = true;
        }
    }
    let letter = ('a'..='r').map(String::from).find(|letter| network.find(letter).is_none());
    let number = || (1..taken.len()).find(|&number| !taken[number]).unwrap_or(1).to_string();
    letter.filter(|_| !taken.contains(&true)).unwrap_or_else(number)
}

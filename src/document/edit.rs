//! Every change that a gesture can make to a document.

use kurbo::Point;
use serde::Deserialize;

use super::rewrite::End;
use super::{Document, NamedCut};
use crate::error::{Result, quoted, refuse};
use crate::model::{
    Cut, Goal, IndexMap, Moves, Network, amount, check_name, is_blank, is_unprintable, name_as_number,
};

const NEW_CAPACITY: u64 = 1;

/// Amounts come as typed, so that they are read by the same rules as a file.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    AddNode(f64, f64),
    MoveNode(usize, f64, f64),
    RenameNode(usize, String),
    RemoveNodes(Vec<usize>),
    /// A demand and a supply, of which the node gets the difference. One that is absent counts as 0.
    SetDemand(usize, Option<String>, Option<String>),
    SetSource(usize),
    SetSink(usize),
    DropEnds,
    AddPipe(usize, usize),
    /// The lower bound and the capacity, which are judged together. One that is absent stays.
    SetBounds(usize, Option<String>, Option<String>),
    SetMustFill(usize, bool),
    ReversePipe(usize),
    RemovePipe(usize),
    /// Nothing leaves it blank.
    SetGivenFlow(usize, String),
    /// All of them at once; none clears the given flow.
    SetGivenFlows(Vec<u64>),
    SetTitle(String),
    SetGoal(Goal),
    AddCut(Vec<usize>),
    RenameCut(usize, String),
    RemoveCut(usize),
    JoinToSource(Vec<usize>),
    JoinToSink(Vec<usize>),
    LimitNode(usize),
    MakeTwoWay(usize),
    /// Turns demands into must-fill pipes to the sink, and supplies into ones from the source.
    FeedDemands,
}

impl Document {
    /// All the edits in turn, or none of them.
    pub(crate) fn apply(&self, edits: &[Edit]) -> Result<(Self, IndexMap)> {
        let (mut next, mut map) = (self.clone(), IndexMap::default());
        for edit in edits {
            map = map.then(&next.change(edit)?);
        }
        next.drop_broken_cuts();
        if next.network == self.network {
            next.network = self.network.clone();
        } else if !next.network.asks_the_same_as(&self.network) {
            // The note spoke of the network as it was.
            next.note.clear();
        }
        Ok((next, map))
    }

    fn change(&mut self, edit: &Edit) -> Result<IndexMap> {
        match *edit {
            Edit::AddNode(x, y) => drop(self.add_node(unused_name(&self.network), Point::new(x, y))),
            Edit::MoveNode(node, x, y) => {
                self.network.check_node(node)?;
                self.place(node, Point::new(x, y));
            }
            Edit::RenameNode(node, ref name) => self.rename(node, name.trim_matches(is_blank))?,
            Edit::RemoveNodes(ref nodes) => return self.remove_nodes(nodes),
            Edit::SetDemand(node, ref demand, ref supply) => {
                let read =
                    |typed: &Option<String>| match typed.as_deref().map(|typed| typed.trim_matches(is_blank))
                    {
                        None => Ok(None),
                        Some("") => Ok(Some(0)),
                        Some(typed) => amount::parse_signed(typed, amount::parse).map(Some),
                    };
                // An amount takes the place of the other kind, but nothing in one field leaves the other as it is.
                let net = match (read(demand)?, read(supply)?) {
                    (Some(0), None) => self.network.demand(node).min(0),
                    (None, Some(0)) => self.network.demand(node).max(0),
                    (demand, supply) => demand.unwrap_or(0) - supply.unwrap_or(0),
                };
                self.network_mut().set_demand(node, net)?;
            }
            Edit::SetSource(node) => self.set_end(node, End::Source)?,
            Edit::SetSink(node) => self.set_end(node, End::Sink)?,
            Edit::DropEnds => self.network_mut().drop_ends(),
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
            Edit::ReversePipe(index) => {
                let pipe = self.network.pipe(index)?;
                self.network_mut().reroute_pipe(index, pipe.to(), pipe.from());
            }
            Edit::RemovePipe(index) => {
                self.network.pipe(index)?;
                return Ok(self.keep(Moves::default(), |pipe| pipe != index));
            }
            Edit::SetGivenFlow(pipe, ref typed) => {
                self.network.pipe(pipe)?;
                let typed = Some(typed.trim_matches(is_blank)).filter(|typed| !["", "?"].contains(typed));
                self.set_given_flow(pipe, typed.map(amount::parse_flow).transpose()?);
            }
            Edit::SetGivenFlows(ref flows) => {
                let flows = flows.iter().take(self.network.pipes().len());
                self.given =
                    flows.map(|&flow| amount::within_limit(flow).map(Some)).collect::<Result<_>>()?;
            }
            Edit::SetTitle(ref title) => self.title = title.replace(is_unprintable, " "),
            Edit::SetGoal(goal) => self.set_goal(goal)?,
            Edit::AddCut(ref nodes) => self.add_cut(nodes)?,
            Edit::RenameCut(cut, ref name) => self.rename_cut(cut, name.trim_matches(is_blank))?,
            Edit::RemoveCut(cut) => {
                if cut < self.cuts.len() {
                    self.cuts.remove(cut);
                }
            }
            Edit::JoinToSource(ref nodes) => self.join(nodes, End::Source)?,
            Edit::JoinToSink(ref nodes) => self.join(nodes, End::Sink)?,
            Edit::LimitNode(node) => self.split(node)?,
            Edit::MakeTwoWay(pipe) => self.make_two_way(pipe)?,
            Edit::FeedDemands => self.feed_demands()?,
        }
        Ok(IndexMap::default())
    }

    fn add_cut(&mut self, nodes: &[usize]) -> Result<()> {
        let Some(Cut { nodes, .. }) = Cut::of(&self.network, nodes) else {
            refuse!("a cut has the source and lacks the sink")
        };
        let name = (1..).map(|number| format!("C{number}")).find(|name| self.check_cut_name(name).is_ok());
        self.keep_cut(NamedCut { name: name.unwrap_or_default(), nodes })
    }

    fn rename_cut(&mut self, index: usize, name: &str) -> Result<()> {
        if self.cuts.get(index).is_some_and(|cut| cut.name != name) {
            self.check_cut_name(name)?;
            self.cuts[index].name = name.to_owned();
        }
        Ok(())
    }

    pub(crate) fn check_cut_name(&self, name: &str) -> Result<()> {
        if name.is_empty() {
            refuse!("a cut needs a name");
        }
        if self.cuts.iter().any(|cut| cut.name == name) {
            refuse!("another cut is already named {}", quoted(name));
        }
        check_name(name)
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

    fn remove_nodes(&mut self, nodes: &[usize]) -> Result<IndexMap> {
        let (network, goes) = (self.network.clone(), self.network.members(nodes));
        if !goes.contains(&false) {
            refuse!("a network needs at least 1 node");
        }
        let stays = |pipe: usize| !goes[network.pipes()[pipe].from()] && !goes[network.pipes()[pipe].to()];
        Ok(self.keep(Moves::keeping(goes.len(), |node| !goes[node]), stays))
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

//! Every change that a gesture can make to a document.

use kurbo::Point;
use serde::Deserialize;

use super::rewrite::End;
use super::{Document, Homework, NamedCut};
use crate::error::{Result, quoted, refuse};
use crate::model::{
    Amount, Cut, Goal, IndexMap, LIMIT, Moves, Network, Unit, check_name, is_blank, is_unprintable,
    name_as_number, numeral,
};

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
    /// Nothing counts as 0.
    SetCost(usize, String),
    SetMustFill(usize, bool),
    ReversePipe(usize),
    RemovePipe(usize),
    /// Nothing leaves it blank.
    SetGivenFlow(usize, String),
    /// All of them at once; none clears the given flow.
    SetGivenFlows(Vec<Amount>),
    SetTitle(String),
    SetHomework(Homework),
    SetGoal(Goal),
    AddCut(Vec<usize>),
    RenameCut(usize, String),
    RemoveCut(usize),
    JoinToSource(Vec<usize>),
    JoinToSink(Vec<usize>),
    LimitNode(usize),
    MakeTwoWay(usize),
    /// It then runs the way of its name.
    MakeOneWay(usize),
    /// Turns demands into must-fill pipes to the sink, and supplies into ones from the source.
    FeedDemands,
    /// Adds a node that takes what the demands leave of the supplies.
    KeepSurplus,
    /// Turns supplies and demands into capacities, and asks for the greatest X.
    DeliverMost,
}

impl Document {
    /// All the edits in turn, or none of them.
    pub(crate) fn apply(&self, edits: &[Edit]) -> Result<(Self, IndexMap)> {
        let (mut next, mut map) = (self.clone(), IndexMap::default());
        for edit in edits {
            map = map.then(&next.change(edit)?);
        }
        next.drop_broken_cuts();
        next.fit_unit()?;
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
            Edit::SetDemand(node, ref demand, ref supply) => self.set_demand(node, [demand, supply])?,
            Edit::SetSource(node) => self.set_end(node, End::Source)?,
            Edit::SetSink(node) => self.set_end(node, End::Sink)?,
            Edit::DropEnds => self.network_mut().drop_ends(),
            Edit::AddPipe(from, to) => {
                let one = Unit::WHOLE.in_units_of(self.network.unit).min(LIMIT);
                self.network_mut().add_pipe(from, to, 0, Some(one))?;
            }
            Edit::SetBounds(index, ref lower, ref upper) => {
                self.set_bounds(index, lower.as_deref(), upper.as_deref())?
            }
            Edit::SetCost(index, ref typed) => {
                let (cost, network) = (or_zero(typed, numeral::typed)?, self.network_mut());
                // The cost that goes must not stand in the way of another unit.
                network.set_cost(index, 0)?;
                network.coarsen_costs();
                network.set_cost_as_written(index, cost)?;
            }
            Edit::SetMustFill(index, must_fill) => {
                let upper = self.network.pipe(index)?.upper;
                if upper == 0 {
                    refuse!("a pipe of capacity 0 has nothing to fill");
                }
                self.network_mut().set_bounds(index, if must_fill { upper } else { 0 }, upper)?;
            }
            Edit::ReversePipe(index) => self.reverse(index)?,
            Edit::RemovePipe(index) => {
                let halves = self.network.pipe(index).map(|_| self.network.halves(index))?;
                return Ok(self.keep(Moves::default(), |pipe| !halves.contains(&pipe)));
            }
            Edit::SetGivenFlow(pipe, ref typed) => {
                self.network.pipe(pipe)?;
                let typed = Some(typed.trim_matches(is_blank)).filter(|typed| !["", "?"].contains(typed));
                self.set_given_net_flow(
                    pipe,
                    typed.map(|typed| self.network.typed_flow(pipe, typed)).transpose()?,
                );
            }
            Edit::SetGivenFlows(ref flows) => {
                self.given =
                    flows.iter().take(self.network.pipes().len()).map(|flow| Some(flow.abs())).collect();
            }
            Edit::SetTitle(ref title) => self.title = title.replace(is_unprintable, " "),
            Edit::SetHomework(ref homework) => self.homework = homework.clone().checked()?,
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
            Edit::LimitNode(node) => self.limit_nodes(&[(node, Amount::NO_LIMIT)])?,
            Edit::MakeTwoWay(pipe) => return self.make_two_way(pipe),
            Edit::MakeOneWay(pipe) => {
                let halves = self.network.halves(pipe);
                return Ok(
                    self.keep(Moves::default(), |other| other == halves.start || !halves.contains(&other))
                );
            }
            Edit::KeepSurplus => self.keep_surplus()?,
            Edit::DeliverMost => self.deliver_most()?,
            Edit::FeedDemands => self.feed_demands()?,
        }
        Ok(IndexMap::default())
    }

    /// An amount takes the place of the other kind, but nothing in one field leaves the other as it is.
    fn set_demand(&mut self, node: usize, typed: [&Option<String>; 2]) -> Result<()> {
        let [demand, supply] =
            typed.map(|typed| typed.as_deref().map(|typed| or_zero(typed, numeral::typed)).transpose());
        let (amounts, network) = ([demand?, supply?], self.network_mut());
        network.refine_for(&amounts.map(Option::unwrap_or_default))?;
        let [demand, supply] =
            amounts.map(|amount| amount.map(|amount| amount.count_in(network.unit)).transpose());
        let net = match (demand?, supply?) {
            (Some(0), None) => network.demand(node).min(0),
            (None, Some(0)) => network.demand(node).max(0),
            (demand, supply) => demand.unwrap_or(0) - supply.unwrap_or(0),
        };
        network.set_demand(node, net)
    }

    fn set_bounds(&mut self, index: usize, lower: Option<&str>, upper: Option<&str>) -> Result<()> {
        let (pipe, network) = (self.network.pipe(index)?, self.network_mut());
        let upper = upper.map_or(Ok(network.amount(pipe.upper)), numeral::typed_size)?;
        let lower =
            lower.map_or(Ok(network.amount(pipe.lower)), |typed| or_zero(typed, numeral::typed_size))?;
        // The bounds that go must not stand in the way of a finer or a larger unit.
        network.set_bounds(index, 0, 0)?;
        network.coarsen(Unit::WHOLE);
        let (lower, upper) = network.count_bounds(lower, upper)?;
        network.set_bounds(index, lower, upper)
    }

    fn reverse(&mut self, index: usize) -> Result<()> {
        let halves = self.network.pipe(index).map(|_| self.network.halves(index))?;
        for half in halves.clone() {
            let pipe = self.network.pipes()[half];
            self.network_mut().reroute_pipe(half, pipe.to(), pipe.from());
        }
        if halves.len() > 1 {
            self.network_mut().mark_two_way(halves.start);
        }
        Ok(())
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

    pub(super) fn keep(&mut self, nodes: Moves, has_pipe: impl Fn(usize) -> bool) -> IndexMap {
        let map = IndexMap { nodes, pipes: Moves::keeping(self.network.pipes().len(), has_pipe) };
        *self = self.remapped(&map);
        map
    }
}

fn or_zero(typed: &str, read: fn(&str) -> Result<Amount>) -> Result<Amount> {
    if typed.trim_matches(is_blank).is_empty() { Ok(Amount::default()) } else { read(typed) }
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

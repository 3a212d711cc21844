//! Edits that rewrite a network as textbooks do, and carry its named cuts and its given flow over.

use kurbo::{Point, Vec2};

use super::Document;
use crate::error::{Result, refuse};
use crate::geometry::{distance, extent};
use crate::model::LIMIT;

/// How far a super source or sink stands from the rest, and the two halves of a node from each other.
const END_GAP: f64 = 220.0;
const SPLIT_GAP: f64 = 220.0;
/// A half with another node nearer than this needs room made for it.
const ELBOW_ROOM: f64 = 170.0;
/// Nodes this near across stand in one column.
const COLUMN_WIDTH: f64 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Source,
    Sink,
}

impl End {
    /// The pair in the direction of flow, given the one on this end's side first.
    fn order<T>(self, near: T, far: T) -> (T, T) {
        if self == Self::Source { (near, far) } else { (far, near) }
    }
}

impl Document {
    pub(super) fn set_end(&mut self, node: usize, end: End) -> Result<()> {
        let (old, other) = end.order(self.network.source(), self.network.sink());
        // Choosing the other end means turning the network round far more often than source = sink.
        let other = match self.network.has_ends() {
            true if node == other => old,
            true => other,
            false => self.likely_other_end(node, end),
        };
        let (source, sink) = end.order(node, other);
        self.goal = self.goal();
        self.network_mut().set_ends(source, sink)
    }

    /// A network has both ends or neither. The best sink is a node that sends nothing, and the reverse.
    fn likely_other_end(&self, node: usize, end: End) -> usize {
        let mut passes_on = vec![false; self.network.node_count()];
        self.network.pipes().iter().for_each(|pipe| passes_on[end.order(pipe.from(), pipe.to()).0] = true);
        let mut others = (0..passes_on.len()).filter(|&other| other != node);
        others.clone().rfind(|&other| !passes_on[other]).or(others.next_back()).unwrap_or(node)
    }

    /// The direction from the source to the sink, along the nearer axis.
    fn downstream(&self) -> Vec2 {
        let points = self.points();
        let way = points[self.network.sink()] - points[self.network.source()];
        if way.y.abs() > 2.0 * way.x.abs() {
            Vec2::new(0.0, way.y.signum())
        } else {
            Vec2::new(way.x.signum(), 0.0)
        }
    }

    fn free_name(&self, wish: String) -> String {
        let mut names = std::iter::successors(Some(wish), |name| Some(format!("{name}′")));
        names.find(|name| self.network.find(name).is_none()).unwrap_or_default()
    }

    /// By node, the given flow that it receives and sends, unless a part of that is blank.
    fn given_sums(&self) -> Vec<[Option<i64>; 2]> {
        let mut sums = vec![[self.has_given_flow().then_some(0i64); 2]; self.network.node_count()];
        for (index, pipe) in self.network.pipes().iter().enumerate() {
            for (side, node) in [pipe.to(), pipe.from()].into_iter().enumerate() {
                sums[node][side] =
                    sums[node][side].and_then(|sum| sum.checked_add(self.given_flow(index)? as i64));
            }
        }
        sums
    }

    /// A new pipe's given flow, where the others settle it.
    fn add_pipe_with(
        &mut self,
        (from, to): (usize, usize),
        lower: u64,
        upper: Option<u64>,
        given: Option<i64>,
    ) -> Result<()> {
        let pipe = self.network_mut().add_pipe(from, to, lower, upper)?;
        let given = given.and_then(|flow| u64::try_from(flow).ok());
        self.set_given_flow(pipe, given.filter(|&flow| flow <= LIMIT));
        Ok(())
    }

    /// A super source stands inside every cut, and a super sink outside.
    pub(super) fn join(&mut self, nodes: &[usize], end: End) -> Result<()> {
        let inside = self.network.members(nodes);
        let nodes: Vec<usize> = (0..inside.len()).filter(|&node| inside[node]).collect();
        let (points, (outward, _)) = (self.points(), end.order(-self.downstream(), self.downstream()));
        let middle = extent(&nodes.iter().map(|&node| points[node]).collect::<Vec<_>>()).center();
        let reach = points.iter().map(|&point| (point - middle).dot(outward)).fold(0.0, f64::max);
        let name = self.free_name(end.order("S", "T").0.to_owned());
        let new = self.add_node(name, middle + outward * (reach + END_GAP));
        self.set_end(new, end)?;
        let sums = self.given_sums();
        for node in nodes {
            let [received, sent] = sums[node];
            let produced =
                sent.zip(received).map(|(sent, received)| sent - received + self.network.demand(node));
            self.add_pipe_with(
                end.order(new, node),
                0,
                None,
                produced.map(|amount| end.order(amount, -amount).0),
            )?;
        }
        self.cuts.iter_mut().filter(|_| end == End::Source).for_each(|cut| cut.nodes.push(new));
        Ok(())
    }

    /// All that the node handles goes through the new pipe between its halves: X, its supply and its demand too.
    pub(super) fn split(&mut self, node: usize) -> Result<()> {
        self.network.check_node(node)?;
        let (network, demand) = (self.network.clone(), self.network.demand(node));
        let is = |end: usize| network.has_ends() && node == end && network.source() != network.sink();
        let [entering, leaving] = self.given_sums()[node];
        let (entering, leaving) =
            (entering.filter(|_| !is(network.source())), leaving.filter(|_| !is(network.sink())));
        let through = entering.map(|flow| flow - demand.min(0)).or(leaving.map(|flow| flow + demand.max(0)));

        let (at, half) = (self.points()[node], self.downstream() * SPLIT_GAP / 2.0);
        self.make_room(node, half);
        let [first, second] =
            ["in", "out"].map(|side| self.free_name(format!("{} {side}", network.name(node))));
        let mut names = network.names();
        names[node] = first;
        self.network_mut().set_names(names);
        self.place(node, at - half);
        let exit = self.add_node(second, at + half);

        for (index, pipe) in network.pipes().iter().enumerate().filter(|(_, pipe)| pipe.from() == node) {
            self.network_mut().reroute_pipe(index, exit, pipe.to());
        }
        self.network_mut().set_demand(node, demand.min(0))?;
        self.network_mut().set_demand(exit, demand.max(0))?;
        if is(network.sink()) {
            self.set_end(exit, End::Sink)?;
        }
        self.cuts.iter_mut().filter(|cut| cut.nodes.contains(&node)).for_each(|cut| cut.nodes.push(exit));
        self.add_pipe_with((node, exit), 0, None, through)
    }

    /// Moves the columns on either side of `node` apart, unless its halves fit as things are.
    fn make_room(&mut self, node: usize, half: Vec2) {
        let points = self.points();
        let ahead = |point: Point| (point - points[node]).dot(half) / (SPLIT_GAP / 2.0);
        let is_in_the_way = |&point: &Point| {
            ahead(point).abs() > COLUMN_WIDTH
                && [-half, half].iter().any(|&way| distance(point, points[node] + way) < ELBOW_ROOM)
        };
        if points.iter().any(is_in_the_way) {
            for (other, &point) in
                points.iter().enumerate().filter(|(_, point)| ahead(**point).abs() > COLUMN_WIDTH)
            {
                self.place(other, point + half * ahead(point).signum());
            }
        }
    }

    pub(super) fn make_two_way(&mut self, index: usize) -> Result<()> {
        let pipe = self.network.pipe(index)?;
        if pipe.lower > 0 {
            refuse!("a pipe with a lower bound has to run one way; set its min to 0 first");
        }
        if pipe.is_loop() {
            refuse!("a pipe from a node to itself has no other way");
        }
        if self.network.pipes().contains(&pipe.between(pipe.to(), pipe.from())) {
            refuse!(
                "this pipe is two-way already: {} has the same capacity",
                self.network.name(pipe.to()) + " → " + self.network.name(pipe.from())
            );
        }
        self.add_pipe_with((pipe.to(), pipe.from()), 0, pipe.upper(), self.given_flow(index).map(|_| 0))
    }

    pub(super) fn feed_demands(&mut self) -> Result<()> {
        let network = self.network.clone();
        if !network.has_ends() {
            refuse!("this network has no source to feed its demands");
        }
        // A pipe from the sink to itself would feed nothing, so an end's own share needs a new end beyond it.
        let (source, sink) = (network.source(), network.sink());
        for (node, end, has_share) in
            [(sink, End::Sink, network.demand(sink) > 0), (source, End::Source, network.demand(source) < 0)]
        {
            if has_share {
                self.join(&[node], end)?;
            }
        }
        for (node, demand) in network.demands() {
            let ends = if demand > 0 { (node, self.network.sink()) } else { (self.network.source(), node) };
            let amount = demand.unsigned_abs();
            self.network_mut().set_demand(node, 0)?;
            self.add_pipe_with(ends, amount, Some(amount), self.has_given_flow().then_some(demand.abs()))?;
        }
        Ok(())
    }
}

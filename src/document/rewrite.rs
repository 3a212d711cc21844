//! Edits that rewrite a network as textbooks do, and carry its named cuts and its given flow over.

use kurbo::{Point, Vec2};

use super::Document;
use crate::error::{Result, refuse};
use crate::geometry::extent;
use crate::model::{Goal, IndexMap, LIMIT, Moves, Way};

/// How far a super source or sink stands from the rest.
const END_GAP: f64 = 220.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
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
    pub(super) fn downstream(&self) -> Vec2 {
        if !self.network.has_ends() {
            return Vec2::new(1.0, 0.0);
        }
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
    pub(super) fn given_sums(&self) -> Vec<[Option<i64>; 2]> {
        let mut sums = vec![[self.has_given_flow().then_some(0i64); 2]; self.network.node_count()];
        for (index, pipe) in self.network.pipes().iter().enumerate() {
            for (side, node) in [pipe.to(), pipe.from()].into_iter().enumerate() {
                sums[node][side] = sums[node][side].and_then(|sum| sum.checked_add(self.given_flow(index)?));
            }
        }
        sums
    }

    /// A new pipe's given flow, where the others settle it.
    pub(super) fn add_pipe_with(
        &mut self,
        (from, to): (usize, usize),
        lower: u64,
        upper: Option<u64>,
        given: Option<i64>,
    ) -> Result<()> {
        let pipe = self.network_mut().add_pipe(from, to, lower, upper)?;
        let given = given.filter(|flow| (0..=LIMIT as i64).contains(flow));
        self.set_given_flow(pipe, given.map(|flow| self.network.amount(flow)));
        Ok(())
    }

    /// To a new end, by pipes without a limit.
    pub(crate) fn join(&mut self, nodes: &[usize], end: End) -> Result<()> {
        let inside = self.network.members(nodes);
        let joined: Vec<_> =
            (0..inside.len()).filter(|&node| inside[node]).map(|node| (node, None)).collect();
        self.join_each(&joined, end)
    }

    /// Each by a pipe of its own capacity. A super source stands inside every cut, and a super sink outside.
    pub(crate) fn join_each(&mut self, joined: &[(usize, Option<u64>)], end: End) -> Result<()> {
        let (points, (outward, _)) = (self.points(), end.order(-self.downstream(), self.downstream()));
        let middle = extent(&joined.iter().map(|own| points[own.0]).collect::<Vec<_>>()).center();
        let reach = points.iter().map(|&point| (point - middle).dot(outward)).fold(0.0, f64::max);
        let name = self.free_name(end.order("S", "T").0.to_owned());
        let new = self.add_node(name, middle + outward * (reach + END_GAP));
        self.set_end(new, end)?;
        let sums = self.given_sums();
        for &(node, capacity) in joined {
            let [received, sent] = sums[node];
            let produced =
                sent.zip(received).map(|(sent, received)| sent - received + self.network.demand(node));
            self.add_pipe_with(
                end.order(new, node),
                0,
                capacity,
                produced.map(|amount| end.order(amount, -amount).0),
            )?;
        }
        self.cuts.iter_mut().filter(|_| end == End::Source).for_each(|cut| cut.nodes.push(new));
        Ok(())
    }

    /// An opposite pipe of the same capacity and cost becomes its other half. Otherwise one is added.
    pub(super) fn make_two_way(&mut self, index: usize) -> Result<IndexMap> {
        let (pipe, network) = (self.network.pipe(index)?, self.network.clone());
        if pipe.lower > 0 {
            refuse!("a pipe with a lower bound has to run one way; set its min to 0 first");
        } else if pipe.is_loop() {
            refuse!("a pipe from a node to itself has no other way");
        } else if network.way(index) != Way::One {
            refuse!("this pipe is two-way already");
        }
        let is_opposite = |&other: &usize| {
            network.way(other) == Way::One
                && network.cost(other) == network.cost(index)
                && network.cost(index) >= 0
                && network.pipes()[other] == pipe.between(pipe.to(), pipe.from())
        };
        let opposite = (0..network.pipes().len())
            .find(is_opposite)
            .map_or_else(|| self.network_mut().add_opposite(index), Ok)?;
        let mut order: Vec<usize> =
            (0..self.network.pipes().len()).filter(|&other| other != opposite).collect();
        let first = index - usize::from(opposite < index);
        order.insert(first + 1, opposite);
        let mut places = vec![None; order.len()];
        order.into_iter().enumerate().for_each(|(place, pipe)| places[pipe] = Some(place));
        *self = self.remapped(&IndexMap { nodes: Moves::default(), pipes: places.iter().copied().collect() });
        self.network_mut().mark_two_way(first);
        self.set_given_net_flow(first, self.given_net_flow(first));
        Ok(IndexMap {
            nodes: Moves::default(),
            pipes: places.into_iter().take(network.pipes().len()).collect(),
        })
    }

    pub(crate) fn keep_surplus(&mut self) -> Result<()> {
        let network = self.network.clone();
        if network.net_demand() >= 0 {
            refuse!("the supplies do not exceed the demands");
        }
        let supplies: Vec<(usize, i64)> = network.demands().filter(|own| own.1 < 0).collect();
        let all = extent(&self.points());
        let unused =
            self.add_node(self.free_name("unused".to_owned()), Point::new(all.center().x, all.y1 + END_GAP));
        self.network_mut().set_demand(unused, -network.net_demand())?;
        // Only what a node supplies itself can stay there.
        let mut is_entered = vec![false; network.node_count()];
        network.pipes().iter().for_each(|pipe| is_entered[pipe.to()] = true);
        supplies.into_iter().try_for_each(|(node, supply)| {
            let could_have_more = is_entered[node] || network.is_end(node);
            self.add_pipe_with((node, unused), 0, could_have_more.then_some(supply.unsigned_abs()), None)
        })
    }

    /// A source that there is goes on producing as much as it likes, but X counts only what meets a demand.
    pub(super) fn deliver_most(&mut self) -> Result<()> {
        let network = self.network.clone();
        for (end, sign) in [(End::Source, -1), (End::Sink, 1)] {
            let own = network.demands().filter(|own| own.1.signum() == sign);
            let mut joined: Vec<_> = own.map(|(node, amount)| (node, Some(amount.unsigned_abs()))).collect();
            let source = network.ends().filter(|_| end == End::Source).map(|ends| ends[0]);
            joined.iter().try_for_each(|&(node, _)| self.network_mut().set_demand(node, 0))?;
            if source.is_none() || !joined.is_empty() {
                joined.extend(source.map(|source| (source, None)));
                self.join_each(&joined, end)?;
            }
        }
        self.set_goal(Goal::Greatest)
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

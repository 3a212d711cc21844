//! A limit on a node, by splitting it in two with a pipe between.

use std::collections::HashSet;

use kurbo::{Point, Vec2};

use super::Document;
use crate::error::Result;
use crate::geometry::distance;
use crate::model::{Amount, MAX_SIZE, check_size};

/// How far the two halves of a node stand from each other.
const SPLIT_GAP: f64 = 220.0;
/// A half with another node nearer than this needs room made for it.
const ELBOW_ROOM: f64 = 170.0;
/// Nodes this near across stand in one column.
const COLUMN_WIDTH: f64 = 60.0;
/// Making room moves all the nodes, each time.
const MAX_ROOMS_MADE: usize = 100;

impl Document {
    /// All that a node handles goes through the new pipe between its halves: X, its supply and its demand too.
    /// No node may be listed twice.
    pub(crate) fn limit_nodes(&mut self, limits: &[(usize, Amount)]) -> Result<()> {
        limits.iter().try_for_each(|&(node, limit)| {
            self.network.check_node(node).and_then(|()| self.network_mut().refine_for(&[limit]))
        })?;
        let (network, sums, is_placed) = (self.network.clone(), self.given_sums(), self.is_placed());
        let (half, mut exits) = (self.downstream() * SPLIT_GAP / 2.0, vec![None; network.node_count()]);
        check_size((exits.len() + limits.len()) as u64, "nodes", MAX_SIZE)?;
        self.name_halves(limits);
        for (&(node, limit), exit) in limits.iter().zip(exits.len()..) {
            let is = |end: usize| network.has_ends() && node == end && network.source() != network.sink();
            let ([entering, leaving], demand) = (sums[node], network.demand(node));
            let entering = entering.filter(|_| !is(network.source())).map(|flow| flow - demand.min(0));
            let through =
                entering.or(leaving.filter(|_| !is(network.sink())).map(|flow| flow + demand.max(0)));
            if let Some(at) = self.position(node).filter(|_| is_placed) {
                if limits.len() <= MAX_ROOMS_MADE {
                    self.make_room(node, half);
                }
                self.place(node, at.point() - half);
                self.place(exit, at.point() + half);
            }
            self.network_mut().set_demand(node, demand.min(0))?;
            self.network_mut().set_demand(exit, demand.max(0))?;
            if is(network.sink()) {
                self.network_mut().set_ends(network.source(), exit)?;
            }
            self.cuts.iter_mut().filter(|cut| cut.nodes.contains(&node)).for_each(|cut| cut.nodes.push(exit));
            self.add_pipe_with((node, exit), 0, Some(limit.capacity_in(network.unit)?), through)?;
            exits[node] = Some(exit);
        }
        for (index, pipe) in network.pipes().iter().enumerate() {
            exits[pipe.from()]
                .into_iter()
                .for_each(|exit| self.network_mut().reroute_pipe(index, exit, pipe.to()));
        }
        Ok(())
    }

    /// Each node becomes its first half, and the second halves come last.
    fn name_halves(&mut self, limits: &[(usize, Amount)]) {
        let mut names = self.network.names();
        let mut taken: HashSet<String> = names.iter().cloned().collect();
        for &(node, _) in limits {
            let [first, second] = ["in", "out"].map(|side| {
                let mut name = format!("{} {side}", names[node]);
                while !taken.insert(name.clone()) {
                    name.push('′');
                }
                name
            });
            names[node] = first;
            names.push(second);
        }
        self.network_mut().set_names(names);
    }

    /// Moves the columns on either side of `node` apart, unless its halves fit as things are.
    fn make_room(&mut self, node: usize, half: Vec2) {
        let placed = self.positions.iter().enumerate().filter_map(|(node, at)| Some((node, (*at)?.point())));
        let (placed, own): (Vec<(usize, Point)>, _) = (placed.collect(), self.points()[node]);
        let ahead = |point: Point| (point - own).dot(half) / (SPLIT_GAP / 2.0);
        let others = placed.into_iter().filter(|&(_, point)| ahead(point).abs() > COLUMN_WIDTH);
        if others
            .clone()
            .any(|(_, point)| [-half, half].iter().any(|&way| distance(point, own + way) < ELBOW_ROOM))
        {
            others.for_each(|(other, point)| self.place(other, point + half * ahead(point).signum()));
        }
    }
}

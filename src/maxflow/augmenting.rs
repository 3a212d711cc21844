//! The textbook methods for a maximum flow, one move at a time, so that a lesson can show each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::arcs::{Arcs, Leg};
use crate::model::amount::INFINITE;

/// A rule for choosing the next augmenting path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Method {
    FordFulkerson,
    #[default]
    EdmondsKarp,
    Widest,
    Dinic,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    /// A phase of Dinic's begins: the nodes have new levels.
    Levels,
    /// `amount` is about to go along these arcs.
    Path { arcs: Vec<usize>, amount: u64, is_chosen: bool },
}

/// Paths that take the place of the method's own: how many are sent before each, and its nodes.
pub(crate) type Chosen = Vec<(usize, Vec<usize>)>;

/// Iterates over the moves of one maximum flow. A path is sent when the next move is asked for.
#[derive(Clone)]
pub(crate) struct Run {
    pub graph: Rc<Arcs>,
    pub ends: (usize, usize),
    pub method: Method,
    chosen: Rc<Chosen>,
    pub flows: Vec<i64>,
    /// What the paths have carried, and how many they are.
    pub value: u64,
    pub sent: usize,
    /// How many arcs have been looked at.
    pub effort: usize,
    /// The legs of the path that was sent just before this move, each with the number of its step.
    pub surge: Vec<(usize, Leg)>,
    due: Option<(Vec<usize>, u64)>,
    /// Dinic's, for this phase. Empty between phases.
    pub levels: Vec<Option<u32>>,
    /// By node, how many of its arcs a search passes over at first.
    turns: Vec<usize>,
}

impl Run {
    /// `flows` is valid, and no path between the `ends` is without a limit.
    pub fn new(graph: Rc<Arcs>, ends: (usize, usize), flows: Vec<i64>, method: Method) -> Self {
        let (turns, (chosen, surge, due, levels)) = (vec![0; graph.node_count()], Default::default());
        Self { graph, ends, method, chosen, flows, value: 0, sent: 0, effort: 0, surge, due, levels, turns }
    }

    pub fn with_chosen(self, chosen: Chosen) -> Self {
        Self { chosen: Rc::new(chosen), ..self }
    }

    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// With other valid flows, in place of all that it was about to do.
    pub fn at_flows(self, flows: Vec<i64>) -> Self {
        Self { flows, due: None, ..self }
    }

    /// Sends the path of the last move, if that has not been done.
    pub fn send(&mut self) {
        self.surge.clear();
        let Some((path, amount)) = self.due.take() else { return };
        for (step, arc) in path.into_iter().enumerate() {
            let shares = self.graph.legs(arc).send(&self.graph.pipes, &mut self.flows, amount);
            self.surge.extend(shares.into_iter().map(|(leg, _)| (step, leg)));
        }
        (self.value, self.sent) = (self.value + amount, self.sent + 1);
    }

    /// The nodes that the source reaches, in order.
    pub fn reached(&self) -> Vec<usize> {
        let (_, levels) = self.clone().breadth_first();
        (0..levels.len()).filter(|&node| levels[node].is_some()).collect()
    }

    fn room(&mut self, arc: usize) -> u64 {
        self.effort += self.graph.legs(arc).0.len();
        self.graph.room(arc, &self.flows)
    }

    fn head(&self, arc: usize) -> usize {
        self.graph.arcs[arc].to
    }

    fn nothing_by_node<T: Clone>(&mut self) -> Vec<Option<T>> {
        self.effort += self.turns.len();
        vec![None; self.turns.len()]
    }

    /// By node: the arc that first leads to it, and how many lie between the source and it.
    fn breadth_first(&mut self) -> (Vec<Option<usize>>, Vec<Option<u32>>) {
        let (mut came_by, mut levels) = (self.nothing_by_node(), self.nothing_by_node());
        let (mut queue, mut next) = (vec![self.ends.0], 0);
        levels[self.ends.0] = Some(0);
        while let Some(&node) = queue.get(next) {
            next += 1;
            for arc in self.graph.out_of(node) {
                let head = self.head(arc);
                if self.room(arc) > 0 && levels[head].is_none() {
                    (came_by[head], levels[head]) = (Some(arc), levels[node].map(|level| level + 1));
                    queue.push(head);
                }
            }
        }
        (came_by, levels)
    }

    fn path_to_sink(&self, came_by: &[Option<usize>]) -> Option<Vec<usize>> {
        let back = |&arc: &usize| came_by[self.graph.arcs[arc].from];
        let mut path: Vec<usize> = std::iter::successors(came_by[self.ends.1], back).collect();
        path.reverse();
        (!path.is_empty()).then_some(path)
    }

    /// The method leaves the order of the arcs open. Here each node takes its arcs in turn, from one search to the
    /// next, which makes the bad choices that textbooks warn of.
    fn depth_first(&mut self) -> Option<Vec<usize>> {
        let (mut tried, mut path) = (self.nothing_by_node::<usize>(), Vec::<usize>::new());
        let mut node = self.ends.0;
        while node != self.ends.1 {
            let (arcs, count) = (self.graph.out_of(node), *tried[node].get_or_insert(0));
            if count == arcs.len() {
                node = self.graph.arcs[path.pop()?].from;
                continue;
            }
            tried[node] = Some(count + 1);
            let arc = arcs.start + (self.turns[node] + count) % arcs.len();
            if self.room(arc) > 0 && tried[self.head(arc)].is_none() {
                path.push(arc);
                node = self.head(arc);
            }
        }
        for &arc in &path {
            let from = self.graph.arcs[arc].from;
            self.turns[from] = arc - self.graph.out_of(from).start + 1;
        }
        Some(path)
    }

    /// Dijkstra's search, by the bottleneck and then by the number of arcs.
    fn widest(&mut self) -> Option<Vec<usize>> {
        let (mut came_by, mut widths) = (self.nothing_by_node(), self.nothing_by_node());
        let mut heap = BinaryHeap::from([(INFINITE, Reverse(0), Reverse(self.ends.0))]);
        widths[self.ends.0] = Some(INFINITE);
        while let Some((width, Reverse(length), Reverse(node))) = heap.pop() {
            for arc in self.graph.out_of(node).filter(|_| widths[node] == Some(width)).collect::<Vec<_>>() {
                let (head, narrowed) = (self.head(arc), width.min(self.room(arc)));
                if narrowed > widths[head].unwrap_or(0) {
                    (came_by[head], widths[head]) = (Some(arc), Some(narrowed));
                    heap.push((narrowed, Reverse(length + 1), Reverse(head)));
                }
            }
        }
        self.path_to_sink(&came_by)
    }

    /// A path that climbs one level with each arc. An arc that has failed in this phase is not tried again.
    fn climbing(&mut self) -> Option<Vec<usize>> {
        let (mut path, mut node) = (Vec::<usize>::new(), self.ends.0);
        self.levels.get(self.ends.1).copied()??;
        while node != self.ends.1 {
            let Some(arc) = self.graph.out_of(node).nth(self.turns[node]) else {
                node = self.graph.arcs[path.pop()?].from;
                self.turns[node] += 1;
                continue;
            };
            if self.room(arc) > 0 && self.levels[self.head(arc)] == self.levels[node].map(|level| level + 1) {
                path.push(arc);
                node = self.head(arc);
            } else {
                self.turns[node] += 1;
            }
        }
        Some(path)
    }

    /// One that is no path of the residual network, or passes a node twice, does not count.
    fn chosen_path(&self) -> Option<Vec<usize>> {
        let (_, stops) = self.chosen.iter().find(|chosen| chosen.0 == self.sent)?;
        let (path, mut sorted) = (self.graph.along(stops, &self.flows), stops.clone());
        sorted.sort_unstable();
        let is_whole = path.len() + 1 == stops.len() && (stops[0], stops[path.len()]) == self.ends;
        (is_whole && sorted.windows(2).all(|pair| pair[0] < pair[1])).then_some(path)
    }
}

impl Iterator for Run {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.send();
        let chosen = self.chosen_path();
        let is_chosen = chosen.is_some();
        let found = match self.method {
            _ if is_chosen => {
                // It need not keep to the levels, so they are counted again after it.
                self.levels.clear();
                chosen
            }
            Method::FordFulkerson => self.depth_first(),
            Method::EdmondsKarp => {
                let (came_by, _) = self.breadth_first();
                self.path_to_sink(&came_by)
            }
            Method::Widest => self.widest(),
            Method::Dinic => self.climbing(),
        };
        let Some(arcs) = found else {
            self.levels = if self.method == Method::Dinic { self.breadth_first().1 } else { Vec::new() };
            self.turns.fill(0);
            return self.levels.get(self.ends.1)?.map(|_| Move::Levels);
        };
        let amount = arcs.iter().map(|&arc| self.graph.room(arc, &self.flows)).min()?;
        self.due = Some((arcs.clone(), amount));
        Some(Move::Path { arcs, amount, is_chosen })
    }
}

//! One move of a search for a maximum flow, and a path that the class is choosing, in the picture and in words.

use super::board::Board;
use crate::figure::{Emphasis, Look, Sketch};
use crate::maxflow::{Leg, Run};
use crate::model::Amount;
use crate::teach::Tapped;
use crate::teach::words::{self, backward, strong};

/// A run as it stands.
pub(super) struct Moment<'a> {
    pub board: &'a Board<'a>,
    pub run: &'a Run,
    pub look: Look,
}

impl Moment<'_> {
    /// `sketch` has the run's pipes.
    pub fn show(&self, sketch: &mut Sketch) {
        // Room is short, and the words name both ends of every path.
        sketch.nodes.iter_mut().for_each(|node| node.caption = None);
        sketch.show_residual(&self.run.flows).levels.clone_from(&self.run.levels);
        sketch.surge.clone_from(&self.run.surge);
    }

    /// What the picture has for a step with room.
    pub fn arc(&self) -> &'static str {
        if self.look == Look::Plain { "arrow above 0" } else { "arc" }
    }

    fn name(&self, arcs: &[usize]) -> String {
        words::path(
            &self.run.graph.stops(arcs).into_iter().map(|node| self.board.name(node)).collect::<Vec<_>>(),
        )
    }

    fn amount(&self, count: u64) -> Amount {
        self.board.network.amount(count)
    }

    fn room(&self, arc: usize) -> u64 {
        self.run.graph.room(arc, &self.run.flows)
    }

    fn shares(&self, arc: usize, amount: u64) -> Vec<(Leg, u64)> {
        self.run.graph.legs(arc).shares(&self.run.graph.pipes, &self.run.flows, amount)
    }

    fn mark(&self, sketch: &mut Sketch, arcs: &[usize], amount: u64) {
        sketch.mark(arcs.iter().flat_map(|&arc| self.shares(arc, amount)).map(|(leg, _)| leg));
    }

    pub fn levels(&self) -> String {
        let [from, to] = [self.run.ends.0, self.run.ends.1].map(|node| self.board.name(node));
        let distance = strong(self.run.levels[self.run.ends.1].unwrap_or(0) as usize);
        match self.run.sent {
            0 => format!(
                "A node's {} is the fewest steps from {from} to it in the residual network, and {to} is at level {distance}. For now, take only steps that go up one level.",
                strong("level")
            ),
            _ => format!(
                "The residual network has changed, so count the levels again. Now {to} is at level {distance}."
            ),
        }
    }

    /// A path that is about to be sent.
    pub fn path(&self, sketch: &mut Sketch, arcs: &[usize], amount: u64, is_chosen: bool) -> String {
        self.mark(sketch, arcs, amount);
        let tight = arcs.iter().filter(|&&arc| self.room(arc) == amount);
        sketch.tracing.get_or_insert_default().bottlenecks =
            tight.map(|&arc| self.run.graph.legs(arc).0[0]).collect();
        let undoing = arcs.iter().find_map(|&arc| {
            let &((pipe, _), share) = self.shares(arc, amount).first().filter(|first| first.0.1)?;
            let (taken, flow) = (self.amount(share), self.amount(self.run.flows[pipe] as u64));
            let part = if taken == flow { format!("the {flow}") } else { format!("{taken} of the {flow}") };
            let rest = if share < amount {
                let others = if self.board.network.halves(pipe).len() > 1 {
                    "sends on"
                } else {
                    "other pipes there take"
                };
                format!(", and {others} {}", self.amount(amount - share))
            } else {
                String::new()
            };
            Some(format!(
                " Its step {} runs against a pipe, so it takes back {part} that went there{rest}.",
                backward(self.name(&[arc]))
            ))
        });
        format!(
            "{} path {} has room for {}, its bottleneck.{}",
            if is_chosen { "Your" } else { "The" },
            strong(self.name(arcs)),
            strong(self.amount(amount)),
            undoing.unwrap_or_default()
        )
    }

    /// A path that has just been sent.
    pub fn sent(&self, sketch: &mut Sketch, arcs: &[usize], amount: u64) -> String {
        sketch.mark(self.run.surge.iter().map(|&(_, leg)| leg));
        sketch.tracing.get_or_insert_default().is_sent = true;
        let (arc, amount) = (if self.look == Look::Plain { "arrow" } else { "arc" }, self.amount(amount));
        let spent: Vec<&usize> = arcs.iter().filter(|&&arc| self.room(arc) == 0).collect();
        format!(
            "Each {arc} of the path has {amount} less room, so {} {} none left. Each opposite {arc} has {amount} more, so a later path can undo this one.",
            words::listed(spent.len(), &|place| strong(self.name(&[*spent[place]]))),
            if spent.len() == 1 { "has" } else { "have" },
        )
    }

    /// The start of `trail` that arcs lead along, and those arcs.
    fn followed<'t>(&self, trail: &'t [usize]) -> (&'t [usize], Vec<usize>) {
        let arcs = self.run.graph.along(trail, &self.run.flows);
        (&trail[..trail.len().min(arcs.len() + 1)], arcs)
    }

    /// After a tap. It starts at the source by itself, and a node that it has passed cuts it short.
    pub fn extended(&self, trail: &[usize], tapped: Tapped) -> Vec<usize> {
        let (graph, mut stops) = (&self.run.graph, self.followed(trail).0.to_vec());
        let last = stops.last().copied().unwrap_or(self.run.ends.0);
        let node = match tapped {
            Tapped::Node(node) => Some(node).filter(|&node| node < graph.node_count()),
            Tapped::Pipe(pipe) => {
                graph.pipes.get(pipe).map(|pipe| if pipe.to() == last { pipe.from() } else { pipe.to() })
            }
        };
        match (node, stops.iter().position(|&stop| Some(stop) == node)) {
            (_, Some(place)) => stops.truncate(place + usize::from(node != Some(last))),
            (Some(node), _) if stops.is_empty() && node != last => stops.extend([last, node]),
            _ => stops.extend(node),
        }
        stops
    }

    pub fn has_arrived(&self, trail: &[usize]) -> bool {
        self.followed(trail).0.last() == Some(&self.run.ends.1)
    }

    /// `trail` is not empty.
    pub fn trail(&self, sketch: &mut Sketch, trail: &[usize]) -> String {
        let ((stops, arcs), graph) = (self.followed(trail), &self.run.graph);
        let (room, last) = (arcs.iter().map(|&arc| self.room(arc)).min(), stops[stops.len() - 1]);
        self.mark(sketch, &arcs, room.unwrap_or(0));
        let passed = sketch.nodes.iter_mut().filter(|node| stops.contains(&node.origin));
        passed.for_each(|node| node.emphasis = Emphasis::Marked);
        let so_far = room.map_or(String::new(), |room| {
            format!(
                "So far {} has room for {}. ",
                strong(self.name(&arcs)),
                if self.amount(room).is_infinite() {
                    strong("any amount")
                } else {
                    strong(self.amount(room))
                }
            )
        });
        let is_stuck =
            graph.out_of(last).all(|arc| self.room(arc) == 0 || stops.contains(&graph.arcs[arc].to));
        let (here, arc) = (self.board.name(last), self.arc());
        so_far
            + &match trail.get(stops.len()) {
                _ if is_stuck => {
                    format!("No {arc} leads from {here} to a new node. Pick an earlier node to go back.")
                }
                Some(&wish) => {
                    format!("No {arc} leads from {here} to {}. Pick another node.", self.board.name(wish))
                }
                None => format!(
                    "Pick a node that an {arc} leads to from {here}, until you come to {}.",
                    self.board.name(self.run.ends.1)
                ),
            }
    }
}

//! Pictures of the reduced network.

use std::cell::OnceCell;

use super::placing::Placement;
use super::reduction::{Outcome, Reduction};
use crate::document::Document;
use crate::figure::{Emphasis, NodeRole, PipeRole, Sketch, SketchNode, SketchPipe};
use crate::model::{Goal, Network, amount::INFINITE};
use crate::teach::words::{self, strong};

/// The network, with the nodes and pipes that the reduction adds.
pub(super) struct Board<'a> {
    pub document: &'a Document,
    pub network: &'a Network,
    pub goal: Goal,
    pub reduction: &'a Reduction,
    placement: OnceCell<Placement>,
}

impl<'a> Board<'a> {
    pub fn new(document: &'a Document, goal: Goal, reduction: &'a Reduction) -> Self {
        Self { document, network: document.network(), goal, reduction, placement: OnceCell::new() }
    }

    pub fn placement(&self) -> &Placement {
        self.placement
            .get_or_init(|| Placement::of(self.document, &self.reduction.surplus, self.has_return()))
    }

    /// Where the source is the sink, or there are no ends, X is 0.
    pub fn has_return(&self) -> bool {
        self.network.source() != self.network.sink()
    }

    /// Whether the return pipe has a limit to search for.
    pub fn searches(&self) -> bool {
        self.goal.lowers() && self.has_return()
    }

    /// A search starts at half the total surplus. Without one, any X will do.
    pub fn limit_of(&self, test: usize) -> u64 {
        match test {
            _ if !self.searches() => INFINITE,
            0 => self.reduction.need / 2,
            _ => self.reduction.probes().get(test).map_or(self.reduction.need, |probe| probe.0),
        }
    }

    /// The run's flows with the lower bounds added back.
    pub fn restored_flows(&self, limit: u64) -> Vec<i64> {
        let run = self.reduction.finish(limit);
        self.network.pipes().iter().zip(&run.flows).map(|(pipe, flow)| pipe.lower as i64 + flow).collect()
    }

    pub fn name(&self, node: usize) -> String {
        match node.checked_sub(self.network.node_count()) {
            None => self.network.name(node).into_owned(),
            Some(0) => "S*".to_owned(),
            Some(_) => "T*".to_owned(),
        }
    }

    /// The network with each pipe's room as its capacity.
    pub fn rooms(&self) -> Sketch {
        let mut sketch = Sketch::question(self.document);
        // Supplies and demands are part of the surpluses and deficits now.
        self.network
            .demands()
            .filter(|&(node, _)| !self.network.is_end(node))
            .for_each(|(node, _)| sketch.nodes[node].caption = None);
        sketch.pipes.iter_mut().zip(self.reduction.pipes(0)).for_each(|(drawn, pipe)| drawn.pipe = pipe);
        sketch
    }

    /// The whole reduced network.
    pub fn reduced(&self, limit: u64) -> Sketch {
        let (mut sketch, placement, count) = (self.rooms(), self.placement(), self.network.node_count());
        for &(is_source, at) in &placement.helpers {
            let (origin, role, emphasis) =
                (count + usize::from(!is_source), NodeRole::Helper, Emphasis::Plain);
            sketch.nodes.push(SketchNode {
                name: self.name(origin),
                origin,
                at,
                role,
                caption: None,
                price: None,
                emphasis,
            });
        }
        let mut added = self.reduction.pipes(limit).into_iter().skip(sketch.pipes.len());
        for (&helper, pipe) in placement.helper_of.iter().zip(added.by_ref()) {
            let [from, to] =
                [pipe.from(), pipe.to()].map(|node| if node < count { node } else { count + helper });
            sketch.pipes.push(SketchPipe::new(pipe.between(from, to), self.network.unit, PipeRole::Helper));
        }
        let role = PipeRole::Return(placement.return_controls);
        sketch.pipes.extend(
            added.filter(|_| self.has_return()).map(|pipe| SketchPipe::new(pipe, self.network.unit, role)),
        );
        sketch
    }

    /// A finished run, with its unfilled feeds marked, and what that says about `limit`.
    pub fn verdict(&self, limit: u64, run: &Outcome) -> (Sketch, String) {
        let (mut sketch, mut starved, need) = (self.reduced(limit), Vec::new(), self.reduction.need);
        sketch.show_flows(run.flows.iter().copied());
        for feed in &mut sketch.pipes {
            if sketch.nodes[feed.pipe.from()].origin == self.reduction.super_source() && !feed.is_saturated()
            {
                feed.emphasis = Emphasis::Wrong;
                starved.push(feed.pipe.to());
            }
        }
        let (limit, total) = (self.network.amount(limit), self.network.amount(need));
        let outcome = match (self.searches(), starved.is_empty()) {
            (true, true) => strong(format!("L = {limit} is enough")),
            (true, false) if self.reduction.is_enough(need) => strong(format!("L = {limit} is too small")),
            (true, false) => strong(format!("L = {limit} fails")),
            (_, true) => strong("a valid flow exists"),
            (_, false) => strong("no valid flow exists"),
        };
        let text = match starved.len() {
            0 => {
                format!("A maximum flow from S* to T* carries all {total}. Every feed is full, so {outcome}.")
            }
            count => format!(
                "A maximum flow from S* to T* carries only {} of {total}. The marked {} {} {} not full, so {outcome}.",
                self.network.amount(run.value),
                if count == 1 { "feed of" } else { "feeds of" },
                words::nodes(self.network, &starved),
                if count == 1 { "is" } else { "are" },
            ),
        };
        (sketch, text)
    }
}

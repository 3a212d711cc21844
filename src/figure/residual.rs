//! The residual network as a picture of its own, beside the flow's.

use super::look::Look;
use super::palette::Paint;
use super::sketch::{ArcKind, Carrying, Emphasis, PipeRole, Sketch, SketchPipe, Tracing};
use crate::maxflow::{Arcs, Leg};
use crate::model::Pipe;

/// All that is on show. Both have their nodes in the same places.
#[derive(Clone)]
pub(crate) struct Pictures {
    pub first: Sketch,
    pub residual: Option<Sketch>,
}

impl Pictures {
    /// Where `sketch` works with paths, the plain look puts two arrows beside each pipe instead of a second picture.
    pub fn new(sketch: Sketch, look: Look) -> Self {
        let mut first = Sketch { look, ..sketch };
        let tracing = first.tracing.clone();
        if tracing.as_ref().is_some_and(|tracing| !tracing.weighs_costs) {
            first.hide_costs();
        }
        let residual =
            tracing.as_ref().filter(|_| look == Look::Pipes).map(|tracing| residual_of(&first, tracing));
        first.join_halves();
        let Some(tracing) = tracing else { return Self { first, residual } };
        if look == Look::Plain {
            first.show_labels();
        }
        for drawn in &mut first.pipes {
            match (look, drawn.emphasis) {
                (Look::Plain, _) => drawn.carrying = Carrying::Room(drawn.flow().unwrap_or(0)),
                // The dashed arc beside it says that.
                (_, Emphasis::Backward) => drawn.emphasis = Emphasis::Marked,
                _ => {}
            }
        }
        match residual {
            None => caption_levels(&mut first, &tracing),
            // The prices stand beside the arcs that they speak of.
            Some(_) => first.nodes.iter_mut().for_each(|node| node.price = None),
        }
        Self { first, residual }
    }

    pub fn all(&self) -> impl Iterator<Item = &Sketch> {
        std::iter::once(&self.first).chain(&self.residual)
    }
}

fn residual_of(flow: &Sketch, tracing: &Tracing) -> Sketch {
    let pipes = flow.pipes.iter().map(|drawn| drawn.pipe).collect();
    let graph = if tracing.weighs_costs { Arcs::apart } else { Arcs::new }(flow.nodes.len(), pipes);
    let flows: Vec<i64> = flow.pipes.iter().map(|drawn| drawn.flow().unwrap_or(0)).collect();
    let level = |node: usize| tracing.levels[flow.nodes[node].origin];
    let mut tight = tracing.bottlenecks.clone();
    tight.sort_unstable();
    let arc = |index: usize| {
        let (from, to) = (graph.arcs[index].from, graph.arcs[index].to);
        let open: Vec<Leg> = graph.legs(index).open(&graph.pipes, &flows).map(|(leg, _)| leg).collect();
        let is_bottleneck = graph.legs(index).0.iter().any(|leg| tight.binary_search(leg).is_ok());
        let kind = ArcKind {
            is_backward: open.last()?.1,
            is_bottleneck,
            is_barred: !tracing.levels.is_empty() && level(from).is_none_or(|own| level(to) != Some(own + 1)),
        };
        let emphasis = open.iter().find_map(|&(pipe, is_backward)| match flow.pipes[pipe].emphasis {
            Emphasis::Marked if is_backward == tracing.is_sent => Some(Emphasis::Marked),
            Emphasis::Backward if is_backward != tracing.is_sent => Some(Emphasis::Marked),
            Emphasis::Wrong if is_bottleneck => Some(Emphasis::Wrong),
            _ => None,
        });
        let course = open.iter().find_map(|&(pipe, is_backward)| match flow.pipes[pipe].role {
            PipeRole::Return([one, two]) => {
                Some(PipeRole::Return(if is_backward { [two, one] } else { [one, two] }))
            }
            _ => None,
        });
        let (pipe, like) = (Pipe::new(from, to, 0, graph.room(index, &flows)), &flow.pipes[open[0].0]);
        Some(SketchPipe {
            carrying: Carrying::Arc(kind),
            emphasis: emphasis.unwrap_or(Emphasis::Plain),
            cost: like.cost.map(|(cost, unit)| (if kind.is_backward { -cost } else { cost }, unit)),
            part: like.part.filter(|_| pipe.upper == 1),
            ..SketchPipe::new(pipe, like.unit, course.unwrap_or(PipeRole::Own))
        })
    };
    let mut residual = Sketch {
        pipes: (0..graph.arcs.len()).filter_map(arc).collect(),
        counts_as: Some((flow.count(), flow.size())),
        surge: Vec::new(),
        two_way_count: 0,
        ..flow.clone()
    };
    residual.nodes.iter_mut().for_each(|node| node.caption = None);
    caption_levels(&mut residual, tracing);
    residual
}

fn caption_levels(sketch: &mut Sketch, tracing: &Tracing) {
    for node in 0..sketch.nodes.len() {
        if let Some(&Some(level)) = tracing.levels.get(sketch.nodes[node].origin) {
            sketch.caption(node, format!("level {level}"), Paint::Proof);
        }
    }
}

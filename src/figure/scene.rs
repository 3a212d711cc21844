//! All the geometry of a picture. The writers only print it.

use kurbo::{BezPath, Point, Rect};

use super::crowd::LARGE;
use super::cut_line::{CutLines, reserve};
use super::look::Look;
use super::palette::Paint;
use super::shapes::{NodeShape, PipeShape, Plan, Stroke, Text};
use super::sketch::{PipeRole, Sketch, SketchPipe};
use super::style::pipe_width;
use super::{labels, notes, region, route};
use crate::geometry::extent;
use crate::model::Way;

const MARGIN: f64 = 16.0;

pub(super) struct Scene {
    pub nodes: Vec<NodeShape>,
    pub pipes: Vec<PipeShape>,
    /// Polygons that cover the shaded set.
    region: Vec<Vec<Point>>,
    pub strokes: Vec<Stroke>,
    pub captions: Vec<Text>,
    pub bounds: Rect,
    pub glyph: f64,
    pub magnify: f64,
    pub has_lines: bool,
    /// How many things overlap that should not.
    pub conflicts: usize,
    /// How many labels another pipe runs through, and how many had to leave their pipe.
    pub crossed: usize,
    pub displaced: usize,
}

impl Scene {
    pub fn new(sketch: &Sketch, plan: &Plan) -> Self {
        let nodes: Vec<NodeShape> =
            plan.nodes.iter().map(|&node| NodeShape::new(sketch, plan, node)).collect();
        let own_pipes = sketch.pipes.iter().filter(|pipe| pipe.role == PipeRole::Own);
        let widest = own_pipes.filter_map(|pipe| pipe.pipe.upper()).max().unwrap_or(0);
        let slimness = (plan.trim * plan.trim * plan.trim).min(1.0 - 0.45 * sketch.crowding());
        let width = |pipe: usize| {
            plan.line_width.unwrap_or(pipe_width(sketch, &sketch.pipes[pipe], widest, slimness))
        };
        let (mut pipes, blocked) = route::all(sketch, plan, &nodes, &width);
        let mut placer = labels::Placer::new(sketch, plan, &nodes, &pipes);
        let mut captions = write_on(&mut placer, sketch, plan, &nodes, &mut pipes);
        let (cut_lines, cut_names) =
            CutLines { sketch, nodes: &nodes, pipes: &pipes }.all(&mut placer, plan.magnify);
        // The lines have kept off the labels as far as they can. Now the labels give way.
        if !cut_lines.is_empty() {
            placer = labels::Placer::new(sketch, plan, &nodes, &pipes);
            cut_lines.iter().for_each(|line| reserve(&mut placer, &line.points));
            cut_names.iter().for_each(|name| placer.take(name.rect));
            captions = write_on(&mut placer, sketch, plan, &nodes, &mut pipes);
        }
        let region = region::outline(sketch, plan, &nodes, &captions, &placer);
        captions.extend(cut_names.into_iter().chain(region.caption).map(|caption| (0, caption)));

        let mut corners: Vec<Point> =
            [region.polygons.concat(), cut_lines.iter().flat_map(|line| line.points.clone()).collect()]
                .concat();
        let boxes = nodes.iter().map(|node| node.rect).chain(captions.iter().map(|caption| caption.1.rect));
        let margin = sketch.margin * plan.trim;
        let frame = sketch.extent().scale_from_origin(1.0 / plan.glyph).inflate(margin, margin);
        for rect in boxes.chain(pipes.iter().flat_map(PipeShape::writing)).chain([frame]) {
            corners.extend([Point::new(rect.x0, rect.y0), Point::new(rect.x1, rect.y1)]);
        }
        corners.extend(pipes.iter().filter(|pipe| !pipe.is_straight).flat_map(PipeShape::samples));
        let leaders = placer.leaders.iter().map(|ends| Stroke {
            points: ends.to_vec(),
            paint: Paint::Muted,
            width: 1.0,
            dashes: &[],
        });
        // A series has its margins from the stage.
        let margin = if sketch.frame.is_some() { 3.0 } else { MARGIN * plan.trim * plan.trim };
        Self {
            conflicts: blocked + placer.conflicts,
            crossed: placer.crossed,
            displaced: placer.displaced,
            strokes: cut_lines.into_iter().chain(leaders).collect(),
            nodes,
            pipes,
            region: region.polygons,
            captions: captions.into_iter().map(|(_, caption)| caption).collect(),
            bounds: extent(&corners).inflate(margin, margin).expand(),
            glyph: plan.glyph,
            magnify: plan.magnify,
            has_lines: plan.line_width.is_some(),
        }
    }

    /// The shaded set's shapes. A hole runs the other way round.
    pub fn shading(&self, sketch: &Sketch) -> Vec<BezPath> {
        region::shading(sketch, &self.nodes, &self.region)
    }
}

/// Places the pipes' labels, and returns the nodes' captions.
fn write_on(
    placer: &mut labels::Placer,
    sketch: &Sketch,
    plan: &Plan,
    nodes: &[NodeShape],
    pipes: &mut [PipeShape],
) -> Vec<(usize, Text)> {
    let has_lower_bounds = sketch.look == Look::Plain && sketch.has_lower_bounds();
    let captions_of = |placer: &mut labels::Placer| -> Vec<_> {
        let lines = |node: &NodeShape| {
            let index = node.index;
            placer.node_caption(node).into_iter().flatten().map(move |line| (index, line))
        };
        nodes.iter().flat_map(lines).collect()
    };
    // Every node has a level, and one that strays would be taken for its neighbour's.
    let first_captions = sketch.is_residual().then(|| captions_of(placer));
    let has_words = |drawn: &SketchPipe| drawn.part.is_none() || drawn.cost.is_some();
    for pipe in pipes
        .iter_mut()
        .filter(|pipe| !pipe.is_faded && plan.line_width.is_none() && has_words(&sketch.pipes[pipe.index]))
    {
        let drawn = &sketch.pipes[pipe.index];
        match (drawn.rooms(), sketch.look) {
            (Some(rooms), _) => {
                pipe.notes = notes::arrows(pipe, &rooms, placer);
                let is_twin = |other: &&SketchPipe| {
                    other.way != Way::Back
                        && other.pipe.touches(drawn.pipe.from())
                        && other.pipe.touches(drawn.pipe.to())
                };
                if sketch.tracing.as_ref().is_some_and(|tracing| tracing.numbers_twins)
                    && !pipe.is_straight
                    && !drawn.pipe.is_loop()
                    && sketch.pipes.iter().take(LARGE).filter(is_twin).count() > 1
                {
                    pipe.notes.extend(notes::number(pipe, placer));
                }
            }
            (None, Look::Plain) => pipe.notes = notes::plain(pipe, drawn, has_lower_bounds, placer),
            (None, Look::Pipes) => pipe.label = placer.pipe_label(pipe),
        }
    }
    let captions = first_captions.unwrap_or_else(|| captions_of(placer));
    let span = nodes.iter().map(|node| node.rect).reduce(|one, other| one.union(other)).unwrap_or_default();
    let tight =
        pipes.iter_mut().filter(|pipe| sketch.pipes[pipe.index].arc().is_some_and(|arc| arc.is_bottleneck));
    if let Some((pipe, word)) = notes::bottleneck(tight, span, placer) {
        pipe.notes.push(word);
    }
    captions
}

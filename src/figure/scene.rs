//! All the geometry of a picture. The writers only print it.

use kurbo::{BezPath, Point, Rect};

use super::cut_line::{CutLines, reserve};
use super::palette::Paint;
use super::shapes::{NodeShape, PipeShape, Plan, Text};
use super::sketch::{PipeRole, Sketch};
use super::style::pipe_width;
use super::{arrows, labels, region, route};
use crate::geometry::extent;

const MARGIN: f64 = 16.0;

pub(super) struct Scene {
    pub nodes: Vec<NodeShape>,
    pub pipes: Vec<PipeShape>,
    pub region: Vec<BezPath>,
    pub cut_lines: Vec<Vec<Point>>,
    pub captions: Vec<Text>,
    pub bounds: Rect,
    pub glyph: f64,
    pub magnify: f64,
    pub has_lines: bool,
    /// How many things overlap that should not.
    pub conflicts: usize,
}

impl Scene {
    pub fn new(sketch: &Sketch, plan: &Plan) -> Self {
        let nodes: Vec<NodeShape> =
            plan.nodes.iter().map(|&node| NodeShape::new(sketch, plan, node)).collect();
        let own_pipes = sketch.pipes.iter().filter(|pipe| pipe.role == PipeRole::Own);
        let widest = own_pipes.filter_map(|pipe| pipe.pipe.upper()).max().unwrap_or(0);
        let slimness = if sketch.is_crowded() { 0.7 } else { 1.0 };
        let width =
            |pipe: usize| plan.line_width.unwrap_or(slimness * pipe_width(&sketch.pipes[pipe], widest));
        let (mut pipes, blocked) = route::all(sketch, plan, &nodes, &width);
        let mut placer = labels::Placer::new(sketch, plan, &nodes, &pipes);
        let mut captions = write_on(&mut placer, sketch, plan, &nodes, &mut pipes);
        let (cut_lines, cut_names) =
            CutLines { sketch, nodes: &nodes, pipes: &pipes }.all(&mut placer, plan.magnify);
        // The lines have kept off the labels as far as they can. Now the labels give way.
        if !cut_lines.is_empty() {
            placer = labels::Placer::new(sketch, plan, &nodes, &pipes);
            cut_lines.iter().for_each(|line| reserve(&mut placer, line));
            cut_names.iter().for_each(|name| placer.take(name.rect));
            captions = write_on(&mut placer, sketch, plan, &nodes, &mut pipes);
        }
        let region = region::outline(sketch, plan, &nodes, &captions, &placer);
        captions.extend(cut_names.into_iter().chain(region.caption).map(|caption| (0, caption)));

        let mut corners: Vec<Point> = [region.corners, cut_lines.concat()].concat();
        let boxes = nodes.iter().map(|node| node.rect).chain(captions.iter().map(|caption| caption.1.rect));
        let frame = sketch.frame.map(|frame| frame.scale_from_origin(1.0 / plan.glyph));
        let numbers = pipes.iter().flat_map(|pipe| &pipe.arrows).map(|arrow| arrow.number.rect);
        for rect in boxes.chain(numbers).chain(pipes.iter().filter_map(|pipe| pipe.label)).chain(frame) {
            corners.extend([Point::new(rect.x0, rect.y0), Point::new(rect.x1, rect.y1)]);
        }
        corners.extend(pipes.iter().filter(|pipe| !pipe.is_straight).flat_map(PipeShape::samples));
        if let Some(text) = sketch.footer.clone() {
            let (around, font_size) = (extent(&corners), 20.0);
            let rect = Rect::from_center_size(
                (around.center().x, around.y1 + font_size),
                Text::size(&text, font_size),
            );
            corners.extend([Point::new(rect.x0, rect.y0), Point::new(rect.x1, rect.y1)]);
            captions.push((0, Text { text, rect, font_size, paint: Paint::Ink }));
        }
        Self {
            conflicts: blocked + placer.conflicts,
            nodes,
            pipes,
            region: region.shapes,
            cut_lines,
            captions: captions.into_iter().map(|(_, caption)| caption).collect(),
            bounds: extent(&corners).inflate(MARGIN, MARGIN).expand(),
            glyph: plan.glyph,
            magnify: plan.magnify,
            has_lines: plan.line_width.is_some(),
        }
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
    for pipe in pipes.iter_mut().filter(|pipe| !pipe.is_faded && plan.line_width.is_none()) {
        match sketch.pipes[pipe.index].rooms() {
            Some(rooms) => pipe.arrows = arrows::place(pipe, &rooms, placer, sketch.is_crowded()),
            None => pipe.label = placer.pipe_label(pipe),
        }
    }
    nodes.iter().filter_map(|node| Some((node.index, placer.node_caption(node)?))).collect()
}

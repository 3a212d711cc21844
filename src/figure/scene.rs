//! All the geometry of a picture. The writers only print it.

use kurbo::{BezPath, CubicBez, ParamCurve, Point, Rect};

use super::labels::{self, Text};
use super::sketch::{PipeRole, Sketch};
use super::style::{Paint, pipe_width};
use super::{region, route};
use crate::geometry::{distance, extent};
use crate::layout::measure::{NODE_RADIUS, NameBox};

const MARGIN: f64 = 16.0;

/// Which part of a sketch to draw, and how.
pub(super) struct Plan {
    pub nodes: Vec<usize>,
    /// Each pipe to draw, and whether it is faded.
    pub pipes: Vec<(usize, bool)>,
    /// The size of nodes, pipes and labels against the distances between nodes. A scene's unit is one glyph pixel.
    pub glyph: f64,
    /// How much larger the ends and captions are, so that they stay readable from afar.
    pub magnify: f64,
    /// If set, pipes are lines this wide, without labels.
    pub line_width: Option<f64>,
    /// If set, labels go inside it.
    pub window: Option<Rect>,
}

impl Plan {
    pub fn whole(sketch: &Sketch, glyph: f64) -> Self {
        let (nodes, pipes) =
            ((0..sketch.nodes.len()).collect(), (0..sketch.pipes.len()).map(|pipe| (pipe, false)));
        Self { nodes, pipes: pipes.collect(), glyph, magnify: 1.0, line_width: None, window: None }
    }
}

pub(super) struct Scene {
    pub nodes: Vec<NodeShape>,
    pub pipes: Vec<PipeShape>,
    pub region: Vec<BezPath>,
    pub captions: Vec<Text>,
    pub bounds: Rect,
    pub glyph: f64,
    pub magnify: f64,
    pub has_lines: bool,
    /// How many things overlap that should not.
    pub conflicts: usize,
}

/// A circle, or a rounded box for a longer name.
#[derive(Clone, Copy)]
pub(super) struct NodeShape {
    pub index: usize,
    pub rect: Rect,
    pub scale: f64,
}

impl NodeShape {
    pub fn new(sketch: &Sketch, plan: &Plan, index: usize) -> Self {
        let node = &sketch.nodes[index];
        let scale = if node.is_landmark() { (plan.magnify / 2.0).max(1.0) } else { 1.0 };
        let centre = (node.at.to_vec2() / plan.glyph).to_point();
        Self { index, rect: Rect::from_center_size(centre, NameBox::of(&node.name).size * scale), scale }
    }

    pub fn centre(&self) -> Point {
        self.rect.center()
    }

    pub fn radius(&self) -> f64 {
        NODE_RADIUS * self.scale
    }

    /// How far `point` is from the rim; negative inside.
    pub fn distance_to(&self, point: Point) -> f64 {
        let core = self.rect.inflate(-self.radius(), -self.radius());
        distance(point, Point::new(point.x.max(core.x0).min(core.x1), point.y.max(core.y0).min(core.y1)))
            - self.radius()
    }
}

pub(super) struct PipeShape {
    pub index: usize,
    /// From just inside its first node to the base of its arrowhead.
    pub shaft: CubicBez,
    pub is_straight: bool,
    /// The tip, then the two barbs.
    pub head: [Point; 3],
    pub width: f64,
    pub is_faded: bool,
    pub label: Option<Rect>,
}

impl PipeShape {
    /// Points along the shaft, and the tip.
    pub fn samples(&self) -> impl Iterator<Item = Point> {
        route::samples(self.shaft).chain([self.head[0]])
    }

    /// Whether the label leaves too little of the pipe in sight.
    pub fn is_cramped(&self) -> bool {
        let is_covered = |point| self.label.is_some_and(|label| label.contains(point));
        self.head.into_iter().any(is_covered) || !route::samples(self.shaft).any(is_covered)
    }

    pub fn middle(&self) -> Point {
        self.label.map_or(self.shaft.eval(0.5), |label| label.center())
    }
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
        if plan.line_width.is_none() {
            pipes
                .iter_mut()
                .filter(|pipe| !pipe.is_faded)
                .for_each(|pipe| pipe.label = placer.pipe_label(pipe));
        }
        let mut captions: Vec<(usize, Text)> =
            nodes.iter().filter_map(|node| Some((node.index, placer.node_caption(node)?))).collect();
        let region = region::outline(sketch, plan, &nodes, &captions, &placer);
        captions.extend(region.caption.map(|caption| (0, caption)));

        let mut corners: Vec<Point> = region.corners;
        let boxes = nodes.iter().map(|node| node.rect).chain(captions.iter().map(|caption| caption.1.rect));
        let frame = sketch.frame.map(|frame| frame.scale_from_origin(1.0 / plan.glyph));
        for rect in boxes.chain(pipes.iter().filter_map(|pipe| pipe.label)).chain(frame) {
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
            captions: captions.into_iter().map(|(_, caption)| caption).collect(),
            bounds: extent(&corners).inflate(MARGIN, MARGIN).expand(),
            glyph: plan.glyph,
            magnify: plan.magnify,
            has_lines: plan.line_width.is_some(),
        }
    }
}

//! The pieces that a scene is made of, and the plan that says which to make.

use kurbo::{CubicBez, ParamCurve, Point, Rect, Size, Vec2};

use super::look::Look;
use super::palette::Paint;
use super::sketch::Sketch;
use crate::geometry::distance;
use crate::layout::measure::{LABEL_FONT, NODE_RADIUS, NameBox, text_width};

/// The glyph size from which width counts as short.
const TIGHT: f64 = 1.7;
const LEAST_TRIM: f64 = 0.72;
/// Of a pipe's shaft.
const SHORTEST: f64 = 30.0;

/// Which part of a sketch to draw, and how.
pub(super) struct Plan {
    pub nodes: Vec<usize>,
    /// Each pipe to draw, and whether it is faded.
    pub pipes: Vec<(usize, bool)>,
    /// The size of nodes, pipes and labels against the distances between nodes. A scene's unit is one glyph pixel.
    pub glyph: f64,
    /// The size of nodes, pipes and padding against that of text, up to 1.
    pub trim: f64,
    /// Whether a label that finds no room is left out.
    pub drops_labels: bool,
    /// Whether each label keeps room for a full pipe's, and so stays put as flows change.
    pub keeps_labels_still: bool,
    /// Whether an end's rate goes under its role, to save width.
    pub stacks_rates: bool,
    /// How much larger the ends and captions are, so that they stay readable from afar.
    pub magnify: f64,
    /// If set, pipes are lines this wide, without labels.
    pub line_width: Option<f64>,
    /// If set, labels go inside it.
    pub window: Option<Rect>,
}

impl Plan {
    pub fn whole(sketch: &Sketch, glyph: f64) -> Self {
        let (nodes, pipes) = ((0..sketch.nodes.len()).collect(), sketch.listed().map(|pipe| (pipe, false)));
        // Where room is short, the text grows first.
        let trim = if sketch.look == Look::Plain { LEAST_TRIM } else { LEAST_TRIM.max(1.0 / glyph) };
        Self {
            nodes,
            pipes: pipes.collect(),
            glyph,
            trim,
            drops_labels: false,
            // Room is short where text has had to grow.
            keeps_labels_still: glyph <= TIGHT,
            stacks_rates: glyph > TIGHT,
            magnify: 1.0,
            line_width: None,
            window: None,
        }
    }
}

/// A circle, or a rounded box for a longer name.
#[derive(Clone, Copy)]
pub(super) struct NodeShape {
    pub index: usize,
    pub rect: Rect,
    pub scale: f64,
    pub trim: f64,
}

impl NodeShape {
    pub fn new(sketch: &Sketch, plan: &Plan, index: usize) -> Self {
        let node = &sketch.nodes[index];
        let scale = if node.is_landmark() { (plan.magnify / 2.0).max(1.0) } else { 1.0 };
        let centre = (node.at.to_vec2() / plan.glyph).to_point();
        Self {
            index,
            rect: Rect::from_center_size(centre, NameBox::of(&node.name, plan.trim).size * scale),
            scale,
            trim: plan.trim,
        }
    }

    pub fn centre(&self) -> Point {
        self.rect.center()
    }

    pub fn radius(&self) -> f64 {
        NODE_RADIUS * self.scale * self.trim
    }

    /// How far `point` is from the rim; negative inside.
    pub fn distance_to(&self, point: Point) -> f64 {
        let core = self.rect.inflate(-self.radius(), -self.radius());
        // A circle's core is a point, whose sides rounding may have swapped.
        let core = core.abs();
        distance(point, Point::new(point.x.clamp(core.x0, core.x1), point.y.clamp(core.y0, core.y1)))
            - self.radius()
    }
}

pub(super) struct PipeShape {
    pub index: usize,
    /// From just inside its first node to the base of its arrowhead.
    pub shaft: CubicBez,
    pub is_straight: bool,
    /// The tip, then the two barbs. Without a head, all are the shaft's end.
    pub head: [Point; 3],
    pub has_head: bool,
    pub width: f64,
    pub is_faded: bool,
    pub label: Option<Rect>,
    /// These stand beside it, in place of a label.
    pub notes: Vec<Note>,
}

/// Words beside a pipe.
pub(super) struct Note {
    pub text: Text,
    /// One stroke: the tail, the tip, a barb, the tip again and the other barb.
    pub arrow: Option<[Point; 5]>,
    pub ground: Ground,
}

/// What a note's words stand on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    Nothing,
    /// Blank paper, which breaks the line under them.
    Paper,
    Circle,
}

/// A line that is no pipe.
pub(super) struct Stroke {
    pub points: Vec<Point>,
    pub paint: Paint,
    pub width: f64,
    /// The lengths of a named cut's dashes and gaps. Empty for any other line.
    pub dashes: &'static [u8],
}

impl PipeShape {
    /// Points along the shaft, and the tip.
    pub fn samples(&self) -> impl Iterator<Item = Point> {
        samples(self.shaft).chain([self.head[0]])
    }

    /// The boxes of all that is written on or beside it.
    pub fn writing(&self) -> impl Iterator<Item = Rect> {
        self.label.into_iter().chain(self.notes.iter().map(|note| note.text.rect))
    }

    pub fn covers_head(&self, rect: Rect) -> bool {
        let [tip, left, right] = self.head;
        [tip, left, right, self.shaft.p3, tip.midpoint(self.shaft.p3)]
            .into_iter()
            .any(|point| rect.contains(point))
    }

    /// Whether too little of the pipe is in sight.
    pub fn is_cramped(&self) -> bool {
        let is_covered = |point| self.label.is_some_and(|label| label.contains(point));
        self.head.into_iter().any(is_covered)
            || self
                .notes
                .iter()
                .any(|note| note.ground != Ground::Nothing && self.covers_head(note.text.rect))
            || distance(self.shaft.p0, self.shaft.eval(0.5)) < SHORTEST / 2.0
    }
}

pub(super) struct Text {
    pub text: String,
    pub rect: Rect,
    pub font_size: f64,
    pub paint: Paint,
}

impl Text {
    pub fn is_bold(&self) -> bool {
        self.paint != Paint::Muted && (self.paint != Paint::Ink || self.font_size > LABEL_FONT)
    }

    pub fn size(text: &str, font_size: f64) -> Size {
        Size::new(text_width(text, font_size), font_size * 1.3)
    }
}

/// Points about 10 apart along a curve, ends included.
pub(super) fn samples(curve: CubicBez) -> impl Iterator<Item = Point> {
    let length = distance(curve.p0, curve.p1) + distance(curve.p1, curve.p2) + distance(curve.p2, curve.p3);
    let count = (length / 10.0).clamp(4.0, 120.0) as u32;
    (0..=count).map(move |sample| curve.eval(f64::from(sample) / f64::from(count)))
}

/// How far a box of this size reaches from its centre in a direction.
pub(super) fn reach(size: Size, direction: Vec2) -> f64 {
    (size.width * direction.x.abs() + size.height * direction.y.abs()) / 2.0
}

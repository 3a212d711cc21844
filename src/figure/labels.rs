//! Finds room for the labels of pipes and the captions of nodes.

use kurbo::{ParamCurve, Rect, Size, Vec2};

use super::palette::Paint;
use super::shapes::{NodeShape, PipeShape, Plan, Text};
use super::sketch::Sketch;
use crate::geometry::{cheapest, compass, unit};
use crate::layout::measure::{full_label_size, label_size};

const CELL: f64 = 160.0;
// What a place costs, in marks of another pipe covered.
/// Covering a node or a label.
pub(super) const OVERLAP: f64 = 1e6;
const BESIDE_ITS_PIPE: f64 = 30.0;
const ON_THE_ARROWHEAD: f64 = 12.0;
const PER_LENGTH_OFF_MIDDLE: f64 = 8.0;
/// A caption has no background, so a pipe under it does more harm.
const CAPTION_ON_PIPE: f64 = 2.0;
const PER_LESSER_SIDE: f64 = 0.1;
const PER_PIXEL_OF_GAP: f64 = 0.125;

/// Where along its pipe a label likes to be, and how far apart the other places are.
const MIDDLE: f64 = 0.53;
const STRIDE: f64 = 0.048;
const CAPTION_GAPS: [f64; 3] = [6.0, 22.0, 44.0];
// The eighths of `compass`.
const RIGHT: usize = 0;
const BELOW: usize = 2;
const LEFT: usize = 4;
const ABOVE: usize = 6;
pub(super) const CAPTION_FONT: f64 = 14.0;

pub(super) struct Placer<'a> {
    sketch: &'a Sketch,
    plan: &'a Plan,
    is_crowded: bool,
    /// What is taken, hashed by the cells of a grid.
    buckets: Vec<Vec<Rect>>,
    /// Squares along every pipe, with its index. Empty in a crowd, where covering pipes cannot be helped.
    pipe_marks: Vec<(usize, Rect)>,
    pub conflicts: usize,
}

impl<'a> Placer<'a> {
    pub fn new(sketch: &'a Sketch, plan: &'a Plan, nodes: &[NodeShape], pipes: &[PipeShape]) -> Self {
        let is_crowded = sketch.is_crowded();
        let mut pipe_marks = Vec::new();
        for pipe in pipes.iter().filter(|_| !is_crowded) {
            let square =
                |point| (pipe.index, Rect::from_center_size(point, (pipe.width * 0.8, pipe.width * 0.8)));
            pipe_marks.extend(pipe.samples().chain(pipe.head).map(square));
        }
        let buckets = vec![Vec::new(); nodes.len() + pipes.len() + 1];
        let mut placer = Self { sketch, plan, is_crowded, buckets, pipe_marks, conflicts: 0 };
        for node in nodes {
            placer.conflicts += usize::from(!is_crowded && !placer.is_free(node.rect));
            placer.take(node.rect);
        }
        placer
    }

    fn buckets_of(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let cells =
            |low: f64, high: f64| ((low / CELL).floor() as i64..=(high / CELL).floor() as i64).take(40);
        let count = self.buckets.len() as u64;
        let row = move |x: i64| {
            cells(rect.y0, rect.y1).map(move |y| ((x * 7919 + y).unsigned_abs() % count) as usize)
        };
        cells(rect.x0, rect.x1).flat_map(row)
    }

    pub fn take(&mut self, rect: Rect) {
        let rect = rect.inflate(2.0, 2.0);
        self.buckets_of(rect).for_each(|bucket| self.buckets[bucket].push(rect));
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.buckets_of(rect).all(|bucket| self.buckets[bucket].iter().all(|other| !other.overlaps(rect)))
    }

    /// What it costs to put something at `rect`. It may lie on the pipe `own`.
    pub fn cost(&self, rect: Rect, own: Option<usize>) -> f64 {
        let covered = self.pipe_marks.iter().filter(|(pipe, mark)| Some(*pipe) != own && mark.overlaps(rect));
        if self.is_free(rect) { covered.count() as f64 } else { OVERLAP }
    }

    /// As near the middle of the pipe as there is room, or else beside it.
    pub fn pipe_label(&mut self, shape: &PipeShape) -> Option<Rect> {
        let drawn = &self.sketch.pipes[shape.index];
        let (flow, rest) = drawn.label();
        let size = label_size(&(flow + &rest), drawn.pipe.must_fill());
        let kept = size.max(full_label_size(&drawn.pipe));
        let head = Rect::from_points(shape.head[1], shape.head[2]).union_pt(shape.head[0]);
        let side = unit(shape.shaft.p3 - shape.shaft.p0).turn_90();
        let beside = side * (reach(kept, side) + shape.width / 2.0);
        let (steps, offsets) = if self.is_crowded { (10, 1) } else { (9, 3) };
        let spots = (0..offsets).flat_map(|offset| (0..=2 * steps).map(move |step| (offset, step))).map(
            |(offset, step)| {
                let away = f64::from((step + 1) / 2) * STRIDE;
                let along = MIDDLE + if step % 2 == 0 { away } else { -away };
                let rect = Rect::from_center_size(
                    shape.shaft.eval(along.min(1.0)) + beside * [0.0, 1.0, -1.0][offset],
                    kept,
                );
                let is_hidden = self.plan.window.is_some_and(|window| !window.contains(rect.center()));
                let extra = PER_LENGTH_OFF_MIDDLE * away
                    + if rect.overlaps(head) { ON_THE_ARROWHEAD } else { 0.0 }
                    + if offset > 0 { BESIDE_ITS_PIPE } else { 0.0 };
                (rect, if is_hidden { OVERLAP } else { self.cost(rect, Some(shape.index)) + extra })
            },
        );
        self.settle(cheapest(spots)?, self.is_crowded).map(|rect| Rect::from_center_size(rect.center(), size))
    }

    /// Below the node if there is room, or else on its clearest side.
    pub fn node_caption(&mut self, node: &NodeShape) -> Option<Text> {
        let caption = self.sketch.nodes[node.index].caption.as_ref()?;
        let is_magnified = node.scale > 1.0 || caption.paint == Paint::Muted;
        let font_size = CAPTION_FONT * if is_magnified { self.plan.magnify } else { 1.15 };
        let (size, node_scale) = (Text::size(&caption.text, font_size), node.scale);
        // In a crowd the pipes are not looked at, but the far side of an end is clear of them.
        let is_leftmost = self.is_crowded
            && is_magnified
            && self.sketch.nodes.iter().all(|other| other.at.x >= self.sketch.nodes[node.index].at.x);
        let first = if is_leftmost {
            LEFT
        } else if self.is_crowded && is_magnified {
            RIGHT
        } else {
            BELOW
        };
        let sides = [first, BELOW, ABOVE, BELOW + 1, BELOW - 1, ABOVE - 1, ABOVE + 1, LEFT, RIGHT];
        let spots =
            CAPTION_GAPS.into_iter().flat_map(|gap| sides.into_iter().zip(0..).map(move |side| (gap, side)));
        let spots = spots.map(|(gap, (eighth, rank))| {
            let side = compass(eighth);
            let shift = |side: f64, node: f64, own: f64, corner: f64| match side.abs() {
                0.9.. => {
                    side * ((node + own) / 2.0 + gap * node_scale * if node_scale > 1.0 { 4.0 } else { 1.0 })
                }
                _ => side * corner,
            };
            let x =
                shift(side.x, node.rect.width(), size.width, (node.rect.width() * 0.2 + size.width) * 0.55);
            let y = shift(
                side.y,
                node.rect.height(),
                size.height,
                ((node.rect.height() + size.height) / 2.0 + gap) * 1.42,
            );
            let rect = Rect::from_center_size(node.centre() + Vec2::new(x, y), size);
            (
                rect,
                CAPTION_ON_PIPE * self.cost(rect, None)
                    + PER_LESSER_SIDE * f64::from(rank)
                    + PER_PIXEL_OF_GAP * gap,
            )
        });
        let rect = self.settle(cheapest(spots)?, self.is_crowded && !is_magnified)?;
        Some(Text { text: caption.text.clone(), rect, font_size, paint: caption.paint })
    }

    fn settle(&mut self, (rect, cost): (Rect, f64), is_optional: bool) -> Option<Rect> {
        if cost >= OVERLAP {
            self.conflicts += 1;
            if is_optional {
                return None;
            }
        }
        self.take(rect);
        Some(rect)
    }
}

/// How far a box of this size reaches from its centre in a direction.
pub(super) fn reach(size: Size, direction: Vec2) -> f64 {
    (size.width * direction.x.abs() + size.height * direction.y.abs()) / 2.0
}

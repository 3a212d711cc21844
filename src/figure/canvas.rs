//! The still part of a large picture, as batches of plain lines and dots for a canvas.

use kurbo::{Point, Rect};

use super::palette::Paint;
use super::sketch::{Emphasis, Sketch};
use super::style::{Badge, PipeStyle};
use crate::geometry::{distance, extent, unit};

/// How many times over the lines of one layer may cover the view. Beyond that, a sample looks the same.
const MAX_COVER: f64 = 3.0;

/// Dots of one paint, or lines as pairs of points. `width` is in screen pixels.
pub(crate) struct Batch {
    pub paint: Paint,
    pub opacity: f64,
    pub width: f64,
    pub is_dots: bool,
    pub points: Vec<Point>,
}

/// From the bottom up.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    FilteredOut,
    Idle,
    Carrying,
    Marked,
}

fn add(batches: &mut Vec<Batch>, style: Batch, points: &[Point]) {
    let place = batches.iter().position(|batch| batch.paint == style.paint).unwrap_or(batches.len());
    if place == batches.len() {
        batches.push(style);
    }
    batches[place].points.extend(points);
}

/// `pipes` holds each pipe with whether the filter brings it out.
pub(super) fn lines(
    sketch: &Sketch,
    pipes: &[(usize, bool)],
    window: Rect,
    zoom: f64,
    has_heads: bool,
) -> Vec<Batch> {
    let ends = |pipe: usize| {
        [sketch.pipes[pipe].pipe.from(), sketch.pipes[pipe].pipe.to()].map(|node| sketch.nodes[node].at)
    };
    let layer_of = |&(pipe, is_out): &(usize, bool)| match &sketch.pipes[pipe] {
        drawn if drawn.emphasis != Emphasis::Plain => Layer::Marked,
        _ if !is_out => Layer::FilteredOut,
        drawn if drawn.flow().unwrap_or(0) == 0 => Layer::Idle,
        _ => Layer::Carrying,
    };
    let mut all = Vec::new();
    for layer in [Layer::FilteredOut, Layer::Idle, Layer::Carrying, Layer::Marked] {
        let members = pipes.iter().filter(|pipe| layer_of(pipe) == layer).map(|pipe| pipe.0);
        let members: Vec<usize> = members.filter(|&pipe| extent(&ends(pipe)).overlaps(window)).collect();
        let length = |&pipe: &usize| distance(ends(pipe)[0], ends(pipe)[1]).min(window.width());
        let cover = members.iter().map(length).sum::<f64>() / (window.area() * zoom).max(1.0);
        // The more ink there is, the fainter each line.
        let opacity = match layer {
            Layer::FilteredOut => (0.25 / cover).clamp(0.04, 0.3),
            _ => (0.55 / cover.min(MAX_COVER)).min(1.0),
        };
        let mut batches = Vec::new();
        for &pipe in members.iter().step_by((cover / MAX_COVER) as usize + 1) {
            let paint = match layer {
                Layer::FilteredOut => Paint::Casing,
                Layer::Marked => Paint::Wrong,
                _ => PipeStyle::of(&sketch.pipes[pipe], sketch.look).line(),
            };
            let (style, [from, to]) =
                (|| Batch { paint, opacity, width: 1.0, is_dots: false, points: Vec::new() }, ends(pipe));
            add(&mut batches, style(), &[from, to]);
            if has_heads
                && sketch.pipes[pipe].has_head()
                && layer != Layer::FilteredOut
                && distance(from, to) * zoom > 28.0
            {
                let (back, tip) = (unit(from - to) / zoom, from.lerp(to, 0.62));
                let (neck, side) = (tip + back * 6.0, back.turn_90() * 2.5);
                add(&mut batches, style(), &[neck + side, tip, neck - side, tip]);
            }
        }
        all.append(&mut batches);
    }
    all
}

/// The proof's nodes get larger dots, in its colour.
pub(super) fn dots(sketch: &Sketch, window: Rect, zoom: f64) -> Vec<Batch> {
    let size = if sketch.nodes.len() > 6000 {
        (40.0 * zoom).clamp(1.0, 12.0)
    } else {
        (40.0 * zoom).clamp(3.0, 12.0)
    };
    let mut batches = Vec::new();
    for (index, node) in sketch.nodes.iter().enumerate().filter(|(_, node)| window.contains(node.at)) {
        let paint = Badge::of_node(sketch, index).outline;
        let width = if paint == Paint::Ink { size } else { 1.7 * size };
        add(
            &mut batches,
            Batch { paint, opacity: 1.0, width, is_dots: true, points: Vec::new() },
            &[node.at],
        );
    }
    batches
}

//! A named cut, as one dashed line through its pipes. Where no line parts them from the rest, its nodes get an outline.

use kurbo::{Line, ParamCurve, Point, Rect, Vec2};

use super::labels::{CAPTION_FONT, Placer};
use super::palette::Paint;
use super::region;
use super::shapes::{NodeShape, PipeShape, Stroke, Text};
use super::sketch::Sketch;
use crate::geometry::{cheapest, compass, distance, extent, unit};

/// Where along a pipe it may be crossed. Its label is mostly in the middle.
const PLACES: [f64; 6] = [0.27, 0.73, 0.18, 0.82, 0.38, 0.62];
/// How far a line runs on past its last pipe.
const OVERHANG: f64 = 48.0;
const MAX_CROSSED: usize = 30;
const STRIDE: f64 = 12.0;
/// Each cut has its own, so that lines which meet can be told apart in black and white.
const DASHES: [&[u8]; 6] = [&[8, 5], &[2, 4], &[12, 4, 2, 4], &[18, 6], &[10, 3, 2, 3, 2, 3], &[4, 8]];
// Costs, against 1 for a pixel of length. A line that costs `WRONG` would misstate the cut.
const WRONG: f64 = 1e6;
const PER_STRIDE_ON_TEXT: f64 = 120.0;

pub(super) struct CutLines<'a> {
    pub sketch: &'a Sketch,
    pub nodes: &'a [NodeShape],
    pub pipes: &'a [PipeShape],
}

fn strides(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let count = (distance(from, to) / STRIDE).clamp(1.0, 200.0) as u32;
    (0..=count).map(move |stride| from.lerp(to, f64::from(stride) / f64::from(count)))
}

fn speck(at: Point) -> Rect {
    Rect::from_center_size(at, (STRIDE, STRIDE))
}

pub(super) fn reserve(placer: &mut Placer, line: &[Point]) {
    line.windows(2).flat_map(|pair| strides(pair[0], pair[1])).for_each(|at| placer.take(speck(at)));
}

fn do_cross(one: Line, other: Line) -> bool {
    let parts = |line: Line, by: Line| {
        (by.p1 - by.p0).cross(line.p0 - by.p0) * (by.p1 - by.p0).cross(line.p1 - by.p0) <= 0.0
    };
    parts(one, other) && parts(other, one)
}

impl CutLines<'_> {
    /// The lines of all the cuts, and their names.
    pub fn all(&self, placer: &mut Placer, magnify: f64) -> (Vec<Stroke>, Vec<Text>) {
        let (mut lines, mut names) = (Vec::new(), Vec::new());
        for (rank, (name, inside)) in self.sketch.cuts.iter().enumerate() {
            let ends = |shape: &PipeShape| {
                let pipe = &self.sketch.pipes[shape.index].pipe;
                (pipe.from(), pipe.to())
            };
            let crossing: Vec<&PipeShape> =
                self.pipes.iter().filter(|shape| inside[ends(shape).0] != inside[ends(shape).1]).collect();
            let outward = crossing.iter().map(|shape| {
                unit(shape.shaft.p3 - shape.shaft.p0) * if inside[ends(shape).0] { 1.0 } else { -1.0 }
            });
            let across = unit(outward.fold(Vec2::ZERO, |sum, way| sum + way)).turn_90();
            let whole =
                (crossing.len() <= MAX_CROSSED).then(|| self.line(&crossing, across, placer)).flatten();
            let border = || region::border(self.sketch, placer.plan, self.nodes, inside, rank);
            let pieces = whole.map_or_else(
                || if self.sketch.is_large() { Vec::new() } else { border() },
                |line| vec![line],
            );
            pieces.iter().for_each(|line| reserve(placer, line));
            names.extend(
                pieces
                    .iter()
                    .filter_map(|line| name_beside(line, name, CAPTION_FONT * 1.1 * magnify, placer)),
            );
            let (width, dashes) = (2.0 * placer.plan.trim, DASHES[rank % DASHES.len()]);
            lines.extend(pieces.into_iter().map(|points| Stroke {
                points,
                paint: Paint::Ink,
                width,
                dashes,
            }));
        }
        (lines, names)
    }

    /// The cheapest line that crosses each pipe once, in their order along `across`.
    fn line(&self, crossing: &[&PipeShape], across: Vec2, placer: &Placer) -> Option<Vec<Point>> {
        // Pipes that cross each other lie in one order near their starts and in another near their ends.
        let lines = PLACES[..2].iter().filter_map(|&place| {
            let along = |index: usize| crossing[index].shaft.eval(place).to_vec2().dot(across);
            let mut order: Vec<usize> = (0..crossing.len()).collect();
            order.sort_by(|&one, &other| along(one).total_cmp(&along(other)));
            let mut stops =
                order.into_iter().map(|index| PLACES.map(|place| crossing[index].shaft.eval(place)));
            let lead_in =
                |at: Point| (vec![at - across * OVERHANG, at], self.cost(at, at - across * OVERHANG, placer));
            let mut best = stops.next()?.map(lead_in).to_vec();
            let extended = |(line, cost): &(Vec<Point>, f64), to: Point| {
                ([&line[..], &[to]].concat(), cost + self.cost(line[line.len() - 1], to, placer))
            };
            for spots in stops {
                best = spots
                    .into_iter()
                    .filter_map(|to| cheapest(best.iter().map(|line| extended(line, to))))
                    .collect();
            }
            cheapest(best.iter().map(|line| extended(line, line.0[line.0.len() - 1] + across * OVERHANG)))
        });
        cheapest(lines).filter(|line| line.1 < WRONG).map(|line| line.0)
    }

    fn cost(&self, from: Point, to: Point, placer: &Placer) -> f64 {
        // Its ends lie on pipes, which is no crossing.
        let inner = Line::new(from + unit(to - from) * 3.0, to - unit(to - from) * 3.0);
        let is_crossed = |shape: &PipeShape| match shape.is_straight {
            true => do_cross(inner, Line::new(shape.shaft.p0, shape.head[0])),
            false => shape
                .samples()
                .zip(shape.samples().skip(1))
                .any(|(start, end)| do_cross(inner, Line::new(start, end))),
        };
        let is_on_node = |at: Point| self.nodes.iter().any(|node| node.distance_to(at) < STRIDE / 2.0);
        if self.pipes.iter().any(is_crossed) || strides(from, to).any(is_on_node) {
            return WRONG;
        }
        distance(from, to)
            + PER_STRIDE_ON_TEXT * strides(from, to).filter(|&at| !placer.is_free(speck(at))).count() as f64
    }
}

/// At whichever end of the line has room, or beside any corner of one that is closed.
fn name_beside(line: &[Point], name: &str, font_size: f64, placer: &mut Placer) -> Option<Text> {
    let size = Text::size(name, font_size);
    let ends = match line[0] == line[line.len() - 1] {
        true => {
            let middle = extent(line).center();
            line.iter().step_by(line.len() / 8 + 1).map(|&corner| (corner, middle)).collect()
        }
        false => vec![(line[0], line[1]), (line[line.len() - 1], line[line.len() - 2])],
    };
    let spots = ends
        .into_iter()
        .flat_map(|(end, before)| (0..8).map(move |eighth| (end, unit(end - before), compass(eighth))));
    let spots = spots.map(|(end, onward, side)| {
        let shift = Vec2::new(
            side.x * (size.width / 2.0 + 1.5 * STRIDE),
            side.y * (size.height / 2.0 + 1.1 * STRIDE),
        );
        let rect = Rect::from_center_size(end + shift, size);
        (rect, placer.cost(rect, None, 0.0) - onward.dot(side))
    });
    let (rect, _) = cheapest(spots)?;
    placer.take(rect);
    Some(Text { text: name.to_owned(), rect, font_size, paint: Paint::Contrast })
}

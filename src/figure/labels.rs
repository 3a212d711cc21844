//! Finds room for the labels of pipes and the captions of nodes.

use kurbo::{ParamCurve, Point, Rect, Size, Vec2};

use super::crowd::LARGE;
use super::palette::Paint;
use super::pieces::Pieces;
use super::shapes::{NodeShape, PipeShape, Plan, Text, reach};
use super::sketch::{Caption, NodeRole, Sketch, SketchNode};
use crate::geometry::{cheapest, compass, unit};
use crate::layout::measure::{LABEL_FONT, arc_label_size, full_label_size, label_size};

const CELL: f64 = 160.0;
/// In a large picture, a cell with more things than this counts as covered. Searching such heaps is quadratic.
const HEAP: usize = 32;
// What a place costs.
/// Covering a label. A node costs twice that.
pub(super) const OVERLAP: f64 = 1e6;
/// Another pipe runs through it, or only touches it.
pub(super) const CROSSED: f64 = 100.0;
const TOUCHED: f64 = 9.0;
const PER_STEP_OFF_ITS_PIPE: f64 = 30.0;
pub(super) const ON_THE_ARROWHEAD: f64 = 40.0;
const PER_LENGTH_OFF_MIDDLE: f64 = 8.0;
const PER_LESSER_SIDE: f64 = 0.1;
const PER_PIXEL_OF_GAP: f64 = 0.125;

/// Where along its pipe a label likes to be, how far apart the other places are, and how many lie to either side.
const MIDDLE: f64 = 0.53;
const STRIDE: f64 = 0.024;
const STRIDES: u32 = 19;
/// How many steps off its pipe a label may go to find room.
const MAX_STEPS_OFF: u32 = 5;
/// In haste, the spots that are tried for all the labels together, and for one.
const SPOTS_IN_HASTE: f64 = 2400.0;
const MAX_SPOTS_IN_HASTE: f64 = 24.0;
/// Up to this many pipes, labels keep off other pipes.
const MAX_AVOIDED: usize = 3 * LARGE;
const CAPTION_GAPS: [f64; 3] = [6.0, 22.0, 44.0];
const CAPTION_SPACE: f64 = 12.0;
const STACKED_LEADING: f64 = 1.125;
// The eighths of `compass`.
const RIGHT: usize = 0;
const BELOW: usize = 2;
const LEFT: usize = 4;
const ABOVE: usize = 6;
pub(super) const CAPTION_FONT: f64 = LABEL_FONT;

pub(super) struct Placer<'a> {
    sketch: &'a Sketch,
    pub plan: &'a Plan,
    /// What is taken and what covering it costs, hashed by the cells of a grid. Nodes come first.
    buckets: Vec<Vec<(Rect, f64)>>,
    pieces: Pieces,
    captions: Vec<Rect>,
    spots_in_haste: f64,
    /// Between two sides all the pipes cross in the middle, so labels stand nearer their start.
    pub is_two_sided: bool,
    pub conflicts: usize,
    /// How many labels another pipe runs through, and how many pills had to leave their pipe.
    pub crossed: usize,
    pub displaced: usize,
    /// From a pipe to a label that is far from it.
    pub leaders: Vec<[Point; 2]>,
}

/// Whether no node has both a pipe out and a pipe in, but for the pipes that only join the two sides to the ends.
fn is_two_sided(sketch: &Sketch) -> bool {
    let is_inner = |node: usize| sketch.nodes[node].role != NodeRole::End;
    let forward = sketch.pipes.iter().filter(|drawn| drawn.arc().is_none_or(|arc| !arc.is_backward));
    let between = forward.map(|drawn| drawn.pipe).filter(|pipe| is_inner(pipe.from()) && is_inner(pipe.to()));
    let mut is_entered = vec![false; sketch.nodes.len()];
    between.clone().for_each(|pipe| is_entered[pipe.to()] = true);
    // With fewer, they hardly cross.
    between.clone().count() >= 4 && between.into_iter().all(|pipe| !is_entered[pipe.from()])
}

impl<'a> Placer<'a> {
    pub fn new(sketch: &'a Sketch, plan: &'a Plan, nodes: &[NodeShape], pipes: &[PipeShape]) -> Self {
        let pieces = Pieces::of(pipes.iter().filter(|shape| !shape.is_faded && pipes.len() <= MAX_AVOIDED));
        let buckets = vec![Vec::new(); nodes.len() + pipes.len() + 1];
        let mut placer = Self {
            sketch,
            plan,
            buckets,
            pieces,
            captions: Vec::new(),
            spots_in_haste: (SPOTS_IN_HASTE / pipes.len().max(1) as f64).min(MAX_SPOTS_IN_HASTE),
            is_two_sided: sketch.has_costs() && is_two_sided(sketch),
            conflicts: 0,
            crossed: 0,
            displaced: 0,
            leaders: Vec::new(),
        };
        for node in nodes {
            placer.conflicts += usize::from(!sketch.is_large() && !placer.is_free(node.rect));
            placer.bar(node.rect, 2.0 * OVERLAP);
        }
        placer
    }

    /// Places along a pipe from the best to the worst, each with what it costs.
    pub fn places(&self, stride: usize) -> impl Iterator<Item = (f64, f64)> + use<> {
        let (aways, is_early) =
            ((0..=STRIDES).step_by(stride).map(|count| f64::from(count) * STRIDE), self.is_two_sided);
        let bent = move |along: f64| if is_early { along * along } else { along };
        aways
            .flat_map(move |away| {
                [away, -away].map(|shift| (bent(MIDDLE + shift), PER_LENGTH_OFF_MIDDLE * away))
            })
            .skip(1)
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

    fn bar(&mut self, rect: Rect, cost: f64) {
        let rect = rect.inflate(2.0, 2.0);
        self.buckets_of(rect).for_each(|bucket| self.buckets[bucket].push((rect, cost)));
    }

    pub fn take(&mut self, rect: Rect) {
        self.bar(rect, OVERLAP);
    }

    fn overlap(&self, rect: Rect) -> f64 {
        let worst = |bucket: usize| match &self.buckets[bucket] {
            heap if heap.len() > HEAP && self.sketch.is_large() => OVERLAP,
            things => things.iter().find(|taken| taken.0.overlaps(rect)).map_or(0.0, |taken| taken.1),
        };
        self.buckets_of(rect).map(worst).fold(0.0, f64::max)
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.overlap(rect) == 0.0
    }

    /// What it costs to put something at `rect`. It may lie on the pipe `own`, and likes `gap` from all others.
    pub fn cost(&self, rect: Rect, own: Option<usize>, gap: f64) -> f64 {
        let is_hidden =
            self.plan.window.is_some_and(|window| own.is_some() && !window.contains(rect.center()));
        let overlap = if is_hidden { OVERLAP } else { self.overlap(rect) };
        if overlap > 0.0 {
            return overlap;
        }
        let others = self.pieces.touching(rect.inflate(gap, gap)).filter(|piece| Some(piece.pipe) != own);
        others.map(|piece| if piece.runs_through(rect.inflate(1.0, 1.0)) { CROSSED } else { TOUCHED }).sum()
    }

    /// The cheapest spot. Each comes with what it costs at least, in rising order, so the search can stop early. In a
    /// tangle every spot is crossed, and it stops after a few that cover nothing.
    pub fn best_spot<T>(
        &self,
        spots: impl Iterator<Item = (T, f64)>,
        more: impl Fn(&T) -> f64,
    ) -> Option<(T, f64)> {
        let (mut best, mut free, haste) = (None::<(T, f64)>, 0.0, self.sketch.haste());
        for (spot, least) in spots {
            let bar = best.as_ref().map_or(f64::MAX, |best| best.1);
            if least >= bar || free * haste >= self.spots_in_haste {
                break;
            }
            let cost = least + more(&spot);
            free += f64::from(bar < OVERLAP);
            best = if cost < bar { Some((spot, cost)) } else { best };
        }
        best
    }

    /// As near the middle of the pipe as there is room, or else beside it.
    pub fn pipe_label(&mut self, shape: &PipeShape) -> Option<Rect> {
        let (drawn, trim) = (&self.sketch.pipes[shape.index], self.plan.trim);
        let label = drawn.label();
        let is_arc = drawn.arc().is_some();
        let size = if is_arc {
            arc_label_size(&label.text(), trim)
        } else {
            label_size(&label.text(), drawn.pipe.must_fill(), trim)
        };
        let keeps_room = self.plan.keeps_labels_still && !is_arc && drawn.part.is_none();
        let kept = if keeps_room {
            size.max(full_label_size(&drawn.pipe, drawn.unit, &label.cost, trim))
        } else {
            size
        };
        let head = [shape.head[0], shape.head[1], shape.head[2], shape.shaft.p3];
        let side = unit(shape.shaft.p3 - shape.shaft.p0).turn_90();
        let beside = side * (reach(kept, side) + shape.width / 2.0);
        let (stride, most_off) = self.effort();
        let spots =
            (0..=most_off).flat_map(|off| self.places(stride).map(move |place| (f64::from(off), place)));
        let spots = spots.flat_map(|(off, (along, cost))| {
            let (at, ways) = (shape.shaft.eval(along), if off == 0.0 { 1 } else { 2 });
            let spot = move |way: f64| {
                (
                    (at, off, Rect::from_center_size(at + beside * off * way, kept)),
                    cost + PER_STEP_OFF_ITS_PIPE * off * off,
                )
            };
            [1.0, -1.0].into_iter().take(ways).map(spot)
        });
        let ((at, off, rect), cost) = self.best_spot(spots, |&(_, _, rect)| {
            let on_head = if shape.has_head && head.iter().any(|&corner| rect.contains(corner)) {
                ON_THE_ARROWHEAD
            } else {
                0.0
            };
            on_head + self.cost(rect, Some(shape.index), 0.0)
        })?;
        self.crossed += usize::from(self.cost(rect, Some(shape.index), 0.0) >= CROSSED);
        let rect = self.claim((rect, cost), self.plan.drops_labels)?;
        self.displaced += usize::from(off > 0.0);
        self.leaders.extend((off > 1.0).then_some([at, rect.center()]));
        Some(Rect::from_center_size(rect.center(), size))
    }

    /// How many places along a pipe to pass over at a time, and how many steps off it to go.
    pub fn effort(&self) -> (usize, u32) {
        (1 + (3.0 * self.sketch.haste()) as usize, if self.plan.drops_labels { 1 } else { MAX_STEPS_OFF })
    }

    /// Below the node if there is room, or else on its clearest side.
    pub fn node_caption(&mut self, node: &NodeShape) -> Option<Vec<Text>> {
        let SketchNode { caption, price, .. } = &self.sketch.nodes[node.index];
        let is_magnified = node.scale > 1.0 || caption.as_ref().is_some_and(|own| own.paint == Paint::Muted);
        let font_size =
            CAPTION_FONT * if is_magnified { self.plan.magnify } else { 1f64.max(1.07 * self.plan.trim) };
        let mut lines: Vec<(&str, Paint)> = Vec::new();
        if let Some(Caption { text, paint }) = caption {
            let is_stacked =
                |parts: &(&str, &str)| self.plan.stacks_rates && ["source", "sink"].contains(&parts.0);
            let parts = text
                .rsplit_once(' ')
                .filter(is_stacked)
                .map_or(vec![&text[..]], |parts| vec![parts.0, parts.1]);
            lines.extend(parts.into_iter().map(|part| (part, *paint)));
        }
        lines.extend(price.as_deref().map(|price| (price, Paint::Proof)));
        let mut line = lines.iter().map(|line| Text::size(line.0, font_size)).reduce(Size::max)?;
        if lines.len() > 1 {
            line.height = font_size * STACKED_LEADING;
        }
        let (size, node_scale) = (Size::new(line.width, line.height * lines.len() as f64), node.scale);
        // Where the pipes are not looked at, the far side of an end is clear of them.
        let is_blind = self.pieces.is_empty() && self.sketch.is_crowded();
        let is_leftmost = is_blind
            && is_magnified
            && self.sketch.nodes.iter().all(|other| other.at.x >= self.sketch.nodes[node.index].at.x);
        let first = if is_leftmost {
            LEFT
        } else if is_blind && is_magnified {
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
            // Side by side, two captions would read as one.
            let is_close = self
                .captions
                .iter()
                .rev()
                .take(HEAP)
                .any(|other| other.overlaps(rect.inflate(CAPTION_SPACE, 0.0)));
            let crowding = if is_close { OVERLAP } else { 0.0 };
            (
                rect,
                self.cost(rect, None, 0.0)
                    + crowding
                    + PER_LESSER_SIDE * f64::from(rank)
                    + PER_PIXEL_OF_GAP * gap,
            )
        });
        let rect = self.claim(cheapest(spots)?, self.plan.drops_labels && !is_magnified)?;
        self.captions.push(rect);
        let near = node.centre();
        let edge = Point::new(near.x.clamp(rect.x0, rect.x1), near.y.clamp(rect.y0, rect.y1));
        let rim = near
            + unit(edge - near) * reach(node.rect.size(), unit(edge - near)).min(node.rect.width() / 2.0);
        // Among other nodes, a far caption could be taken for theirs.
        self.leaders.extend((!is_magnified && rim.distance(edge) > CAPTION_GAPS[1]).then_some([rim, edge]));
        let text = |((text, paint), row): ((&str, Paint), u8)| {
            let rect = Rect::from_origin_size((rect.x0, rect.y0 + f64::from(row) * line.height), line);
            Text { text: text.to_owned(), rect, font_size, paint }
        };
        Some(lines.into_iter().zip(0..).map(text).collect())
    }

    pub fn claim(&mut self, (rect, cost): (Rect, f64), is_optional: bool) -> Option<Rect> {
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

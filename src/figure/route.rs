//! The course of each pipe: straight where it can be, bent round nodes and away from its twins.

use kurbo::{CubicBez, ParamCurve, Point, Rect, Vec2};

use super::shapes::{NodeShape, PipeShape, Plan, samples};
use super::sketch::{PipeRole, Sketch};
use crate::geometry::{cheapest, compass, distance, nearest_on_segment, unit};

/// The distance between the middles of two pipes that join the same nodes.
const TWIN_GAP: f64 = 46.0;
const ROOM_FOR_ARROWS: f64 = 2.2;
const BEND_STEP: f64 = 20.0;
/// For one pipe, and for all together.
const BEND_TRIES: (usize, usize) = (25, 2700);
/// The room that a pipe likes to leave beside a node.
const CLEARANCE: f64 = 9.0;
/// Of a node and a pipe.
const MAX_PAIRS: usize = 400_000;

/// The plan's pipes, and how many of them could not avoid a node.
pub(super) fn all(
    sketch: &Sketch,
    plan: &Plan,
    nodes: &[NodeShape],
    width: &dyn Fn(usize) -> f64,
) -> (Vec<PipeShape>, usize) {
    // With more, detours take long and help little.
    let obstacles =
        if plan.line_width.is_some() || nodes.len() * plan.pipes.len() > MAX_PAIRS { &[] } else { nodes };
    let bend_tries = (BEND_TRIES.1 / plan.pipes.len().max(1)).min(BEND_TRIES.0) as u32;
    let pair = |place: usize| {
        let drawn = &sketch.pipes[plan.pipes[place].0];
        let (from, to) = (drawn.pipe.from(), drawn.pipe.to());
        // The return pipe is no twin of the network's own pipes, which keep their course.
        (matches!(drawn.role, PipeRole::Return(_)), from.min(to), from.max(to))
    };
    let mut by_pair: Vec<usize> = (0..plan.pipes.len()).collect();
    by_pair.sort_by_key(|&place| pair(place));
    let mut shapes: Vec<Option<PipeShape>> = plan.pipes.iter().map(|_| None).collect();
    let mut blocked = 0;
    for twins in by_pair.chunk_by(|&one, &other| pair(one) == pair(other)) {
        let mut taken: Vec<f64> = Vec::new();
        for (rank, &place) in twins.iter().enumerate() {
            let (index, is_faded) = plan.pipes[place];
            let drawn = &sketch.pipes[index];
            let end = |node| NodeShape::new(sketch, plan, node);
            let course = Course {
                from: end(drawn.pipe.from()),
                to: end(drawn.pipe.to()),
                width: width(index),
                obstacles,
                bend_tries,
            };
            let gap = TWIN_GAP * plan.trim * if drawn.rooms().is_some() { ROOM_FOR_ARROWS } else { 1.0 };
            let wish = (rank as f64 - (twins.len() - 1) as f64 / 2.0) * gap.min(600.0 / twins.len() as f64);
            let (curve, is_straight) = match drawn.role {
                PipeRole::Return(controls) => (
                    course.through(controls.map(|point| (point.to_vec2() / plan.glyph).to_point()), wish),
                    false,
                ),
                _ if drawn.pipe.is_loop() => (course.self_loop(sketch, rank, &mut taken), false),
                _ => {
                    let is_hasty = obstacles.is_empty() || twins.len() > 12;
                    let bend = if is_hasty { wish } else { course.best_bend(wish, &taken) };
                    taken.push(bend);
                    (course.bent(bend), bend == 0.0)
                }
            };
            blocked += usize::from(course.intrusion(curve) > CLEARANCE * plan.trim - 2.0);
            let (shaft, head) = course.trim(curve, plan.line_width.is_some(), drawn.has_head());
            shapes[place] = Some(PipeShape {
                index,
                shaft,
                is_straight,
                head,
                has_head: drawn.has_head(),
                notes: Vec::new(),
                width: course.width,
                is_faded,
                label: None,
            });
        }
    }
    (shapes.into_iter().flatten().collect(), blocked)
}

struct Course<'a> {
    from: NodeShape,
    to: NodeShape,
    width: f64,
    obstacles: &'a [NodeShape],
    bend_tries: u32,
}

impl Course<'_> {
    /// The curve with these controls, with its middle moved by `bend`. The side goes by the pair, not by the direction.
    fn through(&self, [first, second]: [Point; 2], bend: f64) -> CubicBez {
        let (start, end) = (self.from.centre(), self.to.centre());
        let side = unit(end - start).turn_90() * if self.from.index < self.to.index { 1.0 } else { -1.0 };
        let lift = side * (bend * 4.0 / 3.0);
        CubicBez::new(start, first + lift, second + lift, end)
    }

    fn bent(&self, bend: f64) -> CubicBez {
        self.through([1.0, 2.0].map(|thirds| self.from.centre().lerp(self.to.centre(), thirds / 3.0)), bend)
    }

    fn best_bend(&self, wish: f64, taken: &[f64]) -> f64 {
        let (mut best, mut least) = (wish, f64::MAX);
        for attempt in 0..self.bend_tries {
            let detour = f64::from(attempt.div_ceil(2)) * BEND_STEP;
            if detour >= least {
                break;
            }
            let bend = wish + if attempt % 2 == 0 { detour } else { -detour };
            let is_taken =
                taken.iter().any(|other| (other - bend).abs() < (TWIN_GAP - 12.0) * self.from.trim);
            let cost = detour + 60.0 * self.intrusion(self.bent(bend)) + if is_taken { 1e5 } else { 0.0 };
            if cost < least {
                (best, least) = (bend, cost);
            }
        }
        best
    }

    /// How far the curve reaches into the room round other nodes, at worst.
    fn intrusion(&self, curve: CubicBez) -> f64 {
        let off_chord = |point| distance(point, nearest_on_segment(point, curve.p0, curve.p3));
        let (bulge, room) =
            (off_chord(curve.p1).max(off_chord(curve.p2)), self.width / 2.0 + CLEARANCE * self.from.trim);
        let near = self.obstacles.iter().filter(|node| {
            node.index != self.from.index
                && node.index != self.to.index
                && off_chord(node.centre()) < bulge + room + (node.rect.width() + node.rect.height()) / 2.0
        });
        let near: Vec<(&NodeShape, Rect)> = near.map(|node| (node, node.rect.inflate(room, room))).collect();
        let at = |point: Point| {
            let close = near.iter().filter(move |(_, around)| around.contains(point));
            close.map(move |(node, _)| room - node.distance_to(point))
        };
        if near.is_empty() { 0.0 } else { samples(curve).flat_map(at).fold(0.0, f64::max) }
    }

    /// A loop on the side with the fewest pipes. `taken` holds the sides of the node's earlier loops.
    fn self_loop(&self, sketch: &Sketch, rank: usize, taken: &mut Vec<f64>) -> CubicBez {
        let (node, centre) = (self.from.index, self.from.centre());
        let curve = |side: Vec2| {
            let rim =
                (side.x * self.from.rect.width()).abs().max((side.y * self.from.rect.height()).abs()) / 2.0;
            let reach = (rim.max(self.from.radius()) + 62.0 + 34.0 * (rank / 4).min(20) as f64) * 4.0 / 3.0;
            let (tip, spread) = (centre + side * reach, side.turn_90() * (reach * 0.85));
            CubicBez::new(centre, tip - spread, tip + spread, centre)
        };
        let crowding = |side: Vec2| {
            let pipes = sketch
                .pipes
                .iter()
                .take(self.obstacles.len().min(1) * 300)
                .filter(|other| other.role == PipeRole::Own);
            let others = pipes.filter(|other| other.pipe.touches(node) && !other.pipe.is_loop());
            let directions = others.map(|other| {
                unit(sketch.nodes[other.pipe.from() + other.pipe.to() - node].at - sketch.nodes[node].at)
            });
            let loops = taken
                .iter()
                .rev()
                .take(3)
                .map(|&eighth| 4.0 * (side.dot(compass(eighth as usize)) - 0.1).max(0.0));
            directions.map(|direction| (side.dot(direction) - 0.3).max(0.0)).chain(loops).sum::<f64>()
        };
        let cost = |eighth| crowding(compass(eighth)) + self.intrusion(curve(compass(eighth)));
        let sides = [6, 2, 7, 5, 1, 3, 0, 4].into_iter().map(|eighth| (eighth, cost(eighth)));
        let eighth = cheapest(sides).map_or(6, |(eighth, _)| eighth);
        taken.push(eighth as f64);
        curve(compass(eighth))
    }

    /// Cuts the curve at both rims and gives it an arrowhead if it has one.
    fn trim(&self, curve: CubicBez, is_line: bool, has_head: bool) -> (CubicBez, [Point; 3]) {
        let boundary = |mut inside: f64, mut outside: f64, is_inside: &dyn Fn(Point) -> bool| {
            for _ in 0..16 {
                let middle = (inside + outside) / 2.0;
                *(if is_inside(curve.eval(middle)) { &mut inside } else { &mut outside }) = middle;
            }
            outside
        };
        let (length, barb) = match is_line {
            true => (5.0 * self.width, 2.2 * self.width),
            false => (10.5 + 0.37 * self.width, 0.56 * self.width + 3.0 + 1.5 * self.from.trim),
        };
        let start = boundary(0.0, 0.5, &|point| self.from.distance_to(point) < -4.0);
        let end = boundary(1.0, 0.5, &|point| self.to.distance_to(point) < if has_head { 2.0 } else { -4.0 });
        let tip = curve.eval(end);
        if !has_head {
            return (curve.subsegment(start..end), [tip; 3]);
        }
        let base = boundary(end, (start + end) / 2.0, &|point| distance(point, tip) < length);
        let direction = unit(tip - curve.eval(base));
        // The head overlaps the shaft a little, so that no seam shows.
        let (neck, side) = (curve.eval(base) - direction * 0.6, direction.turn_90() * barb);
        (curve.subsegment(start..base), [tip, neck + side, neck - side])
    }
}

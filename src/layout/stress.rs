//! Stress majorisation for small networks: the best of several seeded starts. A pipe is about 1 long.

use kurbo::{Point, Vec2};

use super::links::{Links, UNLINKED};
use crate::geometry::{cheapest, distance, extent, nearest_on_segment, unit};
use crate::model::Network;
use crate::random::Random;

const NODE_GAP: f64 = 0.8;
const PIPE_GAP: f64 = 0.36;
/// How far inside the source and the sink all other nodes lie.
const MARGIN: f64 = 0.55;
const FARTHEST_END: f64 = 1.0;
const RELAXING_ROUNDS: usize = 50;
const SEPARATING_ROUNDS: usize = 30;
/// Nodes this near to one row or column are put on it.
const ALIGNING_REACH: f64 = 0.16;

// What each flaw adds to a layout's ugliness.
const NODES_TOO_CLOSE: f64 = 8.0;
const PIPE_GRAZES_NODE: f64 = 4.0;
const PIPES_CROSS: f64 = 3.0;
const PER_ODD_LENGTH: f64 = 0.6;
const PIPE_RUNS_LEFT: f64 = 0.5;
const OWN_ROW_OR_COLUMN: f64 = 0.35;
const PER_HEIGHT: f64 = 0.3;
// The distances from which those flaws count.
const TOO_CLOSE: f64 = 0.6;
const GRAZING: f64 = 0.24;
const BEST_LENGTH: f64 = 1.1;

/// None if columns, as in `grid`, look better. `reluctance` favours those, from not at all at 0 to outright at 1.
pub(super) fn arrange(
    network: &Network,
    links: &Links,
    grid: &[Point],
    reluctance: f64,
) -> Option<Vec<Point>> {
    let problem = Problem::new(network, links);
    let attempts = (0..(400 / network.node_count()).clamp(2, 24)).map(|seed| {
        let points = problem.attempt(seed as u64);
        let ugliness = problem.ugliness(&points);
        (points, ugliness)
    });
    let columns: Vec<Point> = grid.iter().map(|point| Point::new(point.x * 1.1, point.y * 1.35)).collect();
    let (points, ugliness) = cheapest(attempts)?;
    (ugliness <= (1.0 - reluctance) * problem.ugliness(&columns)).then_some(points)
}

struct Problem<'a> {
    network: &'a Network,
    pairs: Vec<(usize, usize)>,
    /// The ideal distance between each two nodes.
    ideal: Vec<Vec<f64>>,
    least_width: f64,
}

impl<'a> Problem<'a> {
    fn new(network: &'a Network, links: &Links) -> Self {
        let hops: Vec<Vec<u32>> = (0..network.node_count()).map(|node| links.hops_from(node)).collect();
        let linked = |hops: u32| (hops != UNLINKED).then_some(f64::from(hops));
        let (from_source, from_sink) = (&hops[network.source()], &hops[network.sink()]);
        let detour =
            |node: usize| linked(from_source[node]).unwrap_or(1.0) + linked(from_sink[node]).unwrap_or(1.0);
        let longest = (0..hops.len()).map(detour).fold(0.0, f64::max);
        let least_width = (0.6 * longest).max(0.95 * (hops.len() as f64).sqrt()).max(1.5);
        let apart = (0.7 * least_width).max(1.2);
        let ideal =
            hops.iter().map(|row| row.iter().map(|&hops| linked(hops).unwrap_or(apart)).collect()).collect();
        Self { network, pairs: links.pairs(), ideal, least_width }
    }

    fn attempt(&self, seed: u64) -> Vec<Point> {
        let mut random = Random(seed);
        let (source, sink) = (self.network.source(), self.network.sink());
        let start = |node: usize| {
            let (before, after) = (self.ideal[source][node], self.ideal[sink][node]);
            let share = before / (before + after).max(1.0) + 0.1 * (seed % 4) as f64 * random.signed();
            Point::new(share * self.least_width, 1.5 * random.signed())
        };
        let mut points: Vec<Point> = (0..self.ideal.len()).map(start).collect();
        for _ in 0..RELAXING_ROUNDS {
            self.relax(&mut points);
            self.confine(&mut points);
        }
        for _ in 0..SEPARATING_ROUNDS {
            let has_moved = self.separate(&mut points);
            // The ends make way here, so that a crowd has somewhere to go.
            let inner: Vec<Point> = (0..points.len())
                .filter(|&node| !self.network.is_end(node))
                .map(|node| points[node])
                .collect();
            if !inner.is_empty() {
                points[sink].x = points[sink].x.max(extent(&inner).x1 + MARGIN);
                points[source].x = points[source].x.min(extent(&inner).x0 - MARGIN);
            }
            self.confine(&mut points);
            if !has_moved {
                break;
            }
        }
        self.draw_in_ends(&mut points);
        align(&mut points);
        // Of a picture and its mirror image, take the one with the earlier nodes on top.
        if points.iter().find(|point| point.y.abs() > 0.2).is_some_and(|point| point.y > 0.0) {
            points.iter_mut().for_each(|point| point.y = -point.y);
        }
        points
    }

    /// An end that lies far from the rest would only make the picture wider.
    fn draw_in_ends(&self, points: &mut [Point]) {
        let (source, sink) = (self.network.source(), self.network.sink());
        let inner: Vec<Point> =
            (0..points.len()).filter(|&node| !self.network.is_end(node)).map(|node| points[node]).collect();
        if !inner.is_empty() && source != sink {
            points[sink].x = points[sink].x.min(extent(&inner).x1 + FARTHEST_END);
            points[source].x = points[source].x.max(extent(&inner).x0 - FARTHEST_END);
        }
    }

    fn relax(&self, points: &mut [Point]) {
        for node in 0..points.len() {
            let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
            for (other, &ideal) in self.ideal[node].iter().enumerate().filter(|&(other, _)| other != node) {
                let weight = 1.0 / (ideal * ideal);
                sum += (points[other].to_vec2() + unit(points[node] - points[other]) * ideal) * weight;
                weights += weight;
            }
            if weights > 0.0 {
                points[node] = (sum / weights).to_point();
            }
        }
    }

    /// Puts the ends on one level and the other nodes between them.
    fn confine(&self, points: &mut [Point]) {
        let (source, sink) = (self.network.source(), self.network.sink());
        let origin = points[source].to_vec2();
        let level = (points[source].y + points[sink].y) / 2.0;
        let width = if source == sink { f64::MAX } else { (points[sink].x - origin.x).max(self.least_width) };
        for point in points.iter_mut() {
            *point = Point::new((point.x - origin.x).clamp(MARGIN, width - MARGIN), point.y - level);
        }
        points[sink] = Point::new(width, 0.0);
        points[source] = Point::ZERO;
    }

    /// Pushes nodes away from each other and off pipes.
    fn separate(&self, points: &mut [Point]) -> bool {
        let mut has_moved = false;
        for node in 0..points.len() {
            let others = (0..points.len()).map(|other| (other, other, NODE_GAP));
            for (from, to, gap) in others.chain(self.pairs.iter().map(|&(from, to)| (from, to, PIPE_GAP))) {
                let obstacle = nearest_on_segment(points[node], points[from], points[to]);
                let overlap = gap - distance(points[node], obstacle);
                if from != node && to != node && overlap > 0.01 {
                    points[node] += unit(points[node] - obstacle + Vec2::new(0.0, 1e-3)) * (overlap / 2.0);
                    has_moved = true;
                }
            }
        }
        has_moved
    }

    fn ugliness(&self, points: &[Point]) -> f64 {
        let mut total = 0.0;
        for (index, &(from, to)) in self.pairs.iter().enumerate() {
            let (start, end) = (points[from], points[to]);
            let crosses = |&&(one, other): &&(usize, usize)| {
                let splits = |a: Point, b: Point, c: Point, d: Point| {
                    (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0
                };
                splits(start, end, points[one], points[other])
                    && splits(points[one], points[other], start, end)
            };
            let is_grazed = |&node: &usize| {
                node != from
                    && node != to
                    && distance(points[node], nearest_on_segment(points[node], start, end)) < GRAZING
            };
            total += PIPES_CROSS * self.pairs[..index].iter().filter(crosses).count() as f64;
            total += PIPE_GRAZES_NODE * (0..points.len()).filter(is_grazed).count() as f64;
            total += PER_ODD_LENGTH * (distance(start, end) - BEST_LENGTH).abs();
        }
        for (node, &point) in points.iter().enumerate() {
            // Few distinct columns and rows, mirrored or not, look orderly.
            total += OWN_ROW_OR_COLUMN
                * f64::from(u8::from(points[..node].iter().all(|other| other.x != point.x)));
            total += OWN_ROW_OR_COLUMN
                * f64::from(u8::from(
                    points[..node].iter().all(|other| (other.y.abs() - point.y.abs()).abs() > 0.02),
                ));
            total += NODES_TOO_CLOSE
                * points[..node].iter().filter(|&&other| distance(point, other) < TOO_CLOSE).count() as f64;
        }
        let backward =
            self.network.pipes().iter().filter(|pipe| points[pipe.to()].x < points[pipe.from()].x - 0.1);
        total + PIPE_RUNS_LEFT * backward.count() as f64 + PER_HEIGHT * extent(points).height()
    }
}

/// Lines up nodes that are nearly in one row or column.
fn align(points: &mut [Point]) {
    let axes: [fn(&mut Point) -> &mut f64; 2] = [|point| &mut point.x, |point| &mut point.y];
    for axis in axes {
        let values: Vec<f64> = points.iter_mut().map(|point| *axis(point)).collect();
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by(|&one, &other| values[one].total_cmp(&values[other]));
        let mut rest = &order[..];
        while let Some(&first) = rest.first() {
            let (line, later) = rest.split_at(
                rest.iter().take_while(|&&node| values[node] - values[first] < ALIGNING_REACH).count().max(1),
            );
            let middle = line.iter().map(|&node| values[node]).sum::<f64>() / line.len() as f64;
            line.iter().for_each(|&node| *axis(&mut points[node]) = middle);
            rest = later;
        }
    }
}

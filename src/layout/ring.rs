//! An ellipse for dense networks, where any other layout puts nodes under pipes.

use kurbo::{Point, Vec2};

use super::links::Links;
use crate::geometry::{distance, unit};
use crate::model::Network;

const SAMPLES: usize = 400;
const FLATNESS: f64 = 0.78;

/// Nodes that mostly send lie to the left, so most pipes run rightward. `gap` is the least between two.
pub(super) fn arrange(network: &Network, links: &Links, gap: f64) -> Vec<Point> {
    let node_count = network.node_count();
    let mut inflow = vec![0.0; node_count];
    for pipe in network.pipes() {
        inflow[pipe.to()] += 1.0;
        inflow[pipe.from()] -= 1.0;
    }
    let mean_inflow = |node: usize| inflow[node] / links.of(node).len().max(1) as f64;
    let mut order: Vec<usize> = (0..node_count).filter(|&node| !network.is_end(node)).collect();
    order.sort_by(|&one, &other| mean_inflow(one).total_cmp(&mean_inflow(other)));

    // The upper half of an ellipse, and the length along it up to each sample.
    let half: Vec<Point> = (0..=SAMPLES)
        .map(|sample| 2.0 * sample as f64 / SAMPLES as f64 - 1.0)
        .map(|x| unit(Vec2::new(x, x.abs() - 1.0)))
        .map(|direction| Point::new(direction.x, direction.y * FLATNESS))
        .collect();
    let mut lengths = vec![0.0];
    half.windows(2).for_each(|pair| lengths.push(lengths[lengths.len() - 1] + distance(pair[0], pair[1])));

    let steps = order.len().div_ceil(2) + 1;
    let radius = (steps as f64 * gap / lengths[SAMPLES]).max(520.0);
    let mut points = vec![Point::new(-radius, 0.0); node_count];
    for (rank, &node) in order.iter().enumerate() {
        let length = lengths[SAMPLES] * (rank / 2 + 1) as f64 / steps as f64;
        let sample = lengths.partition_point(|&so_far| so_far < length).clamp(1, SAMPLES);
        let share = (length - lengths[sample - 1]) / (lengths[sample] - lengths[sample - 1]);
        let point = half[sample - 1].lerp(half[sample], share);
        points[node] = Point::new(point.x * radius, point.y * if rank % 2 == 0 { radius } else { -radius });
    }
    if network.sink() != network.source() {
        points[network.sink()] = Point::new(radius, 0.0);
    }
    points
}

//! The least cost against X, for a small plot.

use crate::model::{Cost, Network, RateRange};
use crate::solve::solution_at;

/// Each point is a solve, so a large network has no plot.
const MAX_PIPES: usize = 300;
const MAX_POINTS: u64 = 48;

/// Rates and totals, as far as `end` if X has no limit. Empty where there is no curve to draw.
pub(crate) fn cost_curve(network: &Network, range: RateRange, end: u64) -> Vec<(u64, i64)> {
    let width = range.max_x.unwrap_or(end) - range.min_x;
    if !network.has_costs() || width == 0 || network.pipes().len() > MAX_PIPES {
        return Vec::new();
    }
    let steps = width.min(MAX_POINTS);
    let point = |step: u64| {
        let x = range.min_x + width * step / steps;
        if let Cost::Least { total, .. } = solution_at(network, x)?.cost? { Some((x, total)) } else { None }
    };
    (0..=steps).map_while(point).collect()
}

//! Columns by distance from the source, for large sparse networks. It takes near-linear time.

use kurbo::{Point, Size};

use super::links::{Links, UNLINKED};
use crate::geometry::extent;
use crate::model::Network;
use crate::order::ranked;

const ASPECT: f64 = 1.35;

/// Columns and rows 1 apart, each column centred on the source's level.
pub(super) fn grid(network: &Network, links: &Links) -> Vec<Point> {
    let depth = longest_paths(network).unwrap_or_else(|| hops(network, links));
    let depth = with_sink_last(network, depth);
    let mut columns = vec![Vec::new(); depth.iter().max().map_or(0, |&deepest| deepest as usize + 1)];
    (0..depth.len()).for_each(|node| columns[depth[node] as usize].push(node));
    columns.retain(|column| !column.is_empty());

    // Each sweep sorts a column by the mean height of its neighbours in the columns swept before it.
    let mut height = vec![0.0; depth.len()];
    for sweep in 0..5 {
        for index in 0..columns.len() {
            let index = if sweep % 2 == 0 { index } else { columns.len() - 1 - index };
            let column = &mut columns[index];
            let pull = |&node: &usize| {
                let is_swept = |other: &&u32| {
                    depth[**other as usize] != depth[node]
                        && (depth[**other as usize] < depth[node]) == (sweep % 2 == 0)
                };
                let (sum, count) = (links.of(node).iter().filter(is_swept))
                    .fold((0.0, 0.0), |(sum, count), &other| (sum + height[other as usize], count + 1.0));
                if count > 0.0 { sum / count } else { height[node] }
            };
            let pulls: Vec<f64> = column.iter().map(pull).collect();
            *column = ranked(&pulls).into_iter().map(|row| column[row]).collect();
            let middle = (column.len() - 1) as f64 / 2.0;
            column.iter().enumerate().for_each(|(row, &node)| height[node] = row as f64 - middle);
        }
    }

    let mut points = vec![Point::ZERO; depth.len()];
    for (index, column) in columns.iter().enumerate() {
        column.iter().for_each(|&node| points[node] = Point::new(index as f64, height[node]));
    }
    points
}

/// The grid, stretched whichever way is short towards the shape of a screen.
pub(super) fn arrange(network: &Network, links: &Links, step: Size) -> Vec<Point> {
    let points = grid(network, links);
    let (across, down) = (extent(&points).width().max(1.0), extent(&points).height() + 1.0);
    let least_row_gap = step.height / 2.0;
    let column_gap = step.width.max(ASPECT * down * least_row_gap / across);
    let row_gap = (across * column_gap / ASPECT / down).clamp(least_row_gap, 1.5 * step.height);
    let column_gap = column_gap.min(1e9 / across);
    points.into_iter().map(|point| Point::new(point.x * column_gap, point.y * row_gap)).collect()
}

/// Depths at which every pipe runs rightward. `None` if there is a cycle, or if it makes a thin ribbon.
fn longest_paths(network: &Network) -> Option<Vec<u32>> {
    let count = network.node_count();
    let (mut onward, mut unmet) = (vec![Vec::new(); count], vec![0; count]);
    for pipe in network.pipes().iter().filter(|pipe| !pipe.is_loop() && !network.is_end(pipe.to())) {
        onward[pipe.from()].push(pipe.to() as u32);
        unmet[pipe.to()] += 1;
    }
    let mut depth: Vec<u32> = (0..count).map(|node| u32::from(node != network.source())).collect();
    let mut ready: Vec<usize> = (0..count).filter(|&node| unmet[node] == 0).collect();
    while let Some(node) = ready.pop() {
        for next in onward[node].iter().map(|&next| next as usize) {
            depth[next] = depth[next].max(depth[node] + 1);
            unmet[next] -= 1;
            ready.extend((unmet[next] == 0).then_some(next));
        }
    }
    let is_compact = |&depth: &u32| u64::from(depth).pow(2) <= 9 * count as u64;
    (unmet.iter().all(|&left| left == 0) && depth.iter().all(is_compact)).then_some(depth)
}

/// Hops from the source, whichever way the pipes run, but never through the sink.
fn hops(network: &Network, links: &Links) -> Vec<u32> {
    let mut depth = vec![UNLINKED; network.node_count()];
    depth[network.sink()] = 0;
    depth[network.source()] = 0;
    links.spread(network.source(), &mut depth);
    for node in 0..depth.len() {
        if depth[node] == UNLINKED {
            depth[node] = 1;
            links.spread(node, &mut depth);
        }
    }
    depth
}

fn with_sink_last(network: &Network, mut depth: Vec<u32>) -> Vec<u32> {
    if network.sink() != network.source() {
        depth[network.sink()] = depth.iter().max().map_or(1, |deepest| deepest + 1);
    }
    depth
}

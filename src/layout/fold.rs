//! A long thin network, folded into rows that run to and fro, so that it fits a page. The rows are odd in number,
//! and the ends stick out, so the source is still on the left and the sink on the right.

use kurbo::{Point, Size};

use super::layers::Columns;
use super::links::{Links, UNLINKED};
use crate::model::Network;

/// A row prints well with this many columns between the ends.
const COLUMNS_PER_ROW: usize = 4;
const MIN_COLUMNS: usize = 8;
const MAX_LANES: usize = 3;
/// In steps: between two lanes of one row, between rows, and from the rows to an end.
const LANE_GAP: f64 = 0.75;
const ROW_GAP: f64 = 0.9;
const END_GAP: f64 = 0.3;
const ASPECT: f64 = 1.3;

/// None unless the network is in one piece, long and thin, with its sink at the far end.
pub(super) fn arrange(network: &Network, links: &Links, step: Size) -> Option<Vec<Point>> {
    let columns = Columns::by_hops(network, links);
    let (count, lanes) = (columns.nodes.len(), columns.tallest());
    let is_near_end = |&node: &u32| columns.column[node as usize] + 2 >= count;
    let ends_in_sink = network.source() == network.sink() || links.of(network.sink()).iter().all(is_near_end);
    if lanes > MAX_LANES
        || count < MIN_COLUMNS + 2 * (lanes - 1)
        || !ends_in_sink
        || links.hops_from(network.source()).contains(&UNLINKED)
    {
        return None;
    }
    let (inner, spread) = (count - 2, (lanes - 1) as f64 * LANE_GAP);
    let most = COLUMNS_PER_ROW.max((ASPECT * inner as f64 * (spread + ROW_GAP)).sqrt() as usize - 1);
    let rows = inner.div_ceil(most) | 1;
    let (width, overhang) = ((inner.div_ceil(rows) - 1) as f64, (spread + END_GAP).max(1.0));
    let mut points = vec![Point::ZERO; network.node_count()];
    let mut put = |column: usize, row: usize, across: f64, swing: f64| {
        for &node in &columns.nodes[column] {
            let (lane, way) =
                (columns.height[node] * LANE_GAP, if row.is_multiple_of(2) { 1.0 } else { -1.0 });
            // At a turn the outer lane swings wide, as on a running track.
            let x = across + swing * spread / 2.0 - swing.abs() * lane;
            points[node] =
                Point::new(x * step.width, (row as f64 * (spread + ROW_GAP) + way * lane) * step.height);
        }
    };
    put(0, 0, -overhang, 0.0);
    put(count - 1, rows - 1, width + overhang, 0.0);
    for row in 0..rows {
        let (first, last) = (1 + row * inner / rows, (row + 1) * inner / rows);
        for column in first..=last {
            let share = (column - first) as f64 / (last - first).max(1) as f64;
            let share = if row.is_multiple_of(2) { share } else { 1.0 - share };
            let turns = (column == first && row > 0) || (column == last && row + 1 < rows);
            put(column, row, share * width, if turns { 2.0 * share - 1.0 } else { 0.0 });
        }
    }
    Some(points)
}

//! Positions for nodes, on request. The source is on the left, the sink on the right, and the same
//! network always gets the same positions.

mod fold;
mod layers;
mod links;
pub(crate) mod measure;
mod ring;
mod stress;
pub(crate) mod typeset;

use kurbo::{Point, Rect, Size, Vec2};

use crate::document::{Document, Position};
use crate::geometry::{cheapest, compass, distance, extent, nearest_on_segment};
use crate::model::{IndexMap, Moves, Network};
use layers::Columns;
use links::Links;
use measure::{NODE_RADIUS, NameBox, full_label_size};

/// Above the first number of nodes, stress gives way to columns by degrees: it takes long, and tangles.
const STRESS_NODES: (usize, usize) = (60, 140);

/// Lays out the whole network afresh. Nodes without pipes stand in rows under the rest.
pub(crate) fn arrange(network: &Network) -> Vec<Point> {
    let mut is_linked: Vec<bool> = (0..network.node_count()).map(|node| network.is_end(node)).collect();
    network.pipes().iter().for_each(|pipe| (is_linked[pipe.from()], is_linked[pipe.to()]) = (true, true));
    let (gap, spare) =
        (node_size(network, 0.5) + Size::new(40.0, 40.0), is_linked.iter().filter(|&&is| !is).count());
    let linked = match spare {
        0 => return arrange_linked(network),
        _ if spare == is_linked.len() => Vec::new(),
        _ => arrange_linked(&network.remapped(&IndexMap {
            nodes: Moves::keeping(is_linked.len(), |node| is_linked[node]),
            ..IndexMap::default()
        })),
    };
    let (around, gap) =
        (extent(&linked), Size::new(gap.width.max(node_size(network, 1.0).width + 10.0), gap.height) * 1.3);
    let per_row =
        ((around.width() / gap.width - 0.5).max(1.2 * (spare as f64).sqrt()) as usize).clamp(1, spare);
    let spot = |rank: usize| {
        let across = (rank % per_row) as f64 - (per_row - 1) as f64 / 2.0;
        Point::new(
            around.center().x + across * gap.width,
            around.y1 + (1.4 + (rank / per_row) as f64) * gap.height,
        )
    };
    let (mut linked, mut spots) = (linked.iter().copied(), (0..).map(spot));
    is_linked
        .into_iter()
        .filter_map(|is_linked| if is_linked { linked.next() } else { spots.next() })
        .collect()
}

fn arrange_linked(network: &Network) -> Vec<Point> {
    let (links, count, step) = (Links::new(network), network.node_count(), step(network));
    let columns = Columns::new(network, &links);
    let points = match fold::arrange(network, &links, step) {
        Some(folded) => folded,
        None if columns.is_layered(network) => columns.spaced(&links, step),
        None if links.count() * 10 > count * count.max(32) => {
            return ring::arrange(network, &links, node_size(network, 1.0).width + 14.0);
        }
        None => {
            let reluctance =
                count.saturating_sub(STRESS_NODES.0) as f64 / (STRESS_NODES.1 - STRESS_NODES.0) as f64;
            let free = (reluctance < 1.0)
                .then(|| stress::arrange(network, &links, &columns.grid(), reluctance))
                .flatten();
            let scaled = |points: Vec<Point>| {
                points
                    .into_iter()
                    .map(|point| Point::new(point.x * step.width, point.y * step.height))
                    .collect()
            };
            free.map_or_else(|| columns.spaced(&links, step), scaled)
        }
    };
    with_room_for_names(network, points, step)
}

/// A wide node widens only its own stretch of the picture.
fn with_room_for_names(network: &Network, mut points: Vec<Point>, step: Size) -> Vec<Point> {
    let (usual, mut shift) = (node_size(network, 0.5).width, 0.0);
    if node_size(network, 1.0).width == usual {
        return points;
    }
    let xs: Vec<f64> = points.iter().map(|point| point.x).collect();
    let mut order: Vec<usize> = (0..xs.len()).collect();
    order.sort_by(|&one, &other| xs[one].total_cmp(&xs[other]));
    let mut rest = &order[..];
    while let Some(&first) = rest.first() {
        let (stretch, later) =
            rest.split_at(rest.partition_point(|&node| xs[node] - xs[first] < step.width / 2.0));
        let extra = stretch
            .iter()
            .map(|&node| NameBox::of(&network.name(node), 1.0).size.width - usual)
            .fold(0.0, f64::max);
        stretch.iter().for_each(|&node| points[node].x += shift + extra / 2.0);
        (shift, rest) = (shift + extra, later);
    }
    points
}

/// The size of a node that is wider than this `share` of them. In a large network, a sample stands for all.
fn node_size(network: &Network, share: f64) -> Size {
    let mut sizes: Vec<Size> = (0..network.node_count())
        .rev()
        .take(1000)
        .map(|node| NameBox::of(&network.name(node), 1.0).size)
        .collect();
    sizes.sort_by(|one, other| one.width.total_cmp(&other.width));
    sizes[((sizes.len() - 1) as f64 * share) as usize]
}

/// How far apart neighbours lie, across and down, so that a label fits between them.
fn step(network: &Network) -> Size {
    let labels = network.pipes().iter().enumerate().take(1000).map(|(index, pipe)| {
        let cost = network.has_costs().then(|| format!(" × {}", network.price(network.cost(index))));
        full_label_size(pipe, network.unit, &cost.unwrap_or_default(), 1.0).width
    });
    let (node, label) = (node_size(network, 0.5), labels.fold(76.0, f64::max));
    Size::new(
        node.width + label + 80.0,
        node.height + 126.0 + 0.2 * label + 0.2 * (node.width - 2.0 * NODE_RADIUS),
    )
}

/// Keeps every position that the document has, and puts each other node in a free spot near its neighbours.
pub(crate) fn complete(document: &Document) -> Vec<Point> {
    let network = document.network();
    let mut points: Vec<Option<Point>> =
        (0..network.node_count()).map(|node| document.position(node).map(Position::point)).collect();
    let (links, step) = (Links::new(network), step(network));
    let mut placed: Vec<Point> = points.iter().flatten().copied().collect();
    for node in 0..points.len() {
        if points[node].is_some() {
            continue;
        }
        let around = extent(&placed);
        let neighbours: Vec<Point> =
            links.of(node).iter().filter_map(|&other| points[other as usize]).collect();
        // A node at the end of new pipes goes on in their direction, and not under its neighbours.
        let is_placed = |other: usize| points[other].is_some();
        let [is_fed, feeds] = [
            network.pipes().iter().any(|pipe| pipe.to() == node && is_placed(pipe.from())),
            network.pipes().iter().any(|pipe| pipe.from() == node && is_placed(pipe.to())),
        ];
        let onward = step.width * (f64::from(is_fed) - f64::from(feeds));
        let wish = match node {
            _ if node == network.source() => Point::new(around.x0 - step.width, around.center().y),
            _ if node == network.sink() => Point::new(around.x1 + step.width, around.center().y),
            _ if neighbours.is_empty() => Point::new(around.center().x, around.y1 + step.height),
            _ => extent(&neighbours).center() + (onward, 0.0),
        };
        let crowding = |spot: Point| {
            let near_nodes = placed.iter().map(|&other| (0.8 * step.width - distance(spot, other)).max(0.0));
            let segments = network
                .pipes()
                .iter()
                .take(300)
                .filter_map(|pipe| points[pipe.from()].zip(points[pipe.to()]));
            let near_pipes = segments
                .map(|(from, to)| (70.0 - distance(spot, nearest_on_segment(spot, from, to))).max(0.0));
            10.0 * near_nodes.chain(near_pipes).sum::<f64>()
        };
        let offsets = (0..12).flat_map(|ring| {
            (0..8).map(move |eighth| compass(eighth + 2) * (f64::from(ring) * step.width / 4.0))
        });
        let spots = offsets.map(|offset: Vec2| {
            (wish + offset, crowding(wish + offset) + offset.x.abs() * 1.5 + offset.y.abs())
        });
        let spot = cheapest(spots).map_or(wish, |(spot, _)| spot);
        points[node] = Some(spot);
        placed.push(spot);
    }
    points.into_iter().flatten().collect()
}

/// The place nearest to `wish` where a node keeps `gap` from all others. `node` is that node, if it exists yet.
pub(crate) fn clear_spot(document: &Document, node: Option<usize>, wish: Point, gap: f64) -> Point {
    const STRIDE: f64 = 20.0;
    const STRIDES: i32 = 30;
    let (network, points) = (document.network(), document.points());
    let size = |node: usize| NameBox::of(&network.name(node), 1.0).size;
    let own =
        node.map_or(Size::new(2.0 * NODE_RADIUS, 2.0 * NODE_RADIUS), size) + Size::new(2.0 * gap, 2.0 * gap);
    let reach = 2.0 * STRIDE * f64::from(STRIDES);
    let near =
        (0..points.len()).filter(|&other| Some(other) != node && distance(points[other], wish) < reach);
    let barred: Vec<Rect> =
        near.map(|other| Rect::from_center_size(points[other], size(other) + own)).collect();
    let is_clear = |spot: &Point| !barred.iter().any(|rect| rect.contains(*spot));
    if is_clear(&wish) {
        return wish;
    }
    let strides = || (-STRIDES..=STRIDES).rev().map(|count| STRIDE * f64::from(count));
    let spots = strides().flat_map(|x| strides().map(move |y| wish + (x, y))).filter(is_clear);
    let beyond_all = Point::new(extent(&points).x1 + own.width + NODE_RADIUS, wish.y);
    cheapest(spots.map(|spot| (spot, distance(spot, wish)))).map_or(beyond_all, |(spot, _)| spot)
}

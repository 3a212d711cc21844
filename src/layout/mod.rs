//! Positions for nodes, on request. The source is on the left, the sink on the right, and the same
//! network always gets the same positions.

mod layers;
mod links;
pub(crate) mod measure;
mod ring;
mod stress;

use kurbo::{Point, Rect, Size, Vec2};

use crate::document::{Document, Position};
use crate::geometry::{cheapest, compass, distance, extent, nearest_on_segment};
use crate::model::Network;
use links::Links;
use measure::{NODE_RADIUS, NameBox, full_label_size};

/// Above this many nodes, stress takes too long and tangles more than layers do.
const MAX_STRESS_NODES: usize = 60;

/// Lays out the whole network afresh.
pub(crate) fn arrange(network: &Network) -> Vec<Point> {
    let links = Links::new(network);
    let (node_count, step) = (network.node_count(), step(network));
    let is_dense = links.count() * 10 > node_count * node_count.max(32);
    if is_dense {
        ring::arrange(network, &links, node_size(network).width + 14.0)
    } else if node_count <= MAX_STRESS_NODES {
        let points = stress::arrange(network, &links).into_iter();
        points.map(|point| Point::new(point.x * step.width, point.y * step.height)).collect()
    } else {
        layers::arrange(network, &links, step)
    }
}

/// The largest of the nodes. In a large network, a sample stands for all.
fn node_size(network: &Network) -> Size {
    let sizes = (0..network.node_count()).rev().take(1000).map(|node| NameBox::of(&network.name(node)).size);
    sizes.fold(Size::ZERO, Size::max)
}

/// How far apart neighbours lie, across and down, so that a label fits between them.
fn step(network: &Network) -> Size {
    let labels = network.pipes().iter().take(1000).map(|pipe| full_label_size(pipe).width);
    let (node, label) = (node_size(network), labels.fold(76.0, f64::max));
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
        let wish = match node {
            _ if node == network.source() => Point::new(around.x0 - step.width, around.center().y),
            _ if node == network.sink() => Point::new(around.x1 + step.width, around.center().y),
            _ if neighbours.is_empty() => Point::new(around.center().x, around.y1 + step.height),
            _ => extent(&neighbours).center(),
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
    let size = |node: usize| NameBox::of(&network.name(node)).size;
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

//! Many feeds and drains would cross the whole picture. Instead, each then gets its own S* or T* beside its node.

use kurbo::Point;

use crate::figure::{PipeRole, Sketch, SketchNode};
use crate::geometry::{cheapest, compass, distance, nearest_on_segment, unit};

const LENGTHS: [f64; 3] = [150.0, 125.0, 180.0];
/// Anything nearer than this to a stub's middle or end is in its way.
const ROOM: f64 = 95.0;
/// The return pipe leaves each end about straight down, for this far.
const RETURN_DROP: f64 = 400.0;
/// A node matters more than a pipe.
const NODE_WEIGHT: f64 = 2.0;

/// S* and T* are the sketch's last two nodes, if it has them.
pub(super) fn detach(sketch: &mut Sketch, own_nodes: usize) {
    let helpers: Vec<SketchNode> = sketch.nodes.split_off(own_nodes);
    let mut lines: Vec<(Point, Point)> = Vec::new();
    for drawn in sketch.pipes.iter().filter(|drawn| drawn.role == PipeRole::Own) {
        lines.push((sketch.nodes[drawn.pipe.from()].at, sketch.nodes[drawn.pipe.to()].at));
    }
    for back in sketch.pipes.iter().filter(|drawn| matches!(drawn.role, PipeRole::Return(_))) {
        let ends = [back.pipe.from(), back.pipe.to()].map(|end| sketch.nodes[end].at);
        lines.extend(ends.map(|end| (end, end + (0.0, RETURN_DROP))));
    }
    for index in 0..sketch.pipes.len() {
        let pipe = sketch.pipes[index].pipe;
        let (node, Some(helper)) =
            (pipe.from().min(pipe.to()), pipe.from().max(pipe.to()).checked_sub(own_nodes))
        else {
            continue;
        };
        let from = sketch.nodes[node].at;
        let crowding = |point: Point| {
            let nodes = sketch
                .nodes
                .iter()
                .filter(|other| other.at != from)
                .map(|other| (distance(point, other.at), NODE_WEIGHT));
            let pipes = lines
                .iter()
                .map(|&(start, end)| (distance(point, nearest_on_segment(point, start, end)), 1.0));
            nodes.chain(pipes).map(|(gap, weight)| weight * (ROOM - gap).max(0.0) * (ROOM - gap)).sum::<f64>()
        };
        let ways = (0..16).map(|turn| unit(compass(6 + turn / 2) + compass(6 + turn.div_ceil(2))));
        let spots = LENGTHS.into_iter().flat_map(|length| ways.clone().map(move |way| from + way * length));
        let Some((at, _)) = cheapest(spots.map(|at| (at, crowding(at) + crowding(from.lerp(at, 0.6)))))
        else {
            continue;
        };
        let added = sketch.nodes.len();
        sketch.pipes[index].pipe =
            if pipe.to() == node { pipe.between(added, node) } else { pipe.between(node, added) };
        sketch.nodes.push(SketchNode { at, ..helpers[helper].clone() });
        lines.push((from, at));
    }
}

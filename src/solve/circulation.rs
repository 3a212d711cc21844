//! Removes needless circulation: cycles of pipes that are all above their lower bounds.

use crate::maxflow::{Residual, filled};

const NEW: u32 = u32::MAX;
const DONE: u32 = u32::MAX - 1;

/// Walks depth first along backward arcs with room, and empties each cycle that the walk closes.
pub(super) fn cancel(graph: &mut Residual) {
    let node_count = graph.node_count();
    // A node's place on the path, or NEW or DONE.
    let mut depth = filled(NEW, node_count);
    let mut next_arc = graph.first_backward_arcs();
    let mut path: Vec<u32> = Vec::new();
    for root in 0..node_count {
        if depth[root] == NEW {
            depth[root] = 0;
            path.push(root as u32);
        }
        while let Some(node) = path.last().map(|&node| node as usize) {
            let (mut arc, end) = (next_arc[node] as usize, graph.backward_arcs_of(node).end);
            while arc < end && !(graph.is_open(arc) & (depth[graph.head(arc)] != DONE)) {
                arc += 1;
            }
            if arc == end {
                depth[node] = DONE;
                path.pop();
                continue;
            }
            next_arc[node] = arc as u32;
            let head = graph.head(arc);
            if depth[head] == NEW {
                depth[head] = path.len() as u32;
                path.push(head as u32);
                continue;
            }
            let first = depth[head] as usize;
            let arc_at = |place: usize| next_arc[path[place] as usize] as usize;
            let narrowest =
                (first..path.len()).min_by_key(|&place| graph.room(arc_at(place))).unwrap_or(first);
            let amount = graph.room(arc_at(narrowest));
            (first..path.len()).for_each(|place| graph.send(arc_at(place), amount));
            path.drain(narrowest + 1..).for_each(|node| depth[node as usize] = NEW);
        }
    }
}

//! Removes needless circulation: cycles of pipes that are all above their lower bounds.

use super::rooms::Rooms;
use crate::maxflow::Residual;

const NEW: u32 = u32::MAX;
const DONE: u32 = u32::MAX - 1;
/// Of so many arcs, one that closes a cycle goes first. Emptying a longer cycle may cut the path, which is then
/// walked again.
const LOOKAHEAD: usize = 3;

/// Walks depth first along backward arcs with room, and empties each cycle that the walk closes.
pub(super) fn cancel(graph: &mut Residual) {
    // How many arcs of the path lead to a node, or NEW or DONE.
    let mut depth = vec![NEW; graph.node_count()];
    let mut next_arc = graph.first_backward_arcs();
    let mut path: Vec<u32> = Vec::new();
    // What is left on the path's arcs. It is looked up when a cycle closes, and written back when an arc is left.
    let mut rooms = Rooms::default();
    for root in 0..graph.node_count() {
        while depth[root] != DONE {
            let node = path.last().map_or(root, |&arc| graph.head(arc as usize));
            let (mut arc, end) = (next_arc[node] as usize, graph.backward_arcs_of(node).end);
            while arc < end && !(graph.is_open(arc) & (depth[graph.head(arc)] != DONE)) {
                arc += 1;
            }
            if arc == end {
                depth[node] = DONE;
                write_back(graph, &mut rooms, &path, path.len().saturating_sub(1));
                path.pop();
                continue;
            }
            (next_arc[node], depth[node]) = (arc as u32, path.len() as u32);
            let closes = |&arc: &usize| graph.is_open(arc) & (depth[graph.head(arc)] < DONE);
            let Some(closing) = (arc..end.min(arc + LOOKAHEAD)).find(closes) else {
                path.push(arc as u32);
                continue;
            };
            path.push(closing as u32);
            path[rooms.len()..].iter().for_each(|&arc| rooms.push(graph.room(arc as usize)));
            let narrowest = rooms.drain_from(depth[graph.head(closing)] as usize);
            write_back(graph, &mut rooms, &path, narrowest);
            path.pop();
            path.drain(narrowest..).for_each(|arc| depth[graph.head(arc as usize)] = NEW);
        }
    }
}

/// For all but the first `kept` arcs of the path.
fn write_back(graph: &mut Residual, rooms: &mut Rooms, path: &[u32], kept: usize) {
    while rooms.len() > kept {
        let arc = path[rooms.len() - 1] as usize;
        let taken = graph.room(arc) - rooms.pop().unwrap_or(0);
        if taken > 0 {
            graph.send(arc, taken);
        }
    }
}

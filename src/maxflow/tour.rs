//! Carries surplus round the graph depth first, and fills every deficit on the way.
//!
//! Push-relabel is quadratic on a long line of small deficits: each one that fills leaves a stale label, and surplus
//! runs back after those. A tour heeds no labels, and fills the whole line in one pass.

use super::residual::{Direction, Residual};

/// A node on the way from the root.
struct Stop {
    node: u32,
    next_arc: u32,
    /// What the stop before it sent. So much may go back.
    lent: i64,
}

/// Starts from each of `roots` in turn, and passes no node that is `barred`. A dead end is passed once, and so is
/// every node after as many steps as there are arcs.
pub(super) fn tour(
    graph: &mut Residual,
    surplus: &mut [i64],
    direction: Direction,
    roots: &[u32],
    mut barred: Vec<bool>,
) {
    let (sign, mut path) = (direction.sign(), Vec::new());
    let mut steps_left = graph.arc_count();
    let stop = |graph: &Residual, node: usize, lent| Stop {
        node: node as u32,
        next_arc: graph.arcs_of(node).start as u32,
        lent,
    };
    for &root in roots.iter().rev() {
        if !std::mem::replace(&mut barred[root as usize], true) {
            path.push(stop(graph, root as usize, 0));
        }
        while let Some(Stop { node, next_arc, lent }) = path.last_mut() {
            let (node, held) = (*node as usize, sign * surplus[*node as usize]);
            let along = |graph: &Residual, arc| if sign > 0 { arc } else { graph.twin(arc) };
            // It keeps to arcs that take all it has, or that end in a deficit. Splitting is push-relabel's job.
            let is_way = |&arc: &usize| {
                let (head, room) = (graph.head(arc), graph.room(along(graph, arc)) as i64);
                !barred[head] && (room >= held || (room > 0 && sign * surplus[head] <= -room))
            };
            let onward = (*next_arc as usize..graph.arcs_of(node).end).take_while(|_| held > 0).find(is_way);
            let (arc, most) = match onward {
                Some(arc) => {
                    *next_arc = arc as u32 + 1;
                    (arc, held)
                }
                None => {
                    let back = held.min(*lent);
                    barred[node] = held > 0 || steps_left == 0;
                    path.pop();
                    match path.last().filter(|_| back > 0) {
                        Some(before) => (graph.twin(before.next_arc as usize - 1), back),
                        None => continue,
                    }
                }
            };
            steps_left = steps_left.saturating_sub(1);
            let (head, along) = (graph.head(arc), along(graph, arc));
            let amount = most.min(graph.room(along) as i64);
            graph.send(along, amount as u64);
            surplus[node] -= sign * amount;
            surplus[head] += sign * amount;
            // A deficit that takes it all stays open to others.
            if onward.is_some() && sign * surplus[head] > 0 {
                barred[head] = true;
                path.push(stop(graph, head, amount));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Pipe;
    use crate::random::Random;

    #[test]
    fn one_tour_fills_a_whole_line_of_deficits() {
        for (direction, sign) in [(Direction::Push, 1), (Direction::Pull, -1)] {
            let step = |node| if sign > 0 { (node, node + 1) } else { (node + 1, node) };
            let pipes: Vec<Pipe> = (0..50).map(step).map(|(from, to)| Pipe::new(from, to, 0, 200)).collect();
            let mut surplus = vec![-2 * sign; 51];
            surplus[0] = 107 * sign;
            tour(&mut Residual::new(51, &pipes), &mut surplus, direction, &[0], vec![false; 51]);
            assert_eq!((surplus[0], &surplus[1..]), (7 * sign, &[0; 50][..]));
        }
    }

    #[test]
    fn a_narrow_pipe_is_taken_only_into_a_deficit_that_needs_all_of_it() {
        let pipes = [1, 2, 3].map(|to| Pipe::new(0, to, 0, 2));
        let mut surplus = [9, 0, -2, -1];
        tour(&mut Residual::new(4, &pipes), &mut surplus, Direction::Push, &[0], vec![false; 4]);
        assert_eq!(surplus, [7, 0, 0, -1]);
    }

    #[test]
    fn a_node_that_passed_everything_on_serves_the_next_root_too() {
        let pipes = [(0, 2), (1, 2), (2, 3)].map(|(from, to)| Pipe::new(from, to, 0, 9));
        let mut surplus = [1, 1, 0, -2];
        tour(&mut Residual::new(4, &pipes), &mut surplus, Direction::Push, &[0, 1], vec![false; 4]);
        assert_eq!(surplus, [0; 4]);
    }

    #[test]
    fn a_tour_moves_surplus_only_within_the_bounds_and_leaves_barred_nodes_alone() {
        const NODES: usize = 8;
        let mut random = Random(1);
        for turn in 0..2000 {
            let (direction, sign) = [(Direction::Push, 1), (Direction::Pull, -1)][turn % 2];
            let pipe = |_| Pipe::new(random.below(NODES), random.below(NODES), 0, random.below(12) as u64);
            let pipes: Vec<Pipe> = (0..20).map(pipe).collect();
            let before: Vec<i64> = (0..NODES).map(|_| random.below(13) as i64 - 6).collect();
            let roots: Vec<u32> =
                (0..NODES as u32).filter(|&node| sign * before[node as usize] > 0).collect();
            let (mut graph, mut after) = (Residual::new(NODES, &pipes), before.clone());
            tour(&mut graph, &mut after, direction, &roots, (0..NODES).map(|node| node == 0).collect());
            let mut recounted = before.clone();
            for (pipe, arc) in pipes.iter().zip(graph.backward_arcs(&pipes)) {
                assert!(graph.flow(arc) <= pipe.upper);
                recounted[pipe.from()] -= graph.flow(arc) as i64;
                recounted[pipe.to()] += graph.flow(arc) as i64;
            }
            assert_eq!((&after, after[0]), (&recounted, before[0]));
            assert!((0..NODES).all(|node| sign * after[node] >= (sign * before[node]).min(0)));
        }
    }
}

//! Which pipes are full, and which of them are full in every flow at this rate.

use crate::maxflow::Residual;
use crate::model::Network;

/// A full pipe can be relieved exactly when a residual cycle runs through it, unless its cost has it `pinned`.
pub(super) fn classify(
    network: &Network,
    graph: &Residual,
    flows: &[u64],
    is_pinned: impl Fn(usize) -> bool,
) -> (Vec<usize>, Vec<usize>) {
    let pipes = network.pipes();
    let saturated: Vec<usize> =
        (0..pipes.len()).filter(|&pipe| pipes[pipe].is_saturated_by(flows[pipe])).collect();
    let component = strong_components(graph);
    let is_forced = |&pipe: &usize| {
        pipes[pipe].must_fill()
            || is_pinned(pipe)
            || component[pipes[pipe].from()] != component[pipes[pipe].to()]
    };
    let always = saturated.iter().copied().filter(is_forced).collect();
    (saturated, always)
}

/// Tarjan's algorithm without recursion. Nodes of one component get the same number.
pub(super) fn strong_components(graph: &Residual) -> Vec<u32> {
    const UNSEEN: u32 = 0;
    // An open node's entry is the lowest visit number it reaches. Finished components count down from the
    // top, so they never lower it.
    let mut low = vec![UNSEEN; graph.node_count()];
    let (mut visits, mut component) = (0, u32::MAX);
    let mut open: Vec<u32> = Vec::new();
    let mut path: Vec<(u32, u32, u32)> = Vec::new();
    for root in 0..low.len() {
        let mut entering = (low[root] == UNSEEN).then_some(root);
        loop {
            if let Some(node) = entering.take() {
                visits += 1;
                low[node] = visits;
                open.push(node as u32);
                path.push((node as u32, visits, graph.arcs_of(node).start as u32));
            }
            let Some((node, visit, next_arc)) = path.last_mut() else { break };
            let node = *node as usize;
            for arc in *next_arc as usize..graph.arcs_of(node).end {
                let reached = if graph.is_open(arc) { low[graph.head(arc)] } else { u32::MAX };
                if reached == UNSEEN {
                    entering = Some(graph.head(arc));
                    break;
                }
                low[node] = low[node].min(reached);
                *next_arc += 1;
            }
            if entering.is_none() {
                if low[node] == *visit {
                    while let Some(member) = open.pop() {
                        low[member as usize] = component;
                        if member as usize == node {
                            break;
                        }
                    }
                    component -= 1;
                }
                path.pop();
            }
        }
    }
    low
}

//! Narrows the reason for Impossible down to a small, connected set of nodes.

use super::state::Stuck;
use crate::model::{Conclusion, Network, Proof, ProofKind};

const OUTSIDE: u32 = u32::MAX;

/// All nodes if the demands do not add up, else a single node if one is to blame, else the smallest connected part of a stuck set.
pub(super) fn find(network: &Network, stuck: Stuck) -> Proof {
    if network.net_demand() != 0 {
        let kind = if network.net_demand() > 0 { ProofKind::Deficit } else { ProofKind::Surplus };
        return Proof::of(network, kind, &vec![true; network.node_count()]);
    }
    let alone: Vec<u32> = (0..network.node_count() as u32).collect();
    let (surplus, deficit) =
        (connected_parts(network, &stuck.surplus), connected_parts(network, &stuck.deficit));
    let (_, kind, parts, part) = [
        (ProofKind::Surplus, &alone),
        (ProofKind::Deficit, &alone),
        (ProofKind::Surplus, &surplus),
        (ProofKind::Deficit, &deficit),
    ]
    .into_iter()
    .filter_map(|(kind, parts)| {
        smallest_guilty(network, kind, parts).map(|(rank, part)| (rank, kind, parts, part))
    })
    .min_by_key(|&(rank, ..)| rank)
    .expect("the sums of a stuck set are those of its parts, so one part is guilty");
    Proof::of(network, kind, &parts.iter().map(|&other| other == part).collect::<Vec<_>>())
}

/// Of the parts that prove Impossible, the one with the fewest nodes. Inner nodes make the clearer story.
fn smallest_guilty(network: &Network, kind: ProofKind, parts: &[u32]) -> Option<((u32, bool), u32)> {
    let mut sums = vec![(0u32, 0u64, 0u64); parts.len()];
    parts.iter().filter(|&&part| part != OUTSIDE).for_each(|&part| sums[part as usize].0 += 1);
    for (node, demand) in network.demands() {
        if let Some((_, must, can)) = sums.get_mut(parts[node] as usize) {
            (*must, *can) = (*must + kind.shares(demand).0, *can + kind.shares(demand).1);
        }
    }
    for pipe in network.pipes() {
        let (from, to) = kind.orient(pipe);
        if parts[from] != parts[to] {
            if let Some((_, must, _)) = sums.get_mut(parts[to] as usize) {
                *must += pipe.lower;
            }
            if let Some((_, _, can)) = sums.get_mut(parts[from] as usize) {
                *can = can.saturating_add(pipe.upper);
            }
        }
    }
    let guilty = (0..).zip(sums).filter_map(|(part, (size, must, can))| {
        let (has_source, has_sink) = (parts[network.source()] == part, parts[network.sink()] == part);
        let proves = kind.conclude(must, can, has_source, has_sink) == Conclusion::Impossible;
        proves.then_some(((size, has_source || has_sink), part))
    });
    guilty.min()
}

/// For each node in the set, one node that stands for its connected part. Union-find with path halving.
fn connected_parts(network: &Network, inside: &[bool]) -> Vec<u32> {
    fn root(parent: &mut [u32], mut node: usize) -> u32 {
        while parent[node] as usize != node {
            parent[node] = parent[parent[node] as usize];
            node = parent[node] as usize;
        }
        node as u32
    }
    let mut parent: Vec<u32> = (0..inside.len() as u32).collect();
    for pipe in network.pipes().iter().filter(|pipe| inside[pipe.from()] && inside[pipe.to()]) {
        let (one, other) = (root(&mut parent, pipe.from()), root(&mut parent, pipe.to()));
        parent[one.max(other) as usize] = one.min(other);
    }
    (0..inside.len()).map(|node| if inside[node] { root(&mut parent, node) } else { OUTSIDE }).collect()
}

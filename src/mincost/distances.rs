//! Dijkstra's search, backward along the arcs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(super) const NO_ARC: u32 = u32::MAX;

/// An arc by its number, as the node that it enters sees it.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry<Length> {
    pub arc: u32,
    pub from: u32,
    pub length: Length,
}

/// Lowers each node's distance to what an arc and the node beyond it add up to. No length is negative.
/// Returns the nodes that have a distance, nearest first, each with the arc that its way starts on.
pub(super) fn shorten<Length: super::price::Price>(
    distances: &mut [Option<Length>],
    arcs: impl Iterator<Item = (u32, Entry<Length>)> + Clone,
) -> Vec<(u32, u32)> {
    let mut ends = vec![0u32; distances.len() + 1];
    arcs.clone().for_each(|(to, _)| ends[to as usize + 1] += 1);
    let mut total = 0;
    ends.iter_mut().for_each(|end| total += std::mem::replace(end, total));
    let mut entries = vec![Entry::default(); total as usize];
    arcs.for_each(|(to, entry)| {
        entries[ends[to as usize + 1] as usize] = entry;
        ends[to as usize + 1] += 1;
    });
    let known = distances.iter().zip(0..).filter_map(|(distance, node)| Some(Reverse(((*distance)?, node))));
    let mut heap: BinaryHeap<Reverse<(Length, u32)>> = known.collect();
    let (mut via, mut settled) = (vec![NO_ARC; distances.len()], Vec::with_capacity(distances.len()));
    while let Some(Reverse((distance, node))) = heap.pop() {
        if Some(distance) != distances[node as usize] {
            continue;
        }
        settled.push((node, via[node as usize]));
        for entry in &entries[ends[node as usize] as usize..ends[node as usize + 1] as usize] {
            let (through, from) = (distance.plus(entry.length), entry.from as usize);
            if distances[from].is_none_or(|known| through < known) {
                (distances[from], via[from]) = (Some(through), entry.arc);
                heap.push(Reverse((through, entry.from)));
            }
        }
    }
    settled
}

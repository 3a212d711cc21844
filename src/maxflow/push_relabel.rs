//! FIFO push-relabel on node surpluses, without super nodes.
//!
//! `surplus[v]` is what node v holds, or lacks if it is negative. A round labels each node with its distance
//! to a deficit, and then pushes surplus down the labels until relabelling has cost a share of that search.
//! The run ends when no surplus can reach a deficit. What is left lies wherever it got stuck.

use super::labels::{Labels, STUCK};
use super::residual::{HEAD, Residual, filled, outward};

/// A node with more arcs than this resumes its scan where it left off.
const HUB: usize = 32;
/// How many nodes to fetch from memory at once.
const BATCH: usize = 16;
/// How many arcs a scan takes at a time, so that its loop is short and even.
const STRIDE: usize = 4;

/// Which side moves. The engine speaks of pushing: to pull, it takes deficits for surpluses and arcs for
/// their twins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Push,
    Pull,
}

impl Direction {
    #[inline(always)]
    pub(super) fn sign(self) -> i64 {
        if matches!(self, Self::Push) { 1 } else { -1 }
    }

    #[inline(always)]
    fn outward(self) -> u32 {
        outward(matches!(self, Self::Pull))
    }

    #[inline(always)]
    pub(super) fn inward(self) -> u32 {
        outward(matches!(self, Self::Push))
    }
}

/// Moves as much surplus as possible into deficits.
pub(crate) fn settle(graph: &mut Residual, surplus: &mut [i64], direction: Direction) {
    let (labels, resume) = (Labels::new(surplus.len()), filled(0, surplus.len()));
    let mut run = Run { graph, surplus, direction, labels, resume, work: 0 };
    let (mut active, mut wave) = (Vec::new(), Vec::new());
    loop {
        let cost = run.labels.renew(run.graph, run.surplus, direction, &mut active);
        let patience = (cost + run.surplus.len() / 4) / 3;
        // Farthest first, so that surplus gathers on its way down.
        active.reverse();
        run.work = 0;
        while run.work <= patience {
            if active.is_empty() {
                return;
            }
            std::mem::swap(&mut wave, &mut active);
            active.clear();
            for batch in wave.chunks(BATCH) {
                run.advance(batch, &mut active);
            }
        }
        if active.is_empty() {
            return;
        }
    }
}

struct Run<'a> {
    graph: &'a mut Residual,
    surplus: &'a mut [i64],
    direction: Direction,
    labels: Labels,
    resume: Box<[u32]>,
    /// What relabelling has cost in this round.
    work: usize,
}

impl Run<'_> {
    /// Pushes once from each node, and queues whoever holds surplus then.
    fn advance(&mut self, nodes: &[u32], active: &mut Vec<u32>) {
        self.graph.prefetch(nodes);
        let (mut queued, mut count) = ([0; 2 * BATCH + 1], 0);
        let sign = self.direction.sign();
        for &node in nodes {
            let Some(arc) = self.way_down(node as usize) else { continue };
            let head = self.graph.head(arc);
            let along = if sign > 0 { arc } else { self.graph.twin(arc) };
            let (held, before) = (sign * self.surplus[node as usize], sign * self.surplus[head]);
            let amount = held.min(self.graph.room(along) as i64);
            self.graph.send(along, amount as u64);
            self.surplus[node as usize] -= sign * amount;
            self.surplus[head] += sign * amount;
            // A filled deficit stops drawing surplus.
            self.labels.of[head] = self.labels.of[head].max(u32::from(before + amount >= 0));
            queued[count] = node;
            count += usize::from(held > amount);
            queued[count] = head as u32;
            count += usize::from((before <= 0) & (before + amount > 0));
        }
        active.extend_from_slice(&queued[..count]);
    }

    /// An arc to the lowest neighbour, with the node relabelled to one above it. `None` if it is stuck.
    #[inline(always)]
    fn way_down(&mut self, node: usize) -> Option<usize> {
        let (arcs, links, label) = (self.graph.arcs_of(node), &self.graph.links[..], &mut self.labels.of[..]);
        let (degree, outward) = (arcs.end - arcs.start, self.direction.outward());
        if degree > HUB {
            let below = label[node] - 1;
            let mut arc = arcs.start + self.resume[node] as usize;
            while arc < arcs.end {
                if (links[arc] & outward != 0) & (label[(links[arc] & HEAD) as usize] == below) {
                    self.resume[node] = (arc - arcs.start) as u32;
                    return Some(arc);
                }
                arc += 1;
            }
        }
        // Ties go to arcs that undo flow, which keeps other ways open. They come first, or last in a pull.
        let flip = u32::from((self.direction.sign() < 0) & (degree <= HUB)).wrapping_neg();
        let (mut best, mut first) = (u64::MAX, arcs.start);
        while first < arcs.end {
            for (arc, &link) in (first..).zip(&links[first..first + STRIDE]) {
                let is_shut = (link & outward == 0) | (arc >= arcs.end);
                let height = label[(link & HEAD) as usize] | u32::from(is_shut).wrapping_neg();
                best = best.min(u64::from(height) << 32 | u64::from(arc as u32 ^ flip));
            }
            first += STRIDE;
        }
        let (lowest, arc) = ((best >> 32) as u32, (best as u32 ^ flip) as usize);
        if lowest as usize >= label.len() {
            label[node] = STUCK;
            return None;
        }
        self.work += usize::from(lowest >= label[node]) * (degree + 4);
        label[node] = lowest + 1;
        if degree > HUB {
            self.resume[node] = (arc - arcs.start) as u32;
        }
        Some(arc)
    }
}

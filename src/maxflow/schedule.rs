//! Which surplus moves when.
//!
//! A round labels each node with its distance to a deficit, and then moves surplus until relabelling has
//! cost a share of that search. The run ends when no surplus can reach a deficit. What is left lies wherever
//! it got stuck.

use super::push_relabel::{BATCH, Run};
use super::residual::{Direction, Residual, filled};

/// How many steps a batch of a wave takes in a row, while its part of the graph is in the cache.
const STREAK: usize = 4;
/// How far below the highest label a batch of a flood may reach.
const DEPTH: usize = 16;

/// Moves as much surplus as possible into deficits.
pub(crate) fn settle(graph: &mut Residual, surplus: &mut [i64], direction: Direction) {
    let mut run = Run::new(graph, surplus, direction);
    let mut active = Vec::new();
    run.start_round(&mut active);
    let is_flood = active.len() == 1;
    while !(if is_flood { move_highest(&mut run, &active) } else { move_in_waves(&mut run, &mut active) }) {
        run.start_round(&mut active);
    }
}

/// First in, first out: many scattered surpluses all get their turn. Returns whether none is left to move.
fn move_in_waves(run: &mut Run, active: &mut Vec<u32>) -> bool {
    // Farthest first, so that surplus gathers on its way down.
    active.reverse();
    let mut wave = Vec::new();
    while !active.is_empty() && run.has_patience() {
        std::mem::swap(&mut wave, active);
        active.clear();
        for batch in wave.chunks(BATCH) {
            let waiting = active.len();
            active.extend_from_slice(batch);
            for _ in 0..STREAK {
                let first = waiting.max(active.len().saturating_sub(BATCH));
                let (holders, _) = run.step(&active[first..]);
                active.truncate(first);
                active.extend_from_slice(holders);
            }
        }
    }
    active.is_empty()
}

/// Highest label first: what floods out of one node stays one front, since that waits for its stragglers.
/// Returns whether none is left to move.
fn move_highest(run: &mut Run, active: &[u32]) -> bool {
    let mut stacks = Stacks::new(run.labels().len());
    stacks.add(active, run.labels());
    let mut batch = [0; BATCH];
    while stacks.count > 0 && run.has_patience() {
        let (holders, labels) = run.step(stacks.take_highest(&mut batch));
        stacks.add(holders, labels);
    }
    stacks.count == 0
}

/// A linked stack of nodes for each label. A link is a node plus one, or 0 for none.
struct Stacks {
    tops: Box<[u32]>,
    below: Box<[u32]>,
    /// No node has a label above this.
    highest: usize,
    count: usize,
}

impl Stacks {
    fn new(node_count: usize) -> Self {
        Self { tops: filled(0, node_count + 1), below: filled(0, node_count), highest: 0, count: 0 }
    }

    fn add(&mut self, nodes: &[u32], labels: &[u32]) {
        for &node in nodes {
            let label = labels[node as usize] as usize;
            self.below[node as usize] = std::mem::replace(&mut self.tops[label], node + 1);
            self.highest = self.highest.max(label);
        }
        self.count += nodes.len();
    }

    /// There must be a node to take.
    fn take_highest<'a>(&mut self, batch: &'a mut [u32]) -> &'a [u32] {
        while self.tops[self.highest] == 0 {
            self.highest -= 1;
        }
        let (mut label, mut taken) = (self.highest, 0);
        while taken < batch.len().min(self.count) && label + DEPTH > self.highest {
            if let Some(node) = self.tops[label].checked_sub(1) {
                (self.tops[label], batch[taken]) = (self.below[node as usize], node);
                taken += 1;
            } else {
                label -= 1;
            }
        }
        self.count -= taken;
        &batch[..taken]
    }
}

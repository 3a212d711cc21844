//! From one node to one other: the highest label always goes first, so the surplus travels as one wave.
//!
//! What falls behind the wave may be stuck. It is found by the gap rule: no way down passes a label that no node has.

use super::labels::STUCK;
use super::push_relabel::{BATCH, Run};

/// A gap does most of a search's work, so a round that finds one lasts this many times as long.
const PATIENCE: usize = 8;
const NONE: u32 = u32::MAX;

/// The nodes of one label.
#[derive(Clone, Copy)]
struct Rung {
    count: u32,
    /// The latest of its `arrivals`. Nodes that have risen since stay in that list.
    arrival: u32,
    /// The first of those with surplus.
    holder: u32,
}

#[derive(Default)]
struct Ladder {
    rungs: Vec<Rung>,
    /// A node, and the arrival before it on the same rung.
    arrivals: Vec<(u32, u32)>,
    /// By node: the next holder on its rung.
    next_holder: Vec<u32>,
    /// No holder is above it.
    top: usize,
}

impl Ladder {
    fn fill(&mut self, labels: &[u32], holders: &[u32]) {
        self.rungs.clear();
        self.arrivals.clear();
        self.next_holder.resize(labels.len(), NONE);
        self.top = 0;
        (0..).zip(labels).for_each(|(node, &label)| self.arrive(node, label));
        holders.iter().for_each(|&node| self.hold(node, labels[node as usize]));
    }

    fn arrive(&mut self, node: u32, label: u32) {
        if label >= STUCK {
            return;
        } else if label as usize >= self.rungs.len() {
            self.rungs.resize(label as usize + 1, Rung { count: 0, arrival: NONE, holder: NONE });
        }
        let rung = &mut self.rungs[label as usize];
        self.arrivals.push((node, rung.arrival));
        (rung.count, rung.arrival) = (rung.count + 1, self.arrivals.len() as u32 - 1);
    }

    fn hold(&mut self, node: u32, label: u32) {
        self.next_holder[node as usize] = std::mem::replace(&mut self.rungs[label as usize].holder, node);
        self.top = self.top.max(label as usize);
    }

    /// Takes some holders off the highest rung that has any, and returns that.
    fn take_highest(&mut self, batch: &mut Vec<u32>) -> Option<usize> {
        self.top = self.rungs.get(..=self.top)?.iter().rposition(|rung| rung.holder != NONE)?;
        let first = &mut self.rungs[self.top].holder;
        batch.clear();
        while *first != NONE && batch.len() < BATCH {
            batch.push(*first);
            *first = self.next_holder[*first as usize];
        }
        Some(self.top)
    }

    /// Drops the rungs above `gap`, and names their nodes.
    fn cut_above(&mut self, gap: usize, mut drop_node: impl FnMut(u32)) {
        for Rung { mut arrival, .. } in self.rungs.drain(gap + 1..) {
            while let Some(&(node, earlier)) = self.arrivals.get(arrival as usize) {
                drop_node(node);
                arrival = earlier;
            }
        }
        self.top = gap;
    }
}

/// Returns whether all that can move has moved. It gives up when the run's effort passes `budget`.
pub(super) fn roll(run: &mut Run, budget: usize) -> bool {
    let (mut ladder, mut batch) = (Ladder::default(), Vec::new());
    loop {
        run.start_round(&mut batch);
        ladder.fill(run.labels(), &batch);
        let mut patience = 1;
        while run.has_patience(patience) {
            let Some(rung) = ladder.take_highest(&mut batch) else { return true };
            if run.effort > budget {
                return false;
            }
            let (holders, labels) = run.step(&batch);
            for &node in batch.iter().filter(|&&node| labels[node as usize] as usize != rung) {
                ladder.rungs[rung].count -= 1;
                ladder.arrive(node, labels[node as usize]);
            }
            holders.iter().for_each(|&node| ladder.hold(node, labels[node as usize]));
            if ladder.rungs[rung].count == 0 && rung + 1 < ladder.rungs.len() {
                patience = PATIENCE;
                ladder.cut_above(rung, |node| run.call_stuck(node));
            }
        }
    }
}

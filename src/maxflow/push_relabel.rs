//! FIFO push-relabel on node surpluses, without super nodes.
//!
//! `surplus[v]` is what node v holds, or lacks if it is negative. A round labels each node with its distance
//! to a deficit, and then pushes surplus down the labels until relabelling has cost a share of that search.
//! A round may also be the mirror image, in which deficits are pulled towards surpluses. Whichever side has
//! less in all is moved, since more of it will arrive.
//!
//! The run ends when no surplus can reach a deficit. What is left of either lies wherever it got stuck.

use std::hint::select_unpredictable;

use super::labels::{Labels, UNSEEN, USELESS};
use super::residual::{BATCH, HEAD, Residual, filled, outward};

/// After this many rounds the direction stays, which makes push-relabel's proof of termination apply.
const FREE_ROUNDS: usize = 100;
/// A node with more arcs than this resumes its scan where it left off.
const HUB: usize = 32;

/// Which kind of round comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Pushing,
    Pulling,
}

/// Moves as much surplus as possible into deficits.
pub(crate) fn settle(graph: &mut Residual, surplus: &mut [i64], start: Start) {
    let (labels, resume) = (Labels::new(graph), filled(0, surplus.len()));
    let mut run = Run { graph, surplus, labels, resume, active: Vec::new() };
    let mut is_pulling = start == Start::Pulling;
    for round in 0.. {
        let balance = if is_pulling { run.round::<true>() } else { run.round::<false>() };
        if run.active.is_empty() {
            break;
        }
        if round < FREE_ROUNDS {
            is_pulling = if balance == 0 { !is_pulling } else { balance > 0 };
        }
    }
}

/// The methods speak of pushing. With `PULL`, surpluses count as deficits and arcs as their twins.
struct Run<'a> {
    graph: &'a mut Residual,
    surplus: &'a mut [i64],
    labels: Labels,
    resume: Box<[u32]>,
    /// The nodes with surplus, for the next wave.
    active: Vec<u32>,
}

impl Run<'_> {
    /// Returns surplus minus deficit among the useful nodes.
    fn round<const PULL: bool>(&mut self) -> i64 {
        let patience = self.labels.renew::<PULL>(self.graph, self.surplus) / 3;
        let (mut balance, mut work) = (0, 0);
        self.active.clear();
        // Farthest first, so that surplus gathers on its way down.
        for &node in self.labels.order[..self.labels.useful_count()].iter().rev() {
            let held = self.surplus[node as usize];
            balance += held;
            if if PULL { held < 0 } else { held > 0 } {
                self.active.push(node);
            }
        }
        let mut wave = Vec::new();
        while !self.active.is_empty() && work <= patience {
            std::mem::swap(&mut wave, &mut self.active);
            self.active.clear();
            for batch in wave.chunks(BATCH) {
                self.graph.prefetch(batch, true);
                for &node in batch {
                    work += self.discharge::<PULL>(node as usize);
                }
            }
        }
        balance
    }

    /// Pushes and relabels until the node's surplus is gone or stuck. Returns the cost of the relabelling.
    #[inline(always)]
    fn discharge<const PULL: bool>(&mut self, node: usize) -> usize {
        let (sign, outward) = (if PULL { -1 } else { 1 }, outward(PULL));
        let (arcs, mut work) = (self.graph.arcs_of(node), 0);
        let (degree, mut left) = (arcs.end - arcs.start, sign * self.surplus[node]);
        let mut may_resume = degree > HUB;
        loop {
            let (mut lowest, mut arc) = (UNSEEN, arcs.start);
            if std::mem::take(&mut may_resume) {
                (lowest, arc) = (self.labels.of[node].wrapping_sub(1), arc + self.resume[node] as usize);
            } else {
                for other in arcs.start..arcs.end {
                    let link = self.graph.links[other];
                    let label = self.labels.of[(link & HEAD) as usize]
                        | u32::from(link & outward == 0).wrapping_neg();
                    (lowest, arc) = select_unpredictable(label < lowest, (label, other), (lowest, arc));
                }
                if lowest as usize >= self.labels.of.len() {
                    (self.labels.of[node], self.surplus[node]) = (USELESS, sign * left);
                    return work;
                }
                if lowest >= self.labels.of[node] {
                    (self.labels.of[node], work) = (lowest + 1, work + degree + 4);
                }
            }
            while arc < arcs.end {
                let head = self.graph.head(arc);
                if (self.graph.links[arc] & outward != 0) & (self.labels.of[head] == lowest) {
                    let along = if PULL { self.graph.twin(arc) } else { arc };
                    let (amount, before) =
                        (left.min(self.graph.room(along) as i64), sign * self.surplus[head]);
                    self.graph.send(along, amount as u64);
                    self.surplus[head] += sign * amount;
                    left -= amount;
                    if before <= 0 && before + amount > 0 {
                        self.active.push(head as u32);
                    }
                    if left == 0 {
                        self.surplus[node] = 0;
                        if degree > HUB {
                            self.resume[node] = (arc - arcs.start) as u32;
                        }
                        return work;
                    }
                }
                arc += 1;
            }
        }
    }
}

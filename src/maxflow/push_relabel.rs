//! FIFO push-relabel on node surpluses, without super nodes.
//!
//! `surplus[v]` is what node v holds, or lacks if it is negative. A round labels each node with its distance
//! to a deficit, and then pushes surplus down the labels until relabelling has cost a share of that search.
//! Rounds alternate with their mirror image, in which deficits are pulled towards surpluses. A node that
//! either kind of search misses can never be of use again, so the searches shrink as the run goes on.
//!
//! The run ends when no surplus can reach a deficit. What is left of either lies wherever it got stuck.

use std::hint::select_unpredictable;

use super::residual::{HEAD, OPEN, Residual, TWIN_OPEN};

const UNSEEN: u32 = u32::MAX;
const USELESS: u32 = u32::MAX - 1;
/// After this many rounds the direction stays, which makes push-relabel's proof of termination apply.
const ALTERNATING_ROUNDS: usize = 100;
/// A node with more arcs than this resumes its scan where it left off.
const HUB: usize = 32;
/// How many nodes to fetch from memory at once.
const BATCH: usize = 16;

/// Which kind of round comes first. Moving towards the side with fewer nodes is quicker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Pushing,
    Pulling,
}

/// Moves as much surplus as possible into deficits.
pub(crate) fn settle(graph: &mut Residual, surplus: &mut [i64], start: Start) {
    let count = surplus.len();
    let (label, resume, queue) = (vec![0; count], vec![0; count], vec![0; count + 1]);
    let mut run =
        Run { graph, surplus, label, resume, useful: (0..count as u32).collect(), queue, active: Vec::new() };
    for round in 0usize.. {
        let is_pulling = round.min(ALTERNATING_ROUNDS).is_multiple_of(2) == (start == Start::Pulling);
        if if is_pulling { run.round::<true>() } else { run.round::<false>() } {
            break;
        }
    }
}

/// The methods speak of pushing. With `PULL`, surpluses count as deficits and arcs as their twins.
struct Run<'a> {
    graph: &'a mut Residual,
    surplus: &'a mut [i64],
    label: Vec<u32>,
    resume: Vec<u32>,
    useful: Vec<u32>,
    /// The search's queue, and then the wave of nodes being discharged.
    queue: Vec<u32>,
    active: Vec<u32>,
}

impl Run<'_> {
    /// Returns whether the run is over.
    fn round<const PULL: bool>(&mut self) -> bool {
        let (patience, mut work) = (self.relabel_all::<PULL>() / 4, 0);
        while !self.active.is_empty() && work <= patience {
            let wave = self.active.len();
            self.queue[..wave].copy_from_slice(&self.active);
            self.active.clear();
            for place in 0..wave {
                if place % BATCH == 0 {
                    self.graph.prefetch(&self.queue[place..wave.min(place + BATCH)], true);
                }
                work += self.discharge::<PULL>(self.queue[place] as usize);
            }
        }
        self.active.is_empty()
    }

    /// Gives every node its exact label, and makes those with surplus active, farthest first.
    /// Returns the size of the search. It has no branch that depends on an arc, since half would be mispredicted.
    fn relabel_all<const PULL: bool>(&mut self) -> usize {
        let (sign, inward) = if PULL { (-1, OPEN) } else { (1, TWIN_OPEN) };
        let (label, queue, surplus) = (&mut self.label[..], &mut self.queue[..], &*self.surplus);
        let (mut next, mut fetched, mut end, mut size) = (0, 0, 0, 0);
        for &node in &self.useful {
            let lacks = sign * surplus[node as usize] < 0;
            label[node as usize] = if lacks { 0 } else { UNSEEN };
            queue[end] = node;
            end += usize::from(lacks);
        }
        while next < end {
            if next == fetched {
                fetched = end.min(next + 2 * BATCH);
                self.graph.prefetch(&queue[next..fetched], false);
            }
            let (links, farther) =
                (self.graph.links_of(queue[next] as usize), label[queue[next] as usize] + 1);
            for &link in links {
                let head = (link & HEAD) as usize;
                let is_new = (label[head] == UNSEEN) & (link & inward != 0);
                label[head] = select_unpredictable(is_new, farther, label[head]);
                queue[end] = head as u32;
                end += usize::from(is_new);
            }
            (next, size) = (next + 1, size + links.len() + 1);
        }
        self.useful.retain(|&node| {
            label[node as usize] = label[node as usize].min(USELESS);
            label[node as usize] < USELESS
        });
        self.active.clear();
        self.active.extend(queue[..end].iter().rev().filter(|&&node| sign * surplus[node as usize] > 0));
        size
    }

    /// Pushes and relabels until the node's surplus is gone or stuck. Returns the cost of the relabelling.
    #[inline(always)]
    fn discharge<const PULL: bool>(&mut self, node: usize) -> usize {
        let (sign, outward) = if PULL { (-1, TWIN_OPEN) } else { (1, OPEN) };
        let (arcs, mut work) = (self.graph.arcs_of(node), 0);
        let (degree, mut left) = (arcs.end - arcs.start, sign * self.surplus[node]);
        let mut may_resume = degree > HUB;
        loop {
            let (mut lowest, mut arc) = (UNSEEN, arcs.start);
            if std::mem::take(&mut may_resume) {
                (lowest, arc) = (self.label[node].wrapping_sub(1), arc + self.resume[node] as usize);
            } else {
                let mut other = arcs.start;
                for &link in self.graph.links_of(node) {
                    let label =
                        self.label[(link & HEAD) as usize] | u32::from(link & outward == 0).wrapping_neg();
                    (lowest, arc) = select_unpredictable(label < lowest, (label, other), (lowest, arc));
                    other += 1;
                }
                if lowest as usize >= self.label.len() {
                    (self.label[node], self.surplus[node]) = (USELESS, sign * left);
                    return work;
                }
                if lowest >= self.label[node] {
                    (self.label[node], work) = (lowest + 1, work + degree + 4);
                }
            }
            while arc < arcs.end {
                let head = self.graph.head(arc);
                if (self.graph.links[arc] & outward != 0) & (self.label[head] == lowest) {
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

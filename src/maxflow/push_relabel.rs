//! Push-relabel on node surpluses, without super nodes.
//!
//! `surplus[v]` is what node v holds, or lacks if it is negative. Each push goes one label down.
//!
//! Hot loops append to a list by always writing, and counting only what belongs: a branch would be
//! mispredicted half the time.

use std::hint::select_unpredictable;

use super::labels::{Labels, STUCK};
use super::residual::{Direction, HEAD, Residual};
use super::tour::tour;

/// A node with more arcs than this resumes its scan where it left off.
const HUB: usize = 32;
/// Nodes take each step in batches, so that their cache misses overlap.
pub(super) const BATCH: usize = 64;

pub(super) struct Run<'a> {
    graph: &'a mut Residual,
    surplus: &'a mut [i64],
    direction: Direction,
    labels: Labels,
    resume: Vec<u32>,
    /// A batch's nodes, each with the arc it chose.
    ways: [(u32, u32); BATCH],
    /// Who holds surplus after a step. Each push leaves at most two.
    holders: [u32; 2 * BATCH],
    /// What relabelling has cost in this round.
    work: usize,
    patience: usize,
    /// What the whole run has cost, in pushes or their like.
    pub effort: usize,
}

impl<'a> Run<'a> {
    pub fn new(graph: &'a mut Residual, surplus: &'a mut [i64], direction: Direction) -> Self {
        let (labels, resume) = (Labels::new(surplus.len()), vec![0; surplus.len()]);
        let (ways, holders) = ([(0, 0); BATCH], [0; 2 * BATCH]);
        Self { graph, surplus, direction, labels, resume, ways, holders, work: 0, patience: 0, effort: 0 }
    }

    /// Relabels globally, and lists the nodes whose surplus can move, nearest first.
    pub fn start_round(&mut self, active: &mut Vec<u32>) {
        (self.work, self.patience) =
            (0, self.labels.renew(self.graph, self.surplus, self.direction, active) / 3);
        self.effort += self.patience / 2;
    }

    /// Goes on a [`tour`] from the `active` nodes. That leaves no label true, except for the stuck nodes'.
    pub fn take_tour(&mut self, active: &[u32]) {
        let stuck = self.labels.of.iter().map(|&label| label >= STUCK).collect();
        tour(self.graph, self.surplus, self.direction, active, stuck);
        self.labels.of.iter_mut().filter(|label| **label < STUCK).for_each(|label| *label = 1);
        self.resume.fill(0);
    }

    pub fn has_patience(&self, times: usize) -> bool {
        self.work <= times * self.patience
    }

    pub fn call_stuck(&mut self, node: u32) {
        self.labels.of[node as usize] = STUCK;
    }

    pub fn labels(&self) -> &[u32] {
        &self.labels.of
    }

    /// Pushes once from each node. Returns who holds surplus then, of these and their heads, and all labels.
    pub fn step(&mut self, nodes: &[u32]) -> (&[u32], &[u32]) {
        let mut chosen = 0;
        for &node in nodes {
            if let Some(arc) = self.way_down(node as usize) {
                self.ways[chosen] = (node, arc as u32);
                chosen += 1;
            }
        }
        self.effort += chosen;
        self.prefetch(chosen);
        let count = self.push(chosen);
        (&self.holders[..count], &self.labels.of)
    }

    /// Reads what the pushes will touch, all at once.
    fn prefetch(&self, chosen: usize) {
        let (graph, mut sum) = (&*self.graph, 0);
        for &(node, arc) in &self.ways[..chosen] {
            let (head, twin) = (graph.head(arc as usize), graph.twin(arc as usize));
            sum ^= graph.twin(twin) ^ graph.head(twin);
            sum ^= (self.surplus[head] ^ self.surplus[node as usize]) as usize;
        }
        std::hint::black_box(sum);
    }

    /// Returns how many holders it leaves.
    fn push(&mut self, chosen: usize) -> usize {
        let (graph, surplus, label) = (&mut *self.graph, &mut *self.surplus, &mut self.labels.of[..]);
        let (sign, mut count) = (self.direction.sign(), 0);
        for &(node, arc) in &self.ways[..chosen] {
            let (node, arc, head) = (node as usize, arc as usize, graph.head(arc as usize));
            self.holders[count] = node as u32;
            // If the head has risen since it was chosen, the node chooses again.
            if label[head] >= label[node] {
                count += 1;
                continue;
            }
            let along = if sign > 0 { arc } else { graph.twin(arc) };
            let (held, before) = (sign * surplus[node], sign * surplus[head]);
            let amount = held.min(graph.room(along) as i64);
            graph.send(along, amount as u64);
            surplus[node] -= sign * amount;
            surplus[head] += sign * amount;
            // A filled deficit stops drawing surplus.
            label[head] = label[head].max(u32::from(before + amount >= 0));
            count += usize::from(held > amount);
            self.holders[count] = head as u32;
            count += usize::from((before <= 0) & (before + amount > 0));
        }
        count
    }

    /// An arc to the lowest neighbour, with the node relabelled to one above it. `None` if it is stuck.
    fn way_down(&mut self, node: usize) -> Option<usize> {
        let (arcs, links, label) = (self.graph.arcs_of(node), &self.graph.links[..], &mut self.labels.of[..]);
        let (degree, outward) = (arcs.end - arcs.start, self.direction.outward());
        // Ties go to arcs that undo flow, which keeps other ways open. Those lie first, so a pull, which
        // uses their twins, ranks the arcs from the back.
        let flip = u32::from(self.direction.sign() < 0).wrapping_neg();
        let first_rank = if flip == 0 { arcs.start as u32 } else { (arcs.end as u32).wrapping_neg() };
        if degree > HUB {
            let (below, mut passed) = (label[node] - 1, self.resume[node]);
            while (passed as usize) < degree {
                let arc = ((first_rank + passed) ^ flip) as usize;
                if (links[arc] & outward != 0) & (label[(links[arc] & HEAD) as usize] == below) {
                    self.resume[node] = passed;
                    return Some(arc);
                }
                passed += 1;
            }
        }
        let (mut best, mut arc) = (u64::MAX, arcs.start as u32);
        for &link in &links[arcs.start..arcs.end] {
            let key = by_height_then_rank(height_if_open(label, link, outward), arc ^ flip);
            (best, arc) = (select_unpredictable(key < best, key, best), arc + 1);
        }
        let (lowest, rank) = ((best >> 32) as u32, best as u32);
        if lowest as usize >= label.len() {
            label[node] = STUCK;
            return None;
        }
        self.work += usize::from(lowest >= label[node]) * (degree + 4);
        label[node] = lowest + 1;
        if degree > HUB {
            self.resume[node] = rank - first_rank;
        }
        Some((rank ^ flip) as usize)
    }
}

/// The label of the link's head. A shut link gets a bit above any node count, and so loses to every way down.
fn height_if_open(label: &[u32], link: u32, open_bit: u32) -> u32 {
    label[(link & HEAD) as usize] | (!link & open_bit)
}

/// One number that orders arcs, so that the least is found without a branch.
fn by_height_then_rank(height: u32, rank: u32) -> u64 {
    u64::from(height) << 32 | u64::from(rank)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Pipe;
    use crate::random::Random;

    /// Everything else rests on this: a node that is called stuck really is.
    #[test]
    fn no_open_arc_ever_goes_down_by_more_than_one() {
        for seed in 0..200 {
            let mut random = Random(seed);
            let (count, direction) = (40, [Direction::Push, Direction::Pull][random.below(2)]);
            let pipes: Vec<Pipe> = (0..120)
                .map(|_| Pipe::new(random.below(count), random.below(count), 0, random.below(6) as u64))
                .collect();
            let mut surplus: Vec<i64> = (0..count).map(|_| random.below(9) as i64 - 4).collect();
            let mut graph = Residual::new(count, &pipes);
            let (mut run, mut active) = (Run::new(&mut graph, &mut surplus, direction), Vec::new());
            for turn in 0..30 {
                if turn % 5 == 0 {
                    run.start_round(&mut active);
                }
                active = run.step(&active).0.to_vec();
                for node in 0..count {
                    for arc in
                        run.graph.arcs_of(node).filter(|&arc| run.graph.links[arc] & direction.outward() != 0)
                    {
                        let (own, below) = (run.labels()[node], run.labels()[run.graph.head(arc)]);
                        assert!(own.min(count as u32) <= below + 1, "seed {seed}, turn {turn}");
                    }
                }
            }
        }
    }
}

//! FIFO push-relabel on node surpluses, without super nodes.
//!
//! `surplus[v]` is what node v holds, or lacks if it is negative. A node's label is a lower bound on its
//! distance to a node that lacks something, and surplus only moves one label down. The run ends when no
//! surplus can reach a deficit. It takes O(nodes³) at worst.

use std::collections::VecDeque;

use super::residual::{Arc, Residual};

const UNREACHABLE: u32 = u32::MAX;

/// Moves as much surplus as possible into deficits. What is left lies wherever it got stuck.
pub(crate) fn push(graph: &mut Residual, surplus: &mut [i64]) {
    Run::<false>::new(graph, surplus).finish();
}

/// The mirror of [`push`]: deficits travel against the arcs to meet surpluses.
pub(crate) fn pull(graph: &mut Residual, surplus: &mut [i64]) {
    surplus.iter_mut().for_each(|amount| *amount = -*amount);
    Run::<true>::new(graph, surplus).finish();
    surplus.iter_mut().for_each(|amount| *amount = -*amount);
}

struct Run<'a, const MIRROR: bool> {
    graph: &'a mut Residual,
    surplus: &'a mut [i64],
    label: Vec<u32>,
    active: VecDeque<u32>,
    search: Vec<u32>,
    work: usize,
}

impl<'a, const MIRROR: bool> Run<'a, MIRROR> {
    fn new(graph: &'a mut Residual, surplus: &'a mut [i64]) -> Self {
        let label = vec![0; surplus.len()];
        Self { graph, surplus, label, active: VecDeque::new(), search: Vec::new(), work: 0 }
    }

    fn finish(mut self) {
        let patience = self.label.len() + self.graph.arcs.len() / 2;
        self.relabel_all();
        while let Some(node) = self.active.pop_front() {
            self.discharge(node as usize);
            if self.work > patience {
                self.relabel_all();
            }
        }
    }

    #[inline]
    fn room(&self, arc: &Arc, outward: bool) -> u64 {
        if outward != MIRROR { arc.room } else { self.graph.arcs[arc.twin as usize].room }
    }

    fn relabel_all(&mut self) {
        self.work = 0;
        self.active.clear();
        self.search.clear();
        for (node, label) in self.label.iter_mut().enumerate() {
            *label = UNREACHABLE;
            if self.surplus[node] < 0 {
                *label = 0;
                self.search.push(node as u32);
            }
        }
        let mut next = 0;
        while let Some(&node) = self.search.get(next) {
            next += 1;
            let label = self.label[node as usize] + 1;
            for arc in &self.graph.arcs[self.graph.arcs_of(node as usize)] {
                if self.label[arc.head as usize] == UNREACHABLE && self.room(arc, false) > 0 {
                    self.label[arc.head as usize] = label;
                    self.search.push(arc.head);
                    if self.surplus[arc.head as usize] > 0 {
                        self.active.push_front(arc.head);
                    }
                }
            }
        }
    }

    fn discharge(&mut self, node: usize) {
        let arcs = self.graph.arcs_of(node);
        loop {
            let (label, mut lowest) = (self.label[node], UNREACHABLE);
            for index in arcs.clone() {
                let arc = self.graph.arcs[index];
                let (head, room) = (arc.head as usize, self.room(&arc, true));
                if room == 0 {
                    continue;
                }
                if self.label[head] >= label {
                    lowest = lowest.min(self.label[head]);
                    continue;
                }
                let amount = self.surplus[node].min(room as i64);
                self.graph.send(if MIRROR { arc.twin as usize } else { index }, amount as u64);
                let before = self.surplus[head];
                self.surplus[head] += amount;
                self.surplus[node] -= amount;
                if before <= 0 && before + amount > 0 {
                    self.active.push_back(arc.head);
                }
                if self.surplus[node] == 0 {
                    return;
                }
            }
            self.work += arcs.len() + 4;
            if lowest as usize >= self.label.len() {
                self.label[node] = UNREACHABLE;
                return;
            }
            self.label[node] = lowest + 1;
        }
    }
}

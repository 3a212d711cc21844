//! The textbook method, run for real: the reduction to maximum flow, and the search for the least limit.

use std::cell::{Cell, OnceCell};

use crate::maxflow::{Dinic, Direction, Residual, settle};
use crate::model::{Network, Pipe};

/// The reduced network. Its nodes are the network's, then the super source and the super sink.
pub(crate) struct Method {
    pub surplus: Vec<i64>,
    /// The sum of the surpluses.
    pub need: u64,
    /// The network's pipes with their room as capacity, then the feeds and drains, then the return pipe.
    pipes: Vec<Pipe>,
    probes: OnceCell<Vec<(u64, bool)>>,
    counted: Cell<Option<(u64, usize)>>,
}

impl Method {
    pub fn new(network: &Network) -> Self {
        let (surplus, count) = (network.surpluses(), network.node_count());
        let mut pipes: Vec<Pipe> =
            network.pipes().iter().map(|pipe| Pipe::new(pipe.from(), pipe.to(), 0, pipe.room())).collect();
        for (node, &amount) in surplus.iter().enumerate().filter(|(_, amount)| **amount != 0) {
            let (from, to) = if amount > 0 { (count, node) } else { (node, count + 1) };
            pipes.push(Pipe::new(from, to, 0, amount.unsigned_abs()));
        }
        pipes.push(Pipe::new(network.sink(), network.source(), 0, 0));
        let need = surplus.iter().map(|&amount| amount.max(0) as u64).sum();
        Self { surplus, need, pipes, probes: OnceCell::new(), counted: Cell::new(None) }
    }

    pub fn super_source(&self) -> usize {
        self.surplus.len()
    }

    pub fn super_sink(&self) -> usize {
        self.surplus.len() + 1
    }

    pub fn pipes(&self, limit: u64) -> Vec<Pipe> {
        let mut pipes = self.pipes.clone();
        pipes.last_mut().into_iter().for_each(|back| back.upper = limit);
        pipes
    }

    /// A run with the return pipe limited, before its first move.
    pub fn start(&self, limit: u64) -> Dinic {
        Dinic::new(self.surplus.len() + 2, &self.pipes(limit), self.super_source(), self.super_sink())
    }

    pub fn finish(&self, limit: u64) -> Dinic {
        let mut run = self.start(limit);
        run.by_ref().for_each(drop);
        run
    }

    /// Whether a maximum flow fills every feed. Only the verdict matters here, so the quicker engine finds it.
    pub fn is_enough(&self, limit: u64) -> bool {
        let mut held = vec![0; self.surplus.len() + 2];
        (held[self.super_source()], held[self.super_sink()]) = (self.need as i64, -(self.need as i64));
        settle(&mut Residual::new(held.len(), &self.pipes(limit)), &mut held, Direction::Push);
        held.iter().all(|&amount| amount == 0)
    }

    /// How many moves the run has. The last count is kept, since every frame of a run asks for it.
    pub fn move_count(&self, limit: u64) -> usize {
        let known = self.counted.get().filter(|known| known.0 == limit);
        let count = known.map_or_else(|| self.start(limit).count(), |known| known.1);
        self.counted.set(Some((limit, count)));
        count
    }

    /// The limits that a binary search from 0 to `need` tries, and whether each is enough.
    pub fn probes(&self) -> &[(u64, bool)] {
        self.probes.get_or_init(|| {
            let (mut low, mut high, mut probes) = (0, self.need, Vec::new());
            // The ceiling is enough if anything is, so it is tried only when all below it have failed.
            while low < high || (low == self.need && probes.last().is_none_or(|&(limit, _)| limit != low)) {
                let limit = low + (high - low) / 2;
                let is_enough = self.is_enough(limit);
                probes.push((limit, is_enough));
                if is_enough { high = limit } else { low = limit + 1 }
            }
            probes
        })
    }

    /// The least limit that is enough.
    pub fn least(&self) -> Option<u64> {
        self.probes().iter().rev().find(|probe| probe.1).map(|probe| probe.0)
    }
}

//! The reduction of lower bounds to a maximum flow, run for real, and the search for the least limit.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::replay::Replay;
use crate::maxflow::{Arcs, Chosen, Direction, Method, Residual, Run, even_out};
use crate::model::{Goal, Network, Pipe};
use crate::solve::solve_for;

/// Up to here a step shows the flow that its frames end with. Dinic's algorithm is quadratic on long chains, so
/// a larger network gets any maximum flow, from the quicker engine.
const MAX_PIPES_FOR_DINIC: usize = 600;

/// A flow in the reduced network.
pub(super) struct Outcome {
    pub flows: Vec<i64>,
    pub value: u64,
}

/// The reduced network. Its nodes are the network's, then the super source and the super sink.
pub(super) struct Reduction {
    pub surplus: Vec<i64>,
    /// The sum of the surpluses.
    pub need: u64,
    /// The network's pipes with their room as capacity, then the feeds and drains, then the return pipe.
    pipes: Vec<Pipe>,
    probes: OnceCell<Vec<(u64, bool)>>,
    /// By limit. A lesson shows a dozen at most.
    finished: RefCell<Vec<(u64, Rc<Outcome>)>>,
    /// The run that was last watched, with its limit and the paths that were chosen in it.
    watched: RefCell<Option<(u64, Chosen, Rc<Replay>)>>,
}

impl Reduction {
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
        let (probes, finished, watched) = Default::default();
        Self { surplus, need, pipes, probes, finished, watched }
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
    fn start(&self, limit: u64) -> Run {
        let graph = Rc::new(Arcs::new(self.surplus.len() + 2, self.pipes(limit)));
        Run::new(graph, (self.super_source(), self.super_sink()), vec![0; self.pipes.len()], Method::Dinic)
    }

    /// A maximum flow with the return pipe limited.
    pub fn finish(&self, limit: u64) -> Rc<Outcome> {
        let mut finished = self.finished.borrow_mut();
        if let Some(known) = finished.iter().find(|known| known.0 == limit) {
            return known.1.clone();
        }
        let quick = (self.pipes.len() > MAX_PIPES_FOR_DINIC).then(|| self.finish_quickly(limit)).flatten();
        let outcome = Rc::new(quick.unwrap_or_else(|| {
            let mut run = self.start(limit);
            run.by_ref().for_each(drop);
            Outcome { flows: run.flows, value: run.value }
        }));
        finished.push((limit, outcome.clone()));
        outcome
    }

    fn finish_quickly(&self, limit: u64) -> Option<Outcome> {
        let mut reduced =
            Network::new(self.surplus.len() + 2, self.super_source(), self.super_sink()).ok()?;
        for pipe in self.pipes(limit) {
            reduced.add_pipe(pipe.from(), pipe.to(), 0, Some(pipe.upper)).ok()?;
        }
        let answer = solve_for(&reduced, Goal::Greatest).ok()?;
        answer.solution().map(|best| Outcome {
            flows: best.flow.flows.iter().map(|&flow| flow as i64).collect(),
            value: best.flow.x,
        })
    }

    /// Whether a maximum flow fills every feed. Only the verdict matters here, so the quicker engine finds it.
    pub fn is_enough(&self, limit: u64) -> bool {
        let mut held = vec![0; self.surplus.len() + 2];
        (held[self.super_source()], held[self.super_sink()]) = (self.need as i64, -(self.need as i64));
        even_out(&mut Residual::new(held.len(), &self.pipes(limit)), &mut held, Direction::Push);
        held.iter().all(|&amount| amount == 0)
    }

    pub fn watch(&self, limit: u64, chosen: Chosen) -> Rc<Replay> {
        let known =
            self.watched.take().filter(|known| (known.0, &known.1) == (limit, &chosen)).map(|known| known.2);
        let start = || self.start(limit).with_chosen(chosen.clone());
        let replay = known.unwrap_or_else(|| Rc::new(Replay::of(start(), self.pipes.len())));
        self.watched.replace(Some((limit, chosen, replay.clone())));
        replay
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

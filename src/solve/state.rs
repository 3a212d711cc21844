//! The short method, and raising the rate from there.
//!
//! Every pipe gets its lower bound in advance, which leaves surpluses and deficits. What cannot be
//! settled between them is X: the sink has to take the surplus, and the source has to feed the deficit.
//! That is all a return pipe would do, so the graph has none.

use super::circulation;
use crate::maxflow::{Direction, Residual, even_out, send};
use crate::model::{Cut, Flow, LIMIT, Network, Proof, ProofKind};

pub(super) struct State<'a> {
    pub network: &'a Network,
    pub graph: Residual,
    pub x: u64,
    surplus: Vec<i64>,
}

/// Where an impossible network failed. If its demands add up, at least one of the two sets is not empty.
#[derive(Default)]
pub(super) struct Stuck {
    /// What the surplus that cannot reach the sink can reach.
    pub surplus: Vec<bool>,
    /// What can reach the deficit that the source cannot.
    pub deficit: Vec<bool>,
}

impl<'a> State<'a> {
    pub fn minimal(network: &'a Network) -> Result<Self, Stuck> {
        if network.net_demand() != 0 {
            return Err(Stuck::default());
        }
        let mut graph = Residual::new(network.node_count(), network.pipes());
        let mut surplus = network.surpluses();
        // The side with fewer nodes has less to move.
        let has_fewer_surpluses = surplus.iter().map(|amount| amount.signum()).sum::<i64>() < 0;
        even_out(
            &mut graph,
            &mut surplus,
            if has_fewer_surpluses { Direction::Push } else { Direction::Pull },
        );
        let x = left_over(&surplus);
        if x > 0 {
            // No surplus reaches a deficit now, so each side is settled alone, towards its one end.
            let lacking: Vec<(usize, i64)> = nodes_with(&surplus, -1)
                .into_iter()
                .map(|node| (node, std::mem::take(&mut surplus[node])))
                .collect();
            surplus[network.sink()] -= x;
            even_out(&mut graph, &mut surplus, Direction::Push);
            let unspent = nodes_with(&surplus, 1);
            surplus.fill(0);
            lacking.into_iter().for_each(|(node, amount)| surplus[node] = amount);
            surplus[network.source()] += x;
            even_out(&mut graph, &mut surplus, Direction::Pull);
            let unfed = nodes_with(&surplus, -1);
            if !unspent.is_empty() || !unfed.is_empty() {
                return Err(Stuck {
                    surplus: graph.reach(&unspent, Direction::Push),
                    deficit: graph.reach(&unfed, Direction::Pull),
                });
            }
        }
        Ok(Self { network, graph, x: x as u64, surplus })
    }

    /// Gets as near to `rate` as the network allows. If it falls short, the graph holds no flow any more.
    pub fn raise_to(&mut self, rate: u64) {
        let (source, sink) = (self.network.source(), self.network.sink());
        if source != sink {
            let more = (rate - self.x) as i64;
            (self.surplus[source], self.surplus[sink]) = (more, -more);
            send(&mut self.graph, &mut self.surplus);
            self.x += (more - left_over(&self.surplus)) as u64;
        }
    }

    /// After falling short, sends what got stuck back to the source, so that the graph holds a flow again.
    pub fn take_back_rest(&mut self) {
        (self.surplus[self.network.source()], self.surplus[self.network.sink()]) = (0, 0);
        self.surplus[self.network.source()] = -left_over(&self.surplus);
        even_out(&mut self.graph, &mut self.surplus, Direction::Push);
    }

    pub fn raise_to_max(&mut self) -> Option<u64> {
        self.raise_to(LIMIT + 1);
        (self.x <= LIMIT).then_some(self.x)
    }

    /// Why X cannot be lower, in the minimal state: nothing can go back from the sink to the source.
    pub fn floor_proof(&self) -> Option<Proof> {
        (self.x > 0).then(|| self.proof(&[self.network.sink()], &[self.network.source()]))
    }

    /// Why X cannot be higher, after [`Self::raise_to_max`] found a limit: what is left over is cut off.
    pub fn ceiling_proof(&self) -> Option<Proof> {
        let has_two_ends = self.network.source() != self.network.sink();
        has_two_ends.then(|| self.proof(&nodes_with(&self.surplus, 1), &nodes_with(&self.surplus, -1)))
    }

    /// At the greatest rate: what the source can still reach.
    pub fn minimum_cut(&self) -> Option<Cut> {
        let inside = self.graph.reach(&[self.network.source()], Direction::Push);
        Cut::of(self.network, &(0..inside.len()).filter(|&node| inside[node]).collect::<Vec<_>>())
    }

    /// Of the two mirror proofs that `senders` cannot reach `receivers`, the one with fewer nodes.
    fn proof(&self, senders: &[usize], receivers: &[usize]) -> Proof {
        let (surplus, deficit) =
            (self.graph.reach(senders, Direction::Push), self.graph.reach(receivers, Direction::Pull));
        let size = |set: &[bool]| set.iter().filter(|&&inside| inside).count();
        if size(&surplus) <= size(&deficit) {
            Proof::of(self.network, ProofKind::Surplus, &surplus)
        } else {
            Proof::of(self.network, ProofKind::Deficit, &deficit)
        }
    }

    pub fn clean_flow(&mut self) -> Flow {
        circulation::cancel(&mut self.graph);
        let (graph, pipes) = (&self.graph, self.network.pipes());
        let flows =
            pipes.iter().zip(graph.backward_arcs(pipes)).map(|(pipe, arc)| pipe.lower + graph.flow(arc));
        Flow { x: self.x, flows: flows.collect() }
    }
}

fn left_over(surplus: &[i64]) -> i64 {
    surplus.iter().map(|&amount| amount.max(0)).sum()
}

fn nodes_with(surplus: &[i64], sign: i64) -> Vec<usize> {
    (0..surplus.len()).filter(|&node| surplus[node].signum() == sign).collect()
}

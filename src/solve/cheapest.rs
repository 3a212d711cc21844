//! A cheapest flow at a given rate, with its prices.

use super::{circulation, saturation};
use crate::check::Saving;
use crate::maxflow::{Residual, UNLIMITED};
use crate::mincost::{self, Arc, Optimum};
use crate::model::{Certificate, Cost, Flow, LIMIT, Network, Pipe, RateRange, Solution};

/// None if there is no flow at the rate `x`. An error says why none is the cheapest. The range and the proofs on X
/// are left to the caller.
pub(super) fn at(network: &Network, x: u64) -> Option<Result<Solution, Cost>> {
    let mut surplus = network.surpluses();
    surplus[network.source()] += x as i64;
    surplus[network.sink()] -= x as i64;
    let Optimum { flows, prices } =
        mincost::cheapest(&surplus, &arcs(network, |pipe| pipe.room().min(UNLIMITED)))?;
    let solution = narrowed(prices).and_then(|prices| described(network, x, flows, prices));
    Some(
        solution
            .ok_or_else(|| endless_loop(network).map_or(Cost::AboveLimit, |pipes| Cost::Unbounded { pipes })),
    )
}

fn arcs(network: &Network, room: impl Fn(&Pipe) -> u64) -> Vec<Arc> {
    let arc = |(index, pipe): (usize, &Pipe)| Arc {
        from: pipe.from() as u32,
        to: pipe.to() as u32,
        room: room(pipe) as i64,
        cost: network.cost(index),
    };
    network.pipes().iter().enumerate().map(arc).collect()
}

fn within_limit(count: i128) -> Option<i64> {
    (count.unsigned_abs() <= LIMIT.into()).then_some(count as i64)
}

fn narrowed(prices: Vec<i128>) -> Option<Vec<i64>> {
    prices.into_iter().map(within_limit).collect()
}

/// `flows` count from the lower bounds. None if something is beyond its limit.
fn described(network: &Network, x: u64, mut flows: Vec<i64>, prices: Vec<i64>) -> Option<Solution> {
    let (certificate, pipes) = (Certificate::of_prices(&prices), network.pipes());
    // The cheapest flows differ just in the pipes without a margin, so only there can circulation be needless.
    let free: Vec<usize> = (0..pipes.len()).filter(|&pipe| certificate.margin(network, pipe) == 0).collect();
    let free_pipes: Vec<Pipe> = free.iter().map(|&pipe| pipes[pipe]).collect();
    let mut graph = Residual::new(network.node_count(), &free_pipes);
    let backward: Vec<Option<usize>> = graph.backward_arcs(&free_pipes).collect();
    for (&pipe, arc) in free.iter().zip(&backward).filter(|&(&pipe, _)| flows[pipe] > 0) {
        arc.iter().for_each(|&arc| graph.send(graph.twin(arc), flows[pipe] as u64));
    }
    circulation::cancel(&mut graph);
    free.into_iter().zip(backward).for_each(|(pipe, arc)| flows[pipe] = graph.flow(arc) as i64);
    if flows.contains(&(UNLIMITED as i64)) {
        return None;
    }
    flows.iter_mut().zip(pipes).for_each(|(flow, pipe)| *flow += pipe.lower as i64);
    let total = within_limit(network.cost_of(&flows))?;
    let flow = Flow { x, flows: flows.into_iter().map(i64::unsigned_abs).collect() };
    let (saturated, always_saturated) =
        saturation::classify(network, &graph, &flow.flows, |pipe| certificate.margin(network, pipe) < 0);
    let (range, cost) = (RateRange { min_x: x, max_x: Some(x) }, Some(Cost::Least { total, prices }));
    Some(Solution { flow, range, saturated, always_saturated, proof: None, cut: None, cost })
}

/// A loop of pipes without a limit that has a negative cost. It starts at the earliest of them.
pub(crate) fn endless_loop(network: &Network) -> Option<Vec<usize>> {
    let room = |pipe: &Pipe| u64::from(pipe.upper().is_none());
    network.pipes().iter().enumerate().find(|&(index, pipe)| room(pipe) > 0 && network.cost(index) < 0)?;
    let prices = mincost::cheapest(&vec![0; network.node_count()], &arcs(network, room))?.prices;
    let mut endless = Network::without_ends(network.node_count()).ok()?;
    for (index, pipe) in network.pipes().iter().enumerate() {
        endless.add_pipe(pipe.from(), pipe.to(), 0, Some(room(pipe))).ok()?;
        endless.set_cost(index, network.cost(index)).ok()?;
    }
    let saving = Saving::find(&endless, &narrowed(prices)?, &vec![0; network.pipes().len()])?;
    let mut pipes: Vec<usize> = saving.legs.iter().map(|leg| leg.0).collect();
    let earliest = (0..pipes.len()).min_by_key(|&place| pipes[place])?;
    pipes.rotate_left(earliest);
    Some(pipes)
}

/// The network without costs whose flows are this one's cheapest, at the rate of the `prices`. None if its lower
/// bounds would pass the limit.
pub(crate) fn pinned(network: &Network, prices: &[i64]) -> Option<Network> {
    let (certificate, mut pinned) = (Certificate::of_prices(prices), network.without_costs());
    for pipe in 0..network.pipes().len() {
        if let Some(flow) = certificate.pinned_flow(network, pipe) {
            pinned.unmark_two_way(pipe);
            pinned.set_bounds(pipe, flow, flow).ok()?;
        }
    }
    Some(pinned)
}

//! Draws other numbers for a network.
//!
//! Bounds that are drawn one by one seldom fit together. So one valid flow is taken apart into loops, each loop gets
//! another amount, and the bounds are drawn round the flow that those add up to.

use super::fairness::counts_things;
use crate::document::{Document, Homework};
use crate::error::{Result, refuse};
use crate::model::{Answer, Flow, Goal, Network};
use crate::random::Random;
use crate::solve::{best, decompose, pipe_range, solve};
use crate::teach::given::Given;

/// With so many possible draws, two students of a large class all but never get the same.
const DRAWS: u64 = 100_000_000;
const MIN_NUMBERS: usize = 4;
const MIN_SPAN: u64 = 4;
/// Of so many bounds that the flow meets, one is let go.
const TIGHT_FOR_EACH_LOOSE: u64 = 4;

pub(super) struct Pattern {
    original: Document,
    /// The pipes of [`closed`] that each runs through, and its amount. None if there is no valid flow.
    loops: Option<Vec<(Vec<usize>, u64)>>,
    /// What each of those pipes carries. Without loops, that is what is forced.
    flows: Vec<u64>,
    amounts: Scale,
    costs: Scale,
}

#[derive(Clone, Copy)]
struct Scale {
    /// All the original's numbers are multiples of it, and so are a variant's.
    step: u64,
    /// A number takes one of at least so many values.
    span: u64,
}

impl Scale {
    fn of(numbers: impl Iterator<Item = u64>, span: u64) -> Self {
        let common = |mut one: u64, mut other: u64| {
            while other > 0 {
                (one, other) = (other, one % other);
            }
            one
        };
        Self { step: numbers.fold(0, common).max(1), span }
    }

    /// From half of `value` up. 0 stays 0.
    fn near(self, value: u64, random: &mut Random) -> u64 {
        let steps = value / self.step;
        if steps == 0 {
            0
        } else {
            (steps.div_ceil(2) + random.count_below(self.span.max(steps))) * self.step
        }
    }
}

impl Pattern {
    pub fn of(document: &Document) -> Result<Self> {
        let network = document.network();
        let mut original = Document {
            note: String::new(),
            homework: Homework { variants: false, ..document.homework.clone() },
            ..document.clone()
        };
        if Given::of(document).is_some_and(|given| given.completion().is_none()) {
            original.given.clear();
        }
        let x = match best(&network.without_costs(), document.goal()) {
            Answer::Solved(solution) => Some(solution.flow.x),
            _ => best(&network.without_costs(), Goal::Least).solution().map(|solution| solution.flow.x),
        };
        let mut circulation = closed(&original, x.filter(|_| !original.has_given_flow()))?;
        let is_valid = x.is_some() && matches!(solve(&circulation), Answer::Solved(_));
        if is_valid {
            pin_to_first_flow(&mut circulation)?;
        }
        let flow = Flow { x: 0, flows: circulation.pipes().iter().map(|pipe| pipe.lower).collect() };
        let loops = is_valid.then(|| {
            decompose(&circulation, &flow)
                .listed
                .into_iter()
                .map(|found| (found.pipes, found.amount))
                .collect::<Vec<_>>()
        });

        let forced = loops
            .as_ref()
            .map_or(flow.flows.iter().filter(|&&flow| flow > 0).count().saturating_sub(1), Vec::len);
        let has_room = |&pipe: &usize| {
            network.pipes()[pipe]
                .upper()
                .is_some_and(|upper| network.halves(pipe).all(|half| flow.flows[half] < upper))
        };
        let amounts =
            if counts_things(network) { 0 } else { forced + network.listed_pipes().filter(has_room).count() };
        let numbers = amounts + network.listed_pipes().filter(|&pipe| network.cost(pipe) != 0).count();
        if numbers < MIN_NUMBERS {
            refuse!(
                "this network has too few numbers that can vary; {}",
                if counts_things(network) {
                    "where every capacity is 1, only costs do"
                } else {
                    "add some pipes"
                }
            );
        }
        let span = (MIN_SPAN..).find(|span| span.saturating_pow(numbers as u32) >= DRAWS).unwrap_or(MIN_SPAN);
        let bounds = network.pipes().iter().flat_map(|pipe| [pipe.lower, pipe.upper().unwrap_or(0)]);
        let amounts = Scale::of(bounds.chain(flow.flows.iter().copied()), span);
        let costs = Scale::of((0..network.pipes().len()).map(|pipe| network.cost(pipe).unsigned_abs()), span);
        Ok(Self { original, loops, flows: flow.flows, amounts, costs })
    }

    /// Fails where the numbers break a limit.
    pub fn draw(&self, random: &mut Random) -> Result<Document> {
        let (mut variant, network) = (self.original.clone(), self.original.network());
        if !counts_things(network) {
            self.draw_amounts(&mut variant, random)?;
        }
        for pipe in network.listed_pipes() {
            let size = self.costs.near(network.cost(pipe).unsigned_abs(), random);
            variant.network_mut().set_cost(pipe, network.cost(pipe).signum() * size as i64)?;
        }
        variant.network_mut().coarsen_costs();
        variant.fit_unit().map(|()| variant)
    }

    fn draw_amounts(&self, variant: &mut Document, random: &mut Random) -> Result<()> {
        let (network, flows) = (self.original.network(), self.draw_flows(random));
        for pipe in network.listed_pipes() {
            let carried = |flows: &[u64]| network.halves(pipe).map(|half| flows[half]).max().unwrap_or(0);
            let (lower, upper) = self.draw_bounds(pipe, [carried(&self.flows), carried(&flows)], random);
            variant.network_mut().set_bounds(pipe, lower, upper)?;
        }
        let mut demands: Vec<(usize, i64)> = network
            .demands()
            .zip(&flows[network.pipes().len() + 1..])
            .map(|((node, own), &size)| (node, own.signum() * size as i64))
            .collect();
        let excess: i64 = demands.iter().map(|own| own.1).sum();
        if let Some(last) = demands.last_mut().filter(|_| network.net_demand() == 0) {
            last.1 -= excess;
        }
        for (node, demand) in demands {
            if demand.signum() != network.demand(node).signum() {
                refuse!("a supply has become a demand");
            }
            variant.network_mut().set_demand(node, demand)?;
        }
        for (given, &flow) in variant.given.iter_mut().zip(&flows) {
            *given = given.map(|_| network.amount(flow));
        }
        Ok(())
    }

    fn draw_flows(&self, random: &mut Random) -> Vec<u64> {
        let Some(loops) = &self.loops else {
            return self.flows.iter().map(|&flow| self.amounts.near(flow, random)).collect();
        };
        let mut flows = vec![0; self.flows.len()];
        for (pipes, amount) in loops {
            let amount = self.amounts.near(*amount, random);
            pipes.iter().for_each(|&pipe| flows[pipe] += amount);
        }
        flows
    }

    /// They stand to the `new` flow much as the pipe's own do to the `old`.
    fn draw_bounds(&self, pipe: usize, [old, new]: [u64; 2], random: &mut Random) -> (u64, u64) {
        let (own, step) = (self.original.network().pipes()[pipe], self.amounts.step);
        if own.room() == 0 {
            return (new, new);
        }
        let lets_go = self.loops.is_some() && random.count_below(TIGHT_FOR_EACH_LOOSE) == 0;
        let lower = match own.lower {
            0 => 0,
            lower if lower == old && !lets_go => new,
            _ => (1 + random.count_below((new / step).max(2) - 1)) * step,
        };
        let room = own.upper().map(|upper| if upper == old && lets_go { step } else { upper - old });
        (lower, room.map_or(own.upper, |room| new + self.amounts.near(room, random)))
    }
}

/// The network's pipes, held to any given flow; then one that carries X back; then one for each supply and demand,
/// from or to an added node. Its flows are the network's, as circulations.
fn closed(document: &Document, x: Option<u64>) -> Result<Network> {
    let (network, hub) = (document.network(), document.network().node_count());
    let mut closed = Network::without_ends(hub + 1)?;
    for (index, pipe) in network.pipes().iter().enumerate() {
        let given = document.given_flow(index).map(i64::unsigned_abs);
        closed.add_pipe(pipe.from(), pipe.to(), given.unwrap_or(pipe.lower), given.or(pipe.upper()))?;
    }
    closed.add_pipe(network.sink(), network.source(), x.unwrap_or(0), x)?;
    for (node, demand) in network.demands() {
        let ((from, to), size) = (if demand > 0 { (node, hub) } else { (hub, node) }, demand.unsigned_abs());
        closed.add_pipe(from, to, size, Some(size))?;
    }
    Ok(closed)
}

/// Gives each pipe in turn the least that it can carry. That is one flow, whichever the solver would find.
fn pin_to_first_flow(circulation: &mut Network) -> Result<()> {
    for pipe in 0..circulation.pipes().len() {
        let least = pipe_range(circulation, pipe, 0).map_or(0, |range| range.least);
        circulation.set_bounds(pipe, least, least)?;
    }
    Ok(())
}

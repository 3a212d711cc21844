//! From a network to its answer: the minimal X, the range of X, a clean flow and a proof.

mod cheapest;
mod circulation;
mod culprit;
mod freedom;
mod paths;
mod pipe_range;
mod rooms;
mod saturation;
mod state;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use crate::error::{Error, Result, refuse};
use crate::model::{Answer, Cost, Flow, Goal, LIMIT, Network, Proof, RateRange, Solution, numeral};
pub(crate) use cheapest::{endless_loop, pinned};
pub(crate) use freedom::free_pipes;
pub(crate) use paths::{Path, Paths, decompose, unlimited_path};
pub(crate) use pipe_range::{PipeRange, pipe_range};
use state::State;

/// A rate other than the minimal one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rate {
    /// This many of the network's units, at most 10^15.
    Exactly(u64),
    /// The largest rate that works.
    Max,
}

/// Reads `max`, or a whole number of units. For a network with decimals, see [`Document::read_rate`](crate::Document::read_rate).
impl FromStr for Rate {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match numeral::whole(word) {
            Ok(x) => Ok(Self::Exactly(x)),
            Err(_) if word == "max" => Ok(Self::Max),
            Err(_) => refuse!("the rate must be a whole number from 0 to 10^15, or max"),
        }
    }
}

/// The minimal X and a flow for it, or `None` if no rate works.
///
/// It is the flow that [`solve`] gives, without the work of the range, the proof and the saturated pipes.
pub fn min_flow(network: &Network) -> Option<Flow> {
    if network.has_costs() {
        return if let Answer::Solved(solution) = solve(network) { Some(solution.flow) } else { None };
    }
    State::minimal(network).ok().map(|mut state| state.clean_flow())
}

pub(crate) fn has_flow(network: &Network) -> bool {
    State::minimal(network).is_ok()
}

/// The minimal X, a flow for it and the proof; or the proof that no rate works.
pub fn solve(network: &Network) -> Answer {
    // Without ends there is no X to find first.
    if network.has_costs()
        && !network.has_ends()
        && network.net_demand() == 0
        && let Some(Ok(solution)) = cheapest::at(network, 0)
    {
        return Answer::Solved(solution);
    }
    match State::minimal(network) {
        Ok(mut state) => {
            let (min_x, floor) = (state.x, state.floor_proof());
            Answer::Solved(describe(&mut state, min_x, floor))
        }
        Err(stuck) => Answer::Impossible(culprit::find(network, stuck)),
    }
}

/// Like [`solve`], with the flow at a given rate.
///
/// Fails if the rate is above 10^15, which [`Rate::Max`] is when X has no limit, and for [`Cost::AboveLimit`].
pub fn solve_at(network: &Network, rate: Rate) -> Result<Answer> {
    if matches!(rate, Rate::Exactly(x) if x > LIMIT) {
        refuse!("the rate is above the limit of {}", network.unit.limit());
    }
    match at_rate(network, rate) {
        Answer::Unlimited { .. } => refuse!("there is no largest rate: X has no limit in this network"),
        Answer::Solved(solution) => Ok(Answer::Solved(Solution { cut: None, ..solution })),
        answer => Ok(answer),
    }
    .and_then(|answer| within_limit(network, &answer).map(|()| answer))
}

/// None unless the rate works.
pub(crate) fn solution_at(network: &Network, x: u64) -> Option<Solution> {
    match (x <= LIMIT).then(|| at_rate(network, Rate::Exactly(x)))? {
        Answer::Solved(solution) => Some(solution),
        _ => None,
    }
}

/// Answers one of the three questions. [`Goal::Any`] gives what [`Goal::Least`] does.
///
/// Fails for [`Goal::Greatest`] in a network without ends, where that X is finite but above 10^15, and for
/// [`Cost::AboveLimit`].
pub fn solve_for(network: &Network, goal: Goal) -> Result<Answer> {
    let answer = best(network, goal.within(network)?);
    within_limit(network, &answer).map(|()| answer)
}

/// Like [`solve_for`], for a goal that the network can have, and with [`Answer::AboveLimit`].
pub(crate) fn best(network: &Network, goal: Goal) -> Answer {
    match goal {
        Goal::Least | Goal::Any => solve(network),
        Goal::Greatest => at_rate(network, Rate::Max),
    }
}

pub(crate) fn within_limit(network: &Network, answer: &Answer) -> Result<()> {
    if let Answer::AboveLimit { .. } = answer {
        refuse!(
            "the greatest X is above the limit of {}; write inf where no limit is meant",
            network.unit.limit()
        );
    } else if answer.cost() == Some(&Cost::AboveLimit) {
        let unit = network.total_unit();
        let advice =
            if unit.0 > 0 { "round the numbers to fewer decimal places" } else { "use larger units" };
        refuse!(
            "the least cost or a price is beyond the limit of {}, and would not be exact; {advice}",
            unit.limit()
        );
    }
    Ok(())
}

pub(crate) fn at_rate(network: &Network, rate: Rate) -> Answer {
    let mut state = match State::minimal(network) {
        Ok(state) => state,
        Err(stuck) => return Answer::Impossible(culprit::find(network, stuck)),
    };
    let (min_x, floor) = (state.x, state.floor_proof());
    let x = if let Rate::Exactly(x) = rate { x } else { LIMIT + 1 };
    if x < min_x {
        return Answer::OutOfRange {
            x,
            range: RateRange { min_x, max_x: state.raise_to_max() },
            proof: floor,
        };
    }
    state.raise_to(x);
    let range = RateRange { min_x, max_x: Some(state.x) };
    match (rate, state.x == x) {
        (Rate::Exactly(_), true) => Answer::Solved(describe(&mut state, min_x, floor)),
        (Rate::Exactly(_), false) => Answer::OutOfRange { x, range, proof: state.ceiling_proof() },
        (Rate::Max, true) if unlimited_path(network).is_some() => Answer::Unlimited { min_x },
        (Rate::Max, true) => Answer::AboveLimit { min_x },
        (Rate::Max, false) => {
            state.take_back_rest();
            let cut = state.minimum_cut();
            Answer::Solved(Solution { cut, ..flow_of(&mut state, range, floor) })
        }
    }
}

/// The flow that `state` holds, and the range of X, which takes the state to the largest.
fn describe(state: &mut State, min_x: u64, floor: Option<Proof>) -> Solution {
    let solution = flow_of(state, RateRange { min_x, max_x: None }, floor);
    Solution { range: RateRange { min_x, max_x: state.raise_to_max() }, ..solution }
}

fn flow_of(state: &mut State, range: RateRange, proof: Option<Proof>) -> Solution {
    let cost = match state.network.has_costs().then(|| cheapest::at(state.network, state.x)).flatten() {
        Some(Ok(solution)) => return Solution { range, proof, ..solution },
        outcome => outcome.and_then(|outcome| outcome.err()),
    };
    let flow = state.clean_flow();
    let (saturated, always_saturated) =
        saturation::classify(state.network, &state.graph, &flow.flows, |_| false);
    Solution { flow, range, saturated, always_saturated, proof, cut: None, cost }
}

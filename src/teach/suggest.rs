//! Suggests a flow for a question to give.

use super::detour::{Search, rate_of};
use crate::error::{Result, refuse};
use crate::model::{Answer, Goal, LIMIT, Network};
use crate::random::Random;
use crate::solve::{Rate, solve, solve_at};

/// How many routes a suggested flow is made of at most, and how many such flows are tried.
const MAX_ROUTES: usize = 12;
const TRIES: usize = 8;

/// A valid flow that is not best, where there is one. If it can be, it is a trap: see [`is_trap`].
pub(crate) fn suggest_flow(network: &Network, goal: Goal, seed: u64) -> Result<Vec<i64>> {
    // A cheapest flow would leave nothing to improve.
    let network = &network.without_costs();
    let Answer::Solved(least) = solve(network) else { refuse!("this network has no valid flow") };
    let (min_x, mut random) = (least.range.min_x, Random(seed));
    let max_x = least.range.max_x.unwrap_or((2 * min_x + 10).min(LIMIT));
    let at = |x| -> Result<Vec<i64>> {
        let answer = solve_at(network, Rate::Exactly(x))?;
        Ok(answer.solution().unwrap_or(&least).flow.signed())
    };
    let (worst, best) = if goal.lowers() { (max_x, min_x) } else { (min_x, max_x) };
    let (start, mut flows) = (at(worst)?, Vec::new());
    for _ in 0..TRIES {
        flows.clone_from(&start);
        for _ in 0..MAX_ROUTES {
            let plain = Search { only_backward: Some(goal.lowers()), ..Search::from(network, &flows, 0) };
            let gap = (rate_of(network, &flows) - i128::from(best)).abs();
            match plain.route(goal, &mut |count| random.below(count)) {
                Ok(route) if route.amount < gap => route.send(&mut flows),
                Err(_) if gap > 0 => return Ok(flows),
                _ => break,
            }
        }
    }
    if flows == start && worst.abs_diff(best) > 1 { at(worst.midpoint(best)) } else { Ok(flows) }
}

/// Whether the flow cannot be made best without undoing some of it: for the greatest X by a step against a pipe,
/// and for the least, where such steps are the rule, also by one along a pipe.
pub(super) fn is_trap(network: &Network, goal: Goal, flows: &[i64]) -> bool {
    let mut one_way = network.clone();
    for (index, (pipe, &flow)) in network.pipes().iter().zip(flows).enumerate() {
        let (lower, upper) =
            if goal.lowers() { (pipe.lower, flow as u64) } else { (flow as u64, pipe.upper) };
        let Ok(()) = one_way.set_bounds(index, lower, upper) else { return false };
    }
    let best = |network| {
        solve(network).range().map(|range| if goal.lowers() { Some(range.min_x) } else { range.max_x })
    };
    best(&one_way) != best(network)
}

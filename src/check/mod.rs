//! Judges an answer by arithmetic alone. It knows nothing of the solver.

mod claim;
mod cost;
mod fault;
mod saving;
mod suspects;
mod validity;

use crate::model::{Answer, Certificate, Conclusion, Goal, Network, Solution};
pub(crate) use claim::{Claim, refined_for};
pub(crate) use fault::NO_FLOWS;
use fault::undecided;
pub use fault::{Fault, Verdict};
pub(crate) use saving::{Saving, is_cheapest};
use validity::validate;
pub(crate) use validity::{held, validate_flows};

/// Accepts any valid flow that meets the goal, whatever it costs. `reference` is the solver's answer for that goal. Its proof, cut
/// or flow is verified as evidence; only its word that X has no limit is taken on trust.
pub(crate) fn judge(network: &Network, goal: Goal, claim: &Claim, reference: &Answer) -> Result<(), Fault> {
    let shown = reference
        .proof()
        .map_or(Conclusion::AtLeast(0), |proof| Certificate::of_proof(network, proof).conclusion(network));
    let is_unlimited = matches!(reference, Answer::Unlimited { .. });
    let witness = || {
        let flow = &reference.solution().ok_or_else(undecided)?.flow;
        validate(network, flow.x as i64, &flow.signed()).map(|()| flow.x).map_err(|_| undecided())
    };
    let wrong = |message: &str| Err(Fault::new(message.to_owned()));
    let not_best = |message| Err(Fault { is_not_best: true, ..Fault::new(message) });
    match claim {
        Claim::Impossible if shown == Conclusion::Impossible => Ok(()),
        Claim::Impossible
            if is_unlimited || matches!(reference, Answer::AboveLimit { .. }) || witness().is_ok() =>
        {
            wrong("The answer says Impossible, but a valid flow exists.")
        }
        Claim::Impossible => Err(undecided()),
        Claim::Unlimited if is_unlimited => Ok(()),
        Claim::Unlimited if !goal.raises() => {
            wrong("The answer says Unlimited, but the greatest X is not what is asked.")
        }
        Claim::Unlimited if shown == Conclusion::Impossible => {
            wrong("The answer says Unlimited, but no valid flow exists.")
        }
        Claim::Unlimited => wrong("The answer says Unlimited, but X has a limit."),
        Claim::Unbounded if reference.solution().is_some() => witness().map(drop),
        Claim::Unbounded => wrong("The answer says Unbounded."),
        Claim::Rate(x) if is_right_rate(goal, *x, reference) => Ok(()),
        Claim::Rate(x) => wrong(&format!("The answer says X = {}.", network.amount(*x))),
        Claim::Flow { x, flows } => {
            validate(network, *x, flows).map_err(|fault| {
                // If X alone is off, a pipe from the source to the sink is to blame only for the right X.
                let is_right = reference.solution().is_some_and(|solution| solution.flow.x as i64 == *x);
                let is_leak = fault.node.is_some_and(|node| !network.is_end(node));
                let mut fault = fault.with_suspects(network, Some(*x), flows, &|_| is_leak || is_right);
                if !is_right && !goal.takes_any_rate() && !fault.suspects.is_empty() {
                    fault.message += " That would make the flow valid, but its X would still be wrong.";
                }
                fault
            })?;
            let (x, is_least) = (*x as u64, goal.lowers());
            match goal {
                Goal::Any => return Ok(()),
                Goal::Least if shown == Conclusion::AtLeast(x) => return Ok(()),
                Goal::Greatest if is_unlimited => {
                    return not_best(
                        "The flow is valid, but X has no limit: the answer is Unlimited.".into(),
                    );
                }
                Goal::Greatest if matches!(reference, Answer::AboveLimit { .. }) => {
                    return not_best(format!(
                        "The flow is valid, but X can be above {}.",
                        network.unit.limit()
                    ));
                }
                Goal::Greatest if ceiling(network, reference) == Conclusion::AtMost(x) => return Ok(()),
                Goal::Least | Goal::Greatest => {}
            }
            match witness()? {
                best if best != x && (best < x) == is_least => {
                    let better = if is_least { "smaller" } else { "greater" };
                    let [best, x] = [best, x].map(|rate| network.amount(rate));
                    not_best(format!("The flow is valid, but X can be {better}: {best} instead of {x}."))
                }
                _ => Err(undecided()),
            }
        }
    }
}

fn is_right_rate(goal: Goal, x: i64, reference: &Answer) -> bool {
    let (Ok(x), Some(solution)) = (u64::try_from(x), reference.solution()) else { return false };
    let works = x >= solution.range.min_x && solution.range.max_x.is_none_or(|max_x| x <= max_x);
    if goal.takes_any_rate() { works } else { x == solution.flow.x }
}

/// Judges a program's output, its cost too. A fault starts with the main fact: what the right answer is.
/// `at_rate` gives the solver's answer at another rate, for a goal that takes any.
pub(crate) fn judge_output(
    network: &Network,
    goal: Goal,
    output: &str,
    reference: &Answer,
    at_rate: fn(&Network, u64) -> Option<Solution>,
) -> Verdict {
    let judged = Claim::parse(network, output)
        .and_then(|claim| judge(network, goal, &claim, reference).map(|()| claim));
    let (claim, stated) = match judged {
        Ok(claim) => (claim, claim::part_cost(network, output).1),
        Err(fault) => return with_main_fact(network, goal, output, reference, fault),
    };
    let Some(solution) = reference.solution() else { return Verdict::Right };
    let other = match claim {
        Claim::Rate(x) | Claim::Flow { x, .. } if x as u64 != solution.flow.x && network.has_costs() => {
            at_rate(network, x as u64)
        }
        _ => None,
    };
    match (cost::judge(network, &claim, stated, other.as_ref().unwrap_or(solution)), claim) {
        (Err(fault), _) => Verdict::Wrong(fault),
        (_, Claim::Rate(_)) if stated.is_some() => Verdict::RightCost,
        (_, Claim::Rate(_)) => Verdict::RightRate,
        _ => Verdict::Right,
    }
}

fn with_main_fact(network: &Network, goal: Goal, output: &str, reference: &Answer, fault: Fault) -> Verdict {
    let head = Claim::head_of(network, output).ok().map(|(head, _)| head);
    let right_rate =
        if let Some(Claim::Rate(x)) = head { is_right_rate(goal, x, reference).then_some(x) } else { None };
    let fact = match (reference, right_rate) {
        (Answer::Solved(_), _) if goal.takes_any_rate() => "A valid flow exists.".to_owned(),
        (_, Some(x)) => format!("X = {} is right.", network.amount(x)),
        (Answer::Solved(solution), _) => {
            format!("The {} X is {}.", goal.name(), network.amount(solution.flow.x))
        }
        (Answer::Unlimited { .. }, _) => "The right answer is Unlimited.".to_owned(),
        (Answer::AboveLimit { .. }, _) => format!("The greatest X is above {}.", network.unit.limit()),
        _ => "The right answer is Impossible.".to_owned(),
    };
    let fault = Fault { message: format!("{fact} {}", fault.message), ..fault };
    if head.is_none() || right_rate.is_some() { Verdict::Rejected(fault) } else { Verdict::Wrong(fault) }
}

/// What the reference's cut shows, added up afresh.
fn ceiling(network: &Network, reference: &Answer) -> Conclusion {
    match reference.solution().and_then(|solution| solution.cut.as_ref()) {
        _ if network.source() == network.sink() => Conclusion::AtMost(0),
        Some(cut) => Certificate::of_cut(network, cut).conclusion(network),
        None => Conclusion::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Flow, Proof, ProofKind, RateRange};

    #[test]
    fn a_wrong_reference_convinces_nobody() {
        let mut network = Network::new(2, 0, 1).unwrap();
        network.add_pipe(0, 1, 2, Some(5)).unwrap();
        let forged = Proof { kind: ProofKind::Surplus, nodes: vec![1], must: 4, can: 0 };
        let solved = |x, flow| {
            Answer::Solved(Solution {
                cut: None,
                cost: None,
                flow: Flow { x, flows: vec![flow] },
                range: RateRange { min_x: x, max_x: None },
                saturated: vec![],
                always_saturated: vec![],
                proof: Some(forged.clone()),
            })
        };
        let four = Claim::Flow { x: 4, flows: vec![4] };
        for (claim, reference) in [
            (&four, solved(4, 4)),
            (&four, solved(1, 1)),
            (&Claim::Impossible, Answer::Impossible(forged.clone())),
        ] {
            assert!(
                judge(&network, Goal::Least, claim, &reference)
                    .unwrap_err()
                    .message
                    .contains("could not verify")
            );
        }
    }
}

//! Finding the flow by typing it on the pipes.

use super::setting::Exercise;
use super::verdict::{Gap, Verdict};
use super::{hints, routes};
use crate::figure::Sketch;
use crate::model::Goal;
use crate::teach::balance::caption_imbalances;
use crate::teach::story::Input;
use crate::teach::words::strong;

/// What is typed. Until then it is the flow that routes led to, the one typed for the least cost, or else the given one as far as it is known.
pub(super) fn on_show(exercise: &Exercise) -> Vec<Option<i64>> {
    let attempt = exercise.attempt;
    let has_start = exercise.given.is_some() || attempt.has_used(Input::Routes);
    match (routes::replay(exercise).filter(|_| has_start), exercise.filled()) {
        _ if attempt.has_used(Input::Pipes) => exercise.counted(&attempt.flows),
        _ if !attempt.has_used(Input::Routes) && attempt.cheapest.iter().any(Option::is_some) => {
            exercise.counted(&attempt.cheapest)
        }
        (Some((flows, _)), _) => flows.into_iter().map(Some).collect(),
        (None, Some(filled)) => filled.known,
        (None, None) => Vec::new(),
    }
}

/// `aim` is the exercise's goal, or `Any` for a flow that routes start from.
pub(super) fn judge_typed(exercise: &Exercise, aim: Goal) -> Verdict {
    let flows = on_show(exercise);
    match flows.iter().all(Option::is_none) {
        true => exercise.if_nothing_flows().unwrap_or(Gap::NoFlows.into()),
        false => exercise.judge_flows(aim, &exercise.or_zero(&flows)),
    }
}

pub(super) fn draw(exercise: &Exercise, sketch: &mut Sketch) -> String {
    let (attempt, flows) = (exercise.attempt, on_show(exercise));
    sketch.show_known(&flows);
    // Supplies and demands are out of balance from the start, which is no fault of the student's.
    if flows.iter().all(Option::is_none) && exercise.network.has_demands() && attempt.request.is_none() {
        return String::new();
    }
    let is_apart = attempt.has_used(Input::Pipes) && attempt.has_used(Input::Routes);
    totals(exercise, sketch, &exercise.or_zero(&flows))
        + if is_apart { " This flow is apart from your paths, which are kept." } else { "" }
}

pub(super) fn totals(exercise: &Exercise, sketch: &mut Sketch, flows: &[i64]) -> String {
    let (x, unbalanced) = caption_imbalances(sketch, exercise.network, flows);
    let sent = if exercise.network.has_ends() {
        format!("Your source sends {}.", strong(exercise.network.amount(x)))
    } else {
        String::new()
    };
    match unbalanced {
        0 => sent,
        1 => sent + " 1 node does not balance.",
        count => format!("{sent} {count} nodes do not balance."),
    }
}

pub(super) fn hint(exercise: &Exercise, sketch: &mut Sketch, aim: Goal) -> String {
    hints::for_flow(exercise, sketch, aim, &exercise.or_zero(&on_show(exercise)), exercise.is_full_hint())
}

pub(super) fn praise(exercise: &Exercise) -> String {
    let best = if exercise.goal.lowers() { "minimal" } else { "maximal" };
    match exercise.best_rate() {
        None if exercise.is_unlimited() => "X has no limit.".to_owned(),
        None => "No flow exists.".to_owned(),
        Some(_) if exercise.goal.takes_any_rate() => "The flow is valid.".to_owned(),
        Some(0) if exercise.goal.raises() && exercise.network.forces_nothing() => {
            "No flow can get from the source to the sink, so X is 0 with every pipe empty.".to_owned()
        }
        Some(x) => format!(
            "The flow is valid, and {} is {best}.",
            strong(format!("X = {}", exercise.network.amount(x)))
        ),
    }
}

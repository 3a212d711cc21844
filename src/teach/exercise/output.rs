//! A program's output. Its author is told the right answer and shown the fault, which a student gets only as hints.

use super::setting::Exercise;
use super::verdict::{Gap, Mistake, Verdict};
use super::{flow, hints};
use crate::check::{self, Claim, Fault, judge_output, validate_flows};
use crate::figure::Sketch;
use crate::solve::solution_at;
use crate::teach::story::Task;

pub(super) fn claim(exercise: &Exercise) -> Result<Claim, Gap> {
    let text = exercise.attempt.pasted.as_ref().ok_or(Gap::NoOutput)?;
    Claim::parse(exercise.network, text).map_err(Gap::UnreadableOutput)
}

pub(super) fn flows(exercise: &Exercise) -> Option<Vec<i64>> {
    if let Ok(Claim::Flow { flows, .. }) = claim(exercise) { Some(flows) } else { None }
}

pub(super) fn judge(exercise: &Exercise) -> Verdict {
    if let Err(gap) = claim(exercise) {
        return gap.into();
    }
    let text = exercise.attempt.pasted.as_deref().unwrap_or_default();
    match judge_output(exercise.network, exercise.goal, text, exercise.answer, solution_at) {
        check::Verdict::Right => Verdict::Right { task: Task::Flow },
        check::Verdict::RightRate | check::Verdict::RightCost => Gap::RateAlone.into(),
        check::Verdict::Rejected(fault) | check::Verdict::Wrong(fault) => Mistake::Output(fault).into(),
    }
}

pub(super) fn draw(exercise: &Exercise, sketch: &mut Sketch) -> String {
    flows(exercise).map_or(String::new(), |flows| {
        sketch.show_flows(flows.iter().copied());
        flow::totals(exercise, sketch, &flows)
    })
}

/// What follows the fault of a valid flow that is not the best.
pub(super) fn way_to_improve(exercise: &Exercise, sketch: &mut Sketch, fault: &Fault) -> String {
    let flows = flows(exercise).filter(|_| fault.is_not_best && !exercise.is_unlimited());
    flows.map_or(String::new(), |flows| {
        format!(" {}", hints::for_flow(exercise, sketch, exercise.goal, &flows, true))
    })
}

pub(super) fn hint(exercise: &Exercise, sketch: &mut Sketch) -> String {
    match claim(exercise) {
        Ok(Claim::Flow { x, flows }) => match validate_flows(exercise.network, &flows) {
            Ok(made) if made as i64 != x => {
                let (x, made) = (exercise.network.amount(x), exercise.network.amount(made));
                format!("The output says X = {x}, but its flows make X = {made}.")
            }
            _ => hints::for_flow(exercise, sketch, exercise.goal, &flows, exercise.is_full_hint()),
        },
        Ok(_) => "Hints start from flows, and this output has none. Work under Pipes for one.".to_owned(),
        Err(Gap::UnreadableOutput(fault)) => fault.message,
        Err(_) => "An output is X and then the flows in input order, or Impossible.".to_owned(),
    }
}

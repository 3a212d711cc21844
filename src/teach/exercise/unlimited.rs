//! Showing that X has no limit, by a path that has none.

use super::setting::Exercise;
use super::trail::Trail;
use super::verdict::{Gap, Mistake, Verdict};
use crate::figure::Sketch;
use crate::solve::unlimited_path;
use crate::teach::detour::route_ends;
use crate::teach::story::Task;
use crate::teach::words;

pub(super) fn judge(exercise: &Exercise) -> Verdict {
    let (network, text) = (exercise.network, &exercise.attempt.route);
    let (walk, obstacle) = Trail::read(network, text).follow(network);
    let is_open =
        |&(pipe, is_backward): &(usize, bool)| !is_backward && network.pipes()[pipe].upper().is_none();
    let limited = walk.steps.iter().find(|step| !step.pipes.iter().any(is_open));
    match (obstacle.or(walk.check_course(route_ends(network, exercise.goal)).err()), limited) {
        _ if text.trim().is_empty() => Gap::NoPath.into(),
        (Some(obstacle), _) => Mistake::Path(obstacle).into(),
        (_, Some(step)) => {
            let (pipe, is_backward) = step.pipes[step.pipes.len() - 1];
            Mistake::Limited(pipe, is_backward).into()
        }
        _ if exercise.is_unlimited() => Verdict::Right { task: Task::Unlimited },
        _ => Mistake::NoFlowToRaise.into(),
    }
}

pub(super) fn draw(exercise: &Exercise, sketch: &mut Sketch) {
    let network = exercise.network;
    let lowest: Vec<i64> = network.pipes().iter().map(|pipe| pipe.lower as i64).collect();
    Trail::read(network, &exercise.attempt.route).follow(network).0.mark(sketch, network, &lowest);
}

pub(super) fn hint(exercise: &Exercise) -> String {
    match unlimited_path(exercise.network).filter(|_| exercise.is_unlimited()) {
        _ if !exercise.is_full_hint() => {
            "Start at the source, and follow only pipes whose capacity is ∞.".to_owned()
        }
        Some(path) => format!("Take {}.", words::stops(exercise.network, &path).join(" → ")),
        None => "X is not unlimited here. Try to find a flow.".to_owned(),
    }
}

//! Filling in the blanks of a given flow.

use super::setting::Exercise;
use super::verdict::{Gap, Mistake, Verdict};
use crate::check::validate_flows;
use crate::error::counted;
use crate::figure::{Emphasis, Sketch};
use crate::teach::detour::rate_of;
use crate::teach::given::Given;
use crate::teach::story::Task;
use crate::teach::words::{self, strong};

/// The given flow, and the same with what the student has filled in.
fn flows<'a>(exercise: &'a Exercise) -> Option<(&'a Given<'a>, Given<'a>)> {
    exercise.given.as_ref().zip(exercise.filled())
}

/// A valid flow that keeps the student's values if it can.
fn target(given: &Given, filled: &Given) -> Vec<i64> {
    filled.completion().or_else(|| given.completion()).unwrap_or_default()
}

pub(super) fn judge(exercise: &Exercise) -> Verdict {
    let Some((given, filled)) = flows(exercise).filter(|(_, filled)| filled.blanks().is_empty()) else {
        return Gap::BlanksLeft.into();
    };
    let (network, flows) = (exercise.network, filled.or_zero());
    match validate_flows(network, &flows) {
        Ok(_) => Verdict::Right { task: Task::Blanks },
        Err(fault) => {
            Mistake::Flow(fault.with_suspects(network, None, &flows, &|pipe| given.known[pipe].is_none()))
                .into()
        }
    }
}

pub(super) fn draw(exercise: &Exercise, sketch: &mut Sketch) -> String {
    let Some((_, filled)) = flows(exercise) else { return String::new() };
    sketch.show_known(&filled.known);
    format!("{} left.", counted(filled.listed_blanks().len(), "blank"))
}

pub(super) fn praise(exercise: &Exercise) -> String {
    match flows(exercise).filter(|_| exercise.network.has_ends()) {
        Some((_, filled)) => {
            format!(
                "Every node balances, and the source sends {}.",
                strong(exercise.network.amount(rate_of(exercise.network, &filled.or_zero())))
            )
        }
        None => "Every node balances.".to_owned(),
    }
}

pub(super) fn solution(exercise: &Exercise, sketch: &mut Sketch) -> String {
    if let Some((given, filled)) = flows(exercise) {
        sketch.show_flows(target(given, &filled).into_iter());
        sketch.emphasise(given.blanks(), Emphasis::Marked);
    }
    "With these values in the marked pipes, every node balances.".to_owned()
}

pub(super) fn hint(exercise: &Exercise, sketch: &mut Sketch) -> String {
    let Some((given, filled)) = flows(exercise) else { return String::new() };
    let (network, target) = (exercise.network, target(given, &filled));
    let is_right = |pipe: usize| network.halves(pipe).all(|half| filled.known[half] == Some(target[half]));
    let open: Vec<usize> = network.listed_pipes().filter(|&pipe| !is_right(pipe)).collect();
    let ends = |pipe: usize| [network.pipes()[pipe].from(), network.pipes()[pipe].to()];
    let mut unknowns = vec![0; network.node_count()];
    open.iter().flat_map(|&pipe| ends(pipe)).for_each(|node| unknowns[node] += 1);
    let lone_end = |pipe| ends(pipe).into_iter().find(|&node| unknowns[node] == 1 && !network.is_end(node));
    let easy = open.iter().find_map(|&pipe| Some((pipe, Some(lone_end(pipe)?))));
    let Some((pipe, node)) = easy.or(open.first().map(|&pipe| (pipe, None))) else {
        return "Every node balances. Press Check.".to_owned();
    };
    let (name, carries) = (network.pipe_name(pipe), words::carries(network, pipe, &target, strong));
    node.into_iter().for_each(|node| sketch.nodes[node].emphasis = Emphasis::Marked);
    sketch.emphasise((exercise.is_full_hint() || node.is_none()).then_some(pipe), Emphasis::Marked);
    match (node.map(|node| network.name(node)), exercise.is_full_hint()) {
        (Some(node), false) => {
            format!("Look at node {node}. It has to balance, and that settles one of its pipes.")
        }
        (Some(node), true) => format!("Node {node} balances only if {carries}."),
        (None, false) => format!(
            "No one node settles a blank. Look at the bounds of {name}, and at the nodes near it together."
        ),
        (None, true) => format!("The rest can balance within the bounds if {carries}."),
    }
}

//! The few lines of pseudo-code beside a step.

use super::step::Step;
use crate::maxflow::Method;
use crate::teach::page::CodeLine;

/// A part of a method for a maximum flow, or for a cheapest one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Start,
    Loop,
    Levels,
    Find,
    Send,
    Proof,
}

pub(super) fn of_method(method: Method, is_from_nothing: bool, current: Part) -> Vec<CodeLine> {
    use Part::*;
    let body: &[_] = match method {
        Method::FordFulkerson => &[(Find, 1, "take any one, found depth first")],
        Method::EdmondsKarp => &[(Find, 1, "take one with the fewest arcs")],
        Method::Widest => &[(Find, 1, "take one with the widest bottleneck")],
        Method::Dinic => {
            &[(Levels, 1, "give each node its level"), (Find, 1, "while a path goes up level by level:")]
        }
    };
    let start = if is_from_nothing { "start with no flow" } else { "start with a valid flow" };
    let head = [(Start, 0, start), (Loop, 0, "while the residual network has a path:")];
    let tail = [
        (Send, body.len() as u8, "send its bottleneck along it"),
        (Proof, 0, "the nodes reached are a minimum cut"),
    ];
    lines(&[&head, body, &tail].concat(), current)
}

pub(super) fn of_savings(has_ends: bool, current: Part) -> Vec<CodeLine> {
    let start = if has_ends { "start with a flow that has this X" } else { "start with a valid flow" };
    let all = [
        (Part::Start, 0, start),
        (Part::Loop, 0, "while a loop has a negative cost:"),
        (Part::Send, 1, "send its bottleneck round it"),
        (Part::Proof, 0, "the prices prove it cheapest"),
    ];
    lines(&all, current)
}

fn lines(all: &[(Part, u8, &'static str)], current: Part) -> Vec<CodeLine> {
    all.iter().map(|&(part, depth, text)| CodeLine { text, depth, is_current: part == current }).collect()
}

/// A line for each of the reduction's steps that the lesson `has`.
pub(super) fn of_reduction(has: &dyn Fn(Step) -> bool, current: Step) -> Vec<CodeLine> {
    let either = |step, with, without| if has(step) { with } else { without };
    let lines = [
        (Step::Advance, "give each pipe its lower bound"),
        (Step::Imbalance, "find each node's surplus or deficit"),
        (Step::SuperNodes, "add feeds from S* and drains to T*"),
        (Step::ReturnPipe, either(Step::Search, "add a return pipe with a limit L", "add a return pipe")),
        (
            Step::Test,
            either(
                Step::Search,
                "find the least L that fills every feed",
                "fill every feed by a maximum flow",
            ),
        ),
        (Step::Restore, either(Step::Advance, "add the lower bounds back", "drop the added pipes")),
    ];
    let line = |(step, text)| CodeLine { text, depth: 0, is_current: step == current };
    lines.into_iter().filter(|line| has(line.0)).map(line).collect()
}

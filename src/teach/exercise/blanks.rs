//! Filling in the blanks of a given flow.

use super::attempt::Request;
use super::desk::{Desk, hint, remind, right, solution, wrong};
use crate::check::validate_flows;
use crate::error::counted;
use crate::figure::{Emphasis, Sketch};
use crate::teach::Story;
use crate::teach::balance::mark_fault;
use crate::teach::given::Given;
use crate::teach::words::strong;

/// The given flow, with what the student has filled in.
pub(super) fn show(desk: &Desk, sketch: &mut Sketch) {
    desk.given.iter().for_each(|given| sketch.show_known(&given.filled(&desk.attempt.fills).known));
}

/// For a task that has to wait for this one.
pub(super) fn first(desk: &Desk, sketch: &mut Sketch) -> Story {
    show(desk, sketch);
    desk.attempt.request.map_or(Story::default(), |_| remind("Get the blanks right first."))
}

pub(super) fn work(desk: &Desk, sketch: &mut Sketch) -> Story {
    let Some(given) = &desk.given else { return Story::default() };
    let filled = given.filled(&desk.attempt.fills);
    let (flows, left) = (filled.or_zero(), filled.blanks().len());
    show(desk, sketch);
    let story = match desk.attempt.request {
        Some(Request::Check) if left > 0 => remind("Fill in every blank first."),
        Some(Request::Check) => match validate_flows(desk.network, &flows) {
            Ok(x) if desk.network.has_ends() => {
                right(format!("Every node balances, and the source sends {}.", strong(x)))
            }
            Ok(_) => right("Every node balances.".to_owned()),
            Err(fault) => {
                let fault =
                    fault.with_suspects(desk.network, None, &flows, &|pipe| given.known[pipe].is_none());
                mark_fault(sketch, &fault);
                wrong(fault.message)
            }
        },
        Some(Request::Solution) => {
            let flows = filled.completion().or_else(|| given.completion()).unwrap_or_default();
            sketch.show_flows(flows.into_iter());
            sketch.emphasise(given.blanks(), Emphasis::Marked);
            solution("With these values in the marked pipes, every node balances.".to_owned())
        }
        Some(Request::Nudge | Request::Hint) => hint(advise(desk, sketch, given, &filled)),
        _ => Story::default(),
    };
    Story { status: format!("{} left.", counted(left, "blank")), ..story }
}

fn advise(desk: &Desk, sketch: &mut Sketch, given: &Given, filled: &Given) -> String {
    let network = desk.network;
    let target = filled.completion().or_else(|| given.completion()).unwrap_or_default();
    let is_right = |pipe: usize| filled.known[pipe] == Some(target[pipe]);
    let open: Vec<usize> = (0..target.len()).filter(|&pipe| !is_right(pipe)).collect();
    let ends = |pipe: usize| [network.pipes()[pipe].from(), network.pipes()[pipe].to()];
    let mut unknowns = vec![0; network.node_count()];
    open.iter().flat_map(|&pipe| ends(pipe)).for_each(|node| unknowns[node] += 1);
    let lone_end = |pipe| ends(pipe).into_iter().find(|&node| unknowns[node] == 1 && !network.is_end(node));
    let easy = open.iter().find_map(|&pipe| Some((pipe, Some(lone_end(pipe)?))));
    let Some((pipe, node)) = easy.or(open.first().map(|&pipe| (pipe, None))) else {
        return "Every node balances. Press Check.".to_owned();
    };
    let (name, flow) = (network.pipe_name(pipe), strong(target[pipe]));
    node.into_iter().for_each(|node| sketch.nodes[node].emphasis = Emphasis::Marked);
    sketch.emphasise((desk.is_full_hint() || node.is_none()).then_some(pipe), Emphasis::Marked);
    match (node.map(|node| network.name(node)), desk.is_full_hint()) {
        (Some(node), false) => {
            format!("Look at node {node}. It has to balance, and that settles one of its pipes.")
        }
        (Some(node), true) => format!("Node {node} balances only if {name} carries {flow}."),
        (None, false) => format!(
            "No one node settles a blank. Look at the bounds of {name}, and at the nodes near it together."
        ),
        (None, true) => format!("The rest can balance within the bounds if {name} carries {flow}."),
    }
}

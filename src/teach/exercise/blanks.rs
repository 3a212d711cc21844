//! Filling in the blanks of a given flow.

use super::attempt::Request;
use super::desk::{Desk, hint, remind, right, wrong};
use crate::check::validate_flows;
use crate::error::counted;
use crate::figure::{Emphasis, Sketch};
use crate::model::Network;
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
    desk.attempt.request.map_or(Story::default(), |_| remind("Fill in the blanks first."))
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
        Some(Request::Nudge | Request::Hint) => hint(advise(desk, sketch, given, &filled)),
        _ => Story::default(),
    };
    Story { status: format!("{} left.", counted(left, "blank")), ..story }
}

/// An inner node at which `pipe` is the only unknown.
fn lone_end(network: &Network, known: &[Option<i64>], pipe: usize) -> Option<usize> {
    let is_unknown =
        |other: usize, node| other != pipe && known[other].is_none() && network.pipes()[other].touches(node);
    let ends = [network.pipes()[pipe].from(), network.pipes()[pipe].to()];
    ends.into_iter().find(|&node| {
        ends[0] != ends[1] && !network.is_end(node) && !(0..known.len()).any(|other| is_unknown(other, node))
    })
}

fn advise(desk: &Desk, sketch: &mut Sketch, given: &Given, filled: &Given) -> String {
    let network = desk.network;
    let target = filled.completion().or_else(|| given.completion()).unwrap_or_default();
    let is_right = |pipe: usize| filled.known[pipe] == Some(target[pipe]);
    let known: Vec<Option<i64>> =
        (0..target.len()).map(|pipe| is_right(pipe).then_some(target[pipe])).collect();
    let open: Vec<usize> = (0..target.len()).filter(|&pipe| !is_right(pipe)).collect();
    let easy = open.iter().find_map(|&pipe| Some((pipe, Some(lone_end(network, &known, pipe)?))));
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

//! Hints that start from the student's own work. A nudge says where to look; a full hint says what to do.

use super::advice::{self, Advice, Flaw};
use super::setting::Exercise;
use crate::figure::{Emphasis, Sketch};
use crate::model::{Goal, Network};
use crate::teach::detour::{Detour, name_among_twins};
use crate::teach::words::{self, strong};

pub(super) fn for_flow(
    exercise: &Exercise,
    sketch: &mut Sketch,
    aim: Goal,
    flows: &[i64],
    is_full: bool,
) -> String {
    let network = exercise.network;
    let text = match advice::on_flow(network, aim, flows) {
        Advice::KeepBounds(pipe) => {
            sketch.pipes[pipe].emphasis = Emphasis::Marked;
            return bounds(network, pipe, is_full);
        }
        Advice::HandIn if aim != exercise.goal => "Your flow is valid. Press “Start from this flow”.",
        Advice::HandIn if aim.takes_any_rate() => "Your flow is valid. Press Check.",
        Advice::HandIn => "Your flow is valid, and no path can improve X. Press Check.",
        Advice::Improve(_) if exercise.is_unlimited() => return for_unlimited(is_full),
        Advice::Improve(detour) if is_full => {
            detour.mark(sketch);
            let way = if aim.lowers() { "lowered" } else { "raised" };
            return format!("X can be {way} along the marked path: {}.", changes(network, &detour));
        }
        Advice::Improve(_) if aim.lowers() => {
            "Your flow is valid. Does all that the source sends have to reach the sink? Flow can be taken back, or sent round another way."
        }
        Advice::Improve(_) => {
            "Your flow is valid. Look for a path from the source to the sink that can take more. It may go backward along a pipe that has flow to give back."
        }
        Advice::Mend(flaw, node, _) if !is_full => {
            if flaw != Flaw::DemandsDoNotAddUp {
                sketch.nodes[node].emphasis = Emphasis::Marked;
            }
            return nudge(network, flaw, &network.name(node));
        }
        Advice::Mend(_, node, Ok(detour)) => {
            detour.mark(sketch);
            return format!("To mend node {}: {}.", network.name(node), changes(network, &detour));
        }
        Advice::Mend(_, _, Err(reached)) => {
            reached.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            let nodes = words::nodes(network, &reached);
            return format!(
                "No change within the bounds can mend that. Under “It's impossible”, add up what must and can cross the border of {nodes}."
            );
        }
    };
    text.to_owned()
}

pub(super) fn for_unlimited(is_full: bool) -> String {
    let text = match is_full {
        true => "No flow is the greatest here. Show why under “It's unlimited”.",
        false => "Could you go on for ever? Look at the pipes without a limit.",
    };
    text.to_owned()
}

fn bounds(network: &Network, index: usize, is_full: bool) -> String {
    let (pipe, name) = (&network.pipes()[index], network.pipe_name(index));
    let (lower, upper) = (strong(network.amount(pipe.lower)), strong(network.amount(pipe.upper)));
    match (is_full, pipe.must_fill()) {
        (false, _) => format!("Start with the bounds. Look at pipe {name}."),
        (true, true) => format!("The lock on {name} means that it must carry exactly {lower}."),
        _ if network.halves(index).len() > 1 => format!("Pipe {name} can carry at most {upper}, either way."),
        (true, false) => format!("Pipe {name} must carry from {lower} to {upper}."),
    }
}

fn nudge(network: &Network, flaw: Flaw, node: &str) -> String {
    let problem = match flaw {
        Flaw::Unbalanced(held @ 1..) => {
            format!("Node {node} has {} more than it passes on.", network.amount(held))
        }
        Flaw::Unbalanced(held) => {
            format!("Node {node} passes on {} more than it has.", network.amount(-held))
        }
        Flaw::NegativeX => "The source takes in more than it sends, but X cannot be negative.".to_owned(),
        Flaw::DemandsDoNotAddUp => return "Add up all the supplies, and all the demands.".to_owned(),
    };
    format!("{problem} Change the pipes that meet there.")
}

pub(super) fn changes(network: &Network, detour: &Detour) -> String {
    let change = |place: usize| {
        let (pipe, is_lowered) = detour.pipes[place];
        format!("{} {}", if is_lowered { "lower" } else { "raise" }, name_among_twins(network, pipe))
    };
    format!("{} by {}", words::listed(detour.pipes.len(), &change), strong(network.amount(detour.amount)))
}

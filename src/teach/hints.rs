//! Hints that start from the student's own work. A nudge says where to look; a full hint says what to do.

use super::advice::{self, Advice, Detour, Flaw};
use super::attempt::Task;
use super::words::{self, strong};
use crate::figure::{Emphasis, Sketch};
use crate::model::{Amount, Answer, Network};

pub(super) fn for_flow(sketch: &mut Sketch, network: &Network, flows: &[i64], is_full: bool) -> String {
    match advice::on_flow(network, flows) {
        Advice::KeepBounds(pipe) => {
            sketch.pipes[pipe].emphasis = Emphasis::Marked;
            bounds(network, pipe, is_full)
        }
        Advice::HandIn => "Your flow is valid, and no path can lower X. Press Check.".to_owned(),
        Advice::Mend(flaw, node, _) if !is_full => {
            if matches!(flaw, Flaw::Unbalanced(_) | Flaw::NegativeX) {
                sketch.nodes[node].emphasis = Emphasis::Marked;
            }
            nudge(flaw, &network.name(node))
        }
        Advice::Mend(flaw, node, Ok(detour)) => {
            for &(pipe, is_lowered) in &detour.pipes {
                sketch.pipes[pipe].emphasis = if is_lowered { Emphasis::Backward } else { Emphasis::Marked };
            }
            let aim = match flaw {
                Flaw::NotMinimal => "X can be lowered along the marked path".to_owned(),
                _ => format!("To mend node {}", network.name(node)),
            };
            format!("{aim}: {}.", changes(network, &detour))
        }
        Advice::Mend(_, _, Err(reached)) => {
            reached.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            format!(
                "No change within the bounds can mend that. Add up what must and can cross the border of {}.",
                words::nodes(network, &reached)
            )
        }
    }
}

fn bounds(network: &Network, index: usize, is_full: bool) -> String {
    let (pipe, name) = (&network.pipes()[index], network.pipe_name(index));
    let (lower, upper) = (strong(pipe.lower), strong(Amount(pipe.upper, "∞")));
    match (is_full, pipe.must_fill()) {
        (false, _) => format!("Start with the bounds. Look at pipe {name}."),
        (true, true) => format!("The lock on {name} means that it must carry exactly {lower}."),
        (true, false) => format!("Pipe {name} must carry from {lower} to {upper}."),
    }
}

fn nudge(flaw: Flaw, node: &str) -> String {
    let problem = match flaw {
        Flaw::Unbalanced(held @ 1..) => format!("Node {node} has {held} more than it passes on."),
        Flaw::Unbalanced(held) => format!("Node {node} passes on {} more than it has.", -held),
        Flaw::NegativeX => "The source takes in more than it sends, but X cannot be negative.".to_owned(),
        Flaw::DemandsDoNotAddUp => return "Add up all the supplies, and all the demands.".to_owned(),
        Flaw::NotMinimal => return "Your flow is valid. Does all that the source sends have to reach the sink? Flow can be taken back, or sent round another way.".to_owned(),
    };
    format!("{problem} Change the pipes that meet there.")
}

fn changes(network: &Network, detour: &Detour) -> String {
    let change = |place: usize| {
        let (pipe, is_lowered) = detour.pipes[place];
        format!("{} {}", if is_lowered { "lower" } else { "raise" }, network.pipe_name(pipe))
    };
    format!("{} by {}", words::listed(detour.pipes.len(), &change), strong(detour.amount))
}

pub(super) fn for_proof(
    sketch: &mut Sketch,
    network: &Network,
    answer: &Answer,
    task: Task,
    inside: &[bool],
    is_full: bool,
) -> String {
    let text = match (task, answer.solution(), answer.proof()) {
        (Task::Impossible, ..) if !is_full => {
            "Look for nodes where the lower bounds force more in than the capacities let out, or the other way round."
        }
        _ if !is_full => {
            "Take the sink and some of its neighbours, but not the source. X is at least what must enter them minus what can leave, so make that as large as you can."
        }
        (Task::Impossible, Some(_), _) => "No set will show that: this network has a flow. Try to find it.",
        (Task::Minimal, None, _) => {
            "There is no minimal X to prove. Try to show that the network is impossible."
        }
        (_, _, None) => "X can be 0 here, and that needs no proof.",
        (_, _, Some(proof)) => {
            let node = advice::on_proof(network, proof, inside);
            sketch.nodes[node].emphasis = Emphasis::Marked;
            return format!(
                "Try {} node {}.",
                if inside[node] { "leaving out" } else { "adding" },
                network.name(node)
            );
        }
    };
    text.to_owned()
}

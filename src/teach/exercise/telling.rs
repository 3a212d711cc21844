//! A verdict in words, and in the picture.

use super::setting::Exercise;
use super::verdict::{Gap, Mistake, Obstacle, Verdict};
use super::{blanks, cheapest, cuts, flow, output, proof, routes};
use crate::check::NO_FLOWS;
use crate::error::quoted;
use crate::figure::{Emphasis, Sketch};
use crate::model::{Amount, Network};
use crate::teach::balance::mark_fault;
use crate::teach::detour::{name_among_twins, route_ends};
use crate::teach::story::{Entry, Offer, Task};
use crate::teach::words::strong;
use crate::teach::{Story, Tone};

pub(super) fn tell(exercise: &Exercise, sketch: &mut Sketch, verdict: &Verdict) -> Story {
    match verdict {
        Verdict::Right { task } => {
            let heading = if *task == Task::Impossible { "Correct: it is impossible." } else { "Correct." };
            Story::new(Tone::Right, heading, praise(exercise, sketch))
        }
        Verdict::Wrong { mistake: Mistake::NotBest } => {
            let way = if exercise.goal.lowers() { "smaller" } else { "greater" };
            Story::new(Tone::Wrong, &format!("Valid, but X can be {way}."), String::new())
        }
        Verdict::Wrong { mistake: Mistake::Dearer } => {
            Story::new(Tone::Wrong, "Valid, but it can be cheaper.", "Look for a loop that saves.".to_owned())
        }
        Verdict::Wrong { mistake } => {
            Story::new(Tone::Wrong, "Not yet.", of_mistake(exercise, sketch, mistake))
        }
        Verdict::NotSent { obstacle } => {
            Story::new(Tone::Wrong, "Not sent.", of_obstacle(exercise, sketch, obstacle))
        }
        Verdict::Unready { gap } => of_gap(exercise, gap),
        Verdict::Started | Verdict::Sent { .. } => Story::default(),
    }
}

fn praise(exercise: &Exercise, sketch: &mut Sketch) -> String {
    match exercise.entry(exercise.task()) {
        Entry::Fills => blanks::praise(exercise),
        Entry::Values => cuts::solution(exercise),
        entry @ (Entry::Cheapest | Entry::Loop) => cheapest::praise(exercise, sketch, entry),
        Entry::Nodes => proof::praise(exercise),
        Entry::Path => "Any amount can be added along this path, so X has no limit.".to_owned(),
        _ => flow::praise(exercise),
    }
}

fn of_mistake(exercise: &Exercise, sketch: &mut Sketch, mistake: &Mistake) -> String {
    let text = match mistake {
        Mistake::Flow(fault) => {
            mark_fault(sketch, fault);
            &fault.message
        }
        Mistake::Output(fault) => {
            mark_fault(sketch, fault);
            return format!("{}{}", fault.message, output::way_to_improve(exercise, sketch, fault));
        }
        Mistake::NotBest | Mistake::Dearer => "",
        Mistake::CutValue(place) => return cuts::slip(exercise, sketch, *place),
        Mistake::WeakBound(bound) => {
            let (sign, stronger) = match exercise.task() {
                Task::Minimal => ('≥', "another set shows more"),
                _ => ('≤', "another cut has a lower value"),
            };
            return match proof::needed(exercise) {
                Some(Task::Impossible) => {
                    format!("This shows X {sign} {bound} if there is a flow at all. Is there one?")
                }
                _ => format!("This shows X {sign} {bound}, but {stronger}."),
            };
        }
        Mistake::OnlyABound(x) => {
            return format!(
                "This shows only X ≥ {x}: the source or the sink in your set can make up the difference."
            );
        }
        Mistake::Sum => {
            return format!("That is not what this set adds up to. {}", proof::how_to_add(exercise));
        }
        Mistake::NoCut => "This is no cut. A cut has the source on one side and the sink on the other.",
        Mistake::CutWithoutLimit => "A pipe without a limit crosses this cut, so it sets no limit to X.",
        Mistake::ShowsNothing => {
            "This set shows nothing, since all that must cross its border can cross back. Look for one where more must cross one way than can cross the other."
        }
        Mistake::Path(obstacle) => return of_obstacle(exercise, sketch, obstacle),
        &Mistake::Limited(pipe, is_backward) => {
            sketch.emphasise([pipe], Emphasis::Wrong);
            let flaw = if is_backward { "runs the other way" } else { "has a limit" };
            return format!("Pipe {} {flaw}.", exercise.network.pipe_name(pipe));
        }
        Mistake::NoFlowToRaise => {
            "Any amount could be added along this path, if there were a flow to add it to. Is there one?"
        }
    };
    text.to_owned()
}

fn of_obstacle(exercise: &Exercise, sketch: &mut Sketch, obstacle: &Obstacle) -> String {
    let (network, name) = (exercise.network, |node: usize| exercise.network.name(node));
    let way = exercise.kind_of_route();
    let (start, end) = route_ends(network, exercise.goal);
    match obstacle {
        Obstacle::UnknownNode(word) => format!("No node is named {}.", quoted(word)),
        Obstacle::NoPipe([from, to], chosen) => {
            let number = chosen.map(|pipe| format!(" with the number {}", pipe.wrapping_add(1)));
            format!("No pipe{} joins {} and {}.", number.unwrap_or_default(), name(*from), name(*to))
        }
        Obstacle::NoLoop => "A loop goes through two nodes or more, and back to the first.".to_owned(),
        Obstacle::NodeTwice(node) => {
            format!("A {way} passes each node once, and this one comes to {} twice.", name(*node))
        }
        Obstacle::OtherEnds if exercise.goal.lowers() => {
            format!("To lower X, a path runs from the sink {} back to the source {}.", name(start), name(end))
        }
        Obstacle::OtherEnds => {
            format!("An augmenting path runs from the source {} to the sink {}.", name(start), name(end))
        }
        Obstacle::NoAmount => {
            format!("Give the amount to send: {} from {} up.", network.unit.in_words(), network.amount(1))
        }
        Obstacle::NoRoom([from, to], pipes, room) => {
            sketch.emphasise(pipes.iter().map(|step| step.0), Emphasis::Wrong);
            sketch.tracing.iter_mut().for_each(|tracing| tracing.bottlenecks.clone_from(pipes));
            let (from, to) = (name(*from), name(*to));
            match (&pipes[..], room.is_zero()) {
                (&[step], _) => lack_of_room(network, step, *room),
                (&[_, forward], _) if network.halves(forward.0).len() > 1 => {
                    lack_of_room(network, forward, *room)
                }
                (_, true) => format!("No pipe between {from} and {to} has room that way."),
                _ => format!(
                    "All the pipes between {from} and {to} have room for only {} that way.",
                    strong(*room)
                ),
            }
        }
        Obstacle::BelowZero(x) => format!("X is {x}, and cannot go below 0."),
        Obstacle::AboveLimit => {
            format!("That would be above {}, which is more than minflow counts.", network.unit.limit())
        }
    }
}

fn lack_of_room(network: &Network, (pipe, is_backward): (usize, bool), room: Amount) -> String {
    let (name, lower) = (name_among_twins(network, pipe), network.amount(network.pipes()[pipe].lower));
    match (room.is_zero(), is_backward) {
        (true, false) => format!("Pipe {name} is full."),
        (_, false) => format!("Pipe {name} can take only {} more.", strong(room)),
        (true, true) if lower.is_zero() => {
            format!("Pipe {name} carries nothing, so nothing can go back along it.")
        }
        (true, true) => {
            format!("Pipe {name} is at its lower bound of {lower}, so nothing can go back along it.")
        }
        (_, true) => format!("Only {} can go back along pipe {name}.", strong(room)),
    }
}

fn of_gap(exercise: &Exercise, gap: &Gap) -> Story {
    let network = exercise.network;
    let (heading, text) = match gap {
        Gap::AboveLimit => (
            "This cannot be marked.",
            &format!(
                "X is above {}, which is more than minflow counts. Write inf where no limit is meant.",
                network.unit.limit()
            )[..],
        ),
        Gap::BlanksLeft => ("Fill in every blank first.", ""),
        Gap::BlanksFirst => ("Get the blanks right first.", ""),
        Gap::FlowFirst => ("Find a flow first.", ""),
        Gap::CutValue(place) => (&cuts::reminder(exercise, *place)[..], ""),
        Gap::NoSum => ("Add your set up, and type the number.", ""),
        Gap::NoFlows => ("Type some flows first.", ""),
        Gap::NothingToFind => {
            ("There is nothing to find.", "No pipe has to carry anything, so every pipe can stay empty.")
        }
        Gap::NoOutput => ("Paste an output first.", ""),
        Gap::UnreadableOutput(fault) => ("That is no output for this network.", &fault.message[..]),
        Gap::WouldTell => ("Checking an output tells you the answer.", ""),
        Gap::RateAlone => (NO_FLOWS, ""),
        Gap::NoRoute if exercise.task() == Task::Cheapest => {
            ("Pick or type a loop first, or press Check.", "")
        }
        Gap::NoRoute if routes::sent(exercise).is_empty() => ("Pick or type a path first.", ""),
        Gap::NoRoute => ("Your last path is sent.", "Enter the next one, or press Check."),
        Gap::UnsentRoute => (&format!("Send your {} first, or clear it.", exercise.kind_of_route())[..], ""),
        Gap::NoNodes => ("Select some nodes first.", ""),
        Gap::NeedsNoProof => (
            "This set shows nothing.",
            "Find the least flow first. If its X is 0, it needs no proof, since X cannot be negative.",
        ),
        Gap::NoPath => ("Give a path first.", ""),
    };
    let offer = match gap {
        Gap::NothingToFind if network.source() != network.sink() => Some(Offer::Greatest),
        Gap::WouldTell => Some(Offer::CheckOutput),
        _ => None,
    };
    Story { offers: offer.into_iter().collect(), ..Story::new(Tone::Plain, heading, text.to_owned()) }
}

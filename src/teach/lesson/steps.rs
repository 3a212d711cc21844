//! The steps that reduce a network with lower bounds to a maximum flow, and that come back from it.

use super::board::Board;
use crate::figure::{Carrying, Emphasis, Paint, Sketch};
use crate::model::{Answer, Goal, Matching};
use crate::teach::Story;
use crate::teach::answer::on_rate;
use crate::teach::balance::caption_imbalances;
use crate::teach::story::Offer;
use crate::teach::words::{self, strong};

fn bounded(board: &Board) -> Vec<usize> {
    (0..board.network.pipes().len()).filter(|&pipe| board.network.pipes()[pipe].lower > 0).collect()
}

fn told(sketch: Sketch, heading: &str, text: String) -> (Sketch, Story) {
    (sketch, Story::told(heading, text))
}

pub(super) fn question(board: &Board) -> (Sketch, Story) {
    let (network, bounded) = (board.network, bounded(board));
    let demand = |place: usize| {
        let pipe = &network.pipes()[bounded[place]];
        let how = if pipe.must_fill() { "exactly" } else { "at least" };
        format!(
            "{} must carry {how} {}",
            network.pipe_name(bounded[place]),
            strong(network.amount(pipe.lower))
        )
    };
    let demands = match bounded.len() {
        0 if network.has_demands() => "Some nodes supply a fixed amount, and some demand one".to_owned(),
        0 if Matching::of(network).is_some() => {
            format!("Each pipe has a {} of 1, so each node can be in one pair", strong("capacity"))
        }
        0 if network.has_costs() => format!("No pipe carries more than its {}", strong("capacity")),
        0 => format!("The number on a pipe is its {}: the most that it can carry", strong("capacity")),
        1..=3 => format!("Pipe {}", words::listed(bounded.len(), &demand)),
        count if bounded.iter().all(|&pipe| network.pipes()[pipe].must_fill()) => {
            format!("The {} pipes with a lock must be full", strong(count))
        }
        count => format!("{} pipes must carry at least the first of their two numbers", strong(count)),
    };
    let either_way =
        if network.has_two_way_pipes() { "; a pipe without an arrow can be used either way" } else { "" };
    let rule = format!(
        "Every node{} {}",
        if network.has_ends() { " but the source and the sink" } else { "" },
        if network.has_demands() {
            "balances, with its supply or demand"
        } else {
            "passes on all that it receives"
        }
    );
    let asked = match board.goal {
        Goal::Least => {
            format!("What is the {} that the source can send to the sink?", strong("least amount X"))
        }
        Goal::Greatest => format!(
            "What is the {}: the most, X, that the source can send to the sink?",
            strong("maximum flow")
        ),
        Goal::Any if network.has_costs() => {
            format!("What is the {} that keeps these rules?", strong("cheapest flow"))
        }
        Goal::Any => "Is there a flow that keeps these rules?".to_owned(),
    };
    let costs = if network.has_costs() {
        format!("; a pipe's last number is the {} of each unit in it", strong("cost"))
    } else {
        String::new()
    };
    let then =
        if network.has_costs() && !board.goal.takes_any_rate() { " And how cheap can that be?" } else { "" };
    told(
        Sketch::question(board.document),
        "The question",
        format!("{demands}{costs}{either_way}. {rule}. {asked}{then}"),
    )
}

pub(super) fn advance(board: &Board) -> (Sketch, Story) {
    let (network, bounded) = (board.network, bounded(board));
    let mut sketch = Sketch::question(board.document);
    sketch.show_flows(network.pipes().iter().map(|pipe| pipe.lower as i64));
    sketch.emphasise(bounded.iter().copied(), Emphasis::Marked);
    // A pipe with room to spare makes the better example.
    let index = *bounded.iter().find(|&&pipe| network.pipes()[pipe].room() > 0).unwrap_or(&bounded[0]);
    let pipe = &network.pipes()[index];
    let room = match pipe.upper() {
        None => "still has no limit".to_owned(),
        Some(_) if pipe.must_fill() => "has no room left".to_owned(),
        Some(upper) => format!("has room for {} more", words::difference(network, upper, pipe.lower)),
    };
    let text = format!(
        "The least that a pipe must carry is its {}. Put that much into each pipe now, without asking where it comes from. So {} gets {} and {room}.",
        strong("lower bound"),
        network.pipe_name(index),
        strong(network.amount(pipe.lower))
    );
    told(sketch, "Give each pipe its lower bound", text)
}

pub(super) fn imbalance(board: &Board) -> (Sketch, Story) {
    let (mut sketch, surplus) = (board.rooms(), &board.reduction.surplus);
    for (node, &amount) in surplus.iter().enumerate().filter(|(_, amount)| **amount != 0) {
        let (word, paint) = if amount > 0 { ("surplus", Paint::Helper) } else { ("deficit", Paint::Wrong) };
        sketch.caption(node, format!("{word} {}", board.network.amount(amount.abs())), paint);
        sketch.nodes[node].emphasis = Emphasis::Marked;
    }
    let with_sign = |sign| {
        let nodes: Vec<usize> = (0..surplus.len()).filter(|&node| surplus[node].signum() == sign).collect();
        words::nodes(board.network, &nodes)
    };
    let [more, less] = ["surplus", "deficit"].map(strong);
    let text = match board.reduction.need {
        0 => "Each node now sends exactly what it receives, so this is a valid flow already. The pipes show the room that is left.".to_owned(),
        need if bounded(board).is_empty() => format!(
            "A supply is a {more}, here at {}, and a demand is a {less}, here at {}. That is {} in all on each side, for the pipes to even out.",
            with_sign(1),
            with_sign(-1),
            strong(board.network.amount(need))
        ),
        need => format!(
            "{} there is a {more} at {}, where more arrives than leaves, and a {less} at {}: {} in all on each side. From here on, a pipe shows only the room that it has left.",
            if board.network.has_demands() { "With the supplies and demands," } else { "Now" },
            with_sign(1),
            with_sign(-1),
            strong(board.network.amount(need))
        ),
    };
    told(sketch, "Surpluses and deficits", text)
}

pub(super) fn super_nodes(board: &Board) -> (Sketch, Story) {
    let (mut sketch, own) = (board.reduced(0), board.network.pipes().len());
    sketch.pipes.truncate(own + board.placement().helper_of.len());
    sketch.emphasise(own..sketch.pipes.len(), Emphasis::Marked);
    let text = format!(
        "A {} from the new node S* stands for each surplus, and a {} to T* for each deficit. To even them out is to get all {} from S* to T*, so that every feed is full.{}",
        strong("feed"),
        strong("drain"),
        strong(board.network.amount(board.reduction.need)),
        if board.placement().has_copies() {
            " The copies of S* are one node, as are those of T*."
        } else {
            ""
        }
    );
    told(sketch, "Add a super source and a super sink", text)
}

/// The run without the return pipe, and then that pipe.
pub(super) fn return_pipe(board: &Board) -> (Sketch, Story) {
    let (need, shut) = (board.reduction.need, board.reduction.finish(0));
    let mut sketch = board.verdict(0, &shut).0;
    for back in sketch.pipes.last_mut().into_iter() {
        (back.pipe.upper, back.carrying, back.emphasis) =
            (board.limit_of(0), Carrying::Hidden, Emphasis::Marked);
    }
    let without = match shut.value {
        value if value == need => "Here the feeds fill even while the source has nothing to send.".to_owned(),
        0 => "Nothing can get from S* to T* yet, since the source has nothing to send.".to_owned(),
        value => format!(
            "Only {} of the {} can get from S* to T* yet, since the source has nothing to send.",
            board.network.amount(value),
            board.network.amount(need)
        ),
    };
    let (heading, limited) = match board.searches() {
        true => (
            "Add a return pipe with a limit L",
            "Give it a limit L, to test whether X ≤ L can work.".to_owned(),
        ),
        false => ("Add a return pipe", "Any X will do for now, so it has no limit.".to_owned()),
    };
    let text = format!(
        "{without} A {} from the sink supplies it, and what that carries is X. {limited}",
        strong("return pipe")
    );
    told(sketch, heading, text)
}

/// The flow that the method ends on. It is valid unless the network is impossible.
pub(super) fn final_flows(board: &Board) -> Vec<i64> {
    let least = || board.reduction.least().unwrap_or(board.reduction.need);
    board.restored_flows(if board.searches() { least() } else { board.limit_of(0) })
}

pub(super) fn restore(board: &Board) -> (Sketch, Story) {
    let (network, flows, bounded) = (board.network, final_flows(board), bounded(board));
    let mut sketch = Sketch::question(board.document);
    sketch.show_flows(flows.iter().copied());
    let heading = if bounded.is_empty() { "Drop the added pipes" } else { "Add the lower bounds back" };
    let Ok(x) = crate::check::validate_flows(network, &flows) else {
        caption_imbalances(&mut sketch, network, &flows);
        let text = "Drop the added pipes from the best attempt, put any lower bounds back, and some nodes do not balance. What their feeds and drains could not move is still there.";
        return told(sketch, heading, text.to_owned());
    };
    sketch.caption_ends(network, Some(x.into()));
    sketch.emphasise(bounded.iter().copied(), Emphasis::Marked);
    let above = |&&pipe: &&usize| flows[pipe] as u64 > network.pipes()[pipe].lower;
    let example = bounded.iter().find(above).or(bounded.first()).map_or(String::new(), |&pipe| {
        let (lower, name) = (network.pipes()[pipe].lower, network.pipe_name(pipe));
        format!(
            " and put the lower bounds back: {name} carries {} + {} = {}",
            network.amount(flows[pipe] as u64 - lower),
            network.amount(lower),
            strong(network.amount(flows[pipe]))
        )
    });
    let rate = if network.has_ends() {
        format!(", and the source produces {}", strong(network.amount(x)))
    } else {
        String::new()
    };
    told(sketch, heading, format!("Drop the added pipes{example}. Every node balances{rate}."))
}

pub(super) fn proof(board: &Board, known: &Answer) -> (Sketch, Story) {
    let (mut sketch, mut story) = on_rate(board.document, board.goal, known);
    // Keep the flow of the step before, which may differ from the solver's.
    if known.solution().is_some() {
        let flows = final_flows(board);
        sketch.show_flows(flows.iter().copied());
        sketch.caption_ends(board.network, Some(crate::teach::detour::rate_of(board.network, &flows)));
        sketch.tells_always = false;
    }
    let heading = match (known, board.goal) {
        (Answer::Unlimited { .. }, _) => "Why X has no limit",
        (Answer::AboveLimit { .. }, _) => &format!("X is above {}", board.network.unit.limit()),
        (Answer::Solved(_), Goal::Least) => "Why X cannot be smaller",
        (Answer::Solved(_), Goal::Greatest) => "Why X cannot be greater",
        (Answer::Solved(_), Goal::Any) => {
            let rest = if board.network.has_costs() {
                "but a cheaper flow may exist"
            } else {
                "so nothing more has to be shown"
            };
            story.text = format!(
                "Each pipe is within its bounds, and each node balances. Anyone can add that up, {rest}."
            );
            "The flow is its own proof"
        }
        (_, Goal::Any) => "Why no flow exists",
        _ => "Why no X works",
    };
    (
        sketch,
        Story {
            heading: heading.to_owned(),
            offers: story.offers.iter().copied().filter(|&offer| offer == Offer::Greatest).collect(),
            ..story
        },
    )
}

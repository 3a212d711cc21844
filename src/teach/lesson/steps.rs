//! The steps that reduce a network with lower bounds to a maximum flow, and find the least X with it.

use super::run::{Stage, told};
use crate::figure::{Carrying, Emphasis, Paint, Sketch};
use crate::model::{Answer, Goal};
use crate::teach::balance::caption_imbalances;
use crate::teach::story::Page;
use crate::teach::words::{self, strong};
use crate::teach::{Story, answer};

fn bounded(stage: &Stage) -> Vec<usize> {
    (0..stage.network.pipes().len()).filter(|&pipe| stage.network.pipes()[pipe].lower > 0).collect()
}

pub(super) fn question(stage: &Stage) -> (Sketch, Story) {
    let (network, bounded) = (stage.network, bounded(stage));
    let demand = |place: usize| {
        let pipe = &network.pipes()[bounded[place]];
        let how = if pipe.must_fill() { "exactly" } else { "at least" };
        format!("{} must carry {how} {}", network.pipe_name(bounded[place]), strong(pipe.lower))
    };
    let demands = match bounded.len() {
        0 if network.has_demands() => "Some nodes supply a fixed amount, and some demand one".to_owned(),
        0 => "No pipe here has a lower bound".to_owned(),
        1..=3 => format!("Pipe {}", words::listed(bounded.len(), &demand)),
        count if bounded.iter().all(|&pipe| network.pipes()[pipe].must_fill()) => {
            format!("The {} pipes with a lock must be full", strong(count))
        }
        count => format!("{} pipes must carry at least their lower bound", strong(count)),
    };
    let rule = if network.has_demands() {
        "balances, with its supply or demand"
    } else {
        "passes on all that it receives"
    };
    let text = match stage.goal {
        Goal::Least => format!("{demands}. How little can the source produce, if every other node {rule}?"),
        Goal::Greatest => format!(
            "{demands}. How much can the source produce, if no pipe is over its capacity and every other node {rule}?"
        ),
        Goal::Any if network.has_ends() => {
            format!("{demands}. Is there a flow in which every node but the source and the sink {rule}?")
        }
        Goal::Any => format!("{demands}. Is there a flow in which every node {rule}?"),
    };
    told(Sketch::question(stage.document), "The question", text)
}

pub(super) fn advance(stage: &Stage) -> (Sketch, Story) {
    let (network, bounded) = (stage.network, bounded(stage));
    let mut sketch = Sketch::question(stage.document);
    sketch.show_flows(network.pipes().iter().map(|pipe| pipe.lower as i64));
    sketch.emphasise(bounded.iter().copied(), Emphasis::Marked);
    // A pipe with room to spare makes the better example.
    let text = match bounded.iter().find(|&&pipe| network.pipes()[pipe].room() > 0).or(bounded.first()) {
        None => "With no lower bounds there is nothing to give in advance. Every pipe keeps all its room."
            .to_owned(),
        Some(&index) => {
            let pipe = &network.pipes()[index];
            let room = match pipe.upper() {
                None => "still has no limit".to_owned(),
                Some(_) if pipe.must_fill() => "has no room left".to_owned(),
                Some(upper) => {
                    format!("has room for {} more", words::difference(upper, pipe.lower))
                }
            };
            let (name, lower) = (network.pipe_name(index), strong(pipe.lower));
            let meaning = match network.pipes().iter().any(|pipe| pipe.must_fill()) {
                true => {
                    "A lower bound is the least that a pipe must carry, and a lock is a lower bound equal to the capacity."
                }
                false => "A lower bound is the least that a pipe must carry.",
            };
            format!(
                "{meaning} Put each lower bound into its pipe now, without asking where it comes from. So {name} gets {lower} and {room}."
            )
        }
    };
    told(sketch, "Give each pipe its lower bound", text)
}

pub(super) fn imbalance(stage: &Stage) -> (Sketch, Story) {
    let (mut sketch, surplus) = (stage.rooms(), &stage.method.surplus);
    for (node, &amount) in surplus.iter().enumerate().filter(|(_, amount)| **amount != 0) {
        let (word, paint) = if amount > 0 { ("surplus", Paint::Helper) } else { ("deficit", Paint::Wrong) };
        sketch.caption(node, format!("{word} {}", amount.unsigned_abs()), paint);
        sketch.nodes[node].emphasis = Emphasis::Marked;
    }
    let with_sign = |sign| {
        words::nodes(
            stage.network,
            &(0..surplus.len()).filter(|&node| surplus[node].signum() == sign).collect::<Vec<_>>(),
        )
    };
    let counting = if stage.network.has_demands() { "With the supplies and demands," } else { "Now" };
    let text = match stage.method.need {
        0 if bounded(stage).is_empty() => "Nothing was given, so no node has a surplus or a deficit.".to_owned(),
        0 => "Each node received exactly what it gave, so none has a surplus or a deficit. The pipes now show the room that is left.".to_owned(),
        need if bounded(stage).is_empty() => format!(
            "A supply is a surplus, here at {}, and a demand is a deficit, here at {}. That is {} in all on each side, for the pipes to even out.",
            with_sign(1),
            with_sign(-1),
            strong(need)
        ),
        need => format!(
            "{counting} there is a surplus at {1}, and a deficit at {2}: {0} in all on each side. Take the lower bounds out of the picture, so that each pipe shows only the room that is left to even this out.",
            strong(need),
            with_sign(1),
            with_sign(-1)
        ),
    };
    told(sketch, "Surpluses and deficits", text)
}

pub(super) fn super_nodes(stage: &Stage) -> (Sketch, Story) {
    let (mut sketch, own) = (stage.reduced(0, None), stage.network.pipes().len());
    sketch.pipes.truncate(own + stage.method.surplus.iter().filter(|&&amount| amount != 0).count());
    sketch.emphasise(own..sketch.pipes.len(), Emphasis::Marked);
    let drawn = if stage.has_stubs { ", of which each new pipe gets its own copy" } else { "" };
    let taken = match (bounded(stage).is_empty(), stage.network.has_demands()) {
        (true, _) => "The supplies and demands",
        (false, true) => "The lower bounds, supplies and demands",
        (false, false) => "The lower bounds",
    };
    let text = match stage.method.need {
        0 => "A super source S* would stand in for each surplus, and a super sink T* for each deficit. Here they have nothing to do.".to_owned(),
        need => format!(
            "{taken} are out of the picture, but their flow still arrives and leaves. New pipes stand in for it: a {} from S* replaces what they brought to a node, and a {} to T* replaces what they took from one. That flow is forced, so these pipes must be full: get all {} from S* to T*{drawn}.",
            strong("feed"),
            strong("drain"),
            strong(need)
        ),
    };
    told(sketch, "Add a super source and a super sink", text)
}

/// The run without the return pipe, and then that pipe.
pub(super) fn return_pipe(stage: &Stage) -> (Sketch, Story) {
    let (limit, need, shut) = (stage.first_limit(), stage.method.need, stage.method.finish(0));
    let mut sketch = stage.verdict(0, &shut).0;
    for back in sketch.pipes.last_mut().into_iter() {
        (back.pipe.upper, back.carrying, back.emphasis) = (limit, Carrying::Hidden, Emphasis::Marked);
    }
    let without = match need - shut.value {
        0 => "The feeds fill even as it is, with the source and the sink balanced like any node.".to_owned(),
        _ => format!(
            "As it is, {} gets through, since the source and the sink must balance like any node.",
            if shut.value == 0 { "nothing".to_owned() } else { format!("only {} of {need}", shut.value) }
        ),
    };
    let limited = match stage.goal {
        goal if goal.lowers() => format!(
            "Its limit L asks whether a rate of at most L will do; we try half of {need} first, here {}.",
            strong(limit)
        ),
        _ => "Any X will do for now, so it has no limit.".to_owned(),
    };
    let text = match stage.network.source() == stage.network.sink() {
        true => "A return pipe would carry X from the sink back to the source. Here they are one node, so it changes nothing and X can only be 0.".to_owned(),
        false => format!("{without} A return pipe lets the source produce what the sink takes: its flow is X. {limited}"),
    };
    told(
        sketch,
        if stage.goal.lowers() { "Add a return pipe with a limit L" } else { "Add a return pipe" },
        text,
    )
}

pub(super) fn test(stage: &Stage) -> (Sketch, Story) {
    let limit = stage.first_limit();
    let (sketch, verdict) = stage.verdict(limit, &stage.method.finish(limit));
    let (heading, rate) = match stage.goal {
        goal if goal.lowers() => (format!("Test one limit: L = {limit}"), " with X ≤ L"),
        _ => ("Try to fill every feed".to_owned(), ""),
    };
    let fact = format!(
        "The feeds stand in for the forced flow, so a valid flow{rate} exists {} every feed can be full.",
        strong("exactly when")
    );
    told(sketch, &heading, format!("{fact} {verdict}"))
}

pub(super) fn search(stage: &Stage, page: &mut Page) -> (Sketch, Story) {
    let (method, need) = (stage.method, stage.method.need);
    let limit = method.least().unwrap_or(need);
    let (sketch, _) = stage.verdict(limit, &method.finish(limit));
    let start = format!(
        "Only {need} has to get from S* to T*, and none of it needs the return pipe twice, so no L above {need} can help. Do a binary search for L between 0 and {need}"
    );
    let text = match method.least() {
        _ if need == 0 => format!(
            "The search runs from 0 to the total surplus, which is 0 too. So {} at once.",
            strong("X = 0")
        ),
        None => format!(
            "{start}. Even L = {need} leaves a feed unfilled, so L is not what is lacking: the network is {}.",
            strong("impossible")
        ),
        Some(0) => format!("{start}. Even L = 0 is enough, so {}.", strong("X = 0")),
        Some(x) => format!(
            "{start}. L = {} is too small and L = {x} is enough, so {}.",
            x - 1,
            strong(format!("X = {x}"))
        ),
    };
    (page.probes, page.ceiling) = (method.probes().to_vec(), need);
    told(sketch, "Search for the least L", text)
}

/// The flow that the method ends on. It is valid unless the network is impossible.
fn final_flows(stage: &Stage) -> Vec<i64> {
    let least = || stage.method.least().unwrap_or(stage.method.need);
    stage.restored_flows(if stage.goal.lowers() { least() } else { stage.first_limit() })
}

pub(super) fn restore(stage: &Stage) -> (Sketch, Story) {
    let (network, flows, bounded) = (stage.network, final_flows(stage), bounded(stage));
    let mut sketch = Sketch::question(stage.document);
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
            " and put the lower bounds back: {name} carries {} + {lower} = {}",
            flows[pipe] as u64 - lower,
            strong(flows[pipe])
        )
    });
    let rate =
        if network.has_ends() { format!(", and the source produces {}", strong(x)) } else { String::new() };
    told(sketch, heading, format!("Drop the added pipes{example}. Every node balances{rate}."))
}

pub(super) fn proof(stage: &Stage, known: &Answer) -> (Sketch, Story) {
    let (mut sketch, mut story) = answer(stage.document, stage.goal, known);
    // Keep the flow of the step before, which may differ from the solver's.
    if known.solution().is_some() {
        let flows = final_flows(stage);
        sketch.show_flows(flows.iter().copied());
        sketch.caption_ends(stage.network, Some(crate::teach::detour::rate_of(stage.network, &flows)));
        sketch.tells_always = false;
    }
    let heading = match (known, stage.goal) {
        (Answer::Unlimited { .. }, _) => "Why X has no limit",
        (Answer::AboveLimit { .. }, _) => "X is above 10^15",
        (Answer::Solved(_), Goal::Least) => "Why X cannot be smaller",
        (Answer::Solved(_), Goal::Greatest) => "Why X cannot be greater",
        (Answer::Solved(_), Goal::Any) => {
            story.text = "Each pipe is within its bounds, and each node balances. Anyone can add that up, so nothing more has to be shown.".to_owned();
            "The flow is its own proof"
        }
        (_, Goal::Any) => "Why no flow exists",
        _ => "Why no X works",
    };
    (sketch, Story { heading: heading.to_owned(), offer: None, ..story })
}

/// The run with the return pipe shut.
pub(super) fn short_method(stage: &Stage) -> (Sketch, Story) {
    let (need, shut) = (stage.method.need, stage.method.finish(0));
    let (mut sketch, left) = (stage.verdict(0, &shut).0, need - shut.value);
    let starved: Vec<_> =
        sketch.pipes.iter().filter(|feed| feed.emphasis == Emphasis::Wrong).copied().collect();
    for feed in starved {
        let over = feed.pipe.upper as i64 - feed.flow().unwrap_or(0);
        sketch.caption(feed.pipe.to(), format!("{over} left over"), Paint::Wrong);
    }
    let opening =
        format!("Shut the return pipe and run one maximum flow: {} of {need} gets through", shut.value);
    let why = format!(
        "Each unit of L lets at most one more unit through, so the {left} left over is the least L that could do"
    );
    let text = match stage.method.is_enough(left) {
        _ if need == 0 => format!(
            "One maximum flow with the return pipe shut is enough: the surplus that it leaves over is X. Here there is none to begin with, so {}.",
            strong("X = 0")
        ),
        _ if left == 0 => {
            format!("{opening}. Nothing is left for the return pipe, so {} with no search.", strong("X = 0"))
        }
        true => format!(
            "{opening}. {why}. One more run shows that it does, so {} with no search.",
            strong(format!("X = {left}"))
        ),
        false => format!(
            "{opening}. {why}, and a larger one adds nothing. One more run shows that it fails, so the network is {}, with no search.",
            strong("impossible")
        ),
    };
    told(sketch, "The short method", text)
}

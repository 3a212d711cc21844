//! Finding the flow by typing it, or by pasting a program's output.

use super::attempt::Request;
use super::desk::{Desk, hint, remind, right, wrong};
use super::hints;
use crate::check::{Claim, NO_FLOWS, Verdict, judge, judge_output, validate_flows};
use crate::figure::Sketch;
use crate::model::Goal;
use crate::teach::balance::{caption_imbalances, mark_fault};
use crate::teach::story::Offer;
use crate::teach::words::strong;
use crate::teach::{Story, Tone};

/// `aim` is the exercise's goal, or `Any` for a flow that routes start from.
pub(super) fn typed(desk: &Desk, sketch: &mut Sketch, aim: Goal) -> Story {
    let (typed, flows) = (&desk.attempt.flows, desk.or_zero(&desk.attempt.flows));
    sketch.show_known(typed);
    let is_untouched = typed.iter().all(Option::is_none);
    // Supplies and demands are out of balance from the start, which is no fault of the student's.
    let is_bare = is_untouched && desk.network.has_demands() && desk.attempt.request.is_none();
    let mut status = if is_bare { String::new() } else { totals(desk, sketch, &flows) };
    if aim == desk.goal && !desk.attempt.routes.is_empty() {
        status += " This flow is apart from your routes, which are kept.";
    }
    if let Some(story) = nothing_to_find(desk).filter(|_| is_untouched) {
        return story;
    }
    let story = match desk.attempt.request {
        Some(Request::Check) if is_untouched => remind("Type some flows first."),
        Some(Request::Check) => verdict(desk, sketch, aim, &flows),
        Some(Request::Nudge | Request::Hint) => {
            hint(hints::for_flow(desk, sketch, aim, &flows, desk.is_full_hint()))
        }
        _ => Story::default(),
    };
    Story { status, ..story }
}

pub(super) fn totals(desk: &Desk, sketch: &mut Sketch, flows: &[i64]) -> String {
    let (x, unbalanced) = caption_imbalances(sketch, desk.network, flows);
    let sent =
        if desk.network.has_ends() { format!("Your source sends {}.", strong(x)) } else { String::new() };
    match unbalanced {
        0 => sent,
        1 => sent + " 1 node does not balance.",
        count => format!("{sent} {count} nodes do not balance."),
    }
}

/// Where leaving every pipe empty is the answer. Unless that is plain to see, it is said only on Check.
pub(super) fn nothing_to_find(desk: &Desk) -> Option<Story> {
    let is_greatest = desk.goal.raises();
    let is_due = desk.attempt.request == Some(Request::Check) || !(is_greatest || desk.given.is_some());
    if !desk.network.forces_nothing() || desk.best_rate() != Some(0) || !is_due {
        return None;
    }
    if is_greatest {
        return Some(right(
            "No flow can get from the source to the sink, so X is 0 with every pipe empty.".into(),
        ));
    }
    let text = "No pipe has to carry anything, so every pipe can stay empty.";
    let offer = (desk.network.source() != desk.network.sink()).then_some(Offer::Greatest);
    Some(Story { offer, ..Story::new(Tone::Plain, "There is nothing to find.", text.to_owned()) })
}

pub(super) fn verdict(desk: &Desk, sketch: &mut Sketch, aim: Goal, flows: &[i64]) -> Story {
    let x = match validate_flows(desk.network, flows) {
        Ok(x) => x,
        Err(fault) => {
            let fault = fault.with_suspects(desk.network, None, flows, &|_| true);
            mark_fault(sketch, &fault);
            return wrong(fault.message);
        }
    };
    match judge(desk.network, aim, &Claim::Flow { x: x as i64, flows: flows.to_vec() }, desk.answer) {
        Ok(()) if aim.takes_any_rate() => right("The flow is valid.".to_owned()),
        Ok(()) => {
            let best = if aim.lowers() { "minimal" } else { "maximal" };
            right(format!("The flow is valid, and {} is {best}.", strong(format!("X = {x}"))))
        }
        Err(fault) if fault.is_not_best => {
            let heading =
                if aim.lowers() { "Valid, but X can be smaller." } else { "Valid, but X can be greater." };
            Story::new(Tone::Wrong, heading, String::new())
        }
        Err(fault) => wrong(fault.message),
    }
}

pub(super) fn pasted_flows(desk: &Desk) -> Option<Vec<i64>> {
    let Claim::Flow { flows, .. } = Claim::parse(desk.network, desk.attempt.pasted.as_ref()?).ok()? else {
        return None;
    };
    Some(flows)
}

/// A program's author is told the right answer and shown the fault, which a student gets only as hints.
pub(super) fn output(desk: &Desk, sketch: &mut Sketch) -> Story {
    let flows = pasted_flows(desk);
    let status = flows.as_ref().map_or(String::new(), |flows| {
        sketch.show_flows(flows.iter().copied());
        totals(desk, sketch, flows)
    });
    let story = match (desk.attempt.request, &desk.attempt.pasted) {
        (None, _) => Story::default(),
        (_, None) => remind("Paste an output first."),
        (Some(request), Some(text)) => {
            let judged = judge_output(desk.network, desk.goal, text, desk.answer);
            let lacks_flows = judged == Verdict::RightRate;
            match (judged.into_result(), flows) {
                (_, Some(flows)) if request != Request::Check => {
                    hint(hints::for_flow(desk, sketch, desk.goal, &flows, desk.is_full_hint()))
                }
                (_, None) if request != Request::Check => {
                    hint("An output without flows can only be checked. Press Check.".to_owned())
                }
                (Ok(()), Some(flows)) => verdict(desk, sketch, desk.goal, &flows),
                (Ok(()), None) if lacks_flows => remind(NO_FLOWS),
                (Ok(()), None) => {
                    right(if desk.is_unlimited() { "X has no limit." } else { "No flow exists." }.to_owned())
                }
                (Err(fault), flows) => {
                    mark_fault(sketch, &fault);
                    let flows = flows.filter(|_| fault.is_not_best && !desk.is_unlimited());
                    let way = flows
                        .map(|flows| format!(" {}", hints::for_flow(desk, sketch, desk.goal, &flows, true)));
                    wrong(fault.message + &way.unwrap_or_default())
                }
            }
        }
    };
    Story { status, ..story }
}

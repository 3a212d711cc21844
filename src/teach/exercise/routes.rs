//! Improving a flow route by route.

use super::attempt::Request;
use super::desk::{Desk, hint, remind};
use super::trail::Trail;
use super::{flow, hints};
use crate::figure::{Emphasis, Sketch};
use crate::model::{LIMIT, amount};
use crate::teach::detour::{Detour, name_among_twins, rate_of, room, route_ends, shortest_route};
use crate::teach::story::{Route, Sheet};
use crate::teach::words::{self, strong};
use crate::teach::{Story, Tone};

/// Why a route cannot be taken, and the pipe to blame.
type Refusal = (String, Option<usize>);

/// The given flow once it is whole, else no flow at all where that is valid, else the student's own.
pub(super) fn start(desk: &Desk) -> Option<Vec<i64>> {
    match desk.given.as_ref().map(|given| given.filled(&desk.attempt.fills)) {
        Some(filled) => desk.if_valid(filled.or_zero()).filter(|_| filled.blanks().is_empty()),
        None => desk
            .if_valid(desk.or_zero(&[]))
            .or_else(|| desk.if_valid(desk.or_zero(desk.attempt.start.as_ref()?))),
    }
}

/// The flow after the routes that were sent, and those routes. One that no longer fits the start ends the list.
pub(super) fn replay(desk: &Desk) -> Option<(Vec<i64>, Vec<Detour>)> {
    let (mut flows, mut sent) = (start(desk)?, Vec::new());
    for Route { pipes, amount } in &desk.attempt.routes {
        let mut detour = Detour {
            stops: vec![route_ends(desk.network, desk.goal).0],
            amount: (*amount).into(),
            pipes: Vec::new(),
        };
        for &index in pipes {
            let from = detour.stops[detour.pipes.len()];
            let Some(pipe) = desk.network.pipes().get(index).filter(|pipe| pipe.touches(from)) else { break };
            detour.pipes.push((index, pipe.to() == from));
            detour.stops.push(pipe.from() + pipe.to() - from);
        }
        if course(desk, &detour).and_then(|()| fit(desk, &flows, &detour)).is_err() {
            break;
        }
        detour.send(&mut flows);
        sent.push(detour);
    }
    Some((flows, sent))
}

pub(super) fn work(desk: &Desk, sketch: &mut Sketch, sheet: &mut Sheet) -> Story {
    let Some((flows, sent)) = replay(desk) else { return Story::default() };
    let (network, x) = (desk.network, rate_of(desk.network, &flows));
    sketch.show_rooms(&flows);
    sketch.caption_ends(network, Some(x));
    sheet.routes = sent.iter().map(|route| (route.name(network), route.amount as u64)).collect();
    let unfit = if sent.len() < desk.attempt.routes.len() {
        " Later routes no longer fit the flow they started from."
    } else {
        ""
    };
    let status = format!("Your flow has {}.{unfit}", strong(format!("X = {x}")));
    let (draft, error) = Trail::read(network, &desk.attempt.route).follow(network, &flows);
    sheet.has_arrived = error.is_none() && course(desk, &draft).is_ok();
    let is_untouched = sent.is_empty() && flows.iter().all(|&flow| flow == 0);
    let story = match (desk.attempt.request, flow::nothing_to_find(desk).filter(|_| is_untouched)) {
        (_, Some(story)) => story,
        (Some(Request::Check), _) if !desk.attempt.route.trim().is_empty() => {
            mark(sketch, &draft);
            remind("Send your route first, or clear it.")
        }
        (Some(Request::Check), _) => flow::verdict(desk, sketch, desk.goal, &flows),
        (Some(Request::Nudge | Request::Hint), _) => hint(advise(desk, sketch, &flows)),
        (request, _) => {
            mark(sketch, &draft);
            match request
                .map(|_| error.map_or_else(|| accept(desk, &flows, draft), |error| Err((error, None))))
            {
                Some(Ok(route)) => sheet.sent = Some(route),
                Some(Err((text, pipe))) => {
                    sketch.emphasise(pipe, Emphasis::Wrong);
                    return Story { status, ..Story::new(Tone::Wrong, "Not sent.", text) };
                }
                None => {}
            }
            Story::default()
        }
    };
    Story { status, ..story }
}

pub(super) fn mark(sketch: &mut Sketch, draft: &Detour) {
    draft.mark(sketch);
    draft.stops.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
}

fn accept(desk: &Desk, flows: &[i64], draft: Detour) -> Result<Route, Refusal> {
    course(desk, &draft)?;
    // A pipe without any room is to blame before the amount is.
    let amount = amount::parse_flow(&desk.attempt.amount).ok().filter(|&amount| amount > 0);
    let detour = Detour { amount: amount.unwrap_or(1).into(), ..draft };
    fit(desk, flows, &detour)?;
    let amount = amount.ok_or(("Give the amount to send: a whole number from 1 up.".to_owned(), None))?;
    Ok(Route { pipes: detour.pipes.iter().map(|step| step.0).collect(), amount })
}

/// Whether it runs between the right ends, and passes no node twice.
pub(super) fn course(desk: &Desk, detour: &Detour) -> Result<(), Refusal> {
    let (network, stops, (start, end)) = (desk.network, &detour.stops, route_ends(desk.network, desk.goal));
    let (from, to) = (network.name(start), network.name(end));
    let twice = stops.iter().enumerate().find(|(place, node)| stops[..*place].contains(node));
    let text = match twice {
        Some((_, &node)) => {
            format!("A route passes each node once, and this one comes to {} twice.", network.name(node))
        }
        _ if (stops.first(), stops.last()) == (Some(&start), Some(&end)) => return Ok(()),
        _ if desk.goal.lowers() => {
            format!("To lower X, a route runs from the sink {from} back to the source {to}.")
        }
        _ => format!("A route runs from the source {from} to the sink {to}."),
    };
    Err((text, None))
}

/// Whether there is room for its amount. If not, the pipe with least room is to blame.
fn fit(desk: &Desk, flows: &[i64], detour: &Detour) -> Result<(), Refusal> {
    let (network, amount, x) = (desk.network, detour.amount, rate_of(desk.network, flows));
    let rooms = detour.pipes.iter().map(|&(pipe, is_backward)| {
        (room(&network.pipes()[pipe], flows[pipe], is_backward), pipe, is_backward)
    });
    if let Some((room, pipe, is_backward)) = rooms.min_by_key(|step| step.0).filter(|step| step.0 < amount) {
        let (name, lower) = (name_among_twins(network, pipe), network.pipes()[pipe].lower);
        let text = match (room, is_backward) {
            (0, false) => format!("Pipe {name} is full."),
            (_, false) => format!("Pipe {name} can take only {} more.", strong(room)),
            (0, true) if lower == 0 => {
                format!("Pipe {name} carries nothing, so nothing can go back along it.")
            }
            (0, true) => {
                format!("Pipe {name} is at its lower bound of {lower}, so nothing can go back along it.")
            }
            (_, true) => format!("Only {} can go back along pipe {name}.", strong(room)),
        };
        return Err((text, Some(pipe)));
    }
    match desk.goal {
        goal if goal.lowers() && amount > x => Err((format!("X is {x}, and cannot go below 0."), None)),
        _ if amount > LIMIT.into() || (desk.goal.raises() && x + amount > LIMIT.into()) => {
            Err(("X would be above 10^15, which is more than minflow counts.".to_owned(), None))
        }
        _ => Ok(()),
    }
}

fn advise(desk: &Desk, sketch: &mut Sketch, flows: &[i64]) -> String {
    let (network, is_full) = (desk.network, desk.is_full_hint());
    let from = network.name(route_ends(network, desk.goal).0);
    match shortest_route(network, desk.goal, flows) {
        _ if desk.is_unlimited() => hints::for_unlimited(is_full),
        Ok(route) if is_full => {
            mark(sketch, &route);
            format!("Send {} along {}.", strong(route.amount), route.name(network))
        }
        Ok(route) => {
            route.stops.iter().take(2).for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            let turn = match (desk.goal.lowers(), route.pipes.iter().any(|step| step.1 != desk.goal.lowers()))
            {
                (false, true) => " It goes against a pipe on the way.",
                (true, true) => " It goes along a pipe on the way, which then carries more.",
                _ => "",
            };
            format!(
                "A route is left. Go from {from} to {}, and follow arrows that are not 0.{turn}",
                network.name(route.stops[1])
            )
        }
        Err(reached) if reached.is_empty() => "X is 0, and cannot be lower. Press Check.".to_owned(),
        Err(_) if !is_full => {
            format!("Start at {from}, and follow every arrow that is not 0. Which nodes can you reach?")
        }
        Err(reached) => {
            reached.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            let nodes = words::nodes(network, &reached);
            format!(
                "No route is left: from {from} you can reach only {nodes}. Press Check, and keep that set for the proof."
            )
        }
    }
}

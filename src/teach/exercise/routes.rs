//! Improving a flow route by route.

use super::hints;
use super::setting::Exercise;
use super::trail::Trail;
use super::verdict::{Gap, Obstacle, Verdict};
use super::walk::Walk;
use crate::figure::{Emphasis, Sketch};
use crate::model::{Amount, LIMIT, Network, numeral};
use crate::teach::detour::{rate_of, route_ends, shortest_route};
use crate::teach::words::{self, strong};

/// Each route's name and amount.
pub(super) type Sent = Vec<(String, Amount)>;

/// None unless it can be sent in this network.
pub(super) fn count_of(network: &Network, amount: Amount) -> Option<u64> {
    amount.count_in(network.unit).ok()?.try_into().ok().filter(|&count| count > 0)
}

/// The given flow once it is whole, else no flow at all where that is valid, else the student's own.
pub(super) fn start(exercise: &Exercise) -> Option<Vec<i64>> {
    match exercise.filled() {
        Some(filled) => exercise.if_valid(filled.or_zero()).filter(|_| filled.blanks().is_empty()),
        None => exercise.if_valid(exercise.or_zero(&[])).or_else(|| {
            exercise.if_valid(exercise.or_zero(&exercise.counted(exercise.attempt.start.as_ref()?)))
        }),
    }
}

/// The flow after the routes that were sent, and those routes. One that no longer fits the start ends the list.
pub(super) fn replay(exercise: &Exercise) -> Option<(Vec<i64>, Sent)> {
    replay_with(exercise, &mut |_, _| {})
}

/// `watch` sees each route, and the flow before it.
fn replay_with(exercise: &Exercise, watch: &mut dyn FnMut(&Walk, &[i64])) -> Option<(Vec<i64>, Sent)> {
    let (network, mut flows, mut sent) = (exercise.network, start(exercise)?, Vec::new());
    for route in &exercise.attempt.routes {
        let walk = Walk::of(network, route_ends(network, exercise.goal).0, route);
        let fits = |(walk, count): &(Walk, u64)| fit(exercise, &flows, walk, *count).is_ok();
        let Some((walk, count)) = walk.zip(count_of(network, route.amount)).filter(fits) else { break };
        watch(&walk, &flows);
        sent.push((walk.send(network, &mut flows, count), route.amount));
    }
    Some((flows, sent))
}

pub(super) fn sent(exercise: &Exercise) -> Sent {
    replay(exercise).unwrap_or_default().1
}

/// The route that is being entered, as far as it can be followed.
fn draft(exercise: &Exercise) -> (Walk, Option<Obstacle>) {
    Trail::read(exercise.network, &exercise.attempt.route).follow(exercise.network)
}

pub(super) fn has_arrived(exercise: &Exercise) -> bool {
    let (walk, obstacle) = draft(exercise);
    obstacle.is_none() && walk.check_course(route_ends(exercise.network, exercise.goal)).is_ok()
}

pub(super) fn send(exercise: &Exercise) -> Verdict {
    let Some((flows, _)) = replay(exercise).filter(|_| !exercise.attempt.route.trim().is_empty()) else {
        return Gap::NoRoute.into();
    };
    let (walk, obstacle) = draft(exercise);
    let amount =
        numeral::typed(&exercise.attempt.amount).ok().and_then(|amount| count_of(exercise.network, amount));
    // A step without any room is to blame before the amount is.
    match (obstacle.or_else(|| fit(exercise, &flows, &walk, amount.unwrap_or(1)).err()), amount) {
        (None, Some(amount)) => Verdict::Sent { route: walk.to_route(exercise.network.amount(amount)) },
        (obstacle, _) => Verdict::NotSent { obstacle: obstacle.unwrap_or(Obstacle::NoAmount) },
    }
}

pub(super) fn judge(exercise: &Exercise) -> Verdict {
    let (flows, sent) = replay(exercise).unwrap_or_default();
    let is_untouched = sent.is_empty() && flows.iter().all(|&flow| flow == 0);
    let idle = exercise.if_nothing_flows().filter(|_| is_untouched);
    idle.unwrap_or_else(|| exercise.judge_flows(exercise.goal, &flows))
}

/// Whether the walk is a route with room for the amount.
fn fit(exercise: &Exercise, flows: &[i64], walk: &Walk, amount: u64) -> Result<(), Obstacle> {
    let (network, x) = (exercise.network, rate_of(exercise.network, flows));
    walk.check_course(route_ends(network, exercise.goal))?;
    walk.check_room(network, flows, amount)?;
    match i128::from(amount) {
        amount if exercise.goal.lowers() && amount > x => Err(Obstacle::BelowZero(network.amount(x))),
        amount if exercise.goal.raises() && x + amount > LIMIT.into() => Err(Obstacle::AboveLimit),
        _ => Ok(()),
    }
}

pub(super) fn draw(exercise: &Exercise, sketch: &mut Sketch) -> String {
    let (network, mut last) = (exercise.network, None);
    let (flows, sent) =
        replay_with(exercise, &mut |walk, flows| last = Some(walk.legs_with(flows))).unwrap_or_default();
    let changed = last.into_iter().flatten().filter(|&(_, (pipe, _), before)| flows[pipe] != before);
    sketch.surge = changed.map(|(turn, leg, _)| (turn, leg)).collect();
    let (x, are_all_sent) = (rate_of(network, &flows), sent.len() == exercise.attempt.routes.len());
    sketch.show_residual(&flows).numbers_twins = true;
    sketch.caption_ends(network, Some(x));
    if !exercise.wants_hint() {
        draft(exercise).0.mark(sketch, network, &flows);
    }
    let unfit = if are_all_sent { "" } else { " Later paths no longer fit the flow they started from." };
    format!("Your flow has {}.{unfit}", strong(format!("X = {}", network.amount(x))))
}

pub(super) fn hint(exercise: &Exercise, sketch: &mut Sketch) -> String {
    let flows = &replay(exercise).unwrap_or_default().0;
    let (network, is_full) = (exercise.network, exercise.is_full_hint());
    let from = network.name(route_ends(network, exercise.goal).0);
    match shortest_route(network, exercise.goal, flows) {
        _ if exercise.is_unlimited() => hints::for_unlimited(is_full),
        Ok(route) if is_full => {
            route.mark(sketch);
            route.stops.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            format!("Send {} along {}.", strong(network.amount(route.amount)), route.name(network))
        }
        Ok(route) => {
            route.stops.iter().take(2).for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            let turn = match (
                exercise.goal.lowers(),
                route.pipes.iter().any(|step| step.1 != exercise.goal.lowers()),
            ) {
                (false, true) => " It goes against a pipe on the way.",
                (true, true) => " It goes along a pipe on the way, which then carries more.",
                _ => "",
            };
            format!(
                "A path is left. Go from {from} to {}, and on wherever there is room.{turn}",
                network.name(route.stops[1])
            )
        }
        Err(reached) if reached.is_empty() => "X is 0, and cannot be lower. Press Check.".to_owned(),
        Err(_) if !is_full => {
            format!(
                "Start at {from} in the residual network, and take every step that has room. Which nodes can you reach?"
            )
        }
        Err(reached) => {
            reached.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
            let nodes = words::nodes(network, &reached);
            format!(
                "No path is left: from {from} you can reach only {nodes}. Press Check, and keep that set for the proof."
            )
        }
    }
}

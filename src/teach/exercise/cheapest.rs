//! Finding a cheapest flow: by typing it, or by sending loops through the flow that the student has found.

use super::setting::Exercise;
use super::trail::Trail;
use super::verdict::{Gap, Mistake, Obstacle, Route, Verdict};
use super::walk::Walk;
use super::{flow, hints, routes};
use crate::check::{Saving, is_cheapest};
use crate::figure::{Emphasis, Sketch};
use crate::model::{Certificate, LIMIT, numeral};
use crate::solve::solution_at;
use crate::teach::detour::{Detour, rate_of};
use crate::teach::story::{Entry, Task};
use crate::teach::words::strong;

/// The student's flow that meets the goal, whatever it costs.
pub(super) fn start(exercise: &Exercise) -> Option<Vec<i64>> {
    let typed = Some(flow::on_show(exercise))
        .filter(|flows| flows.iter().any(Option::is_some) || exercise.network.forces_nothing());
    let found = typed
        .map(|flows| exercise.or_zero(&flows))
        .into_iter()
        .chain(routes::replay(exercise).map(|replay| replay.0));
    found.into_iter().find(|flows| meets_goal(exercise, flows))
}

fn meets_goal(exercise: &Exercise, flows: &[i64]) -> bool {
    matches!(exercise.judge_flows(exercise.goal, flows), Verdict::Right { .. })
}

/// The flow after the loops that were sent, and those loops. One that no longer fits ends the list.
pub(super) fn replay(exercise: &Exercise) -> Option<(Vec<i64>, routes::Sent)> {
    let (network, mut flows, mut sent) = (exercise.network, start(exercise)?, Vec::new());
    for route in &exercise.attempt.loops {
        let walk = Walk::of_loop(network, route).map(|walk| walk.by_cheapest_pipes(network, &flows));
        let fits = |(walk, count): &(Walk, u64)| fit(exercise, &flows, walk, *count).is_ok();
        let Some((walk, count)) = walk.zip(routes::count_of(network, route.amount)).filter(fits) else {
            break;
        };
        sent.push((walk.send(network, &mut flows, count), route.amount));
        network.cancel_opposed(&mut flows);
    }
    Some((flows, sent))
}

/// What is typed. Until then it is the flow that the loops led to, or else the one of the task before.
pub(super) fn on_show(exercise: &Exercise) -> Vec<Option<i64>> {
    if exercise.attempt.cheapest.iter().any(Option::is_some) {
        return exercise.counted(&exercise.attempt.cheapest);
    }
    replay(exercise)
        .map_or_else(|| flow::on_show(exercise), |(flows, _)| flows.into_iter().map(Some).collect())
}

fn flows_of(exercise: &Exercise, entry: Entry) -> Vec<i64> {
    match entry {
        Entry::Loop => replay(exercise).unwrap_or_default().0,
        _ => exercise.or_zero(&on_show(exercise)),
    }
}

/// Those of the cheapest flows at the rate of `flows`, which meet the goal.
fn prices_for(exercise: &Exercise, flows: &[i64]) -> Option<Vec<i64>> {
    let (best, x) = (exercise.answer.solution()?, rate_of(exercise.network, flows) as u64);
    Some(if x == best.flow.x {
        best.prices()?.to_vec()
    } else {
        solution_at(exercise.network, x)?.prices()?.to_vec()
    })
}

pub(super) fn judge(exercise: &Exercise, entry: Entry) -> Verdict {
    if entry == Entry::Cheapest && on_show(exercise).iter().all(Option::is_none) {
        return Gap::NoFlows.into();
    }
    let flows = flows_of(exercise, entry);
    match exercise.judge_flows(exercise.goal, &flows) {
        Verdict::Right { .. } => match prices_for(exercise, &flows) {
            Some(prices) if is_cheapest(exercise.network, &prices, &flows) => {
                Verdict::Right { task: Task::Cheapest }
            }
            Some(_) => Mistake::Dearer.into(),
            None => Gap::AboveLimit.into(),
        },
        other => other,
    }
}

/// The loop that is being entered, as far as it can be followed. `closes` adds the step back to its start.
fn draft(exercise: &Exercise, flows: &[i64], closes: bool) -> (Walk, Option<Obstacle>) {
    let trail = Trail::read(exercise.network, &exercise.attempt.route);
    let (walk, obstacle) =
        if closes { trail.closed(exercise.network) } else { trail }.follow(exercise.network);
    (walk.by_cheapest_pipes(exercise.network, flows), obstacle)
}

pub(super) fn has_arrived(exercise: &Exercise) -> bool {
    let (walk, obstacle) = Trail::read(exercise.network, &exercise.attempt.route).follow(exercise.network);
    obstacle.is_none() && walk.check_loop().is_ok()
}

fn fit(exercise: &Exercise, flows: &[i64], walk: &Walk, amount: u64) -> Result<(), Obstacle> {
    walk.check_loop().and_then(|()| walk.check_room(exercise.network, flows, amount))?;
    let passes_limit = |&(_, (_, is_backward), flow): &(usize, (usize, bool), i64)| {
        !is_backward && flow as u64 + amount > LIMIT
    };
    if walk.legs_with(flows).iter().any(passes_limit) { Err(Obstacle::AboveLimit) } else { Ok(()) }
}

pub(super) fn send(exercise: &Exercise) -> Verdict {
    let Some((flows, _)) = replay(exercise).filter(|_| !exercise.attempt.route.trim().is_empty()) else {
        return Gap::NoRoute.into();
    };
    let (network, (walk, obstacle)) = (exercise.network, draft(exercise, &flows, true));
    let amount =
        numeral::typed(&exercise.attempt.amount).ok().and_then(|amount| routes::count_of(network, amount));
    match (obstacle.or_else(|| fit(exercise, &flows, &walk, amount.unwrap_or(1)).err()), amount) {
        (None, Some(amount)) => {
            let starts_backward = walk.steps[0].pipes[0].1;
            Verdict::Sent { route: Route { starts_backward, ..walk.to_route(network.amount(amount)) } }
        }
        (obstacle, _) => Verdict::NotSent { obstacle: obstacle.unwrap_or(Obstacle::NoAmount) },
    }
}

fn total(exercise: &Exercise, flows: &[i64]) -> String {
    strong(exercise.network.total(exercise.network.cost_of(flows)).typeset())
}

pub(super) fn draw(exercise: &Exercise, sketch: &mut Sketch, entry: Entry) -> String {
    let flows = flows_of(exercise, entry);
    if entry == Entry::Cheapest {
        let known = on_show(exercise);
        sketch.show_known(&known);
        if known.iter().all(Option::is_none) {
            return String::new();
        }
        return format!(
            "{} Your flow costs {}.",
            flow::totals(exercise, sketch, &flows),
            total(exercise, &flows)
        );
    }
    let tracing = sketch.show_residual(&flows);
    (tracing.weighs_costs, tracing.numbers_twins) = (true, true);
    if !exercise.wants_hint() {
        draft(exercise, &flows, false).0.mark(sketch, exercise.network, &flows);
    }
    format!("Your flow costs {}.", total(exercise, &flows))
}

pub(super) fn praise(exercise: &Exercise, sketch: &mut Sketch, entry: Entry) -> String {
    let flows = flows_of(exercise, entry);
    if let Some(prices) = prices_for(exercise, &flows) {
        sketch.show_certificate(exercise.network, &Certificate::of_prices(&prices), false);
    }
    format!("The least cost is {}. The prices at the nodes show that no loop saves.", total(exercise, &flows))
}

pub(super) fn hint(exercise: &Exercise, sketch: &mut Sketch, entry: Entry) -> String {
    let (network, flows, is_full) = (exercise.network, flows_of(exercise, entry), exercise.is_full_hint());
    if !meets_goal(exercise, &flows) {
        return hints::for_flow(exercise, sketch, exercise.goal, &flows, is_full);
    }
    let Some(saving) = prices_for(exercise, &flows).and_then(|prices| Saving::find(network, &prices, &flows))
    else {
        return "No loop saves anything. Press Check.".to_owned();
    };
    let stops = &saving.stops[..if is_full { saving.stops.len() } else { 2 }];
    stops.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Marked);
    sketch.mark(saving.legs[..stops.len() - 1].iter().copied());
    let each = strong(network.price(-saving.cost));
    match (is_full, entry) {
        (false, _) => format!(
            "A loop that saves {} pipe {}. Go on from there, and add up the costs: flow that is taken back returns its cost.",
            if saving.legs[0].1 { "takes flow back from" } else { "puts more into" },
            network.half_name(saving.legs[0].0)
        ),
        (_, Entry::Loop) => format!(
            "Send {} round {}. Each unit saves {each}.",
            strong(network.amount(saving.room)),
            saving.name(network)
        ),
        _ => {
            let detour = Detour { pipes: saving.legs, stops: saving.stops, amount: saving.room.into() };
            format!("Each unit round the marked loop saves {each}: {}.", hints::changes(network, &detour))
        }
    }
}

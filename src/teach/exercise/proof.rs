//! Proving by a set of nodes that X is best, or that no flow exists.

use super::setting::Exercise;
use super::verdict::{Gap, Mistake, Verdict};
use super::{advice, flow, output, routes};
use crate::error::counted;
use crate::figure::{Emphasis, Region, Sketch};
use crate::model::{Conclusion, Proof, ProofKind, numeral};
use crate::teach::detour::{rate_of, shortest_route};
use crate::teach::reason;
use crate::teach::story::{Input, Task};
use crate::teach::words::strong;

pub(super) fn how_to_add(exercise: &Exercise) -> &'static str {
    if exercise.network.forces_nothing() {
        "Add the capacities of the pipes that lead from the source's side to the other."
    } else {
        "Capacities count one way across its border, and lower bounds the other way. Supplies and demands count too."
    }
}

/// The proof that the answer needs, if any.
pub(super) fn needed(exercise: &Exercise) -> Option<Task> {
    match exercise.best_rate() {
        None => Some(if exercise.is_unlimited() { Task::Unlimited } else { Task::Impossible }),
        Some(_) if !exercise.has_rate() => None,
        Some(_) if exercise.goal.raises() => Some(Task::Maximal),
        Some(x) => (x > 0).then_some(Task::Minimal),
    }
}

/// The valid flow that the student has come to.
fn own_flow(exercise: &Exercise, task: Task) -> Option<Vec<i64>> {
    let flows = match exercise.input() {
        Input::Pipes => exercise.if_valid(exercise.or_zero(&flow::on_show(exercise)))?,
        Input::Routes | Input::Loops => routes::replay(exercise)?.0,
        Input::Output => exercise.if_valid(output::flows(exercise)?)?,
    };
    (task != Task::Impossible && flows.iter().any(|&flow| flow != 0)).then_some(flows)
}

/// The selected set as a proof of each kind, and the place of the stronger.
fn proofs(exercise: &Exercise, task: Task) -> ([Proof; 2], usize) {
    let (network, inside) = (exercise.network, exercise.network.members(&exercise.attempt.nodes));
    let proofs = ProofKind::BOTH.map(|kind| Proof::of(network, kind, &inside));
    let margin = |proof: &Proof| i128::from(proof.must) - i128::from(proof.can);
    let is_deficit = match proofs.each_ref().map(|proof| proof.conclusion(network)) {
        both if task == Task::Maximal && !both.contains(&Conclusion::Impossible) => {
            inside[network.sink()] && !inside[network.source()]
        }
        _ => margin(&proofs[1]) > margin(&proofs[0]),
    };
    (proofs, usize::from(is_deficit))
}

pub(super) fn draw(exercise: &Exercise, sketch: &mut Sketch, task: Task) -> String {
    let (network, (proofs, best)) = (exercise.network, proofs(exercise, task));
    if let Some(flows) = own_flow(exercise, task) {
        sketch.show_flows(flows.iter().copied());
        sketch.caption_ends(network, Some(rate_of(network, &flows)));
    }
    // A named cut's line would be taken for the student's own.
    sketch.cuts.clear();
    // The caption has the sums, which are for the student to work out.
    sketch.region = Some(Region { caption: String::new(), ..Region::of(network, &proofs[best], false) });
    match proofs[best].nodes.len() {
        0 => "No node is selected.".to_owned(),
        count => format!("{} selected.", counted(count, "node")),
    }
}

/// What the student has to work out: the bound that the set puts on X, or by how much it cannot be balanced.
fn sum_of(exercise: &Exercise, proof: &Proof, task: Task) -> Option<u64> {
    match (proof.conclusion(exercise.network), task) {
        (Conclusion::AtLeast(x), Task::Minimal) | (Conclusion::AtMost(x), Task::Maximal) => Some(x),
        (Conclusion::Impossible, Task::Impossible) => Some(proof.must - proof.can),
        _ => None,
    }
}

fn sums(exercise: &Exercise, proof: &Proof) -> String {
    let [must, can] = [proof.must, proof.can]
        .map(|amount| exercise.network.amount(amount).to_string())
        .map(|amount| if proof.must > proof.can { strong(amount) } else { amount });
    let (must_go, can_go) = proof.kind.verbs();
    let has_own = proof.nodes.iter().any(|&node| exercise.network.demand(node) != 0);
    let (made, used) =
        if has_own { proof.kind.order(" or be supplied", " or be consumed") } else { ("", "") };
    format!("{must} must {must_go}{made}, at most {can} can {can_go}{used}.")
}

pub(super) fn judge(exercise: &Exercise, task: Task) -> Verdict {
    let (network, (proofs, best)) = (exercise.network, proofs(exercise, task));
    let holds = |node| proofs[best].nodes.contains(&node);
    let (sum, typed) = (sum_of(exercise, &proofs[best], task), numeral::typed(&exercise.attempt.sum));
    let mistake = match (proofs[best].conclusion(network), task) {
        _ if proofs[best].nodes.is_empty() => return Gap::NoNodes.into(),
        _ if sum.is_some() && typed.is_err() => return Gap::NoSum.into(),
        _ if sum.is_some_and(|sum| {
            typed.is_ok_and(|typed| typed.exact_count(network.unit) != Some(sum as i64))
        }) =>
        {
            Mistake::Sum
        }
        (Conclusion::Impossible, _) => return Verdict::Right { task: Task::Impossible },
        (_, Task::Minimal) if exercise.best_rate() == Some(0) => return Gap::NeedsNoProof.into(),
        (Conclusion::AtLeast(x), Task::Minimal) | (Conclusion::AtMost(x), Task::Maximal) => {
            if exercise.best_rate() == Some(x) {
                return Verdict::Right { task };
            }
            Mistake::WeakBound(network.amount(x))
        }
        (Conclusion::AtLeast(x), Task::Impossible) => Mistake::OnlyABound(network.amount(x)),
        (_, Task::Maximal) if holds(network.source()) == holds(network.sink()) => Mistake::NoCut,
        (_, Task::Maximal) => Mistake::CutWithoutLimit,
        _ => Mistake::ShowsNothing,
    };
    mistake.into()
}

pub(super) fn praise(exercise: &Exercise) -> String {
    let (proofs, best) = proofs(exercise, exercise.task());
    reason::in_words(exercise.network, &proofs[best])
}

pub(super) fn hint(exercise: &Exercise, sketch: &mut Sketch, task: Task) -> String {
    let (own, best) = proofs(exercise, task);
    let is_strong = |sum| task == Task::Impossible || exercise.best_rate() == Some(sum);
    match (judge(exercise, task), sum_of(exercise, &own[best], task).filter(|&sum| is_strong(sum))) {
        (Verdict::Right { .. }, _) => return "This set will do. Press Check.".to_owned(),
        (_, Some(sum)) if exercise.is_full_hint() && !own[best].nodes.is_empty() => {
            return format!(
                "{} The difference is {}.",
                sums(exercise, &own[best]),
                strong(exercise.network.amount(sum))
            );
        }
        (_, Some(_)) if !own[best].nodes.is_empty() => {
            return format!("This set will do. {}", how_to_add(exercise));
        }
        _ => {}
    }
    let (network, inside) = (exercise.network, &exercise.network.members(&exercise.attempt.nodes));
    let reached =
        own_flow(exercise, task).and_then(|flows| shortest_route(network, exercise.goal, &flows).err());
    if !exercise.is_full_hint() {
        let text = match (task, &reached) {
            (Task::Impossible, _) => {
                "Look for nodes where more is forced in than the capacities let out, or the other way round."
            }
            (Task::Maximal, Some(_)) => {
                "Start at the source. Go forward along pipes that are not full, and backward along those above their lower bound. Select all that you reach."
            }
            (_, Some(_)) => {
                "Start at the sink. Go forward along pipes that are not full, and backward along those above their lower bound. Select all that you reach."
            }
            (Task::Maximal, _) => {
                "Take the source and some of its neighbours, but not the sink. X is at most what can leave them minus what must enter, so make that as small as you can."
            }
            _ => {
                "Take the sink and some of its neighbours, but not the source. X is at least what must enter them minus what can leave, so make that as large as you can."
            }
        };
        return text.to_owned();
    }
    let text = match needed(exercise) {
        Some(needed) if needed == task => {
            let cut = exercise.answer.solution().and_then(|solution| solution.cut.as_ref());
            let known = cut.map(|cut| &cut.nodes).or(exercise.answer.proof().map(|proof| &proof.nodes));
            let wanted = reached.as_ref().or(known).map_or(Vec::new(), |nodes| network.members(nodes));
            let node = advice::on_proof(&wanted, inside, network.net_demand() == 0);
            sketch.nodes[node].emphasis = Emphasis::Marked;
            return format!(
                "Try {} node {}.",
                if inside[node] { "leaving out" } else { "adding" },
                network.name(node)
            );
        }
        _ if task == Task::Impossible => "No set will show that: this network has a flow. Try to find it.",
        Some(Task::Impossible) => "There is no best X to prove. Try to show that the network is impossible.",
        Some(_) => "No cut sets a limit here. Try to show that X is unlimited.",
        None => "X can be 0 here, and that needs no proof.",
    };
    text.to_owned()
}

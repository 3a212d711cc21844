//! Proving by a set of nodes that X is best, or that no flow exists.

use super::attempt::Request;
use super::desk::{Desk, hint, remind, right, wrong};
use super::{advice, flow, routes};
use crate::figure::{Emphasis, Region, Sketch};
use crate::model::{Amount, Conclusion, Proof, ProofKind};
use crate::teach::detour::{rate_of, shortest_route};
use crate::teach::story::{Input, Task};
use crate::teach::words::strong;
use crate::teach::{Story, Tone, reason};

/// The proof that the answer needs, if any.
pub(super) fn needed(desk: &Desk) -> Option<Task> {
    match desk.best_rate() {
        None => Some(if desk.is_unlimited() { Task::Unlimited } else { Task::Impossible }),
        Some(_) if !desk.has_rate() => None,
        Some(_) if desk.goal.raises() => Some(Task::Maximal),
        Some(x) => (x > 0).then_some(Task::Minimal),
    }
}

/// The valid flow that the student has come to.
fn own_flow(desk: &Desk) -> Option<Vec<i64>> {
    let flows = match desk.input() {
        Input::Pipes => desk.if_valid(desk.or_zero(&desk.attempt.flows))?,
        Input::Routes => routes::replay(desk)?.0,
        Input::Output => desk.if_valid(flow::pasted_flows(desk)?)?,
    };
    flows.iter().any(|&flow| flow != 0).then_some(flows)
}

pub(super) fn work(desk: &Desk, sketch: &mut Sketch, task: Task) -> Story {
    let (network, own) = (desk.network, own_flow(desk).filter(|_| task != Task::Impossible));
    if let Some(flows) = &own {
        sketch.show_flows(flows.iter().copied());
        sketch.caption_ends(network, Some(rate_of(network, flows)));
    }
    // A named cut's line would be taken for the student's own.
    sketch.cuts.clear();
    let inside = network.members(&desk.attempt.nodes);
    let proofs = ProofKind::BOTH.map(|kind| Proof::of(network, kind, &inside));
    let margin = |proof: &Proof| i128::from(proof.must) - i128::from(proof.can);
    let is_deficit = match proofs.each_ref().map(|proof| proof.conclusion(network)) {
        both if task == Task::Maximal && !both.contains(&Conclusion::Impossible) => {
            inside[network.sink()] && !inside[network.source()]
        }
        _ => margin(&proofs[1]) > margin(&proofs[0]),
    };
    let best = &proofs[usize::from(is_deficit)];
    sketch.region = Some(Region::of(network, best, false));
    let verdict = judge(desk, task, best);
    let story = match desk.attempt.request {
        None => Story::default(),
        Some(Request::Check) => verdict,
        Some(_) if verdict.tone == Tone::Right => hint("This set will do. Press Check.".to_owned()),
        Some(_) => hint(advise(desk, sketch, task, &inside, own)),
    };
    let sums: Vec<String> = proofs
        .iter()
        .filter(|&proof| task != Task::Maximal || proof == best)
        .map(|proof| sums(desk, proof))
        .collect();
    Story {
        status: if best.nodes.is_empty() { "No node is selected.".to_owned() } else { sums.join("\n") },
        ..story
    }
}

fn sums(desk: &Desk, proof: &Proof) -> String {
    let [must, can] = [proof.must, proof.can]
        .map(|amount| Amount(amount, "∞").to_string())
        .map(|amount| if proof.must > proof.can { strong(amount) } else { amount });
    let (must_go, can_go) = proof.kind.verbs();
    let has_own = proof.nodes.iter().any(|&node| desk.network.demand(node) != 0);
    let (made, used) =
        if has_own { proof.kind.order(" or be supplied", " or be consumed") } else { ("", "") };
    format!("{must} must {must_go}{made}, at most {can} can {can_go}{used}.")
}

fn judge(desk: &Desk, task: Task, proof: &Proof) -> Story {
    let (network, best) = (desk.network, desk.best_rate());
    let (bound, sign, stronger) = match (proof.conclusion(network), task) {
        _ if proof.nodes.is_empty() => return remind("Select some nodes first."),
        (Conclusion::Impossible, _) => {
            return Story::new(Tone::Right, "Correct: it is impossible.", reason::in_words(network, proof));
        }
        (_, Task::Minimal) if best == Some(0) => {
            let text =
                "Find the least flow first. If its X is 0, it needs no proof, since X cannot be negative.";
            return Story::new(Tone::Plain, "This set shows nothing.", text.to_owned());
        }
        (Conclusion::AtLeast(x), Task::Minimal) => (x, '≥', "another set shows more"),
        (Conclusion::AtMost(x), Task::Maximal) => (x, '≤', "another cut has a lower value"),
        (Conclusion::AtLeast(x), Task::Impossible) => {
            return wrong(format!(
                "This shows only X ≥ {x}: the source or the sink in your set can make up the difference."
            ));
        }
        (_, Task::Maximal)
            if proof.nodes.contains(&network.source()) == proof.nodes.contains(&network.sink()) =>
        {
            return wrong(
                "This is no cut. A cut has the source on one side and the sink on the other.".to_owned(),
            );
        }
        (_, Task::Maximal) => {
            return wrong("A pipe without a limit crosses this cut, so it sets no limit to X.".to_owned());
        }
        _ => {
            let text = "This set shows nothing, since all that must cross its border can cross back. Look for one where \"must\" is above \"can\".";
            return wrong(text.to_owned());
        }
    };
    match best {
        Some(x) if x == bound => right(reason::in_words(network, proof)),
        None if !desk.is_unlimited() => {
            wrong(format!("This shows X {sign} {bound} if there is a flow at all. Is there one?"))
        }
        _ => wrong(format!("This shows X {sign} {bound}, but {stronger}.")),
    }
}

fn advise(desk: &Desk, sketch: &mut Sketch, task: Task, inside: &[bool], own: Option<Vec<i64>>) -> String {
    let network = desk.network;
    let reached = own.and_then(|flows| shortest_route(network, desk.goal, &flows).err());
    if !desk.is_full_hint() {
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
    let text = match needed(desk) {
        Some(needed) if needed == task => {
            let cut = desk.answer.solution().and_then(|solution| solution.cut.as_ref());
            let known = cut.map(|cut| &cut.nodes).or(desk.answer.proof().map(|proof| &proof.nodes));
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

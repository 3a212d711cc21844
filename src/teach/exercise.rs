//! A student's attempt: its picture, its running totals and the verdict on it. Nothing here shows the
//! solver's answer unless the student asks for a check or a hint.

use super::attempt::{Attempt, Request, Task};
use super::balance::caption_imbalances;
use super::words::strong;
use super::{Story, Tone, hints, reason};
use crate::check::{self, Claim};
use crate::document::Document;
use crate::figure::{Carrying, Emphasis, Region, Sketch};
use crate::model::{Amount, Answer, Conclusion, Goal, Network, Proof, ProofKind};

pub(crate) fn exercise(document: &Document, answer: &Answer, attempt: &Attempt) -> (Sketch, Story) {
    let mut sketch = Sketch::question(document);
    // Captions and shading come and go as the student works, and must stay in view.
    sketch.keep_room(98.0);
    let work = if attempt.task == Task::Flow { flow_work } else { proof_work };
    let story = work(&mut sketch, document.network(), answer, attempt);
    (sketch, story)
}

fn flow_work(sketch: &mut Sketch, network: &Network, answer: &Answer, attempt: &Attempt) -> Story {
    let pasted = attempt.pasted.as_ref().map(|text| Claim::parse(network, text));
    let typed = |pipe: usize| match &pasted {
        Some(Ok(Claim::Flow { flows, .. })) => Some(flows[pipe]),
        _ => attempt.flows.get(pipe).copied().flatten(),
    };
    let flows: Vec<i64> = (0..network.pipes().len()).map(|pipe| typed(pipe).unwrap_or(0)).collect();
    (0..flows.len())
        .for_each(|pipe| sketch.pipes[pipe].carrying = typed(pipe).map_or(Carrying::Blank, Carrying::Flow));
    let (x, unbalanced) = caption_imbalances(sketch, network, &flows);
    let balance = match unbalanced {
        0 => String::new(),
        1 => " 1 node does not balance.".to_owned(),
        count => format!(" {count} nodes do not balance."),
    };
    let story = match attempt.request {
        None => Story::default(),
        Some(Request::Check) => {
            let claim = pasted.unwrap_or_else(|| Ok(Claim::Flow { x: x as i64, flows: flows.clone() }));
            let verdict =
                claim.and_then(|claim| check::judge(network, Goal::Least, &claim, answer).map(|()| claim));
            match verdict {
                Ok(Claim::Impossible) => Story::new(Tone::Right, "Correct.", "No flow exists.".to_owned()),
                Ok(_) if !network.has_ends() => {
                    Story::new(Tone::Right, "Correct.", "The flow is valid.".to_owned())
                }
                Ok(_) => Story::new(
                    Tone::Right,
                    "Correct.",
                    format!("The flow is valid, and {} is minimal.", strong(format!("X = {x}"))),
                ),
                Err(fault) if fault.is_not_best => {
                    // A program's author wants the fault shown. A student gets that as a hint, on request.
                    let path =
                        attempt.pasted.as_ref().map(|_| hints::for_flow(sketch, network, &flows, true));
                    Story::new(Tone::Wrong, "Valid, but X can be smaller.", path.unwrap_or_default())
                }
                Err(fault) => {
                    fault
                        .pipe
                        .or(fault.suspect)
                        .into_iter()
                        .for_each(|pipe| sketch.pipes[pipe].emphasis = Emphasis::Wrong);
                    fault.node.into_iter().for_each(|node| sketch.nodes[node].emphasis = Emphasis::Wrong);
                    Story::new(Tone::Wrong, "Not yet.", fault.message)
                }
            }
        }
        Some(request) => Story::new(
            Tone::Proof,
            "Hint.",
            hints::for_flow(sketch, network, &flows, request == Request::Hint),
        ),
    };
    let sent = if network.has_ends() { format!("Your source sends {}.", strong(x)) } else { String::new() };
    Story { status: sent + &balance, ..story }
}

fn proof_work(sketch: &mut Sketch, network: &Network, answer: &Answer, attempt: &Attempt) -> Story {
    let inside = network.members(&attempt.nodes);
    let proofs = ProofKind::BOTH.map(|kind| Proof::of(network, kind, &inside));
    let margin = |proof: &Proof| i128::from(proof.must) - i128::from(proof.can);
    let best = &proofs[usize::from(margin(&proofs[1]) > margin(&proofs[0]))];
    let sums = proofs.each_ref().map(|proof| {
        let strong = |amount| {
            if proof.must > proof.can {
                strong(Amount(amount, "∞"))
            } else {
                Amount(amount, "∞").to_string()
            }
        };
        let (must_go, can_go) = proof.kind.verbs();
        format!("{} must {must_go}, at most {} can {can_go}.", strong(proof.must), strong(proof.can))
    });
    sketch.region = Some(Region::of(network, best, false));
    let story = match attempt.request {
        None => Story::default(),
        Some(Request::Check) => judge_proof(network, answer, attempt.task, best),
        Some(_) if judge_proof(network, answer, attempt.task, best).tone == Tone::Right => {
            Story::new(Tone::Proof, "Hint.", "This set will do. Press Check.".to_owned())
        }
        Some(request) => {
            let text =
                hints::for_proof(sketch, network, answer, attempt.task, &inside, request == Request::Hint);
            Story::new(Tone::Proof, "Hint.", text)
        }
    };
    Story {
        status: if best.nodes.is_empty() { "No node is selected.".to_owned() } else { sums.join("\n") },
        ..story
    }
}

fn judge_proof(network: &Network, answer: &Answer, task: Task, proof: &Proof) -> Story {
    let least = answer.solution().map(|solution| solution.range.min_x);
    let wrong = |text: &str| Story::new(Tone::Wrong, "Not yet.", text.to_owned());
    match (proof.conclusion(network), task) {
        _ if proof.nodes.is_empty() => Story::new(Tone::Plain, "Select some nodes first.", String::new()),
        (Conclusion::AtLeast(x), Task::Minimal) if least.is_none() => {
            wrong(&format!("This shows X ≥ {x} if there is a flow at all. Is there one?"))
        }
        (Conclusion::Impossible, _) => {
            Story::new(Tone::Right, "Correct: it is impossible.", reason::in_words(network, proof))
        }
        (Conclusion::AtLeast(x), Task::Minimal) if least == Some(x) => {
            Story::new(Tone::Right, "Correct.", reason::in_words(network, proof))
        }
        (_, Task::Minimal) if least == Some(0) => Story::new(
            Tone::Plain,
            "No proof is needed.",
            "X cannot be negative, and here it can be 0. Find that flow.".to_owned(),
        ),
        (Conclusion::AtLeast(x), Task::Minimal) => {
            wrong(&format!("This shows X ≥ {x}, but another set shows more."))
        }
        (Conclusion::AtLeast(x), _) => wrong(&format!(
            "This shows only X ≥ {x}: the source or the sink in your set can make up the difference."
        )),
        _ => wrong(
            "This set shows nothing, since all that must cross its border can cross back. Look for one where \"must\" is above \"can\".",
        ),
    }
}

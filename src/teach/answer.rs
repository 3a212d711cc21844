//! An answer, as a picture and the reason for it.

use super::story::Offer;
use super::words::{self, strong};
use super::{Story, Tone, cut, hall, prices, reason};
use crate::document::{Document, Edit};
use crate::figure::{Emphasis, Region, Sketch};
use crate::model::{Answer, Cost, Goal, Network, Solution};
use crate::solve::{has_flow, unlimited_path};

const ONE_END: &str = "The source is also the sink, so it takes back all that it sends and X is always 0.";

/// `answer` is the one for `goal`, or the one at some rate.
pub(crate) fn answer(document: &Document, goal: Goal, answer: &Answer) -> (Sketch, Story) {
    let (network, (mut sketch, story)) = (document.network(), on_rate(document, goal, answer));
    let Some(cost) = answer.cost() else { return (sketch, story) };
    if let (Cost::Unbounded { .. }, Some(solution)) = (cost, answer.solution()) {
        // The reason for X would draw the eye from the loop.
        sketch = Sketch::solution(document, solution);
    }
    let reason = prices::reason(&mut sketch, network, cost);
    let story = match cost {
        Cost::Least { .. } if !goal.takes_any_rate() && story.tone != Tone::Plain => {
            Story { more: Some((reason.heading, reason.text)), ..story }
        }
        _ => reason,
    };
    (sketch, Story { total: Some(prices::total(network, cost)), ..story })
}

/// The same, without a word on the cost.
pub(super) fn on_rate(document: &Document, goal: Goal, answer: &Answer) -> (Sketch, Story) {
    let network = document.network();
    let mut sketch = answer
        .solution()
        .map_or_else(|| Sketch::question(document), |solution| Sketch::solution(document, solution));
    let story = match answer {
        Answer::Solved(solution) => solved(&mut sketch, network, goal, solution),
        Answer::Unlimited { .. } | Answer::AboveLimit { .. } => unlimited(&mut sketch, network),
        Answer::Impossible(proof) => {
            sketch.show_sums(network, proof, true);
            Story {
                offers: ways_out(document),
                ..Story::new(Tone::Wrong, "Why?", reason::in_words(network, proof))
            }
        }
        Answer::OutOfRange { x, proof, .. } => {
            proof.iter().for_each(|proof| sketch.show_sums(network, proof, true));
            let otherwise =
                if network.has_ends() { ONE_END } else { "Without a source and a sink, X is always 0." };
            let text = proof.as_ref().map_or(otherwise.to_owned(), |proof| reason::in_words(network, proof));
            Story::new(Tone::Wrong, &format!("Why not {}?", network.amount(*x)), text)
        }
    };
    (sketch, story)
}

/// Other questions that can be asked of supplies and demands that are impossible as they stand.
fn ways_out(document: &Document) -> Vec<Offer> {
    let network = document.network();
    let works = |edit| document.apply(&[edit]).is_ok_and(|(edited, _)| has_flow(edited.network()));
    let has = |sign| network.demands().any(|own| own.1.signum() == sign);
    let may_stay = network.net_demand() < 0 && works(Edit::KeepSurplus);
    let is_short = has(1) && (has(-1) || network.has_ends()) && !may_stay;
    [
        (Offer::FeedDemands, network.net_demand() > 0 && network.has_ends()),
        (Offer::KeepSurplus, may_stay),
        (Offer::DeliverMost, is_short && works(Edit::DeliverMost)),
    ]
    .into_iter()
    .filter_map(|(offer, applies)| applies.then_some(offer))
    .collect()
}

fn solved(sketch: &mut Sketch, network: &Network, goal: Goal, solution: &Solution) -> Story {
    let (x, range) = (solution.flow.x, solution.range);
    if let Some(minimum) = &solution.cut {
        let text = cut::minimum(sketch, network, minimum);
        return hall::reason(sketch, network, minimum).unwrap_or(Story::new(
            Tone::Proof,
            "Why not more?",
            text,
        ));
    }
    if goal.takes_any_rate() {
        let demands =
            if network.has_demands() { "meets every supply and demand" } else { "balances at every node" };
        let rate = if network.has_ends() {
            format!(" It has {}.", strong(format!("X = {}", network.amount(x))))
        } else {
            String::new()
        };
        return Story::new(
            Tone::Proof,
            "Here is one.",
            format!("The flow on show keeps within every bound and {demands}.{rate}"),
        );
    }
    if network.source() == network.sink() {
        return Story::new(
            Tone::Proof,
            if goal.raises() { "Why not more?" } else { "Why not less?" },
            ONE_END.to_owned(),
        );
    }
    if x > range.min_x {
        let gap = match range.max_x.filter(|_| goal.raises()) {
            Some(max_x) => format!("{} below the greatest", strong(network.amount(max_x - x))),
            None => format!("{} above the minimum", strong(network.amount(x - range.min_x))),
        };
        return Story::new(
            Tone::Plain,
            &format!("Rate {} works too.", network.amount(x)),
            format!("The picture shows a flow at this rate, {gap}."),
        );
    }
    sketch.region = solution.proof.as_ref().map(|proof| Region::of(network, proof, false));
    let text = match &solution.proof {
        Some(proof) => reason::in_words(network, proof),
        None if network.has_demands() => {
            "X cannot be negative. The supplies meet every demand without the source.".to_owned()
        }
        None if !network.forces_nothing() => {
            "X cannot be negative. Every lower bound is met by flow that goes round in a loop.".to_owned()
        }
        None if goal.raises() => "No pipe has to carry anything, so the source can rest.".to_owned(),
        None => "No pipe has to carry anything, so the source can rest. The most that it can send is another question: the maximum flow.".to_owned(),
    };
    let offer =
        (network.forces_nothing() && goal.lowers() && range.max_x != Some(0)).then_some(Offer::Greatest);
    Story { offers: offer.into_iter().collect(), ..Story::new(Tone::Proof, "Why not less?", text) }
}

fn unlimited(sketch: &mut Sketch, network: &Network) -> Story {
    let Some(path) = unlimited_path(network) else {
        let text = format!(
            "Every path has a limit, but together they let X be {}, which is more than minflow counts.",
            strong(format!("above {}", network.unit.limit()))
        );
        return Story::new(Tone::Proof, "How much?", text);
    };
    let text = format!(
        "No pipe on the path {} has a limit, so any amount can be added along it.",
        words::path(&words::stops(network, &path))
    );
    sketch.emphasise(path, Emphasis::Marked);
    Story::new(Tone::Proof, "Why no limit?", text)
}

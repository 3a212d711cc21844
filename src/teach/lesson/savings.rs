//! The steps that make a flow cheaper, loop by loop, and end on the prices.

use super::code::{self, Part};
use super::step::Step;
use crate::check::{Saving, is_cheapest};
use crate::document::Document;
use crate::figure::{Look, Sketch};
use crate::maxflow::room_of;
use crate::model::{Certificate, Cost, Network, Solution};
use crate::solve::solution_at;
use crate::teach::page::Page;
use crate::teach::words::{self, strong};
use crate::teach::{Story, prices};

/// Further loops are taken together in one step.
const MAX_LOOPS: usize = 8;
/// With more terms than this, a sum gives its total alone.
const MAX_TERMS: usize = 8;

pub(super) struct Savings<'a> {
    document: &'a Document,
    best: &'a Solution,
    start: Vec<i64>,
    /// One more than are shown, if there are more.
    loops: Vec<Saving>,
}

impl<'a> Savings<'a> {
    /// `found` is a valid flow at the rate of `best`. If it is a cheapest one by chance, the dearest takes its place.
    pub fn new(document: &'a Document, best: &'a Solution, found: Vec<i64>) -> Self {
        let (network, mut start, mut loops) = (document.network(), found, Vec::new());
        network.cancel_opposed(&mut start);
        let Some(prices) = best.prices() else { return Self { document, best, start, loops } };
        if is_cheapest(network, prices, &start)
            && let Some(dearest) = solution_at(&network.with_costs_negated(), best.flow.x)
        {
            start = dearest.flow.signed();
            network.cancel_opposed(&mut start);
        }
        let mut flows = start.clone();
        while loops.len() <= MAX_LOOPS
            && let Some(saving) = Saving::find(network, prices, &flows)
        {
            saving.send(&mut flows);
            loops.push(saving);
        }
        Self { document, best, start, loops }
    }

    pub fn steps(&self) -> Vec<Step> {
        let loops = (0..self.loops.len())
            .map(|after| if after < MAX_LOOPS { Step::Loop(after) } else { Step::MoreLoops });
        [Step::Costs].into_iter().chain(loops).chain([Step::Prices]).collect()
    }

    fn after(&self, count: usize) -> Vec<i64> {
        if count > MAX_LOOPS {
            return self.best.flow.signed();
        }
        let mut flows = self.start.clone();
        self.loops[..count].iter().for_each(|saving| saving.send(&mut flows));
        flows
    }

    pub fn show(&self, step: Step, is_sent: bool, look: Look, page: &mut Page) -> (Sketch, Story) {
        let (network, mut sketch) = (self.document.network(), Sketch::question(self.document));
        let flows = self.after(match step {
            Step::Costs => 0,
            Step::Loop(after) => after + usize::from(is_sent),
            _ => self.loops.len(),
        });
        sketch.nodes.iter_mut().for_each(|node| node.caption = None);
        sketch.show_residual(&flows).weighs_costs = true;
        let (total, mut coming) = (network.cost_of(&flows), None);
        let (shown, arc) =
            (strong(network.total(total).typeset()), if look == Look::Plain { "arrow" } else { "arc" });
        let (part, heading, text) = match step {
            Step::Costs => (Part::Start, "What does it cost?".to_owned(), self.opening(&shown, arc)),
            Step::Loop(after) if is_sent => {
                let saving = &self.loops[after];
                sketch.mark(saving.legs.iter().copied());
                sketch.surge = saving.legs.iter().copied().enumerate().collect();
                sketch.tracing.get_or_insert_default().is_sent = true;
                let kept = if network.has_ends() { " and X stays as it was" } else { "" };
                let text = format!(
                    "Each node of the loop gets as much more as it passes on, so it still balances{kept}. The cost is down to {shown}."
                );
                (Part::Send, format!("Loop {} is sent", after + 1), text)
            }
            Step::Loop(after) => {
                let saving = &self.loops[after];
                coming = Some(network.total(saving.cost.saturating_mul(saving.room.into())));
                (Part::Loop, format!("Loop {} saves", after + 1), found(&mut sketch, network, saving, &flows))
            }
            Step::MoreLoops => {
                let text =
                    format!("Go on in the same way for as long as a loop saves. The cost falls to {shown}.");
                (Part::Loop, "More loops".to_owned(), text)
            }
            _ => {
                let (heading, text) = self.ending(&mut sketch, &shown, arc);
                (Part::Proof, heading, text)
            }
        };
        page.code = code::of_savings(network.has_ends(), part);
        page.so_far = Some((prices::costing(network, total), coming));
        (sketch, Story::told(&heading, text))
    }

    fn opening(&self, total: &str, arc: &str) -> String {
        let network = self.document.network();
        let rate = if network.has_ends() {
            format!(" with X = {}", network.amount(self.best.flow.x))
        } else {
            String::new()
        };
        format!(
            "Take any valid flow{rate}. Flow times cost, over all the pipes, is {total}. Now each {arc} of the residual network has a cost too, with the opposite sign where it takes flow back."
        )
    }

    fn ending(&self, sketch: &mut Sketch, total: &str, arc: &str) -> (String, String) {
        let network = self.document.network();
        match &self.best.cost {
            Some(Cost::Least { prices, .. }) => {
                sketch.show_certificate(network, &Certificate::of_prices(prices), false);
                let text = format!(
                    "Each node gets a {}, such that no {arc} costs less than the rise in price from its start to its end. Round any loop the rises add up to 0, so no loop saves, and {total} is the least cost.",
                    strong("price")
                );
                ("The prices prove it".to_owned(), text)
            }
            cost => {
                let story =
                    cost.as_ref().map(|cost| prices::reason(sketch, network, cost)).unwrap_or_default();
                (story.heading, story.text)
            }
        }
    }
}

fn found(sketch: &mut Sketch, network: &Network, saving: &Saving, flows: &[i64]) -> String {
    sketch.mark(saving.legs.iter().copied());
    let is_tight = |&&(pipe, is_backward): &&(usize, bool)| {
        room_of(&network.pipes()[pipe], flows[pipe], is_backward) == saving.room
    };
    sketch.tracing.get_or_insert_default().bottlenecks =
        saving.legs.iter().filter(is_tight).copied().collect();
    let costs =
        saving.legs.iter().map(|&(pipe, is_backward)| network.cost(pipe) * if is_backward { -1 } else { 1 });
    let terms: Vec<_> = costs.filter(|&cost| cost != 0).map(|cost| network.price(cost)).collect();
    let sum = match &terms[..] {
        [first, rest @ ..] if (2..=MAX_TERMS).contains(&terms.len()) => {
            format!("{}{} = ", first.typeset(), rest.iter().copied().map(words::term).collect::<String>())
        }
        _ => String::new(),
    };
    let names: Vec<String> = saving.stops.iter().map(|&node| network.name(node).into_owned()).collect();
    format!(
        "A unit that goes round {} costs {sum}{}. The loop has room for {}, its bottleneck.",
        strong(words::path(&names)),
        strong(network.price(saving.cost).typeset()),
        strong(network.amount(saving.room))
    )
}

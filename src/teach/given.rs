//! The flow that a question gives: whether it is valid, and what its blanks must be.

use super::balance::{caption_imbalances, mark_fault};
use super::detour::{rate_of, shortest_route};
use super::words::{self, strong};
use super::{Story, Tone};
use crate::check::validate_flows;
use crate::document::Document;
use crate::error::{Result, counted};
use crate::figure::{Emphasis, Sketch};
use crate::model::{Answer, Goal, Network, Way};
use crate::solve::{free_pipes, min_flow, solve};

/// Flows of which some are blank.
pub(crate) struct Given<'a> {
    network: &'a Network,
    pub(super) known: Vec<Option<i64>>,
}

impl<'a> Given<'a> {
    /// None if the document gives no flow.
    pub fn of(document: &'a Document) -> Option<Self> {
        let network = document.network();
        let known = (0..network.pipes().len()).map(|pipe| document.given_flow(pipe));
        document.has_given_flow().then(|| Self { network, known: known.collect() })
    }

    pub(super) fn blanks(&self) -> Vec<usize> {
        (0..self.known.len()).filter(|&pipe| self.known[pipe].is_none()).collect()
    }

    /// A two-way pipe is one blank.
    pub(super) fn listed_blanks(&self) -> Vec<usize> {
        self.network.listed_pipes().filter(|&pipe| self.known[pipe].is_none()).collect()
    }

    /// With some of its blanks filled in.
    pub(super) fn filled(&self, fills: &[Option<i64>]) -> Self {
        let known =
            self.known.iter().enumerate().map(|(pipe, known)| known.or(fills.get(pipe).copied().flatten()));
        Self { network: self.network, known: known.collect() }
    }

    pub(super) fn or_zero(&self) -> Vec<i64> {
        self.known.iter().map(|flow| flow.unwrap_or(0)).collect()
    }

    /// The blank pipes alone, and last a pipe that carries X back. What the others leave at a node is its supply.
    fn rest(&self) -> Result<Network> {
        let mut rest = Network::without_ends(self.network.node_count())?;
        for (node, held) in crate::check::held(self.network, &self.or_zero()).into_iter().enumerate() {
            rest.set_demand(node, (-held).clamp(i64::MIN.into(), i64::MAX.into()) as i64)?;
        }
        for (index, pipe) in self.blanks().into_iter().map(|index| (index, self.network.pipes()[index])) {
            let place = rest.add_pipe(pipe.from(), pipe.to(), pipe.lower, pipe.upper())?;
            if self.network.way(index) == Way::Back {
                rest.mark_two_way(place.saturating_sub(1));
            }
        }
        rest.add_pipe(self.network.sink(), self.network.source(), 0, None)?;
        Ok(rest)
    }

    /// A valid flow that has these values.
    pub fn completion(&self) -> Option<Vec<i64>> {
        let (mut flows, blanks) = (self.or_zero(), self.blanks());
        if !blanks.is_empty() {
            blanks
                .into_iter()
                .zip(min_flow(&self.rest().ok()?)?.flows)
                .for_each(|(pipe, flow)| flows[pipe] = flow as i64);
        }
        validate_flows(self.network, &flows).is_ok().then_some(flows)
    }

    /// The blanks that could have more than one value. There must be a completion.
    pub(super) fn undetermined(&self) -> Vec<usize> {
        let blanks = self.blanks();
        let free = self.rest().map(|rest| free_pipes(&rest)).unwrap_or_default();
        free.into_iter().filter_map(|place| blanks.get(place).copied()).collect()
    }

    /// The question, with its given flow.
    pub fn sketch(document: &Document) -> Sketch {
        let mut sketch = Sketch::question(document);
        Given::of(document).into_iter().for_each(|given| sketch.show_known(&given.known));
        sketch
    }

    /// What its author needs to know of it.
    pub fn review(document: &Document, goal: Goal) -> (Sketch, Story) {
        let mut sketch = Self::sketch(document);
        let Some(given) = Given::of(document) else {
            let text = "An exercise can start from one. Type it on the pipes, and leave some blank for students to fill in.";
            return (sketch, Story::new(Tone::Plain, "No flow is given.", text.to_owned()));
        };
        let story = match given.completion() {
            Some(flows) => given.sound(&mut sketch, goal, &flows),
            None => Story::new(Tone::Wrong, "The given flow breaks a rule.", given.fault(&mut sketch)),
        };
        (sketch, story)
    }

    fn sound(&self, sketch: &mut Sketch, goal: Goal, flows: &[i64]) -> Story {
        let (network, count, free) = (self.network, self.listed_blanks().len(), self.undetermined());
        if !free.is_empty() {
            let names = words::listed(free.len(), &|place| network.pipe_name(free[place]));
            sketch.emphasise(free, Emphasis::Marked);
            let text = format!(
                "More than one value fits {names}. Give more of the flow, or any values that fit will be marked right."
            );
            return Story::new(Tone::Plain, "The blanks are not determined.", text);
        }
        let blanks = match count {
            0 => "Empty a value to leave it for students.".to_owned(),
            _ => format!("It has {}, with just one way to fill in.", counted(count, "blank")),
        };
        let x = rate_of(network, flows);
        sketch.caption_ends(network, Some(x));
        let x = network.amount(x);
        let standing = match shortest_route(network, goal, flows) {
            _ if goal.takes_any_rate() => String::new(),
            Ok(_) => format!("{} is not yet the {}. ", strong(format!("X = {x}")), goal.name()),
            Err(_) => format!("{} is already the {}. ", strong(format!("X = {x}")), goal.name()),
        };
        Story::new(Tone::Right, "The given flow is valid.", standing + &blanks)
    }

    fn fault(&self, sketch: &mut Sketch) -> String {
        let (network, blanks, mut flows) = (self.network, self.blanks(), self.or_zero());
        blanks.iter().for_each(|&pipe| flows[pipe] = network.pipes()[pipe].lower as i64);
        if let Err(fault) = validate_flows(network, &flows)
            && (blanks.is_empty() || fault.pipe.is_some())
        {
            if blanks.is_empty() {
                caption_imbalances(sketch, network, &flows);
            }
            let fault = fault.with_suspects(network, None, &flows, &|_| true);
            mark_fault(sketch, &fault);
            return fault.message;
        }
        let Ok(Answer::Impossible(proof)) = self.rest().map(|rest| solve(&rest)) else {
            return format!("Its amounts add up to more than {}.", network.unit.limit());
        };
        proof.nodes.iter().for_each(|&node| sketch.nodes[node].emphasis = Emphasis::Wrong);
        format!("No values in the blanks can balance {}.", words::nodes(network, &proof.nodes))
    }
}

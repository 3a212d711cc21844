//! A lesson is a list of steps, one list for each goal. A step is a picture and two or three sentences.

mod augmenting;
mod method;
mod replay;
mod run;
mod steps;
mod stubs;
#[cfg(test)]
mod tests;

pub(crate) use method::Method;
use run::Stage;
use serde::{Deserialize, Serialize};

use super::story::Page;
use super::{Given, Story};
use crate::document::Document;
use crate::figure::Sketch;
use crate::model::{Answer, Goal};
use augmenting::Climb;

/// A place in the lesson, from step 1. With `probe`, it is a frame of that probe's run of Dinic's algorithm.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Cursor {
    pub step: usize,
    pub probe: Option<usize>,
    pub frame: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Question,
    Advance,
    Imbalance,
    SuperNodes,
    ReturnPipe,
    Test,
    Search,
    Restore,
    Proof,
    Shortcut,
    Rooms,
    Route(usize),
    Stuck,
    Agreement,
}

pub(crate) struct Lesson<'a> {
    stage: Stage<'a>,
    answer: &'a Answer,
    steps: Vec<Step>,
    /// The first step that shows the answer.
    finding: Step,
    climb: Option<Climb>,
}

impl<'a> Lesson<'a> {
    /// `answer` is the one for `goal`.
    pub fn new(document: &'a Document, goal: Goal, answer: &'a Answer, method: &'a Method) -> Self {
        use Step::*;
        let (stage, network) = (Stage::new(document, goal, method), document.network());
        let has_rate = network.source() != network.sink();
        let mut valid_flow = vec![Advance, Imbalance, SuperNodes, ReturnPipe, Test, Restore];
        let has_lower_bounds = network.pipes().iter().any(|pipe| pipe.lower > 0);
        valid_flow.retain(|&step| (step != ReturnPipe || has_rate) && (step != Advance || has_lower_bounds));
        let (middle, finding, climb) = match goal {
            Goal::Least => (
                vec![Advance, Imbalance, SuperNodes, ReturnPipe, Test, Search, Restore, Proof, Shortcut],
                Search,
                None,
            ),
            _ if network.net_demand() != 0 => (vec![Proof], Proof, None),
            Goal::Greatest if has_rate && answer.range().is_some() => {
                let known = Given::of(document).and_then(|given| given.completion());
                let known = known.or(network.forces_nothing().then(|| vec![0; network.pipes().len()]));
                valid_flow.retain(|_| known.is_none());
                let climb = Climb::new(
                    network,
                    answer,
                    known.unwrap_or_else(|| stage.restored_flows(stage.first_limit())),
                );
                let (ending, finding) = if answer.solution().is_some() {
                    (vec![Stuck, Agreement], Stuck)
                } else {
                    (vec![Proof], Proof)
                };
                (
                    [valid_flow, vec![Rooms], (0..climb.step_count()).map(Route).collect(), ending].concat(),
                    finding,
                    Some(climb),
                )
            }
            Goal::Greatest | Goal::Any => ([valid_flow, vec![Proof]].concat(), Test, None),
        };
        Self { stage, answer, steps: [vec![Question], middle].concat(), finding, climb }
    }

    /// The nearest place that there is.
    pub fn place(&self, cursor: Cursor) -> Cursor {
        let step = cursor.step.clamp(1, self.steps.len());
        let has_runs =
            matches!(self.steps[step - 1], Step::Test | Step::Search) && self.stage.network.net_demand() == 0;
        let probe = cursor.probe.filter(|_| has_runs);
        Cursor { step, probe, frame: probe.map_or(0, |_| cursor.frame) }
    }

    pub fn show(&self, cursor: Cursor) -> (Sketch, Story) {
        let (stage, cursor) = (&self.stage, self.place(cursor));
        let (step, is_lopsided) = (self.steps[cursor.step - 1], stage.network.net_demand() != 0);
        let is_veiled =
            !(self.steps[..cursor.step].contains(&self.finding) || (is_lopsided && cursor.step > 2));
        let mut page = Page {
            steps: self.steps.len(),
            is_veiled,
            has_run: step == Step::Test && !is_lopsided,
            ..Page::default()
        };
        let (mut sketch, story) = match (step, cursor.probe, &self.climb) {
            (Step::Question, ..) => steps::question(stage),
            (Step::Advance, ..) => steps::advance(stage),
            // The method evens surpluses and deficits out, which takes them to be equal.
            _ if is_lopsided => steps::proof(stage, self.answer),
            (_, Some(probe), _) => stage.frame(probe, cursor.frame, &mut page),
            (Step::Imbalance, ..) => steps::imbalance(stage),
            (Step::SuperNodes, ..) => steps::super_nodes(stage),
            (Step::ReturnPipe, ..) => steps::return_pipe(stage),
            (Step::Test, ..) => steps::test(stage),
            (Step::Search, ..) => steps::search(stage, &mut page),
            (Step::Restore, ..) => steps::restore(stage),
            (Step::Shortcut, ..) => steps::short_method(stage),
            (Step::Rooms, _, Some(climb)) => climb.rooms(stage.document),
            (Step::Route(index), _, Some(climb)) => climb.route(stage.document, index),
            (Step::Stuck, _, Some(climb)) => climb.stuck(stage.document),
            (Step::Agreement, _, Some(climb)) => climb.agreement(stage.document),
            _ => steps::proof(stage, self.answer),
        };
        sketch.cuts.clear();
        if stage.has_stubs {
            stubs::detach(&mut sketch, stage.network.node_count());
        }
        // Room for the method's own nodes, in a lesson that has them.
        if self.steps.contains(&Step::SuperNodes) {
            sketch.frame = Some(stage.frame)
        } else {
            sketch.margin = 100.0
        }
        (sketch, Story { page: Some(page), ..story })
    }
}

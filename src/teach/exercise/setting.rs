//! What every task works from: the question, its answer, and the student's attempt.

use super::attempt::{Attempt, Request};
use super::verdict::{Gap, Mistake, Verdict};
use crate::check::{Claim, judge, validate_flows};
use crate::document::Document;
use crate::model::{Amount, Answer, Cost, Goal, LIMIT, Network, Way};
use crate::teach::given::Given;
use crate::teach::story::{Input, Task};

pub(crate) struct Exercise<'a> {
    pub document: &'a Document,
    pub network: &'a Network,
    pub goal: Goal,
    pub answer: &'a Answer,
    pub attempt: &'a Attempt,
    /// None unless it can be made valid.
    pub given: Option<Given<'a>>,
}

impl<'a> Exercise<'a> {
    /// `answer` is the one for `goal`.
    pub fn new(document: &'a Document, goal: Goal, answer: &'a Answer, attempt: &'a Attempt) -> Self {
        let given = Given::of(document).filter(|given| given.completion().is_some());
        Self { document, network: document.network(), goal, answer, attempt, given }
    }

    pub fn wants_hint(&self) -> bool {
        matches!(self.attempt.request, Some(Request::Nudge | Request::Hint))
    }

    pub fn is_full_hint(&self) -> bool {
        self.attempt.request == Some(Request::Hint)
    }

    /// Whether there is an X to make small or large.
    pub fn has_rate(&self) -> bool {
        !self.goal.takes_any_rate() && self.network.source() != self.network.sink()
    }

    /// They follow from what the student can see, so that the list gives no answer away.
    pub(super) fn all_tasks(&self) -> Vec<Task> {
        let network = self.network;
        let is_greatest = self.has_rate() && self.goal.raises();
        let is_wide_at = |end: usize| {
            let pipes = network.pipes().iter().filter(|pipe| pipe.touches(end));
            pipes.fold(network.demand(end).unsigned_abs(), |sum, pipe| sum.saturating_add(pipe.upper)) > LIMIT
        };
        let may_be_unlimited = is_wide_at(network.source()) && is_wide_at(network.sink());
        [
            (Task::Blanks, self.given.as_ref().is_some_and(|given| !given.blanks().is_empty())),
            (Task::Cuts, !self.document.cuts.is_empty()),
            (Task::Flow, true),
            (Task::Minimal, self.has_rate() && self.goal.lowers() && !network.forces_nothing()),
            (Task::Maximal, is_greatest),
            (
                Task::Cheapest,
                network.has_costs() && matches!(self.answer.cost(), None | Some(Cost::Least { .. })),
            ),
            (Task::Unlimited, is_greatest && may_be_unlimited),
            (Task::Impossible, self.given.is_none() && !network.forces_nothing()),
        ]
        .into_iter()
        .filter_map(|(task, applies)| applies.then_some(task))
        .collect()
    }

    /// The one on show.
    pub fn task(&self) -> Task {
        let tasks = self.tasks();
        self.attempt.task.filter(|task| tasks.contains(task)).unwrap_or(tasks[0])
    }

    /// Checking an output tells X, so an exercise that is set to be worked by hand does not offer that.
    pub fn inputs(&self) -> Vec<Input> {
        let is_by_hand = self.document.has_given_flow() || !self.document.cuts.is_empty();
        let has_output = !is_by_hand || self.attempt.input == Some(Input::Output);
        [Some(Input::Pipes), self.has_rate().then_some(Input::Routes), has_output.then_some(Input::Output)]
            .into_iter()
            .flatten()
            .filter(|&input| self.allows(input))
            .collect()
    }

    pub fn input(&self) -> Input {
        let is_by_routes = self.has_rate() && (self.given.is_some() || self.goal.raises());
        let chosen = self.attempt.input.filter(|input| self.inputs().contains(input));
        chosen.unwrap_or(if is_by_routes || !self.allows(Input::Pipes) {
            Input::Routes
        } else {
            Input::Pipes
        })
    }

    /// The ways to enter a task's flow, and the one on show.
    pub fn inputs_of(&self, task: Task) -> (Vec<Input>, Input) {
        let by_loops = self.attempt.input == Some(Input::Loops);
        match task {
            Task::Cheapest if !self.allows(Input::Loops) => (vec![Input::Pipes], Input::Pipes),
            Task::Cheapest => {
                (vec![Input::Pipes, Input::Loops], if by_loops { Input::Loops } else { Input::Pipes })
            }
            _ => (self.inputs(), self.input()),
        }
    }

    pub fn kind_of_route(&self) -> &'static str {
        if self.task() == Task::Cheapest { "loop" } else { "path" }
    }

    pub fn is_unlimited(&self) -> bool {
        matches!(self.answer, Answer::Unlimited { .. })
    }

    pub fn best_rate(&self) -> Option<u64> {
        self.answer.solution().map(|solution| solution.flow.x)
    }

    /// An attempt's list in the network's unit, by half. What an edit has made too fine for that is left blank.
    pub fn counted(&self, typed: &[Option<Amount>]) -> Vec<Option<i64>> {
        let counts: Vec<_> = typed.iter().map(|flow| (*flow)?.exact_count(self.network.unit)).collect();
        self.network.split_flows(&counts)
    }

    /// The other way round.
    pub fn as_typed(&self, flows: &[Option<i64>]) -> Vec<Option<Amount>> {
        let net = |pipe| {
            self.network
                .net_flow(pipe, |half| *flows.get(half)?)
                .filter(|_| self.network.way(pipe) != Way::Back)
        };
        (0..flows.len()).map(|pipe| net(pipe).map(|flow| self.network.amount(flow))).collect()
    }

    /// The given flow, with what the student has filled in.
    pub fn filled(&self) -> Option<Given<'a>> {
        self.given.as_ref().map(|given| given.filled(&self.counted(&self.attempt.fills)))
    }

    pub fn or_zero(&self, flows: &[Option<i64>]) -> Vec<i64> {
        (0..self.network.pipes().len()).map(|pipe| flows.get(pipe).copied().flatten().unwrap_or(0)).collect()
    }

    pub fn if_valid(&self, flows: Vec<i64>) -> Option<Vec<i64>> {
        validate_flows(self.network, &flows).is_ok().then_some(flows)
    }

    /// `aim` is the exercise's goal, or `Any` where a valid flow will do.
    pub fn judge_flows(&self, aim: Goal, flows: &[i64]) -> Verdict {
        let judged = validate_flows(self.network, flows)
            .map_err(|fault| fault.with_suspects(self.network, None, flows, &|_| true))
            .and_then(|x| {
                judge(self.network, aim, &Claim::Flow { x: x as i64, flows: flows.to_vec() }, self.answer)
            });
        match judged {
            Ok(()) => Verdict::Right { task: Task::Flow },
            Err(fault) if fault.is_not_best => Mistake::NotBest.into(),
            Err(fault) => Mistake::Flow(fault).into(),
        }
    }

    /// The verdict on untouched pipes, where leaving them empty is the answer.
    pub fn if_nothing_flows(&self) -> Option<Verdict> {
        let verdict =
            if self.goal.raises() { Verdict::Right { task: Task::Flow } } else { Gap::NothingToFind.into() };
        (self.network.forces_nothing() && self.best_rate() == Some(0)).then_some(verdict)
    }
}

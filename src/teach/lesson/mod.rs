//! A lesson is a list of steps, one list for each goal. A step is a picture and two or three sentences.

mod board;
mod climb;
mod code;
mod moves;
mod placing;
mod plan;
mod reduction;
mod replay;
mod savings;
mod search;
mod step;
mod steps;
#[cfg(test)]
mod tests;
mod watch;

use std::cell::OnceCell;
use std::rc::Rc;

use super::detour::rate_of;
use super::page::{Choices, ChosenPath, Cursor, Page};
use super::{Given, Story, Tapped, total_cost};
use crate::document::Document;
use crate::figure::{Look, Sketch};
use crate::maxflow::{Arcs, Run};
use crate::model::{Answer, Goal, Solution};
use board::Board;
use climb::Climb;
use moves::Moment;
use plan::Plan;
use reduction::Reduction;
use savings::Savings;
use step::Step;
use watch::Frame;

/// What all the lessons on one network share. Each part waits until it is first needed.
#[derive(Default)]
pub(crate) struct Workings {
    reduction: OnceCell<Reduction>,
    arcs: OnceCell<Rc<Arcs>>,
}

pub(crate) struct Lesson<'a> {
    board: Board<'a>,
    answer: &'a Answer,
    workings: &'a Workings,
    choices: &'a Choices,
    plan: Plan,
    climb: Option<Climb<'a>>,
    savings: Option<Savings<'a>>,
}

/// Above this many pipes, the steps before take too long to run just for the flow that they end on.
const MAX_FOLLOWED: usize = 300;

/// The flow that the part on costs starts from: a given one, or else the one that the lesson has come to.
fn flow_so_far(board: &Board, climb: Option<&Climb>, best: &Solution) -> Vec<i64> {
    let network = board.network;
    let given = Given::of(board.document).and_then(|given| given.completion());
    match (given.filter(|flows| rate_of(network, flows) == best.flow.x.into()), climb) {
        (Some(given), _) => given,
        _ if network.pipes().len() > MAX_FOLLOWED => best.flow.signed(),
        (_, Some(climb)) => climb.end().0.flows,
        _ => Some(steps::final_flows(board))
            .filter(|flows| rate_of(network, flows) == best.flow.x.into())
            .unwrap_or(best.flow.signed()),
    }
}

impl<'a> Lesson<'a> {
    /// `answer` is the one for `goal`.
    pub fn new(
        document: &'a Document,
        goal: Goal,
        answer: &'a Answer,
        workings: &'a Workings,
        choices: &'a Choices,
    ) -> Self {
        let network = document.network();
        let board = Board::new(document, goal, workings.reduction.get_or_init(|| Reduction::new(network)));
        let climb = (goal.raises() && board.has_return() && answer.range().is_some()).then(|| {
            let known = Given::of(document).and_then(|given| given.completion());
            let known = known.or(network.forces_nothing().then(|| vec![0; network.pipes().len()]));
            let is_from_reduction = known.is_none();
            let flows = known.unwrap_or_else(|| board.restored_flows(board.limit_of(0)));
            let arcs = workings
                .arcs
                .get_or_init(|| Arcs::new(network.node_count(), network.pipes().to_vec()).into());
            let start = Run::new(arcs.clone(), (network.source(), network.sink()), flows, choices.method);
            Climb::new(start, is_from_reduction, answer.solution(), choices.within(None))
        });
        let priced = answer.solution().filter(|best| best.cost.is_some());
        let savings =
            priced.map(|best| Savings::new(document, best, flow_so_far(&board, climb.as_ref(), best)));
        let plan = Plan::new(&board, climb.as_ref(), savings.as_ref().map_or(Vec::new(), Savings::steps));
        Self { plan, board, answer, workings, choices, climb, savings }
    }

    fn beats(&self, step: usize) -> Vec<Cursor> {
        self.plan.beats(step, &self.board, self.climb.as_ref())
    }

    /// The nearest place that there is.
    pub fn place(&self, wish: Cursor) -> Cursor {
        let (step, subject) = self.plan.nearest(wish.step);
        match (subject, wish.beat, wish.frame) {
            _ if step != wish.step => Cursor::at(step),
            (Step::Test | Step::Search, Some(test), Some(frame)) => {
                let tests = if subject == Step::Search { self.board.reduction.probes().len() } else { 1 };
                let test = test.min(tests - 1);
                let last = Frame::of(&self.board, self.choices, test, 0).count - 1;
                Cursor { step, beat: Some(test), frame: Some(frame.min(last)) }
            }
            _ => self.beats(step).into_iter().find(|beat| beat.beat == wish.beat).unwrap_or(Cursor::at(step)),
        }
    }

    /// Where Back and Next lead from a place. `frames` is how many its run has, if it is in one.
    fn neighbours(&self, cursor: Cursor, frames: usize) -> [Option<Cursor>; 2] {
        let ([before, after], whole) = (self.plan.neighbours(cursor.step), Cursor::at(cursor.step));
        let onward = || after.map(|step| self.beats(step)[0]);
        if let Some(frame) = cursor.frame {
            let within = |frame| Cursor { frame: Some(frame), ..cursor };
            // The last frame of a lone test has said all that its step does.
            let out =
                || if self.plan.nearest(cursor.step).1 == Step::Search { Some(whole) } else { onward() };
            return [
                Some(frame.checked_sub(1).map_or(whole, within)),
                (frame + 1 < frames).then(|| within(frame + 1)).or_else(out),
            ];
        }
        let beats = self.beats(cursor.step);
        let place = beats.iter().position(|&beat| beat == cursor).unwrap_or(0);
        let back = || before.and_then(|step| self.beats(step).pop());
        [
            place.checked_sub(1).map(|place| beats[place]).or_else(back),
            beats.get(place + 1).copied().or_else(onward),
        ]
    }

    /// The run on show at a place, with its bare picture and the test that it is in.
    fn run_at(&self, cursor: Cursor, look: Look) -> Option<(Run, Sketch, Option<usize>)> {
        if let Some((test, frame)) = cursor.beat.zip(cursor.frame) {
            let frame = Frame::of(&self.board, self.choices, test, frame);
            return Some((frame.run.clone(), frame.picture(&self.board, look), Some(test)));
        }
        let climb = self.climb.as_ref()?;
        let beat = climb.beat(self.plan.nearest(cursor.step).1, cursor.beat.unwrap_or(0))?;
        climb
            .takes_choice(beat.run.sent)
            .then(|| (beat.run.clone(), Climb::picture(&self.board, &beat, look), None))
    }

    /// After a click in the picture. Once the clicks make a whole path, the lesson goes on from that.
    pub fn pick(&self, wish: Cursor, tapped: Tapped) -> (Choices, Cursor) {
        let (cursor, mut choices) = (self.place(wish), self.choices.clone());
        let Some((run, _, test)) = self.run_at(cursor, Look::Pipes) else { return (choices, cursor) };
        let moment = Moment { board: &self.board, run: &run, look: Look::Pipes };
        choices.trail = moment.extended(&choices.trail, tapped);
        if !moment.has_arrived(&choices.trail) {
            return (choices, cursor);
        }
        choices.paths.retain(|path| path.test != test || path.after < run.sent);
        choices.paths.push(ChosenPath { test, after: run.sent, stops: std::mem::take(&mut choices.trail) });
        let cursor = match test.zip(cursor.frame) {
            // The levels before a chosen path are not counted, so it may come a frame sooner.
            Some((test, frame)) => {
                let is_there = |&frame: &usize| {
                    let frame = Frame::of(&self.board, &choices, test, frame);
                    frame.is_chosen() && frame.run.sent == run.sent
                };
                Cursor { frame: Some(frame.checked_sub(1).filter(is_there).unwrap_or(frame)), ..cursor }
            }
            None => {
                let steered =
                    Lesson::new(self.board.document, self.board.goal, self.answer, self.workings, &choices);
                steered.plan.number_of(Step::Path(run.sent)).map_or(cursor, Cursor::at)
            }
        };
        (choices, cursor)
    }

    pub fn show(&self, wish: Cursor, look: Look) -> (Sketch, Story) {
        let (cursor, plan) = (self.place(wish), &self.plan);
        let (step, finding) = (plan.nearest(cursor.step).1, plan.finding(self.board.goal));
        let mut page = Page {
            steps: plan.numbers(),
            is_veiled: cursor.step < finding || (cursor.step == finding && cursor.beat.is_some()),
            has_run: step == Step::Test,
            method_starts: plan
                .number_of(Step::Residual)
                .filter(|_| plan.has(Step::Stuck) && cursor.frame.is_none() && !step.weighs_costs()),
            ..Page::default()
        };
        let (mut sketch, mut story) = self.tell(step, cursor, look, &mut page);
        if !step.weighs_costs() && step != Step::Question {
            sketch.hide_costs();
        }
        // Until the last step the headline is not the answer, but how far the lesson has come.
        if let Some(best) = self.answer.solution().filter(|_| self.savings.is_some() && step != Step::Prices)
        {
            let rate = if self.board.goal.takes_any_rate() {
                "Feasible".to_owned()
            } else {
                format!("X = {}", self.board.network.amount(best.flow.x))
            };
            page.so_far = page.so_far.or((!page.is_veiled).then_some((rate, None)));
            page.is_veiled = true;
        }
        story.total = self
            .answer
            .cost()
            .filter(|_| step == Step::Prices)
            .map(|cost| total_cost(self.board.network, cost));
        page.has_paths = sketch.tracing.is_some() && !step.weighs_costs() && self.answer_has_paths(cursor);
        if !self.choices.trail.is_empty()
            && let Some((run, bare, _)) = self.run_at(cursor, look)
        {
            sketch = Sketch { surge: Vec::new(), ..bare };
            // The class need not keep to a method's rule.
            sketch.tracing.iter_mut().for_each(|tracing| tracing.levels.clear());
            page.code.iter_mut().for_each(|line| line.is_current = false);
            let text = Moment { board: &self.board, run: &run, look }.trail(&mut sketch, &self.choices.trail);
            story = Story::told("Choose a path", text);
            page.so_far.iter_mut().for_each(|so_far| so_far.1 = None);
        }
        [page.previous, page.next] = self.neighbours(cursor, page.frames);
        sketch.cuts.clear();
        // The steps of the reduction all keep room for what it adds, so that the nodes stay put.
        let is_reduction = plan.has(Step::SuperNodes)
            && !step.weighs_costs()
            && plan.number_of(Step::Residual).is_none_or(|first| cursor.step < first);
        sketch.frame = Some(if is_reduction { self.board.placement().frame } else { sketch.extent() });
        (sketch, Story { page: Some(page), ..story })
    }

    /// Where X has no limit, nor need a path have one.
    fn answer_has_paths(&self, cursor: Cursor) -> bool {
        cursor.frame.is_some() || self.answer.solution().is_some()
    }

    fn tell(&self, step: Step, cursor: Cursor, look: Look, page: &mut Page) -> (Sketch, Story) {
        let board = &self.board;
        if let Some((test, frame)) = cursor.beat.zip(cursor.frame) {
            return Frame::of(board, self.choices, test, frame).show(board, look, page);
        }
        if let Some(climb) = &self.climb
            && let Some(beat) = climb.beat(step, cursor.beat.unwrap_or(0))
        {
            return climb.show(board, step, &beat, look, page);
        }
        if let Some(savings) = self.savings.as_ref().filter(|_| step.weighs_costs()) {
            return savings.show(step, cursor.beat.is_some(), look, page);
        }
        let code = code::of_reduction(&|step| self.plan.has(step), step);
        if self.plan.has(Step::Test) && code.iter().any(|line| line.is_current) {
            page.code = code;
        }
        match step {
            Step::Question => steps::question(board),
            Step::Advance => steps::advance(board),
            Step::Imbalance => steps::imbalance(board),
            Step::SuperNodes => steps::super_nodes(board),
            Step::ReturnPipe => steps::return_pipe(board),
            Step::Test => search::test(board),
            Step::Search => search::search(board, cursor.beat, page),
            Step::Restore => steps::restore(board),
            Step::Shortcut => search::short_method(board),
            _ => steps::proof(board, self.answer),
        }
    }
}

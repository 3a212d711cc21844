//! A test of the reduction, opened into Dinic's run, frame by frame.

use super::board::Board;
use super::code::{self, Part};
use super::moves::Moment;
use super::reduction::Outcome;
use crate::figure::{Look, Sketch};
use crate::maxflow::{Method, Move, Run};
use crate::teach::Story;
use crate::teach::page::{Choices, Page};

/// A move, or after the last move the verdict.
pub(super) struct Frame {
    pub run: Run,
    last: Option<Move>,
    limit: u64,
    pub count: usize,
}

impl Frame {
    pub fn of(board: &Board, choices: &Choices, test: usize, frame: usize) -> Self {
        let limit = board.limit_of(test);
        let replay = board.reduction.watch(limit, choices.within(Some(test)));
        let (mut run, last) = replay.after(frame);
        run.levels.retain(|_| last.is_some());
        Self { run, last, limit, count: replay.move_count + 1 }
    }

    pub fn is_chosen(&self) -> bool {
        matches!(self.last, Some(Move::Path { is_chosen: true, .. }))
    }

    /// Before anything is marked in it.
    pub fn picture(&self, board: &Board, look: Look) -> Sketch {
        let mut sketch = board.reduced(self.limit);
        Moment { board, run: &self.run, look }.show(&mut sketch);
        sketch
    }

    pub fn show(&self, board: &Board, look: Look, page: &mut Page) -> (Sketch, Story) {
        let (mut sketch, moment) = (self.picture(board, look), Moment { board, run: &self.run, look });
        let (part, heading, text, coming) = match &self.last {
            Some(Move::Levels) => (Part::Levels, "Levels".to_owned(), moment.levels(), None),
            Some(Move::Path { arcs, amount, is_chosen }) => {
                let text = moment.path(&mut sketch, arcs, *amount, *is_chosen);
                (
                    Part::Find,
                    format!("Augmenting path {}", self.run.sent + 1),
                    text,
                    Some(board.network.amount(*amount)),
                )
            }
            None => {
                let outcome = Outcome { flows: self.run.flows.clone(), value: self.run.value };
                let verdict;
                (sketch, verdict) = board.verdict(self.limit, &outcome);
                moment.show(&mut sketch);
                (Part::Proof, "No path is left".to_owned(), verdict, None)
            }
        };
        (page.frames, page.code) = (self.count, code::of_method(Method::Dinic, true, part));
        page.so_far = Some((format!("Sent: {}", board.network.amount(self.run.value)), coming));
        let heading = if board.searches() {
            format!("L = {}: {heading}", board.network.amount(self.limit))
        } else {
            heading
        };
        (sketch, Story::told(&heading, text))
    }
}

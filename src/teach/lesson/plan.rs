//! Which steps a lesson has, and the way through them.

use super::board::Board;
use super::climb::Climb;
use super::step::Step;
use crate::model::Goal;
use crate::teach::page::Cursor;

/// Further tests of a search are taken together, in its last beat.
const MAX_TESTS: usize = 8;

/// Each step with its number. One with nothing to say on this network is left out, and the others keep theirs.
pub(super) struct Plan(Vec<(usize, Step)>);

impl Plan {
    pub fn new(board: &Board, climb: Option<&Climb>, on_costs: Vec<Step>) -> Self {
        use Step::*;
        let network = board.network;
        let has_lower_bounds = network.pipes().iter().any(|pipe| pipe.lower > 0);
        let mut reduction = vec![Advance, Imbalance, SuperNodes, ReturnPipe, Test, Restore];
        reduction.retain(|&step| {
            (step != ReturnPipe || board.has_return()) && (step != Advance || has_lower_bounds)
        });
        let middle = match climb {
            _ if board.goal == Goal::Least => {
                vec![Advance, Imbalance, SuperNodes, ReturnPipe, Test, Search, Restore, Proof, Shortcut]
            }
            // The reduction evens surpluses and deficits out, which takes them to be equal.
            _ if network.net_demand() != 0 => vec![Proof],
            Some(climb) => {
                [if climb.is_from_reduction { reduction } else { Vec::new() }, climb.steps()].concat()
            }
            None => [reduction, vec![Proof]].concat(),
        };
        let has_feeds = network.net_demand() == 0 && board.reduction.need > 0;
        let is_needed = |step| match step {
            Advance => has_lower_bounds,
            Imbalance => network.net_demand() == 0 && (has_lower_bounds || has_feeds),
            SuperNodes | Test | Restore => has_feeds,
            ReturnPipe | Search | Shortcut => has_feeds && board.has_return(),
            _ => true,
        };
        Self(
            (1..)
                .zip([Question].into_iter().chain(middle).chain(on_costs))
                .filter(|&(_, step)| is_needed(step))
                .collect(),
        )
    }

    pub fn numbers(&self) -> Vec<usize> {
        self.0.iter().map(|&(number, _)| number).collect()
    }

    pub fn number_of(&self, step: Step) -> Option<usize> {
        self.0.iter().find(|entry| entry.1 == step).map(|entry| entry.0)
    }

    pub fn has(&self, step: Step) -> bool {
        self.number_of(step).is_some()
    }

    /// Of two that are as near, the later. Only 1 is near the question, which says nothing of any other step's subject.
    pub fn nearest(&self, number: usize) -> (usize, Step) {
        let others = self.0[1..].iter().rev().filter(|_| number > 1);
        *others.min_by_key(|entry| entry.0.abs_diff(number)).unwrap_or(&self.0[0])
    }

    /// The number of the first step that shows the answer.
    pub fn finding(&self, goal: Goal) -> usize {
        let is_decided_by_a_test = goal != Goal::Greatest || !self.has(Step::Residual);
        let found = [
            Step::Stuck,
            Step::Search,
            if is_decided_by_a_test { Step::Test } else { Step::Proof },
            Step::Proof,
        ];
        found.into_iter().find_map(|step| self.number_of(step)).unwrap_or(1)
    }

    /// The places within a step that Next leads through. A search ends on the step itself, and a path begins on it.
    pub fn beats(&self, number: usize, board: &Board, climb: Option<&Climb>) -> Vec<Cursor> {
        let (whole, beat) =
            (Cursor::at(number), |beat| Cursor { step: number, beat: Some(beat), frame: None });
        match (self.nearest(number).1, climb) {
            (Step::Search, _) => {
                (0..board.reduction.probes().len().min(MAX_TESTS)).map(beat).chain([whole]).collect()
            }
            (Step::Path(after), Some(climb)) => {
                [whole].into_iter().chain((1..climb.beat_count(after)).map(beat)).collect()
            }
            (Step::Loop(_), _) => vec![whole, beat(1)],
            _ => vec![whole],
        }
    }

    /// The numbers of the steps before and after one.
    pub fn neighbours(&self, number: usize) -> [Option<usize>; 2] {
        let numbers = self.0.iter().map(|entry| entry.0);
        [numbers.clone().rfind(|&other| other < number), numbers.clone().find(|&other| other > number)]
    }
}

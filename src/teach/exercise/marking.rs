//! Marks what the student hands in. It draws nothing and words nothing.

use super::setting::Exercise;
use super::verdict::{Gap, Submission, Verdict};
use super::{blanks, cheapest, cuts, flow, output, proof, routes, unlimited};
use crate::model::{Answer, Goal};
use crate::teach::story::{Entry, Input, Task};

impl Exercise<'_> {
    pub fn step(&self, submission: Submission) -> Verdict {
        match (submission, self.entry(self.task())) {
            _ if matches!(self.answer, Answer::AboveLimit { .. }) => Gap::AboveLimit.into(),
            (Submission::Send, Entry::Loop) => cheapest::send(self),
            (Submission::Send, _) => routes::send(self),
            (_, Entry::Route | Entry::Loop) if !self.attempt.route.trim().is_empty() => {
                Gap::UnsentRoute.into()
            }
            (_, Entry::Output) if !self.attempt.may_tell && output::claim(self).is_ok() => {
                Gap::WouldTell.into()
            }
            (_, entry) => self.judge(self.task(), entry),
        }
    }

    /// What the student enters for a task.
    pub(super) fn entry(&self, task: Task) -> Entry {
        match task {
            Task::Blanks => Entry::Fills,
            Task::Cuts => Entry::Values,
            Task::Minimal | Task::Maximal | Task::Impossible => Entry::Nodes,
            Task::Unlimited => Entry::Path,
            Task::Flow | Task::Cheapest => self.entry_for(task, self.inputs_of(task).1),
        }
    }

    fn entry_for(&self, task: Task, input: Input) -> Entry {
        match input {
            Input::Pipes if task == Task::Cheapest => Entry::Cheapest,
            Input::Loops if cheapest::start(self).is_some() => Entry::Loop,
            Input::Loops => Entry::FlowFirst,
            Input::Pipes => Entry::Flows,
            Input::Output => Entry::Output,
            Input::Routes if routes::start(self).is_some() => Entry::Route,
            Input::Routes if self.given.is_some() => Entry::Nothing,
            Input::Routes => Entry::Start,
        }
    }

    fn judge(&self, task: Task, entry: Entry) -> Verdict {
        match entry {
            Entry::Fills => blanks::judge(self),
            Entry::Values => cuts::judge(self),
            Entry::Flows => flow::judge_typed(self, self.goal),
            Entry::Start => match flow::judge_typed(self, Goal::Any) {
                Verdict::Right { .. } => Verdict::Started,
                other => other,
            },
            Entry::Output => output::judge(self),
            Entry::Route => routes::judge(self),
            Entry::Cheapest | Entry::Loop => cheapest::judge(self, entry),
            Entry::FlowFirst => Gap::FlowFirst.into(),
            Entry::Path => unlimited::judge(self),
            Entry::Nodes => proof::judge(self, task),
            Entry::Nothing => Gap::BlanksFirst.into(),
        }
    }

    /// Whether what is entered for a task is right as it stands. An input that is untouched gives way to the others.
    pub(super) fn is_solved(&self, task: Task) -> bool {
        let is_right = |entry| self.judge(task, entry) == Verdict::Right { task };
        let is_open = task == Task::Cheapest || (task == Task::Flow && !self.attempt.has_used(self.input()));
        if !is_open {
            return is_right(self.entry(task));
        }
        self.inputs_of(task).0.into_iter().any(|input| is_right(self.entry_for(task, input)))
    }
}

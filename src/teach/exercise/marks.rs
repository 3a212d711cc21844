//! Which tasks a teacher can set, and which of them a document sets.

use super::proof;
use super::setting::Exercise;
use crate::document::TaskName;
use crate::teach::story::{Input, Task};

impl Task {
    pub(super) fn of(name: TaskName) -> Self {
        match name {
            TaskName::Blanks => Self::Blanks,
            TaskName::Cuts => Self::Cuts,
            TaskName::Flow | TaskName::Routes => Self::Flow,
            TaskName::Minimal => Self::Minimal,
            TaskName::Maximal => Self::Maximal,
            TaskName::Cheapest => Self::Cheapest,
            TaskName::Unlimited => Self::Unlimited,
            TaskName::Impossible => Self::Impossible,
        }
    }
}

impl Exercise<'_> {
    /// The tasks that have a right answer. The list tells what kind of answer there is, so it is for the teacher.
    pub fn settable(&self) -> Vec<TaskName> {
        let (tasks, proof) = (self.all_tasks(), proof::needed(self));
        let has_flow =
            self.answer.solution().is_some() && (self.goal.raises() || !self.network.forces_nothing());
        let can_be_done = |&name: &TaskName| match name {
            TaskName::Blanks | TaskName::Cuts => true,
            TaskName::Flow => has_flow,
            TaskName::Routes => has_flow && self.has_rate(),
            TaskName::Cheapest => self.answer.solution().is_some(),
            _ => proof == Some(Task::of(name)),
        };
        let all = <TaskName as strum::VariantArray>::VARIANTS.iter().copied();
        all.filter(|&name| tasks.contains(&Task::of(name))).filter(can_be_done).collect()
    }

    /// Marks for a task that an edit has taken away stay in the document, and count for nothing.
    pub fn marks(&self) -> Vec<(TaskName, u64)> {
        let set = &self.document.homework.marks;
        let settable = if set.is_empty() { Vec::new() } else { self.settable() };
        set.iter().copied().filter(|own| settable.contains(&own.0)).collect()
    }

    /// The tasks on show. Paths start from the given flow, so its blanks come with them.
    pub fn tasks(&self) -> Vec<Task> {
        let (marks, mut tasks) = (self.marks(), self.all_tasks());
        let is_set = |task: Task| marks.iter().any(|own| Task::of(own.0) == task);
        tasks
            .retain(|&task| marks.is_empty() || is_set(task) || (task == Task::Blanks && is_set(Task::Flow)));
        tasks
    }

    /// Checking an output tells X, so no marked task takes one.
    pub(super) fn allows(&self, input: Input) -> bool {
        let marks = self.marks();
        let is_set = |name| marks.iter().any(|own| own.0 == name);
        match input {
            Input::Output => marks.is_empty() && self.document.homework.solutions,
            Input::Pipes => is_set(TaskName::Flow) || !is_set(TaskName::Routes),
            Input::Loops => marks.is_empty() || is_set(TaskName::Flow) || is_set(TaskName::Routes),
            Input::Routes => true,
        }
    }
}

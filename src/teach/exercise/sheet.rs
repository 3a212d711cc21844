//! The exercise as the student sees it: the tasks, their work in the picture, and the answer to what they last asked.

use super::attempt::Request;
use super::setting::Exercise;
use super::verdict::{Gap, Submission, Verdict};
use super::{blanks, cheapest, cuts, flow, output, proof, routes, telling, unlimited};
use crate::figure::Sketch;
use crate::model::{Answer, Goal};
use crate::teach::story::{Entry, Sheet, Task};
use crate::teach::{Story, Tone};

const EITHER_WAY: &str = " A two-way pipe a ↔ b takes a minus sign for flow from b to a.";

impl Exercise<'_> {
    pub fn show(&self) -> (Sketch, Story) {
        let mut sketch = Sketch::question(self.document);
        // Captions and shading come and go as the student works.
        sketch.margin = 50.0;
        let (task, entry) = (self.task(), self.entry(self.task()));
        let status = self.draw(&mut sketch, task, entry);
        if sketch.tracing.is_some() {
            (sketch.margin, sketch.frame) = (0.0, Some(sketch.extent()));
        }
        let verdict = self.verdict_to_tell(entry);
        let mut story = match (&verdict, self.attempt.request) {
            (Some(verdict), _) => telling::tell(self, &mut sketch, verdict),
            (None, Some(Request::Solution)) => self.solve(&mut sketch, entry),
            (None, Some(_)) => Story::new(Tone::Proof, "Hint.", self.hint(&mut sketch, task, entry)),
            (None, None) => Story::default(),
        };
        if story.heading.is_empty() && self.document.has_given_flow() && self.given.is_none() {
            story.heading = "The given flow breaks a rule, so this exercise does without it.".to_owned();
        }
        let sheet = self.sheet(task, entry, matches!(verdict, Some(Verdict::Right { .. })));
        (sketch, Story { status, sheet: Some(sheet), ..story })
    }

    fn verdict_to_tell(&self, entry: Entry) -> Option<Verdict> {
        // That nothing has to flow is plain to see, unless a given flow says otherwise.
        let is_plain = self.given.is_none() && self.network.forces_nothing() && self.task() != Task::Cheapest;
        match self.attempt.request {
            Some(Request::Check) => Some(self.step(Submission::Check)),
            Some(Request::Send) => Some(self.step(Submission::Send)),
            Some(Request::Nudge | Request::Hint) if entry == Entry::Nothing => Some(Gap::BlanksFirst.into()),
            Some(Request::Nudge | Request::Hint) if entry == Entry::FlowFirst => Some(Gap::FlowFirst.into()),
            _ if matches!(self.answer, Answer::AboveLimit { .. }) => Some(Gap::AboveLimit.into()),
            _ => is_plain.then(|| self.step(Submission::Check)).filter(|is| *is == Gap::NothingToFind.into()),
        }
    }

    /// Returns the running totals.
    fn draw(&self, sketch: &mut Sketch, task: Task, entry: Entry) -> String {
        match entry {
            Entry::Fills => return blanks::draw(self, sketch),
            Entry::Flows | Entry::Start => return flow::draw(self, sketch),
            Entry::Output => return output::draw(self, sketch),
            Entry::Route => return routes::draw(self, sketch),
            Entry::Cheapest | Entry::Loop => return cheapest::draw(self, sketch, entry),
            Entry::Nodes => return proof::draw(self, sketch, task),
            Entry::Path => unlimited::draw(self, sketch),
            Entry::Values | Entry::Nothing | Entry::FlowFirst => drop(blanks::draw(self, sketch)),
        }
        String::new()
    }

    fn hint(&self, sketch: &mut Sketch, task: Task, entry: Entry) -> String {
        match entry {
            Entry::Fills | Entry::Nothing => blanks::hint(self, sketch),
            Entry::Values => cuts::hint(self, sketch),
            Entry::Flows => flow::hint(self, sketch, self.goal),
            Entry::Start => flow::hint(self, sketch, Goal::Any),
            Entry::Output => output::hint(self, sketch),
            Entry::Route => routes::hint(self, sketch),
            Entry::Cheapest | Entry::Loop | Entry::FlowFirst => cheapest::hint(self, sketch, entry),
            Entry::Path => unlimited::hint(self),
            Entry::Nodes => proof::hint(self, sketch, task),
        }
    }

    /// Only the tasks before the flow have a solution of their own.
    fn solve(&self, sketch: &mut Sketch, entry: Entry) -> Story {
        match entry {
            Entry::Fills => Story::new(Tone::Proof, "Solution.", blanks::solution(self, sketch)),
            Entry::Values => Story::new(Tone::Proof, "Solution.", cuts::solution(self)),
            _ => Story::default(),
        }
    }

    fn sheet(&self, task: Task, entry: Entry, is_right: bool) -> Sheet {
        let (tasks, proof) = (self.tasks(), proof::needed(self));
        let (on_cost, (inputs, input)) =
            (tasks.iter().copied().find(|&task| task == Task::Cheapest), self.inputs_of(task));
        let (marks, following) =
            (self.marks(), tasks.iter().skip_while(|&&other| other != task).nth(1).copied());
        let next = match task {
            _ if entry == Entry::Nothing => Some(Task::Blanks),
            _ if entry == Entry::FlowFirst => Some(Task::Flow),
            _ if !is_right => None,
            _ if !marks.is_empty() => following,
            Task::Blanks | Task::Cuts => following,
            Task::Flow => proof.or(on_cost),
            Task::Minimal | Task::Maximal if self.answer.solution().is_some() => on_cost,
            _ => None,
        };
        let is_typed = matches!(entry, Entry::Fills | Entry::Flows | Entry::Start | Entry::Cheapest);
        Sheet {
            solved: tasks.iter().copied().filter(|&task| self.is_solved(task)).collect(),
            tasks,
            marks,
            task,
            inputs,
            input,
            prompt: prompt(task, entry, self.goal).to_owned()
                + if is_typed && self.network.has_two_way_pipes() { EITHER_WAY } else { "" },
            entry,
            is_right,
            next,
            proof,
            flows: match entry {
                Entry::Flows => self.as_typed(&flow::on_show(self)),
                Entry::Cheapest => self.as_typed(&cheapest::on_show(self)),
                _ => Vec::new(),
            },
            routes: if entry == Entry::Loop {
                cheapest::replay(self).unwrap_or_default().1
            } else {
                routes::sent(self)
            },
            has_arrived: (entry == Entry::Route && routes::has_arrived(self))
                || (entry == Entry::Loop && cheapest::has_arrived(self)),
        }
    }
}

fn prompt(task: Task, entry: Entry, goal: Goal) -> &'static str {
    match entry {
        Entry::Fills => "Some of the flow is given. Pick each pipe with a ? and type what it must carry.",
        Entry::Values => "Work out the value of each named cut.",
        Entry::Nodes if task == Task::Minimal => {
            "Select a set of nodes whose border shows that X cannot be smaller. Work out what must cross it one way, less what can cross it the other."
        }
        Entry::Nodes if task == Task::Maximal => {
            "Select the nodes on the source's side of a cut that shows that X cannot be greater, and add the cut up."
        }
        Entry::Nodes => {
            "Select a set of nodes that cannot be balanced, whatever the pipes carry. Work out by how much."
        }
        Entry::Path => "Pick or type the nodes of a path that can carry any amount.",
        Entry::Output => "Paste what your program printed, and see its first fault in the picture.",
        Entry::Nothing => "Paths start from the given flow, so its blanks have to be right first.",
        Entry::FlowFirst => "Loops change a flow that you have found, so find that first.",
        Entry::Loop => {
            "Make your flow cheaper. Pick or type the nodes of a loop in the residual network, and send an amount round it. Check when no loop saves."
        }
        Entry::Cheapest if goal.takes_any_rate() => {
            "Pick a pipe and type its flow. Make the total of flow × cost as low as you can."
        }
        Entry::Cheapest => {
            "Pick a pipe and type its flow. Keep the best X, and make the total of flow × cost as low as you can."
        }
        Entry::Start => {
            "Paths need a flow to start from. First type any valid one: within the bounds, and balanced at every node."
        }
        Entry::Route if goal.lowers() => {
            "Lower X by paths from the sink back to the source. Pick or type a path's nodes in the residual network, and send an amount. Check when no path is left."
        }
        Entry::Route => {
            "Raise X by augmenting paths from the source to the sink. Pick or type a path's nodes in the residual network, and send an amount. Check when no path is left."
        }
        Entry::Flows if goal.lowers() => {
            "Pick a pipe and type its flow. Keep within the bounds, balance every node, and let the source send as little as you can."
        }
        Entry::Flows if goal.raises() => {
            "Pick a pipe and type its flow. Keep within the bounds, balance every node, and let the source send as much as you can."
        }
        Entry::Flows => "Pick a pipe and type its flow. Keep within any bounds, and balance every node.",
    }
}

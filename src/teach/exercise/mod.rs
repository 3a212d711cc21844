//! An exercise is a list of tasks. Each gives the student's work a picture, running totals and a verdict. Nothing here
//! shows the solver's answer unless the student asks for a check or a hint.

mod advice;
mod attempt;
mod blanks;
mod cuts;
mod desk;
mod flow;
mod hints;
mod proof;
mod routes;
#[cfg(test)]
mod tests;
mod trail;
mod unlimited;

pub(crate) use attempt::Attempt;
use desk::Desk;
pub(crate) use trail::{Tapped, extend_route};

use super::story::{Entry, Input, Sheet, Task};
use super::{Story, Tone};
use crate::document::Document;
use crate::figure::Sketch;
use crate::model::{Answer, Goal};

/// `answer` is the one for `goal`.
pub(crate) fn exercise(
    document: &Document,
    goal: Goal,
    answer: &Answer,
    attempt: &Attempt,
) -> (Sketch, Story) {
    let desk = Desk::new(document, goal, answer, attempt);
    let mut sketch = Sketch::question(document);
    // Captions and shading come and go as the student works.
    sketch.margin = 50.0;
    let (tasks, input) = (desk.tasks(), desk.input());
    let task = attempt.task.filter(|task| tasks.contains(task)).unwrap_or(tasks[0]);
    let (entry, prompt) = setting(&desk, task);
    let (routes, sent, next) = Default::default();
    let mut sheet = Sheet {
        tasks,
        task,
        inputs: desk.inputs(),
        input,
        prompt,
        entry,
        next,
        proof: proof::needed(&desk),
        routes,
        has_arrived: false,
        sent,
    };
    let mut story = match entry {
        _ if matches!(answer, Answer::AboveLimit { .. }) => {
            let text =
                "X is above 10^15, which is more than minflow counts. Write inf where no limit is meant.";
            Story::new(Tone::Plain, "This cannot be marked.", text.to_owned())
        }
        Entry::Fills => blanks::work(&desk, &mut sketch),
        Entry::Values => cuts::work(&desk, &mut sketch),
        Entry::Flows => flow::typed(&desk, &mut sketch, goal),
        Entry::Start => flow::typed(&desk, &mut sketch, Goal::Any),
        Entry::Output => flow::output(&desk, &mut sketch),
        Entry::Route => routes::work(&desk, &mut sketch, &mut sheet),
        Entry::Path => unlimited::work(&desk, &mut sketch),
        Entry::Nodes => proof::work(&desk, &mut sketch, task),
        Entry::Nothing => blanks::first(&desk, &mut sketch),
    };
    if story.heading.is_empty() && document.has_given_flow() && desk.given.is_none() {
        story.heading = "The given flow breaks a rule, so this exercise does without it.".to_owned();
    }
    sheet.next = match task {
        _ if entry == Entry::Nothing => Some(Task::Blanks),
        _ if story.tone != Tone::Right || entry == Entry::Start => None,
        Task::Blanks | Task::Cuts => sheet.tasks.iter().skip_while(|&&other| other != task).nth(1).copied(),
        Task::Flow => sheet.proof,
        _ => None,
    };
    (sketch, Story { sheet: Some(sheet), ..story })
}

/// What the student enters for a task, and how they are asked to.
fn setting(desk: &Desk, task: Task) -> (Entry, &'static str) {
    match (task, desk.input(), desk.goal) {
        (Task::Blanks, ..) => {
            (Entry::Fills, "Some of the flow is given. Pick each pipe with a ? and type what it must carry.")
        }
        (Task::Cuts, ..) => (Entry::Values, "Work out the value of each dashed cut."),
        (Task::Minimal, ..) => {
            (Entry::Nodes, "Select a set of nodes whose border shows that X cannot be smaller.")
        }
        (Task::Maximal, ..) => (
            Entry::Nodes,
            "Select the nodes on the source's side of a cut that shows that X cannot be greater.",
        ),
        (Task::Impossible, ..) => {
            (Entry::Nodes, "Select a set of nodes that cannot be balanced, whatever the pipes carry.")
        }
        (Task::Unlimited, ..) => (Entry::Path, "Pick or type the nodes of a path that can carry any amount."),
        (_, Input::Output, _) => {
            (Entry::Output, "Paste what your program printed, and see its first fault in the picture.")
        }
        (_, Input::Routes, goal) => match routes::start(desk) {
            None if desk.given.is_some() => {
                (Entry::Nothing, "Routes start from the given flow, so its blanks have to be right first.")
            }
            None => (
                Entry::Start,
                "Routes need a flow to start from. First type any valid one: within the bounds, and balanced at every node.",
            ),
            _ if goal.lowers() => (
                Entry::Route,
                "Lower X by routes from the sink back to the source. Pick or type a route's nodes, and send an amount. Check when no route is left.",
            ),
            _ => (
                Entry::Route,
                "Raise X by routes from the source to the sink. Pick or type a route's nodes, and send an amount. Check when no route is left.",
            ),
        },
        (_, _, goal) if goal.lowers() => (
            Entry::Flows,
            "Pick a pipe and type its flow. Keep within the bounds, balance every node, and let the source send as little as you can.",
        ),
        (_, _, goal) if goal.raises() => (
            Entry::Flows,
            "Pick a pipe and type its flow. Keep within the bounds, balance every node, and let the source send as much as you can.",
        ),
        _ => (Entry::Flows, "Pick a pipe and type its flow. Keep within the bounds, and balance every node."),
    }
}

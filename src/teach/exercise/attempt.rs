//! What a student has entered, and what they ask about it.

use serde::Deserialize;

use super::verdict::Route;
use crate::model::Amount;
use crate::teach::story::{Input, Task};

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Attempt {
    /// None stands for the one that the exercise opens on.
    pub task: Option<Task>,
    pub input: Option<Input>,
    /// For the given flow's blanks, by pipe. A two-way pipe's flow stands at its first half, negative if it runs back.
    pub fills: Vec<Option<Amount>>,
    /// The cuts' names, and their values as typed.
    pub values: Vec<(String, String)>,
    /// A pipe left blank counts as 0.
    pub flows: Vec<Option<Amount>>,
    /// The student's own valid flow, where routes have no other to start from.
    pub start: Option<Vec<Option<Amount>>>,
    pub routes: Vec<Route>,
    /// For the least cost: flows as typed, and loops. An attempt of an earlier release has neither.
    #[serde(default)]
    pub cheapest: Vec<Option<Amount>>,
    #[serde(default)]
    pub loops: Vec<Route>,
    /// The next route or loop and its amount, as typed.
    pub route: String,
    pub amount: String,
    /// The nodes selected for a proof.
    pub nodes: Vec<usize>,
    /// What the student makes of their border, as typed.
    #[serde(default)]
    pub sum: String,
    /// A program's output.
    pub pasted: Option<String>,
    /// Whether the student has agreed that checking it tells them the answer.
    pub may_tell: bool,
    pub request: Option<Request>,
}

impl Attempt {
    pub(super) fn has_used(&self, input: Input) -> bool {
        match input {
            Input::Pipes => self.flows.iter().any(Option::is_some),
            Input::Routes => !self.routes.is_empty(),
            Input::Loops => !self.loops.is_empty(),
            Input::Output => self.pasted.is_some(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    Check,
    Send,
    /// Where to look.
    Nudge,
    /// What to do.
    Hint,
    /// The solution of a task that comes before the flow.
    Solution,
}

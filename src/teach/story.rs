//! What is said beside a picture.

use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::document::TaskName;
use crate::model::Amount;

/// The words beside a picture. In `text` and `status`, U+0001 turns bold on and off, and U+0002 the
/// colour of flow that goes back. No name can hold either.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Story {
    pub heading: String,
    pub text: String,
    pub tone: Tone,
    /// A second heading and text, on the cost.
    pub more: Option<(String, String)>,
    /// What the answer on show costs, in words.
    pub total: Option<String>,
    /// An exercise's running totals, or in a few words what an answer's picture shows.
    pub status: String,
    pub offers: Vec<Offer>,
    pub page: Option<Page>,
    pub sheet: Option<Sheet>,
}

/// What the user probably wants next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Offer {
    Greatest,
    FeedDemands,
    KeepSurplus,
    DeliverMost,
    CheckOutput,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Tone {
    #[default]
    Plain,
    Proof,
    Right,
    Wrong,
}

impl Story {
    pub(super) fn told(heading: &str, text: String) -> Self {
        Self::new(Tone::Plain, heading, text)
    }

    pub(super) fn new(tone: Tone, heading: &str, text: String) -> Self {
        Self { heading: heading.to_owned(), text, tone, ..Self::default() }
    }
}

/// An exercise's tasks, and how the student's work on them stands.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Sheet {
    pub tasks: Vec<Task>,
    pub task: Task,
    /// Those that count, if the teacher has set any.
    pub marks: Vec<(TaskName, u64)>,
    pub inputs: Vec<Input>,
    pub input: Input,
    pub prompt: String,
    /// What the student enters now.
    pub entry: Entry,
    /// Whether Check has just found it right.
    pub is_right: bool,
    /// The tasks whose entries are right as they stand. The student is told only of those that were checked.
    pub solved: Vec<Task>,
    /// The task that a right answer leads to.
    pub next: Option<Task>,
    /// The proof that the answer needs. The student is not told.
    pub proof: Option<Task>,
    /// What the pipes' fields hold, where flows are typed.
    pub flows: Vec<Option<Amount>>,
    /// The routes or the loops sent, each with its amount.
    pub routes: Vec<(String, Amount)>,
    /// Whether the route being entered has come to its end.
    pub has_arrived: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Task {
    Blanks,
    Cuts,
    Flow,
    Minimal,
    Maximal,
    Cheapest,
    Unlimited,
    Impossible,
}

/// A way to find the flow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Input {
    Pipes,
    Routes,
    Loops,
    Output,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Entry {
    Fills,
    Values,
    Flows,
    /// Any valid flow, for routes to start from.
    Start,
    Route,
    /// Flows again, for the least cost.
    Cheapest,
    Loop,
    /// Loops wait for a flow to start from.
    FlowFirst,
    Path,
    Output,
    Nodes,
    Nothing,
}

//! What a student has entered, and what they ask about it.

use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Attempt {
    pub task: Task,
    /// A pipe left blank counts as 0.
    pub flows: Vec<Option<i64>>,
    /// The nodes selected for a proof.
    pub nodes: Vec<usize>,
    /// A program's output, which stands in for `flows`.
    pub pasted: Option<String>,
    pub request: Option<Request>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Task {
    Flow,
    Minimal,
    Impossible,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    Check,
    /// Where to look.
    Nudge,
    /// What to do.
    Hint,
}

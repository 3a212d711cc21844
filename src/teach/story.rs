//! What is said beside a picture.

use serde::Serialize;

/// The words beside a picture. In `text` and `status`, U+0001 turns bold on and off; no name can hold it.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Story {
    pub heading: String,
    pub text: String,
    pub tone: Tone,
    /// An exercise's running totals, or in a few words what an answer's picture shows.
    pub status: String,
    /// The limits that the search has tried, and whether each was enough.
    pub probes: Vec<(u64, bool)>,
    /// Where the search's number line ends.
    pub ceiling: u64,
    /// How many frames the open probe has.
    pub frames: usize,
    pub offer: Option<Offer>,
}

/// An edit that the user probably wants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Offer {
    Greatest,
    FeedDemands,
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
    pub(super) fn new(tone: Tone, heading: &str, text: String) -> Self {
        Self { heading: heading.to_owned(), text, tone, ..Self::default() }
    }
}

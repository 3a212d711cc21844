//! Where a lesson is open, what the class has chosen, and what stands beside the words there.

use serde::{Deserialize, Serialize};

use crate::maxflow::{Chosen, Method};
use crate::model::Amount;

/// A place in a lesson. A step's number keeps its subject, so finer steps are its beats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Cursor {
    /// From 1.
    pub step: usize,
    /// From 0: a part of an augmenting path's step, or a test.
    pub beat: Option<usize>,
    /// From 0: a move of Dinic's algorithm in that test.
    pub frame: Option<usize>,
}

impl Cursor {
    pub fn at(step: usize) -> Self {
        Self { step, beat: None, frame: None }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Choices {
    pub method: Method,
    pub paths: Vec<ChosenPath>,
    /// The nodes of a path that is being chosen. No arc need lead to the last.
    pub trail: Vec<usize>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct ChosenPath {
    /// The test whose run it is in, if it is in one.
    pub test: Option<usize>,
    /// How many paths come before it.
    pub after: usize,
    pub stops: Vec<usize>,
}

impl Choices {
    pub(super) fn within(&self, test: Option<usize>) -> Chosen {
        self.paths
            .iter()
            .filter(|path| path.test == test)
            .map(|path| (path.after, path.stops.clone()))
            .collect()
    }
}

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Page {
    /// The numbers of the steps that this network needs.
    pub steps: Vec<usize>,
    pub previous: Option<Cursor>,
    pub next: Option<Cursor>,
    /// Whether the lesson has not come to the answer yet.
    pub is_veiled: bool,
    /// Whether the step opens into Dinic's run, and how many frames the open run has.
    pub has_run: bool,
    pub frames: usize,
    /// The step at which the method begins, if there is a choice of methods.
    pub method_starts: Option<usize>,
    /// Whether the class can choose a path here.
    pub has_paths: bool,
    /// What has been sent, such as "X = 5", and what is about to be.
    pub so_far: Option<(String, Option<Amount>)>,
    pub code: Vec<CodeLine>,
    /// The limits that the search has tried, and whether each was enough.
    pub probes: Vec<(Amount, bool)>,
    /// Where the search's number line ends.
    pub ceiling: Amount,
    /// How many paths each method needs.
    pub counts: Vec<(Method, String)>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CodeLine {
    pub text: &'static str,
    pub depth: u8,
    pub is_current: bool,
}

//! What marking comes to, as data. Words, pictures and the page's events are all made from it.

use serde::{Deserialize, Serialize};

use crate::check::Fault;
use crate::model::Amount;
use crate::teach::story::Task;

/// What the student hands in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Submission {
    /// The task on show.
    Check,
    /// The route that is being entered.
    Send,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "camelCase")]
pub(crate) enum Verdict {
    /// A set that shows the network impossible does that task, whichever is on show.
    Right {
        task: Task,
    },
    Wrong {
        #[serde(skip)]
        mistake: Mistake,
    },
    /// The typed flow is valid, so routes can start from it.
    Started,
    Sent {
        route: Route,
    },
    NotSent {
        #[serde(skip)]
        obstacle: Obstacle,
    },
    /// There is nothing to mark yet.
    Unready {
        #[serde(skip)]
        gap: Gap,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// A flow breaks a rule.
    Flow(Fault),
    /// It is valid, but another has a better X.
    NotBest,
    /// It meets the goal, but another flow costs less.
    Dearer,
    /// The message tells the right answer.
    Output(Fault),
    /// By its place among the named cuts.
    CutValue(usize),
    /// A set bounds X, but not as tightly as can be done.
    WeakBound(Amount),
    /// It bounds X, where it should show that no X works.
    OnlyABound(Amount),
    /// The set shows something, but not what the student says.
    Sum,
    NoCut,
    CutWithoutLimit,
    ShowsNothing,
    Path(Obstacle),
    /// On a path that should have no limit: the pipe, and whether it is taken backward.
    Limited(usize, bool),
    NoFlowToRaise,
}

/// Why a route cannot be taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Obstacle {
    UnknownNode(String),
    /// Between two nodes, or none with the number that was given.
    NoPipe([usize; 2], Option<usize>),
    NodeTwice(usize),
    OtherEnds,
    NoLoop,
    NoAmount,
    /// The step with least room: its nodes, its pipes with whether each is taken backward, and that room.
    NoRoom([usize; 2], Vec<(usize, bool)>, Amount),
    /// X is only this much.
    BelowZero(Amount),
    AboveLimit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Gap {
    AboveLimit,
    BlanksLeft,
    BlanksFirst,
    FlowFirst,
    CutValue(usize),
    NoFlows,
    /// Every pipe may stay empty.
    NothingToFind,
    NoOutput,
    UnreadableOutput(Fault),
    /// Marking the output would tell the answer, and the student has not agreed to that.
    WouldTell,
    RateAlone,
    NoRoute,
    UnsentRoute,
    NoNodes,
    NoSum,
    NeedsNoProof,
    NoPath,
}

/// Pipes in a row from one end. Which way each is taken follows from the one before.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Route {
    pub pipes: Vec<usize>,
    /// The places of the pipes that stand for all between their two nodes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<usize>,
    pub amount: Amount,
    /// A loop has no end to start from, so it says which way its first pipe is taken.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub starts_backward: bool,
}

impl From<Mistake> for Verdict {
    fn from(mistake: Mistake) -> Self {
        Self::Wrong { mistake }
    }
}

impl From<Gap> for Verdict {
    fn from(gap: Gap) -> Self {
        Self::Unready { gap }
    }
}

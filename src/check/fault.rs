//! What judging an answer comes to.

use std::fmt;

use super::saving::Saving;

pub(crate) const NO_FLOWS: &str = "X is right; the answer has no flows to check.";
const COST_ALONE: &str = "The cost is right; the answer has no flows to check.";

/// What [`assess`](crate::assess) makes of an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is right, and so are its flows if there can be any.
    Right,
    /// It gives the right X, and no flows.
    RightRate,
    /// It gives the right X and the least cost, and no flows.
    RightCost,
    /// It cannot be read, or gives the right X with flows that do not fit.
    Rejected(Fault),
    /// Its X or its cost is wrong, or its word Impossible, Unlimited or Unbounded.
    Wrong(Fault),
}

impl Verdict {
    /// What an answer that passes has left unchecked.
    pub(crate) fn note(&self) -> Option<&'static str> {
        match self {
            Self::RightRate => Some(NO_FLOWS),
            Self::RightCost => Some(COST_ALONE),
            _ => None,
        }
    }

    /// The fault, unless the answer passes.
    pub fn into_result(self) -> Result<(), Fault> {
        match self {
            Self::Right | Self::RightRate | Self::RightCost => Ok(()),
            Self::Rejected(fault) | Self::Wrong(fault) => Err(fault),
        }
    }
}

/// As `minflow check` prints it.
impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Right => out.write_str("OK"),
            Self::RightRate | Self::RightCost => write!(out, "OK. {}", self.note().unwrap_or_default()),
            Self::Rejected(fault) => write!(out, "Rejected. {fault}"),
            Self::Wrong(fault) => write!(out, "Wrong. {fault}"),
        }
    }
}

/// The first thing wrong with an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong, in a sentence.
    pub message: String,
    /// The pipe at fault, if there is one.
    pub pipe: Option<usize>,
    /// The node at fault, if there is one.
    pub node: Option<usize>,
    pub(crate) is_not_best: bool,
    /// The pipes that would each mend a leak alone.
    pub(crate) suspects: Vec<usize>,
    /// The loop that would make the flow cheaper.
    pub(crate) saving: Option<Box<Saving>>,
}

impl Fault {
    pub(crate) fn new(message: String) -> Self {
        Self { message, pipe: None, node: None, is_not_best: false, suspects: Vec::new(), saving: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

pub(super) fn undecided() -> Fault {
    Fault::new("minflow could not verify its own answer. This is a bug.".into())
}

//! The three questions that can be asked of a network.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::network::Network;
use crate::error::{Error, Result, quoted, refuse};

/// What is asked of a network.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Goal {
    /// The minimal X.
    #[default]
    Least,
    /// The maximal X.
    Greatest,
    /// Whether a flow exists.
    Any,
}

/// What a goal wants of X. Lessons, exercises, hints and marking go by this, and not by the goal's name.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Lower,
    Raise,
    Neither,
}

impl Goal {
    const ALL: [Self; 3] = [Self::Least, Self::Greatest, Self::Any];

    fn row(self) -> (&'static str, Aim) {
        match self {
            Self::Least => ("least", Aim::Lower),
            Self::Greatest => ("greatest", Aim::Raise),
            Self::Any => ("any", Aim::Neither),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn lowers(self) -> bool {
        self.row().1 == Aim::Lower
    }

    pub(crate) fn raises(self) -> bool {
        self.row().1 == Aim::Raise
    }

    pub(crate) fn takes_any_rate(self) -> bool {
        self.row().1 == Aim::Neither
    }

    /// Their names, for a message.
    pub(crate) fn listed() -> String {
        let [others @ .., last] = Self::ALL.map(Self::name);
        format!("{} or {last}", others.join(", "))
    }

    /// What it comes to in `network`. Without ends there is no X to make small or large.
    pub(crate) fn within(self, network: &Network) -> Result<Self> {
        match self {
            _ if network.has_ends() => Ok(self),
            // It is the default, so it stands for no wish at all.
            Self::Least => Ok(Self::Any),
            _ if self.takes_any_rate() => Ok(self),
            _ => refuse!("the goal {} needs a source and a sink, and this network has none", self.name()),
        }
    }
}

/// Reads `least`, `greatest` or `any`.
impl FromStr for Goal {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match Self::ALL.into_iter().find(|goal| goal.name() == word) {
            Some(goal) => Ok(goal),
            None => refuse!("there is no goal {}; give {}", quoted(word), Self::listed()),
        }
    }
}

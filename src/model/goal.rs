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

impl Goal {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Least => "least",
            Self::Greatest => "greatest",
            Self::Any => "any",
        }
    }

    /// What it comes to in `network`. Without ends there is no X to make small or large.
    pub(crate) fn within(self, network: &Network) -> Result<Self> {
        match self {
            _ if network.has_ends() => Ok(self),
            Self::Greatest => {
                refuse!("the goal greatest needs a source and a sink, and this network has none")
            }
            _ => Ok(Self::Any),
        }
    }
}

/// Reads `least`, `greatest` or `any`.
impl FromStr for Goal {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match [Self::Least, Self::Greatest, Self::Any].into_iter().find(|goal| goal.name() == word) {
            Some(goal) => Ok(goal),
            None => refuse!("there is no goal {}; give least, greatest or any", quoted(word)),
        }
    }
}

//! The two looks of a picture.

use std::str::FromStr;

use serde::Deserialize;

use super::palette::Paint;
use crate::error::{Error, Result, quoted, refuse};

/// How a network is drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Look {
    /// Pipes as wide as their capacity, filled by their flow.
    #[default]
    Pipes,
    /// As on an exam paper: thin black arrows, bounds beside them, and flows circled.
    Plain,
}

impl Look {
    /// The plain look keeps colour only for what marks a student's work or a lesson's step.
    pub(super) fn paint(self, paint: Paint) -> Paint {
        match paint {
            _ if self == Self::Pipes => paint,
            Paint::Muted | Paint::Proof | Paint::Flow | Paint::Back | Paint::Helper | Paint::Contrast => {
                Paint::Ink
            }
            Paint::ProofFill => Paint::Well,
            Paint::ProofMark => Paint::Line,
            _ => paint,
        }
    }
}

/// Reads `pipes` or `plain`.
impl FromStr for Look {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match word {
            "pipes" => Ok(Self::Pipes),
            "plain" => Ok(Self::Plain),
            _ => refuse!("there is no look {}; give pipes or plain", quoted(word)),
        }
    }
}

//! The formats by name.

use serde::{Deserialize, Serialize};

/// A way to write a network down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Format {
    /// `N M`, then `from to capacity mustFill`.
    Judge,
    /// `N M source sink`, then `from to lower upper`.
    Bounds,
    /// A header and named nodes.
    Csv,
    /// DIMACS `p max`, or `p min` for a network without ends.
    Dimacs,
    /// minflow's document, with positions and a title.
    Json,
}

impl Format {
    /// Whether it knows nodes by their numbers alone.
    pub(crate) fn is_numbered(self) -> bool {
        !matches!(self, Self::Csv | Self::Json)
    }
}

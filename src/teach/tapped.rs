//! What a click on a picture has hit, on the way to a path.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "index", rename_all = "camelCase")]
pub(crate) enum Tapped {
    Node(usize),
    Pipe(usize),
}

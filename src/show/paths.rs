//! The list of a flow's paths and loops.

use serde::Serialize;

use crate::model::{Amount, Flow, Matching, Network};
use crate::solve::{Paths, decompose};
use crate::teach::stops;

/// A page cannot show more to any purpose.
const MAX_LISTED: usize = 500;
const MAX_STOPS: usize = 40;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PathList {
    paths: Vec<ListedPath>,
    is_whole: bool,
    /// In a matching, each path is named by its pair alone.
    are_pairs: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListedPath {
    name: String,
    pipes: Vec<usize>,
    amount: Amount,
    is_loop: bool,
}

impl PathList {
    pub fn of(network: &Network, flow: &Flow) -> Self {
        let Paths { listed, is_whole } = decompose(network, flow);
        let is_whole = is_whole && listed.len() <= MAX_LISTED;
        let are_pairs = Matching::of(network).is_some();
        let paths = listed.into_iter().take(MAX_LISTED).map(|path| {
            let mut names = stops(network, &path.pipes);
            if are_pairs {
                names = names[1..names.len() - 1].to_vec();
            } else if names.len() > MAX_STOPS {
                names.splice(MAX_STOPS / 2..names.len() - MAX_STOPS / 2, ["…".to_owned()]);
            }
            ListedPath {
                name: names.join(" → "),
                pipes: path.pipes,
                amount: network.amount(path.amount),
                is_loop: path.is_loop,
            }
        });
        Self { paths: paths.collect(), is_whole, are_pairs }
    }
}

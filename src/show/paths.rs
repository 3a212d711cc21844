//! The list of a flow's paths and loops.

use serde::Serialize;

use crate::model::{Flow, Network};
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
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListedPath {
    name: String,
    pipes: Vec<usize>,
    amount: u64,
    is_loop: bool,
}

impl PathList {
    pub fn of(network: &Network, flow: &Flow) -> Self {
        let Paths { listed, is_whole } = decompose(network, flow);
        let is_whole = is_whole && listed.len() <= MAX_LISTED;
        let paths = listed.into_iter().take(MAX_LISTED).map(|path| {
            let mut names = stops(network, &path.pipes);
            if names.len() > MAX_STOPS {
                names.splice(MAX_STOPS / 2..names.len() - MAX_STOPS / 2, ["…".to_owned()]);
            }
            ListedPath {
                name: names.join(" → "),
                pipes: path.pipes,
                amount: path.amount,
                is_loop: path.is_loop,
            }
        });
        Self { paths: paths.collect(), is_whole }
    }
}

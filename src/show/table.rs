//! The pipe table: which rows it has, in what order, and what each says.

use serde::{Deserialize, Serialize};

use crate::figure::screen::Filter;
use crate::figure::{Carrying, Emphasis, PipeRole, Sketch};
use crate::model::Amount;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Column {
    /// The order of the input.
    Pipe,
    Lower,
    Capacity,
    MustFill,
    Flow,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    name: String,
    lower: u64,
    capacity: String,
    must_fill: bool,
    flow: String,
    remark: &'static str,
    /// Whether it counts in the sums of the shaded set.
    is_summed: bool,
}

impl Sketch {
    pub fn row(&self, index: usize) -> Option<Row> {
        let drawn = self.pipes.get(index)?;
        let pipe = &drawn.pipe;
        let is_summed = matches!(drawn.emphasis, Emphasis::Summed { .. });
        let leaves = self.region.as_ref().is_some_and(|region| region.holds(pipe.from()));
        let remark = match drawn.carrying {
            Carrying::Hidden if is_summed => {
                if leaves {
                    "leaves"
                } else {
                    "enters"
                }
            }
            _ if !drawn.is_saturated() || !self.tells_always => "",
            _ if pipe.must_fill() => "must fill",
            Carrying::FullHere => "full here",
            _ => "always full",
        };
        Some(Row {
            name: format!("{} → {}", self.nodes[pipe.from()].name, self.nodes[pipe.to()].name),
            lower: pipe.lower,
            capacity: Amount(pipe.upper, "∞").to_string(),
            must_fill: pipe.must_fill(),
            flow: drawn.flow().map(|flow| flow.to_string()).unwrap_or_default(),
            remark,
            is_summed,
        })
    }

    /// The pipes that the filter lets through, from the least in `column` up.
    pub fn rows(&self, filter: Filter, node: Option<usize>, column: Column) -> Vec<u32> {
        let node = node.filter(|_| self.is_crowded());
        let is_listed =
            |&pipe: &usize| self.pipes[pipe].role == PipeRole::Own && self.brings_out(pipe, filter, node);
        let mut listed: Vec<usize> = (0..self.pipes.len()).filter(is_listed).collect();
        let key = |&index: &usize| match (column, &self.pipes[index]) {
            (Column::Pipe, _) => 0,
            (Column::Lower, drawn) => i128::from(drawn.pipe.lower),
            (Column::Capacity, drawn) => drawn.pipe.upper.into(),
            (Column::MustFill, drawn) => drawn.pipe.must_fill().into(),
            (Column::Flow, drawn) => drawn.flow().unwrap_or(0).into(),
        };
        listed.sort_by_cached_key(key);
        listed.into_iter().map(|pipe| pipe as u32).collect()
    }
}

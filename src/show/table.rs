//! The pipe table: which rows it has, in what order, and what each says.

use serde::{Deserialize, Serialize};

use crate::figure::screen::Filter;
use crate::figure::{Carrying, Emphasis, PipeRole, Sketch};
use crate::model::Way;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Column {
    /// The order of the input.
    Pipe,
    Lower,
    Capacity,
    MustFill,
    Cost,
    Flow,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Row {
    name: String,
    lower: String,
    capacity: String,
    cost: String,
    must_fill: bool,
    is_two_way: bool,
    /// A two-way pipe that flows against its name.
    is_turned: bool,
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
            Carrying::Hidden if is_summed && drawn.way != Way::One => "crosses",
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
        let (from, to, is_two_way) =
            (&self.nodes[pipe.from()].name, &self.nodes[pipe.to()].name, drawn.way != Way::One);
        let (name, arrow) = match (is_two_way, drawn.is_turned) {
            (false, _) => (format!("{from} → {to}"), ""),
            (true, false) => (format!("{from} ↔ {to}"), if drawn.has_head() { "→\u{a0}" } else { "" }),
            (true, true) => (format!("{to} ↔ {from}"), "←\u{a0}"),
        };
        Some(Row {
            name,
            is_two_way,
            is_turned: drawn.is_turned,
            lower: drawn.unit.of(pipe.lower).to_string(),
            capacity: drawn.unit.of(pipe.upper).to_string(),
            cost: drawn.cost.map_or("0".to_owned(), |(cost, unit)| unit.of(cost).to_string()),
            must_fill: pipe.must_fill(),
            flow: drawn.flow().map(|flow| format!("{arrow}{}", drawn.unit.of(flow))).unwrap_or_default(),
            remark,
            is_summed,
        })
    }

    /// The pipes that the filter lets through, from the least in `column` up.
    pub fn rows(&self, filter: Filter, node: Option<usize>, column: Column) -> Vec<u32> {
        let node = node.filter(|_| self.is_crowded());
        let is_listed =
            |&pipe: &usize| self.pipes[pipe].role == PipeRole::Own && self.brings_out(pipe, filter, node);
        let mut listed: Vec<usize> = self.listed().filter(is_listed).collect();
        let key = |&index: &usize| match (column, &self.pipes[index]) {
            (Column::Pipe, _) => 0,
            (Column::Lower, drawn) => i128::from(drawn.pipe.lower),
            (Column::Capacity, drawn) => drawn.pipe.upper.into(),
            (Column::MustFill, drawn) => drawn.pipe.must_fill().into(),
            (Column::Cost, drawn) => drawn.cost.map_or(0, |cost| cost.0.into()),
            (Column::Flow, drawn) => drawn.flow().unwrap_or(0).into(),
        };
        listed.sort_by_cached_key(key);
        listed.into_iter().map(|pipe| pipe as u32).collect()
    }
}

//! What stands behind the package's `solve`, `check` and `draw`.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{from_js, option_name, to_js};
use crate::api;
use crate::dialect::Decimals;
use crate::error::{Error, refuse};
use crate::figure::Picture;
use crate::format::{self, ReadOptions, Reading, Report, Writing};
use crate::model::MAX_DRAWN;
use crate::solve::{solve_at, solve_for};

/// The first thing wrong with an answer: a pipe by its index from 0, or a node by its name.
#[derive(Serialize, Tsify)]
pub struct Fault {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pipe: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
}

#[derive(Serialize, Tsify)]
pub struct Written {
    text: String,
    warnings: Vec<String>,
}

pub(super) fn written(Writing { text, warnings }: Writing) -> Ts<Written> {
    to_js(&Written { text, warnings })
}

/// What the caller says beside the input.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Asked {
    #[tsify(optional)]
    source: Option<Names>,
    #[tsify(optional)]
    sink: Option<Names>,
    /// The text of a second file.
    #[tsify(optional)]
    nodes: Option<String>,
    #[tsify(optional)]
    decimals: Option<String>,
    #[tsify(optional)]
    pairs: Option<bool>,
    #[tsify(optional)]
    goal: Option<String>,
    #[tsify(optional)]
    variant: Option<String>,
    #[tsify(optional)]
    rate: Option<String>,
    #[tsify(optional)]
    columns: Option<Vec<String>>,
    #[tsify(optional)]
    undirected: Option<bool>,
    #[tsify(optional)]
    no_ends: Option<bool>,
    #[tsify(optional)]
    matrix: Option<bool>,
    #[tsify(optional)]
    header: Option<Vec<String>>,
}

#[derive(Clone, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Names {
    One(String),
    Several(Vec<String>),
}

impl Asked {
    pub(super) fn options(&self) -> Result<ReadOptions, Error> {
        let columns = self.columns.as_ref().map(|names| names.iter().map(|name| name.parse()).collect());
        let [undirected, no_ends, matrix, pairs] =
            [self.undirected, self.no_ends, self.matrix, self.pairs].map(|flag| flag == Some(true));
        let [other_sources, other_sinks] = [&self.source, &self.sink].map(|names| match names.clone() {
            Some(Names::One(name)) => vec![name],
            Some(Names::Several(names)) => names,
            None => Vec::new(),
        });
        let Ok(places) = self.decimals.as_deref().map(str::parse).transpose() else {
            refuse!("the number of decimal places must be a whole number from 0 to 18")
        };
        Ok(ReadOptions {
            other_sources,
            other_sinks,
            nodes: self.nodes.as_ref().map(|text| text.as_bytes().into()),
            decimals: places.map_or(Decimals::Exact, Decimals::RoundedTo),
            pairs,
            header: self.header.as_ref().map(|roles| roles.join(",").parse()).transpose()?,
            columns: columns.transpose()?,
            undirected,
            no_ends,
            matrix,
            ..Default::default()
        })
    }

    fn read(&self, input: &[u8]) -> Result<Reading, Error> {
        let mut reading = format::read_bytes(input, &self.options()?)?;
        if let Some(goal) = &self.goal {
            reading.document.set_goal(goal.parse()?)?;
        }
        if let Some(key) = &self.variant {
            reading.document = api::variant(&reading.document, key)?;
        }
        Ok(reading)
    }
}

/// Whether a file holds a table of nodes, and no pipes.
#[wasm_bindgen(js_name = holdsNodes)]
pub fn holds_nodes(input: &[u8]) -> bool {
    decode(input).is_ok_and(|text| format::holds_nodes(&text))
}

/// A file's bytes as text that reads the same.
#[wasm_bindgen]
pub fn decode(input: &[u8]) -> Result<String, Error> {
    format::as_text(input, MAX_DRAWN)
}

#[wasm_bindgen]
pub fn solve(input: &[u8], asked: Ts<Asked>) -> Result<Ts<Report>, Error> {
    let asked = from_js(asked)?;
    let mut reading = asked.read(input)?;
    let rate = asked.rate.map(|rate| reading.document.read_rate(&rate)).transpose()?;
    let (network, goal) = (reading.document.network(), reading.document.goal());
    let (goal, answer) = match rate {
        Some(rate) => (None, solve_at(network, rate)?),
        None => (Some(goal), solve_for(network, goal)?),
    };
    let report = Report::new(network, goal, answer, &reading.advised_warnings(option_name));
    Ok(to_js(&report.expect("an X above the limit has been refused")))
}

#[wasm_bindgen]
pub fn check(input: &[u8], answer: &str, asked: Ts<Asked>) -> Result<Ts<Checked>, Error> {
    let document = from_js(asked)?.read(input)?.document;
    let verdict = api::assess(document.network(), document.goal(), answer.as_bytes())?;
    let note = verdict.note();
    let fault = verdict.into_result().err().map(|fault| Fault {
        node: fault.node.map(|node| document.network().name(node).into_owned()),
        pipe: fault.pipe,
        message: fault.message,
    });
    Ok(to_js(&Checked { ok: fault.is_none(), note, fault }))
}

#[wasm_bindgen]
pub fn draw(
    input: &[u8],
    to: Ts<Picture>,
    question: bool,
    look: &str,
    explain: bool,
    asked: Ts<Asked>,
) -> Result<Ts<Written>, Error> {
    let Ok(picture) = from_js(to) else { refuse!("\"to\" must be \"svg\" or \"tikz\"") };
    let asked = from_js(asked)?;
    let mut document = asked.read(input)?.document;
    let rate = asked.rate.map(|rate| document.read_rate(&rate)).transpose()?;
    let options = api::DrawOptions { question, rate, look: look.parse()?, explain };
    Ok(written(api::draw_with(&document, picture, &options)?))
}

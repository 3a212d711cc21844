//! What stands behind the package's `solve`, `check` and `draw`.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{from_js, to_js};
use crate::api;
use crate::error::{Error, refuse};
use crate::figure::Picture;
use crate::format::{self, GoalAnswer, ReadOptions, Reading, Writing};
use crate::model::{Answer, Goal, Network, amount};
use crate::show::Answers;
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
    source: Option<String>,
    #[tsify(optional)]
    sink: Option<String>,
    #[tsify(optional)]
    goal: Option<String>,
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
    pipes_first: Option<bool>,
}

impl Asked {
    pub(super) fn options(&self) -> Result<ReadOptions, Error> {
        let columns = self.columns.as_ref().map(|names| names.iter().map(|name| name.parse()).collect());
        let [undirected, no_ends, matrix, pipes_first] =
            [self.undirected, self.no_ends, self.matrix, self.pipes_first].map(|flag| flag == Some(true));
        let (source, sink, columns) = (self.source.clone(), self.sink.clone(), columns.transpose()?);
        Ok(ReadOptions {
            source,
            sink,
            columns,
            undirected,
            no_ends,
            matrix,
            pipes_first,
            ..Default::default()
        })
    }

    fn read(&self, input: &[u8]) -> Result<Reading, Error> {
        let mut reading = format::read_bytes(input, &self.options()?)?;
        if let Some(goal) = &self.goal {
            reading.document.set_goal(goal.parse()?)?;
        }
        Ok(reading)
    }
}

/// For a caller who did not ask for a goal, and so cannot expect the status `unlimited`.
pub(super) fn released_answer(
    network: &Network,
    goal: Goal,
    answers: &Answers,
    warnings: &[String],
) -> Ts<GoalAnswer> {
    let goal = if matches!(**answers.best(goal), Answer::Unlimited { .. }) { Goal::Least } else { goal };
    to_js(&GoalAnswer::new(network, Some(goal), Answer::clone(answers.best(goal)), warnings))
}

/// Reads a flow as typed.
#[wasm_bindgen]
pub fn amount(typed: &str) -> Result<f64, Error> {
    Ok(amount::parse_flow(typed)? as f64)
}

#[wasm_bindgen]
pub fn solve(input: &[u8], asked: Ts<Asked>) -> Result<Ts<GoalAnswer>, Error> {
    let asked = from_js(asked)?;
    let Reading { document, warnings, .. } = asked.read(input)?;
    let (network, goal) = (document.network(), document.goal());
    let (goal, answer) = match (asked.rate, asked.goal) {
        (Some(rate), _) => (None, solve_at(network, rate.parse()?)?),
        (None, Some(_)) => (Some(goal), solve_for(network, goal)?),
        (None, None) => return Ok(released_answer(network, goal, &Answers::new(&document), &warnings)),
    };
    Ok(to_js(&GoalAnswer::new(network, goal, answer, &warnings)))
}

#[wasm_bindgen]
pub fn check(input: &[u8], answer: &str, asked: Ts<Asked>) -> Result<Option<Ts<Fault>>, Error> {
    let document = from_js(asked)?.read(input)?.document;
    let fault = api::check_for(document.network(), document.goal(), answer).err().map(|fault| Fault {
        node: fault.node.map(|node| document.network().name(node).into_owned()),
        pipe: fault.pipe,
        message: fault.message,
    });
    Ok(fault.as_ref().map(to_js))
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
    let rate = asked.rate.as_deref().map(str::parse).transpose()?;
    let options = api::DrawOptions { question, rate, look: look.parse()?, explain };
    Ok(written(api::draw_with(&asked.read(input)?.document, picture, &options)?))
}

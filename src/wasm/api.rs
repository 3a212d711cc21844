//! What stands behind the package's `solve`, `check` and `draw`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boundary::{from_js, to_js};
use crate::api;
use crate::error::{Error, refuse};
use crate::figure::Picture;
use crate::format::{self, Options, Reading, Report};
use crate::model::{LIMIT, amount};
use crate::solve::solve_at;

/// The first thing wrong with an answer: a pipe by its index from 0, or a node by its name.
#[derive(Serialize, Tsify)]
pub struct Fault {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pipe: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<String>,
}

fn read(input: &[u8], source: Option<String>, sink: Option<String>) -> Result<Reading, Error> {
    format::read_text(
        &format::decode(input)?,
        Options { source: source.as_deref(), sink: sink.as_deref(), ..Options::FILE_DECIDES },
    )
}

/// Turns a file's bytes into text.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    Ok(format::decode(bytes)?.into_owned())
}

/// Reads a flow as typed.
#[wasm_bindgen]
pub fn amount(typed: &str) -> Result<f64, Error> {
    match amount::parse(typed.trim())? {
        amount @ ..=LIMIT => Ok(amount as f64),
        _ => refuse!("that is above the limit of 10^15"),
    }
}

#[wasm_bindgen]
pub fn solve(
    input: &[u8],
    rate: Option<String>,
    source: Option<String>,
    sink: Option<String>,
) -> Result<Ts<Report>, Error> {
    let reading = read(input, source, sink)?;
    let network = reading.document.network();
    let answer = match rate {
        None => crate::solve(network),
        Some(rate) => solve_at(network, rate.parse()?)?,
    };
    Ok(to_js(&Report::new(network, answer, &reading.warnings)))
}

#[wasm_bindgen]
pub fn check(
    input: &[u8],
    answer: &str,
    source: Option<String>,
    sink: Option<String>,
) -> Result<Option<Ts<Fault>>, Error> {
    let document = read(input, source, sink)?.document;
    let fault = api::check(document.network(), answer).err().map(|fault| Fault {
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
    source: Option<String>,
    sink: Option<String>,
) -> Result<String, Error> {
    let draw = if question { api::draw_question } else { api::draw };
    let Ok(picture) = from_js(to) else { refuse!("\"to\" must be \"svg\" or \"tikz\"") };
    Ok(draw(&read(input, source, sink)?.document, picture))
}

//! The public functions that take more than one stage.

use crate::check::{Fault, judge_output};
use crate::document::Document;
use crate::error::Result;
use crate::figure::{Picture, positioned};
use crate::format::decode;
use crate::model::{Goal, Network};
use crate::show::{Answers, Subject};
use crate::solve::{Rate, solve_at, solve_for};

/// Judges `answer`, which is X and then the flows, or `Impossible`. Any valid minimal flow passes.
pub fn check(network: &Network, answer: impl AsRef<[u8]>) -> std::result::Result<(), Fault> {
    check_for(network, Goal::Least, answer)
}

/// Like [`check`], for any goal. Any valid flow that meets it passes, and `Unlimited` where that is so.
pub fn check_for(network: &Network, goal: Goal, answer: impl AsRef<[u8]>) -> std::result::Result<(), Fault> {
    let text = decode(answer.as_ref())
        .map_err(|error| Fault::new(format!("The answer cannot be read: {error}.")))?;
    let reference =
        solve_for(network, goal).map_err(|error| Fault::new(format!("No answer can be right: {error}.")))?;
    judge_output(network, goal, &text, &reference)
}

/// Draws the answer to the document's goal, and its proof. Nodes without a position are laid out.
pub fn draw(document: &Document, picture: Picture) -> String {
    export(&Subject::at(None), document, picture).expect("no rate is given")
}

/// Draws a flow at a rate, or why there is none.
///
/// Fails as [`solve_at`] does.
pub fn draw_at(document: &Document, rate: Rate, picture: Picture) -> Result<String> {
    let rate = match rate {
        Rate::Exactly(x) => Some(x),
        Rate::Max => solve_at(document.network(), rate)?.range().and_then(|range| range.max_x),
    };
    export(&Subject::at(rate), document, picture)
}

/// Draws the bounds, locks, demands, named cuts and given flow alone. The answer is nowhere in the file.
pub fn draw_question(document: &Document, picture: Picture) -> String {
    export(&Subject::Question, document, picture).expect("no rate is given")
}

fn export(subject: &Subject, document: &Document, picture: Picture) -> Result<String> {
    subject.export(&positioned(document.clone()), &Answers::new(document), picture)
}

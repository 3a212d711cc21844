//! The public functions that take more than one stage.

use crate::check::{Claim, Fault, judge};
use crate::document::Document;
use crate::figure::{Picture, positioned};
use crate::format::decode;
use crate::model::Network;
use crate::show::{Answers, Subject};
use crate::solve::solve;

/// Judges `answer`, which is X and then the flows, or `Impossible`. Any valid minimal flow passes.
pub fn check(network: &Network, answer: impl AsRef<[u8]>) -> Result<(), Fault> {
    let text = decode(answer.as_ref())
        .map_err(|error| Fault::new(format!("The answer cannot be read: {error}.")))?;
    judge(network, &Claim::parse(network, &text)?, &solve(network))
}

/// Draws the minimal flow and its proof. Nodes without a position are laid out.
pub fn draw(document: &Document, picture: Picture) -> String {
    export(&Subject::Answer(None), document, picture)
}

/// Draws the bounds and locks alone. The answer is nowhere in the file.
pub fn draw_question(document: &Document, picture: Picture) -> String {
    export(&Subject::Question, document, picture)
}

fn export(subject: &Subject, document: &Document, picture: Picture) -> String {
    subject.export(&positioned(document.clone()), &Answers::new(document), picture).expect("no rate is given")
}

//! The public functions that take more than one stage.

use std::io::Read;

use crate::check::{Fault, Verdict, judge_output, refined_for};
use crate::document::Document;
use crate::error::{Error, Result, refuse};
use crate::figure::{Look, Picture, positioned};
use crate::format::{Writing, decode};
use crate::model::{Goal, MAX_DRAWN, Network};
use crate::show::{Answers, Printing, Subject};
use crate::solve::{Rate, solution_at, solve_at, solve_for, within_limit};
use crate::teach::Variants;

/// No answer needs more, even in UTF-16 with a flow on each line.
const ANSWER_BYTES: u64 = 1_000_000;
const ANSWER_BYTES_PER_PIPE: u64 = 64;

/// Judges `answer`, which is X and perhaps the flows, or `Impossible`. Any valid minimal flow passes, and with costs any cheapest one.
pub fn check(network: &Network, answer: impl AsRef<[u8]>) -> std::result::Result<(), Fault> {
    check_for(network, Goal::Least, answer)
}

/// Like [`check`], for any goal. Any valid flow that meets it passes, and `Unlimited` where that is so.
pub fn check_for(network: &Network, goal: Goal, answer: impl AsRef<[u8]>) -> std::result::Result<(), Fault> {
    let verdict = assess(network, goal, answer.as_ref());
    verdict.map_err(|error| Fault::new(format!("No answer can be judged: {error}.")))?.into_result()
}

/// Like [`check_for`], from a stream, and tells a wrong X from other faults.
///
/// Fails as [`solve_for`] does, and if the stream does.
pub fn assess(network: &Network, goal: Goal, answer: impl Read) -> Result<Verdict> {
    goal.within(network)?;
    let (most, mut bytes) = (ANSWER_BYTES + ANSWER_BYTES_PER_PIPE * network.pipes().len() as u64, Vec::new());
    answer.take(most + 1).read_to_end(&mut bytes).map_err(|error| Error::new(error.to_string()))?;
    let unreadable = |cause| Verdict::Rejected(Fault::new(format!("The answer cannot be read: {cause}.")));
    if bytes.len() as u64 > most {
        return Ok(unreadable(format!("it is longer than the {most} bytes that this network allows")));
    }
    Ok(match decode(&bytes) {
        Ok((text, _)) => {
            let refined = refined_for(network, &text);
            let network = refined.as_ref().unwrap_or(network);
            judge_output(network, goal, &text, &solve_for(network, goal)?, solution_at)
        }
        Err(error) => unreadable(error.to_string()),
    })
}

/// The same drawing and tasks with other numbers. Any text is a key, and its variant never changes.
///
/// Fails, whatever the key, if the network allows no fair variants.
pub fn variant(document: &Document, key: &str) -> Result<Document> {
    Ok(Variants::of(document)?.of_key(key))
}

/// What [`draw_with`] shows, and how.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct DrawOptions {
    /// Leave the answer out, as [`draw_question`] does.
    pub question: bool,
    /// Show a flow at this rate, or why there is none, whatever the goal.
    pub rate: Option<Rate>,
    /// The look.
    pub look: Look,
    /// Put the reason and a key under the picture.
    pub explain: bool,
}

/// Draws the answer to the document's goal, and its proof. Nodes without a position are laid out.
pub fn draw(document: &Document, picture: Picture) -> String {
    draw_any_size(document, &Answers::new(document), picture, &DrawOptions::default())
        .expect("no rate is given")
        .text
}

/// Draws the bounds, locks, demands, named cuts and given flow alone. The answer is nowhere in the file.
pub fn draw_question(document: &Document, picture: Picture) -> String {
    draw_any_size(
        document,
        &Answers::new(document),
        picture,
        &DrawOptions { question: true, ..DrawOptions::default() },
    )
    .expect("no rate is given")
    .text
}

/// Draws a figure, with warnings of what will not print well.
///
/// Fails for more than 200,000 nodes or pipes, for a question with a rate, and as [`solve_for`] or [`solve_at`] does.
pub fn draw_with(document: &Document, picture: Picture, options: &DrawOptions) -> Result<Writing> {
    if options.question && options.rate.is_some() {
        refuse!("a question shows no flow, so it takes no rate");
    }
    let network = document.network();
    for (count, things) in [(network.node_count(), "nodes"), (network.pipes().len(), "pipes")] {
        if count > MAX_DRAWN {
            refuse!("too many {things} to draw: the limit is {MAX_DRAWN}");
        }
    }
    let answers = Answers::new(document);
    if !options.question && options.rate.is_none() {
        within_limit(network, answers.best(document.goal()))?;
    }
    draw_any_size(document, &answers, picture, options)
}

fn draw_any_size(
    document: &Document,
    answers: &Answers,
    picture: Picture,
    options: &DrawOptions,
) -> Result<Writing> {
    let subject = match options.rate {
        _ if options.question => Subject::Question,
        None => Subject::at(None),
        Some(Rate::Exactly(x)) => Subject::at(Some(document.network().amount(x.min(i64::MAX as u64)))),
        Some(Rate::Max) => {
            let most = solve_at(document.network(), Rate::Max)?.range().and_then(|range| range.max_x);
            Subject::at(most.map(|x| document.network().amount(x)))
        }
    };
    let printing =
        Printing { picture, look: options.look, explains: options.explain, pairing: Default::default() };
    subject.export(&positioned(document.clone()), answers, printing)
}

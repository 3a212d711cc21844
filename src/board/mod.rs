//! Joins the stages, once, for every shell: read, lay out, solve, draw.

mod editing;
mod table;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::rc::Rc;

use serde::Deserialize;

use crate::check::{Claim, Fault, judge};
use crate::document::Document;
use crate::error::Result;
use crate::figure::{self, Picture, Sketch};
use crate::format::{Format, decode};
use crate::model::{Answer, Network};
use crate::solve::{Rate, solve, solve_at};
use crate::teach::{self, Attempt, Cursor, Method, Story};

/// The most nodes, and the most pipes, that the page takes.
pub(crate) const MAX_SIZE: usize = 200_000;

/// Judges `answer`, which is X and then the flows, or `Impossible`. Any valid minimal flow passes.
pub fn check(network: &Network, answer: impl AsRef<[u8]>) -> std::result::Result<(), Fault> {
    let text = decode(answer.as_ref())
        .map_err(|error| Fault::new(format!("The answer cannot be read: {error}.")))?;
    judge(network, &Claim::parse(network, &text)?, &solve(network))
}

/// Draws the minimal flow and its proof. Nodes without a position are laid out.
pub fn draw(document: &Document, picture: Picture) -> String {
    let document = figure::positioned(document.clone());
    let answer = solve(document.network());
    export(&document, Sketch::answer(&document, &answer), Some(&answer), picture)
}

/// Draws the bounds and locks alone. The answer is nowhere in the file.
pub fn draw_question(document: &Document, picture: Picture) -> String {
    let document = figure::positioned(document.clone());
    export(&document, Sketch::question(&document), None, picture)
}

/// A figure file, with the answer in words under it if it is no secret.
fn export(document: &Document, mut sketch: Sketch, answer: Option<&Answer>, picture: Picture) -> String {
    // The question and the solution then come out at one scale.
    if sketch.frame.is_none() {
        sketch.keep_room(125.0);
    }
    sketch.footer = answer.map(|answer| match answer.solution() {
        Some(solution) => format!("Minimal X = {}", solution.range.min_x),
        None => "Impossible".to_owned(),
    });
    figure::export(&sketch, document, picture, answer.is_some())
}

/// One state of the editor: a laid-out document, its answer, and how its text is shown. Edits make new boards.
#[derive(Clone)]
pub(crate) struct Board {
    pub document: Document,
    /// Shared by all boards with this network.
    solved: Rc<Solved>,
    pub format: Format,
    /// The text as the user wrote it, until an edit outdates it.
    typed: Option<Rc<str>>,
    pub warnings: Vec<String>,
    /// What the last edit did beyond what was asked.
    pub notice: String,
    /// Whether every node has just been given a new position.
    pub is_rearranged: bool,
}

struct Solved {
    answer: Answer,
    method: OnceCell<Method>,
}

/// What to show of a board.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Subject {
    Question,
    /// At the given rate, or the minimal one.
    Answer(Option<u64>),
    Lesson(Cursor),
    Exercise(Attempt),
}

impl Board {
    fn new(document: Document, format: Format) -> Self {
        let solved = Rc::new(Solved { answer: solve(document.network()), method: OnceCell::new() });
        Self {
            document,
            solved,
            format,
            typed: None,
            warnings: Vec::new(),
            notice: String::new(),
            is_rearranged: true,
        }
    }

    pub fn answer(&self) -> &Answer {
        &self.solved.answer
    }

    pub fn show(&self, subject: &Subject) -> Result<(Sketch, Story)> {
        let (document, network) = (&self.document, self.document.network());
        let explained = |answer| (Sketch::answer(document, answer), teach::reason(network, answer));
        Ok(match subject {
            Subject::Question => (Sketch::question(document), Story::default()),
            Subject::Answer(None) => explained(self.answer()),
            Subject::Answer(Some(rate)) => explained(&solve_at(network, Rate::Exactly(*rate))?),
            Subject::Lesson(cursor) => teach::step(
                document,
                self.answer(),
                self.solved.method.get_or_init(|| Method::new(network)),
                *cursor,
            ),
            Subject::Exercise(attempt) => teach::exercise(document, self.answer(), attempt),
        })
    }

    pub fn export(&self, subject: &Subject, picture: Picture) -> Result<String> {
        let answer = matches!(subject, Subject::Answer(_)).then(|| self.answer());
        Ok(export(&self.document, self.show(subject)?.0, answer, picture))
    }
}

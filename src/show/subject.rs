//! One thing to show of a document, and its picture and words.

use std::rc::Rc;

use serde::Deserialize;

use super::answers::Answers;
use crate::document::Document;
use crate::error::Result;
use crate::figure::{self, Footer, Look, Pairing, Picture, Pictures, Sketch};
use crate::format::Writing;
use crate::model::{Answer, Goal};
use crate::teach::{self, Aside, Attempt, Choices, Cursor, Given, Story};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Subject {
    Question,
    /// At a rate, or else for a goal, or else for the document's.
    Answer {
        #[cfg_attr(feature = "wasm", tsify(optional))]
        rate: Option<u64>,
        #[cfg_attr(feature = "wasm", tsify(optional))]
        goal: Option<Goal>,
        #[cfg_attr(feature = "wasm", tsify(optional))]
        aside: Option<Aside>,
    },
    /// The given flow, for its author.
    Given(Goal),
    Lesson(Goal, Choices, Cursor),
    Exercise(Goal, Attempt),
}

/// How a subject goes into a file.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Printing {
    pub picture: Picture,
    pub look: Look,
    /// Whether the reason and a key follow.
    pub explains: bool,
    pub pairing: Pairing,
}

impl Subject {
    pub fn at(rate: Option<u64>) -> Self {
        Self::Answer { rate, goal: None, aside: None }
    }

    /// The goal and the answer that it shows, if it shows one. Fails only for a rate above the limit.
    pub fn answer(&self, document: &Document, answers: &Answers) -> Result<Option<(Goal, Rc<Answer>)>> {
        let &Self::Answer { rate, goal, .. } = self else { return Ok(None) };
        let goal = goal.unwrap_or(document.goal()).within(document.network())?;
        Ok(Some((goal, answers.at(goal, rate)?)))
    }

    pub fn show(&self, document: &Document, answers: &Answers, look: Look) -> Result<(Sketch, Story)> {
        Ok(match (self, self.answer(document, answers)?) {
            (Self::Answer { rate, aside, .. }, Some((goal, answer))) => {
                let (mut sketch, story) = teach::answer(document, goal, &answer);
                let told = aside.as_ref().and_then(|aside| aside.tell(&mut sketch, document, &answer));
                (sketch, Story { status: caption(goal, &answer, rate.is_some()), ..told.unwrap_or(story) })
            }
            (&Self::Given(goal), _) => Given::review(document, goal),
            (Self::Lesson(goal, choices, cursor), _) => {
                answers.lesson(document, *goal, choices).show(*cursor, look)
            }
            (Self::Exercise(goal, attempt), _) => {
                teach::Exercise::new(document, *goal, answers.best(*goal), attempt).show()
            }
            _ => (Given::sketch(document), Story::default()),
        })
    }

    /// A figure file, with the answer in words under it if it is no secret.
    pub fn export(
        &self,
        document: &Document,
        answers: &Answers,
        Printing { picture, look, explains, pairing }: Printing,
    ) -> Result<Writing> {
        let (mut sketch, Story { status, heading, text, page, .. }) = self.show(document, answers, look)?;
        let is_answer = matches!(self, Self::Answer { .. });
        let reason = if explains && !text.is_empty() {
            format!("{heading}{} {text}", if heading.ends_with(['.', '?']) { "" } else { "." })
        } else {
            String::new()
        };
        let mut lines = match (self, self.answer(document, answers)?) {
            (Self::Answer { rate: None, .. }, Some((goal, answer))) if explains => {
                teach::mark_scheme(&mut sketch, document, goal, &answer)
            }
            _ => Vec::new(),
        };
        lines.push(reason);
        let so_far = page
            .and_then(|page| page.so_far)
            .map(|(sent, coming)| coming.map_or(sent.clone(), |amount| format!("{sent} + {amount}")));
        let footer = Footer {
            headline: if is_answer { status } else { so_far.unwrap_or_default() },
            reason: teach::unmarked(&lines.join("\n")),
            has_key: explains,
        };
        // The note may give the answer away.
        let note = if is_answer { document.note.clone() } else { String::new() };
        let pictures = Pictures::new(Sketch { footer, margin: 0.0, frame: None, ..sketch }, look);
        Ok(figure::export(pictures, pairing, &Document { note, ..document.clone() }, picture))
    }
}

/// What the picture of `answer` shows, in a few words.
fn caption(goal: Goal, answer: &Answer, is_at_rate: bool) -> String {
    match answer {
        Answer::Impossible(_) => "Impossible".to_owned(),
        Answer::Unlimited { .. } => "Unlimited".to_owned(),
        Answer::AboveLimit { .. } => "X is above 10^15".to_owned(),
        Answer::OutOfRange { x, .. } => format!("X = {x} does not work"),
        Answer::Solved(_) if goal.takes_any_rate() && !is_at_rate => "Feasible".to_owned(),
        Answer::Solved(solution) => match solution.flow.x {
            x if solution.cut.is_some() || (goal.raises() && solution.range.max_x == Some(x)) => {
                format!("Greatest X = {x}")
            }
            x if x == solution.range.min_x => format!("Minimal X = {x}"),
            x => format!("X = {x}"),
        },
    }
}

//! One thing to show of a document, and its picture and words.

use std::rc::Rc;

use serde::Deserialize;

use super::answers::Answers;
use crate::document::Document;
use crate::error::Result;
use crate::figure::{self, Footer, Look, Picture, Sketch};
use crate::format::Writing;
use crate::model::{Answer, Goal};
use crate::teach::{self, Aside, Attempt, Cursor, Given, Story};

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
    Lesson(Goal, Cursor),
    Exercise(Goal, Attempt),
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

    pub fn show(&self, document: &Document, answers: &Answers) -> Result<(Sketch, Story)> {
        Ok(match (self, self.answer(document, answers)?) {
            (Self::Answer { rate, aside, .. }, Some((goal, answer))) => {
                let (mut sketch, story) = teach::answer(document, goal, &answer);
                let told = aside.as_ref().and_then(|aside| aside.tell(&mut sketch, document, &answer));
                (sketch, Story { status: caption(goal, &answer, rate.is_some()), ..told.unwrap_or(story) })
            }
            (&Self::Given(goal), _) => Given::review(document, goal),
            (&Self::Lesson(goal, cursor), _) => answers.lesson(document, goal).show(cursor),
            (Self::Exercise(goal, attempt), _) => {
                teach::Exercise::new(document, *goal, answers.best(*goal), attempt).show()
            }
            _ => (Given::sketch(document), Story::default()),
        })
    }

    /// A figure file, with the answer in words under it if it is no secret. If it `explains`, the reason and a key follow.
    pub fn export(
        &self,
        document: &Document,
        answers: &Answers,
        picture: Picture,
        look: Look,
        explains: bool,
    ) -> Result<Writing> {
        let (mut sketch, Story { status, heading, text, .. }) = self.show(document, answers)?;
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
        let footer = Footer {
            headline: if is_answer { status } else { String::new() },
            reason: lines.join("\n").replace('\u{1}', ""),
            has_key: explains,
        };
        Ok(figure::export(
            &Sketch { look, footer, margin: 0.0, frame: None, ..sketch },
            document,
            picture,
            is_answer,
        ))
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

//! One thing to show of a document, and its picture and words.

use serde::Deserialize;

use super::answers::Answers;
use crate::document::Document;
use crate::error::Result;
use crate::figure::{self, Picture, Sketch};
use crate::solve::{Rate, solve_at};
use crate::teach::{self, Attempt, Cursor, Story};

/// The room at either side of an exported figure. The question and the solution then come out at one scale.
const SIDES: f64 = 125.0;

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

impl Subject {
    /// Fails only for a rate above the limit.
    pub fn show(&self, document: &Document, answers: &Answers) -> Result<(Sketch, Story)> {
        let network = document.network();
        let explained = |answer| (Sketch::answer(document, answer), teach::reason(network, answer));
        Ok(match self {
            Self::Question => (Sketch::question(document), Story::default()),
            Self::Answer(None) => explained(answers.least()),
            Self::Answer(Some(rate)) => explained(&solve_at(network, Rate::Exactly(*rate))?),
            Self::Lesson(cursor) => teach::step(document, answers.least(), answers.method(), *cursor),
            Self::Exercise(attempt) => teach::exercise(document, answers.least(), attempt),
        })
    }

    /// A figure file, with the answer in words under it if it is no secret.
    pub fn export(&self, document: &Document, answers: &Answers, picture: Picture) -> Result<String> {
        let (mut sketch, _) = self.show(document, answers)?;
        if sketch.frame.is_none() {
            sketch.keep_room(SIDES);
        }
        sketch.footer = self.footer(answers);
        Ok(figure::export(&sketch, document, picture, sketch.footer.is_some()))
    }

    fn footer(&self, answers: &Answers) -> Option<String> {
        let &Self::Answer(rate) = self else { return None };
        let Some(range) = answers.least().solution().map(|solution| solution.range) else {
            return Some("Impossible".to_owned());
        };
        Some(match rate.filter(|&rate| rate != range.min_x) {
            None => format!("Minimal X = {}", range.min_x),
            Some(rate) if rate > range.min_x && range.max_x.is_none_or(|max_x| rate <= max_x) => {
                format!("X = {rate}")
            }
            Some(rate) => format!("X = {rate} does not work"),
        })
    }
}

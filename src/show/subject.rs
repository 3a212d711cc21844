//! One thing to show of a document, and its picture and words.

use std::rc::Rc;

use serde::Deserialize;

use super::answers::Answers;
use super::paths::PathList;
use crate::document::Document;
use crate::error::Result;
use crate::figure::{self, Footer, Look, Pairing, Picture, Pictures, Sketch};
use crate::format::Writing;
use crate::model::{Amount, Answer, Goal, Network};
use crate::teach::{self, Attempt, Choices, Cursor, Given, Inquiry, Story};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Subject {
    Question,
    /// At a rate, or else for a goal, or else for the document's.
    Answer {
        #[cfg_attr(feature = "wasm", tsify(optional))]
        rate: Option<Amount>,
        #[cfg_attr(feature = "wasm", tsify(optional))]
        goal: Option<Goal>,
        #[cfg_attr(feature = "wasm", tsify(optional))]
        inquiry: Option<Inquiry>,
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
    pub fn at(rate: Option<Amount>) -> Self {
        Self::Answer { rate, goal: None, inquiry: None }
    }

    /// The document in a finer unit and its answers, if the rate needs that.
    fn refined(&self, document: &Document) -> Result<Option<(Document, Answers)>> {
        let &Self::Answer { rate: Some(rate), .. } = self else { return Ok(None) };
        if rate.unit() <= document.network().unit {
            return Ok(None);
        }
        let mut refined = document.clone();
        refined.network_mut().refine_for(&[rate])?;
        let answers = Answers::new(&refined);
        Ok(Some((refined, answers)))
    }

    /// Empty unless it shows a flow.
    pub fn paths(&self, document: &Document, answers: &Answers) -> Result<PathList> {
        if let Some((document, answers)) = self.refined(document)? {
            return self.paths(&document, &answers);
        }
        let answer = self.answer(document, answers)?;
        let solution = answer.as_ref().and_then(|(_, answer)| answer.solution());
        Ok(solution.map(|solution| PathList::of(document.network(), &solution.flow)).unwrap_or_default())
    }

    /// The goal and the answer that it shows, if it shows one. Fails only for a rate beyond the limits.
    fn answer(&self, document: &Document, answers: &Answers) -> Result<Option<(Goal, Rc<Answer>)>> {
        let &Self::Answer { rate, goal, .. } = self else { return Ok(None) };
        let goal = goal.unwrap_or(document.goal()).within(document.network())?;
        let count =
            |rate: Amount| rate.exact_count(document.network().unit).and_then(|count| count.try_into().ok());
        Ok(Some((goal, answers.at(goal, rate.map(|rate| count(rate).unwrap_or(u64::MAX)))?)))
    }

    pub fn show(&self, document: &Document, answers: &Answers, look: Look) -> Result<(Sketch, Story)> {
        if let Some((document, answers)) = self.refined(document)? {
            return self.show(&document, &answers, look);
        }
        Ok(match (self, self.answer(document, answers)?) {
            (Self::Answer { rate, inquiry, .. }, Some((goal, answer))) => {
                let (mut sketch, story) = teach::answer(document, goal, &answer);
                let told = inquiry.as_ref().and_then(|inquiry| inquiry.tell(&mut sketch, document, &answer));
                (
                    sketch,
                    Story {
                        status: caption_with_cost(document.network(), goal, &answer, rate.is_some()),
                        total: story.total.clone(),
                        ..told.unwrap_or(story)
                    },
                )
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
        let (mut sketch, Story { status, heading, text, more, page, .. }) =
            self.show(document, answers, look)?;
        let is_answer = matches!(self, Self::Answer { .. });
        let reason = if explains && !text.is_empty() {
            format!("{heading}{} {text}", if heading.ends_with(['.', '?']) { "" } else { "." })
        } else {
            String::new()
        };
        let has_scheme = explains && matches!(self, Self::Answer { rate: None, .. });
        let best = if has_scheme { self.answer(document, answers)? } else { None };
        let mut lines = best
            .map_or(Vec::new(), |(goal, answer)| teach::mark_scheme(&mut sketch, document, goal, &answer));
        lines.push(reason);
        lines.extend(more.filter(|_| explains).map(|(heading, text)| format!("{heading} {text}")));
        let so_far = page
            .and_then(|page| page.so_far)
            .map(|(sent, coming)| sent + &coming.map(teach::term).unwrap_or_default());
        let footer = Footer {
            question: if matches!(self, Self::Question) {
                document.homework.question.clone()
            } else {
                String::new()
            },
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

fn caption_with_cost(network: &Network, goal: Goal, answer: &Answer, is_at_rate: bool) -> String {
    let rate = caption(network, goal, answer, is_at_rate);
    match answer.cost().map(|cost| teach::total_cost(network, cost)) {
        Some(total) if goal.takes_any_rate() && !is_at_rate => total,
        Some(total) => format!("{rate} · {total}"),
        None => rate,
    }
}

/// What the picture of `answer` shows, in a few words.
fn caption(network: &Network, goal: Goal, answer: &Answer, is_at_rate: bool) -> String {
    match answer {
        Answer::Impossible(_) => "Impossible".to_owned(),
        Answer::Unlimited { .. } => "Unlimited".to_owned(),
        Answer::AboveLimit { .. } => format!("X is above {}", network.unit.limit()),
        Answer::OutOfRange { x, .. } => format!("X = {} does not work", network.amount(*x)),
        Answer::Solved(_) if goal.takes_any_rate() && !is_at_rate => "Feasible".to_owned(),
        Answer::Solved(solution) => {
            let kind = match solution.flow.x {
                x if solution.cut.is_some() || (goal.raises() && solution.range.max_x == Some(x)) => {
                    "Greatest "
                }
                x if x == solution.range.min_x => "Minimal ",
                _ => "",
            };
            format!("{kind}X = {}", network.amount(solution.flow.x))
        }
    }
}

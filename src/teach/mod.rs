//! Everything that is said to the user about a network: reasons, lessons and exercises.

mod answer;
mod balance;
mod cut;
mod detour;
mod exercise;
mod generate;
mod given;
mod hall;
mod inquiry;
mod lesson;
mod page;
mod prices;
mod reason;
mod scheme;
mod story;
mod suggest;
mod tapped;
#[cfg(test)]
mod tests;
mod variant;
mod words;

pub(crate) use answer::answer;
pub(crate) use cut::value as cut_value;
pub(crate) use exercise::{Attempt, Exercise, Submission, Verdict, extend_route};
pub(crate) use generate::generate;
pub(crate) use given::Given;
pub(crate) use inquiry::Inquiry;
pub(crate) use lesson::{Lesson, Workings};
pub(crate) use page::{Choices, Cursor};
pub(crate) use prices::total as total_cost;
pub(crate) use scheme::mark_scheme;
#[cfg(test)]
pub(crate) use story::Offer;
pub(crate) use story::{Story, Tone};
pub(crate) use suggest::suggest_flow;
pub(crate) use tapped::Tapped;
pub(crate) use variant::Variants;
pub(crate) use words::{stops, term, unmarked};

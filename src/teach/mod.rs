//! Everything that is said to the user about a network: reasons, the lesson's steps, and exercises.

mod advice;
mod attempt;
mod balance;
mod exercise;
mod generate;
mod hints;
mod method;
mod reason;
mod run;
mod steps;
mod story;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use attempt::Attempt;
pub(crate) use exercise::exercise;
pub(crate) use generate::generate;
pub(crate) use method::Method;
pub(crate) use reason::reason;
pub(crate) use steps::{Cursor, step};
pub(crate) use story::{Story, Tone};

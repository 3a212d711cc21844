//! Everything that is said to the user about a network: reasons, the lesson's steps, and exercises.

mod advice;
mod answer;
mod aside;
mod attempt;
mod balance;
mod cut;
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

pub(crate) use answer::answer;
pub(crate) use aside::Aside;
pub(crate) use attempt::Attempt;
pub(crate) use cut::value as cut_value;
pub(crate) use exercise::exercise;
pub(crate) use generate::generate;
pub(crate) use method::Method;
pub(crate) use steps::{Cursor, step};
pub(crate) use story::{Story, Tone};
pub(crate) use words::stops;

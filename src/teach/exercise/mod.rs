//! An exercise is a list of tasks. Each marks the student's work as a verdict, draws it, and gives hints. Nothing here
//! shows the solver's answer unless the student asks for a check or a hint.

mod advice;
mod attempt;
mod blanks;
mod cheapest;
mod cuts;
mod flow;
mod hints;
mod marking;
mod marks;
mod output;
mod proof;
mod routes;
mod setting;
mod sheet;
mod telling;
#[cfg(test)]
mod tests;
mod trail;
mod unlimited;
mod verdict;
mod walk;

pub(crate) use attempt::Attempt;
pub(crate) use setting::Exercise;
pub(crate) use trail::extend_route;
pub(crate) use verdict::{Submission, Verdict};

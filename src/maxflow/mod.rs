//! Maximum flow on a residual graph: push-relabel for answers, Dinic for the lesson.

mod dinic;
mod labels;
mod push_relabel;
mod residual;
mod schedule;
mod tour;

pub(crate) use dinic::{Dinic, Move};
pub(crate) use residual::{Direction, Residual};
pub(crate) use schedule::settle;

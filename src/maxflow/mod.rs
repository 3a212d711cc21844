//! Maximum flow on a residual graph: push-relabel for answers, Dinic for the lesson.

mod dinic;
mod labels;
mod push_relabel;
mod residual;

pub(crate) use dinic::{Dinic, Move};
pub(crate) use push_relabel::settle;
pub(crate) use residual::{Direction, Residual, filled};

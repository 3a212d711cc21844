//! Maximum flow: push-relabel for answers, and augmenting paths for lessons.

mod arcs;
mod augmenting;
mod labels;
mod push_relabel;
mod residual;
mod schedule;
mod tour;
mod wave;

pub(crate) use arcs::{Arcs, Leg, Legs, room_of};
pub(crate) use augmenting::{Chosen, Method, Move, Run};
pub(crate) use residual::{Direction, Residual, UNLIMITED};
pub(crate) use schedule::{even_out, send};

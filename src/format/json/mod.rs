//! The JSON document.

mod homework;
mod node_link;
mod prepare;
mod read;
mod value;
mod write;

pub(super) use read::{read, starts};
pub(super) use write::write;

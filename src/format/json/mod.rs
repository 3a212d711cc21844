//! The JSON document.

mod prepare;
mod read;
mod schema;
mod value;
mod write;

pub(super) use read::{read, starts};
pub(super) use write::write;

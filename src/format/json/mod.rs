//! The JSON document.

mod node_link;
mod prepare;
mod read;
mod schema;
mod value;
mod write;

pub(super) use read::{is_object, read, starts};
pub(super) use write::write;

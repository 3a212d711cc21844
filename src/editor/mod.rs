//! A document and its text, kept in step. An editor never changes: each edit makes another. It solves nothing.

mod matching;
mod retype;
mod side_effects;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use state::{Change, Editor};

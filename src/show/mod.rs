//! What can be shown of a document: the question, the answer, a lesson or an exercise, as a picture with words
//! and a table, or as a file.

mod answers;
mod curve;
mod paths;
mod subject;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use answers::Answers;
pub(crate) use curve::cost_curve;
pub(crate) use paths::PathList;
pub(crate) use subject::{Printing, Subject};
pub(crate) use table::{Column, Row};

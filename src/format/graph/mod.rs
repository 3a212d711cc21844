//! Formats whose nodes and pipes have named attributes. Each is taken apart by itself, and `attributed` reads them all.

pub(super) mod attributed;
pub(super) mod dot;
mod dot_words;
pub(super) mod edge_list;
pub(super) mod graphml;

//! What a caller says of an input, which goes before what the input says itself.

use std::str::FromStr;

use crate::error::{Error, Result, quoted, refuse};
use crate::model::MAX_SIZE;

/// What a column of the pipes' rows holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColumnRole {
    /// The node that the pipe leaves.
    From,
    /// The node that it enters.
    To,
    /// The most that it may carry.
    Capacity,
    /// The least that it may carry.
    Lower,
    /// Whether it must be filled.
    Must,
    /// Its given flow.
    Flow,
    /// Nothing that minflow needs.
    Skip,
}

impl ColumnRole {
    pub(super) const ALL: [Self; 7] =
        [Self::From, Self::To, Self::Capacity, Self::Lower, Self::Must, Self::Flow, Self::Skip];
    pub(super) const NEEDED: [Self; 3] = [Self::From, Self::To, Self::Capacity];
    pub(super) const LISTED: &str = "from, to, capacity, lower, must, flow, and - to skip one";

    pub(super) fn name(self) -> &'static str {
        ["from", "to", "capacity", "lower", "must", "flow", "-"][self as usize]
    }
}

/// Reads `from`, `to`, `capacity`, `lower`, `must`, `flow` or `-`.
impl FromStr for ColumnRole {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        match Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(word.trim())) {
            Some(role) => Ok(role),
            None => refuse!("no column can be {}; the names are {}", quoted(word), Self::LISTED),
        }
    }
}

/// How [`read_with`](crate::read_with) reads. By default the input decides.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The source's name.
    pub source: Option<String>,
    /// The sink's name.
    pub sink: Option<String>,
    /// The columns of numbered text or of a table, in order, whatever their titles say.
    pub columns: Option<Vec<ColumnRole>>,
    /// Read each row as two opposite pipes. A lower bound is then refused.
    pub undirected: bool,
    /// Leave the network without a source and a sink.
    pub no_ends: bool,
    /// Read the rows as a matrix of capacities, where they could also be pipes.
    pub matrix: bool,
    /// Whether a numbered header counts the pipes before the nodes.
    pub(crate) pipes_first: bool,
    /// The most nodes, and the most pipes, to accept.
    pub(crate) max_size: usize,
}

impl Default for ReadOptions {
    fn default() -> Self {
        let (source, sink, columns, undirected, no_ends, matrix, pipes_first) = Default::default();
        Self { source, sink, columns, undirected, no_ends, matrix, pipes_first, max_size: MAX_SIZE }
    }
}

impl ReadOptions {
    pub(crate) fn says_nothing(&self) -> bool {
        *self == Self { max_size: self.max_size, ..Self::default() }
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.no_ends && (self.source.is_some() || self.sink.is_some()) {
            refuse!("a network without ends has no source or sink to name");
        }
        let Some(columns) = &self.columns else { return Ok(()) };
        if self.matrix {
            refuse!("a matrix has no columns to name");
        }
        for role in ColumnRole::ALL.into_iter().filter(|&role| role != ColumnRole::Skip) {
            match columns.iter().filter(|&&column| column == role).count() {
                0 if ColumnRole::NEEDED.contains(&role) => refuse!("one column must be \"{}\"", role.name()),
                0 | 1 => {}
                _ => refuse!("only one column can be \"{}\"", role.name()),
            }
        }
        Ok(())
    }

    /// For a format that says itself what each number is.
    pub(super) fn refuse_columns(&self, format: &str) -> Result<()> {
        if self.columns.is_some() || self.matrix {
            refuse!(
                "this is {format}, which has no columns to name; --columns and --matrix are for rows of text"
            );
        }
        Ok(())
    }
}

//! What a caller says of an input, which goes before what the input says itself.

use std::str::FromStr;

use crate::dialect::{ColumnRole, Header, HeaderRole, listed};
use crate::error::{Error, Result, quoted, refuse};
use crate::model::{MAX_SIZE, amount, check_size};
use crate::span::Span;

fn role_named<Role: Copy>(named: &[(Role, &str)], word: &str, thing: &str) -> Result<Role> {
    match named.iter().find(|own| own.1.eq_ignore_ascii_case(word.trim())) {
        Some(own) => Ok(own.0),
        None => refuse!("no {thing} can be {}; the roles are {}", quoted(word), listed(named)),
    }
}

fn check_unique<Role: PartialEq>(named: &[(Role, &str)], roles: &[Role], thing: &str) -> Result<()> {
    for (role, name) in named.iter().filter(|own| own.1 != "-") {
        if roles.iter().filter(|&other| other == role).count() > 1 {
            refuse!("only one {thing} can be \"{name}\"");
        }
    }
    Ok(())
}

/// Reads `from`, `to`, `capacity`, `lower`, `must`, `flow`, `two-way`, `one-way`, `demand`, `supply` or `-`.
impl FromStr for ColumnRole {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        role_named(&Self::NAMED, word, "column")
    }
}

/// Reads `none`, `titles`, or roles such as `nodes,pipes,source,sink,-`.
impl FromStr for Header {
    type Err = Error;

    fn from_str(words: &str) -> Result<Self> {
        let role = |word| role_named(&HeaderRole::NAMED, word, "number of a header");
        match &words.trim().to_ascii_lowercase()[..] {
            "none" | "" => Ok(Self::None),
            "titles" => Ok(Self::Titles),
            _ => words.split(',').map(role).collect::<Result<_>>().map(Self::Numbers),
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
    /// What stands above the rows.
    pub header: Option<Header>,
    /// The columns of numbered text or of a table, in order, whatever their titles say.
    pub columns: Option<Vec<ColumnRole>>,
    /// Read each row as two opposite pipes. A lower bound is then refused.
    pub undirected: bool,
    /// Leave the network without a source and a sink.
    pub no_ends: bool,
    /// Read the rows as a matrix of capacities, where they could also be pipes.
    pub matrix: bool,
    /// Whether to keep comments and ignored columns, as an editor does.
    pub(crate) keeps_remarks: bool,
    /// The most nodes, and the most pipes, to accept.
    pub(crate) max_size: usize,
}

impl Default for ReadOptions {
    fn default() -> Self {
        let (source, sink, header, columns, undirected, no_ends, matrix, keeps_remarks) = Default::default();
        Self { source, sink, header, columns, undirected, no_ends, matrix, keeps_remarks, max_size: MAX_SIZE }
    }
}

impl ReadOptions {
    pub(crate) fn says_nothing(&self) -> bool {
        *self == Self { max_size: self.max_size, keeps_remarks: self.keeps_remarks, ..Self::default() }
    }

    /// Whether the caller has settled the source, which is end 0, or the sink.
    pub(super) fn overrules(&self, end: usize) -> bool {
        self.no_ends || [&self.source, &self.sink][end].is_some()
    }

    /// A header's number of `things`.
    pub(super) fn count_in(&self, word: Span, things: &str) -> Result<usize> {
        let count =
            amount::parse(&word).map_err(|error| error.about(&format!("the number of {things}")).at(word))?;
        check_size(count, things, self.max_size).map(|()| count as usize).map_err(|error| error.at(word))
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.no_ends && (self.source.is_some() || self.sink.is_some()) {
            refuse!("a network without ends has no source or sink to name");
        }
        check_unique(
            &HeaderRole::NAMED,
            self.header.as_ref().map_or(&[], Header::roles),
            "number of a header",
        )?;
        let Some(columns) = &self.columns else { return Ok(()) };
        if self.matrix {
            refuse!("a matrix has no columns to name");
        }
        check_unique(&ColumnRole::NAMED, columns, "column")?;
        match ColumnRole::NEEDED.into_iter().find(|role| !columns.contains(role)) {
            Some(role) => refuse!("one column must be \"{}\"", role.name()),
            None => Ok(()),
        }
    }

    /// For a format that says itself what each number is.
    pub(super) fn refuse_rows(&self, format: &str) -> Result<()> {
        if self.columns.is_some() || self.header.is_some() || self.matrix {
            refuse!("this is {format}, which has no header or columns to name and is no matrix");
        }
        Ok(())
    }
}

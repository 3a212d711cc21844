//! What a caller says of an input, which goes before what the input says itself.

use std::str::FromStr;
use std::sync::Arc;

use crate::dialect::{ColumnRole, Decimals, Header, HeaderRole, listed};
use crate::error::{Error, Result, quoted, refuse};
use crate::model::{MAX_SIZE, Unit, check_size, numeral};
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

/// Reads `from`, `to`, `capacity`, `lower`, `must`, `cost`, `flow`, `two-way`, `one-way`, `demand`, `supply` or `-`.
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
    /// Further sources. A new node feeds them all.
    pub other_sources: Vec<String>,
    /// Further sinks. They all drain into a new node.
    pub other_sinks: Vec<String>,
    /// A second file, with a table of nodes.
    pub nodes: Option<Arc<[u8]>>,
    /// What becomes of amounts that are not whole.
    pub decimals: Decimals,
    /// Read the pipes as the possible pairs of a matching, also where the two sides share names.
    pub pairs: bool,
    /// What stands above the rows.
    pub header: Option<Header>,
    /// The columns of numbered text or of a table, in order, whatever their titles say.
    pub columns: Option<Vec<ColumnRole>>,
    /// Read each row as a two-way pipe, which is two opposite ones. A lower bound is then refused.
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
        Self {
            source: None,
            sink: None,
            other_sources: Vec::new(),
            other_sinks: Vec::new(),
            nodes: None,
            decimals: Decimals::default(),
            pairs: false,
            header: None,
            columns: None,
            undirected: false,
            no_ends: false,
            matrix: false,
            keeps_remarks: false,
            max_size: MAX_SIZE,
        }
    }
}

impl ReadOptions {
    /// Whether the input alone says all that they do.
    pub(crate) fn says_nothing(&self) -> bool {
        let decimals = if self.decimals == Decimals::Exact { self.decimals } else { Decimals::Refused };
        *self
            == Self {
                max_size: self.max_size,
                keeps_remarks: self.keeps_remarks,
                decimals,
                ..Self::default()
            }
    }

    /// The caller's sources, which are end 0, or sinks.
    pub(super) fn named(&self, end: usize) -> impl Iterator<Item = &String> {
        [&self.source, &self.sink][end].iter().chain([&self.other_sources, &self.other_sinks][end])
    }

    pub(super) fn names_an_end(&self) -> bool {
        self.named(0).chain(self.named(1)).next().is_some()
    }

    /// Whether the caller has settled an end.
    pub(super) fn overrules(&self, end: usize) -> bool {
        self.no_ends || self.pairs || self.named(end).next().is_some()
    }

    /// A header's number of `things`.
    pub(super) fn count_in(&self, word: Span, things: &str) -> Result<usize> {
        let count = numeral::whole(&word)
            .map_err(|error| error.about(&format!("the number of {things}")).at(word))?;
        check_size(count, things, self.max_size).map(|()| count as usize).map_err(|error| error.at(word))
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.no_ends && self.names_an_end() {
            refuse!("a network without ends has no source or sink to name");
        } else if self.pairs && (self.no_ends || self.undirected || self.names_an_end()) {
            refuse!("pairs run one way, and get a source and a sink of their own");
        } else if matches!(self.decimals, Decimals::RoundedTo(places) if Unit(places) > Unit::FINEST) {
            refuse!("amounts can have at most {} decimal places", Unit::FINEST.0);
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
        let needs_capacity = (columns.contains(&ColumnRole::Lower) && !columns.contains(&ColumnRole::Cost))
            || columns.contains(&ColumnRole::Must);
        match ColumnRole::USUAL
            .into_iter()
            .take(2 + usize::from(needs_capacity))
            .find(|role| !columns.contains(role))
        {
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

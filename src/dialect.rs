//! How a text is to be read, as plain data. Sniffing fills it in, and a caller's options go before that.

use serde::{Serialize, Serializer};

/// What a column of the pipes' rows holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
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
    #[serde(rename = "-")]
    Skip,
    /// Whether it runs both ways: yes or no, or a word such as `undirected`.
    TwoWay,
    /// Like [`TwoWay`](Self::TwoWay), with yes for a pipe that runs one way.
    OneWay,
    /// What a node consumes, on a row with its name alone.
    Demand,
    /// What a node produces, on such a row.
    Supply,
    /// What each unit of flow costs.
    Cost,
}

impl ColumnRole {
    pub(crate) const USUAL: [Self; 3] = [Self::From, Self::To, Self::Capacity];
    pub(crate) const NAMED: [(Self, &str); 12] = [
        (Self::From, "from"),
        (Self::To, "to"),
        (Self::Capacity, "capacity"),
        (Self::Lower, "lower"),
        (Self::Must, "must"),
        (Self::Cost, "cost"),
        (Self::Flow, "flow"),
        (Self::TwoWay, "two-way"),
        (Self::OneWay, "one-way"),
        (Self::Demand, "demand"),
        (Self::Supply, "supply"),
        (Self::Skip, "-"),
    ];

    pub(crate) fn name(self) -> &'static str {
        name_in(&Self::NAMED, self)
    }
}

/// What a number above the pipes' rows means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HeaderRole {
    /// How many nodes there are.
    Nodes,
    /// How many rows follow.
    Pipes,
    /// The source.
    Source,
    /// The sink.
    Sink,
    /// Nothing that minflow needs.
    #[serde(rename = "-")]
    Skip,
    /// What has to go from the source to the sink. It becomes a supply and a demand, without ends.
    Rate,
}

impl HeaderRole {
    pub(crate) const NAMED: [(Self, &str); 6] = [
        (Self::Nodes, "nodes"),
        (Self::Pipes, "pipes"),
        (Self::Source, "source"),
        (Self::Sink, "sink"),
        (Self::Rate, "rate"),
        (Self::Skip, "-"),
    ];
}

fn name_in<Role: PartialEq>(named: &[(Role, &'static str)], role: Role) -> &'static str {
    named.iter().find(|own| own.0 == role).map_or("-", |own| own.1)
}

/// "from, to, and - to skip one".
pub(crate) fn listed<Role>(named: &[(Role, &str)]) -> String {
    let names: Vec<&str> = named.iter().map(|own| own.1).filter(|&name| name != "-").collect();
    format!("{}, and - to skip one", names.join(", "))
}

/// What becomes of amounts that are not whole. A network that has any counts in
/// [smaller units](crate::Network::decimals).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decimals {
    /// They are refused, so a unit is always 1.
    #[default]
    Refused,
    /// They are read exactly, to 15 significant digits.
    Exact,
    /// They are rounded to this many places.
    RoundedTo(u8),
}

/// What stands above the pipes' rows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Header {
    /// Nothing: the first row is a pipe.
    #[default]
    None,
    /// A row of titles.
    Titles,
    /// Numbers, wherever their lines break.
    Numbers(Vec<HeaderRole>),
}

impl Header {
    pub(crate) fn roles(&self) -> &[HeaderRole] {
        if let Self::Numbers(roles) = self { roles } else { &[] }
    }
}

fn as_words<S: Serializer>(header: &Header, out: S) -> Result<S::Ok, S::Error> {
    match header {
        Header::None => ["none"].serialize(out),
        Header::Titles => ["titles"].serialize(out),
        Header::Numbers(roles) => roles.serialize(out),
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Shape {
    /// One pipe a row.
    #[default]
    Rows,
    Matrix,
    Transport,
    Dimacs,
    NodeLink,
    Dot,
    GraphMl,
    EdgeList,
    Document,
}

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Dialect {
    pub shape: Shape,
    #[serde(serialize_with = "as_words")]
    #[cfg_attr(feature = "wasm", tsify(type = "(HeaderRole | \"none\" | \"titles\")[]"))]
    pub header: Header,
    /// Empty unless the shape is rows.
    pub columns: Vec<ColumnRole>,
    /// 0 or 1. None where nodes go by their names.
    pub first_node: Option<u64>,
    /// The sources and the sinks, once the nodes are known.
    pub ends: Option<[Vec<String>; 2]>,
    /// Whether every pipe runs both ways.
    pub is_two_way: bool,
    /// Whether the pipes are the possible pairs of a matching.
    pub is_pairs: bool,
}

/// Enough of a text for a user to say how it is to be read.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Preview {
    /// The cells of its first lines, the header included.
    pub lines: Vec<Vec<String>>,
    /// What to call each column: its title, or else its first cell.
    #[serde(skip)]
    pub columns: Vec<String>,
    /// The nodes to pick from, where the ends are asked for.
    pub nodes: Vec<String>,
    /// There, the nodes that have only pipes out, and those that have only pipes in.
    pub candidates: [Vec<String>; 2],
}

/// A field of [`ReadOptions`](crate::ReadOptions) that would settle an error or a warning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Setting {
    /// `header`
    Header,
    /// `columns`
    Columns,
    /// `matrix`
    Matrix,
    /// `undirected`
    Undirected,
    /// `source`
    Source,
    /// `sink`
    Sink,
    /// `no_ends`
    NoEnds,
    /// `decimals`
    Decimals,
    /// `pairs`
    Pairs,
}

impl Setting {
    /// As an option in JavaScript.
    pub fn name(self) -> &'static str {
        ["header", "columns", "matrix", "undirected", "source", "sink", "noEnds", "decimals", "pairs"]
            [self as usize]
    }
}

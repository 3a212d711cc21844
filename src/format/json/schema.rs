//! The keys of the document. Values stay raw until they are needed, which keeps a number's digits.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// Version 2 adds the goal, demands, given flows and cuts, and lets the ends be absent.
pub(super) const VERSION: u64 = 2;

/// What every version has.
#[derive(Deserialize)]
pub(super) struct Stamp<'a> {
    #[serde(borrow)]
    pub format: Option<&'a RawValue>,
    pub version: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Top<'a> {
    #[serde(rename = "format")]
    _format: &'a RawValue,
    #[serde(rename = "version")]
    _version: &'a RawValue,
    #[serde(borrow, default, deserialize_with = "given")]
    pub title: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "given")]
    pub note: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "given")]
    pub goal: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "given")]
    pub source: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "given")]
    pub sink: Option<&'a RawValue>,
    #[serde(rename = "nodes")]
    _nodes: &'a RawValue,
    #[serde(rename = "pipes")]
    _pipes: &'a RawValue,
    #[serde(default, deserialize_with = "given")]
    pub cuts: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Node<'a> {
    #[serde(borrow)]
    pub name: &'a RawValue,
    #[serde(default, deserialize_with = "given")]
    pub x: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "given")]
    pub y: Option<&'a RawValue>,
    #[serde(default, deserialize_with = "given")]
    pub demand: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pipe<'a> {
    #[serde(borrow)]
    pub from: &'a RawValue,
    pub to: &'a RawValue,
    #[serde(default, deserialize_with = "given")]
    pub lower: Option<&'a RawValue>,
    pub upper: &'a RawValue,
    /// `null` is a blank.
    pub flow: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cut<'a> {
    #[serde(borrow)]
    pub name: &'a RawValue,
    #[serde(rename = "nodes")]
    _nodes: &'a RawValue,
}

/// JavaScript writes NaN as `null`, so that must not pass for an absent value.
fn given<'de, D: Deserializer<'de>>(value: D) -> Result<Option<&'de RawValue>, D::Error> {
    <&RawValue>::deserialize(value).map(Some)
}

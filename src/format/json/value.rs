//! A JSON value with its place in the input. serde_json does the parsing.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use crate::error::{Error, Result, quoted, refuse};
use crate::format::lines::end_of;
use crate::format::numbers::{Word, Writer};
use crate::span::Span;

const INVALID: &str = "this is not a valid document";

/// Its text is valid JSON.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub Span<'a>);

impl<'a> Value<'a> {
    pub fn parse(text: Span<'a>) -> Result<Self> {
        let Err(error) = serde_json::from_str::<IgnoredAny>(&text) else { return Ok(Self(text)) };
        if error.is_eof() {
            refuse!(at end_of(text), "{INVALID}: it ends too soon; is the input cut off?");
        }
        // serde_json counts lines by LF alone, and columns in bytes.
        let above: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = (0..above + error.column()).rfind(|&offset| text.is_char_boundary(offset));
        Err(invalid(&error).at(text.slice(offset.unwrap_or(0)..)))
    }

    /// An object's members, by `keys`. A misspelt or repeated key is an error.
    pub fn members<const N: usize>(self, keys: [&'static str; N]) -> Result<[Member<'a>; N]> {
        self.expect('{')?;
        let mut members = keys.map(|key| Member { object: self, key, value: None });
        for (key, value) in self.pairs() {
            let (name, place) = (key.text()?, key.0.slice(1..));
            let Some(member) = members.iter_mut().find(|member| member.key == name) else {
                refuse!(at place, "unknown field {}, expected one of {}", quoted(&name), keys.join(", "))
            };
            if member.value.replace(value).is_some() {
                refuse!(at place, "duplicate field {}", quoted(&name));
            }
        }
        Ok(members)
    }

    pub fn items(self) -> Result<impl Iterator<Item = Self>> {
        self.expect('[').map(|()| self.parts())
    }

    /// An object's keys and values. Any other value has none.
    pub fn pairs(self) -> impl Iterator<Item = (Self, Self)> {
        let mut parts = self.0.starts_with('{').then(|| self.parts()).into_iter().flatten();
        std::iter::from_fn(move || parts.next().zip(parts.next()))
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.pairs().find(|(name, _)| name.text().is_ok_and(|name| name == key)).map(|(_, value)| value)
    }

    pub fn text(self) -> Result<Cow<'a, str>> {
        match self.0.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => Ok(plain.into()),
            Some(_) => {
                serde_json::from_str(&self.0).map(Cow::Owned).map_err(|error| invalid(&error).at(self.0))
            }
            None => refuse!(at self.0, "{INVALID}: expected text in quotes"),
        }
    }

    /// In quotes, a number is as people write it. Without, JSON says what its point means.
    pub fn word(self) -> Word<'a> {
        let writer = if self.0.starts_with('"') { Writer::Person } else { Writer::Program };
        Word { text: self.0.text.trim_matches('"'), place: self.0, writer }
    }

    pub fn flag(self) -> Result<bool> {
        self.0.parse().map_err(|_| Error::new("this is true or false").at(self.0))
    }

    pub fn expect(self, bracket: char) -> Result<()> {
        if self.0.starts_with(bracket) {
            Ok(())
        } else {
            refuse!(at self.0, "{INVALID}: expected \"{bracket}\"")
        }
    }

    /// An array's items, or an object's keys and values in turn.
    fn parts(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0.slice(1..);
        std::iter::from_fn(move || {
            rest = rest.skip(|letter| letter.is_ascii_whitespace() || matches!(letter, ',' | ':'));
            let mut values = serde_json::Deserializer::from_str(rest.text).into_iter::<IgnoredAny>();
            // An error costs a search for its line.
            (!rest.starts_with([']', '}'])).then(|| values.next())??.ok()?;
            let part = rest.slice(..values.byte_offset());
            rest = rest.after(part);
            Some(Self(part))
        })
    }
}

/// A key of an object, which may be absent.
#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    object: Value<'a>,
    key: &'static str,
    pub value: Option<Value<'a>>,
}

impl<'a> Member<'a> {
    pub fn needed(self) -> Result<Value<'a>> {
        self.value.ok_or_else(|| Error::new(format!("missing field `{}`", self.key)).at(self.object.0))
    }

    /// A document that claims a version must be one that copies of that version can read.
    pub fn since(self, first: u64, version: u64) -> Result<Option<Value<'a>>> {
        match self.value {
            Some(value) if version < first => {
                refuse!(at value.0, "the field \"{}\" needs \"version\": {first}", self.key)
            }
            value => Ok(value),
        }
    }
}

/// Without the place in serde_json's own terms.
fn invalid(error: &serde_json::Error) -> Error {
    let place = format!(" at line {} column {}", error.line(), error.column());
    Error::new(format!("{INVALID}: {}", error.to_string().trim_end_matches(&place)))
}

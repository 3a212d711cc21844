//! A JSON value with its place in the input. serde_json does the parsing.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::error::{Error, Result, quoted, refuse};
use crate::format::lines::end_of;
use crate::model::amount;
use crate::span::Span;

/// Its text is valid JSON.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub Span<'a>);

impl<'a> Value<'a> {
    pub fn parse(text: Span<'a>) -> Result<Self> {
        match serde_json::from_str::<IgnoredAny>(&text) {
            Ok(_) => Ok(Self(text)),
            Err(error) if error.is_eof() => {
                refuse!(at end_of(text), "this is not a valid document: it ends too soon; is the input cut off?")
            }
            Err(error) => refuse!(at blamed(text, &error), "this is not a valid document: {}", cause(&error)),
        }
    }

    /// An object's members, by the keys of `T`. A misspelt or repeated key is an error.
    pub fn members<T: Deserialize<'a>>(self) -> Result<T> {
        self.expect('{')?;
        serde_json::from_str(self.0.text).map_err(|error| {
            // serde_json stops after the key at fault, or at the end if one is missing.
            let stop = blamed(self.0, &error).start;
            let key = self.parts().step_by(2).take_while(|key| key.0.start <= stop).last();
            match key.filter(|_| stop + 1 < self.0.end()) {
                Some(Self(key)) => {
                    let key = key.slice(1..key.len() - 1);
                    Error::new(cause(&error).replacen(&format!("`{}`", key.text), &quoted(&key), 1)).at(key)
                }
                None => Error::new(cause(&error)).at(self.0),
            }
        })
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
        self.pairs().find(|(name, _)| text_in(&name.0).is_ok_and(|name| name == key)).map(|(_, value)| value)
    }

    /// The value of `key`, or failing that the object itself.
    pub fn member(self, key: &str) -> Self {
        self.get(key).unwrap_or(self)
    }

    /// Reads `raw`, the value of `key`. Only an error makes it worth finding where that is.
    pub fn read<T>(self, key: &str, raw: &RawValue, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        read(raw.get()).map_err(|error| error.at(self.member(key).0))
    }

    fn expect(self, bracket: char) -> Result<()> {
        if !self.0.starts_with(bracket) {
            refuse!(at self.0, "this is not a valid document: expected \"{bracket}\"");
        }
        Ok(())
    }

    /// An array's items, or an object's keys and values in turn.
    fn parts(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0.slice(1..);
        std::iter::from_fn(move || {
            rest = rest.skip(|letter| letter.is_ascii_whitespace() || matches!(letter, ',' | ':'));
            let mut values = serde_json::Deserializer::from_str(rest.text).into_iter::<IgnoredAny>();
            values.next()?.ok()?;
            let part = rest.slice(..values.byte_offset());
            rest = rest.after(part);
            Some(Self(part))
        })
    }
}

pub(super) fn text_in(raw: &str) -> Result<String> {
    if !raw.starts_with('"') {
        refuse!("this is not a valid document: expected text in quotes");
    }
    serde_json::from_str(raw).or_else(|error| refuse!("this is not a valid document: {}", cause(&error)))
}

pub(super) fn demand_in(raw: &str) -> Result<i64> {
    let parse = if raw.starts_with('"') { amount::parse } else { amount::parse_unambiguous };
    amount::parse_signed(raw.trim_matches('"'), parse)
}

/// In quotes, a number is as people write it. Without, JSON says what its point means.
pub(super) fn amount_in(raw: &str) -> Result<u64> {
    if raw.starts_with('"') { amount::parse(raw.trim_matches('"')) } else { amount::parse_unambiguous(raw) }
}

/// The message, without the place in serde_json's own terms.
fn cause(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

/// From the last letter that serde_json read. It counts lines by LF alone, and columns in bytes.
fn blamed<'a>(text: Span<'a>, error: &serde_json::Error) -> Span<'a> {
    let above: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = (0..above + error.column()).rfind(|&offset| text.is_char_boundary(offset));
    text.slice(offset.unwrap_or(0)..)
}

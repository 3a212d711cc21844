//! Takes JSON apart one level at a time, into slices of the input.
//!
//! A JSON library would add 20 KB to the gzipped script, mostly for floating point, and would lose the
//! place of each value, which the messages need.

use crate::error::{Error, Result, quoted, refuse};

const MAX_DEPTH: usize = 8;

fn skip_space(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\n', '\r'])
}

fn unexpected(rest: &str, expected: &str) -> Error {
    let hint = if rest.is_empty() { "; is the input cut off?" } else { "" };
    Error::new(format!("this is not a valid document: expected {expected}{hint}")).at(rest)
}

/// Splits the first value off `text`. It finds where the value ends; what is inside is checked when it is read.
fn split_value(text: &str, max_items: usize) -> Result<(&str, &str)> {
    let (mut items, mut in_string, mut is_escaped) = (Vec::new(), false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match (byte, items.last_mut()) {
            _ if is_escaped => is_escaped = false,
            (b'\\', _) if in_string => is_escaped = true,
            (b'"', None) if in_string => return Ok(text.split_at(offset + 1)),
            (b'"', _) => in_string = !in_string,
            _ if in_string => {}
            (b'[' | b'{', _) => items.push(1),
            (b',' | b']' | b'}' | ..=b' ', None) if offset == 0 => return Err(unexpected(text, "a value")),
            (b',' | b']' | b'}' | ..=b' ', None) => return Ok(text.split_at(offset)),
            (b',', Some(count)) => {
                *count += 1;
                crate::model::check_size(*count, "nodes or pipes", max_items)
                    .map_err(|error| error.at(&text[offset..]))?;
            }
            (b']' | b'}', _) => {
                items.pop();
                if items.is_empty() {
                    return Ok(text.split_at(offset + 1));
                }
            }
            _ => {}
        }
        if items.len() > MAX_DEPTH {
            return Err(Error::new("this JSON is nested too deeply to be a minflow document")
                .at(&text[offset..])
                .into_final());
        }
    }
    Err(unexpected(&text[text.len()..], "more"))
}

/// Refuses deep nesting and oversized lists before either costs memory. Other faults are found, with a
/// better place, when the text is taken apart.
pub(super) fn check_limits(text: &str, max_items: usize) -> Result<()> {
    split_value(text, max_items).map(drop).or_else(|error| if error.is_final() { Err(error) } else { Ok(()) })
}

/// The members of an object, or the items of an array with empty keys.
fn members(raw: &str, [open, close]: [char; 2]) -> Result<Vec<(&str, &str)>> {
    let expect = |text, mark: char| match skip_space(text).strip_prefix(mark) {
        Some(rest) => Ok(skip_space(rest)),
        None => Err(unexpected(
            skip_space(text),
            &if mark == '"' { "a key in quotes".to_owned() } else { quoted(&mark.to_string()) },
        )),
    };
    let (mut rest, mut found) = (expect(raw, open)?, Vec::new());
    while !skip_space(rest).starts_with(close) {
        if !found.is_empty() {
            rest = expect(rest, ',')?;
        }
        let mut key = "";
        if open == '{' {
            expect(rest, '"')?;
            (key, rest) = split_value(rest, usize::MAX)?;
            rest = expect(rest, ':')?;
        }
        let (value, after) = split_value(rest, usize::MAX)?;
        found.push((key, value));
        rest = after;
    }
    match expect(rest, close)? {
        "" => Ok(found),
        extra => Err(unexpected(extra, "nothing more")),
    }
}

pub(super) fn array(raw: &str) -> Result<impl Iterator<Item = &str>> {
    Ok(members(raw, ['[', ']'])?.into_iter().map(|(_, value)| value))
}

pub(super) fn string(raw: &str) -> Result<String> {
    let Some(inside) = raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return Err(unexpected(raw, "text in quotes"));
    };
    if !inside.contains('\\') {
        return Ok(inside.to_owned());
    }
    let (mut units, mut letters) = (Vec::new(), inside.chars());
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
            continue;
        }
        let unit = match letters.next() {
            Some('u') => (0..4).try_fold(0, |unit, _| Some(unit * 16 + letters.next()?.to_digit(16)? as u16)),
            escape => escape
                .and_then(|escape| "\"\\/bfnrt".find(escape))
                .map(|place| b"\"\\/\x08\x0c\n\r\t"[place].into()),
        };
        units.push(unit.ok_or_else(|| unexpected(raw, "a known escape after \\"))?);
    }
    String::from_utf16(&units).map_err(|_| unexpected(raw, "whole characters"))
}

pub(super) struct Object<'a> {
    raw: &'a str,
    members: Vec<(&'a str, &'a str)>,
}

impl<'a> Object<'a> {
    pub fn read(raw: &'a str) -> Result<Self> {
        let mut members = members(raw, ['{', '}'])?;
        members.iter_mut().for_each(|(key, _)| *key = &key[1..key.len() - 1]);
        Ok(Self { raw, members })
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.members.iter().find(|member| member.0 == key).map(|member| member.1)
    }

    pub fn need(&self, key: &str) -> Result<&'a str> {
        self.get(key).ok_or_else(|| Error::new(format!("\"{key}\" is missing")).at(self.raw))
    }

    /// A misspelt or repeated key must not pass for an absent one.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        for (place, (key, _)) in self.members.iter().enumerate() {
            if !keys.contains(key) {
                refuse!(at key, "the key {} is unknown; the keys here are {}", quoted(key), keys.join(", "));
            }
            if self.members[..place].iter().any(|member| member.0 == *key) {
                refuse!(at key, "the key {} is given twice", quoted(key));
            }
        }
        Ok(())
    }
}

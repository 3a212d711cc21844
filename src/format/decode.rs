//! From bytes to text, whatever saved them.

use std::borrow::Cow;

use yore::code_pages::CP1252;

use crate::error::{Error, Result, line_and_column};
use crate::span::Span;

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
const NOT_TEXT: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "this is an .xlsx workbook or another zip file; save the sheet as CSV and give that"),
    (
        b"\xd0\xcf\x11\xe0",
        "this is an .xls workbook or another Office file; save the sheet as CSV and give that",
    ),
    (b"%PDF-", "this is a PDF; copy the network's text out of it and give that"),
    (b"\x89PNG", "this is a PNG picture, which holds no network; give an exported SVG or the JSON document"),
    (b"\x1f\x8b", "this is a compressed file; unpack it and give the text inside"),
];

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    if let Some((_, what)) = NOT_TEXT.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::new(*what).locate("").into_final());
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => eight_bit(bytes)?,
    };
    let is_binary = |byte: &u8| *byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a);
    if text.as_bytes().iter().take(4096).any(is_binary) {
        return Err(binary().into_final());
    }
    Ok(text)
}

/// What to say of `text`, if [`decode`] took its `bytes` for Windows-1252.
pub(super) fn doubt(bytes: &[u8], text: &str) -> Option<String> {
    let is_wide = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, ..] | [0, ..]);
    if is_wide || bytes.ends_with(text.as_bytes()) {
        return None;
    }
    let odd = text.find(|letter: char| !letter.is_ascii() && !letter.is_whitespace())?;
    let (line, _) = line_and_column(&text[..odd]);
    Some(format!(
        "line {line}: this is not UTF-8, and was read as Windows-1252; if names look wrong, save it as UTF-8"
    ))
}

fn binary() -> Error {
    Error::new("this is a binary file; give a network as text, CSV or JSON").locate("")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    if !bytes.len().is_multiple_of(2) {
        return Err(binary());
    }
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map(Cow::Owned).map_err(|_| binary())
}

fn eight_bit(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes);
    let valid = match str::from_utf8(bytes) {
        Ok(text) => return Ok(text.into()),
        Err(error) => str::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or(""),
    };
    // A file that began as real UTF-8 is damaged or mixed. Read as Windows-1252, its names would change.
    if !valid.is_ascii() && !bytes.contains(&0) {
        let message = "the text stops being UTF-8 here; it is cut off or mixes encodings";
        return Err(Error::new(message).at(Span::whole(valid).slice(valid.len()..)).locate(valid));
    }
    Ok(CP1252.decode(bytes))
}

//! From bytes to text, whatever saved them.

use std::borrow::Cow;

use crate::error::{Error, Result};

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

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

fn binary() -> Error {
    Error::new("this is a binary file; give a network as text, CSV or JSON").locate("")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    if !bytes.len().is_multiple_of(2) {
        return Err(binary());
    }
    let letters = char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])));
    letters.collect::<std::result::Result<String, _>>().map(Cow::Owned).map_err(|_| binary())
}

fn eight_bit(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let valid = match str::from_utf8(bytes) {
        Ok(text) => return Ok(text.into()),
        Err(error) => str::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or(""),
    };
    // A file that began as real UTF-8 is damaged or mixed. Read as Windows-1252, its names would change.
    if !valid.is_ascii() && !bytes.contains(&0) {
        let message = "the text stops being UTF-8 here; it is cut off or mixes encodings";
        return Err(Error::new(message).at(&valid[valid.len()..]).locate(valid));
    }
    let letter = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or('?'),
        _ => char::from(byte),
    };
    Ok(bytes.iter().map(letter).collect::<String>().into())
}

//! From bytes to text, whatever saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Result};
use crate::span::Span;

/// With this hint Western, Cyrillic, GBK and Shift JIS names come out right. Without one, "Tromsø" is "Tromsų".
const REGION: &[u8] = b"uk";
/// The detector is slow, and sure long before it has seen this many bytes beyond ASCII.
const SAMPLE: usize = 1 << 16;

/// The text, and a warning if its encoding was a guess.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Error>)> {
    let plain = Encoding::ascii_valid_up_to(bytes);
    let sample = &bytes[plain.saturating_sub(SAMPLE)..bytes.len().min(plain + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, plain + SAMPLE >= bytes.len());
    let (text, encoding, is_damaged) = detector.guess(Some(REGION), Utf8Detection::Allow).decode(bytes);
    let (name, from) = (encoding.name(), |offset| Span::whole(&text).slice(offset..));
    if is_damaged {
        let cause = format!("the text stops being {name} here; it is cut off or mixes encodings");
        return Err(Error::new(cause).at(from(text.find('\u{fffd}').unwrap_or(0))).locate(&text));
    }
    let doubt = (encoding != UTF_8 && Encoding::for_bom(bytes).is_none()).then(|| {
        Error::new(format!(
            "this is not UTF-8, and was read as {name}; if names look wrong, save it as UTF-8"
        ))
        .at(from(plain))
    });
    Ok((text, doubt))
}

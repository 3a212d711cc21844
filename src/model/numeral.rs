//! Numbers as people write them. No amount goes through floating point.

use serde::{Deserialize, Deserializer};

use super::amount::{Amount, INFINITE, LIMIT, Unit};
use super::names::is_blank;
use crate::error::{Error, Result, quoted, refuse};

/// As in a spreadsheet. What a program prints beyond them is the noise of floating point.
const SIGNIFICANT_DIGITS: usize = 15;
const MINUS: [char; 3] = ['-', '−', '–'];

/// Reads `12`, `2.5`, `2,5`, `1e5` or `inf`. A point or a comma is the decimal mark here; see [`may_be_grouped`].
/// A finite number too large to hold becomes the largest finite one.
#[inline]
pub(crate) fn decimal(word: &str) -> Result<Amount> {
    if (1..=18).contains(&word.len()) && is_digits(word) {
        return Ok(Unit::WHOLE.of(word.bytes().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'))));
    }
    spelt_out(word)
}

/// Like [`decimal`], and it may be negative.
pub(crate) fn signed(word: &str) -> Result<Amount> {
    word.strip_prefix(MINUS).map_or_else(|| decimal(word), |size| decimal(size).map(|size| -size))
}

/// What someone types into a field, where the page itself writes `1.125`. It may be negative.
pub(crate) fn typed(text: &str) -> Result<Amount> {
    let word = text.trim_matches(is_blank);
    if word.contains(',') && may_be_grouped(word) { Err(doubt_of_groups(word)) } else { signed(word) }
}

/// Like [`typed`], from 0 up.
pub(crate) fn typed_size(text: &str) -> Result<Amount> {
    typed(text).and(decimal(text.trim_matches(is_blank)))
}

/// A count, or a node's number.
#[inline]
pub(crate) fn whole(word: &str) -> Result<u64> {
    if word.len() > 4 && may_be_grouped(word) {
        return Err(doubt_of_groups(word));
    }
    match decimal(word)? {
        number if number.is_infinite() => Ok(INFINITE),
        number if number.is_huge() => Ok(INFINITE - 1),
        number => number.capacity_in(Unit::WHOLE),
    }
}

/// Whether it is like `1.500` or `12,000`, whose mark may set thousands apart.
pub(crate) fn may_be_grouped(word: &str) -> bool {
    word.trim_start_matches(MINUS).trim_start_matches('+').split_once(['.', ',']).is_some_and(
        |(first, last)| {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && last.len() == 3
                && is_digits(first)
                && is_digits(last)
        },
    )
}

pub(crate) fn doubt_of_groups(word: &str) -> Error {
    let (small, large) = match word.split_once(['.', ',']).unwrap_or_default() {
        ("1", "000") => ("one".to_owned(), "a thousand".to_owned()),
        (first, last) => (format!("about {first}"), format!("{first}{last}")),
    };
    Error::new(format!(
        "{} could be {small} or {large}; write it without the separator, or with a fourth decimal place",
        quoted(word)
    ))
}

/// What to tell the user of a capacity that [is huge](Amount::is_huge).
pub(crate) fn read_as_unlimited(word: &str) -> String {
    format!("the capacity {} is above 10^15 and was read as inf, no limit", quoted(word))
}

/// Whether `word`, which reads as `value`, is like `1.23457E+11`: a spreadsheet's way to show fewer digits than it has.
pub(crate) fn looks_rounded(word: &str, value: Amount) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['e', 'E']) else { return false };
    let fraction = mantissa.split_once(['.', ',']).map_or("", |(_, fraction)| fraction);
    let is_padded =
        exponent.starts_with('+') && exponent.parse().is_ok_and(|places: usize| places > fraction.len());
    is_padded && value <= Unit::WHOLE.of(LIMIT) && fraction.contains(|digit| digit != '0')
}

/// Whether a word is meant as a number, valid or not.
pub(crate) fn looks_numeric(word: &str) -> bool {
    let digits = word.trim_start_matches(['+', '-', '−', '.']);
    digits.starts_with(|letter: char| letter.is_ascii_digit()) || is_infinity(digits)
}

pub(crate) fn is_infinity(word: &str) -> bool {
    ["inf", "infinity", "∞"].iter().any(|spelling| word.eq_ignore_ascii_case(spelling))
}

fn is_digits(part: &str) -> bool {
    part.bytes().all(|byte| byte.is_ascii_digit())
}

#[cold]
fn spelt_out(word: &str) -> Result<Amount> {
    let shown = || quoted(word);
    if word.is_empty() {
        refuse!("a number is missing");
    }
    if word.starts_with(MINUS) && looks_numeric(word.trim_start_matches('–')) {
        refuse!("{} is negative, and only 0 or more makes sense here", shown());
    }
    let word = word.strip_prefix('+').unwrap_or(word);
    if is_infinity(word) {
        return Ok(Amount::NO_LIMIT);
    }
    let (mantissa, exponent) =
        word.split_once(['e', 'E']).map_or((word, Ok(0)), |(m, e)| (m, e.parse::<i16>()));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let is_number = is_digits(whole) && is_digits(fraction) && whole.len() + fraction.len() > 0;
    let (true, Ok(exponent)) = (is_number, exponent) else {
        let is_separator = |letter: char| matches!(letter, '.' | ',' | '\'' | '_') || letter.is_whitespace();
        if looks_numeric(word) && word.split(is_separator).all(is_digits) {
            refuse!("{} has its digits in groups; write it without the separator", shown());
        }
        refuse!("{} is not a number", shown());
    };
    let digits = [whole, fraction].concat();
    let ending = digits.trim_end_matches('0');
    let (mut significant, mut is_rounded_up) = (ending.trim_start_matches('0'), false);
    let mut zeros = i64::from(exponent) + whole.len() as i64 - ending.len() as i64;
    if zeros < 0 && significant.len() > SIGNIFICANT_DIGITS {
        zeros += (significant.len() - SIGNIFICANT_DIGITS) as i64;
        is_rounded_up = significant.as_bytes()[SIGNIFICANT_DIGITS] >= b'5';
        significant = &significant[..SIGNIFICANT_DIGITS];
    }
    let value = if significant.is_empty() { 0 } else { significant.parse::<u64>().unwrap_or(u64::MAX) };
    let count =
        (value + u64::from(is_rounded_up)).saturating_mul(10u64.saturating_pow(zeros.clamp(0, 20) as u32));
    Ok(Unit((-zeros).clamp(0, u8::MAX.into()) as u8).of(count.min(INFINITE - 1)))
}

/// A position is no amount, so floating point will do.
pub(crate) fn coordinate(word: &str) -> Option<f64> {
    word.trim().replace(',', ".").replace('−', "-").parse().ok().filter(|value: &f64| value.abs() < 1e100)
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        signed(&f64::deserialize(input)?.to_string()).map_err(serde::de::Error::custom)
    }
}

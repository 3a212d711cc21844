//! Amounts of flow: their limit, and whole numbers as people write them. None goes through floating point.

use std::fmt;

use crate::error::{Result, quoted, refuse};

/// The most that the lower bounds may add up to, and the largest rate. It keeps results exact in JavaScript.
pub(crate) const LIMIT: u64 = 1_000_000_000_000_000;
/// The `upper` of a pipe without a limit.
pub(crate) const INFINITE: u64 = u64::MAX;

/// Prints an amount, with the given word for no limit.
pub(crate) struct Amount(pub u64, pub &'static str);

impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0 == INFINITE { out.write_str(self.1) } else { self.0.fmt(out) }
    }
}

/// Reads `12`, `2.0`, `1e5` or `inf`. A finite number too large to hold becomes the largest finite one.
#[inline]
pub(crate) fn parse(word: &str) -> Result<u64> {
    if (1..=18).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(word.bytes().fold(0, |value, digit| value * 10 + u64::from(digit - b'0')));
    }
    parse_spelling(word, true)
}

/// A flow that someone types.
pub(crate) fn parse_flow(word: &str) -> Result<u64> {
    let Ok(flow) = parse(word.trim()).and_then(within_limit) else {
        refuse!("a flow is a whole number, from 0 to 10^15")
    };
    Ok(flow)
}

/// Reads a demand: an amount within the limit, which may be negative. `parse` reads its size.
pub(crate) fn parse_signed(word: &str, parse: fn(&str) -> Result<u64>) -> Result<i64> {
    let size = word.strip_prefix(['-', '−', '–']);
    let amount = within_limit(parse(size.unwrap_or(word))?)? as i64;
    Ok(if size.is_some() { -amount } else { amount })
}

/// For an amount that has to be exact, as a flow or a demand does.
pub(crate) fn within_limit(amount: u64) -> Result<u64> {
    if amount > LIMIT {
        refuse!("that is above the limit of 10^15");
    }
    Ok(amount)
}

/// Whether [`parse`] gave a finite number that counts as no limit.
pub(crate) fn is_huge(value: u64) -> bool {
    value > LIMIT && value != INFINITE
}

/// What to tell the user of a capacity that [`is_huge`].
pub(crate) fn read_as_unlimited(word: &str) -> String {
    format!("the capacity {} is above 10^15 and was read as inf, no limit", quoted(word))
}

/// Whether `word`, which reads as `value`, is like `1.23457E+11`: a spreadsheet's way to show fewer digits than it has.
pub(crate) fn looks_rounded(word: &str, value: u64) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['e', 'E']) else { return false };
    let fraction = mantissa.split_once(['.', ',']).map_or("", |(_, fraction)| fraction);
    let is_padded =
        exponent.starts_with('+') && exponent.parse().is_ok_and(|places: usize| places > fraction.len());
    is_padded && value <= LIMIT && fraction.contains(|digit| digit != '0')
}

/// Whether a word is meant as a number, valid or not.
pub(crate) fn looks_numeric(word: &str) -> bool {
    let digits = word.trim_start_matches(['+', '-', '−', '.']);
    digits.starts_with(|letter: char| letter.is_ascii_digit()) || is_infinity(digits)
}

pub(crate) fn is_infinity(word: &str) -> bool {
    ["inf", "infinity", "∞"].iter().any(|spelling| word.eq_ignore_ascii_case(spelling))
}

/// Reads a number from a format in which a point is never a separator of thousands.
pub(crate) fn parse_unambiguous(word: &str) -> Result<u64> {
    word.parse().map_or_else(|_| parse_spelling(word, false), |whole: u64| Ok(whole.min(INFINITE - 1)))
}

#[cold]
fn parse_spelling(word: &str, may_have_groups: bool) -> Result<u64> {
    let shown = quoted(word);
    if word.is_empty() {
        refuse!("a number is missing");
    }
    if word.starts_with(['-', '−', '–']) && looks_numeric(word.trim_start_matches('–')) {
        refuse!("{shown} is negative, and only 0 or more makes sense here");
    }
    let word = word.strip_prefix('+').unwrap_or(word);
    if is_infinity(word) {
        return Ok(INFINITE);
    }
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let (mantissa, exponent) =
        word.split_once(['e', 'E']).map_or((word, None), |(m, e)| (m, Some(e.parse::<i16>())));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let is_first_group = (1..=3).contains(&whole.len()) && is_digits(whole) && !whole.starts_with('0');
    if may_have_groups && exponent.is_none() && is_first_group && fraction.len() == 3 && is_digits(fraction) {
        let (small, large) = match (whole, fraction) {
            ("1", "000") => ("one".to_owned(), "a thousand".to_owned()),
            _ => (format!("about {whole}"), format!("{whole}{fraction}")),
        };
        refuse!("{shown} could be {small} or {large}; write it without the separator");
    }
    let is_separator = |letter: char| matches!(letter, '.' | ',' | '\'' | '_') || letter.is_whitespace();
    if !is_digits(whole)
        || !is_digits(fraction)
        || whole.len() + fraction.len() == 0
        || matches!(exponent, Some(Err(_)))
    {
        if looks_numeric(word) && word.split(is_separator).all(is_digits) {
            refuse!("{shown} has its digits in groups; write it without the separator");
        }
        refuse!("{shown} is not a number");
    }
    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let exponent = exponent.map_or(0, |exponent| i64::from(exponent.unwrap_or(0)));
    let zeros = exponent + whole.len() as i64 - significant.len() as i64;
    if zeros < 0 {
        let factor = if zeros < -9 { format!("1e{}", -zeros) } else { 10u64.pow(-zeros as u32).to_string() };
        refuse!(
            "{shown} has a fraction, but amounts are whole numbers; to keep it, multiply them all by {factor}"
        );
    }
    let value = significant.parse::<u64>().unwrap_or(u64::MAX);
    Ok(value.saturating_mul(10u64.saturating_pow(zeros.min(20) as u32)).min(INFINITE - 1))
}

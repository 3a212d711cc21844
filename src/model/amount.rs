//! Amounts of flow, as exact decimals. The solver counts in whole units; all that people see or type is an [`Amount`].

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::dialect::Setting;
use crate::error::{Error, Result, refuse};

/// The most units that the lower bounds may add up to, and the largest rate. It keeps results exact in JavaScript.
pub(crate) const LIMIT: u64 = 1_000_000_000_000_000;
/// The `upper` of a pipe without a limit.
pub(crate) const INFINITE: u64 = u64::MAX;

/// One in this many decimal places.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unit(pub u8);

impl Unit {
    pub const WHOLE: Self = Self(0);
    /// Any count of 64 bits, times ten to this power, fits in 128.
    pub const FINEST: Self = Self(18);

    /// A count of [`INFINITE`] is no limit.
    pub fn of(self, count: impl Into<i128>) -> Amount {
        Amount { count: count.into(), unit: self }
    }

    /// How many of `finer` make one of this.
    pub fn in_units_of(self, finer: Self) -> u64 {
        10u64.pow((finer.0 - self.0).into())
    }

    /// [`LIMIT`] units, as "10^15" or "1000".
    pub fn limit(self) -> String {
        match 15 - i32::from(self.0) {
            ..6 => self.of(LIMIT).to_string(),
            exponent => format!("10^{exponent}"),
        }
    }

    /// "a whole number", or "a multiple of 0.01".
    pub fn in_words(self) -> String {
        if self == Self::WHOLE {
            "a whole number".to_owned()
        } else {
            format!("a multiple of {}", self.of(1))
        }
    }
}

/// A count with its unit. To JavaScript it is the nearest number, whose shortest spelling is this decimal again.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Amount {
    count: i128,
    unit: Unit,
}

impl Amount {
    pub const NO_LIMIT: Self = Self { count: INFINITE as i128, unit: Unit::WHOLE };

    pub fn is_infinite(self) -> bool {
        self.count == Self::NO_LIMIT.count
    }

    /// Whether it is finite, but counts as no limit.
    pub fn is_huge(self) -> bool {
        !self.is_infinite() && self > Unit::WHOLE.of(LIMIT)
    }

    pub fn is_zero(self) -> bool {
        self.count == 0
    }

    pub fn is_negative(self) -> bool {
        self.count < 0
    }

    pub fn abs(self) -> Self {
        Self { count: self.count.abs(), ..self }
    }

    /// The largest that it is a whole number of.
    pub fn unit(self) -> Unit {
        self.reduced().unit
    }

    fn reduced(mut self) -> Self {
        while self.unit > Unit::WHOLE && (self.count % 10 == 0 || self.is_infinite()) {
            self.count /= if self.is_infinite() { 1 } else { 10 };
            self.unit.0 -= 1;
        }
        self
    }

    fn scaled(self, finer: Unit) -> i128 {
        match finer.0 - self.unit.0 {
            0 => self.count,
            places => self.count.saturating_mul(10i128.saturating_pow(places.into())),
        }
    }

    /// None if it is no whole number of those, or too many for 64 bits.
    pub fn exact_count(self, unit: Unit) -> Option<i64> {
        let own = if self.unit == unit { self } else { self.reduced() };
        (own.unit <= unit).then(|| own.scaled(unit).try_into().ok())?
    }

    /// Like [`exact_count`](Self::exact_count), within the limit on either side of 0.
    pub fn count_in(self, unit: Unit) -> Result<i64> {
        match self.exact_count(unit) {
            Some(count) if count.unsigned_abs() <= LIMIT => Ok(count),
            _ if self.unit() > unit => refuse!("{self} is not {}", unit.in_words()),
            _ if self.abs() > Unit::WHOLE.of(LIMIT) => refuse!("that is above the limit of 10^15"),
            _ => Err(too_precise(unit)),
        }
    }

    /// The same for a capacity, which is not negative. Above 10^15 it is [`INFINITE`].
    pub fn capacity_in(self, unit: Unit) -> Result<u64> {
        if self.is_infinite() || self.is_huge() {
            Ok(INFINITE)
        } else {
            self.count_in(unit).map(i64::unsigned_abs)
        }
    }

    /// A half goes away from 0.
    pub fn rounded_to(self, unit: Unit) -> Self {
        if self.unit <= unit || self.is_infinite() {
            return self;
        }
        let step = 10i128.saturating_pow((self.unit.0 - unit.0).into());
        unit.of((self.count + self.count.signum() * (step / 2)) / step)
    }

    pub fn to_number(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::INFINITY)
    }

    /// With the minus sign of print.
    pub fn typeset(self) -> String {
        self.to_string().replace('-', "−")
    }
}

/// Many counts of one unit.
#[derive(Debug, Clone)]
pub(crate) struct Counts(pub Vec<u64>, pub Unit);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(|&count| self.1.of(count)))
    }
}

#[cfg(test)]
impl From<i64> for Amount {
    fn from(whole: i64) -> Self {
        Unit::WHOLE.of(whole)
    }
}

pub(crate) fn too_precise(unit: Unit) -> Error {
    let cause = format!("with {} decimal places, amounts are exact only up to {}", unit.0, unit.limit());
    Error::new(cause).asking(&[Setting::Decimals])
}

impl std::ops::Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self { count: -self.count, ..self }
    }
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Amount {}

impl Ord for Amount {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let (own, other) = (self.reduced(), other.reduced());
        let finer = own.unit.max(other.unit);
        own.scaled(finer).cmp(&other.scaled(finer))
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// `{:#}` is for a text file: it has `inf` for ∞, and never the three places that could be a group of thousands.
impl fmt::Display for Amount {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, unit: Unit(places) } = self.reduced();
        if self.is_infinite() {
            return out.write_str(if out.alternate() { "inf" } else { "∞" });
        } else if places == 0 {
            return write!(out, "{count}");
        }
        let digits = format!("{:01$}", count.unsigned_abs(), usize::from(places) + 1);
        let (whole, fraction) = digits.split_at(digits.len() - usize::from(places));
        let padding =
            if out.alternate() && places == 3 && whole != "0" && whole.len() <= 3 { "0" } else { "" };
        write!(out, "{}{whole}.{fraction}{padding}", if count < 0 { "-" } else { "" })
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match self.reduced() {
            Self { count, unit: Unit::WHOLE } => out.serialize_i64(count as i64),
            _ if cfg!(target_arch = "wasm32") => out.serialize_f64(self.to_number()),
            _ => RawValue::from_string(self.to_string()).map_err(serde::ser::Error::custom)?.serialize(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::numeral::{decimal, signed};

    #[test]
    fn an_amount_is_printed_as_it_is_read() {
        for word in ["0", "7", "0.3", "12.05", "-0.001", "1000000000000000", "0.000000000000000001"] {
            assert_eq!(signed(word).unwrap().to_string(), word);
        }
        let written = [1125, 125, 1_234_567].map(|count| format!("{:#}", Unit(3).of(count)));
        assert_eq!(written, ["1.1250", "0.125", "1234.567"]);
        assert_eq!(format!("{0} {0:#}", Unit(2).of(INFINITE)), "∞ inf");
    }

    #[test]
    fn fifteen_digits_count() {
        for (word, meant) in [
            ("0.30000000000000004", "0.3"),
            ("2.9999999999999996", "3"),
            ("0,333333333333333333", "0.333333333333333"),
            ("25e-1", "2.5"),
            ("1000000000000001", "1000000000000001"),
        ] {
            assert_eq!(decimal(word).unwrap().to_string(), meant);
        }
    }

    #[test]
    fn counting_is_exact_or_fails() {
        let count = |word: &str, places| signed(word).unwrap().count_in(Unit(places)).ok();
        assert_eq!([count("2.5", 2), count("-2.50", 1), count("2.5", 0)], [Some(250), Some(-25), None]);
        assert_eq!([count("1e13", 2), count("1e13", 3)], [Some(LIMIT as i64), None]);
        let rounded = |word: &str| signed(word).unwrap().rounded_to(Unit(1)).to_string();
        assert_eq!(["0.25", "-0.25", "0.249", "1e-90"].map(rounded), ["0.3", "-0.3", "0.2", "0"]);
    }
}

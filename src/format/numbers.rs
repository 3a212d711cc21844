//! Reads the amounts of one input, and keeps what can be judged only once they have all been seen.

use crate::dialect::{Decimals, Setting};
use crate::error::{Error, Result, quoted};
use crate::model::{Amount, Unit, numeral};
use crate::span::Span;

const MARKS: [char; 2] = ['.', ','];

/// Who has written a number.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Writer {
    /// `1.500` may be fifteen hundred.
    Person,
    /// The format says that a point is the decimal mark.
    Program,
}

/// A number that is still to be read.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub place: Span<'a>,
    pub writer: Writer,
}

impl<'a> From<Span<'a>> for Word<'a> {
    fn from(place: Span<'a>) -> Self {
        Self { text: place.text, place, writer: Writer::Person }
    }
}

#[derive(Default)]
pub(super) struct Numbers {
    pub decimals: Decimals,
    /// By mark: whether some number can only have it before its decimals.
    is_decimal_mark: [bool; 2],
    /// By mark: the question on the first number in which it may set thousands apart.
    doubts: [Option<Error>; 2],
    has_rounded: bool,
    has_shown_rounded: bool,
}

impl Numbers {
    pub fn new(decimals: Decimals) -> Self {
        Self { decimals, ..Self::default() }
    }

    /// With a warning, if it is the first of its kind. `locate` gives an error the word's place.
    pub fn read(
        &mut self,
        word: &str,
        parse: fn(&str) -> Result<Amount>,
        writer: Writer,
        locate: impl Fn(Error) -> Error,
    ) -> Result<(Amount, Option<String>)> {
        let amount = parse(word)?;
        let Some(mark) = MARKS.iter().position(|&mark| word.contains(mark)) else {
            return self.fit(word, amount);
        };
        if (writer == Writer::Program && mark == 0) || !numeral::may_be_grouped(word) {
            self.is_decimal_mark[mark] = true;
        } else if matches!(self.decimals, Decimals::Refused | Decimals::RoundedTo(0)) {
            return Err(numeral::doubt_of_groups(word));
        } else {
            self.doubts[mark].get_or_insert_with(|| locate(numeral::doubt_of_groups(word)));
        }
        if writer == Writer::Person && !self.has_shown_rounded && numeral::looks_rounded(word, amount) {
            self.has_shown_rounded = true;
            let doubt = "a spreadsheet may have rounded it; format the column as a number and save it again";
            return Ok((amount, Some(format!("{} was read as {amount}, but {doubt}", quoted(word)))));
        }
        self.fit(word, amount)
    }

    fn fit(&mut self, word: &str, amount: Amount) -> Result<(Amount, Option<String>)> {
        match self.decimals {
            Decimals::Refused if amount.unit() > Unit::WHOLE => {
                Err(Error::new(format!("{} is not a whole number", quoted(word)))
                    .asking(&[Setting::Decimals]))
            }
            Decimals::RoundedTo(places) if amount.unit() > Unit(places) => {
                let (rounded, is_first) = (amount.rounded_to(Unit(places)), !self.has_rounded);
                self.has_rounded = true;
                Ok((
                    rounded,
                    is_first.then(|| format!("amounts were rounded, such as {} to {rounded}", quoted(word))),
                ))
            }
            _ => Ok((amount, None)),
        }
    }

    /// The question on a number such as `1.500`, unless the others or the caller have settled it.
    pub fn open_doubt(&self) -> Option<Error> {
        let is_told = matches!(self.decimals, Decimals::RoundedTo(_));
        (0..2).find_map(|mark| {
            let doubt = self.doubts[mark].clone()?;
            // Where the other mark parts the decimals, this one parts thousands.
            let has_rival = self.is_decimal_mark[1 - mark]
                || (self.doubts[1 - mark].is_some() && !self.is_decimal_mark[mark]);
            match has_rival {
                true => Some(doubt),
                false => {
                    (!is_told && !self.is_decimal_mark[mark]).then(|| doubt.asking(&[Setting::Decimals]))
                }
            }
        })
    }
}

//! The one error type, and how it finds its line and column.

use std::fmt;

use crate::span::Span;
use crate::survey::Survey;

/// Between a cause and the options that would settle it.
const PASS: &str = "; pass --";

/// Why an input was refused, and where.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    message: String,
    place: Place,
    /// How far reading got.
    survey: Survey,
    is_question: bool,
    is_final: bool,
}

#[derive(Debug, Clone, Copy)]
enum Place {
    Unknown,
    /// In bytes. Readers need not count lines until something fails.
    Offset(usize),
    Located(usize, usize),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            message: message.into(),
            place: Place::Unknown,
            survey: Survey::default(),
            is_question: false,
            is_final: false,
        }))
    }

    /// Blames `word`, unless the error has a place already.
    pub(crate) fn at(mut self, word: Span) -> Self {
        if matches!(self.0.place, Place::Unknown) {
            self.0.place = Place::Offset(word.start);
        }
        self
    }

    /// For an error in an altered copy of the input: takes its offset back to the original.
    pub(crate) fn moved(mut self, original: impl FnOnce(usize) -> usize) -> Self {
        if let Place::Offset(offset) = self.0.place {
            self.0.place = Place::Offset(original(offset));
        }
        self
    }

    /// Turns the offset into a line and column of `text`. Without one, it blames the start.
    pub(crate) fn locate(mut self, text: &str) -> Self {
        let offset = match self.0.place {
            Place::Located(..) => return self,
            Place::Offset(offset) => offset,
            Place::Unknown => 0,
        };
        let (line, column) = line_and_column(text.get(..offset).unwrap_or(""));
        self.0.place = Place::Located(line, column);
        self
    }

    /// Puts "`subject`: " before the message.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// Adds a likely cause in brackets.
    pub(crate) fn noting(mut self, remark: &str) -> Self {
        self.0.message.insert_str(without_options(&self.0.message).len(), &format!(" ({remark})"));
        self
    }

    /// Makes it a question that the user answers by passing `options`, which start with `--`.
    pub(crate) fn asking(mut self, options: &str) -> Self {
        let cause = if self.0.is_question { without_options(&self.0.message) } else { &self.0.message };
        (self.0.message, self.0.is_question) = (format!("{cause}{PASS}{}", &options[2..]), true);
        self
    }

    pub(crate) fn is_question(&self) -> bool {
        self.0.is_question
    }

    pub(crate) fn with_survey(mut self, survey: Survey) -> Self {
        self.0.survey = survey;
        self
    }

    /// Marks an error that no further input could mend.
    pub(crate) fn into_final(mut self) -> Self {
        self.0.is_final = true;
        self
    }

    pub(crate) fn is_final(&self) -> bool {
        self.0.is_final
    }

    pub(crate) fn survey(&self) -> &Survey {
        &self.0.survey
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line and column in the input, both from 1. Every error from reading has them.
    pub fn place(&self) -> Option<(usize, usize)> {
        match self.0.place {
            Place::Located(line, column) => Some((line, column)),
            _ => None,
        }
    }
}

/// A message for someone who has menus, and no options to pass.
pub(crate) fn without_options(message: &str) -> &str {
    message.rsplit_once(PASS).map_or(message, |(cause, _)| cause)
}

/// The place just after `before`. A line ends in LF, CRLF or CR.
pub(crate) fn line_and_column(before: &str) -> (usize, usize) {
    let (mut line, mut column, mut previous) = (1, 1, ' ');
    for letter in before.chars() {
        match (previous, letter) {
            ('\r', '\n') => {}
            (_, '\r' | '\n') => (line, column) = (line + 1, 1),
            _ => column += 1,
        }
        previous = letter;
    }
    (line, column)
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            write!(out, "line {line}, column {column}: ")?;
        }
        out.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// `return Err(..)` with a formatted message, blaming a span if one is given.
macro_rules! refuse {
    (at $word:expr, $($message:tt)+) => {
        return Err($crate::error::Error::new(format!($($message)+)).at($word))
    };
    ($($message:tt)+) => {
        return Err($crate::error::Error::new(format!($($message)+)))
    };
}
pub(crate) use refuse;

/// The user's `word` in quotes for a message, cut short and without control characters.
pub(crate) fn quoted(word: &str) -> String {
    let mut letters = word.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let shown: String = letters.by_ref().take(40).collect();
    format!("\"{shown}{}\"", if letters.next().is_some() { "…" } else { "" })
}

/// "1 pipe", "2 pipes".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

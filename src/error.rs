//! The one error type: a place, a cause, and the settings that would settle it.

use std::fmt;

use crate::dialect::{ColumnRole, Dialect, HeaderRole, Preview, Setting, listed};
use crate::span::Span;

/// Why an input was refused, and where.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    message: String,
    place: Place,
    settings: Vec<Setting>,
    /// The likeliest way to read the input, and its first lines.
    guess: (Dialect, Preview),
    is_final: bool,
    /// The sheet or the second file that the place is in.
    part: Option<String>,
}

#[derive(Debug, Clone, Copy)]
enum Place {
    Unknown,
    /// A remark on all of the input.
    Everywhere,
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
            settings: Vec::new(),
            guess: Default::default(),
            is_final: false,
            part: None,
        }))
    }

    /// Blames `word`, unless the error has a place already.
    pub(crate) fn at(mut self, word: Span) -> Self {
        if matches!(self.0.place, Place::Unknown) {
            self.0.place = Place::Offset(word.start);
        }
        self
    }

    /// For a warning that belongs to no line.
    pub(crate) fn everywhere(mut self) -> Self {
        self.0.place = Place::Everywhere;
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
            Place::Located(..) | Place::Everywhere => return self,
            Place::Offset(offset) => offset,
            Place::Unknown => 0,
        };
        let (line, column) = line_and_column(text.get(..offset).unwrap_or(""));
        self.0.place = Place::Located(line, column);
        self
    }

    /// Says that its place, unless it has one already, is in a `part` of the input that has this `text`.
    pub(crate) fn locate_in(mut self, part: Option<&str>, text: &str) -> Self {
        if self.place().is_none() {
            self.0.part = part.map(str::to_owned);
        }
        self.locate(text)
    }

    fn in_part(&self) -> String {
        self.0.part.as_ref().map_or(String::new(), |part| format!(" of {part}"))
    }

    /// Puts "`subject`: " before the message.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// Makes it a question, which the user answers by one of `settings`.
    pub(crate) fn asking(mut self, settings: &[Setting]) -> Self {
        for &setting in settings {
            if !self.0.settings.contains(&setting) {
                self.0.settings.push(setting);
            }
        }
        self
    }

    pub(crate) fn guessing(mut self, dialect: Dialect, preview: Preview) -> Self {
        self.0.guess = (dialect, preview);
        self
    }

    pub(crate) fn guess(&self) -> &(Dialect, Preview) {
        &self.0.guess
    }

    /// Marks an error that no further input could mend.
    pub(crate) fn into_final(mut self) -> Self {
        self.0.is_final = true;
        self
    }

    pub(crate) fn is_final(&self) -> bool {
        self.0.is_final
    }

    /// The options of reading that could settle it, the likeliest first. Empty if only the input can be mended.
    pub fn settings(&self) -> &[Setting] {
        &self.0.settings
    }

    /// What to pass, for a front end that calls each setting by its `name`. It proposes no value.
    pub fn advice(&self, name: impl Fn(Setting) -> String) -> Option<String> {
        let way = |&setting: &Setting| {
            let rest = match setting {
                Setting::Header => format!(
                    "with a role for each number above the rows ({}), with none if the first row is a pipe, or with \
                     titles if it holds titles",
                    listed(&HeaderRole::NAMED)
                ),
                Setting::Columns => {
                    let columns: Vec<String> =
                        self.0.guess.1.columns.iter().map(|cell| quoted(cell)).collect();
                    let roles = listed(&ColumnRole::NAMED);
                    format!("with a role ({roles}) for each of the columns {}", columns.join(", "))
                }
                Setting::Matrix => "if the rows are a matrix of capacities".to_owned(),
                Setting::Undirected => "to read each pipe both ways".to_owned(),
                Setting::Source => "with the source's name, once for each if there are several".to_owned(),
                Setting::Sink => "with the sink's name, once for each if there are several".to_owned(),
                Setting::Decimals => "with the number of decimal places to round to".to_owned(),
                Setting::Pairs => "if the rows say who can be paired with what".to_owned(),
                Setting::NoEnds => "to do without a source and a sink".to_owned(),
            };
            format!("{} {rest}", name(setting))
        };
        let ways: Vec<String> = self.settings().iter().map(way).collect();
        (!ways.is_empty()).then(|| format!("pass {}", ways.join("; or ")))
    }

    /// The [advice](Self::advice) after a semicolon, or nothing.
    pub fn advice_to_append(&self, name: impl Fn(Setting) -> String) -> String {
        self.advice(name).map_or(String::new(), |advice| format!("; {advice}"))
    }

    pub(crate) fn as_warning(&self) -> String {
        let place = self.place().map(|(line, _)| format!("line {line}{}: ", self.in_part()));
        place.unwrap_or_default() + self.message()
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
            write!(out, "line {line}, column {column}{}: ", self.in_part())?;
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

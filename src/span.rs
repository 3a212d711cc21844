//! A piece of the input that knows its offset, so that an error can say where it is.

use std::ops::{Bound, Deref, RangeBounds};

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Span<'a> {
    pub text: &'a str,
    /// In bytes, from the start of the input.
    pub start: usize,
}

impl Deref for Span<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl AsRef<str> for Span<'_> {
    fn as_ref(&self) -> &str {
        self.text
    }
}

impl<'a> Span<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// `range` counts from this span's own start.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Self {
        let skipped = if let Bound::Included(&skipped) = range.start_bound() { skipped } else { 0 };
        let text = &self.text[(Bound::Included(skipped), range.end_bound().cloned())];
        Self { text, start: self.start + skipped }
    }

    /// What is left from the start of `part`, which lies in this span.
    pub fn from(self, part: Span) -> Self {
        self.slice(part.start - self.start..)
    }

    /// What follows `part`, which lies in this span.
    pub fn after(self, part: Span) -> Self {
        self.slice(part.end() - self.start..)
    }

    pub fn skip(self, is_skipped: impl Fn(char) -> bool) -> Self {
        self.slice(self.len() - self.trim_start_matches(is_skipped).len()..)
    }

    pub fn skip_at_end(self, is_skipped: impl Fn(char) -> bool) -> Self {
        self.slice(..self.trim_end_matches(is_skipped).len())
    }

    pub fn trimmed(self, is_skipped: impl Fn(char) -> bool) -> Self {
        self.skip(&is_skipped).skip_at_end(is_skipped)
    }

    /// Up to the first letter that `is_stop`, or all of it.
    pub fn until(self, is_stop: impl Fn(char) -> bool) -> Self {
        self.slice(..self.find(is_stop).unwrap_or(self.len()))
    }

    /// The runs between separators. None is empty.
    pub fn words(self, is_separator: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = Self> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let word = rest.skip(is_separator).until(is_separator);
            rest = rest.after(word);
            (!word.is_empty()).then_some(word)
        })
    }
}

//! What a text holds beside its network: comments, lines of title, and columns that reading ignores. The
//! editor keeps them, so that they survive when it writes the text anew.

use super::cells::DELIMITERS;
use super::kind::Format;
use super::lines::is_line_break;
use super::names::quote;
use super::note::{Note, pairs_in};
use crate::model::{Moves, Network, Way};

#[derive(Debug, Clone, Default)]
pub(crate) struct Remarks {
    /// While reading: the offset of the header, or else of the first row.
    pub(super) header_start: usize,
    header: Remark,
    /// The titles of the ignored columns.
    pub(super) columns: Vec<String>,
    /// By pipe. Pipes past the end have none.
    pipes: Vec<Option<Box<Remark>>>,
    /// The comments below the last pipe.
    closing: Vec<String>,
}

/// What belongs to one row. Comments are kept without their mark.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Remark {
    above: Vec<String>,
    beside: Option<String>,
    /// Of the ignored columns.
    cells: Vec<String>,
}

impl Remarks {
    fn of_pipe(&mut self, pipe: usize) -> &mut Remark {
        self.pipes.resize(self.pipes.len().max(pipe + 1), None);
        self.pipes[pipe].get_or_insert_default()
    }

    pub(super) fn set_cells(&mut self, pipe: usize, cells: Vec<String>) {
        if !cells.is_empty() {
            self.of_pipe(pipe).cells = cells;
        }
    }

    pub(super) fn take_notes(&mut self, mut notes: Vec<Note>, pipe_count: usize) {
        notes.sort_by_key(|note| note.line.start);
        for note in notes.iter().filter(|note| !note.words.starts_with("sep=")) {
            let words = note.words.trim_end_matches(DELIMITERS).replace(is_line_break, " ");
            match (note.pipe.min(pipe_count), note.is_beside) {
                _ if note.line.start < self.header_start => self.header.above.push(words),
                (0, true) if self.header.beside.is_none() => self.header.beside = Some(words),
                (next @ 1.., true) if self.of_pipe(next - 1).beside.is_none() => {
                    self.of_pipe(next - 1).beside = Some(words)
                }
                (next, _) if next < pipe_count => self.of_pipe(next).above.push(words),
                _ => self.closing.push(words),
            }
        }
    }

    pub fn has_comments(&self) -> bool {
        let mut rows = self.pipes.iter().flatten().map(|remark| &**remark).chain([&self.header]);
        !self.closing.is_empty() || rows.any(|row| !row.above.is_empty() || row.beside.is_some())
    }

    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty() && !self.has_comments()
    }

    /// A pipe takes its own cells along when it goes, but its comments may speak of more, and move down.
    pub fn remapped(&self, moves: &Moves, pipe_count: usize) -> Self {
        let mut orphans = Vec::new();
        let pipes = self.pipes.iter().cloned().enumerate().map(|(pipe, remark)| {
            if remark.is_none() && orphans.is_empty() {
                return None;
            }
            let mut remark = remark.unwrap_or_default();
            orphans.append(&mut remark.above);
            match moves.of(pipe) {
                Some(_) => remark.above.append(&mut orphans),
                None => orphans.extend(remark.beside.take()),
            }
            Some(remark)
        });
        let pipes = moves.carry(pipes, pipe_count);
        orphans.extend_from_slice(&self.closing);
        Self { header: self.header.clone(), columns: self.columns.clone(), pipes, closing: orphans, ..*self }
    }

    /// Puts the remarks into `plain`, which is `network` as `format` writes it.
    pub fn put_into(&self, plain: &str, format: Format, network: &Network) -> String {
        if format == Format::Json {
            return plain.to_owned();
        }
        let header_line = plain.lines().take_while(|line| line.starts_with(['#', '"', 'c'])).count();
        let first_pipe = header_line
            + 1
            + plain.lines().filter(|line| format == Format::Dimacs && line.starts_with("n ")).count();
        let is_table = format == Format::Csv;
        let comment = |words: &String| {
            // It was no statement and no pipe where it stood, but might be one here.
            let could_count = !pairs_in(words).is_empty() || (is_table && words.matches(',').count() > 1);
            match (format, could_count) {
                (Format::Dimacs, true) => format!("c # {words}\n"),
                (Format::Dimacs, false) => format!("c {words}\n"),
                _ if words.starts_with('#') => format!("#{words}\n"),
                (_, true) => format!("## {words}\n"),
                (_, false) => format!("# {words}\n"),
            }
        };
        let none = Remark::default();
        let rows: Vec<usize> =
            (0..network.pipes().len()).filter(|&pipe| !is_table || network.way(pipe) != Way::Back).collect();
        let mut text: String = self.header.above.iter().map(comment).collect();
        for (number, line) in plain.lines().enumerate() {
            let pipe = number.checked_sub(first_pipe).and_then(|row| rows.get(row).copied());
            let own = pipe.and_then(|pipe| self.pipes.get(pipe)?.as_deref()).unwrap_or(&none);
            let (beside, cells) = if number == header_line {
                (&self.header.beside, &self.columns)
            } else {
                (&own.beside, &own.cells)
            };
            // Only in the plain numbered formats can a comment follow on the same line.
            let (before, after) = if matches!(format, Format::Judge | Format::Bounds) {
                (&None, beside)
            } else {
                (beside, &None)
            };
            let unlisted = pipe.filter(|&pipe| is_table && network.way(pipe) == Way::Forth);
            let other_half = unlisted.and_then(|pipe| self.pipes.get(pipe + 1)?.as_deref()).unwrap_or(&none);
            text.extend(other_half.above.iter().chain(&other_half.beside).map(comment));
            text.extend(own.above.iter().chain(before).map(comment));
            text.push_str(line);
            text.extend(cells.iter().filter(|_| is_table).map(|cell| format!(",{}", quote(cell))));
            text.push_str(&after.as_ref().map_or("\n".to_owned(), |words| format!(" {}", comment(words))));
        }
        text.extend(self.closing.iter().map(comment));
        text
    }
}

//! What a text holds beside its network: comments, lines of title, and columns that reading ignores. The
//! editor keeps them, so that they survive when it writes the text anew.

use super::csv::{self, Extras, Table};
use super::dimacs::{self, kind_of};
use super::goal_line;
use super::kind::Format;
use super::lines::{has_content, is_empty_row, raw_lines, without_end_mark};
use super::mentions::{end_named_in, unquoted};
use super::names::quote;
use super::reader::Reading;
use crate::model::{Moves, amount::looks_numeric, is_blank};
use crate::span::Span;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Remarks {
    header: Remark,
    /// The titles of the ignored columns.
    columns: Vec<String>,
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
    pub fn of(text: &str, reading: &Reading) -> Self {
        let (text, traits, mut remarks) = (without_end_mark(text), &reading.traits, Self::default());
        let is_dimacs = reading.format == Format::Dimacs;
        // A matrix has no row for a pipe, so all its comments go to the top.
        let (header, delimiter) = traits.header.clone().unwrap_or((text.len()..text.len(), None));
        let (above, header, body) =
            (text.slice(..header.start), text.slice(header.clone()), text.slice(header.end..));
        let take_comment = |remarks: &mut Self, line: Span| {
            let words = match (delimiter, dimacs::comment_in(&line).filter(|_| is_dimacs)) {
                _ if traits.spent_lines.contains(&line.end()) => return,
                (Some(delimiter), _) => {
                    unquoted(line.skip_at_end(|letter| letter == delimiter || is_blank(letter)), delimiter)
                }
                (_, words) => words.unwrap_or(&line).into(),
            };
            remarks.take_comment(words.trim_matches(is_blank));
        };
        for line in raw_lines(above).filter(|line| traits.header.is_some() || !has_content(line)) {
            take_comment(&mut remarks, line);
        }
        remarks.header.above = std::mem::take(&mut remarks.closing);
        remarks.header.above.retain(|words| !goal_line::is_one(words));
        if let Some(delimiter) = delimiter {
            remarks.columns =
                csv::extras(Table { header, delimiter }, body, traits, &mut |extras| match extras {
                    Extras::Comment(line) => take_comment(&mut remarks, line),
                    Extras::OfPipe(cells) => remarks.take_pipe(None, cells),
                    Extras::Loose(words) => remarks.closing.push(words),
                });
            return remarks;
        }
        let beside: Vec<String> = raw_lines(header).filter_map(|line| comment_in(&line)).collect();
        remarks.header.beside = (!beside.is_empty()).then(|| beside.join("; "));
        // Most large files have no comment at all, and need no second reading.
        for line in raw_lines(body).take(if is_dimacs || body.contains('#') { usize::MAX } else { 0 }) {
            if !has_content(&line) || (is_dimacs && dimacs::comment_in(&line).is_some()) {
                take_comment(&mut remarks, line);
            } else if is_dimacs && kind_of(line) == "n" {
                remarks.closing.extend(comment_in(&line));
            } else if remarks.pipes.len() < reading.document.network().pipes().len() {
                remarks.take_pipe(comment_in(&line), Vec::new());
                remarks.pipes.extend(reading.survey.is_two_way.then_some(None));
            }
        }
        remarks
    }

    /// A comment waits in `closing` until a row follows it.
    fn take_comment(&mut self, words: &str) {
        if !is_empty_row(words) && !words.starts_with("sep=") {
            self.closing.push(words.strip_prefix('#').unwrap_or(words).trim_matches(is_blank).to_owned());
        }
    }

    fn take_pipe(&mut self, beside: Option<String>, cells: Vec<String>) {
        let remark = Remark { above: std::mem::take(&mut self.closing), beside, cells };
        self.pipes.push((remark != Remark::default()).then(|| Box::new(remark)));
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
        Self { header: self.header.clone(), columns: self.columns.clone(), pipes, closing: orphans }
    }

    /// Puts the remarks into `plain`, which is a network with `pipe_count` pipes as `format` writes it.
    pub fn put_into(&self, plain: &str, format: Format, pipe_count: usize) -> String {
        if format == Format::Json {
            return plain.to_owned();
        }
        let header_line = plain.lines().take_while(|line| line.starts_with(['#', '"', 'c'])).count();
        let first_pipe = header_line + if format == Format::Dimacs { 3 } else { 1 };
        let is_table = format == Format::Csv;
        let comment = |words: &String| match format {
            Format::Dimacs => format!("c {words}\n"),
            // It named no node when it was read, but might now.
            _ if end_named_in(words).is_some_and(|name| is_table || looks_numeric(name)) => {
                format!("## {words}\n")
            }
            _ => format!("# {words}\n"),
        };
        let none = Remark::default();
        let mut text: String = self.header.above.iter().map(comment).collect();
        for (number, line) in plain.lines().enumerate() {
            let pipe = number.checked_sub(first_pipe).filter(|&pipe| pipe < pipe_count);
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
            text.extend(own.above.iter().chain(before).map(comment));
            text.push_str(line);
            text.extend(cells.iter().filter(|_| is_table).map(|cell| format!(",{}", quote(cell))));
            text.push_str(&after.as_ref().map_or("\n".to_owned(), |words| format!(" {}", comment(words))));
        }
        text.extend(self.closing.iter().map(comment));
        text
    }
}

fn comment_in(line: &str) -> Option<String> {
    line.split_once('#').map(|(_, words)| words.trim_matches(is_blank).to_owned())
}

//! What a text holds beside its network: comments, lines of title, and columns that reading ignores. The
//! editor keeps them, so that they survive when it writes the text anew.

use super::csv::{self, Extras};
use super::dimacs::kind_of;
use super::goal_line;
use super::header::{Header, HeaderKind};
use super::kind::Format;
use super::lines::{has_content, is_empty_row, raw_lines, without_end_mark};
use super::reader::Traits;
use crate::model::{Moves, is_blank};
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
    /// `text` must be one that reads, in a format other than JSON.
    pub fn of(text: &str, traits: &Traits) -> Self {
        let (text, mut remarks) = (without_end_mark(text), Self::default());
        let Ok(header) = Header::find(text) else { return remarks };
        let (above, body) = (text.slice(..header.row.start), text.after(header.row));
        raw_lines(above).for_each(|line| remarks.take_comment(line, header.kind));
        remarks.header.above = std::mem::take(&mut remarks.closing);
        remarks.header.above.retain(|words| !goal_line::is_one(words));
        if let HeaderKind::Table(delimiter) = header.kind {
            remarks.columns =
                csv::extras(header.row, body, delimiter, &traits.optional_columns, |extras| match extras {
                    Extras::Comment(line) => remarks.take_comment(line, header.kind),
                    Extras::OfPipe(cells) => remarks.take_pipe(None, cells),
                    Extras::Loose(words) => remarks.closing.push(words),
                });
            return remarks;
        }
        remarks.header.beside = comment_in(&header.row);
        let is_dimacs = matches!(header.kind, HeaderKind::Dimacs);
        // Most large files have no comment at all, and need no second reading.
        for line in raw_lines(body).take(if is_dimacs || body.contains('#') { usize::MAX } else { 0 }) {
            match kind_of(line) {
                "c" if is_dimacs => remarks.take_comment(line, header.kind),
                "n" if is_dimacs => remarks.closing.extend(comment_in(&line)),
                _ if has_content(&line) => remarks.take_pipe(comment_in(&line), Vec::new()),
                _ => remarks.take_comment(line, header.kind),
            }
        }
        remarks
    }

    /// A comment waits in `closing` until a row follows it.
    fn take_comment(&mut self, line: Span, kind: HeaderKind) {
        let line = match kind {
            HeaderKind::Table(delimiter) => csv::comment_alone(line, delimiter),
            HeaderKind::Dimacs if kind_of(line) == "c" => Some(line.skip(is_blank).text[1..].into()),
            _ => Some(line.text.into()),
        };
        let words = line.as_deref().unwrap_or("").trim_matches(is_blank);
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
            Format::Csv if csv::names_an_end(words) => format!("## {words}\n"),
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
            text.extend(cells.iter().filter(|_| is_table).map(|cell| format!(",{}", csv::quote(cell))));
            text.push_str(&after.as_ref().map_or("\n".to_owned(), |words| format!(" {}", comment(words))));
        }
        text.extend(self.closing.iter().map(comment));
        text
    }
}

fn comment_in(line: &str) -> Option<String> {
    line.split_once('#').map(|(_, words)| words.trim_matches(is_blank).to_owned())
}

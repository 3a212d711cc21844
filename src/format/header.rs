//! Finds the header below any titles and comments. Its kind tells the text formats apart.

use super::lines::{has_content, lines, raw_lines};
use super::{csv, dimacs, numbered};
use crate::error::{Result, refuse};
use crate::span::Span;

/// How many lines of title may stand above a header.
const MAX_TITLE_LINES: usize = 30;

pub(super) struct Header<'a> {
    pub row: Span<'a>,
    pub kind: HeaderKind,
    /// The last line of title above it.
    pub title: Option<Span<'a>>,
}

#[derive(Clone, Copy)]
pub(super) enum HeaderKind {
    Numbers,
    Dimacs,
    /// With its delimiter.
    Table(char),
}

impl<'a> Header<'a> {
    pub fn find(text: Span<'a>) -> Result<Self> {
        let mut titles: Vec<Span> = Vec::new();
        let table_at = |line: Span| csv::header_at(text.from(line));
        // A spreadsheet's first column may be titled "#", so a header can look like a comment.
        let is_numbered_table = |line: Span| {
            ["#,", "#;", "#\t"].iter().any(|start| line.starts_with(start)) && table_at(line).is_some()
        };
        for line in raw_lines(text).filter(|&line| has_content(&line) || is_numbered_table(line)) {
            let next = lines(text.after(line)).next();
            let (row, kind) = if dimacs::is_header(line) {
                (line, HeaderKind::Dimacs)
            } else if let Some((row, delimiter)) = table_at(line) {
                (row, HeaderKind::Table(delimiter))
            } else if next.and_then(table_at).is_none() && numbered::is_header(line, next) {
                (line, HeaderKind::Numbers)
            } else if line.starts_with("c ") || line.text == "c" {
                continue;
            } else if titles.len() < MAX_TITLE_LINES {
                titles.push(line);
                continue;
            } else {
                break;
            };
            return Ok(Self { row, kind, title: titles.pop() });
        }
        let expected =
            "give a first line such as \"4 5\" (nodes, pipes), or a CSV header such as \"from,to,capacity\"";
        match titles.first() {
            Some(&line) => refuse!(at line, "no header was found; {expected}"),
            None => refuse!("the input is empty; {expected}"),
        }
    }
}

//! Finds the header below any titles and comments. Its kind tells the text formats apart.

use super::csv::Table;
use super::lines::{MAX_TITLE_LINES, has_content, lines, raw_lines};
use super::{dimacs, numbered};
use crate::error::{Result, refuse};
use crate::span::Span;

#[derive(Clone, Copy)]
pub(super) enum Header<'a> {
    /// With the last line of title above it.
    Numbers(Span<'a>, Option<Span<'a>>),
    Dimacs(Span<'a>),
    Table(Table<'a>),
}

impl<'a> Header<'a> {
    pub fn find(text: Span<'a>) -> Result<Self> {
        let mut titles: Vec<Span> = Vec::new();
        let table_at = |line: Span| Table::with_sure_titles(text.from(line));
        // A spreadsheet's first column may be titled "#", so a header can look like a comment.
        let is_numbered_table = |line: Span| {
            ["#,", "#;", "#\t"].iter().any(|start| line.starts_with(start)) && table_at(line).is_some()
        };
        // In DIMACS, a line that starts with c is a comment, whatever it looks like.
        let is_dimacs_below = |line: Span| {
            lines(text.after(line))
                .find(|line| dimacs::comment_in(line).is_none())
                .is_some_and(dimacs::is_header)
        };
        let mut is_dimacs = None;
        for line in raw_lines(text).filter(|&line| has_content(&line) || is_numbered_table(line)) {
            let next = lines(text.after(line)).next();
            if dimacs::comment_in(&line).is_some() && *is_dimacs.get_or_insert_with(|| is_dimacs_below(line))
            {
                continue;
            } else if dimacs::is_header(line) {
                return Ok(Self::Dimacs(line));
            } else if let Some(table) = table_at(line) {
                return Ok(Self::Table(table));
            } else if next.and_then(table_at).is_none() && numbered::is_header(line, next) {
                return Ok(Self::Numbers(line, titles.pop()));
            } else if titles.len() == MAX_TITLE_LINES {
                break;
            } else if !line.starts_with("c ") && line.text != "c" {
                titles.push(line);
            }
        }
        let expected =
            "give a first line such as \"4 5\" (nodes, pipes), or a CSV header such as \"from,to,capacity\"";
        match titles.first() {
            Some(&line) => refuse!(at line, "no header was found; {expected}"),
            None => refuse!("the input is empty; {expected}"),
        }
    }
}

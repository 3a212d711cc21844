//! What the rows show of the way that a file counts, for when it does not read as it stands.

use super::counts::Counts;
use crate::error::Error;
use crate::format::columns::Columns;
use crate::format::lines::{lines, words};
use crate::format::options::ColumnRole::{From, To};
use crate::format::reader::Reader;
use crate::model::amount;
use crate::span::Span;

pub(super) struct Census<'a> {
    pub rows: u64,
    pub has_node_zero: bool,
    pub highest_node: u64,
    /// A line like the header, right after as many rows as that promised.
    next_case: Option<Span<'a>>,
}

impl<'a> Census<'a> {
    pub fn of(counts: &Counts<'a>, told: Option<Columns>) -> Self {
        let mut census = Self { rows: 0, has_node_zero: false, highest_node: 0, next_case: None };
        counts.ends.into_iter().flatten().for_each(|end| census.count_node(end));
        let places = told.map_or([Some(0), Some(1)], |columns| [columns.place(From), columns.place(To)]);
        let promised = counts.pipes.and_then(|pipes| amount::parse(&pipes).ok());
        let mut first_width = None;
        for line in lines(counts.body).filter(|_| !counts.is_one_line).take(counts.most_rows) {
            let row = words(line, counts.delimiter);
            let width = row.clone().count();
            let is_header = (width <= 2 || (width == 4 && counts.ends.is_some()))
                && *first_width.get_or_insert(width) != width;
            first_width.get_or_insert(width);
            if is_header && promised == Some(census.rows) {
                census.next_case = Some(line);
                break;
            }
            census.rows += 1;
            places
                .iter()
                .filter_map(|&place| row.clone().nth(place?))
                .for_each(|node| census.count_node(node));
        }
        census
    }

    fn count_node(&mut self, word: Span) {
        if let Ok(node) = amount::parse(&word) {
            self.has_node_zero |= node == 0;
            self.highest_node = self.highest_node.max(node);
        }
    }

    /// How many nodes the rows need.
    pub fn nodes(&self) -> u64 {
        self.highest_node.saturating_add(self.has_node_zero.into())
    }

    /// Names the cause of `error`, where the rows show it.
    pub fn explain(&self, reader: &mut Reader, counts: &Counts, error: Error) -> Error {
        let [nodes, pipes] = [Some(counts.nodes), counts.pipes].map(|count| amount::parse(&count?).ok());
        if let Some(line) = self.next_case {
            return Error::new("another test case seems to start here; give one case at a time").at(line);
        }
        if nodes == Some(self.rows) && nodes != pipes && pipes >= Some(self.nodes()) {
            reader.survey.may_be_swapped = true;
            return error.noting("if the header counts the pipes first, swap its first two numbers");
        }
        error
    }
}

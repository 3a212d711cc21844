//! A further table on the sheet, with a node on each row: its supply, its demand, its limit and its position.

use kurbo::Point;

use super::cells::{Cell, Rows, check_width, is_nothing, split_row};
use super::names::{folded, unguard};
use super::nodes::{Nodes, Own};
use super::places::Places;
use super::reader::Reader;
use super::titles::NodeRole::{Demand, Limit, Supply, X, Y};
use super::titles::{bears, is_symbol, names_ends, node_role_of, role_of, says_node, says_total};
use crate::dialect::ColumnRole::{From, To};
use crate::error::{Result, quoted, refuse};
use crate::model::numeral::{coordinate, looks_numeric};
use crate::span::Span;

pub(super) const SECOND_TABLE: &str = "a second table of pipes starts here; give them all under one header";

pub(super) struct NodeTable<'a> {
    pub header: Span<'a>,
    pub separator: char,
    pub rows: Vec<Span<'a>>,
}

impl<'a> NodeTable<'a> {
    /// Returns all its rows if it is no table of nodes after all. `pipes` are the columns of a table of pipes above it.
    pub fn read(
        &self,
        reader: &mut Reader<'a>,
        nodes: &mut Nodes<'a>,
        pipes: Option<&Places>,
    ) -> Result<Vec<Span<'a>>> {
        let titles = Rows::first(self.header, self.separator);
        let titled = |role| titles.iter().position(|title| node_role_of(&title.raw) == Some(role));
        let (mut amounts, mut cells) = ([Demand, Supply, Limit, X, Y].map(titled), Vec::new());
        if amounts[3..].contains(&None) {
            amounts[3..].fill(None);
        }
        if names_ends(&titles) {
            refuse!(at self.header, "{SECOND_TABLE}");
        }
        let names = match self.names_column(&titles, &amounts, nodes)? {
            Some(names) => names,
            None if !self.rows.is_empty()
                && (amounts[..3] != [None; 3]
                    || titles.iter().any(|title| role_of(&title.raw).is_some())) =>
            {
                refuse!(at self.header, "no column of this table names the nodes of the pipes")
            }
            _ => return Ok([&[self.header], &self.rows[..]].concat()),
        };
        let unread = || (0..titles.len()).filter(|&place| place != names && !amounts.contains(&Some(place)));
        for &row in &self.rows {
            split_row(row, self.separator, &mut cells)?;
            let cell = |place: Option<usize>| cells.get(place?).copied().filter(|cell| !cell.raw.is_empty());
            let is_node = |pipes: &Places, role| {
                pipes.cell(role, &cells).is_some_and(|name| !looks_numeric(&name.raw) && nodes.has(&name.raw))
            };
            let could_count = |&place: &usize| {
                cell(Some(place)).is_some_and(|cell| !is_nothing(&cell.raw))
                    && (bears(&titles[place].raw) || is_symbol(&titles[place].raw))
            };
            if pipes.is_some_and(|pipes| pipes.is_pipe(&cells) && is_node(pipes, From) && is_node(pipes, To))
            {
                refuse!(at row, "this row has the shape of a pipe, but stands in a table of nodes; move it up to the pipes");
            } else if cell(Some(names)).is_none_or(|name| !nodes.has(&name.text()))
                && cells.iter().any(|cell| says_total(&cell.raw) && !nodes.has(&cell.raw))
            {
                continue;
            } else if let Some(title) = unread().find(could_count).map(|place| titles[place]) {
                let known = "only one each of \"supply\", \"demand\" and \"limit\" is read here";
                refuse!(at title.raw, "the column {} could change the answer, but {known}", quoted(&title.title()));
            }
            check_width(&cells, titles.len())?;
            let Some(name) = cell(Some(names)) else { refuse!(at row, "this row names no node") };
            let [demand, supply, limit, x, y] = amounts.map(|place| cell(place).map(|cell| cell.raw));
            if amounts[..3] != [None; 3] || (x.is_some() && nodes.has(&name.text())) {
                // As in a plot, `y` grows upward.
                let point = x.zip(y).and_then(|(x, y)| Some(Point::new(coordinate(&x)?, -coordinate(&y)?)));
                nodes.add_row(reader, name, Own { demand, supply, limit, point })?;
            }
            if amounts[..2] == [None; 2] {
                cells.iter().for_each(|cell| reader.note_role(&cell.raw, cell.raw, &name.text()));
            }
        }
        let ignored = unread().map(|place| titles[place].title()).filter(|title| !title.is_empty());
        let ignored: Vec<String> = ignored.map(|title| quoted(&title)).collect();
        if !ignored.is_empty() {
            reader.warn(self.header, format!("ignored columns: {}", ignored.join(", ")));
        }
        Ok(Vec::new())
    }

    /// The column that matches the pipes' nodes best. Its title breaks a tie.
    fn names_column(
        &self,
        titles: &[Cell],
        amounts: &[Option<usize>],
        nodes: &Nodes,
    ) -> Result<Option<usize>> {
        let (known, mut matches) = (nodes.folded_names(), vec![Vec::new(); titles.len()]);
        for &row in &self.rows {
            for (found, cell) in matches.iter_mut().zip(Rows::first(row, self.separator)) {
                found.extend(known.contains(&folded(&unguard(cell.text()))).then_some(cell.raw.text));
            }
        }
        let places =
            (0..titles.len()).filter(|&place| !amounts.contains(&Some(place)) && !matches[place].is_empty());
        let rank = |place: usize| {
            // Any column of small numbers matches nodes that are numbered.
            let (title, is_numbers) =
                (titles[place].raw, matches[place].iter().all(|name| looks_numeric(name)));
            (!is_numbers || says_node(&title), matches[place].len(), says_node(&title), title.is_empty())
        };
        let Some(best) = places.clone().max_by_key(|&place| rank(place)) else { return Ok(None) };
        let is_rival = |other: usize| {
            rank(other) == rank(best) || (says_node(&titles[other].raw) && !says_node(&titles[best].raw))
        };
        if places.clone().any(|other| is_rival(other) && matches[other] != matches[best]) {
            refuse!(at self.header, "it is not clear which column of this table names the nodes; give it the title \"node\", and delete any other with such names");
        }
        Ok(Some(best))
    }
}

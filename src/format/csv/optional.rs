//! The columns of demands, supplies and given flows. A table may use these titles for something else, so such a
//! column counts only if all of it is valid, and is otherwise ignored with a warning.

use super::plan::Plan;
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::cells::Cell;
use crate::format::options::ColumnRole;
use crate::format::reader::Reader;
use crate::format::titles::{Meaning, meaning_of};
use crate::model::amount;
use crate::span::Span;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Demand,
    Supply,
    GivenFlow,
}

/// What a row is about.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Node(usize),
    Pipe(usize),
    Nobody,
}

struct Column<'a> {
    kind: Kind,
    place: usize,
    /// Whether it is in a table of nodes, apart from the pipes.
    is_apart: bool,
    title: Span<'a>,
    /// The filled cells.
    cells: Vec<(Owner, Span<'a>)>,
}

pub(super) struct Optional<'a>(Vec<Column<'a>>);

impl<'a> Optional<'a> {
    /// Demands stand on rows of their own, so they are read whatever the caller says of the pipes' columns.
    pub fn new(reader: &Reader, plan: &Plan<'a>) -> Self {
        let column = |place: usize| {
            let title = plan.titles.get(place)?.raw;
            let kind = match meaning_of(&title)?.0 {
                Meaning::Demand => Kind::Demand,
                Meaning::Supply => Kind::Supply,
                Meaning::Role(ColumnRole::Flow) if reader.options.columns.is_none() => Kind::GivenFlow,
                _ => return None,
            };
            Some(Column { kind, place, is_apart: false, title, cells: Vec::new() })
        };
        Self(plan.unread().filter_map(column).collect())
    }

    pub fn add_table(&mut self, titles: &[Cell<'a>]) {
        for (place, title) in titles.iter().map(|cell| cell.raw).enumerate() {
            let kind = match meaning_of(&title) {
                Some((Meaning::Demand, _)) => Kind::Demand,
                Some((Meaning::Supply, _)) => Kind::Supply,
                _ => continue,
            };
            self.0.push(Column { kind, place, is_apart: true, title, cells: Vec::new() });
        }
    }

    pub fn take(&mut self, row: &[Cell<'a>], owner: Owner, is_apart: bool) {
        for column in self.0.iter_mut().filter(|column| column.is_apart == is_apart) {
            column.cells.extend(
                row.get(column.place).filter(|cell| !cell.raw.is_empty()).map(|cell| (owner, cell.raw)),
            );
        }
    }

    /// Returns whether demands were read, and the places of all the columns that were.
    pub fn put_into(
        &self,
        document: &mut Document,
        names_ends: bool,
        reader: &mut Reader,
    ) -> (bool, Vec<usize>) {
        let mut read = Vec::new();
        let [_, has_demands] = [true, false].map(|of_pipes| {
            let is_wanted =
                |column: &&Column| (column.kind == Kind::GivenFlow) == of_pipes && !column.cells.is_empty();
            let columns: Vec<&Column> = self.0.iter().filter(is_wanted).collect();
            let Some(first) = columns.first() else { return false };
            match with_columns(document.clone(), &columns, names_ends) {
                Ok(filled) => {
                    *document = filled;
                    read.extend(columns.iter().filter(|column| !column.is_apart).map(|column| column.place));
                    if of_pipes {
                        reader.survey.columns[first.place] = ColumnRole::Flow.name().to_owned();
                    }
                    true
                }
                Err((cell, error)) => {
                    reader.warn(
                        cell,
                        &format!("the column {} was ignored: {}", quoted(&first.title), error.message()),
                    );
                    false
                }
            }
        });
        (has_demands, read)
    }
}

/// An error comes with the cell to blame.
fn with_columns<'a>(
    mut document: Document,
    columns: &[&Column<'a>],
    names_ends: bool,
) -> std::result::Result<Document, (Span<'a>, Error)> {
    for (index, column) in columns.iter().enumerate() {
        if columns[..index].iter().any(|earlier| earlier.kind == column.kind) {
            return Err((column.title, Error::new("two columns have this title")));
        }
        let mut is_taken = vec![false; document.network().node_count()];
        for &(owner, cell) in &column.cells {
            put_cell(&mut document, column.kind, owner, &cell, &mut is_taken)
                .map_err(|error| (cell, error))?;
        }
    }
    match document.network().net_demand() {
        net if net != 0 && names_ends => Err((
            columns[0].title,
            Error::new(format!(
                "beside a source and a sink, demands must add up to 0, and these come to {net}"
            )),
        )),
        _ => Ok(document),
    }
}

fn put_cell(
    document: &mut Document,
    kind: Kind,
    owner: Owner,
    cell: &str,
    is_taken: &mut [bool],
) -> Result<()> {
    match (kind, owner) {
        (Kind::GivenFlow, Owner::Pipe(pipe)) => {
            document.set_given_flow(pipe, Some(amount::within_limit(amount::parse(cell)?)?))
        }
        (Kind::GivenFlow, _) => refuse!("{} stands on a row that is no pipe", quoted(cell)),
        (_, Owner::Node(node)) if std::mem::replace(&mut is_taken[node], true) => {
            refuse!("a node has two rows in it")
        }
        (_, Owner::Node(node)) => {
            let amount = amount::parse_signed(cell, amount::parse)?;
            let demand =
                document.network().demand(node) + if kind == Kind::Supply { -amount } else { amount };
            document.network_mut().set_demand(node, demand)?;
        }
        _ => refuse!("{} does not stand on a row with a node's name alone", quoted(cell)),
    }
    Ok(())
}

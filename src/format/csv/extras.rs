//! What a table holds that reading ignores.

use super::table::Table;
use crate::format::cells::{Cell, Rows};
use crate::format::lines::is_line_break;
use crate::format::options::ColumnRole::{Capacity, From, To};
use crate::format::reader::Traits;
use crate::format::titles::{Meaning, Standing, meaning_of};
use crate::span::Span;

/// One row's worth.
pub(in crate::format) enum Extras<'a> {
    Comment(Span<'a>),
    /// A pipe's cells in the ignored columns.
    OfPipe(Vec<String>),
    /// Any other row that was not read whole, as words.
    Loose(String),
}

/// Goes through a table that was read, and returns the titles of its ignored columns.
pub(in crate::format) fn extras<'a>(
    table: Table<'a>,
    body: Span<'a>,
    traits: &Traits,
    take: &mut dyn FnMut(Extras<'a>),
) -> Vec<String> {
    let text = |cell: Option<&Cell>| cell.map_or(String::new(), |cell| cell.text().into_owned());
    let (mut rows, mut pipe_rows) = (Rows::new(body, table.delimiter), traits.pipe_rows.iter().peekable());
    while let Ok(Some(row)) = rows.advance() {
        let cells: Vec<String> =
            traits.ignored_columns.iter().map(|&place| text(rows.cells.get(place))).collect();
        let is_foot = traits.foot.is_some_and(|foot| row.start >= foot);
        if is_foot && traits.is_foot_read && !rows.cells.is_empty() {
            continue;
        } else if rows.cells.is_empty() {
            take(Extras::Comment(row));
        } else if pipe_rows.peek() == Some(&&row.start) {
            while pipe_rows.next_if_eq(&&row.start).is_some() {
                take(Extras::OfPipe(cells.clone()));
            }
        } else if is_foot || cells.iter().any(|cell| !cell.is_empty()) {
            let words: Vec<_> =
                rows.cells.iter().map(|cell| cell.text()).filter(|cell| !cell.is_empty()).collect();
            take(Extras::Loose(words.join(", ").replace(is_line_break, " ")));
        }
    }
    let titles = table.titles();
    let title = |&place: &usize| match text(titles.get(place)) {
        title if title.is_empty() => format!("column {}", place + 1),
        title if could_count(&title) => format!("ignored {title}"),
        title => title,
    };
    traits.ignored_columns.iter().map(title).collect()
}

/// Whether a column with this title, written out beside minflow's own, might be read or clash with one that is.
fn could_count(title: &str) -> bool {
    meaning_of(title).is_some_and(|(meaning, standing)| {
        standing == Standing::Sure
            || !matches!(meaning, Meaning::Role(From | To | Capacity) | Meaning::Direction)
    })
}

//! What a table holds that reading ignores.

use super::cells::{Cell, Rows, split_row};
use super::columns::Columns;
use super::optional::is_optional;
use crate::format::lines::is_line_break;
use crate::span::Span;

/// One row's worth.
pub(in crate::format) enum Extras<'a> {
    Comment(Span<'a>),
    /// A pipe's cells in the ignored columns.
    OfPipe(Vec<String>),
    /// The same cells of any other row, as words.
    Loose(String),
}

/// Goes through a table that reads, and returns the titles of its ignored columns.
pub(in crate::format) fn extras<'a>(
    header: Span<'a>,
    body: Span<'a>,
    delimiter: char,
    optional: &[usize],
    mut take: impl FnMut(Extras<'a>),
) -> Vec<String> {
    let mut titles = Vec::new();
    let Ok(columns) =
        split_row(header, delimiter, &mut titles).and_then(|_| Columns::new(&titles, header, delimiter))
    else {
        return Vec::new();
    };
    let ignored = columns.ignored(&titles, optional);
    let text = |cell: Option<&Cell>| cell.map_or(String::new(), |cell| cell.text().into_owned());
    let mut rows = Rows::new(body, delimiter);
    while let Ok(Some(row)) = rows.advance() {
        let cells: Vec<String> = ignored.iter().map(|&place| text(rows.cells.get(place))).collect();
        if rows.cells.is_empty() {
            take(Extras::Comment(row));
        } else if columns.has_pipe(&rows.cells) {
            take(Extras::OfPipe(cells));
        } else if cells.iter().any(|cell| !cell.is_empty()) {
            let words: Vec<_> =
                rows.cells.iter().map(|cell| cell.text()).filter(|cell| !cell.is_empty()).collect();
            take(Extras::Loose(words.join(", ").replace(is_line_break, " ")));
        }
    }
    let title = |&place: &usize| match text(titles.get(place)) {
        title if title.is_empty() => format!("column {}", place + 1),
        // Written out again it might be valid, or clash with a column that is.
        title if is_optional(&title) => format!("ignored {title}"),
        title => title,
    };
    ignored.iter().map(title).collect()
}

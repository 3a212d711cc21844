//! Looks at rows of text once, and settles their dialect or asks. It keeps no row.

mod columns;
mod counts;
mod numbers;
mod square;
mod start;
mod two_columns;

use super::cells::{is_like_pair, split_row};
use super::foreign::or_adjacency_list;
use super::options::ReadOptions;
use super::sheet::Sheet;
use crate::dialect::{ColumnRole, Header, Shape};
use crate::error::Result;
use crate::span::Span;
pub(super) use counts::fits;
use start::Kind;

/// An error comes with the likeliest dialect.
pub(super) fn sniff<'a>(text: Span<'a>, options: &ReadOptions, is_code: bool) -> Result<Sheet<'a>> {
    let mut sheet = Sheet { options: options.clone(), body: text, is_code, ..Sheet::default() };
    (sheet.dialect.is_two_way, sheet.dialect.is_pairs) = (options.undirected, options.pairs);
    match fill_in(&mut sheet) {
        Ok(()) => Ok(sheet),
        Err(error) => {
            if sheet.dialect.columns.is_empty() && sheet.rows().take(2).all(|row| is_like_pair(&row)) {
                sheet.dialect.columns = vec![ColumnRole::From, ColumnRole::To];
            }
            Err(or_adjacency_list(&sheet, error).guessing(sheet.dialect.clone(), sheet.preview()))
        }
    }
}

fn fill_in(sheet: &mut Sheet) -> Result<()> {
    let (text, start) = (sheet.body, start::find(sheet.body, &sheet.options)?);
    (sheet.above, sheet.header) = (text.slice(..start.line.start - text.start), start.line.slice(..0));
    (sheet.body, sheet.separator) = (text.from(start.line), start.separator);
    sheet.dialect.header = match sheet.options.header.clone() {
        Some(header) => header,
        None if start.kind == Kind::Titles => Header::Titles,
        None if start.kind == Kind::Pair => two_columns::header(sheet)?,
        None if sheet.options.matrix && sheet.options.pairs => Header::None,
        None => counts::header(sheet)?,
    };
    if sheet.dialect.header == Header::Titles {
        sheet.header = split_row(sheet.body, sheet.separator, &mut sheet.titles)?;
        sheet.body = sheet.body.after(sheet.header);
    }
    numbers::take_header(sheet)?;
    if square::is_matrix(sheet)? {
        sheet.dialect.shape = Shape::Matrix;
        sheet.dialect.first_node = sheet.titles.is_empty().then(|| numbers::first_of_matrix(sheet));
        return Ok(());
    }
    numbers::take_ends(sheet, text);
    sheet.dialect.first_node = numbers::first_node(sheet)?;
    columns::choose(sheet)
}

//! The strict read of a sheet, by its dialect. A bad cell is an error, and nothing is tried a second way.

mod loose;
mod matrix;
mod numbered;
mod pair_matrix;
mod table;
pub(super) mod transport;

use super::foreign::or_adjacency_list;
use super::kind::Format;
use super::reader::{Reader, Reading};
use super::sheet::Sheet;
use crate::dialect::{ColumnRole, HeaderRole, Shape};
use crate::error::Result;
pub(super) use loose::could_mislead;

pub(super) fn read<'a>(mut reader: Reader<'a>, sheet: &Sheet<'a>) -> Result<Reading> {
    (reader.found.dialect, reader.found.preview) = (sheet.dialect.clone(), sheet.preview());
    reader.found.remarks.header_start = sheet.header.start;
    sheet.doubts.iter().for_each(|doubt| reader.doubt(doubt.clone()));
    reader.note_comments(if sheet.titles.is_empty() { sheet.header } else { sheet.header.slice(..0) });
    if sheet.dialect.shape == Shape::Rows && !sheet.dialect.columns.contains(&ColumnRole::Capacity) {
        reader.lacks_capacities = Some(sheet.header);
    }
    reader.has_costs = sheet.dialect.columns.contains(&ColumnRole::Cost);
    let rate = sheet.number(HeaderRole::Rate).map(|rate| reader.amount(rate));
    reader.extras.rate = match rate.transpose() {
        Ok(rate) => rate,
        Err(error) => return reader.finish(Err(error.about("the rate")), Format::Csv),
    };
    let numbered = if sheet.number(HeaderRole::Source).is_some() { Format::Bounds } else { Format::Judge };
    let (outcome, format) = match (sheet.dialect.shape, sheet.dialect.first_node) {
        (Shape::Matrix, _) if sheet.dialect.is_pairs => (pair_matrix::read(&mut reader, sheet), Format::Csv),
        (Shape::Matrix, _) => (matrix::read(&mut reader, sheet), Format::Csv),
        (_, None) => (table::read(&mut reader, sheet), Format::Csv),
        (_, Some(_)) => (numbered::read(&mut reader, sheet), numbered),
    };
    reader.finish(outcome.map_err(|error| or_adjacency_list(sheet, error)), format)
}

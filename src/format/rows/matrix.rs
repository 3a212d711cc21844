//! A matrix of capacities: bare, below its count of nodes, or with names above and beside it.

use std::collections::{BTreeSet, HashSet};

use super::numbered::header_ends;
use crate::dialect::HeaderRole;
use crate::document::Document;
use crate::error::{Result, counted, quoted, refuse};
use crate::format::cells::{Cell, Rows, is_nothing, width_of};
use crate::format::ends::Otherwise;
use crate::format::lines::{end_of, raw_lines};
use crate::format::names::{self, unguard};
use crate::format::note::Note;
use crate::format::reader::{Amounts, Reader};
use crate::format::sheet::Sheet;
use crate::format::statements::conclude;
use crate::format::titles::{says_total, words_in};
use crate::model::numeral::looks_numeric;
use crate::model::{NameIndex, Network};

pub(super) fn read<'a>(reader: &mut Reader<'a>, sheet: &Sheet<'a>) -> Result<Document> {
    raw_lines(sheet.above).for_each(|line| reader.note(line));
    let first = sheet.rows().next().unwrap_or_default();
    let margin = first.iter().take_while(|cell| cell.raw.is_empty()).count();
    let has_labels = take_nodes(reader, sheet, &first[margin..])?;
    let (size, ends) = (reader.network.node_count(), header_ends(reader, sheet)?);
    let (mut rows, mut seen, mut two_way) =
        (Rows::new(sheet.body, sheet.separator), HashSet::new(), BTreeSet::new());
    while let Some(row) = rows.advance()? {
        let (cells, count) = (rows.cells.get(margin..).unwrap_or_default(), seen.len());
        if width_of(cells) == 0 || (count == size && Note::new(row).may_state()) {
            reader.note(row);
            continue;
        } else if count == size {
            refuse!(at row, "this row is one too many for a matrix of {size} nodes");
        }
        let label =
            Some(unguard(cells[0].text())).filter(|label| has_labels && reader.network.name(count) != *label);
        let from = label.map_or(Some(count), |label| names::find(&reader.network, &label));
        let Some(from) = from.filter(|&from| seen.insert(from)) else {
            refuse!(at row, "{} must be the name above one column, and start one row", quoted(&cells[0].raw))
        };
        let cells = &cells[usize::from(has_labels)..];
        if width_of(cells) > size || cells.len() < size {
            refuse!(at row, "this row has {}, but the matrix has {size} nodes", counted(cells.len(), "cell"));
        }
        for (to, cell) in cells.iter().enumerate().filter(|(_, cell)| !is_nothing(&cell.raw)) {
            let upper = reader.capacity(cell.raw)?;
            // A symmetric matrix has each two-way pipe twice.
            if !reader.options.undirected
                || (!two_way.remove(&(to, from, upper)) && two_way.insert((from, to, upper)))
            {
                reader.add_pipe(cell.raw, |_| Ok((from, to, Amounts { upper, ..Amounts::default() })))?;
            }
        }
    }
    if seen.len() < size {
        let rows = counted(seen.len(), "row");
        refuse!(at end_of(sheet.body), "this matrix of {size} nodes has {rows}; is the input cut off?");
    }
    let is_bare = ends == [None; 2] && sheet.titles.is_empty();
    conclude(reader, if is_bare { Otherwise::Outermost } else { Otherwise::Likely(ends) }, false)
}

/// By the header and the `first` row. Returns whether each row starts with its node's name.
fn take_nodes(reader: &mut Reader, sheet: &Sheet, first: &[Cell]) -> Result<bool> {
    let names: Vec<&Cell> = sheet.titles.iter().filter(|title| !title.raw.is_empty()).collect();
    if let Some(count) = sheet.number(HeaderRole::Nodes) {
        return reader.start(count, None).map(|_| false);
    } else if names.is_empty() || first.is_empty() {
        reader.network = Network::without_ends(width_of(first))?;
        return Ok(false);
    }
    let has_corner = names.len() == sheet.rows().take_while(|row| row.len() >= first.len()).count() + 1
        && !sheet.titles[0].raw.is_empty()
        && first.len() >= names.len();
    if let Some(total) = names.last().filter(|name| says_total(&name.raw)) {
        refuse!(at total.raw, "this would be a node; delete the totals from the matrix");
    } else if has_corner && words_in(&names[0].raw) == ["to", "from"] {
        refuse!(at names[0].raw, "pipes run from a row to a column; transpose the matrix, or empty this corner");
    }
    let mut index = NameIndex::default();
    for name in names.iter().skip(has_corner.into()) {
        index.add_new(&unguard(name.text())).map_err(|error| error.at(name.raw))?;
    }
    reader.network.set_names(index.into_names());
    Ok(has_corner
        || width_of(first) > names.len()
        || !(looks_numeric(&first[0].raw) || is_nothing(&first[0].raw)))
}

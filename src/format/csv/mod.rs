//! CSV and TSV with named nodes.

mod cells;
mod columns;
mod ends;
mod extras;
mod names;
mod optional;
mod write;

use super::lines::lines;
use super::reader::{Reader, amount_in, check_not_group, in_pipe};
use crate::document::Document;
use crate::error::{Result, quoted, refuse};
use crate::model::{IndexMap, MAX_SIZE, NameIndex, Network, amount, is_blank, name_as_number};
use crate::span::Span;
use cells::{Cell, Rows, split_row};
use columns::Columns;
pub(super) use columns::header_at;
pub(super) use ends::{comment_alone, named_as, names_an_end};
pub(super) use extras::{Extras, extras};
pub(super) use names::quote;
use optional::{Optional, Owner};
pub(super) use write::{check_fit, write};

pub(super) fn read<'a>(reader: &mut Reader<'a>, header: Span<'a>, delimiter: char) -> Result<Document> {
    let mut titles = Vec::new();
    split_row(header, delimiter, &mut titles)?;
    let (columns, mut optional) = (Columns::new(&titles, header, delimiter)?, Optional::new(&titles));
    let body = reader.text.after(header);
    // Counting first refuses an oversized file before it costs memory.
    if let Some(line) = lines(body).nth(reader.options.max_size) {
        let (mut rows, mut count) = (Rows::new(body, delimiter), 0);
        while rows.advance()?.is_some() {
            count += usize::from(columns.has_pipe(&rows.cells));
            reader.check_size(count, "pipes", line)?;
        }
    }
    let mut index = NameIndex::default();
    // The pipes gather here until the nodes are known.
    let mut gathered = Network::without_ends(MAX_SIZE)?;
    let (mut rows, mut comments) = (Rows::new(body, delimiter), Vec::new());
    while let Some(row) = rows.advance()? {
        let cells = &rows.cells[..];
        if cells.is_empty() {
            comments.extend(row.contains('#').then_some(row));
            continue;
        }
        columns.check_quotes(cells)?;
        let mut node = |cell: Cell| {
            let node = index.get_or_add(&names::unguard(cell.text())).map_err(|error| error.at(cell.raw))?;
            reader.check_size(node + 1, "nodes", cell.raw).map(|()| node)
        };
        if let Some(extra) = cells.iter().skip(columns.count).find(|cell| !cell.raw.is_empty()) {
            refuse!(
                at extra.raw,
                "this row has more cells than the header; put a name with a delimiter in quotes, and write \
                 numbers without the separator: 1,000 could be one or a thousand"
            );
        }
        match (columns.from(cells), columns.to(cells)) {
            (Some(from), None) if !columns.has_pipe(cells) => optional.take(cells, Owner::Node(node(from)?)),
            (None, None) if !columns.has_pipe(cells) => optional.take(cells, Owner::Nobody),
            (Some(from), Some(to)) => {
                let (from, to) = (node(from)?, node(to)?);
                in_pipe(&mut gathered, row, |network| {
                    let (lower, upper) = read_bounds(reader, &columns, cells)?;
                    network.add_pipe(from, to, lower, Some(upper))
                })?;
                optional.take(cells, Owner::Pipe(gathered.pipes().len() - 1));
                if columns.is_short(cells) && reader.text.after(row).is_empty() {
                    reader.warn(row, "the last row has fewer cells than the header; is the file cut off?");
                }
            }
            (from, _) => {
                refuse!(at row, "this pipe has no \"{}\" node", if from.is_none() { "from" } else { "to" })
            }
        }
    }
    if index.names.is_empty() {
        refuse!(at header, "there are no rows below the header");
    }
    let is_hash_name = |row: &Span| row.strip_prefix('#').is_some_and(|rest| !rest.starts_with(is_blank));
    if let Some(&row) = comments.iter().find(|row| is_hash_name(row) && columns.resembles_pipe(**row)) {
        reader.warn(row, "this row was skipped as a comment; if # starts a name, put the name in quotes");
    }
    let twins = names::look_alike(&index.names)
        .map(|[one, other]| format!("{} and {} look alike, but are two nodes", quoted(one), quoted(other)));
    twins.iter().for_each(|warning| reader.warn(header, warning));
    let comments = ends::comments(reader.text.slice(..header.start), &comments, delimiter);
    gathered.set_names(index.names.clone());
    let names_ends = ends::are_named(reader, &index, &comments, delimiter);
    let mut document = Document::from(gathered);
    let has_demands = optional.put_into(&mut document, names_ends, reader);
    if names_ends || !has_demands {
        let (source, sink) = ends::find(reader, &index, document.network().pipes(), &comments, delimiter)
            .map_err(|error| twins.iter().fold(error, |error, twins| error.noting(twins)))?;
        document.network_mut().set_ends(source, sink)?;
    }
    reader.traits.has_only_capacities = !has_demands && !columns.has_lower_bounds();
    columns.warn_of_ignored(reader, &titles, header);
    Ok(in_number_order(document))
}

/// Puts nodes named 1 to N in that order, so that a numbered network comes back from CSV as it was.
fn in_number_order(document: Document) -> Document {
    let (network, count) = (document.network(), document.network().node_count());
    let place =
        |node| name_as_number(&network.name(node)).filter(|&number| number <= count).map(|number| number - 1);
    if (0..count).any(|node| place(node).is_none()) {
        return document;
    }
    let mut ordered =
        document.remapped(&IndexMap { nodes: (0..count).map(place).collect(), ..IndexMap::default() });
    ordered.positions.clear();
    ordered
}

fn read_bounds(reader: &mut Reader, columns: &Columns, cells: &[Cell]) -> Result<(u64, u64)> {
    let Some(capacity) = columns.upper(cells) else {
        refuse!("the capacity is missing; write inf for no limit")
    };
    let upper = reader.capacity(capacity.raw)?;
    [columns.lower(cells), columns.must_fill(cells)]
        .iter()
        .flatten()
        .try_for_each(|cell| check_not_group(cell.raw))?;
    let lower = columns.lower(cells).map_or(Ok(0), |cell| amount_in(cell.raw))?;
    let Some(flag) = columns.must_fill(cells).map(|cell| cell.raw) else { return Ok((lower, upper)) };
    let is_among = |words: [&str; 4]| words.iter().any(|word| flag.eq_ignore_ascii_case(word));
    match amount::parse(&flag).ok() {
        value if value == Some(1) || is_among(["true", "yes", "y", "x"]) => Ok((lower.max(upper), upper)),
        value if value == Some(0) || is_among(["false", "no", "n", "-"]) => Ok((lower, upper)),
        _ => {
            refuse!(at flag, "must fill is {}, but 0 or 1 is expected (or true, yes, x, false, no)", quoted(&flag))
        }
    }
}

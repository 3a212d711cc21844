//! CSV and TSV with named nodes.

mod cells;
mod columns;
mod ends;
mod extras;
mod names;

use std::fmt::Write;

use super::lines::lines;
use super::numbering::in_number_order;
use super::reader::{Reader, amount_in, check_not_group, in_pipe};
use crate::error::{Result, quoted, refuse};
use crate::model::{Amount, MAX_SIZE, NameIndex, Network, amount, is_blank};
use crate::span::Span;
use cells::{Cell, Rows};
use columns::Columns;
pub(super) use columns::header_at;
pub(super) use ends::{comment_alone, names_an_end};
pub(super) use extras::{Extras, extras};
pub(super) use names::quote;

pub(super) fn read<'a>(reader: &mut Reader<'a>, header: Span<'a>, delimiter: char) -> Result<Network> {
    let columns = Columns::read(reader, header, delimiter)?;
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
    let mut gathered = Network::new(MAX_SIZE, 0, 0)?;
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
            (Some(from), None) if !columns.has_pipe(cells) => drop(node(from)?),
            (None, None) if !columns.has_pipe(cells) => {}
            (Some(from), Some(to)) => {
                let (from, to) = (node(from)?, node(to)?);
                in_pipe(&mut gathered, row, |network| {
                    let (lower, upper) = read_bounds(reader, &columns, cells)?;
                    network.add_pipe(from, to, lower, Some(upper))
                })?;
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
    let (source, sink) = ends::find(reader, &index, gathered.pipes(), &comments, delimiter)
        .map_err(|error| twins.iter().fold(error, |error, twins| error.noting(twins)))?;
    gathered.set_names(index.names);
    gathered.set_ends(source, sink)?;
    Ok(in_number_order(gathered))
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

pub(super) fn write(network: &Network) -> String {
    let mut text = String::new();
    for (role, node) in [("source", network.source()), ("sink", network.sink())] {
        let _ =
            writeln!(text, "{}", names::quote(&format!("# {role}: {}", names::guard(&network.name(node)))));
    }
    text.push_str("from,to,lower,upper\n");
    let cell = |node| names::quote(&names::guard(&network.name(node)));
    let mut has_pipes = vec![false; network.node_count()];
    for pipe in network.pipes() {
        (has_pipes[pipe.from()], has_pipes[pipe.to()]) = (true, true);
        let _ = writeln!(
            text,
            "{},{},{},{}",
            cell(pipe.from()),
            cell(pipe.to()),
            pipe.lower,
            Amount(pipe.upper, "inf")
        );
    }
    for node in (0..network.node_count()).filter(|&node| !has_pipes[node]) {
        let _ = writeln!(text, "{},,,", cell(node));
    }
    text
}

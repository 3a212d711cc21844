//! A table of nodes in a second file, or on another sheet of a workbook.

use super::cells::{Cell, Rows, filled, separator_of};
use super::lines::{MAX_TITLE_LINES, lines, raw_lines};
use super::node_table::NodeTable;
use super::nodes::Nodes;
use super::reader::Reader;
use super::titles::{bears, heads_node_table, names_ends, node_role_of};
use crate::error::{Result, refuse};
use crate::span::Span;

fn cells(line: Span<'_>) -> Vec<Cell<'_>> {
    Rows::first(line, separator_of(line))
}

/// Whether it is a table of nodes with something to read, and has no pipes.
pub(crate) fn holds_nodes(text: &str) -> bool {
    let is_read = |title: &Cell| node_role_of(&title.raw).is_some() || bears(&title.raw);
    let has_pipes = || lines(Span::whole(text)).any(|line| line.len() < 1000 && names_ends(&cells(line)));
    header_of(Span::whole(text)).is_some_and(|header| cells(header).iter().any(is_read)) && !has_pipes()
}

/// Its row of titles, unless it holds pipes.
fn header_of(text: Span<'_>) -> Option<Span<'_>> {
    let is_telling =
        |&line: &Span| names_ends(&cells(line)) || heads_node_table(&filled(&cells(line))) || has_index(line);
    lines(text).take(MAX_TITLE_LINES).find(is_telling).filter(|&line| !names_ends(&cells(line)))
}

/// pandas leaves the title of its index empty, as in `,demand`.
fn has_index(line: Span) -> bool {
    let mut titles = filled(&cells(line));
    titles.push(Span::whole("index"));
    line.starts_with([',', ';', '\t']) && heads_node_table(&titles)
}

pub(super) fn read_all(reader: &mut Reader) -> Result<()> {
    let (text, part) = (reader.text, reader.part);
    for annex in reader.annexes {
        (reader.text, reader.part) = (Span::whole(annex.text), Some(annex.name));
        let earlier_notes = reader.notes.len();
        let outcome = read(reader);
        // What it states is judged later, as a part of the main text.
        reader.notes[earlier_notes..].iter_mut().for_each(|note| note.line = text.slice(..0));
        (reader.text, reader.part) = (text, part);
        outcome.map_err(|error| error.locate_in(Some(annex.name), annex.text))?;
    }
    Ok(())
}

fn read(reader: &mut Reader) -> Result<()> {
    let Some(header) = header_of(reader.text) else {
        refuse!("this is no table of nodes; give it titles such as node,demand or node,limit")
    };
    raw_lines(reader.text.slice(..header.start)).for_each(|line| reader.note(line));
    let mut table = NodeTable { header, separator: separator_of(header), rows: Vec::new() };
    let mut rows = Rows::new(reader.text.after(header), table.separator);
    while let Some(row) = rows.advance()? {
        if rows.cells.is_empty() { reader.note(row) } else { table.rows.push(row) }
    }
    let mut nodes = Nodes::of(&reader.network)?;
    if table.read(reader, &mut nodes, None)?.len() > 1 {
        refuse!(at header, "no column of this table names the nodes of the pipes");
    }
    nodes.put_into(reader, header)
}

//! Rows with named nodes: CSV, TSV, and lists of pipes without a header.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::loose::{self, Loose};
use crate::dialect::ColumnRole::{Demand, From, Skip, Supply, To};
use crate::dialect::{HeaderRole, Setting};
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::cells::{Cell, Rows, check_width, filled, is_nothing, unclosed};
use crate::format::ends::Otherwise;
use crate::format::lines::{BLANKS, end_of, is_comment, raw_lines};
use crate::format::names;
use crate::format::node_table::NodeTable;
use crate::format::nodes::Nodes;
use crate::format::note::Note;
use crate::format::places::{Places, amounts};
use crate::format::reader::{Reader, miscount};
use crate::format::sheet::Sheet;
use crate::format::statements::conclude;
use crate::format::titles::{IGNORED, bears, heads_node_table, role_of};
use crate::span::Span;

struct Table<'s, 'a> {
    sheet: &'s Sheet<'a>,
    places: Places,
    /// The places of the columns that are not read, without a spreadsheet's margin.
    ignored: Vec<usize>,
    nodes: Nodes<'a>,
    row_count: usize,
    last_pipe: Span<'a>,
    /// Each with the index of the next pipe. What they are can be told only once all the nodes are known.
    loose: Vec<(Span<'a>, usize)>,
    node_tables: Vec<NodeTable<'a>>,
    is_in_nodes: bool,
    /// All that the rows name as nodes, but for the first cell of those that start with `#`.
    names: OnceCell<HashSet<&'a str>>,
}

pub(super) fn read<'a>(reader: &mut Reader<'a>, sheet: &Sheet<'a>) -> Result<Document> {
    let (roles, places) = (&sheet.dialect.columns, Places::new(&sheet.dialect.columns));
    let is_margin = |&place: &usize| sheet.titles.get(place).is_some_and(|title| title.raw.is_empty());
    let ignored = (0..roles.len()).skip_while(is_margin).filter(|&place| roles[place] == Skip).collect();
    let (nodes, row_count, loose, node_tables, is_in_nodes, names) = Default::default();
    let last_pipe = sheet.header;
    let mut table =
        Table { sheet, places, ignored, nodes, row_count, last_pipe, loose, node_tables, is_in_nodes, names };
    table.check_quotes(&sheet.titles)?;
    for line in raw_lines(sheet.above) {
        table.take_row(reader, line, &sheet.cells(line))?;
    }
    table.is_in_nodes = false;
    let mut rows = Rows::new(sheet.body, sheet.separator);
    while let Some(row) = rows.advance()? {
        let of_comment = is_comment(&row).then(|| sheet.cells(row));
        table.take_row(reader, row, of_comment.as_ref().unwrap_or(&rows.cells))?;
    }
    reader.note_comments(sheet.below);
    for node_table in &table.node_tables {
        let unread = node_table.read(reader, &mut table.nodes, Some(&places))?;
        table.loose.extend(unread.into_iter().map(|row| (row, usize::MAX)));
    }
    let loose = Loose::new(reader, sheet, table.last_pipe);
    table.loose.iter().try_for_each(|&(row, pipe)| loose.take(reader, &mut table.nodes, row, pipe))?;
    table.check_counts(sheet)?;
    table.tell_of_ignored(reader, sheet);
    table.nodes.put_into(reader, sheet.header)?;
    let unknown = |word: Span| Error::new(format!("no row has the node {}", quoted(&word))).at(word);
    let end = |role| {
        sheet.number(role).map(|word| names::find(&reader.network, &word).ok_or_else(|| unknown(word)))
    };
    let otherwise = match [end(HeaderRole::Source).transpose()?, end(HeaderRole::Sink).transpose()?] {
        [None, None] => Otherwise::UnlessDemands,
        own => Otherwise::Likely(own),
    };
    conclude(reader, otherwise, places.has_lower_bounds())
}

impl<'a> Table<'_, 'a> {
    fn take_row(&mut self, reader: &mut Reader<'a>, row: Span<'a>, cells: &[Cell<'a>]) -> Result<()> {
        let (sheet, places) = (self.sheet, self.places);
        self.check_quotes(cells)?;
        let (is_above, is_hashed) = (row.start < sheet.header.start, is_comment(&row));
        // Without a header, the first pipe may look like a comment.
        let may_be_pipe = !self.is_in_nodes && (!is_above || (is_hashed && sheet.header.is_empty()));
        let is_header = || places.telling_number().is_none() && row.text == sheet.header.text;
        if may_be_pipe
            && places.is_pipe(cells)
            && !is_header()
            && (!is_hashed || self.is_hashed_pipe(row, cells[0].raw)?)
        {
            return self.take_pipe(reader, row, cells);
        }
        let words = filled(cells);
        let is_node = |word: &Span| self.nodes.has(word);
        let starts_with_node = words.first().is_some_and(is_node);
        let is_set_out = sheet.separator != BLANKS || words.iter().any(|word| role_of(word).is_some());
        let may_be_titles = is_set_out && !words.iter().any(is_node) && (is_above || self.row_count > 0);
        // Markdown's rule below the titles, or a row of units.
        let is_trimming =
            |word: &Span| word.contains("---") || word.starts_with(['(', '[']) && self.row_count == 0;
        if words.iter().all(is_trimming) && !starts_with_node
            || (is_hashed && !(self.is_in_nodes && starts_with_node))
        {
            reader.note(row);
        } else if row.text == sheet.header.text {
            self.is_in_nodes = false;
        } else if may_be_titles && heads_node_table(&words) {
            self.node_tables.push(NodeTable { header: row, separator: sheet.separator, rows: Vec::new() });
            self.is_in_nodes = true;
        } else if self.is_in_nodes && (starts_with_node || words.len() > 1 && !Note::new(row).may_state()) {
            self.node_tables.last_mut().into_iter().for_each(|table| table.rows.push(row));
        } else {
            self.loose.push((row, reader.network.pipes().len()));
        }
        Ok(())
    }

    /// For a row in the shape of a pipe whose `first` cell starts with `#`.
    fn is_hashed_pipe(&self, row: Span, first: Span) -> Result<bool> {
        let Self { sheet, places, .. } = *self;
        let names_in = |line: Span<'a>| {
            let nodes = [From, To].map(|role| places.cell(role, &sheet.cells(line)));
            nodes.into_iter().flatten().filter(move |name| !is_comment(&line) || name.raw.start > line.start)
        };
        let lines = raw_lines(sheet.above).chain(raw_lines(sheet.body));
        let names = self.names.get_or_init(|| lines.flat_map(names_in).map(|name| name.raw.text).collect());
        let bare = first.strip_prefix('#').unwrap_or(&first).trim_start();
        let is_pipe = names.contains(first.text) && matches!(sheet.dialect.columns[0], From | To);
        let is_comment = bare.is_empty() || bare.starts_with('#') || names.contains(bare);
        if !is_pipe && !is_comment && !Note::new(row).may_state() {
            refuse!(at row, "this row may be a pipe or a comment; put {} in quotes, or start it with ##", quoted(&first));
        }
        Ok(is_pipe)
    }

    fn take_pipe(&mut self, reader: &mut Reader<'a>, row: Span<'a>, cells: &[Cell<'a>]) -> Result<()> {
        let Self { sheet, places, .. } = *self;
        check_width(cells, sheet.dialect.columns.len())?;
        let (pipe, cell) =
            (reader.network.pipes().len(), |role| places.cell(role, cells).map(|cell| cell.raw));
        let [from, to] = [From, To].map(|role| self.nodes.add(reader, cells[places.of(role).unwrap_or(0)]));
        reader.add_pipe(row, |reader| Ok((from?, to?, amounts(reader, cell)?)))?;
        if let Some(cell) = [Demand, Supply].into_iter().filter_map(cell).find(|cell| !is_nothing(cell)) {
            let cause =
                "this may be a lower bound; a supply or a demand needs a table of nodes below the pipes";
            return Err(Error::new(cause).at(cell).asking(&[Setting::Columns]));
        }
        let kept = |&place: &usize| cells.get(place).map_or(String::new(), |cell| cell.text().into());
        if reader.options.keeps_remarks {
            reader.found.remarks.set_cells(pipe, self.ignored.iter().map(kept).collect());
        }
        if let (BLANKS, Some(last)) = (sheet.separator, cells.last()) {
            reader.note_comments(row.after(last.raw));
        }
        (self.row_count, self.last_pipe) = (self.row_count + 1, row);
        Ok(())
    }

    fn check_counts(&self, sheet: &Sheet) -> Result<()> {
        let [nodes, pipes] = [HeaderRole::Nodes, HeaderRole::Pipes].map(|role| sheet.number(role));
        let pipes = pipes.map_or(Ok(self.row_count), |pipes| sheet.options.count_in(pipes, "pipes"))?;
        match (self.nodes.count(), nodes.and_then(|nodes| nodes.parse().ok())) {
            (0, _) => refuse!(at sheet.header, "there are no rows below the header"),
            _ if pipes != self.row_count => Err(miscount(end_of(sheet.body), pipes, self.row_count)),
            (named, Some(most)) if named > most && !sheet.options.pairs => {
                refuse!(at sheet.header, "the rows name {named} nodes, not {most}")
            }
            _ => Ok(()),
        }
    }

    fn tell_of_ignored(&self, reader: &mut Reader, sheet: &Sheet) {
        let (told, mut listed) = (reader.options.columns.as_ref().map_or(0, Vec::len), Vec::new());
        for &place in &self.ignored {
            let title = sheet.titles.get(place).map(|title| title.title()).filter(|title| !title.is_empty());
            let is_filler = |cell: &String| ["", "->", "→"].contains(&&cell[..]);
            let is_spacer = reader.found.preview.lines.iter().all(|row| row.get(place).is_none_or(is_filler));
            let name = title.as_deref().map_or(format!("column {} without a title", place + 1), quoted);
            listed.extend((place >= told && !is_spacer).then_some(name));
            // Written out beside minflow's own columns, it must not come to be read.
            let title = title.unwrap_or(format!("column {}", place + 1));
            let could_count = bears(&title) || role_of(&title).is_some();
            reader.found.remarks.columns.push(if could_count { format!("{IGNORED} {title}") } else { title });
        }
        if !listed.is_empty() {
            reader.warn(sheet.header, format!("ignored columns: {}", listed.join(", ")));
        }
        let mut lacking = sheet.dialect.columns.iter().skip(sheet.cells(self.last_pipe).len());
        if self.last_pipe.end() == reader.text.end() && lacking.any(|&role| role != Skip) {
            reader.warn(self.last_pipe, loose::CUT_OFF.into());
        }
    }

    /// Two stray quotes make one valid cell of all the rows between them.
    fn check_quotes(&self, row: &[Cell<'a>]) -> Result<()> {
        let is_pipe = |line| self.places.is_pipe(&self.sheet.cells(line));
        let stray = |cell: &Cell<'a>| cell.opening_quote.filter(|_| raw_lines(cell.raw).skip(1).any(is_pipe));
        row.iter().find_map(stray).map_or(Ok(()), |quote| Err(unclosed(quote)))
    }
}

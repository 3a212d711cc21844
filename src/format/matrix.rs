//! A matrix of capacities: bare, below its count of nodes, or with names above and beside it.

use super::cells::{Cell, Rows, delimiter_of};
use super::columns::Columns;
use super::ends::{self, Otherwise};
use super::lines::{MAX_TITLE_LINES, end_of, lines};
use super::mentions::mentions;
use super::names::unguard;
use super::options::ColumnRole;
use super::reader::{Amounts, Reader};
use crate::error::{Error, Result, counted, quoted, refuse};
use crate::model::amount::{self, looks_numeric};
use crate::model::{NameIndex, Network};
use crate::span::Span;

pub(super) struct Matrix<'a> {
    /// From its count, its names or its first row.
    whole: Span<'a>,
    body: Span<'a>,
    delimiter: char,
    size: usize,
    is_counted: bool,
    /// Empty unless each row starts with its own.
    names: Vec<Cell<'a>>,
}

fn filled<'a>(cells: &[Cell<'a>]) -> Vec<Cell<'a>> {
    let is_filled = |cell: &Cell| !cell.raw.is_empty();
    let (first, last) = (cells.iter().position(is_filled), cells.iter().rposition(is_filled));
    first.zip(last).map_or(Vec::new(), |(first, last)| cells[first..=last].to_vec())
}

fn is_no_pipe(cell: &Cell) -> bool {
    matches!(cell.raw.text, "" | "-" | "–" | "—")
        || amount::parse(&cell.raw).is_ok_and(|capacity| capacity == 0)
}

impl<'a> Matrix<'a> {
    /// The first lines that could start one.
    pub fn find(text: Span<'a>) -> Option<Self> {
        for line in lines(text).take(MAX_TITLE_LINES) {
            let (whole, delimiter) = (text.from(line), delimiter_of(line));
            let (all, next) = (Rows::first(whole, delimiter), lines(text.after(line)).next()?);
            let cells = filled(&all);
            let below = filled(&Rows::first(text.from(next), delimiter));
            let is_number = |cell: &Cell| looks_numeric(&cell.raw) || is_no_pipe(cell);
            let bare = Self {
                whole,
                body: whole,
                delimiter,
                size: cells.len(),
                is_counted: false,
                names: Vec::new(),
            };
            let corner = cells
                .iter()
                .take(2)
                .position(|cell| below.first().is_some_and(|name| name.raw.text == cell.raw.text));
            let has_corner = all.len() > cells.len() && all[0].raw.is_empty();
            match corner {
                Some(corner) if cells.len() > corner + 1 && (!is_number(&cells[0]) || has_corner) => {
                    let names = cells[corner..].to_vec();
                    return Some(Self { body: text.after(line), size: names.len(), names, ..bare });
                }
                _ if cells.is_empty() || !cells.iter().all(is_number) => {}
                _ if cells.len() > 1 => return Some(bare),
                _ => {
                    let size = usize::try_from(amount::parse(&cells[0].raw).ok()?).ok()?;
                    let (body, delimiter) = (text.after(line), delimiter_of(next));
                    return Some(Self { body, delimiter, size, is_counted: true, ..bare });
                }
            }
        }
        None
    }

    /// Whether it is a matrix and not pipes. Fails where it could be either.
    pub fn is_meant(&self, reader: &mut Reader, is_in_brackets: bool) -> Result<bool> {
        let size = self.size;
        if reader.options.matrix || reader.options.columns.is_some() {
            return Ok(reader.options.matrix);
        }
        let (mut rows, mut count) = (Rows::new(self.body, self.delimiter), 0);
        let (mut has_loops, mut could_be_pipes) = (false, size >= 3);
        while let Ok(Some(_)) = rows.next_filled() {
            let cells = filled(&rows.cells);
            if !self.names.is_empty() {
                count += 1;
                match self.names.get(count - 1) {
                    Some(name) if name.raw.text == cells[0].raw.text => continue,
                    _ => return Ok(false),
                }
            }
            if count == size
                || (cells.len() != size && (count < 2 || size < 5) && !(is_in_brackets && size > 3))
            {
                return Ok(false);
            }
            has_loops |= !cells.get(count).is_none_or(is_no_pipe);
            let is_node = |cell: &Cell| amount::parse(&cell.raw).is_ok_and(|node| node <= size as u64);
            could_be_pipes &= !self.is_counted || cells.iter().take(2).all(is_node);
            reader.survey.note_row(&cells);
            count += 1;
        }
        if !self.names.is_empty() || (!has_loops && count >= 2 && (size >= 5 || is_in_brackets)) {
            return Ok(count >= 2 && (size != 3 || count == 3 || !self.names.is_empty()));
        }
        // Two or four numbers may be a header.
        if count < size
            || size < 2
            || (has_loops && !self.is_counted && !is_in_brackets && matches!(size, 2 | 4))
        {
            return Ok(false);
        }
        if size == 2 || (!has_loops && (size > 3 || !could_be_pipes)) {
            return Ok(true);
        }
        let likely = Columns::of(&ColumnRole::NEEDED).names(size);
        let options = format!("--columns {} for pipes, or --matrix", likely.join(","));
        (reader.survey.columns, reader.survey.may_be_matrix) = (likely, true);
        let doubt = format!("{size} rows of {size} numbers may be a matrix of capacities or {size} pipes");
        Err(Error::new(doubt).asking(&options).at(self.body.skip(char::is_whitespace)))
    }

    /// A program counts its nodes from 0.
    pub fn read(&self, reader: &mut Reader<'a>, is_in_brackets: bool) -> Result<Network> {
        reader.check_size(self.size, "nodes", self.whole)?;
        reader.survey.shape = "a matrix of capacities".to_owned();
        reader.survey.may_be_matrix = self.names.is_empty() && (3..=4).contains(&self.size);
        reader.traits.has_only_capacities = true;
        let mut network = reader.start(self.size, 0).map_err(|error| error.at(self.whole))?;
        let mut rows = Rows::new(self.body, self.delimiter);
        reader.survey.rows.clear();
        let mut two_way = Vec::new();
        for from in 0..self.size {
            let Some(row) = rows.next_filled()? else {
                let rows = counted(from, "row");
                refuse!(at end_of(reader.text), "this matrix of {} nodes has {rows}; is the input cut off?", self.size)
            };
            let margin = rows.cells.iter().take_while(|cell| cell.raw.is_empty()).count();
            let cells = &rows.cells[margin + usize::from(!self.names.is_empty())..];
            reader.survey.note_row(&rows.cells[margin..]);
            let is_wide = cells.iter().skip(self.size).any(|cell| !cell.raw.is_empty());
            if is_wide || cells.len() < self.size {
                refuse!(at row, "this row has {}, but the matrix has {} nodes", counted(cells.len(), "cell"), self.size);
            }
            for (to, cell) in cells.iter().enumerate().filter(|(_, cell)| !is_no_pipe(cell)) {
                let amounts = Amounts { lower: 0, upper: reader.capacity(cell.raw)?, flow: None };
                // A symmetric matrix has each two-way pipe twice.
                if reader.options.undirected {
                    if two_way.binary_search(&(to, from, amounts.upper)).is_ok() {
                        continue;
                    }
                    two_way.push((from, to, amounts.upper));
                }
                reader
                    .add_pipe(&mut network, from, to, amounts, false)
                    .map_err(|error| error.at(cell.raw))?;
            }
        }
        if let Some(row) = rows.next_filled()? {
            refuse!(at row, "this row is one too many for a matrix of {} nodes", self.size);
        }
        let mut index = NameIndex::default();
        for (node, name) in self.names.iter().enumerate() {
            if index.get_or_add(&unguard(name.text())).map_err(|error| error.at(name.raw))? < node {
                refuse!(at name.raw, "two nodes are named {}", quoted(&name.raw));
            }
        }
        if !self.names.is_empty() {
            network.set_names(index.names);
        } else if is_in_brackets {
            network.number_from_zero();
        }
        let outermost = Otherwise::These([Some(0), Some(self.size - 1)]);
        let mentions = mentions(reader.text.slice(..self.whole.start), &[], self.delimiter, false);
        ends::pick(
            reader,
            &mut network,
            &mentions,
            if self.names.is_empty() { outermost } else { Otherwise::Guess },
        )?;
        Ok(network)
    }

    /// The lines above it.
    pub fn start(&self) -> usize {
        self.whole.start
    }
}

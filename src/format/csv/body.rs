//! Reads a table's rows into nodes and pipes.

use super::optional::{Optional, Owner};
use super::plan::Plan;
use super::sites::Sites;
use crate::error::{Error, Result, refuse};
use crate::format::cells::{Cell, Rows};
use crate::format::lines::lines;
use crate::format::names::unguard;
use crate::format::options::ColumnRole::{Capacity, From, Lower, To};
use crate::format::reader::{Reader, check_not_group, in_pipe};
use crate::format::titles::says_total;
use crate::model::{MAX_SIZE, NameIndex, Network, amount};
use crate::span::Span;

pub(super) struct Body<'a> {
    index: NameIndex,
    /// The pipes gather here until the nodes are known.
    pub network: Network,
    pub optional: Optional<'a>,
    pub comments: Vec<Span<'a>>,
}

impl<'a> Body<'a> {
    pub fn read(reader: &mut Reader<'a>, plan: &Plan<'a>) -> Result<Self> {
        let text = reader.text.after(plan.table.header);
        // Counting first refuses an oversized file before it costs memory.
        if let Some(line) = lines(text).nth(reader.options.max_size) {
            let (mut rows, mut count) = (Rows::new(text, plan.table.delimiter), 0);
            while rows.advance()?.is_some() {
                count += usize::from(plan.has_pipe(&rows.cells));
                reader.check_size(count, "pipes", line)?;
            }
        }
        let (network, optional) = (Network::without_ends(MAX_SIZE)?, Optional::new(reader, plan));
        let mut body = Self { index: NameIndex::default(), network, optional, comments: Vec::new() };
        let mut rows = Rows::new(text, plan.table.delimiter);
        while let Some(row) = rows.advance()? {
            if rows.cells.is_empty() {
                body.comments.extend(row.contains('#').then_some(row));
                continue;
            }
            plan.check_quotes(&rows.cells)?;
            // In a pipe's row, the capacity is a number.
            if plan.cell(Capacity, &rows.cells).is_none_or(|cell| !amount::looks_numeric(&cell.raw))
                && !body.network.pipes().is_empty()
                && Sites::headed_by(&rows.cells).is_some()
                && !lines(reader.text.after(row)).any(|line| plan.could_be_pipe(line))
            {
                (reader.traits.foot, reader.traits.is_foot_read) = (Some(row.start), true);
                body.take_sites(reader, plan, reader.text.from(row))?;
                break;
            }
            if plan.has_pipe(&rows.cells)
                && !plan.has_whole_pipe(&rows.cells)
                && body.is_foot(reader, plan, row, &rows.cells)
            {
                reader.warn(row, "this row is no pipe, and was taken for a total or a note below the table");
                reader.traits.foot = Some(row.start);
                break;
            }
            let is_cut_off = plan.is_short(&rows.cells) && reader.text.after(row).is_empty();
            body.take_row(reader, plan, row, &rows.cells)
                .map_err(|error| if is_cut_off { error.noting("is the file cut off?") } else { error })?;
            if is_cut_off {
                reader.warn(row, "the last row has fewer cells than the header; is the file cut off?");
            }
        }
        body.take_sites(reader, plan, reader.text.slice(..plan.table.header.start))?;
        if body.index.names.is_empty() {
            refuse!(at plan.table.header, "there are no rows below the header");
        }
        body.network.set_names(std::mem::take(&mut body.index.names));
        Ok(body)
    }

    /// Reads the table of nodes in `text`, if there is one.
    fn take_sites(&mut self, reader: &Reader, plan: &Plan, text: Span<'a>) -> Result<()> {
        let (mut rows, mut sites) = (Rows::new(text, plan.table.delimiter), None::<Sites>);
        while let Ok(Some(_)) = rows.next_filled() {
            if let Some(next) = Sites::headed_by(&rows.cells) {
                self.optional.add_table(&rows.cells);
                sites = Some(next);
            } else if let Some(name) = sites.and_then(|sites| sites.name(&rows.cells))
                && (self.index.get(&name.text()).is_some()
                    || rows.cells.iter().any(|cell| amount::looks_numeric(&cell.raw)))
            {
                let node =
                    self.index.get_or_add(&unguard(name.text())).map_err(|error| error.at(name.raw))?;
                reader.check_size(node + 1, "nodes", name.raw)?;
                self.optional.take(&rows.cells, Owner::Node(node), true);
            }
        }
        Ok(())
    }

    fn take_row(&mut self, reader: &mut Reader, plan: &Plan, row: Span, cells: &[Cell<'a>]) -> Result<()> {
        let mut node = |cell: Cell| {
            let node = self.index.get_or_add(&unguard(cell.text())).map_err(|error| error.at(cell.raw))?;
            reader.check_size(node + 1, "nodes", cell.raw).map(|()| node)
        };
        if let Some(extra) = cells.iter().skip(plan.width).find(|cell| !cell.raw.is_empty()) {
            let measure = if plan.titles.is_empty() { "the first" } else { "the header" };
            refuse!(
                at extra.raw,
                "this row has more cells than {measure}; put a name with a delimiter in quotes, and write \
                 numbers without the separator: 1,000 could be one or a thousand"
            );
        }
        let owner = match (plan.cell(From, cells), plan.cell(To, cells)) {
            (Some(from), None) if !plan.has_pipe(cells) => Owner::Node(node(from)?),
            (None, None) if !plan.has_pipe(cells) => Owner::Nobody,
            (Some(from), Some(to)) => {
                let (from, to, pipe) = (node(from)?, node(to)?, self.network.pipes().len());
                in_pipe(&mut self.network, row, |network| {
                    let cell =
                        |place: usize| cells.get(place).map(|cell| cell.raw).filter(|raw| !raw.is_empty());
                    let amounts = plan.columns.amounts(reader, &cell)?;
                    plan.cell(Lower, cells).map_or(Ok(()), |lower| check_not_group(lower.raw))?;
                    reader.add_pipe(network, from, to, amounts, plan.is_two_way(cells)?)
                })?;
                reader.traits.pipe_rows.resize(self.network.pipes().len(), row.start);
                Owner::Pipe(pipe)
            }
            (from, _) => {
                let missing = if from.is_none() { "from" } else { "to" };
                return Err(Error::new(format!("this pipe has no \"{missing}\" node")).at(row));
            }
        };
        self.optional.take(cells, owner, false);
        Ok(())
    }

    /// Whether a row that is only part of a pipe is set off from the table or adds it up, and no pipe follows.
    fn is_foot(&self, reader: &Reader, plan: &Plan, row: Span, cells: &[Cell]) -> bool {
        let has_gap = |from: usize, to: usize| {
            let between = reader.text[from..to].replace("\r\n", "\n").replace('\r', "\n");
            let is_gap = |line| {
                let cells = Rows::first(Span::whole(line), plan.table.delimiter);
                !line.starts_with('#') && plan.cell(From, &cells).is_none() && !plan.has_pipe(&cells)
            };
            between.lines().any(is_gap)
        };
        let starts = &reader.traits.pipe_rows;
        let (Some(&first), Some(&last)) = (starts.first(), starts.last()) else { return false };
        let sum = self.network.pipes().iter().fold(0, |sum: u64, pipe| sum.saturating_add(pipe.upper));
        let is_sum = plan.cell(From, cells).or(plan.cell(To, cells)).is_none()
            && plan
                .cell(Capacity, cells)
                .is_some_and(|cell| amount::parse(&cell.raw).is_ok_and(|total| total == sum));
        let mut rest = Rows::new(reader.text.after(row), plan.table.delimiter);
        while let Ok(Some(_)) = rest.advance() {
            if plan.has_whole_pipe(&rest.cells) {
                return false;
            }
        }
        cells.iter().any(|cell| says_total(&cell.raw))
            || is_sum
            || (has_gap(last, row.start) && (plan.cell(From, cells).is_none() || !has_gap(first, last)))
    }
}

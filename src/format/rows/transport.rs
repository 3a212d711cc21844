//! A transport table: a cost in each cell, the supplies in a last column and the demands in a last row, or the reverse.

use crate::dialect::ColumnRole::{Demand, Supply};
use crate::dialect::{ColumnRole, Shape};
use crate::document::Document;
use crate::error::{Result, counted, quoted, refuse};
use crate::format::cells::{Cell, Rows, SEPARATORS, filled, is_barred, width_of};
use crate::format::ends::Otherwise;
use crate::format::lines::{BLANKS, MAX_TITLE_LINES, lines, raw_lines};
use crate::format::names::unguard;
use crate::format::reader::{Amounts, Reader};
use crate::format::statements::conclude;
use crate::format::titles::{margin_role_of, names_ends, says_profit, says_total};
use crate::model::numeral::looks_numeric;
use crate::model::{Amount, NameIndex, check_size};
use crate::span::Span;

/// Where a table starts, and what its last column holds.
pub(in crate::format) struct Table<'a> {
    header: Span<'a>,
    separator: char,
    beside: ColumnRole,
}

fn is_last_row(cells: &[Cell], beside: ColumnRole) -> bool {
    let role = filled(cells).first().and_then(|title| margin_role_of(title));
    role.is_some_and(|role| role != beside) && filled(cells).get(1).is_some_and(|cell| looks_numeric(cell))
}

pub(in crate::format) fn find(text: Span<'_>) -> Option<Table<'_>> {
    let tries =
        lines(text).take(MAX_TITLE_LINES).flat_map(|line| SEPARATORS.map(|separator| (line, separator)));
    tries.filter(|(line, separator)| line.contains(*separator)).find_map(|(header, separator)| {
        let titles = Rows::first(header, separator);
        // Under an empty corner it is such a table even with a column too many, which `read` names.
        let reach = if titles.first()?.raw.is_empty() { titles.len() } else { 1 };
        let beside = (filled(&titles).iter().rev().take(reach).find_map(|title| margin_role_of(title)))
            .filter(|_| filled(&titles).len() > 1 && !names_ends(&titles))?;
        let has_costs = |row: &Vec<Cell>| filled(row).len() > 1 && !names_ends(row);
        let mut rows = Rows::all(text.after(header), separator).take_while(has_costs);
        rows.any(|row| is_last_row(&row, beside)).then_some(Table { header, separator, beside })
    })
}

/// None for no route.
pub(super) fn cost_in(reader: &mut Reader, cell: Span) -> Result<Option<Amount>> {
    (!is_barred(&cell)).then(|| reader.cost(cell)).transpose()
}

/// `heading` is what stands above the cells. Costs with a minus sign are profits already.
pub(super) fn refuse_profits(reader: &Reader, heading: Span) -> Result<()> {
    let has_gain = (0..reader.network.pipes().len()).any(|pipe| reader.network.cost(pipe) < 0);
    match lines(heading).find(|line| says_profit(line)).filter(|_| !has_gain) {
        Some(line) => {
            refuse!(at line, "minflow makes the total least; for the most profit, give each cell a minus sign")
        }
        None => Ok(()),
    }
}

/// Takes a line that is no row of the table, unless it looks like one of some table.
fn note<'a>(reader: &mut Reader<'a>, line: Span<'a>, separator: char) -> Result<()> {
    let cells = filled(&Rows::first(line, separator));
    let numbers = cells.iter().skip(1).filter(|cell| looks_numeric(cell)).count();
    let is_comment = ["# ", "##", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
    if numbers > usize::from(separator == BLANKS) && !is_comment && !says_total(&cells[0]) {
        refuse!(at line, "these numbers stand outside the transport table; give one table, with quotes round a name that starts with #, or each route a row under from,to,capacity,cost");
    }
    reader.note(line);
    Ok(())
}

/// A name that stands on both sides is two nodes.
fn add_node(reader: &Reader, names: &mut NameIndex, side: &mut NameIndex, cell: Cell) -> Result<usize> {
    let mut name = unguard(cell.text()).into_owned();
    if says_total(&name) {
        refuse!(at cell.raw, "this would be a node; delete the totals from the table");
    }
    side.add_new(&name).map_err(|error| error.at(cell.raw))?;
    while names.get(&name).is_some() {
        name.push('′');
    }
    check_size(names.names.len() as u64 + 1, "nodes", reader.options.max_size)
        .map_err(|error| error.at(cell.raw))?;
    names.get_or_add(&name)
}

pub(in crate::format) fn read<'a>(
    reader: &mut Reader<'a>,
    Table { header, separator, beside }: Table<'a>,
) -> Result<Document> {
    reader.options.refuse_rows("a transport table")?;
    (reader.found.dialect.shape, reader.found.remarks.header_start) = (Shape::Transport, header.start);
    (reader.has_costs, reader.extras.keeps_surplus) = (true, true);
    raw_lines(reader.text.slice(..header.start)).try_for_each(|line| note(reader, line, separator))?;
    let (body, titles) = (reader.text.after(header), Rows::first(header, separator));
    if let Some(&last) = filled(&titles).last().filter(|title| margin_role_of(title).is_none()) {
        refuse!(at last, "a transport table ends in its {}; move this column before that, or delete it", beside.name());
    }
    let first = Rows::all(body, separator).next().unwrap_or_default();
    let margin = first.iter().take_while(|cell| cell.raw.is_empty()).count();
    // Between blanks, and from R, the corner has no cell.
    let has_corner = width_of(&titles) >= width_of(&first);
    let titles = titles.get(margin + usize::from(has_corner)..width_of(&titles) - 1).unwrap_or_default();
    let [mut names, mut across, mut down] = <[NameIndex; 3]>::default();
    titles.iter().try_for_each(|&title| add_node(reader, &mut names, &mut across, title).map(drop))?;

    let (mut rows, mut is_done, width) = (Rows::new(body, separator), false, titles.len());
    while let Some(row) = rows.advance()? {
        let cells = rows.cells.get(margin..width_of(&rows.cells)).unwrap_or_default();
        let is_last = is_last_row(cells, beside);
        if is_done || cells.is_empty() {
            note(reader, row, separator)?;
            continue;
        } else if cells.len() != width + 2 && !(is_last && cells.len() == width + 1) {
            let (found, last) = (counted(cells.len() - 1, "cell"), beside.name());
            refuse!(at row, "this row has {found} after {}, but needs one for each of the {width} columns and a {last}", quoted(&cells[0].raw));
        } else if is_last {
            (0..width)
                .try_for_each(|node| add_amount(reader, node, cells[node + 1].raw, beside == Demand))?;
            is_done = true;
            continue;
        }
        let own = add_node(reader, &mut names, &mut down, cells[0])?;
        for (other, cell) in cells[1..=width].iter().enumerate() {
            let (from, to) = if beside == Supply { (own, other) } else { (other, own) };
            if let Some(cost) = cost_in(reader, cell.raw)? {
                reader.add_pipe(cell.raw, |_| {
                    Ok((from, to, Amounts { upper: Amount::NO_LIMIT, cost, ..Amounts::default() }))
                })?;
            }
        }
        add_amount(reader, own, cells[width + 1].raw, beside == Supply)?;
    }
    if width == 0 || down.names.is_empty() {
        refuse!(at header, "this transport table has no cells");
    }
    refuse_profits(reader, reader.text.slice(..header.end()))?;
    reader.network.set_names(names.into_names());
    conclude(reader, Otherwise::NoEnds, false)
}

fn add_amount(reader: &mut Reader, node: usize, cell: Span, is_supply: bool) -> Result<()> {
    let amount = reader.amount(cell)?;
    reader.network.add_demand(node, if is_supply { -amount } else { amount }).map_err(|error| error.at(cell))
}

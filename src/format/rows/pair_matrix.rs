//! A table of who can be paired with what: a row for each on one side, and a column for each on the other. Its cells
//! are marks, or else costs.

use super::transport::{cost_in, refuse_profits};
use crate::document::Document;
use crate::error::{Error, Result, counted, quoted, refuse};
use crate::format::cells::{Cell, Rows, filled, is_nothing, looks_like_cost, width_of};
use crate::format::ends::Otherwise;
use crate::format::lines::raw_lines;
use crate::format::names::unguard;
use crate::format::reader::{Amounts, Reader};
use crate::format::sheet::Sheet;
use crate::format::statements::conclude;
use crate::format::titles::{says_total, truth_of};
use crate::model::numeral::looks_numeric;
use crate::model::{Amount, NameIndex, Unit, check_size};

pub(super) fn read<'a>(reader: &mut Reader<'a>, sheet: &Sheet<'a>) -> Result<Document> {
    let is_mark = |cell: &str| is_nothing(cell) || truth_of(cell).is_some() || looks_numeric(cell);
    raw_lines(sheet.above).for_each(|line| reader.note(line));
    let first = sheet.rows().next().unwrap_or_default();
    let has_corner = sheet.titles.first().is_some_and(|corner| corner.raw.is_empty());
    // Among numbers, x and y are names and no marks.
    let is_word = |cell: &Cell| cell.raw.contains(char::is_alphabetic);
    let has_words_first = sheet.rows().all(|row| is_word(&row[0]) && !row[1..].iter().any(is_word))
        && sheet.rows().flatten().any(|cell| looks_numeric(&cell.raw));
    let has_labels = has_corner || has_words_first || sheet.rows().any(|row| !is_mark(&row[0].raw));
    // R writes no cell for the corner.
    let skipped = usize::from(has_labels && (has_corner || sheet.titles.len() >= first.len()));
    let titles = sheet.titles.get(skipped..width_of(&sheet.titles)).unwrap_or_default();
    let width = if titles.is_empty() { first.len().saturating_sub(has_labels.into()) } else { titles.len() };
    let (mut names, mut lefts) = (NameIndex::default(), NameIndex::default());
    for place in 0..width {
        let title = titles.get(place).map_or(format!("R{}", place + 1), |title| unguard(title.text()).into());
        names
            .add_new(&title)
            .map_err(|error| error.at(titles.get(place).map_or(sheet.body, |title| title.raw)))?;
    }
    let is_cost = |cell: &Cell| looks_like_cost(&cell.raw) && truth_of(&cell.raw).is_none();
    let has_costs = sheet.rows().any(|row| row[has_labels.into()..].iter().any(is_cost));
    if has_costs {
        reader.remark(
            "the cells were read as costs, to be made least; a blank, a dash, x or M is no pair".into(),
        );
    }
    let mut rows = Rows::new(sheet.body, sheet.separator);
    while let Some(row) = rows.advance()? {
        if width_of(&rows.cells) == 0 {
            reader.note(row);
            continue;
        } else if filled(&rows.cells).iter().chain(&filled(titles)).any(|cell| says_total(cell)) {
            refuse!(at row, "a total would be paired too; delete the totals from the table");
        }
        let cells = &rows.cells[has_labels.into()..];
        let name = if has_labels {
            unguard(rows.cells[0].text())
        } else {
            format!("L{}", lefts.names.len() + 1).into()
        };
        let from =
            lefts.add_new(&name).and_then(|()| names.get_or_add(&name)).map_err(|error| error.at(row))?;
        check_size(from as u64 + 1, "nodes", reader.options.max_size).map_err(|error| error.at(row))?;
        if width_of(cells) > width || cells.len() < width {
            refuse!(at row, "this row has {}, but the table has {}", counted(cells.len(), "cell"), counted(width, "column"));
        }
        for (to, cell) in cells.iter().enumerate() {
            let neither =
                || Error::new(format!("{} stands where 0 or 1 is expected (or yes, no)", quoted(&cell.raw)));
            let cost = match has_costs {
                true => cost_in(reader, cell.raw)?,
                false if is_nothing(&cell.raw) => None,
                false => truth_of(&cell.raw).ok_or_else(|| neither().at(cell.raw))?.then(Amount::default),
            };
            if let Some(cost) = cost {
                reader.add_pipe(cell.raw, |_| {
                    Ok((from, to, Amounts { upper: Unit::WHOLE.of(1), cost, ..Amounts::default() }))
                })?;
            }
        }
    }
    if has_costs {
        refuse_profits(reader, reader.text.slice(..sheet.body.start))?;
    }
    reader.network.set_names(names.into_names());
    conclude(reader, Otherwise::NoEnds, false)
}

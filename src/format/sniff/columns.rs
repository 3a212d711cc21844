//! Settles what each column holds: as the caller says, by its title, by the format, or by asking.

use crate::dialect::ColumnRole::{self, *};
use crate::dialect::HeaderRole::{self, Nodes, Pipes, Sink, Source};
use crate::dialect::Setting;
use crate::error::{Error, Result, quoted, refuse};
use crate::format::cells::{Cell, Rows, filled, is_like_pair, is_like_pipe, is_nothing, width_of};
use crate::format::lines::{BLANKS, fields_of, lines};
use crate::format::sheet::Sheet;
use crate::format::titles::{
    self, Certainty, Topic, is_double_arrow, key_of, meaning_of, says_two_way, topic_of,
};
use crate::model::numeral::looks_numeric;
use crate::span::Span;

const ROWS_LOOKED_AT: usize = 5;

pub(super) fn choose(sheet: &mut Sheet) -> Result<()> {
    let told = sheet.options.columns.clone().unwrap_or_default();
    sheet.dialect.columns.clone_from(&told);
    // The first row may be the one with a slip.
    let mut top = sheet.rows().take(ROWS_LOOKED_AT).filter(|row| is_like_pipe(row, ','));
    let first = top.next().or(sheet.rows().next()).unwrap_or_default();
    let cells = if sheet.titles.is_empty() { first.clone() } else { sheet.titles.clone() };
    let (width, words) = (width_of(&cells), filled(&cells));
    if sheet.dialect.first_node.is_some() {
        return if told.is_empty() { of_numbered_rows(sheet) } else { Ok(()) };
    } else if told.iter().skip(width).any(|&role| role != Skip) {
        refuse!(at sheet.header, "{} columns are named, but the table has {width}", told.len());
    }
    sheet.dialect.columns.resize(width, Skip);
    // Three words that end in a number may be any sentence.
    let is_lone = sheet.separator == BLANKS && sheet.numbers.is_empty() && sheet.options.says_nothing();
    let is_titled = !sheet.titles.is_empty() && !words.iter().all(|title| looks_numeric(title));
    let outcome = match words[..] {
        // Two columns without a number can only be the two nodes.
        _ if is_titled
            && told.is_empty()
            && is_like_pair(&cells)
            && !words.iter().any(|title| titles::role_of(title).is_some()) =>
        {
            fill_in(sheet, &first, &[From, To]);
            return Ok(());
        }
        _ if is_titled => by_titles(sheet, told.len(), &first),
        _ if !told.is_empty() => return check_capacity(sheet, told.len()),
        _ if is_like_pair(&cells)
            && sheet.rows().take(ROWS_LOOKED_AT).all(|row| filled(&row).len() < 2 || is_like_pair(&row)) =>
        {
            fill_in(sheet, &first, &[From, To]);
            return Ok(());
        }
        [from, _, _] if is_lone && top.next().is_none() && !looks_numeric(&from) && key_of(&from) != "s" => {
            Err(sheet.question("this line may be a pipe, or a title without pipes", &[Setting::Header]))
        }
        [_, _, _] => Ok(()),
        _ => Err(unclear(sheet, words.len(), "cells")),
    };
    if !is_titled || outcome.is_err() {
        fill_in(sheet, &first, &ColumnRole::USUAL[..if is_titled && width == 2 { 2 } else { 3 }]);
    }
    outcome
}

/// Only the judge and the bounds format give a fourth number its meaning.
fn of_numbered_rows(sheet: &mut Sheet) -> Result<()> {
    let widths: Vec<usize> = lines(sheet.body).take(ROWS_LOOKED_AT).map(|row| fields_of(row).len()).collect();
    let commonest =
        widths.iter().rev().max_by_key(|&one| widths.iter().filter(|&other| other == one).count());
    // One row alone may be cut off.
    if widths.len() > 1 && widths.iter().all(|&width| width == 2) && sheet.number(Pipes).is_some() {
        sheet.dialect.columns = vec![From, To];
        return Ok(());
    }
    let (width, roles) = (commonest.map_or(4, |&width| width.max(3)), sheet.dialect.header.roles());
    let is_usual = width == 4 && (sheet.dialect.first_node == Some(1) || widths.is_empty());
    let has_ends_beside = lines(sheet.header).last().is_some_and(|line| fields_of(line).len() == 4);
    sheet.dialect.columns = match roles.strip_prefix(&[HeaderRole::Skip]).unwrap_or(roles) {
        [Nodes, Pipes] | [Pipes, Nodes] if is_usual => vec![From, To, Capacity, Must],
        [Nodes, Pipes, Source, Sink] if is_usual && has_ends_beside => vec![From, To, Lower, Capacity],
        _ => [vec![From, To, Capacity], vec![Skip; width - 3]].concat(),
    };
    if sheet.dialect.columns.contains(&Skip) { Err(unclear(sheet, width, "numbers")) } else { Ok(()) }
}

fn unclear(sheet: &Sheet, width: usize, cells: &str) -> Error {
    sheet.question(format!("it is not clear what the {width} {cells} of a row are"), &[Setting::Columns])
}

/// The caller has named the first `told` columns.
fn by_titles(sheet: &mut Sheet, told: usize, first: &[Cell]) -> Result<()> {
    let mut roles = sheet.dialect.columns.clone();
    let open: Vec<(usize, Span)> =
        (told..roles.len()).map(|place| (place, sheet.titles[place].raw)).collect();
    let mut titled: Vec<_> = open.iter().filter_map(|(at, title)| Some((meaning_of(title)?, *at))).collect();
    titled.sort_by_key(|((_, certainty), _)| *certainty != Certainty::Sure);
    for ((role, _), place) in titled {
        // Supplies and demands stand on rows of their own, so naming the pipes' columns says nothing of them.
        if !roles.contains(&role) && (told == 0 || matches!(role, Demand | Supply)) {
            roles[place] = role;
        }
    }
    let (body, separator) = (sheet.body, sheet.separator);
    let has = |place: usize, fits: &dyn Fn(&str) -> bool| {
        Rows::all(body, separator).any(|row| row.get(place).is_some_and(|cell| fits(&cell.raw)))
    };
    let is_amount = |(place, title): &&(usize, Span)| {
        roles[*place] == Skip
            && !is_label(title)
            && key_of(title) != "label"
            && first.get(*place).is_some_and(|cell| looks_numeric(&cell.raw))
    };
    let (amounts, mut doubt) = (open.iter().filter(is_amount).count(), None);
    for &(place, title) in &open {
        let is_direction = topic_of(&title) == Some(Topic::Direction);
        let is_filled = |cell: &str| !is_nothing(cell) || (is_direction && !cell.is_empty());
        let has_ways = || !roles.contains(&TwoWay) && has(place, &|cell| says_two_way(cell).is_some());
        let name = quoted(&sheet.titles[place].title());
        let remark = |words: &str| Error::new(format!("the column {name} {words}")).at(title);
        match &key_of(&title)[..] {
            _ if roles[place] != Skip => {}
            _ if !roles.contains(&TwoWay) && has(place, &is_double_arrow) => roles[place] = TwoWay,
            key if (key.ends_with("type") || key == "direction") && has_ways() => roles[place] = TwoWay,
            "weight" if amounts == 1 && !roles.contains(&Capacity) && !roles.contains(&Cost) => {
                roles[place] = Capacity;
                sheet.doubts.push(remark("was read as the capacity"));
            }
            _ if titles::could_count(&title, &sheet.titles) && has(place, &is_filled) => {
                doubt = doubt.or(Some(remark("could change the answer, and it is not clear how")));
            }
            _ => {}
        }
    }
    // Beside a cost, two columns can only be the two nodes.
    if let [Skip, Skip, Cost] = roles[..]
        && told == 0
        && doubt.is_none()
    {
        roles = vec![From, To, Cost];
    }
    let missing = [From, To].into_iter().find(|role| !roles.contains(role)).map(ColumnRole::name);
    let missing = missing.map(|role| Error::new(format!("no column is named \"{role}\"")).at(sheet.header));
    sheet.dialect.columns = roles;
    let missing = missing.or_else(|| check_capacity(sheet, told).err());
    missing.or(doubt).map_or(Ok(()), |error| Err(error.asking(&[Setting::Columns])))
}

/// No capacity is assumed while a column with numbers is left unread, unless it is among the first `told`.
fn check_capacity(sheet: &Sheet, told: usize) -> Result<()> {
    let roles = &sheet.dialect.columns;
    let is_unread = |place: usize| {
        place >= told
            && roles.get(place) == Some(&Skip)
            && !sheet.titles.get(place).is_some_and(|title| is_label(&title.raw))
    };
    let has_number = |row: Vec<Cell>| {
        row.iter().enumerate().any(|(place, cell)| {
            is_unread(place) && (looks_numeric(&cell.raw) || cell.raw.contains(char::is_numeric))
        })
    };
    if !roles.contains(&Capacity)
        && ((roles.contains(&Lower) && !roles.contains(&Cost))
            || roles.contains(&Must)
            || sheet.rows().any(has_number))
    {
        return Err(Error::new("no column is named \"capacity\"")
            .at(sheet.header)
            .asking(&[Setting::Columns]));
    }
    Ok(())
}

/// Whether a column with this title only tells the rows apart.
fn is_label(title: &str) -> bool {
    ["", "key", "index"].contains(&&key_of(title)[..]) || key_of(title).ends_with("id")
}

/// Gives those of `needed` that no column has the next ones that the `first` row fills. For a question that is a guess.
fn fill_in(sheet: &mut Sheet, first: &[Cell], needed: &[ColumnRole]) {
    let has_spare_column = first.len() > needed.len();
    let mut rows = sheet.rows().take_while(|_| has_spare_column);
    let arrows = rows.find_map(|row| row.iter().position(|cell| is_double_arrow(&cell.raw)));
    drop(rows);
    let roles = &mut sheet.dialect.columns;
    roles.resize(roles.len().max(needed.len()), Skip);
    if let Some(role) = arrows.and_then(|place| roles.get_mut(place)).filter(|role| **role == Skip) {
        *role = TwoWay;
    }
    let is_blank = |row: &[Cell], place: usize| {
        row.get(place).is_some_and(|cell| ["", "->", "→"].contains(&cell.raw.text))
    };
    let is_apt = |&place: &usize| !is_blank(first, place) && !is_blank(&sheet.titles, place);
    for &role in needed {
        let mut free = (0..roles.len()).filter(|&place| roles[place] == Skip && !roles.contains(&role));
        if let Some(place) = free.clone().find(is_apt).or(free.next()) {
            roles[place] = role;
        }
    }
}

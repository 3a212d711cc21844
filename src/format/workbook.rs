//! An .xlsx workbook, as the CSV text of its sheets. calamine does the parsing.

use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::annex::holds_nodes;
use super::cells::{Rows, separator_of};
use super::lines::{MAX_TITLE_LINES, lines};
use super::names::{guard, quote};
use super::titles::names_ends;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::numeral::{looks_numeric, may_be_grouped};
use crate::span::Span;

/// Enough for the million rows that a sheet can have.
const MAX_UNPACKED: usize = 256_000_000;
const UNPACKED_PER_PIPE: usize = 320;
const MAX_SHEETS: usize = 100;

pub(super) struct Sheet {
    /// As a message calls it.
    pub name: String,
    pub text: String,
}

pub(super) struct Workbook {
    /// The first sheet that holds a network.
    pub pipes: Sheet,
    pub nodes: Vec<Sheet>,
    /// The names of the rest.
    pub others: Vec<String>,
}

pub(crate) fn starts(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn damaged(error: impl Display) -> Error {
    Error::new(format!("this workbook is damaged or cut off: {error}"))
}

fn too_large(most: usize) -> Error {
    Error::new(format!("this workbook unpacks to more than the limit of {most} bytes"))
}

/// The sizes that a zip states may be false, so it is unpacked once to see.
fn check_size(bytes: &[u8], most: usize) -> Result<()> {
    let (mut archive, mut room) = (zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, most);
    if archive.index_for_name("xl/workbook.xml").is_none() {
        refuse!("this is a zip file, but no .xlsx workbook; save the sheet as .xlsx or CSV and give that");
    } else if archive.decompressed_size() > Some(most as u128) {
        return Err(too_large(most));
    }
    for index in 0..archive.len() {
        let mut part = Vec::new();
        archive
            .by_index(index)
            .map_err(damaged)?
            .take(room as u64 + 1)
            .read_to_end(&mut part)
            .map_err(damaged)?;
        room = room.checked_sub(part.len()).ok_or_else(|| too_large(most))?;
        // calamine makes room for as many strings as the file claims.
        let claims = memchr::memmem::find_iter(&part, b"uniqueCount").map(|at| {
            let digits = part[at..].iter().take(100).skip_while(|byte| !byte.is_ascii_digit());
            digits.take_while(|byte| byte.is_ascii_digit()).count()
        });
        if claims.max() > Some(7) {
            return Err(too_large(most));
        }
    }
    Ok(())
}

fn text_of(cell: &DataRef) -> String {
    let words = |text: &str| {
        quote(&if looks_numeric(text) || text.starts_with('#') || text == "-" {
            text.to_owned()
        } else {
            guard(text)
        })
    };
    match cell {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => match number.to_string() {
            digits if may_be_grouped(&digits) => digits + "0",
            digits => digits,
        },
        DataRef::String(text) => words(text),
        DataRef::SharedString(text) => words(text),
        DataRef::Bool(truth) => truth.to_string(),
        // What was typed as 1/2 or 1.5 may have become one, and must not be read as its serial number.
        DataRef::DateTime(date) => format!("date {}", date.as_f64()),
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => quote(&format!("date {text}")),
        DataRef::Error(error) => format!("\"{error}\""),
        DataRef::Empty => String::new(),
    }
}

/// Each row is on the line of its number, unless a cell above it has a line break.
fn as_csv(book: &mut Xlsx<Cursor<&[u8]>>, name: &str, room: &mut usize, most: usize) -> Result<String> {
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    let (mut rows, mut row, mut column) = (vec![(String::new(), 0)], 0, 0);
    let mut spend =
        |bytes: usize| room.checked_sub(bytes).map(|left| *room = left).ok_or_else(|| too_large(most));
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        let ((down, across), content) = (cell.pos, text_of(&cell.value));
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            refuse!(
                "a formula in row {} of the sheet {} has no stored value; open the workbook in a spreadsheet, and save it",
                down + 1,
                quoted(name)
            );
        } else if content.is_empty() {
            continue;
        } else if (down, across) < (row, column) {
            return Err(damaged("its cells are out of order"));
        }
        column = if down > row { 0 } else { column };
        spend(
            content.len()
                + (across - column) as usize
                + size_of_val(&rows[0]).saturating_mul((down - row) as usize),
        )?;
        rows.resize(down as usize + 1, Default::default());
        let own = &mut rows[down as usize];
        own.0.extend(std::iter::repeat_n(",", (across - column) as usize).chain([&content[..]]));
        (own.1, row, column) = (across, down, across);
    }
    let width = rows.iter().map(|own| own.1).max().unwrap_or(0);
    let filled = rows.iter().filter(|own| !own.0.is_empty()).count();
    spend(filled.saturating_mul(width as usize))?;
    let padding = |own: &(String, u32)| if own.0.is_empty() { 0 } else { (width - own.1) as usize };
    Ok(rows.iter().map(|own| format!("{}{}\n", own.0, ",".repeat(padding(own)))).collect())
}

/// `max_size` is the most pipes to accept.
pub(super) fn open(bytes: &[u8], max_size: usize) -> Result<Workbook> {
    let most = MAX_UNPACKED.min(UNPACKED_PER_PIPE.saturating_mul(max_size));
    check_size(bytes, most)?;
    let (mut book, mut sheets, mut room) =
        (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, Vec::new(), most);
    let mut listed = book.sheets_metadata().to_vec();
    listed.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    if listed.len() > MAX_SHEETS {
        refuse!("this workbook has too many sheets: the limit is {MAX_SHEETS}");
    }
    for sheet in listed.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let text = as_csv(&mut book, &sheet.name, &mut room, most)?;
        sheets.extend(
            (!text.trim().is_empty())
                .then(|| Sheet { name: format!("the sheet {}", quoted(&sheet.name)), text }),
        );
    }
    let top = |sheet: &'_ Sheet, is_telling: &dyn Fn(Span) -> bool| {
        lines(Span::whole(&sheet.text)).take(MAX_TITLE_LINES).any(is_telling)
    };
    let is_of_nodes = |sheet: &Sheet| holds_nodes(&sheet.text);
    let has_pipes = |sheet: &Sheet| top(sheet, &|line| names_ends(&Rows::first(line, separator_of(line))));
    let has_rows = |sheet: &Sheet| {
        !is_of_nodes(sheet) && top(sheet, &|line| line.split(',').filter(|cell| !cell.is_empty()).count() > 1)
    };
    if sheets.is_empty() {
        refuse!("this workbook is empty");
    }
    let pipes =
        sheets.remove(sheets.iter().position(has_pipes).or(sheets.iter().position(has_rows)).unwrap_or(0));
    let (nodes, others): (Vec<Sheet>, Vec<Sheet>) = sheets.into_iter().partition(is_of_nodes);
    Ok(Workbook { pipes, nodes, others: others.into_iter().map(|sheet| sheet.name).collect() })
}

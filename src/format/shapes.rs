//! Tells the shapes of input apart. minflow's own formats come first, and any other is tried only where they fail.

use super::brackets::unbracketed;
use super::columns::Columns;
use super::csv::{self, Table};
use super::ends::has_usual_names;
use super::foreign::refuse_if_foreign;
use super::header::Header;
use super::kind::Format;
use super::limits::{check_lines, check_rows};
use super::lines::lines;
use super::matrix::Matrix;
use super::options::ReadOptions;
use super::reader::{Reader, Reading};
use super::{dimacs, doubts, embedded, goal_line, json, numbered};
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::is_blank;
use crate::span::Span;

pub(super) fn read_any(text: Span, options: &ReadOptions) -> Result<Reading> {
    options.check().map_err(Error::into_final)?;
    let start = text.skip(is_blank);
    if let Some(carried) = embedded::extract(start)? {
        return json::read(&carried, options).map_err(|error| {
            Error::new(error.message()).about("the network inside this figure is damaged").at(start)
        });
    }
    let fresh = Reader::new(text, options);
    let is_json = json::starts(&start);
    if !json::is_object(&start) {
        check_lines(text, options.max_size)?;
    }
    let header = if is_json { None } else { Some(Header::find(text)) };
    // Below one number, a matrix may also read as pipes.
    let is_lone =
        matches!(header, Some(Ok(Header::Numbers(line, _))) if numbered::fields_of(line).len() == 1);
    if (is_lone || options.matrix)
        && !is_json
        && let Some(reading) = read_matrix(&fresh, false)
    {
        return reading;
    }
    let is_settled = matches!(header, Some(Ok(Header::Dimacs(_) | Header::Table(_))));
    let error = match header.map_or_else(|| json::read(&text, options), |header| read_own(&fresh, header?)) {
        Err(error) if !error.is_final() => error,
        outcome => return outcome,
    };
    if is_json && json::is_object(&start) {
        return Err(error);
    }
    refuse_if_foreign(text)?;
    if is_settled {
        return Err(error);
    }
    if !is_json {
        check_rows(text, options.max_size)?;
    }
    let plain = unbracketed(text)?;
    let other = match &plain {
        Some(plain) => {
            let mut fresh = Reader::new(Span::whole(plain), options);
            fresh.original = text.text;
            let rest = text.slice(plain.len()..).skip(|letter| !letter.is_alphabetic());
            if !rest.is_empty() {
                fresh.warn(rest, "what follows the rows in brackets was ignored");
            }
            read_other(&fresh, true)
        }
        None => read_other(&fresh, false),
    };
    other.unwrap_or(Err(error))
}

/// `header` is where the comments end that may give the goal.
fn finish(mut reader: Reader, header: usize, outcome: Result<(Document, Format)>) -> Result<Reading> {
    let outcome = outcome.map(|(mut document, format)| {
        let above = Span::whole(&reader.original[..header]);
        goal_line::read(&mut reader, above, &mut document);
        doubts::of_ends(&mut reader, above, document.network());
        doubts::of_totals(&mut reader, document.network());
        (document, format)
    });
    reader.finish(outcome)
}

fn read_own<'a>(fresh: &Reader<'a>, header: Header<'a>) -> Result<Reading> {
    let mut reader = fresh.clone();
    let (row, outcome) = match header {
        Header::Dimacs(row) => {
            (row, dimacs::read(&mut reader, row).map(|network| (network.into(), Format::Dimacs)))
        }
        Header::Table(table) => {
            (table.header, csv::read(&mut reader, table).map(|document| (document, Format::Csv)))
        }
        Header::Numbers(row, title) => {
            let noted = |error: Error| match title.filter(|_| !error.is_question()) {
                Some(title) => error.noting(&format!("{} was read as a title", quoted(&title))),
                None => error,
            };
            (
                row,
                numbered::read(&mut reader, row)
                    .map(|(network, format)| (network.into(), format))
                    .map_err(noted),
            )
        }
    };
    finish(reader, row.start, outcome)
}

fn read_other(fresh: &Reader, is_in_brackets: bool) -> Option<Result<Reading>> {
    let table = Table::find(fresh.text);
    let is_titled = table.is_some_and(|table| table.has_known_titles());
    let matrix = if is_titled && !fresh.options.matrix { None } else { read_matrix(fresh, is_in_brackets) };
    matrix.or_else(|| read_table(fresh, table?, is_in_brackets))
}

fn read_matrix(fresh: &Reader, is_in_brackets: bool) -> Option<Result<Reading>> {
    let (matrix, mut reader) = (Matrix::find(fresh.text)?, fresh.clone());
    let network = match matrix.is_meant(&mut reader, is_in_brackets) {
        Ok(false) => return None,
        Ok(true) => matrix.read(&mut reader, is_in_brackets),
        Err(error) => Err(error),
    };
    Some(finish(reader, matrix.start(), network.map(|network| (network.into(), Format::Csv))))
}

fn read_table<'a>(fresh: &Reader<'a>, table: Table<'a>, is_in_brackets: bool) -> Option<Result<Reading>> {
    let (text, told) = (fresh.text, fresh.options.columns.as_deref());
    let first = lines(text.after(table.header)).next()?;
    let is_bare = table.header.is_empty() && !is_in_brackets;
    let width = numbered::fields_of(first).len();
    let is_only_row = lines(text.after(first)).next().is_none();
    // A slip in numbered text must not make a pipe of its header.
    if is_bare
        && (told.is_none() || width == 4)
        && numbered::could_count(text, first, told.map(Columns::of), fresh.options.max_size)
    {
        return None;
    }
    let mut reader = fresh.clone();
    let outcome = csv::read(&mut reader, table).and_then(|document| {
        // Three words that end in a number may be any sentence.
        if is_bare && is_only_row && told.is_none() && !has_usual_names(document.network()) {
            refuse!(at first, "no header was found; give a CSV header such as \"from,to,capacity\"");
        }
        Ok((document, Format::Csv))
    });
    if let Some(title) = lines(text.slice(..table.header.start)).last().filter(|_| is_bare)
        && !reader.traits.spent_lines.contains(&title.end())
    {
        reader.warn(title, &format!("{} is no pipe, and was taken for a title", quoted(&title)));
    }
    if is_in_brackets {
        reader.traits.header = None;
    }
    Some(finish(reader, table.header.start, outcome))
}

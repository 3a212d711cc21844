//! The judge and bounds formats: a header of two or four numbers, then one pipe a line.

use std::fmt::Write;

use super::Format;
use super::lines::{end_of, lines, words};
use super::reader::{Reader, amount_in, check_not_group, in_pipe, node_number};
use crate::error::{Result, counted, quoted, refuse};
use crate::model::{
    Amount, Network,
    amount::{self, looks_numeric},
    is_blank,
};
use crate::span::Span;

/// A line that is mostly numbers is the header, even with a slip in it: taken for a title, it would make
/// the first pipe the header. Above a line that can only be a header, it is a title after all.
pub(super) fn is_header(line: Span, next: Option<Span>) -> bool {
    let tally = |line: Span| {
        let first_words = words(line, delimiter_of(&line)).take(8);
        let numeric = first_words.clone().filter(|word| looks_numeric(word)).count();
        (numeric, first_words.count() - numeric)
    };
    let first = words(line, delimiter_of(&line)).next().map_or("", |word| word.text);
    match tally(line) {
        (numeric, 0) => numeric > 0,
        _ if next.is_some_and(|next| tally(next) == (2, 0)) => false,
        (numeric, other) => {
            numeric > other || (numeric == other && looks_numeric(first) && !first.ends_with('.'))
        }
    }
}

/// A spreadsheet puts commas or semicolons between the numbers.
fn delimiter_of(header: &str) -> Option<char> {
    let header = header.split('#').next().unwrap_or(header);
    let separates = |&delimiter: &char| {
        header.contains(delimiter)
            && header.split(delimiter).all(|cell| !cell.trim_matches(is_blank).contains(is_blank))
    };
    [';', ','].into_iter().find(separates)
}

pub(super) fn read<'a>(reader: &mut Reader<'a>, header: Span<'a>) -> Result<(Network, Format)> {
    let (delimiter, body) = (delimiter_of(&header), reader.text.after(header));
    let fields: Vec<Span> = words(header, delimiter).take(5).collect();
    let is_one_line = fields.len() > 4 && lines(body).next().is_none();
    let format = match fields.len() {
        2 => Format::Judge,
        4 => Format::Bounds,
        _ if is_one_line => Format::Judge,
        _ => refuse!(
            at header,
            "the header has {}, but it takes 2 (nodes, pipes) or 4 (nodes, pipes, source, sink)",
            counted(words(header, delimiter).count(), "number")
        ),
    };
    let (mut network, promised) = reader.start(fields[0], fields[1])?;
    if format == Format::Bounds {
        let end = |word, role| node_number(&network, word).map_err(|error| error.about(role));
        let (source, sink) = (end(fields[2], "the source")?, end(fields[3], "the sink")?);
        network.set_ends(source, sink)?;
    }
    if is_one_line {
        read_one_line(reader, &mut network, promised, words(header, delimiter).skip(2))?;
    } else {
        read_rows(reader, &mut network, promised, format, body, delimiter)?;
    }
    reader.choose_ends(&mut network)?;
    Ok((network, format))
}

fn read_one_line<'a>(
    reader: &mut Reader<'a>,
    network: &mut Network,
    promised: usize,
    mut numbers: impl Iterator<Item = Span<'a>> + Clone,
) -> Result<()> {
    let found = numbers.clone().count();
    if found != 4 * promised {
        refuse!(
            at end_of(reader.text),
            "one line is read as judge input only: {} would need {} numbers after the header, but there are {found}; \
             put each pipe on its own line",
            counted(promised, "pipe"),
            4 * promised
        );
    }
    for _ in 0..promised {
        let row: Vec<Span> = numbers.by_ref().take(4).collect();
        in_pipe(network, row[0], |network| add_pipe(reader, network, Format::Judge, &row))?;
    }
    Ok(())
}

fn read_rows<'a>(
    reader: &mut Reader<'a>,
    network: &mut Network,
    promised: usize,
    format: Format,
    mut body: Span<'a>,
    delimiter: Option<char>,
) -> Result<()> {
    let mut width = None;
    while network.pipes().len() < promised {
        if let Some(length) = width.and_then(|width| add_plain_row(network, format, width, &body)) {
            body = body.slice(length..);
            continue;
        }
        let Some(line) = lines(body).next() else { break };
        body = body.after(line);
        let row: Vec<Span> = words(line, delimiter).take(5).collect();
        in_pipe(network, line, |network| {
            check_width(line, delimiter, row.len(), *width.get_or_insert(row.len()), format)?;
            add_pipe(reader, network, format, &row)
        })
        .or_else(|error| {
            // The last line of a cut-off file is short, but the counts tell the cause better.
            if row.len() < 4 && lines(body).next().is_none() && network.pipes().len() + 1 < promised {
                reader.check_count(network, promised, std::iter::empty())?;
            }
            Err(error)
        })?;
    }
    reader.traits.has_only_capacities = width == Some(3);
    reader.check_count(network, promised, lines(body))
}

/// The quick way for the usual row: `width` short runs of digits that make a valid pipe. Any other row is
/// left to the careful way, which knows the spellings and the messages. Returns the length read.
#[inline]
fn add_plain_row(network: &mut Network, format: Format, width: usize, body: &str) -> Option<usize> {
    let bytes = body.as_bytes();
    let mut at = bytes.iter().position(|byte| !matches!(byte, b'\n' | b'\r'))?;
    let mut values = [0u64; 4];
    for (column, value) in values.iter_mut().take(width).enumerate() {
        if column > 0 {
            matches!(bytes.get(at)?, b' ' | b'\t').then(|| at += 1)?;
        }
        let start = at;
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            *value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            at += 1;
        }
        let most_digits = if (format, column) == (Format::Judge, 3) { 1 } else { 15 };
        (1..=most_digits).contains(&(at - start)).then_some(())?;
    }
    matches!(bytes.get(at)?, b'\n' | b'\r').then_some(())?;
    let (lower, upper) = match (format, width, values[2], values[3]) {
        (_, 3, capacity, _) | (Format::Judge, _, capacity, 0) => (0, capacity),
        (Format::Judge, _, capacity, 1) => (capacity, capacity),
        (Format::Judge, ..) => return None,
        (_, _, lower, upper) => (lower, upper),
    };
    let node = |number: u64| usize::try_from(number.checked_sub(1)?).ok();
    network.add_pipe(node(values[0])?, node(values[1])?, lower, Some(upper)).ok()?;
    Some(at)
}

/// All rows must be alike, or a cut-off last line would pass for one of three columns.
fn check_width(
    line: Span,
    delimiter: Option<char>,
    width: usize,
    first_width: usize,
    format: Format,
) -> Result<()> {
    let found = counted(words(line, delimiter).count(), "number");
    if !(3..=4).contains(&width) {
        let columns = if format == Format::Judge { "capacity and mustFill" } else { "lower and upper" };
        refuse!("this line has {found}, but a pipe takes 4: from, to, {columns}");
    }
    if width != first_width {
        refuse!("this line has {found}, but the first pipe has {first_width}; is something missing?");
    }
    if let Some(delimiter) = delimiter.filter(|&delimiter| line.contains(delimiter))
        && line.split(delimiter).take(width).any(|cell| words(Span::whole(cell), None).count() != 1)
    {
        refuse!("each cell of this line must hold one number");
    }
    Ok(())
}

fn add_pipe(reader: &mut Reader, network: &mut Network, format: Format, row: &[Span]) -> Result<usize> {
    let (from, to) = (node_number(network, row[0])?, node_number(network, row[1])?);
    let (lower, upper) = match (format, row.get(3).copied()) {
        (_, None) => (0, reader.capacity(row[2])?),
        (Format::Judge, Some(flag)) => {
            let capacity = reader.capacity(row[2])?;
            check_not_group(flag)?;
            match amount::parse(&flag) {
                Ok(0) => (0, capacity),
                Ok(1) => (capacity, capacity),
                _ => refuse!(
                    at flag,
                    "the must-fill flag is {}, but 0 or 1 is expected; four numbers in the header \
                     (nodes, pipes, source, sink) give lower and upper bounds",
                    quoted(&flag)
                ),
            }
        }
        (_, Some(upper)) => (amount_in(row[2])?, reader.capacity(upper)?),
    };
    network.add_pipe(from, to, lower, Some(upper)).map_err(|error| error.at(row[2]))
}

pub(super) fn write_judge(network: &Network) -> String {
    let mut text = format!("{} {}\n", network.node_count(), network.pipes().len());
    for pipe in network.pipes() {
        let (capacity, flag) = (Amount(pipe.upper, "inf"), u8::from(pipe.must_fill()));
        let _ = writeln!(text, "{} {} {capacity} {flag}", pipe.from() + 1, pipe.to() + 1);
    }
    text
}

pub(super) fn write_bounds(network: &Network) -> String {
    let (source, sink) = (network.source() + 1, network.sink() + 1);
    let mut text = format!("{} {} {source} {sink}\n", network.node_count(), network.pipes().len());
    for pipe in network.pipes() {
        let _ = writeln!(
            text,
            "{} {} {} {}",
            pipe.from() + 1,
            pipe.to() + 1,
            pipe.lower,
            Amount(pipe.upper, "inf")
        );
    }
    text
}

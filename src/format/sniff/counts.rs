//! Tells what the numbers above the rows mean, where nobody says.

use super::numbers::{is_marker, node_pairs, value};
use crate::dialect::HeaderRole::{self, Nodes, Pipes, Sink, Skip, Source};
use crate::dialect::{Header, Setting};
use crate::error::{Error, Result, quoted, refuse};
use crate::format::lines::{BLANKS, MAX_FIELDS, MAX_TITLE_LINES, fields_of, lines, lines_upward};
use crate::format::options::ReadOptions;
use crate::format::sheet::Sheet;
use crate::span::Span;

const BOUNDS: &[HeaderRole] = &[Nodes, Pipes, Source, Sink];
/// What judges put above their rows, the likeliest first. More numbers may follow the first two of these.
const KNOWN: [&[HeaderRole]; 6] = [
    BOUNDS,
    &[Nodes, Pipes],
    &[Pipes, Source, Sink],
    &[Pipes, Nodes],
    &[Source, Sink, Pipes],
    &[Nodes, Source, Sink],
];

/// How many nodes the rows need, if they are numbered from 0 or 1.
fn nodes_needed(rows: Span, options: &ReadOptions) -> u64 {
    let nodes = node_pairs(rows, options).flatten().flatten();
    let (lowest, highest) = nodes.fold((1, 0), |(low, high), node| (node.min(low), node.max(high)));
    highest.saturating_add(1 - lowest)
}

/// Whether `rows` bear out that `numbers` have these roles.
pub fn fits(roles: &[HeaderRole], numbers: &[Span], rows: Span, options: &ReadOptions) -> bool {
    let has = |side: usize, node| node_pairs(rows, options).any(|pair| pair[side] == Some(node));
    let holds = |needed: u64, nodes| (needed..=needed.saturating_mul(2)).contains(&nodes);
    let marker = u64::from(lines_upward(rows).next().as_ref().is_some_and(is_marker));
    let is_borne_out = |(role, number): (&HeaderRole, &Span)| match (role, value(number)) {
        (Nodes, Some(nodes)) => holds(nodes_needed(rows, options), nodes),
        (Pipes, Some(pipes)) => [0, marker].contains(&(lines(rows).count() as u64).wrapping_sub(pipes)),
        (Source | Sink, Some(node)) => has(usize::from(*role == Sink), node),
        (role, _) => *role == Skip,
    };
    // The count of the pipes is the quickest to refute.
    let pairs = || roles.iter().zip(numbers);
    let is_counted = pairs().filter(|pair| *pair.0 == Pipes).all(is_borne_out);
    roles.len() <= numbers.len() && is_counted && pairs().all(is_borne_out)
}

/// Whether `text` starts with two numbers, or with four that the rows bear out as a header.
pub(super) fn is_header(text: Span) -> bool {
    let Some((line, numbers)) = lines(text).next().map(|line| (line, fields_of(line))) else { return false };
    let is_counted = || fits(&[Nodes, Pipes], &numbers, text.after(line), &ReadOptions::default());
    numbers.iter().all(|number| value(number).is_some())
        && (numbers.len() == 2 || (numbers.len() == 4 && is_counted()))
}

/// What stands above the rows of a text without known titles.
pub(super) fn header(sheet: &mut Sheet) -> Result<Header> {
    let top: Vec<Vec<Span>> = lines(sheet.body).take(MAX_FIELDS).map(fields_of).collect();
    let counts_up =
        |cells: Vec<&Span>| cells.into_iter().zip(0..).all(|(cell, place)| value(cell) == Some(place));
    // `0,1,2` above a table, or the nodes' numbers above and beside a matrix.
    let is_labelled =
        top.len() == top[0].len() && counts_up(top.iter().flat_map(|row| row.first()).collect());
    let is_table = sheet.separator != BLANKS && !sheet.options.matrix;
    if top[0].len() > 2 && counts_up(top[0].iter().collect()) && (is_labelled || is_table) {
        sheet.dialect.header = Header::Titles;
        return Err(sheet.question("this row may be pandas' numbered titles", &[Setting::Header]));
    }
    let roles = if sheet.is_code { Vec::new() } else { roles_at(sheet, sheet.body)? };
    Ok(if roles.is_empty() { Header::None } else { Header::Numbers(roles) })
}

fn unclear(sheet: &mut Sheet, line: Span, likely: Vec<HeaderRole>, cause: &str) -> Result<Vec<HeaderRole>> {
    sheet.dialect.header = Header::Numbers(likely);
    Err(Error::new(format!("{} {cause}", quoted(line.trim()))).at(line).asking(&[Setting::Header]))
}

/// Asks if the first line of `text`, which follows numbers with the roles `before`, could be a header.
fn unless_header(sheet: &mut Sheet, text: Span, before: &[HeaderRole]) -> Result<Vec<HeaderRole>> {
    let line = lines(text).next().unwrap_or(text);
    let (numbers, width) = (fields_of(line), lines(text).nth(1).map_or(0, |next| fields_of(next).len()));
    let is_open = |roles: &&[HeaderRole]| !(before.contains(&Nodes) && roles.contains(&Nodes));
    let is_whole =
        |roles: &&[HeaderRole]| roles.len() == numbers.len() || roles[0] == Nodes && roles[1] == Pipes;
    let mut known = KNOWN.into_iter().filter(is_open).filter(is_whole);
    let likely = known.find(|roles| width > 0 && fits(roles, &numbers, text.after(line), &sheet.options));
    let stands_out =
        width > 2 && width != numbers.len() && numbers.iter().all(|number| value(number).is_some());
    if !stands_out && likely.is_none() {
        return Ok(before.to_vec());
    }
    let mut roles =
        [before, likely.unwrap_or(if before.is_empty() { &[Nodes, Pipes] } else { &[] })].concat();
    roles.resize(before.len() + numbers.len(), Skip);
    unclear(sheet, line, roles, "may be a pipe or a header, and it is not clear what its numbers mean")
}

fn roles_at(sheet: &mut Sheet, text: Span) -> Result<Vec<HeaderRole>> {
    let top: Vec<Span> = lines(text).take(4).collect();
    let (first, rest, options) = (fields_of(top[0]), text.after(top[0]), &sheet.options);
    let widths: Vec<usize> = top.iter().map(|&line| fields_of(line).len()).collect();
    let Some(count) = first.first().and_then(value) else { return Ok(Vec::new()) };
    // A header that is as wide as its rows must count their nodes or their pipes.
    let nodes = node_pairs(rest, options).take(MAX_TITLE_LINES).flatten();
    let has_room = nodes.chain(first.iter().skip(2).map(value)).all(|node| node <= Some(count));
    match widths[..] {
        [1, _, ..] => below_one_number(sheet, top[0], rest, &widths[1..]),
        [one, other, ..] if one == other && (count == 0 || (options.matrix && one > 2)) => Ok(Vec::new()),
        [2, ..] => Ok(vec![Nodes, Pipes]),
        [4, 4, ..] if !has_room && !fits(&[Skip, Pipes], &first, rest, options) => Ok(Vec::new()),
        [4, ..] if !options.matrix => Ok(BOUNDS.to_vec()),
        _ => unless_header(sheet, text, &[]),
    }
}

/// The one number counts the nodes, the pipes, or a judge's test cases. `widths` are those of the next lines.
fn below_one_number(sheet: &mut Sheet, line: Span, rest: Span, widths: &[usize]) -> Result<Vec<HeaderRole>> {
    let (count, rows) = (value(&fields_of(line)[0]).unwrap_or(0), lines(rest).count() as u64);
    let is_beyond = || lines(rest).take(1).flat_map(fields_of).any(|node| value(&node) > Some(count));
    let has_cases = matches!(widths, [2 | 4, ..] if count_cases(rest) == Some(count));
    let is_square = widths[0] as u64 == count && (count > 4 || rows == count);
    match widths {
        [_, _, ..] if is_square && sheet.options.columns.is_none() => return Ok(vec![Nodes]),
        [1, 1, ..] => {
            return unclear(sheet, line, BOUNDS.to_vec(), "may count several test cases");
        }
        [1, ..] => return Ok(vec![Nodes, Pipes]),
        _ if count == 1 && (has_cases || matches!(widths, [2, ..] | [4, 3, ..])) => {
            return Ok([vec![Skip], roles_at(sheet, rest)?].concat());
        }
        _ if has_cases || (widths[0] == 2 && is_beyond()) => {
            refuse!(at line, "this seems to count several test cases; give one case at a time")
        }
        [2, ..] => return Ok(vec![Nodes]),
        _ => unless_header(sheet, rest, &[Nodes])?,
    };
    match nodes_needed(rest, &sheet.options) {
        needed if needed != count && rows == count => {
            let doubt = Error::new(format!("{count} was taken to count the pipes")).at(line);
            sheet.doubts.push(doubt.asking(&[Setting::Header]));
            Ok(vec![Pipes])
        }
        // As the nodes, it would make a sink that no pipe reaches.
        needed if (1..count).contains(&needed) && sheet.options.sink.is_none() => {
            let cause = format!("counts neither the {rows} rows nor their {needed} nodes");
            unclear(sheet, line, vec![Skip], &cause)
        }
        _ => Ok(vec![Nodes]),
    }
}

/// How many headers `text` has, if each is followed by as many rows as it promises.
fn count_cases(text: Span) -> Option<u64> {
    let (mut rest, mut cases) = (lines(text), 0);
    while let Some(header) = rest.next() {
        let pipes: usize = fields_of(header).get(1)?.parse().ok()?;
        rest.nth(pipes.checked_sub(1)?)?;
        cases += 1;
    }
    Some(cases)
}

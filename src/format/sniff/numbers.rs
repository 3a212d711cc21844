//! Sets the header's numbers and the ends apart from the rows, and finds the number of the first node.

use crate::dialect::HeaderRole::{Nodes, Pipes, Sink, Source};
use crate::dialect::{ColumnRole, Header, Setting};
use crate::error::{Error, Result, counted};
use crate::format::cells::separator_of;
use crate::format::lines::{
    MAX_TITLE_LINES, fields_of, line_at, lines, lines_upward, number_separator, words,
};
use crate::format::note::Note;
use crate::format::options::ReadOptions;
use crate::format::sheet::Sheet;
use crate::model::numeral::{self, looks_numeric};
use crate::span::Span;

pub(super) fn value(word: &Span) -> Option<u64> {
    looks_numeric(word).then(|| numeral::whole(word).ok()).flatten()
}

fn node_words<'a>(row: Span<'a>, options: &ReadOptions) -> [Option<Span<'a>>; 2] {
    let place = |role| options.columns.as_ref()?.iter().position(|&other| other == role);
    let places = [place(ColumnRole::From).unwrap_or(0), place(ColumnRole::To).unwrap_or(1)];
    places.map(|place| words(row, number_separator(&row)).nth(place))
}

/// The two nodes of each row, where they are numbers.
pub(super) fn node_pairs(rows: Span, options: &ReadOptions) -> impl Iterator<Item = [Option<u64>; 2]> {
    lines(rows).map(|row| node_words(row, options).map(|node| value(&node?)))
}

/// The first row, if it gives both its nodes by name.
fn named_row<'a>(sheet: &Sheet<'a>) -> Option<Span<'a>> {
    let is_name = |node: &Option<Span>| node.is_some_and(|node| !looks_numeric(&node));
    first_row(sheet.body).filter(|&row| node_words(row, &sheet.options).iter().all(is_name))
}

/// Two words on top may be the ends, unless all the rows have two.
fn first_row(body: Span<'_>) -> Option<Span<'_>> {
    lines(body).take(MAX_TITLE_LINES).find(|&row| fields_of(row).len() != 2).or(lines(body).next())
}

/// Gives each of the header's roles its number, wherever the lines break.
pub(super) fn take_header(sheet: &mut Sheet) -> Result<()> {
    let (top, roles) = (sheet.body, sheet.dialect.header.roles());
    for line in lines(top).take_while(|_| !roles.is_empty()) {
        let (numbers, rest) = (fields_of(line), &roles[sheet.numbers.len()..]);
        sheet.numbers.extend(rest.iter().copied().zip(numbers.iter().copied()));
        if let Some(&extra) = numbers.get(rest.len()) {
            let cause = format!("this line goes on after the header's {}", counted(roles.len(), "number"));
            return Err(Error::new(cause).at(extra).asking(&[Setting::Header]));
        } else if numbers.len() == rest.len() {
            (sheet.header, sheet.body) = (top.slice(..line.end() - top.start), top.after(line));
            let row = first_row(sheet.body).unwrap_or(line);
            sheet.separator = named_row(sheet).map_or(number_separator(&row), separator_of);
            return Ok(());
        }
    }
    if roles.is_empty() {
        Ok(())
    } else {
        Err(sheet.question("the input ends within its header", &[Setting::Header]))
    }
}

pub(super) fn is_marker(line: &Span) -> bool {
    ["0", "-1"].iter().any(|&mark| fields_of(*line).iter().all(|word| word.text == mark))
}

/// Sets a judge's end marker aside, and takes two different nodes on a line of their own for the ends.
pub(super) fn take_ends<'a>(sheet: &mut Sheet<'a>, text: Span<'a>) {
    let (whole, [nodes, pipes]) = (sheet.body, [Nodes, Pipes].map(|role| value(&sheet.number(role)?)));
    let is_extra = || !sheet.numbers.is_empty() && pipes.or(nodes) != Some(lines(whole).count() as u64);
    let above = |line: Span| whole.slice(..line.start - whole.start);
    sheet.body = lines_upward(whole).next().filter(|line| is_marker(line) && is_extra()).map_or(whole, above);
    let is_node = |node: &Span| nodes.is_none_or(|nodes| value(node) <= Some(nodes));
    let are_ends = |&line: &Span| {
        matches!(&fields_of(line)[..], [one, other] if one.text != other.text && is_node(one) && is_node(other))
            && !Note::new(line).may_state()
    };
    let width = |place| lines(sheet.body).nth(place).map_or(0, |row| fields_of(row).len());
    let first = lines(sheet.body).next().filter(|line| are_ends(line) && width(1) > 2);
    // Without a count of the pipes, only its line break tells it from a row that is cut off.
    let is_whole = |line: &Span| width(0) == 3 && (pipes.is_some() || line.end() < whole.end());
    let last = lines_upward(sheet.body).next().filter(|line| are_ends(line) && is_whole(line));
    let lacks_ends = !sheet.numbers.is_empty() && sheet.number(Source).or(sheet.number(Sink)).is_none();
    if let Some(line) = first.or(last).filter(|_| lacks_ends) {
        sheet.numbers.extend([Source, Sink].into_iter().zip(fields_of(line)));
        sheet.body = if first.is_some() { sheet.body.after(line) } else { above(line) };
    }
    if first.is_some() && lacks_ends {
        sheet.dialect.header = Header::Numbers(sheet.numbers.iter().map(|number| number.0).collect());
        sheet.header = text.from(sheet.header).slice(..sheet.body.start - sheet.header.start);
    }
    sheet.below = whole.after(sheet.body);
}

/// 0 or 1, if the header counts the nodes and the rows give them by number.
pub(super) fn first_node(sheet: &Sheet) -> Result<Option<u64>> {
    let Some(count) = sheet.number(Nodes).filter(|_| named_row(sheet).is_none() && !sheet.options.pairs)
    else {
        return Ok(None);
    };
    let (count, body) = (sheet.options.count_in(count, "nodes")? as u64, sheet.body);
    // Searching for node N is far quicker than splitting every row until it comes.
    let digits = count.to_string();
    let hits = memchr::memmem::rfind_iter(body.as_bytes(), &digits).take(MAX_TITLE_LINES);
    let rows =
        hits.map(|hit| line_at(body, hit)).chain([body]).flat_map(|rows| node_pairs(rows, &sheet.options));
    let ends = [Source, Sink].map(|role| value(&sheet.number(role)?));
    let telling = [ends].into_iter().chain(rows).flatten().flatten().find(|&node| node == 0 || node == count);
    Ok(Some(u64::from(telling != Some(0))))
}

/// A program counts from 0. Otherwise only a source of 0 can show that.
pub(super) fn first_of_matrix(sheet: &Sheet) -> u64 {
    u64::from(!sheet.is_code && sheet.number(Source).is_none_or(|source| source.text != "0"))
}

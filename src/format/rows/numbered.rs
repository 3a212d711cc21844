//! Rows of numbers below a count of the nodes: the judge and bounds formats, and their kin.

use crate::dialect::ColumnRole::{Capacity, Flow, From, OneWay, Skip, To, TwoWay};
use crate::dialect::HeaderRole::{Nodes, Pipes, Sink, Source};
use crate::dialect::{Header, Setting};
use crate::document::Document;
use crate::error::{Error, Result, counted, refuse};
use crate::format::ends::{Ends, Otherwise};
use crate::format::lines::{BLANKS, end_of, fields_of, has_content, lines, plain_row, raw_lines, words};
use crate::format::note::Note;
use crate::format::places::Places;
use crate::format::reader::{Reader, miscount};
use crate::format::sheet::Sheet;
use crate::format::sniff::fits;
use crate::format::statements::conclude;
use crate::span::Span;

pub(super) fn read<'a>(reader: &mut Reader<'a>, sheet: &Sheet<'a>) -> Result<Document> {
    raw_lines(sheet.above).for_each(|line| reader.note(line));
    let promised = reader.start(sheet.number(Nodes).unwrap_or_default(), sheet.number(Pipes))?;
    let ends = header_ends(reader, sheet).and_then(|ends| read_rows(reader, sheet, promised).map(|()| ends));
    let ends = ends.map_err(|error| with_other_reading(reader, sheet, error))?;
    reader.note_comments(sheet.below);
    conclude(reader, Otherwise::Numbered(ends), Places::new(&sheet.dialect.columns).has_lower_bounds())
}

/// Also names the nodes, if they count from 0.
pub(super) fn header_ends(reader: &mut Reader, sheet: &Sheet) -> Result<Ends> {
    if sheet.dialect.first_node == Some(0) {
        reader.network.number_from_zero();
    }
    let end = |role| sheet.number(role).map(|word| reader.node_number(word)).transpose();
    Ok([
        end(Source).map_err(|error| error.about("the source"))?,
        end(Sink).map_err(|error| error.about("the sink"))?,
    ])
}

fn read_rows<'a>(reader: &mut Reader<'a>, sheet: &Sheet<'a>, promised: Option<usize>) -> Result<()> {
    let (columns, first) = (&sheet.dialect.columns, sheet.dialect.first_node.unwrap_or(1));
    let (places, most) = (Places::new(columns), promised.unwrap_or(reader.options.max_size));
    let is_plain = !reader.options.undirected
        && columns.contains(&Capacity)
        && [Flow, TwoWay, OneWay].iter().all(|role| !columns.contains(role));
    let (mut rest, mut count, mut values) = (sheet.body, 0, vec![0; columns.len()]);
    loop {
        while is_plain
            && count < most
            && let Some(length) = plain_row(&rest, sheet.separator, &mut values)
            && places.add_plain(&mut reader.network, &values, first).is_some()
        {
            (rest, count) = (rest.slice(length..), count + 1);
        }
        let Some(line) = raw_lines(rest).next() else { break };
        rest = rest.after(line);
        if !has_content(&line)
            || (line.trim_start().starts_with(char::is_alphabetic) && Note::new(line).may_state())
        {
            reader.note(line);
            continue;
        }
        let row: Vec<Span> = words(line, sheet.separator).take(columns.len() + 1).collect();
        if promised == Some(count) {
            return Err(too_many_rows(sheet, line, count));
        } else if row.len() < columns.len() && Some(count + 1) < promised && lines(rest).next().is_none() {
            // The last line of a cut-off file is short, but the count tells the cause better.
            break;
        }
        reader.add_pipe(line, |reader| {
            check_width(sheet, line, row.len()).and_then(|()| places.numbered(reader, &row))
        })?;
        reader.note_comments(line);
        count += 1;
    }
    let is_short = |&pipes: &usize| pipes != count;
    promised.filter(is_short).map_or(Ok(()), |pipes| Err(miscount(end_of(sheet.body), pipes, count)))
}

fn too_many_rows(sheet: &Sheet, extra: Span, promised: usize) -> Error {
    let [header, width] =
        [sheet.header, extra].map(|text| lines(text).next().map(|line| fields_of(line).len()));
    match lines(sheet.body.from(extra)).count() {
        2.. if width == header && width != Some(sheet.dialect.columns.len()) => {
            Error::new("another test case seems to start here; give one case at a time").at(extra)
        }
        more if width == header => miscount(extra, promised, promised + more).asking(&[Setting::Header]),
        more => miscount(extra, promised, promised + more),
    }
}

/// All rows must be alike, or a cut-off last line would pass for one of three columns.
fn check_width(sheet: &Sheet, line: Span, width: usize) -> Result<()> {
    let (separator, columns) = (sheet.separator, &sheet.dialect.columns);
    let is_one = |cell| words(Span::whole(cell), BLANKS).count() == 1;
    if width != columns.len() {
        let names: Vec<&str> = columns.iter().map(|role| role.name()).collect();
        let found = counted(words(line, separator).count(), "number");
        refuse!("this line has {found}, but a pipe takes {}: {}", columns.len(), names.join(", "));
    } else if separator != BLANKS && !line.split(separator).take(width).all(is_one) {
        refuse!("each cell of this line must hold one number");
    }
    Ok(())
}

/// Where the header or the fourth column was taken for granted, the error may be in that.
fn with_other_reading(reader: &mut Reader, sheet: &Sheet, error: Error) -> Error {
    let (mut roles, numbers): (Vec<_>, Vec<_>) = sheet.numbers.iter().copied().unzip();
    let is_whole = lines(sheet.body).all(|row| fields_of(row).len() == sheet.dialect.columns.len());
    let is_open = reader.options.header.is_none() && roles.starts_with(&[Nodes, Pipes]);
    if is_open && numbers[0].text != numbers[1].text {
        roles.swap(0, 1);
        if !error.is_final() && is_whole && fits(&roles[..2], &numbers, sheet.body, reader.options) {
            roles.truncate(sheet.dialect.header.roles().len());
            reader.found.dialect.header = Header::Numbers(roles);
            let cause = "the input may be cut off, unless its header counts the pipes before the nodes";
            return Error::new(cause).at(sheet.header).asking(&[Setting::Header]);
        }
    }
    if error.settings().contains(&Setting::Columns) && reader.options.columns.is_none() {
        reader.found.dialect.columns = vec![From, To, Capacity, Skip];
    }
    error
}

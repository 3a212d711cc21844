//! The rows of numbered text, one pipe each.

use super::counts::Counts;
use crate::error::{Error, Result, counted, refuse};
use crate::format::columns::Columns;
use crate::format::lines::{end_of, lines, words};
use crate::format::options::ColumnRole::{self, Capacity, From, Lower, Must, To};
use crate::format::reader::{Reader, amount_in, in_pipe, node_number};
use crate::model::{Network, amount::looks_numeric};
use crate::span::Span;

const JUDGE: [ColumnRole; 4] = [From, To, Capacity, Must];
const BOUNDS: [ColumnRole; 4] = [From, To, Lower, Capacity];
const MAX_WIDTH: usize = 40;
const FOURTH_COLUMN: &str = "--columns from,to,capacity,- to skip the fourth column, --columns \
    from,to,lower,capacity for bounds, or --columns from,to,capacity,must for a must-fill flag";

pub(super) struct Rows<'a> {
    counts: Counts<'a>,
    /// The number of the first node, 0 or 1.
    first: u64,
    columns: Columns,
    width: usize,
}

impl<'a> Rows<'a> {
    /// Settles the columns by the first rows.
    pub fn new(reader: &mut Reader<'a>, counts: Counts<'a>, first: u64) -> Result<Self> {
        let usual = if counts.ends.is_some() { BOUNDS } else { JUDGE };
        let told = reader.options.columns.as_deref();
        reader.survey.rows.clear();
        for line in lines(counts.body).take(4).filter(|_| !counts.is_one_line) {
            reader.survey.note_row(&words(line, counts.delimiter).take(MAX_WIDTH).collect::<Vec<_>>());
        }
        let widths: Vec<usize> = reader.survey.rows.iter().map(Vec::len).collect();
        let roles = match widths[..] {
            _ if told.is_some() => told.unwrap_or_default(),
            [3, ..] => &ColumnRole::NEEDED,
            [width, ..] if width > 4 || (width == 4 && (first == 0 || counts.pipes.is_none())) => {
                if width == 4 || widths.iter().all(|&other| other == width) {
                    let cause = format!("it is not clear what the {width} numbers of a row are");
                    let row = lines(counts.body).next().unwrap_or(counts.body);
                    return Err(ask(reader, Error::new(cause).at(row), width));
                }
                &usual
            }
            _ => &usual,
        };
        let (columns, width) = (Columns::of(roles), roles.len());
        reader.survey.columns = columns.names(width.max(widths.first().copied().unwrap_or(0)));
        reader.traits.has_only_capacities = !columns.has_lower_bounds();
        Ok(Self { counts, first, columns, width })
    }

    pub fn read(
        &self,
        reader: &mut Reader<'a>,
        network: &mut Network,
        promised: Option<usize>,
    ) -> Result<()> {
        if self.counts.is_one_line {
            return self.read_one_line(reader, network, promised.unwrap_or(0));
        }
        let (mut body, mut count) = (self.counts.body, 0);
        let is_plain = reader.options.columns.is_none() && !reader.options.undirected;
        let most = promised.unwrap_or(reader.options.max_size);
        while count < most {
            if let Some(length) = is_plain.then(|| self.add_plain_row(network, &body)).flatten() {
                (body, count) = (body.slice(length..), count + 1);
                continue;
            }
            let Some(line) = lines(body).next() else { break };
            body = body.after(line);
            let row: Vec<Span> = words(line, self.counts.delimiter).take(self.width + 1).collect();
            in_pipe(network, line, |network| {
                self.check_width(reader, line, row.len(), count)?;
                self.add_pipe(reader, network, &row)
            })
            .or_else(|error| {
                // The last line of a cut-off file is short, but the counts tell the cause better.
                if row.len() < 4 && lines(body).next().is_none() && Some(count + 1) < promised {
                    reader.check_count(count, most, &mut std::iter::empty())?;
                }
                Err(error)
            })?;
            count += 1;
        }
        match promised {
            Some(promised) => reader.check_count(count, promised, &mut lines(body)),
            None => lines(body).next().map_or(Ok(()), |line| reader.check_size(count + 1, "pipes", line)),
        }
    }

    fn read_one_line(&self, reader: &mut Reader<'a>, network: &mut Network, promised: usize) -> Result<()> {
        let mut numbers = words(self.counts.body, self.counts.delimiter);
        let (found, needed) = (numbers.clone().count(), self.width * promised);
        if found != needed {
            refuse!(
                at end_of(reader.text),
                "one line is read as judge input only: {} would need {needed} numbers after the header, but there \
                 are {found}; put each pipe on its own line",
                counted(promised, "pipe")
            );
        }
        for _ in 0..promised {
            let row: Vec<Span> = numbers.by_ref().take(self.width).collect();
            reader.survey.note_row(&row);
            in_pipe(network, row[0], |network| self.add_pipe(reader, network, &row))?;
        }
        Ok(())
    }

    /// The quick way for the usual row: short runs of digits that make a valid pipe. Any other row is left to
    /// the careful way, which knows the spellings and the messages. Returns the length read.
    #[inline]
    fn add_plain_row(&self, network: &mut Network, body: &str) -> Option<usize> {
        let (bytes, has_flag) = (body.as_bytes(), self.columns.place(Must).is_some());
        let mut at = bytes.iter().position(|byte| !matches!(byte, b'\n' | b'\r'))?;
        let mut values = [0u64; 4];
        for (column, value) in values.iter_mut().take(self.width).enumerate() {
            if column > 0 {
                matches!(bytes.get(at)?, b' ' | b'\t').then(|| at += 1)?;
            }
            let start = at;
            while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
                *value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                at += 1;
            }
            let most_digits = if has_flag && column == 3 { 1 } else { 15 };
            (1..=most_digits).contains(&(at - start)).then_some(())?;
        }
        matches!(bytes.get(at)?, b'\n' | b'\r').then_some(())?;
        let (lower, upper) = match (self.width, has_flag, values[2], values[3]) {
            (3, _, capacity, _) | (_, true, capacity, 0) => (0, capacity),
            (_, true, capacity, 1) => (capacity, capacity),
            (_, true, ..) => return None,
            (_, _, lower, upper) => (lower, upper),
        };
        let node = |number: u64| usize::try_from(number.checked_sub(self.first)?).ok();
        network.add_pipe(node(values[0])?, node(values[1])?, lower, Some(upper)).ok()?;
        Some(at)
    }

    /// All rows must be alike, or a cut-off last line would pass for one of three columns.
    fn check_width(&self, reader: &Reader, line: Span, width: usize, rows_above: usize) -> Result<()> {
        let (delimiter, wanted) = (self.counts.delimiter, self.width);
        if width != wanted {
            let count = words(line, delimiter).count();
            let found = counted(count, "number");
            if reader.options.columns.is_some() {
                refuse!("this line has {found}, but {wanted} columns are named");
            } else if rows_above > 0 && (3..=4).contains(&count) {
                refuse!("this line has {found}, but the first pipe has {wanted}; is something missing?");
            }
            refuse!(
                "this line has {found}, but a pipe takes {wanted}: {}",
                self.columns.names(wanted).join(", ")
            );
        }
        if let Some(delimiter) = delimiter.filter(|&delimiter| line.contains(delimiter))
            && line.split(delimiter).take(width).any(|cell| words(Span::whole(cell), None).count() != 1)
        {
            refuse!("each cell of this line must hold one number");
        }
        Ok(())
    }

    fn add_pipe(&self, reader: &mut Reader, network: &mut Network, row: &[Span]) -> Result<usize> {
        let node = |role| node_number(network, row[self.columns.place(role).unwrap_or(0)], self.first);
        let (from, to) = (node(From)?, node(To)?);
        self.columns
            .amounts(reader, &|place| row.get(place).copied())
            .and_then(|amounts| reader.add_pipe(network, from, to, amounts, false))
            .map_err(|error| {
                let error = error.at(row[2]);
                if self.may_have_cost(reader, row) { ask(reader, error, 4) } else { error }
            })
    }

    /// Whether the fourth number of a row that failed is one that its usual column could not have.
    fn may_have_cost(&self, reader: &Reader, row: &[Span]) -> bool {
        let (&[_, _, third, fourth], None) = (row, &reader.options.columns) else { return false };
        let Ok(third) = amount_in(third) else { return false };
        let fits = |fourth| if self.counts.ends.is_some() { fourth >= third } else { fourth <= 1 };
        looks_numeric(&fourth) && !amount_in(fourth).is_ok_and(fits)
    }
}

fn ask(reader: &mut Reader, error: Error, width: usize) -> Error {
    let error = reader.ask_for_columns(error, Columns::of(&ColumnRole::NEEDED).names(width));
    if width == 4 { error.asking(FOURTH_COLUMN) } else { error }
}

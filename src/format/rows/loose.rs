//! A table's row that is no pipe: a node's own, a statement, a total, a note, or a pipe with a slip in it.

use crate::dialect::ColumnRole::{Capacity, Cost, Demand, From, Lower, Must, Supply, To};
use crate::dialect::Setting;
use crate::error::{Error, Result, refuse};
use crate::format::cells::{Rows, SEPARATORS, check_width, filled};
use crate::format::lines::{BLANKS, is_empty_row};
use crate::format::names::{guard, quote};
use crate::format::node_table::SECOND_TABLE;
use crate::format::nodes::{Nodes, Own};
use crate::format::note::Note;
use crate::format::places::{Places, amounts};
use crate::format::reader::Reader;
use crate::format::sheet::Sheet;
use crate::format::titles::{Topic, names_ends, says_total, topic_of};
use crate::model::Amount;
use crate::model::numeral::{self, looks_numeric};
use crate::span::Span;

pub(super) const CUT_OFF: &str = "the last row has fewer cells than the header; is the file cut off?";
const MISSHAPEN: &str = "this row has the shape of a pipe or a demand, but is not written as the others are";
const HEADING: &str = "the rows below this heading may be no pipes; give their amounts in a column above";

pub(super) struct Loose<'s, 'a> {
    sheet: &'s Sheet<'a>,
    places: Places,
    last_pipe: Span<'a>,
    /// Where the notes below the table start: at the first empty row after its last pipe.
    foot: usize,
    /// Of all the capacities.
    sum: Amount,
}

impl<'s, 'a> Loose<'s, 'a> {
    pub fn new(reader: &Reader, sheet: &'s Sheet<'a>, last_pipe: Span<'a>) -> Self {
        let rest = sheet.body.slice(last_pipe.end().saturating_sub(sheet.body.start)..);
        let lines = rest.split_inclusive(if rest.contains('\n') { '\n' } else { '\r' }).enumerate();
        let attached = lines.take_while(|&(index, line)| index == 0 || !is_empty_row(line));
        let foot = attached.fold(rest.start, |end, (_, line)| end + line.len());
        let sum = reader.network.pipes().iter().fold(0, |sum: u64, pipe| sum.saturating_add(pipe.upper));
        Self {
            sheet,
            places: Places::new(&sheet.dialect.columns),
            last_pipe,
            foot,
            sum: reader.network.amount(sum),
        }
    }

    /// `pipe` is the index of the next pipe.
    pub fn take(
        &self,
        reader: &mut Reader<'a>,
        nodes: &mut Nodes<'a>,
        row: Span<'a>,
        pipe: usize,
    ) -> Result<()> {
        let (cells, width) = (self.sheet.cells(row), self.sheet.dialect.columns.len());
        let (note, words) = (Note { pipe, ..Note::new(row) }, filled(&cells));
        let cell = |role| self.places.cell(role, &cells).map(|cell| cell.raw);
        let is_node = |role| self.places.cell(role, &cells).is_some_and(|name| nodes.has(&name.text()));
        let is_above = row.start < self.sheet.header.start;
        let is_set_off = is_above || row.start >= self.foot;
        let is_lone = [To, Capacity, Lower, Must, Cost].into_iter().all(|role| cell(role).is_none());
        let has_amount = cell(Demand).or(cell(Supply)).is_some();
        let is_sum = words.len() == 1
            && cell(Capacity)
                .is_some_and(|total| numeral::decimal(&total).is_ok_and(|total| total == self.sum));
        let is_total = !is_node(From) && (is_sum || words.iter().any(|word| says_total(word)));
        if self.places.telling_number().is_none()
            && cell(From).is_some()
            && is_lone
            && !is_above
            && !is_set_off
            && !is_node(From)
            && !note.is_comment
            && !has_amount
        {
            reader.warn(row, "this row has one name, and no pair".into());
        }
        let name = self.places.cell(From, &cells).filter(|_| is_lone && !is_above);
        let is_own = name.is_some() && (is_node(From) || (has_amount && !(is_total && is_set_off)));
        if !is_own && !is_node(From) && (note.is_comment || (note.may_state() && (is_set_off || is_lone))) {
            reader.keep(note);
            return Ok(());
        }
        let is_heading = row.start < self.last_pipe.start && is_lone && is_heading(&words[0]);
        let has_shape = (is_lone || is_above) && has_pipe_shape(&note.words, &|name| nodes.has(name));
        // Set off from the table, it is a pipe with a slip only if it touches the network.
        let touches =
            cell(From).zip(cell(To)).is_some_and(|ends| touches(&ends.0, &ends.1, &|name| nodes.has(name)));
        let is_prose = words.len() > width
            || (is_above && self.sheet.separator == BLANKS && !self.sheet.header.is_empty());
        let is_slip = if is_set_off {
            !is_lone && !is_prose && (touches || is_node(From))
        } else {
            !is_lone || has_amount
        };
        match name.filter(|name| is_own || !(is_total || is_set_off && name.raw.contains([' ', ':']))) {
            _ if !is_own && has_shape => refuse!(at row, "{MISSHAPEN}"),
            _ if !is_above && names_ends(&cells) => refuse!(at row, "{SECOND_TABLE}"),
            Some(_) if !is_own && is_heading => refuse!(at row, "{HEADING}"),
            Some(name) => nodes
                .add_row(reader, name, Own { demand: cell(Demand), supply: cell(Supply), ..Own::default() })
                .and(check_width(&cells, width))?,
            _ if is_slip && !is_total => return Err(self.slip(reader, row, pipe)),
            _ if is_above || cell(From).or(cell(To)).or(cell(Capacity)).is_none() => reader.keep(note),
            _ => {
                reader.warn(row, "this row is no pipe, and was taken for a total or a note".into());
                reader.keep(note);
            }
        }
        if row.end() == reader.text.end() && !is_set_off && cells.len() < width && is_lone {
            reader.warn(row, CUT_OFF.into());
        }
        Ok(())
    }

    /// Why the row is no pipe.
    fn slip(&self, reader: &mut Reader, row: Span, pipe: usize) -> Error {
        let cells = self.sheet.cells(row);
        let cell = |role| self.places.cell(role, &cells).map(|cell| cell.raw);
        let is_cut_off = row.end() == reader.text.end()
            && Some(cells.len()) <= self.places.telling_number().and_then(|role| self.places.of(role));
        let error = match ([From, To].into_iter().find(|&role| cell(role).is_none()), amounts(reader, cell)) {
            _ if is_cut_off => Error::new(CUT_OFF),
            (Some(role), _) => Error::new(format!("this row has no \"{}\" node", role.name())),
            (_, Err(error)) => error.about(&format!("pipe {}", pipe.saturating_add(1))),
            _ if self.places.telling_number() == Some(Cost) => {
                Error::new("the cost is missing; write 0 for none, or delete the row")
            }
            _ => Error::new(MISSHAPEN),
        };
        error.at(row).asking(if pipe == 0 && self.sheet.header.is_empty() { &[Setting::Header] } else { &[] })
    }
}

/// "Sheet 3" touches nothing, though there is a node 3.
fn touches(from: &str, to: &str, is_node: &dyn Fn(&str) -> bool) -> bool {
    is_node(from) || (is_node(to) && looks_numeric(from) == looks_numeric(to))
}

/// Whether by some separator `text` is a pipe that touches the network, or a node with an amount.
fn has_pipe_shape(text: &str, is_node: &dyn Fn(&str) -> bool) -> bool {
    SEPARATORS.into_iter().any(|separator| match &filled(&Rows::first(Span::whole(text), separator))[..] {
        [from, to, amount, ..] => looks_numeric(amount) && touches(from, to, is_node),
        [node, amount] => separator != BLANKS && is_node(node) && looks_numeric(amount),
        _ => false,
    })
}

/// "Lower bounds", above rows that would otherwise be more pipes.
fn is_heading(words: &str) -> bool {
    let is_short = words.split_whitespace().count() <= 3 && !words.contains(char::is_numeric);
    is_short && matches!(topic_of(words), Some(Topic::Bound | Topic::Demand | Topic::Direction))
}

/// Whether a row with this name alone might be read as something else than a node.
pub(in crate::format) fn could_mislead(name: &str) -> bool {
    let row = format!("{},,,", quote(&guard(name)));
    let note = Note::new(Span::whole(&row));
    note.may_state() || note.is_comment || has_pipe_shape(&note.words, &|_| true) || says_total(name)
}

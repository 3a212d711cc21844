//! The one way from a row's cells to a pipe.

use super::cells::{Cell, filled, is_nothing, looks_like_cost};
use super::reader::{Amounts, Reader, Row};
use super::titles::{bears, says_node, says_total, says_two_way, truth_of};
use crate::dialect::ColumnRole::{self, Capacity, Cost, Flow, From, Lower, Must, OneWay, To, TwoWay};
use crate::dialect::Setting;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::{Amount, Network, Unit, numeral};
use crate::span::Span;

/// By role, the place of its column.
#[derive(Clone, Copy)]
pub(super) struct Places([Option<usize>; ColumnRole::NAMED.len()]);

impl Places {
    pub fn new(columns: &[ColumnRole]) -> Self {
        Self(std::array::from_fn(|role| columns.iter().position(|&other| other as usize == role)))
    }

    pub fn of(&self, role: ColumnRole) -> Option<usize> {
        self.0[role as usize]
    }

    pub fn has_lower_bounds(&self) -> bool {
        self.of(Lower).or(self.of(Must)).is_some()
    }

    /// The column in which every pipe has a number, if there is one.
    pub fn telling_number(&self) -> Option<ColumnRole> {
        [Capacity, Cost].into_iter().find(|&role| self.of(role).is_some())
    }

    /// None if it is empty.
    pub fn cell<'a>(&self, role: ColumnRole, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        row.get(self.of(role)?).copied().filter(|cell| !cell.raw.is_empty())
    }

    pub fn is_pipe(&self, row: &[Cell]) -> bool {
        let cell = |role| self.cell(role, row);
        let Some((from, to)) = cell(From).zip(cell(To)) else { return false };
        if let Some(role) = self.telling_number() {
            let is_number = if role == Cost { looks_like_cost } else { numeral::looks_numeric };
            return cell(role).is_some_and(|cell| is_number(&cell.raw));
        }
        // Any two words would do, but for a total, the titles of another table, a comment or Markdown's rule.
        let is_total = says_total(&from.raw) && numeral::looks_numeric(&to.raw);
        let are_titles = says_node(&from.raw) && filled(row).iter().any(|title| bears(title));
        let is_comment =
            row[0].opening_quote.is_none() && (row[0].raw.text == "#" || row[0].raw.starts_with("# "));
        !(is_total || are_titles || is_comment || from.raw.contains("---"))
    }

    /// Adds the pipe of a row of plain numbers. Any that this does not take is left to the careful way.
    #[inline]
    pub fn add_plain(&self, network: &mut Network, values: &[u64], first_node: u64) -> Option<usize> {
        let value = |role| self.of(role).map_or(0, |place| values[place]);
        let node = |role| usize::try_from(value(role).checked_sub(first_node)?).ok();
        (network.unit.max(network.cost_unit) == Unit::WHOLE).then_some(())?;
        let lower = value(Lower).max((value(Must) <= 1).then(|| value(Must) * value(Capacity))?);
        let pipe = network.add_pipe(node(From)?, node(To)?, lower, Some(value(Capacity))).ok()?;
        if value(Cost) > 0 {
            network.set_cost(pipe, value(Cost) as i64).expect("a plain number is within the limit");
        }
        Some(pipe)
    }

    /// Reads a row whose nodes are numbers.
    pub fn numbered(&self, reader: &mut Reader, row: &[Span]) -> Result<Row> {
        let cell = |role| row.get(self.of(role)?).copied();
        let [from, to] = [From, To].map(|role| reader.node_number(cell(role).unwrap_or_default()));
        Ok((from?, to?, amounts(reader, cell)?))
    }
}

/// `cell` gives what stands in a role's column, unless that is empty.
pub(super) fn amounts<'a>(
    reader: &mut Reader,
    cell: impl Fn(ColumnRole) -> Option<Span<'a>>,
) -> Result<Amounts> {
    let upper = match (cell(Capacity), reader.unstated_capacity()) {
        (Some(word), _) => reader.capacity(word)?,
        (None, Some(usual)) => usual,
        (None, None) => refuse!("the capacity is missing; write inf for no limit"),
    };
    let mut others = || {
        let bound = cell(Lower).map(not_a_group).transpose()?.filter(|lower| !is_nothing(lower));
        let lower = bound.map_or(Ok(Amount::default()), |lower| reader.amount(lower))?;
        if let Some(bound) = bound.filter(|_| lower > upper) {
            refuse!(at bound, "the lower bound {lower} is above the capacity {upper}");
        }
        let lower = if cell(Must).map_or(Ok(false), flag_in)? { upper } else { lower };
        let cost = cell(Cost).map(not_a_group).transpose()?.filter(|cost| !cost.is_empty());
        let cost = cost.map_or(Ok(Amount::default()), |cost| reader.cost(cost))?;
        let flow = cell(Flow).map(|cell| reader.signed(cell));
        let way =
            |word: Span, role| says_two_way(&word).map_or_else(|| Ok(flag_in(word)? == (role == TwoWay)), Ok);
        let ways = [TwoWay, OneWay].map(|role| cell(role).map_or(Ok(false), |word| way(word, role)));
        let is_two_way =
            ways.into_iter().try_fold(false, |is, way: Result<bool>| way.map(|way| is || way))?;
        Ok(Amounts { lower, upper, cost, flow: flow.transpose()?, is_two_way })
    };
    // A column that the table can do without may hold something else than it seemed to.
    others().map_err(|error: Error| error.asking(&[Setting::Columns]))
}

/// Refuses `000` or `050` after another number: it is the end of a thousand that a separator cut off.
fn not_a_group(word: Span) -> Result<Span> {
    if word.len() == 3 && word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit()) {
        refuse!(at word, "{} looks like the end of a number such as 1,000; write it without the separator", quoted(&word));
    }
    Ok(word)
}

fn flag_in(flag: Span) -> Result<bool> {
    let refusal =
        || Error::new(format!("{} stands where 0 or 1 is expected (or yes, no)", quoted(&flag))).at(flag);
    truth_of(&not_a_group(flag)?).ok_or_else(refusal)
}

//! A table's nodes: by name while it is read, and then with one node for a name that was typed in two ways.

use std::borrow::Cow;
use std::collections::HashSet;

use kurbo::Point;

use super::cells::{Cell, is_nothing};
use super::names::{alike, folded, plain, unguard};
use super::reader::Reader;
use crate::dialect::{ColumnRole, Setting};
use crate::error::{Result, counted, quoted, refuse};
use crate::model::numeral::looks_numeric;
use crate::model::{NameIndex, Network, check_size, name_as_number};
use crate::span::Span;

/// No name is typed in more ways. Comparing all of them with each other would be quadratic.
const MAX_SPELLINGS: usize = 16;
/// What a node has, as bits: pipes out, pipes in, and a row of its own.
const SENDS: u8 = 1;
const RECEIVES: u8 = 2;
const HAS_ROW: u8 = 4;
/// An earlier text has it, and has told it from the others there.
const IS_KNOWN: u8 = 8;

/// What a row says of its node.
#[derive(Default)]
pub(super) struct Own<'a> {
    pub demand: Option<Span<'a>>,
    pub supply: Option<Span<'a>>,
    pub limit: Option<Span<'a>>,
    pub point: Option<Point>,
}

#[derive(Default)]
pub(super) struct Nodes<'a> {
    index: NameIndex,
    /// The rows that a node has to itself.
    rows: Vec<(usize, Span<'a>, Own<'a>)>,
    /// How many of them an earlier text has.
    known: usize,
}

impl<'a> Nodes<'a> {
    pub fn of(network: &Network) -> Result<Self> {
        let mut index = NameIndex::default();
        (0..network.node_count()).try_for_each(|node| index.add_new(&network.name(node)))?;
        Ok(Self { index, rows: Vec::new(), known: network.node_count() })
    }

    pub fn count(&self) -> usize {
        self.index.names.len()
    }

    pub fn has(&self, name: &str) -> bool {
        self.index.get(&unguard(name.into())).is_some()
    }

    pub fn folded_names(&self) -> HashSet<Cow<'_, str>> {
        self.index.names.iter().map(|name| folded(name)).collect()
    }

    pub fn add(&mut self, reader: &Reader, name: Cell) -> Result<usize> {
        let within_limit =
            |node| check_size(node as u64 + 1, "nodes", reader.options.max_size).map(|()| node);
        self.index
            .get_or_add(&unguard(name.text()))
            .and_then(within_limit)
            .map_err(|error| error.at(name.raw))
    }

    pub fn add_row(&mut self, reader: &Reader, name: Cell<'a>, own: Own<'a>) -> Result<()> {
        self.add(reader, name).map(|node| self.rows.push((node, name.raw, own)))
    }

    /// Gives the reader's network, whose pipes go by the indexes of `add`, its names and all that the rows say.
    pub fn put_into(self, reader: &mut Reader, header: Span) -> Result<()> {
        let (mut uses, mut names, mut given) =
            (vec![0; self.count()], self.index.into_names(), HashSet::new());
        for pipe in reader.network.pipes() {
            uses[pipe.from()] |= SENDS;
            uses[pipe.to()] |= RECEIVES;
        }
        self.rows.iter().for_each(|row| uses[row.0] |= HAS_ROW);
        uses[..self.known].iter_mut().for_each(|uses| *uses |= IS_KNOWN);
        let merged = merge(&mut names, &mut uses, &mut |remark| reader.warn(header, remark));
        let places = renumber(&mut reader.network, names, &merged, self.known == 0);
        let is_column = |role| matches!(role, &ColumnRole::Demand | &ColumnRole::Supply);
        let settings: &[_] =
            if reader.found.dialect.columns.iter().any(is_column) { &[Setting::Columns] } else { &[] };
        for (node, name, own) in self.rows {
            reader.extras.states_demands |= own.demand.or(own.supply).is_some();
            reader.extras.points.extend(own.point.map(|point| (places[node], point)));
            for (cell, kind) in [(own.demand, "demand"), (own.supply, "supply"), (own.limit, "limit")] {
                // A limit of 0 shuts its node.
                let is_said = |cell: &Span| !is_nothing(cell) || (kind == "limit" && looks_numeric(cell));
                let Some(cell) = cell.filter(is_said) else { continue };
                if !given.insert((places[node], kind)) {
                    refuse!(at cell, "{} has a {kind} already", quoted(&name));
                } else if uses[merged[node]] == HAS_ROW {
                    reader.warn(name, format!("no pipe reaches {}", quoted(&name)));
                }
                match kind {
                    "limit" => reader.limit_node(places[node], cell)?,
                    _ => reader
                        .add_demand(places[node], cell, kind == "supply")
                        .map_err(|error| error.asking(settings))?,
                }
            }
        }
        Ok(())
    }
}

/// By node, the earliest one that it is the same as.
fn merge(names: &mut [String], uses: &mut [u8], remark: &mut dyn FnMut(String)) -> Vec<usize> {
    let (mut merged, mut joined, mut apart): (Vec<usize>, _, _) =
        ((0..names.len()).collect(), Vec::new(), None);
    // Letter case counts last, since the other differences may mend a dead end.
    for (group, by_case) in alike(names).iter().flat_map(|group| [(group, false), (group, true)]) {
        let pairs =
            (0..group.len()).flat_map(|last| (0..last.min(MAX_SPELLINGS)).map(move |first| [first, last]));
        for [one, other] in pairs.map(|pair| pair.map(|place| group[place])) {
            let has_dead_end = uses[one] & uses[other] & (SENDS | RECEIVES) != SENDS | RECEIVES;
            if merged[one] != one
                || merged[other] != other
                || uses[one] & uses[other] & (HAS_ROW | IS_KNOWN) != 0
            {
                continue;
            } else if plain(&names[one]) == plain(&names[other]) || (by_case && has_dead_end) {
                (merged[other], uses[one]) = (one, uses[one] | uses[other]);
                joined.push([one, other]);
            } else if by_case {
                apart.get_or_insert([one, other]);
            }
        }
    }
    let pair = |[one, other]: [usize; 2]| format!("{} and {}", quoted(&names[one]), quoted(&names[other]));
    apart.into_iter().for_each(|twins| remark(format!("{} look alike, but are two nodes", pair(twins))));
    let more = if joined.len() > 1 {
        format!("; the same goes for {}", counted(joined.len() - 1, "other pair"))
    } else {
        String::new()
    };
    joined.iter().take(1).for_each(|&twins| remark(format!("{} were read as one node{more}", pair(twins))));
    // pandas writes all the ids of a column with a gap as floats, also those that no other column has.
    if joined.iter().flatten().any(|&node| names[node].ends_with(".0")) {
        let floats = names
            .iter_mut()
            .zip(uses)
            .filter(|(name, uses)| name.ends_with(".0") && **uses & (HAS_ROW | IS_KNOWN) == 0);
        floats.for_each(|(name, _)| *name = plain(name).into_owned());
    }
    (0..merged.len()).map(|node| merged[merged[node]]).collect()
}

/// Drops the merged nodes, and puts nodes named 1 to N in that order, so that a numbered network comes back from CSV
/// as it was. Returns each node's new index.
fn renumber(network: &mut Network, mut names: Vec<String>, merged: &[usize], may_sort: bool) -> Vec<usize> {
    let mut kept: Vec<usize> = (0..merged.len()).filter(|&node| merged[node] == node).collect();
    if may_sort
        && kept.iter().all(|&node| name_as_number(&names[node]).is_some_and(|number| number <= kept.len()))
    {
        kept.sort_by_cached_key(|&node| name_as_number(&names[node]));
    }
    let mut places = vec![0; merged.len()];
    kept.iter().enumerate().for_each(|(place, &node)| places[node] = place);
    let places: Vec<usize> = merged.iter().map(|&node| places[node]).collect();
    network.rename(kept.iter().map(|&node| std::mem::take(&mut names[node])).collect(), &places);
    places
}

//! Settles what each column of a table holds: as the caller says, by its title, or by asking.

use super::table::{Table, width_of};
use crate::error::{Error, Result, quoted, refuse};
use crate::format::cells::{Cell, Rows, split_row, unclosed};
use crate::format::columns::Columns;
use crate::format::lines::raw_lines;
use crate::format::options::ColumnRole::{self, Capacity, From, Lower, Must, Skip, To};
use crate::format::reader::Reader;
use crate::format::titles::{Meaning, Standing, key_of, meaning_of};
use crate::model::amount::looks_numeric;
use crate::span::Span;
use crate::survey::Survey;

#[derive(Clone)]
pub(super) struct Plan<'a> {
    pub table: Table<'a>,
    pub titles: Vec<Cell<'a>>,
    pub columns: Columns,
    /// The column that says whether a pipe runs both ways.
    pub direction: Option<usize>,
    /// Columns whose titles may mean something else, and that the table reads without.
    pub doubtful: Vec<usize>,
    pub width: usize,
}

/// On one line, however the spreadsheet wrapped it.
pub(super) fn title_of(cell: &Cell) -> String {
    raw_lines(cell.raw).map(|line| line.text).collect::<Vec<_>>().join(" ")
}

impl<'a> Plan<'a> {
    pub fn new(reader: &mut Reader<'a>, table: Table<'a>) -> Result<Self> {
        let (titles, mut rows) =
            (table.titles(), Rows::new(reader.text.after(table.header), table.delimiter));
        let mut first = Vec::new();
        while !reader.survey.has_enough_rows() && matches!(rows.next_filled(), Ok(Some(_))) {
            if width_of(&rows.cells) > 1 {
                // The first row may be the one with a slip.
                if width_of(&first) < 3 || !first.iter().any(|cell| looks_numeric(&cell.raw)) {
                    first = rows.cells.clone();
                }
                reader.survey.note_row(&rows.cells);
            }
        }
        let width = width_of(if titles.is_empty() { &first } else { &titles });
        reader.survey.titles = Survey::shown(&titles);
        let mut plan =
            Self { table, titles, columns: Columns::default(), direction: None, doubtful: Vec::new(), width };
        match &reader.options.columns {
            Some(roles) if roles.iter().skip(width).any(|&role| role != Skip) => {
                refuse!(at table.header, "{} columns are named, but the table has {width}", roles.len())
            }
            Some(roles) => plan.columns = Columns::of(roles),
            None if plan.titles.is_empty()
                && first.iter().filter(|cell| !cell.raw.is_empty()).count() == 3 =>
            {
                plan.fill_in(&first)
            }
            None => {
                if let Err(error) = plan.follow_titles(reader, &first) {
                    plan.fill_in(&first);
                    return Err(reader.ask_for_columns(error.at(table.header), plan.columns.names(width)));
                }
            }
        }
        reader.survey.columns = plan.columns.names(width);
        plan.check_quotes(&plan.titles).map(|()| plan)
    }

    fn follow_titles(&mut self, reader: &mut Reader, first: &[Cell]) -> Result<()> {
        self.take_titles(Standing::Sure)?;
        let (sure, is_whole) = (self.columns, self.missing().is_none());
        self.take_titles(Standing::Everyday).or_else(|error| if is_whole { Ok(()) } else { Err(error) })?;
        let is_direction = |cell: &Cell| ["directed", "undirected"].contains(&&key_of(&cell.raw)[..]);
        self.direction = self
            .places_of(Meaning::Direction, Standing::Everyday)
            .into_iter()
            .find(|&place| first.get(place).is_some_and(is_direction));
        if is_whole {
            let added = [Lower, Must].into_iter().filter(|&role| sure.place(role).is_none());
            self.doubtful = added.filter_map(|role| self.columns.place(role)).chain(self.direction).collect();
        }
        let is_other_amount = |place: usize| {
            let title = self.titles.get(place).map_or(String::new(), |title| key_of(&title.raw));
            let is_label =
                title.is_empty() || title.ends_with("id") || ["label", "key", "index"].contains(&&title[..]);
            self.columns.role_at(place) == Skip && !is_label && looks_numeric(&first[place].raw)
        };
        if let (Some(Capacity), &[place]) =
            (self.missing(), &self.places_of(Meaning::Role(Capacity), Standing::Vague)[..])
            && !(0..first.len()).any(|other| other != place && is_other_amount(other))
        {
            self.columns.set(Capacity, Some(place));
            let title = &self.titles[place];
            reader.warn(
                title.raw,
                &format!("the column {} was read as the capacity", quoted(&title_of(title))),
            );
        }
        match self.missing() {
            None => Ok(()),
            Some(_) if self.titles.is_empty() => {
                refuse!("it is not clear what the {} cells of a row are", self.width)
            }
            Some(role) => refuse!("no column is named \"{}\"", role.name()),
        }
    }

    fn places_of(&self, meaning: Meaning, standing: Standing) -> Vec<usize> {
        let fits = |&place: &usize| meaning_of(&self.titles[place].raw) == Some((meaning, standing));
        (0..self.titles.len()).filter(fits).collect()
    }

    /// Gives each role that has no column the one with such a title, unless there are two.
    fn take_titles(&mut self, standing: Standing) -> Result<()> {
        let mut outcome = Ok(());
        for role in [From, To, Capacity, Lower, Must] {
            match self.places_of(Meaning::Role(role), standing)[..] {
                _ if self.columns.place(role).is_some() => {}
                [] => {}
                [place] => self.columns.set(role, Some(place)),
                [one, other, ..] => {
                    let [first, second] = [one, other].map(|place| quoted(&title_of(&self.titles[place])));
                    let cause = format!("the columns {first} and {second} mean the same");
                    outcome = outcome.and(Err(Error::new(cause).at(self.titles[other].raw)));
                }
            }
        }
        outcome
    }

    fn missing(&self) -> Option<ColumnRole> {
        ColumnRole::NEEDED.into_iter().find(|&role| self.columns.place(role).is_none())
    }

    /// Gives the roles that are needed the likeliest columns, by the `first` row.
    fn fill_in(&mut self, first: &[Cell]) {
        for role in ColumnRole::NEEDED {
            let fits = |&place: &usize| {
                let is_cost = self.titles.get(place).is_some_and(|title| key_of(&title.raw).contains("cost"));
                let cell = first[place].raw;
                let is_apt = if role == Capacity {
                    looks_numeric(&cell) && !is_cost
                } else {
                    !matches!(cell.text, "" | "->" | "→")
                };
                self.columns.role_at(place) == Skip && is_apt
            };
            let any = || {
                (0..self.width).find(|&place| {
                    self.columns.role_at(place) == Skip
                        && first.get(place).is_some_and(|cell| !cell.raw.is_empty())
                })
            };
            let place =
                self.columns.place(role).or_else(|| (0..first.len().min(self.width)).find(fits)).or_else(any);
            self.columns.set(role, place);
        }
        if self.missing().is_some() {
            self.columns = Columns::of(&ColumnRole::NEEDED);
        }
    }

    pub fn without(&self, places: &[usize]) -> Self {
        let mut plan = self.clone();
        for &place in places {
            match self.columns.role_at(place) {
                Skip => plan.direction = None,
                role => plan.columns.set(role, None),
            }
        }
        plan
    }

    /// Empty titles at either end are a spreadsheet's margin or row numbers, and do not count.
    pub fn unread(&self) -> impl Iterator<Item = usize> {
        let is_margin = |&place: &usize| self.titles.get(place).is_some_and(|title| title.raw.is_empty());
        let titled = (0..self.width).skip_while(is_margin);
        titled.filter(|&place| self.columns.role_at(place) == Skip && Some(place) != self.direction)
    }

    pub fn cell<'b>(&self, role: ColumnRole, row: &[Cell<'b>]) -> Option<Cell<'b>> {
        row.get(self.columns.place(role)?).copied().filter(|cell| !cell.raw.is_empty())
    }

    /// Whether the row holds more than a node's name.
    pub fn has_pipe(&self, row: &[Cell]) -> bool {
        [To, Capacity, Lower].into_iter().any(|role| self.cell(role, row).is_some())
    }

    pub fn has_whole_pipe(&self, row: &[Cell]) -> bool {
        ColumnRole::NEEDED.into_iter().all(|role| self.cell(role, row).is_some())
    }

    pub fn is_two_way(&self, row: &[Cell]) -> Result<bool> {
        let Some(cell) = self.direction.and_then(|place| row.get(place)) else { return Ok(false) };
        match &key_of(&cell.raw)[..] {
            "undirected" => Ok(true),
            "directed" | "" => Ok(false),
            _ => refuse!(at cell.raw, "{} is neither Directed nor Undirected", quoted(&cell.raw)),
        }
    }

    /// Whether a line that is no row of its own would make a pipe if it were.
    pub fn resembles_pipe(&self, line: Span) -> bool {
        let mut cells = Vec::new();
        split_row(line, self.table.delimiter, &mut cells).is_ok()
            && self.cell(Capacity, &cells).is_some_and(|cell| looks_numeric(&cell.raw))
    }

    /// Whether a line has a name where pipes have their "to", as a row of amounts does not.
    pub fn could_be_pipe(&self, line: Span) -> bool {
        let cells = Rows::first(line, self.table.delimiter);
        self.resembles_pipe(line) && self.cell(To, &cells).is_some_and(|cell| !looks_numeric(&cell.raw))
    }

    /// Two stray quotes make one valid cell of all the rows between them.
    pub fn check_quotes(&self, row: &[Cell]) -> Result<()> {
        let has_swallowed = |cell: &Cell| raw_lines(cell.raw).skip(1).any(|line| self.resembles_pipe(line));
        let stray = row.iter().find_map(|cell| cell.opening_quote.filter(|_| has_swallowed(cell)));
        stray.map_or(Ok(()), |quote| Err(unclosed(quote)))
    }

    pub fn is_short(&self, row: &[Cell]) -> bool {
        (row.len()..self.width).any(|place| self.columns.role_at(place) != Skip)
    }
}

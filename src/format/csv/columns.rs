//! Finds the columns by their usual names.

use super::cells::{Cell, split_row, unclosed};
use crate::error::{Result, quoted, refuse};
use crate::format::lines::raw_lines;
use crate::format::reader::Reader;
use crate::model::amount::looks_numeric;
use crate::span::Span;

const FROM: usize = 0;
const TO: usize = 1;
const UPPER: usize = 2;
const LOWER: usize = 3;
const MUST_FILL: usize = 4;

const SPELLINGS: [&str; 5] = [
    "from source tail fromnode src",
    "to target head tonode dst",
    "capacity upper max cap upperbound maximum maxflow",
    "lower min lowerbound minimum minflow",
    "mustfill required must",
];

/// Letter case, spaces, punctuation and a unit in brackets do not count.
pub(super) fn key_of(title: &str) -> String {
    let letters = title
        .chars()
        .take_while(|letter| !matches!(letter, '(' | '['))
        .filter(|letter| letter.is_alphanumeric());
    letters.take(12).map(|letter| letter.to_ascii_lowercase()).collect()
}

fn meaning(title: &str) -> Option<usize> {
    let key = key_of(title);
    SPELLINGS.iter().position(|spellings| spellings.split(' ').any(|spelling| spelling == key))
}

/// The row at the start of `text` and its delimiter, if it names both ends of a pipe.
pub(in crate::format) fn header_at(text: Span<'_>) -> Option<(Span<'_>, char)> {
    let mut cells = Vec::new();
    [',', ';', '\t', '|'].into_iter().find_map(|delimiter| {
        let row = split_row(text, delimiter, &mut cells).ok()?;
        let is_named = |&end: &usize| cells.iter().any(|cell| meaning(&cell.raw) == Some(end));
        [FROM, TO].iter().all(is_named).then_some((row, delimiter))
    })
}

/// On one line, however the spreadsheet wrapped it.
fn title_of(cell: &Cell) -> String {
    raw_lines(cell.raw).map(|line| line.text).collect::<Vec<_>>().join(" ")
}

pub(super) struct Columns {
    places: [Option<usize>; 5],
    pub count: usize,
    delimiter: char,
}

impl Columns {
    pub fn warn_of_ignored(&self, reader: &mut Reader, titles: &[Cell], header: Span) {
        let name = |place: usize| match title_of(&titles[place]) {
            title if title.is_empty() => format!("column {} without a title", place + 1),
            title => quoted(&title),
        };
        let ignored: Vec<String> =
            self.ignored(titles, &reader.traits.optional_columns).into_iter().map(name).collect();
        if !ignored.is_empty() {
            reader.warn(header, &format!("ignored columns: {}", ignored.join(", ")));
        }
    }

    pub fn has_lower_bounds(&self) -> bool {
        self.places[LOWER].or(self.places[MUST_FILL]).is_some()
    }

    pub fn new(titles: &[Cell], header: Span, delimiter: char) -> Result<Self> {
        let mut places = [None; 5];
        for (place, title) in titles.iter().enumerate() {
            if let Some(earlier) = meaning(&title.raw).and_then(|meaning| places[meaning].replace(place)) {
                let (one, other) = (quoted(&title_of(&titles[earlier])), quoted(&title_of(title)));
                refuse!(at title.raw, "the columns {one} and {other} mean the same; remove or rename one");
            }
        }
        if places[UPPER].is_none() {
            refuse!(at header, "no column is named capacity, upper or max");
        }
        let count = titles.iter().rposition(|title| !title.raw.is_empty()).map_or(0, |last| last + 1);
        let columns = Self { places, count, delimiter };
        columns.check_quotes(titles).map(|()| columns)
    }

    /// Empty titles at either end are a spreadsheet's margin or row numbers, and do not count.
    pub fn ignored(&self, titles: &[Cell], optional: &[usize]) -> Vec<usize> {
        let titled = (0..self.count).skip_while(|&place| titles[place].raw.is_empty());
        titled.filter(|&place| !self.places.contains(&Some(place)) && !optional.contains(&place)).collect()
    }

    fn cell<'a>(&self, meaning: usize, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        row.get(self.places[meaning]?).copied().filter(|cell| !cell.raw.is_empty())
    }

    pub fn from<'a>(&self, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        self.cell(FROM, row)
    }

    pub fn to<'a>(&self, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        self.cell(TO, row)
    }

    pub fn upper<'a>(&self, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        self.cell(UPPER, row)
    }

    pub fn lower<'a>(&self, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        self.cell(LOWER, row)
    }

    pub fn must_fill<'a>(&self, row: &[Cell<'a>]) -> Option<Cell<'a>> {
        self.cell(MUST_FILL, row)
    }

    /// Whether the row holds more than a node's name.
    pub fn has_pipe(&self, row: &[Cell]) -> bool {
        [TO, UPPER, LOWER].into_iter().any(|meaning| self.cell(meaning, row).is_some())
    }

    /// Whether a line that is no row of its own would make a pipe if it were.
    pub fn resembles_pipe(&self, line: Span) -> bool {
        let mut cells = Vec::new();
        split_row(line, self.delimiter, &mut cells).is_ok()
            && self.upper(&cells).is_some_and(|cell| looks_numeric(&cell.raw))
    }

    /// Two stray quotes make one valid cell of all the rows between them.
    pub fn check_quotes(&self, row: &[Cell]) -> Result<()> {
        let has_swallowed = |cell: &Cell| raw_lines(cell.raw).skip(1).any(|line| self.resembles_pipe(line));
        let stray = row.iter().find_map(|cell| cell.opening_quote.filter(|_| has_swallowed(cell)));
        stray.map_or(Ok(()), |quote| Err(unclosed(quote)))
    }

    pub fn is_short(&self, row: &[Cell]) -> bool {
        self.places.iter().flatten().any(|&place| place >= row.len())
    }
}

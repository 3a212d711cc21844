//! Finds the columns by their usual names.

use crate::error::{Result, quoted, refuse};
use crate::format::cells::{Cell, split_row};
use crate::format::reader::Reader;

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
fn meaning(title: &str) -> Option<usize> {
    let letters = title.split(['(', '[']).next()?.chars().filter(|letter| letter.is_alphanumeric());
    let key: String = letters.take(12).map(|letter| letter.to_ascii_lowercase()).collect();
    SPELLINGS.iter().position(|spellings| spellings.split(' ').any(|spelling| spelling == key))
}

/// The delimiter with which `line` names both ends of a pipe, if there is one.
pub(in crate::format) fn delimiter_of_header(line: &str) -> Option<char> {
    let mut cells = Vec::new();
    [',', ';', '\t', '|'].into_iter().find(|&delimiter| {
        split_row(line, delimiter, &mut cells).is_ok()
            && [FROM, TO].iter().all(|&end| cells.iter().any(|cell| meaning(cell.raw) == Some(end)))
    })
}

pub(super) struct Columns {
    places: [Option<usize>; 5],
    pub count: usize,
}

impl Columns {
    pub fn read(reader: &mut Reader, header: &str, delimiter: char) -> Result<Self> {
        let mut cells = Vec::new();
        split_row(header, delimiter, &mut cells)?;
        let (mut places, mut ignored) = ([None; 5], Vec::new());
        // Empty titles at either end are a spreadsheet's margin or row numbers.
        let count = cells.iter().rposition(|cell| !cell.raw.is_empty()).map_or(0, |last| last + 1);
        for (place, cell) in cells[..count].iter().enumerate().skip_while(|(_, cell)| cell.raw.is_empty()) {
            let Some(meaning) = meaning(cell.raw) else {
                ignored.push(if cell.raw.is_empty() {
                    format!("column {} without a title", place + 1)
                } else {
                    quoted(cell.raw)
                });
                continue;
            };
            if let Some(earlier) = places[meaning].replace(place) {
                let (one, other) = (quoted(cells[earlier].raw), quoted(cell.raw));
                refuse!(at cell.raw, "the columns {one} and {other} mean the same; remove or rename one");
            }
        }
        if places[UPPER].is_none() {
            refuse!(at header, "no column is named capacity, upper or max");
        }
        if !ignored.is_empty() {
            reader.warn(header, &format!("ignored columns: {}", ignored.join(", ")));
        }
        Ok(Self { places, count })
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

    pub fn is_short(&self, row: &[Cell]) -> bool {
        self.places.iter().flatten().any(|&place| place >= row.len())
    }
}

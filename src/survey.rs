//! How a text's rows were taken, for a user to look over and change.

use serde::Serialize;

const MAX_ROWS: usize = 4;
const MAX_COLUMNS: usize = 40;
const MAX_LETTERS: usize = 40;

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    pub titles: Vec<String>,
    /// The first few.
    pub rows: Vec<Vec<String>>,
    /// What each column was read as or, where the user is asked, the likeliest reading. Empty if the format says.
    pub columns: Vec<String>,
    /// The format in a few words, where it has no columns to choose. Empty for minflow's own document.
    pub shape: String,
    /// Whether some rows were read as two opposite pipes.
    pub is_two_way: bool,
    pub may_be_matrix: bool,
    /// Whether the header may count the pipes before the nodes.
    pub may_be_swapped: bool,
    /// The nodes to pick from, where the ends are not clear.
    #[serde(skip)]
    pub nodes: Vec<String>,
    pub likely_ends: Option<[String; 2]>,
}

impl Survey {
    pub fn shown(cells: &[impl AsRef<str>]) -> Vec<String> {
        cells.iter().take(MAX_COLUMNS).map(|cell| cell.as_ref().chars().take(MAX_LETTERS).collect()).collect()
    }

    pub fn note_row(&mut self, cells: &[impl AsRef<str>]) {
        if !self.has_enough_rows() {
            self.rows.push(Self::shown(cells));
        }
    }

    pub fn has_enough_rows(&self) -> bool {
        self.rows.len() == MAX_ROWS
    }
}

//! Keeps a name a name: no spreadsheet runs it as a formula, no reader takes it for a comment, and no
//! invisible difference makes two nodes of it.

use std::borrow::Cow;
use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::model::{Network, is_blank};

const GUARDED: [char; 6] = ['=', '+', '-', '@', '\'', '#'];
/// Mathematics tells a from A, and x1 from X1.
const SYMBOL_LETTERS: usize = 2;

pub(super) fn guard(name: &str) -> String {
    format!("{}{name}", if name.starts_with(GUARDED) { "'" } else { "" })
}

/// An apostrophe that guards nothing, as in "'t Zand", is part of the name.
pub(super) fn unguard(cell: Cow<'_, str>) -> Cow<'_, str> {
    match cell.strip_prefix('\'') {
        Some(name) if name.starts_with(GUARDED) => name.to_owned().into(),
        _ => cell,
    }
}

/// Spreadsheets in many countries split at semicolons, and pandas may be told that `#` starts a comment.
pub(super) fn quote(cell: &str) -> String {
    if cell.contains([',', ';', '"', '\n', '\r']) || cell.rfind('#') > Some(0) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell.to_owned()
    }
}

/// What is left of a name without runs of spaces, curly quotes, the encoding of its accents and a number's `.0`.
pub(super) fn plain(name: &str) -> Cow<'_, str> {
    let is_number = |whole: &&str| !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit());
    let name = name.strip_suffix(".0").filter(is_number).unwrap_or(name);
    if name.is_ascii() && !name.contains("  ") {
        return name.into();
    }
    let straight = |letter| match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => letter,
    };
    let words: Vec<&str> = name.split(is_blank).filter(|word| !word.is_empty()).collect();
    words.join(" ").nfc().map(straight).collect()
}

/// Like [`plain`], and without letter case in a name that is more than a symbol.
pub(super) fn folded(name: &str) -> Cow<'_, str> {
    let plain = plain(name);
    let has_case = plain.chars().nth(SYMBOL_LETTERS).is_some() && plain.contains(char::is_uppercase);
    if has_case { plain.to_lowercase().into() } else { plain }
}

/// The nodes whose names fold to the same, in groups of two or more.
pub(super) fn alike(names: &[String]) -> Vec<Vec<usize>> {
    if names.iter().all(|name| folded(name) == *name) {
        return Vec::new();
    }
    let mut first_with = HashMap::with_capacity(names.len());
    let firsts =
        names.iter().enumerate().map(|(node, name)| (*first_with.entry(folded(name)).or_insert(node), node));
    let mut twins: Vec<(usize, usize)> = firsts.filter(|(first, node)| first != node).collect();
    twins.sort_unstable();
    let group =
        |twins: &[(usize, usize)]| [twins[0].0].into_iter().chain(twins.iter().map(|twin| twin.1)).collect();
    twins.chunk_by(|one, other| one.0 == other.0).map(group).collect()
}

/// The node with this name, or else the only one whose name is this typed in another way.
pub(super) fn find(network: &Network, name: &str) -> Option<usize> {
    network.find(name).or_else(|| network.find(&plain(name))).or_else(|| {
        let wanted = plain(name).to_lowercase();
        let named = network.own_names().iter().enumerate();
        let mut alike = named.filter(|(_, other)| plain(other).to_lowercase() == wanted);
        alike.next().filter(|_| alike.next().is_none()).map(|(node, _)| node)
    })
}

//! Keeps a name a name: no spreadsheet runs it as a formula, no reader takes it for a comment, and no
//! invisible difference makes two nodes of it unnoticed.

use std::borrow::Cow;
use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::model::{Network, is_blank};

const GUARDED: [char; 6] = ['=', '+', '-', '@', '\'', '#'];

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

/// Two names that a reader would take for one: they differ only in letter case, in the kind of space, or in
/// how an accent is encoded. They stay two nodes, which is rarely what was meant.
pub(super) fn look_alike(network: &Network) -> Option<[Cow<'_, str>; 2]> {
    let mut first_with_shape = HashMap::new();
    let mut twins = (0..network.node_count())
        .filter_map(|node| Some([first_with_shape.insert(shape(&network.name(node)), node)?, node]));
    twins.next().map(|twins| twins.map(|node| network.name(node)))
}

fn shape(name: &str) -> String {
    // Mathematics tells a from A, and x1 from X1.
    const SYMBOL_LETTERS: usize = 2;
    let shape = name.replace(is_blank, " ").nfc().collect::<String>();
    if shape.chars().count() > SYMBOL_LETTERS { shape.to_lowercase() } else { shape }
}

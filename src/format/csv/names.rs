//! Keeps a name a name: no spreadsheet runs it as a formula, and no reader takes it for a comment.

use std::borrow::Cow;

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

/// Semicolons are quoted too, since spreadsheets in many countries split at them.
pub(super) fn quote(cell: &str) -> String {
    if cell.contains([',', ';', '"']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell.to_owned()
    }
}

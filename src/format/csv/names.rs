//! Keeps a name a name: no spreadsheet runs it as a formula, no reader takes it for a comment, and no
//! invisible difference makes two nodes of it unnoticed.

use std::borrow::Cow;

use crate::model::{NameIndex, is_blank};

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

/// Two names that a reader would take for one: they differ only in letter case, in the kind of space, or in
/// how an accent is encoded. They stay two nodes, which is rarely what was meant.
pub(super) fn look_alike(names: &[String]) -> Option<[&str; 2]> {
    let is_accent = |letter: char| matches!(letter, '\u{300}'..='\u{36f}');
    let is_odd =
        |name: &str| name.chars().any(|letter| is_accent(letter) || (is_blank(letter) && letter != ' '));
    let (mut shapes, mut owners) = (NameIndex::default(), Vec::new());
    for name in names {
        let mut shape = String::new();
        for letter in name.chars() {
            if is_accent(letter) {
                shape.pop();
            }
            shape.push(match letter {
                '\u{c0}'..='\u{36f}' => '?',
                _ if is_blank(letter) => ' ',
                _ => letter.to_ascii_lowercase(),
            });
        }
        match owners.get(shapes.get_or_add(&shape).ok()?) {
            None => owners.push(name),
            // Mathematics tells a from A.
            Some(first)
                if is_odd(first) != is_odd(name) || (name.len() > 2 && first.eq_ignore_ascii_case(name)) =>
            {
                return Some([first, name]);
            }
            Some(_) => {}
        }
    }
    None
}

//! What a node may be called, and finding a node by its name.

use std::collections::HashMap;

use crate::error::{Result, quoted, refuse};

/// A name must survive every format: it is one line, with no space at either end.
pub(crate) fn check_name(name: &str) -> Result<()> {
    if name.is_empty() {
        refuse!("a node needs a name");
    }
    if name.chars().any(is_unprintable) {
        refuse!("the name {} has a line break or a control character in it", quoted(name));
    }
    if name.trim_matches(is_blank) != name {
        refuse!("the name {} starts or ends with a space", quoted(name));
    }
    Ok(())
}

/// Characters that XML or a one-line format cannot hold.
pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// White space, with the invisible marks that web pages and PDFs leave in copied text.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// The number that a name spells exactly: "7", but not "07" or "+7".
pub(crate) fn name_as_number(name: &str) -> Option<usize> {
    if name.starts_with(['0', '+']) { None } else { name.parse().ok() }
}

/// Gives each name the next index when it is first seen.
#[derive(Default)]
pub(crate) struct NameIndex {
    pub names: Vec<String>,
    nodes: HashMap<String, usize>,
}

impl NameIndex {
    pub fn into_names(self) -> Vec<String> {
        self.names
    }

    pub fn get(&self, name: &str) -> Option<usize> {
        self.nodes.get(name).copied()
    }

    pub fn add_new(&mut self, name: &str) -> Result<()> {
        if self.names.len() > self.get_or_add(name)? {
            refuse!("two nodes are named {}", quoted(name));
        }
        Ok(())
    }

    pub fn get_or_add(&mut self, name: &str) -> Result<usize> {
        if let Some(node) = self.get(name) {
            return Ok(node);
        }
        check_name(name)?;
        self.nodes.insert(name.to_owned(), self.names.len());
        self.names.push(name.to_owned());
        Ok(self.names.len() - 1)
    }
}

//! From one board to the next: opening, gestures, typed text, a change of format, and Tidy.

use std::sync::Arc;

use super::{Board, MAX_SIZE};
use crate::document::{Document, Edit};
use crate::error::Result;
use crate::figure::{positioned, tidy};
use crate::format::{self, Format, Options, renumbered};
use crate::model::{NameIndex, Network, check_size};
use crate::teach::generate;

impl Board {
    pub fn open(text: &str, source: Option<&str>, sink: Option<&str>) -> Result<Self> {
        let reading = format::read_text(text, Options { source, sink, max_size: MAX_SIZE })?;
        let is_as_typed = reading.format != Format::Json && source.is_none() && sink.is_none();
        let format =
            if is_as_typed { reading.format } else { fitting_format(&reading.document, Format::Judge) };
        let board = Self::new(positioned(reading.document), format);
        Ok(Self { typed: is_as_typed.then(|| text.into()), warnings: reading.warnings, ..board })
    }

    pub fn exercise(seed: u32, level: usize) -> Result<Self> {
        let document = generate(seed, level)?;
        let format = fitting_format(&document, Format::Judge);
        Ok(Self::new(document, format))
    }

    pub fn text(&self) -> Result<String> {
        match &self.typed {
            Some(typed) => Ok(typed.to_string()),
            None => Ok(format::write(&self.document, self.format)?.text),
        }
    }

    /// This board with another document. The answer and the typed text stay if the network does.
    fn with(&self, document: Document) -> Self {
        if !Arc::ptr_eq(&document.network, &self.document.network) {
            return Self { is_rearranged: false, ..Self::new(document, self.format) };
        }
        let typed = self.typed.clone().filter(|_| self.format != Format::Json);
        Self { document, typed, notice: String::new(), is_rearranged: false, ..self.clone() }
    }

    pub fn apply(&self, edit: &Edit) -> Result<Self> {
        let document = self.document.apply(edit)?;
        check_size(
            document.network().node_count().max(document.network().pipes().len()) as u64,
            "nodes or pipes",
            MAX_SIZE,
        )?;
        let mut next = self.with(document);
        if !Arc::ptr_eq(&next.document.network, &self.document.network) {
            next.format = fitting_format(&next.document, self.format);
        }
        if next.format != self.format {
            next.notice = match next.format {
                Format::Csv => "The text is now CSV, which can hold these names.",
                _ if matches!(edit, Edit::SetLower(..) | Edit::ToggleMustFill(_)) => {
                    "The text is now in the bounds format, which can hold a lower bound."
                }
                _ => "The text is now in the bounds format, which can name the source and the sink.",
            }
            .to_owned();
        }
        Ok(next)
    }

    /// Reads edited text. Nodes that remain keep their positions, unless it is another network altogether.
    pub fn retype(&self, text: &str) -> Result<Self> {
        let reading = format::read_text(text, Options { max_size: MAX_SIZE, ..Options::FILE_DECIDES })?;
        let mut document = reading.document;
        if document.positions.is_empty()
            && let Some(former) = former_nodes(self.document.network(), document.network())
        {
            document.positions = former.into_iter().map(|node| self.document.position(node?)).collect();
            if reading.format != Format::Json {
                document.title = self.document.title.clone();
            }
            if document.network == self.document.network {
                (document.network, document.note) =
                    (self.document.network.clone(), self.document.note.clone());
            }
        }
        let before = document.positions.clone();
        let next = self.with(positioned(document));
        let is_rearranged = reading.format == Format::Json
            || !before.iter().zip(&next.document.positions).any(|(before, now)| before == now);
        Ok(Self {
            format: reading.format,
            typed: Some(text.into()),
            warnings: reading.warnings,
            is_rearranged,
            ..next
        })
    }

    /// Shows the text in `format`, renumbering the nodes if it has to.
    pub fn with_format(&self, format: Format) -> Result<Self> {
        let (document, warning) = renumbered(&self.document, format)?;
        let notice = warning.map(|warning| warning + ".").unwrap_or_default();
        Ok(Self { format, typed: None, warnings: Vec::new(), notice, ..self.with(document.into_owned()) })
    }

    pub fn tidy(&self) -> Self {
        Self { is_rearranged: true, ..self.with(tidy(self.document.clone())) }
    }
}

/// `wish` if it holds the document as it is, else the simplest format that does.
fn fitting_format(document: &Document, wish: Format) -> Format {
    let holds = |format: &Format| matches!(renumbered(document, *format), Ok((_, None)));
    [wish, Format::Bounds].into_iter().find(holds).unwrap_or(Format::Csv)
}

/// Each new node's index in the old network. `None` if the two have too little in common to be the same
/// network: numbered nodes share their names by chance.
fn former_nodes(old: &Network, new: &Network) -> Option<Vec<Option<usize>>> {
    let mut index = NameIndex::default();
    (0..old.node_count()).try_for_each(|node| index.get_or_add(&old.name(node)).map(drop)).ok()?;
    let former: Vec<Option<usize>> = (0..new.node_count()).map(|node| index.get(&new.name(node))).collect();
    let mut links = NameIndex::default();
    let key = |one: usize, other: usize| format!("{} {}", one.min(other), one.max(other));
    old.pipes().iter().try_for_each(|pipe| links.get_or_add(&key(pipe.from(), pipe.to())).map(drop)).ok()?;
    let ends = new.pipes().iter().filter_map(|pipe| former[pipe.from()].zip(former[pipe.to()]));
    let shared = ends.filter(|&(from, to)| links.get(&key(from, to)).is_some()).count();
    let fewer = old.pipes().len().min(new.pipes().len());
    // One slip in a header moves the sink too, but takes or brings little else.
    let has_other_ends = (former[new.source()], former[new.sink()]) != (Some(old.source()), Some(old.sink()));
    let is_much_changed = former.iter().flatten().count() + 1 < old.node_count()
        || new.pipes().len() > 2 * old.pipes().len().max(2);
    (2 * shared + 2 >= fewer && !(has_other_ends && is_much_changed)).then_some(former)
}

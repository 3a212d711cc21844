//! Follows the text as the user types in it.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::matching::Listed;
use super::side_effects::side_effects;
use super::state::{Change, Editor, fitting_format, read};
use crate::document::Document;
use crate::error::{Result, quoted, refuse};
use crate::figure::positioned;
use crate::format::{Format, ReadOptions, Reading};
use crate::model::{IndexMap, Moves, Network};

impl Editor {
    /// Reads `text`, which began as the text in `shown`. All that it cannot say stays as it was, unless it is
    /// another network altogether.
    pub fn retype(&self, text: &str, shown: Format) -> Result<Change> {
        let reading = read(text.as_bytes(), ReadOptions::default())?;
        let goes_on =
            self.before_typing.clone().filter(|_| self.typed.as_ref().is_some_and(|typed| typed.1 == shown));
        let order = if goes_on.is_some() { IndexMap::default() } else { self.numbering(shown)?.map };
        let present = Rc::new(Listed {
            document: self.document.remapped(&order),
            is_numbered: shown.is_numbered(),
            shows_given_flow: shown == Format::Csv,
        });
        let find = |listed: &Listed| listed.find_in(reading.document.network(), reading.format.is_numbered());
        let from_present = find(&present);
        let from_start = goes_on.as_deref().and_then(|start| Some((start, find(start)?)));

        let origins = from_start
            .iter()
            .map(|(start, map)| (*start, map))
            .chain(from_present.iter().map(|map| (&*present, map)));
        let carried =
            origins.map(|(origin, map)| carried(origin, map, &reading)).reduce(|mut first, second| {
                first
                    .positions
                    .iter_mut()
                    .zip(second.positions)
                    .for_each(|(own, other)| *own = own.or(other));
                first
            });
        // A start without pipes is like every network, so it cannot show that this one goes on.
        let has_bare_start =
            goes_on.as_ref().is_some_and(|start| start.document.network().pipes().is_empty());
        let is_other_network = carried.is_none() || (has_bare_start && from_present.is_none());
        let is_from_blank =
            goes_on.as_ref().unwrap_or(&present).is_blank() && reading.document.network().node_count() > 2;
        let mut unplaced = carried
            .filter(|_| !is_from_blank && !is_other_network)
            .unwrap_or_else(|| reading.document.clone());
        if ((is_from_blank && !is_other_network) || self.has_new_title) && reading.format != Format::Json {
            unplaced.title.clone_from(&self.document.title);
        }
        if reading.format != Format::Json {
            unplaced.homework.clone_from(&self.document.homework);
        }
        unplaced.set_goal(reading.document.goal())?;
        unplaced.fit_unit()?;
        let document = positioned(unplaced.clone());
        let is_rearranged = !unplaced.positions.iter().zip(&document.positions).any(|(was, is)| was == is);

        let map = order.then(&from_present.unwrap_or_else(|| nothing_kept(self.document.network())));
        let editor = Self {
            format: fitting_format(&document, reading.format),
            typed: Some((text.into(), reading.format)),
            remarks: Rc::new(reading.found.remarks),
            warnings: reading.warnings,
            unticked: self.unticked_in(&document, &map),
            before_typing: goes_on.or(Some(present)),
            has_new_title: self.has_new_title && document.network().pipes().len() < 2,
            arranged: is_rearranged
                .then(|| document.points().into())
                .filter(|_| unplaced.positions.iter().all(Option::is_none)),
            document,
        };
        let mut notices = self.losses(&editor, shown, is_rearranged && !is_from_blank);
        if shown != Format::Json && !is_other_network {
            notices.extend(side_effects(&self.document, &editor.document, &[]));
        }
        Ok(Change { notices, editor, map, is_rearranged, is_other_network })
    }

    /// With the text that was saved beside its document. The document wins, so this fails if the text says otherwise.
    pub fn with_saved_text(&self, text: &str, shown: Format) -> Result<Self> {
        let Change { editor, map, .. } = self.retype(text, shown)?;
        let (saved, read) = (&self.document, &editor.document);
        if !is_same_question(saved.network(), read.network(), &map)
            || saved.goal() != read.goal()
            || saved.given != read.given
        {
            refuse!(
                "this text was saved beside the network on show, but now reads as another network or goal"
            );
        }
        let Self { typed, remarks, warnings, .. } = editor;
        Ok(Self { typed, remarks, warnings, ..self.clone() })
    }

    /// What goes with the step to `next`, though the text in `shown` did not have it for the user to delete.
    fn losses(&self, next: &Self, shown: Format, is_rearranged: bool) -> Vec<String> {
        let mut losses = Vec::new();
        let is_untitled = shown != Format::Json && next.document.title != self.document.title;
        if is_untitled || (is_rearranged && !self.document.network().pipes().is_empty()) {
            let title =
                if is_untitled && !self.document.title.is_empty() { ", without the title" } else { "" };
            losses.push(format!("So much has changed that this is laid out as another network{title}."));
        }
        if shown == Format::Json && self.remarks.has_comments() {
            losses.push("JSON has no comments, so those in the text are gone.".to_owned());
        }
        if shown != Format::Csv && !self.remarks.columns().is_empty() {
            let titles: Vec<String> = self.remarks.columns().iter().map(|title| quoted(title)).collect();
            losses.push(format!("Only CSV has other columns, so these are gone: {}.", titles.join(", ")));
        }
        losses
    }
}

/// The network that was read, with what `origin` has beside it.
fn carried(origin: &Listed, map: &IndexMap, reading: &Reading) -> Document {
    let (old, read) = (&origin.document, &reading.document);
    let mut document = old.carried_to(read.network.clone(), map);
    if origin.is_numbered && reading.format.is_numbered() {
        let names = names_for_numbers(old.network(), read.network().node_count());
        Arc::make_mut(&mut document.network).set_names(names);
        Arc::make_mut(&mut document.network).carry_two_way_from(old.network(), &map.pipes);
    }
    if reading.format == Format::Json {
        let positions = if read.positions.is_empty() { document.positions } else { read.positions.clone() };
        return Document { positions, ..read.clone() };
    }
    if origin.shows_given_flow || read.has_given_flow() {
        document.given.clone_from(&read.given);
    }
    if !is_same_question(old.network(), read.network(), map) {
        document.note.clear();
    }
    document
}

/// Whether the two differ at most in the names and the order of their nodes.
fn is_same_question(old: &Network, new: &Network, map: &IndexMap) -> bool {
    let keeps_nodes = (0..old.node_count()).all(|node| map.nodes.of(node).is_some());
    let order = IndexMap { nodes: map.nodes.clone(), pipes: Moves::default() };
    old.node_count() == new.node_count() && keeps_nodes && {
        let mut moved = old.remapped(&order);
        moved.coarsen(new.unit);
        moved.asks_the_same_as(new)
    }
}

/// Nodes keep the names that their numbers stood for. A new node is named by its number, or the next free one.
fn names_for_numbers(old: &Network, count: usize) -> Vec<String> {
    let mut names: Vec<String> = old.names().into_iter().take(count).collect();
    let taken: HashSet<String> = names.iter().cloned().collect();
    let free = (names.len() + 1..).map(|number| number.to_string()).filter(|name| !taken.contains(name));
    names.extend(free.take(count - taken.len()));
    names
}

fn nothing_kept(network: &Network) -> IndexMap {
    let [nodes, pipes] =
        [network.node_count(), network.pipes().len()].map(|count| Moves::keeping(count, |_| false));
    IndexMap { nodes, pipes }
}

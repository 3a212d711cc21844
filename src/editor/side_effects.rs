//! What an edit did to the ends and the named cuts without being asked to.

use std::collections::HashSet;

use crate::document::{Document, Edit};

/// `edits` is empty for a change in the text, where the ends are in plain sight.
pub(super) fn side_effects(before: &Document, after: &Document, edits: &[Edit]) -> Vec<String> {
    let (old, new, mut notices) = (before.network(), after.network(), Vec::new());
    match (old.has_ends(), new.has_ends()) {
        _ if edits.is_empty() => {}
        _ if matches!(edits, [Edit::DeliverMost]) => notices.push(
            "Supplies and demands are now the capacities of pipes from a new source and to a new sink, so X is what is delivered.".to_owned(),
        ),
        (true, false) => notices
            .push("The network now has no source and sink, so it asks whether any flow exists.".to_owned()),
        (false, true) => notices.push(format!(
            "The source is now {}, and the sink {}.",
            new.name(new.source()),
            new.name(new.sink())
        )),
        _ => {}
    }
    if matches!(edits, [Edit::LimitNode(_)]) && new.listed_count() > old.listed_count() + 1 {
        notices.push(
            "Its two-way pipes are two pipes each now: one into the node, and one out of it.".to_owned(),
        );
    }
    for edit in edits {
        let (nodes, end, role) = match edit {
            Edit::JoinToSource(nodes) => (nodes, old.source(), "source"),
            Edit::JoinToSink(nodes) => (nodes, old.sink(), "sink"),
            _ => continue,
        };
        if nodes.iter().any(|&node| node < old.node_count() && old.demand(node) != 0) {
            notices.push("Their supplies and demands stay, and X comes on top of those.".to_owned());
        }
        if old.has_ends() && !nodes.contains(&end) {
            notices.push(format!("Node {} was not selected, and is no longer a {role}.", old.name(end)));
        }
    }
    let is_asked = edits.iter().any(|edit| matches!(edit, Edit::RemoveCut(_) | Edit::RenameCut(..)));
    let kept: HashSet<&str> = after.cuts.iter().map(|cut| &cut.name[..]).collect();
    for cut in before.cuts.iter().filter(|cut| !is_asked && !kept.contains(&cut.name[..])) {
        notices.push(format!("{} is a cut no more, and is gone.", cut.name));
    }
    notices
}

//! Writes the JSON document.

use std::fmt::Write;

use super::schema::VERSION;
use crate::document::Document;
use crate::model::Amount;

/// One node or pipe a line, so that documents compare well.
pub(in crate::format) fn write(document: &Document) -> String {
    let network = document.network();
    let string = |text: &str| serde_json::to_string(text).unwrap_or_default();
    let name = |node| string(&network.name(node));
    let mut text = format!("{{\n  \"format\": \"minflow\",\n  \"version\": {VERSION},\n");
    for (key, value) in [("title", &document.title), ("note", &document.note)] {
        if !value.is_empty() {
            let _ = writeln!(text, "  \"{key}\": {},", string(value));
        }
    }
    let _ = write!(
        text,
        "  \"source\": {},\n  \"sink\": {},\n  \"nodes\": [",
        name(network.source()),
        name(network.sink())
    );
    let separator = |index: usize| if index == 0 { "\n    " } else { ",\n    " };
    for node in 0..network.node_count() {
        let place =
            document.position(node).map_or(String::new(), |at| format!(", \"x\": {}, \"y\": {}", at.x, at.y));
        let _ = write!(text, "{}{{\"name\": {}{place}}}", separator(node), name(node));
    }
    text.push_str("\n  ],\n  \"pipes\": [");
    for (index, pipe) in network.pipes().iter().enumerate() {
        let (from, to, lower, upper) =
            (name(pipe.from()), name(pipe.to()), pipe.lower, Amount(pipe.upper, "\"inf\""));
        let _ = write!(
            text,
            "{}{{\"from\": {from}, \"to\": {to}, \"lower\": {lower}, \"upper\": {upper}}}",
            separator(index)
        );
    }
    text + "\n  ]\n}\n"
}

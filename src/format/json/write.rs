//! Writes the JSON document.

use std::fmt::Write;

use crate::document::Document;
use crate::model::{Goal, Way};

/// One node or pipe a line, so that documents compare well.
pub(in crate::format) fn write(document: &Document) -> String {
    let network = document.network();
    let string = |text: &str| serde_json::to_string(text).unwrap_or_default();
    let name = |node| string(&network.name(node));
    let mut text = format!("{{\n  \"format\": \"minflow\",\n  \"version\": {},\n", lowest_version(document));
    let goal = document.stated_goal().map_or("", Goal::name);
    let [source, sink] = network.ends().map(|ends| ends.map(|end| network.name(end))).unwrap_or_default();
    let values = [&document.title[..], &document.note, goal, &source, &sink];
    for (key, value) in ["title", "note", "goal", "source", "sink"].into_iter().zip(values) {
        if !value.is_empty() {
            let _ = writeln!(text, "  \"{key}\": {},", string(value));
        }
    }
    text += &super::homework::write(&document.homework);
    text.push_str("  \"nodes\": [");
    let separator = |index: usize| if index == 0 { "\n    " } else { ",\n    " };
    for node in 0..network.node_count() {
        let place =
            document.position(node).map_or(String::new(), |at| format!(", \"x\": {}, \"y\": {}", at.x, at.y));
        let demand = Some(network.demand(node)).filter(|&demand| demand != 0);
        let demand =
            demand.map_or(String::new(), |demand| format!(", \"demand\": {}", network.amount(demand)));
        let _ = write!(text, "{}{{\"name\": {}{place}{demand}}}", separator(node), name(node));
    }
    text.push_str("\n  ],\n  \"pipes\": [");
    for (index, pipe) in network.pipes().iter().enumerate() {
        let (from, to, lower) = (name(pipe.from()), name(pipe.to()), network.amount(pipe.lower));
        let upper = pipe.upper().map_or("\"inf\"".to_owned(), |upper| network.amount(upper).to_string());
        let way = if network.way(index) == Way::One { "" } else { ", \"twoWay\": true" };
        let flow = document
            .given_flow(index)
            .map_or(String::new(), |flow| format!(", \"flow\": {}", network.amount(flow)));
        let cost = if network.has_costs() {
            format!(", \"cost\": {}", network.price(network.cost(index)))
        } else {
            String::new()
        };
        let members = format!("\"from\": {from}, \"to\": {to}, \"lower\": {lower}, \"upper\": {upper}");
        let _ = write!(text, "{}{{{members}{cost}{way}{flow}}}", separator(index));
    }
    for (index, cut) in document.cuts.iter().enumerate() {
        let opening = if index == 0 { "\n  ],\n  \"cuts\": [" } else { "" };
        let nodes: Vec<String> = cut.nodes.iter().map(|&node| name(node)).collect();
        let members = format!("\"name\": {}, \"nodes\": [{}]", string(&cut.name), nodes.join(", "));
        let _ = write!(text, "{opening}{}{{{members}}}", separator(index));
    }
    text + "\n  ]\n}\n"
}

/// Older copies in people's slides then keep reading all that they can.
fn lowest_version(document: &Document) -> u64 {
    let network = document.network();
    if document.has_decimals()
        || network.has_two_way_pipes()
        || network.has_costs()
        || document.homework.is_set()
    {
        return 3;
    }
    let asks_more =
        document.stated_goal().is_some() || document.has_given_flow() || !document.cuts.is_empty();
    if asks_more || network.has_demands() || !network.has_ends() { 2 } else { 1 }
}

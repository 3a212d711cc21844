//! Writes CSV.

use std::fmt::Write;

use crate::document::Document;
use crate::error::{Result, refuse};
use crate::format::ends::{ROLES, has_usual_names};
use crate::format::names::{alike, guard, quote};
use crate::format::rows::could_mislead;
use crate::model::{Network, Way};

/// Refuses what would read back as another network.
pub(super) fn check_fit(network: &Network) -> Result<()> {
    if !network.has_ends() && has_usual_names(network) {
        refuse!(
            "in CSV the nodes named s and t, or source and sink, would become the ends; rename one, or use JSON"
        );
    }
    Ok(())
}

pub(super) fn write(document: &Document) -> String {
    let (network, mut text) = (document.network(), String::new());
    for (role, node) in network.ends().into_iter().flat_map(|ends| ROLES.into_iter().zip(ends)) {
        let _ = writeln!(text, "{}", quote(&format!("# {role}: {}", guard(&network.name(node)))));
    }
    let mut has_pipes = vec![false; network.node_count()];
    for pipe in network.pipes() {
        (has_pipes[pipe.from()], has_pipes[pipe.to()]) = (true, true);
    }
    // A row of its own keeps a name from being merged with one that looks like it.
    let mut has_row: Vec<bool> =
        (0..has_pipes.len()).map(|node| !has_pipes[node] || network.demand(node) != 0).collect();
    alike(network.own_names()).concat().into_iter().for_each(|node| has_row[node] = true);
    has_row[0] |= !network.has_ends() && !network.has_demands();
    // It takes a demand, be it 0, to say that there are no ends, or that such a row is surely a node.
    let is_doubtful = |node: usize| !has_pipes[node] && could_mislead(&network.name(node));
    let has_demands = network.has_demands() || !network.has_ends() || (0..has_pipes.len()).any(is_doubtful);
    let (has_flows, has_ways) = (document.has_given_flow(), network.has_two_way_pipes());
    let optional = |cells: [&str; 4]| -> String {
        let shown = cells
            .into_iter()
            .zip([network.has_costs(), has_ways, has_flows, has_demands])
            .filter(|cell| cell.1);
        shown.flat_map(|(cell, _)| [",", cell]).collect()
    };
    let _ = writeln!(text, "from,to,lower,upper{}", optional(["cost", "two-way", "given flow", "demand"]));
    let name = |node| quote(&guard(&network.name(node)));
    for (index, pipe) in network.listed_pipes().map(|index| (index, network.pipes()[index])) {
        let flow = document.given_net_flow(index).map_or(String::new(), |flow| format!("{flow:#}"));
        let cost = format!("{:#}", network.price(network.cost(index)));
        let rest = optional([&cost, if network.way(index) == Way::One { "no" } else { "yes" }, &flow, ""]);
        let [lower, upper] = [pipe.lower, pipe.upper].map(|count| network.amount(count));
        let _ = writeln!(text, "{},{},{lower:#},{upper:#}{rest}", name(pipe.from()), name(pipe.to()));
    }
    for node in (0..network.node_count()).filter(|&node| has_row[node]) {
        let demand = format!("{:#}", network.amount(network.demand(node)));
        let _ = writeln!(text, "{},,,{}", name(node), optional(["", "", "", &demand]));
    }
    text
}

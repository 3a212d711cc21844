//! Writes CSV.

use std::fmt::Write;

use crate::document::Document;
use crate::error::{Result, refuse};
use crate::format::ends::has_usual_names;
use crate::format::names::{guard, quote};
use crate::model::{Amount, Network};

/// Refuses what would read back as another network.
pub(in crate::format) fn check_fit(network: &Network) -> Result<()> {
    if network.has_ends() && network.net_demand() != 0 {
        refuse!("beside a source and a sink, CSV would lose demands that do not add up to 0; use JSON");
    }
    if !network.has_ends() && has_usual_names(network) {
        refuse!(
            "in CSV the nodes named s and t, or source and sink, would become the ends; rename one, or use JSON"
        );
    }
    Ok(())
}

pub(in crate::format) fn write(document: &Document) -> String {
    let (network, mut text) = (document.network(), String::new());
    for (role, node) in
        [("source", network.source()), ("sink", network.sink())].into_iter().filter(|_| network.has_ends())
    {
        let _ = writeln!(text, "{}", quote(&format!("# {role}: {}", guard(&network.name(node)))));
    }
    // It takes a demand, be it 0, to say that there are no ends.
    let (has_flows, has_demands) = (document.has_given_flow(), network.has_demands() || !network.has_ends());
    let cell = |is_there: bool, content: &str| if is_there { format!(",{content}") } else { String::new() };
    let _ =
        writeln!(text, "from,to,lower,upper{}{}", cell(has_flows, "given flow"), cell(has_demands, "demand"));
    let name = |node| quote(&guard(&network.name(node)));
    let mut has_pipes = vec![false; network.node_count()];
    for (index, pipe) in network.pipes().iter().enumerate() {
        (has_pipes[pipe.from()], has_pipes[pipe.to()]) = (true, true);
        let flow =
            cell(has_flows, &document.given_flow(index).map_or(String::new(), |flow| flow.to_string()));
        let (from, to, lower, upper) =
            (name(pipe.from()), name(pipe.to()), pipe.lower, Amount(pipe.upper, "inf"));
        let _ = writeln!(text, "{from},{to},{lower},{upper}{flow}{}", cell(has_demands, ""));
    }
    let has_row = |&node: &usize| {
        !has_pipes[node] || network.demand(node) != 0 || (node == 0 && has_demands && !network.has_demands())
    };
    for node in (0..network.node_count()).filter(has_row) {
        let _ = writeln!(
            text,
            "{},,,{}{}",
            name(node),
            cell(has_flows, ""),
            cell(has_demands, &network.demand(node).to_string())
        );
    }
    text
}

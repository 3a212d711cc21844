//! Fits a document to a format: refuses to lose a bound, and renumbers only where it has to.

use std::borrow::Cow;
use std::sync::Arc;

use super::csv;
use crate::document::Document;
use crate::error::{Result, counted, refuse};
use crate::format::kind::Format;
use crate::model::{IndexMap, Network, Unit, name_as_number};

const MAX_LISTED: usize = 8;

/// How a format numbers the nodes of a network.
pub(crate) struct Numbering {
    /// To the order of the numbers.
    pub map: IndexMap,
    /// The nodes whose number is not their name.
    renamed: Vec<usize>,
}

impl Numbering {
    /// Fails if `format` cannot hold the network.
    pub fn of(network: &Network, format: Format) -> Result<Self> {
        check_fit(network, format)?;
        let places = if format.is_numbered() { places(network, format == Format::Judge) } else { Vec::new() };
        let is_renamed = |&node: &usize| name_as_number(&network.name(node)) != Some(places[node] + 1);
        let renamed = (0..places.len()).filter(is_renamed).collect();
        let nodes = places.into_iter().map(Some).collect();
        Ok(Self { map: IndexMap { nodes, ..IndexMap::default() }, renamed })
    }

    pub fn keeps_names(&self) -> bool {
        self.renamed.is_empty()
    }

    /// "pump is 2, mill is 3", with `is` for the verb.
    pub fn list(&self, network: &Network, is: &str) -> String {
        let number = |node| self.map.nodes.of(node).unwrap_or(node) + 1;
        let shown = self.renamed.iter().take(MAX_LISTED);
        let shown: Vec<String> =
            shown.map(|&node| format!("{} {is} {}", network.name(node), number(node))).collect();
        shown.join(", ") + if self.renamed.len() > MAX_LISTED { ", …" } else { "" }
    }
}

/// The document as `format` can hold it, and a warning if a node's name had to change.
pub(super) fn renumbered(document: &Document, format: Format) -> Result<(Cow<'_, Document>, Option<String>)> {
    let numbering = Numbering::of(document.network(), format)?;
    if numbering.keeps_names() && numbering.map == IndexMap::default() {
        return Ok((Cow::Borrowed(document), None));
    }
    let warning = (!numbering.keeps_names()).then(|| {
        let list = numbering.list(document.network(), "is now");
        format!("{} renumbered: {list}", counted(numbering.renamed.len(), "node"))
    });
    let mut numbered = document.remapped(&numbering.map);
    Arc::make_mut(&mut numbered.network).drop_names();
    Ok((Cow::Owned(numbered), warning))
}

fn check_fit(network: &Network, format: Format) -> Result<()> {
    let name = match format {
        Format::Judge => "the judge format",
        Format::Bounds => "the bounds format",
        Format::Dimacs => "DIMACS",
        Format::Csv => return csv::check_fit(network),
        Format::Json => return Ok(()),
    };
    if network.needed_unit().max(network.cost_unit) > Unit::WHOLE {
        refuse!("{name} has only whole numbers, and would lose the decimals; use CSV or JSON");
    } else if format == Format::Dimacs && !network.has_ends() {
        // That is `p min`, which holds all the rest.
        return Ok(());
    } else if format != Format::Dimacs && network.has_costs() {
        refuse!("{name} would lose the costs; use CSV, DIMACS or JSON");
    }
    if let Some((node, demand)) = network.demands().next() {
        let (kind, node) = (if demand > 0 { "demand" } else { "supply" }, network.name(node));
        refuse!(
            "{name} would lose the {kind} {} of node {node}; use CSV or JSON",
            network.amount(demand.abs())
        );
    }
    if !network.has_ends() {
        refuse!("{name} needs a source and a sink, and this network has none; use CSV, DIMACS or JSON");
    }
    let is_lost = |pipe: &crate::model::Pipe| match format {
        Format::Judge => pipe.lower > 0 && !pipe.must_fill(),
        Format::Dimacs => pipe.lower > 0,
        _ => false,
    };
    if let Some(index) = network.pipes().iter().position(is_lost) {
        let (pipe, lower) = (network.pipe_name(index), network.amount(network.pipes()[index].lower));
        refuse!(
            "{name} would lose the lower bound {lower} of pipe {} ({pipe}); use bounds, CSV or JSON",
            index + 1
        );
    }
    if format == Format::Judge && network.source() == network.sink() && network.node_count() > 1 {
        refuse!("the judge format cannot make one node both source and sink; use bounds, CSV or JSON");
    }
    Ok(())
}

/// Each node's new index. A node keeps its number if that is in range and free.
fn places(network: &Network, ends_are_fixed: bool) -> Vec<usize> {
    let count = network.node_count();
    let (mut places, mut taken) = (vec![None; count], vec![false; count]);
    let ends = [(network.source(), 1), (network.sink(), count)].into_iter().filter(|_| ends_are_fixed);
    let own = (0..count).filter_map(|node| Some((node, name_as_number(&network.name(node))?)));
    for (node, number) in ends.chain(own) {
        if places[node].is_none() && taken.get(number - 1) == Some(&false) {
            (places[node], taken[number - 1]) = (Some(number - 1), true);
        }
    }
    let mut free = (0..count).filter(|&place| !taken[place]);
    places.into_iter().map(|place| place.or_else(|| free.next()).unwrap_or(0)).collect()
}

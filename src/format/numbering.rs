//! Fits a document to a format: refuses to lose a bound, and renumbers only where it has to.

use std::borrow::Cow;
use std::sync::Arc;

use super::Format;
use crate::document::Document;
use crate::error::{Result, counted, refuse};
use crate::model::{Network, name_as_number};

/// The document as `format` can hold it, and a warning if a node's name had to change.
pub(crate) fn renumbered(document: &Document, format: Format) -> Result<(Cow<'_, Document>, Option<String>)> {
    let network = document.network();
    if matches!(format, Format::Csv | Format::Json) {
        return Ok((Cow::Borrowed(document), None));
    }
    check_fit(network, format)?;
    let places = places(network, format == Format::Judge);
    let changed: Vec<usize> = (0..places.len())
        .filter(|&node| name_as_number(&network.name(node)) != Some(places[node] + 1))
        .collect();
    let warning = (!changed.is_empty()).then(|| {
        let shown =
            changed.iter().take(8).map(|&node| format!("{} is now {}", network.name(node), places[node] + 1));
        let more = if changed.len() > 8 { ", …" } else { "" };
        format!(
            "{} renumbered: {}{more}",
            counted(changed.len(), "node"),
            shown.collect::<Vec<_>>().join(", ")
        )
    });
    if changed.is_empty() && places.is_sorted() {
        return Ok((Cow::Borrowed(document), None));
    }
    let mut positions = vec![None; places.len()];
    (0..places.len()).for_each(|node| positions[places[node]] = document.position(node));
    let network = Arc::new(moved(network, &places)?);
    Ok((Cow::Owned(Document { network, positions, ..document.clone() }), warning))
}

/// Puts nodes named 1 to N in that order, so that a numbered network comes back from CSV as it was.
pub(super) fn in_number_order(network: Network) -> Result<Network> {
    let count = network.node_count();
    let place =
        |node| name_as_number(&network.name(node)).filter(|&number| number <= count).map(|number| number - 1);
    match (0..count).map(place).collect::<Option<Vec<_>>>() {
        Some(places) => moved(&network, &places),
        None => Ok(network),
    }
}

fn check_fit(network: &Network, format: Format) -> Result<()> {
    let is_lost = |pipe: &crate::model::Pipe| match format {
        Format::Judge => pipe.lower > 0 && !pipe.must_fill(),
        Format::Dimacs => pipe.lower > 0,
        _ => false,
    };
    if let Some(index) = network.pipes().iter().position(is_lost) {
        let name = if format == Format::Judge { "the judge format" } else { "DIMACS" };
        let (pipe, lower) = (network.pipe_name(index), network.pipes()[index].lower);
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

fn moved(network: &Network, places: &[usize]) -> Result<Network> {
    let mut moved = Network::new(places.len(), places[network.source()], places[network.sink()])?;
    moved.reserve(network.pipes().len());
    for pipe in network.pipes() {
        moved.add_pipe(places[pipe.from()], places[pipe.to()], pipe.lower, pipe.upper())?;
    }
    Ok(moved)
}

//! Which nodes a set of flows leaves out of balance.

use crate::check::{Fault, held};
use crate::figure::{Emphasis, Paint, Sketch};
use crate::model::Network;

pub(super) fn mark_fault(sketch: &mut Sketch, fault: &Fault) {
    sketch.emphasise(fault.pipe.iter().chain(&fault.suspects).copied(), Emphasis::Wrong);
    sketch.mark(fault.saving.iter().flat_map(|saving| saving.legs.iter().copied()));
    fault.node.into_iter().for_each(|node| sketch.nodes[node].emphasis = Emphasis::Wrong);
}

/// Says at each node what it lacks or has too much of. Returns the source's outflow, and how many are off.
pub(super) fn caption_imbalances(sketch: &mut Sketch, network: &Network, flows: &[i64]) -> (i128, usize) {
    let held = held(network, flows);
    let mut unbalanced = 0;
    for (node, &amount) in
        held.iter().enumerate().filter(|&(node, &amount)| amount != 0 && !network.is_end(node))
    {
        let size = network.amount(amount.abs());
        let text = if amount > 0 { format!("{size} too much") } else { format!("lacks {size}") };
        sketch.caption_beside_demand(network, node, Some((text, Paint::Wrong)));
        unbalanced += 1;
    }
    sketch.caption_each_end(network, Some((-held[network.source()], -held[network.sink()])));
    (if network.has_ends() { -held[network.source()] } else { 0 }, unbalanced)
}

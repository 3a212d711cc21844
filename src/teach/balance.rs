//! Which nodes a set of flows leaves out of balance.

use crate::check;
use crate::figure::{Paint, Sketch};
use crate::model::Network;

/// What each node receives minus what it sends and consumes.
pub(super) fn held(network: &Network, flows: &[i64]) -> Vec<i128> {
    let sums = check::throughput(network, flows).into_iter().enumerate();
    sums.map(|(node, (received, sent))| received - sent - i128::from(network.demand(node))).collect()
}

/// Says at each node what it lacks or has too much of. Returns the source's outflow, and how many are off.
pub(super) fn caption_imbalances(sketch: &mut Sketch, network: &Network, flows: &[i64]) -> (i128, usize) {
    let held = held(network, flows);
    let mut unbalanced = 0;
    for (node, &amount) in
        held.iter().enumerate().filter(|&(node, &amount)| amount != 0 && !network.is_end(node))
    {
        let text = if amount > 0 { format!("{amount} too much") } else { format!("lacks {}", -amount) };
        sketch.caption_beside_demand(network, node, Some((text, Paint::Wrong)));
        unbalanced += 1;
    }
    sketch.caption_each_end(network, Some((-held[network.source()], -held[network.sink()])));
    (if network.has_ends() { -held[network.source()] } else { 0 }, unbalanced)
}

//! The first tree. A node with a surplus or a deficit hangs from the root by an artificial arc, which carries that.
//! Any other hangs by its cheapest way to a deficit, which saves the many pivots that would find those ways.

use super::arcs::Arc;
use super::distances::{Entry, NO_ARC, shorten};
use super::price::Price;

/// Each node and the arc that it hangs by, if that is a real one. A parent comes before its children.
pub(super) fn first_tree<P: Price>(surplus: &[i64], arcs: &[Arc]) -> Vec<(u32, u32)> {
    let mut distances: Vec<_> = surplus.iter().map(|&amount| (amount < 0).then_some(P::default())).collect();
    let open = arcs.iter().zip(0..).filter(|(arc, _)| arc.room > 0 && surplus[arc.from as usize] == 0);
    let entry = |(own, arc): (&Arc, u32)| {
        (own.to, Entry { arc, from: own.from, length: P::of(own.cost.max(0).into()) })
    };
    let mut order = if surplus.contains(&0) {
        shorten(&mut distances, open.map(entry))
    } else {
        distances.fill(None);
        Vec::new()
    };
    order.extend(
        (0..).zip(distances).filter(|(_, distance)| distance.is_none()).map(|(node, _)| (node, NO_ARC)),
    );
    order
}

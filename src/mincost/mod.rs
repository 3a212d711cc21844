//! The cheapest flow, by the network simplex, and the prices that prove it. It knows arcs and surpluses alone.

mod arcs;
mod cycle;
mod distances;
mod price;
mod simplex;
mod start;
mod tree;

pub(crate) use arcs::Arc;
pub(crate) use simplex::Optimum;
use simplex::Simplex;

/// Evens out `surplus`, which adds up to 0, at the least cost. None if the arcs cannot.
pub(crate) fn cheapest(surplus: &[i64], arcs: &[Arc]) -> Option<Optimum> {
    let dearest = arcs.iter().map(|arc| arc.cost.unsigned_abs()).max().unwrap_or(0);
    // Dearer than any path, so that no flow is left on the artificial arcs if it can go another way.
    let penalty = i128::from(dearest) * surplus.len() as i128 + 1;
    // A margin is the cost of a loop, which has one artificial arc of that cost at most. Narrow prices are quicker.
    if penalty < (i32::MAX / 4).into() {
        Simplex::<i32>::new(surplus, arcs, penalty).solve(arcs)
    } else if penalty < (i64::MAX / 4).into() {
        Simplex::<i64>::new(surplus, arcs, penalty).solve(arcs)
    } else {
        Simplex::<i128>::new(surplus, arcs, penalty).solve(arcs)
    }
}

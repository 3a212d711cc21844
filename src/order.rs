//! Sorting. The standard library's sort is compiled once for each comparison, so all share this one.

use std::cmp::Ordering;

/// Stable.
#[inline(never)]
fn sort_indexes(indexes: &mut [usize], compare: &dyn Fn(usize, usize) -> Ordering) {
    indexes.sort_by(|&one, &other| compare(one, other));
}

/// The indexes of `keys`, from the least key up.
pub(crate) fn ranked<Key: PartialOrd>(keys: &[Key]) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..keys.len()).collect();
    sort_indexes(&mut indexes, &|one, other| keys[one].partial_cmp(&keys[other]).unwrap_or(Ordering::Equal));
    indexes
}

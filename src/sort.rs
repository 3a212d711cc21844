//! Every sort goes through here, because each distinct sort adds kilobytes to the wasm.

/// The indexes of `keys` from the least key up; ties keep their order.
pub(crate) fn order_by(keys: impl Iterator<Item = f64>) -> Vec<usize> {
    let mut keyed: Vec<(i64, usize)> = keys.map(|key| (key * 1024.0) as i64).zip(0..).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).collect()
}

//! Writes the judge and bounds formats.

use std::fmt::Write;

use crate::model::{Amount, Network};

pub(in crate::format) fn write_judge(network: &Network) -> String {
    let mut text = format!("{} {}\n", network.node_count(), network.pipes().len());
    for pipe in network.pipes() {
        let (capacity, flag) = (Amount(pipe.upper, "inf"), u8::from(pipe.must_fill()));
        let _ = writeln!(text, "{} {} {capacity} {flag}", pipe.from() + 1, pipe.to() + 1);
    }
    text
}

pub(in crate::format) fn write_bounds(network: &Network) -> String {
    let (source, sink) = (network.source() + 1, network.sink() + 1);
    let mut text = format!("{} {} {source} {sink}\n", network.node_count(), network.pipes().len());
    for pipe in network.pipes() {
        let _ = writeln!(
            text,
            "{} {} {} {}",
            pipe.from() + 1,
            pipe.to() + 1,
            pipe.lower,
            Amount(pipe.upper, "inf")
        );
    }
    text
}

//! Writes the judge and bounds formats.

use std::fmt::Write;

use crate::model::Network;

pub(super) fn write(network: &Network, is_judge: bool) -> String {
    let ends =
        if is_judge { String::new() } else { format!(" {} {}", network.source() + 1, network.sink() + 1) };
    let mut text = format!("{} {}{ends}\n", network.node_count(), network.pipes().len());
    for pipe in network.pipes() {
        let (from, to, capacity) = (pipe.from() + 1, pipe.to() + 1, network.amount(pipe.upper));
        let _ = match is_judge {
            true => writeln!(text, "{from} {to} {capacity:#} {}", u8::from(pipe.must_fill())),
            false => writeln!(text, "{from} {to} {} {capacity:#}", network.amount(pipe.lower)),
        };
    }
    text
}

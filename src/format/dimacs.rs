//! DIMACS `p max`.

use std::fmt::Write;

use super::lines::{end_of, lines, words};
use super::reader::{Reader, in_pipe, node_number};
use crate::error::{Result, quoted, refuse};
use crate::model::{Amount, Network, amount::looks_numeric};
use crate::span::Span;

/// One more than any line should have.
fn first_words(line: Span<'_>) -> Vec<Span<'_>> {
    words(line, None).take(5).collect()
}

/// A line's first word.
pub(super) fn kind_of(line: Span<'_>) -> &str {
    words(line, None).next().map_or("", |word| word.text)
}

pub(super) fn is_header(line: Span) -> bool {
    matches!(first_words(line)[..], [Span { text: "p", .. }, _, nodes, pipes] if looks_numeric(&nodes) || looks_numeric(&pipes))
}

pub(super) fn read<'a>(reader: &mut Reader<'a>, header: Span<'a>) -> Result<Network> {
    let fields = first_words(header);
    match fields[1].text {
        "max" => {}
        "min" => refuse!(at fields[1], "a DIMACS \"p min\" file has costs, which minflow does not optimise"),
        other => {
            refuse!(at fields[1], "of the DIMACS problems only \"p max\" is read, not {}", quoted(other))
        }
    }
    let (mut network, promised) = reader.start(fields[2], fields[3])?;
    let mut ends = [None, None];
    let mut rest = lines(reader.text.after(header));
    while let Some(line) = rest.next() {
        let fields = first_words(line);
        match fields.split_first().map_or(("", &[][..]), |(kind, rest)| (kind.text, rest)) {
            ("c", _) => {}
            ("n", &[node, Span { text: role @ ("s" | "t"), .. }]) => {
                if ends[usize::from(role == "t")].replace(node_number(&network, node)?).is_some() {
                    refuse!(at line, "a second node is marked \"{role}\"; there is one source and one sink");
                }
            }
            ("a", _) if network.pipes().len() == promised => {
                let arcs = rest.by_ref().filter(|&line| kind_of(line) == "a");
                reader.check_count(&network, promised, std::iter::once(line).chain(arcs))?;
            }
            ("a", &[from, to, capacity]) => in_pipe(&mut network, line, |network| {
                let (from, to) = (node_number(network, from)?, node_number(network, to)?);
                network.add_pipe(from, to, 0, Some(reader.capacity(capacity)?))
            })?,
            _ => {
                refuse!(at line, "expected \"a FROM TO CAPACITY\", \"n NODE s\", \"n NODE t\" or a \"c\" comment")
            }
        }
    }
    reader.check_count(&network, promised, std::iter::empty())?;
    let chosen = reader.chosen_ends(|name| network.find(name))?;
    let (Some(source), Some(sink)) = (chosen[0].or(ends[0]), chosen[1].or(ends[1])) else {
        refuse!(at end_of(reader.text), "the lines \"n NODE s\" and \"n NODE t\" must name the source and the sink");
    };
    network.set_ends(source, sink)?;
    reader.traits.has_only_capacities = true;
    Ok(network)
}

pub(super) fn write(network: &Network) -> String {
    let (nodes, pipes) = (network.node_count(), network.pipes().len());
    let mut text =
        format!("p max {nodes} {pipes}\nn {} s\nn {} t\n", network.source() + 1, network.sink() + 1);
    for pipe in network.pipes() {
        let _ = writeln!(text, "a {} {} {}", pipe.from() + 1, pipe.to() + 1, Amount(pipe.upper, "inf"));
    }
    text
}

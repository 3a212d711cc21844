//! DIMACS `p max`, and `p min` without its costs.

use std::fmt::Write;

use super::ends::{self, Otherwise};
use super::lines::{end_of, lines, words};
use super::mentions::mentions;
use super::reader::{Amounts, Reader, in_pipe, node_number};
use crate::error::{Result, counted, quoted, refuse};
use crate::model::amount::{self, looks_numeric};
use crate::model::{Amount, Network, is_blank};
use crate::solve::unlimited_path;
use crate::span::Span;

/// One more than any line should have.
fn first_words(line: Span<'_>) -> Vec<Span<'_>> {
    words(line, None).take(7).collect()
}

/// A line's first word.
pub(super) fn kind_of(line: Span<'_>) -> &str {
    words(line, None).next().map_or("", |word| word.text)
}

/// What follows the mark, if the line is a comment.
pub(super) fn comment_in(line: &str) -> Option<&str> {
    line.trim_start_matches(is_blank).strip_prefix('c')
}

pub(super) fn is_header(line: Span) -> bool {
    matches!(first_words(line)[..], [Span { text: "p", .. }, _, nodes, pipes] if looks_numeric(&nodes) || looks_numeric(&pipes))
}

pub(super) fn read<'a>(reader: &mut Reader<'a>, header: Span<'a>) -> Result<Network> {
    let fields = first_words(header);
    let has_costs = match fields[1].text {
        "max" => false,
        "min" => true,
        other => {
            refuse!(at fields[1], "of the DIMACS problems only \"p max\" and \"p min\" are read, not {}", quoted(other))
        }
    };
    reader.options.refuse_columns("DIMACS")?;
    let (node_count, promised) = (reader.count(fields[2], "nodes")?, reader.count(fields[3], "pipes")?);
    let mut network = reader.start(node_count, promised).map_err(|error| error.at(fields[2]))?;
    let (mut own, mut count) = ([None, None], 0);
    let mut rest = lines(reader.text.after(header)).filter(|line| comment_in(line).is_none());
    while let Some(line) = rest.next() {
        let fields = first_words(line);
        let mut add = |from, to, lower: Option<Span>, upper| {
            in_pipe(&mut network, line, |network| {
                let (from, to) = (node_number(network, from, 1)?, node_number(network, to, 1)?);
                let lower = lower.map_or(Ok(0), |lower| reader.amount(lower))?;
                let amounts = Amounts { lower, upper: reader.capacity(upper)?, flow: None };
                reader.add_pipe(network, from, to, amounts, false)
            })
        };
        match (kind_of(line), fields.get(1..).unwrap_or_default(), has_costs) {
            ("a", ..) if count == promised => {
                let mut arcs =
                    std::iter::once(line).chain(rest.by_ref().filter(|&line| kind_of(line) == "a"));
                reader.check_count(count, promised, &mut arcs)?;
            }
            ("a", &[from, to, capacity], false) => add(from, to, None, capacity)?,
            ("a", &[from, to, lower, capacity, _], true) => add(from, to, Some(lower), capacity)?,
            ("n", &[node, Span { text: role @ ("s" | "t"), .. }], false) => {
                if own[usize::from(role == "t")].replace(node_number(&network, node, 1)?).is_some() {
                    refuse!(at line, "a second node is marked \"{role}\"; there is one source and one sink");
                }
            }
            ("n", &[node, supply], true) => read_supply(&mut network, node, supply)?,
            (.., false) => {
                refuse!(at line, "expected \"a FROM TO CAPACITY\", \"n NODE s\", \"n NODE t\" or a \"c\" comment")
            }
            _ => {
                refuse!(at line, "expected \"a FROM TO LOWER CAPACITY COST\", \"n NODE SUPPLY\" or a \"c\" comment")
            }
        }
        count += usize::from(kind_of(line) == "a");
    }
    reader.check_count(count, promised, &mut std::iter::empty())?;
    if has_costs {
        reader.warn(header, "the costs are ignored: minflow finds a flow, not the cheapest one");
    }
    reader.survey.shape = format!("DIMACS p {}", fields[1].text);
    reader.traits.has_only_capacities = !has_costs;
    reader.traits.header = Some((header.start..header.end(), None));
    let mentions = mentions(reader.text.slice(..header.start), &[], ',', false);
    ends::pick(
        reader,
        &mut network,
        &mentions,
        if has_costs { Otherwise::NoEnds } else { Otherwise::These(own) },
    )
    .map_err(|error| {
        if has_costs || !error.is_question() {
            error
        } else {
            error.about("no line \"n NODE s\" or \"n NODE t\"")
        }
    })
    .map_err(|error| error.at(end_of(reader.text)))?;
    Ok(network)
}

fn read_supply(network: &mut Network, node: Span, supply: Span) -> Result<()> {
    let index = node_number(network, node, 1)?;
    if network.demand(index) != 0 {
        refuse!(at node, "node {} has a supply already", node.text);
    }
    amount::parse_signed(&supply, amount::parse)
        .and_then(|supply| network.set_demand(index, -supply))
        .map_err(|error| error.at(supply))
}

/// What to write for no limit, since other programs misread `inf`, and what to say of that.
pub(super) fn stand_in_for_no_limit(network: &Network) -> (Option<u64>, Option<String>) {
    let unlimited = network.pipes().iter().filter(|pipe| pipe.upper().is_none()).count();
    let pipes = counted(unlimited, "pipe");
    if unlimited == 0 {
        return (None, None);
    }
    // With no path of unlimited pipes, some cut has only limited ones, and no X is above their sum.
    let limits = network.pipes().iter().filter_map(|pipe| pipe.upper());
    let enough = limits.fold(1, i64::saturating_add_unsigned) as u64;
    match unlimited_path(network) {
        None => (
            Some(enough),
            Some(format!(
                "DIMACS has no inf, so {enough}, which restricts nothing, stands for it in {pipes}"
            )),
        ),
        Some(_) => (
            None,
            Some(format!(
                "X has no limit, so inf stays in {pipes}; other programs may misread it, and LEMON takes it for 0"
            )),
        ),
    }
}

pub(super) fn write(network: &Network, no_limit: Option<u64>) -> String {
    let (nodes, pipes) = (network.node_count(), network.pipes().len());
    let mut text =
        format!("p max {nodes} {pipes}\nn {} s\nn {} t\n", network.source() + 1, network.sink() + 1);
    for pipe in network.pipes() {
        let capacity = Amount(pipe.upper().or(no_limit).unwrap_or(pipe.upper), "inf");
        let _ = writeln!(text, "a {} {} {capacity}", pipe.from() + 1, pipe.to() + 1);
    }
    text
}

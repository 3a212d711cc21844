//! The judge and bounds formats, and their kin: counts, then one pipe a line, with nodes by number.

mod census;
mod counts;
mod rows;
mod write;

use super::columns::Columns;
use super::ends::{self, Otherwise};
use super::kind::Format;
use super::lines::lines;
use super::mentions::mentions;
use super::reader::{Reader, node_number};
use crate::error::{Result, quoted};
use crate::model::{Network, amount};
use crate::span::Span;
use census::Census;
use counts::Counts;
pub(super) use counts::{fields_of, is_header};
use rows::Rows;
pub(super) use write::{write_bounds, write_judge};

pub(super) fn read<'a>(reader: &mut Reader<'a>, line: Span<'a>) -> Result<(Network, Format)> {
    let mut counts = Counts::at(reader.text, line, reader.options.max_size + 1)?.without_end_marker();
    if let Some(pipes) = counts.pipes.as_mut().filter(|_| reader.options.pipes_first) {
        std::mem::swap(&mut counts.nodes, pipes);
    }
    let told = reader.options.columns.as_deref().map(Columns::of);
    let node_count = reader.count(counts.nodes, "nodes")?;
    let mut network = if counts.pipes.is_some() {
        read_with_both_counts(reader, counts, node_count, told)?
    } else {
        read_with_one_count(reader, counts, node_count, &Census::of(&counts, told))?
    };
    let mentions = mentions(reader.text.slice(..line.start), &[], counts.delimiter.unwrap_or(','), false);
    let own = Otherwise::These([Some(network.source()), Some(network.sink())]);
    ends::pick(reader, &mut network, &mentions, own)?;
    reader.traits.header = Some((counts.header.start..counts.header.end(), None));
    Ok((network, if counts.ends.is_some() { Format::Bounds } else { Format::Judge }))
}

/// Most files count from 1, and are read in one pass.
fn read_with_both_counts<'a>(
    reader: &mut Reader<'a>,
    counts: Counts<'a>,
    node_count: usize,
    told: Option<Columns>,
) -> Result<Network> {
    let untouched = reader.clone();
    let error = match read_network(reader, counts, node_count, 1) {
        Err(error) if !error.is_final() => error,
        result => return result,
    };
    let census = Census::of(&counts, told);
    let error = if census.has_node_zero && census.highest_node != node_count as u64 {
        *reader = untouched;
        match read_network(reader, counts, node_count, 0) {
            Err(error) => error,
            network => return network,
        }
    } else {
        error
    };
    Err(census.explain(reader, &counts, error))
}

fn read_with_one_count<'a>(
    reader: &mut Reader<'a>,
    counts: Counts<'a>,
    count: usize,
    census: &Census,
) -> Result<Network> {
    // Taken for the nodes, it would leave out a node of the rows, or make a sink that no pipe reaches.
    let counts_pipes = census.rows == count as u64 && census.nodes() != count as u64;
    let mut node_count = count;
    if counts_pipes && census.nodes() <= census.rows * 2 {
        node_count = census.nodes() as usize;
        reader.check_size(node_count, "nodes", counts.nodes)?;
        let doubt =
            format!("{count} was taken to count the pipes, and the nodes to be the {node_count} of the rows");
        reader.warn(counts.nodes, &doubt);
    }
    if let Some(row) = lines(counts.body).next()
        && matches!(&fields_of(row)[..], [_, _, third] if third.parse() == Ok(census.rows - 1))
    {
        let advice = "if it gives the source, the sink and the number of pipes, delete it and name the ends";
        reader.warn(row, &format!("{} was read as a pipe; {advice}", quoted(&row)));
    }
    let is_from_zero = census.has_node_zero && census.highest_node != node_count as u64;
    read_network(reader, counts, node_count, u64::from(!is_from_zero))
}

/// `first` is the number of the first node.
fn read_network<'a>(
    reader: &mut Reader<'a>,
    counts: Counts<'a>,
    node_count: usize,
    first: u64,
) -> Result<Network> {
    let promised = counts.pipes.map(|pipes| reader.count(pipes, "pipes")).transpose()?;
    let mut network =
        reader.start(node_count, promised.unwrap_or(0)).map_err(|error| error.at(counts.nodes))?;
    if let Some([source, sink]) = counts.ends {
        let end = |word, role| node_number(&network, word, first).map_err(|error| error.about(role));
        let (source, sink) = (end(source, "the source")?, end(sink, "the sink")?);
        network.set_ends(source, sink)?;
    }
    Rows::new(reader, counts, first)?.read(reader, &mut network, promised)?;
    if first == 0 {
        network.number_from_zero();
    }
    Ok(network)
}

/// Whether a line of numbers could count the nodes of the rows below it.
pub(super) fn could_count(text: Span, line: Span, told: Option<Columns>, most_rows: usize) -> bool {
    let fields = fields_of(line);
    let (Some(&nodes), body) = (fields.first(), text.after(line)) else { return false };
    let delimiter = [';', ','].into_iter().find(|&delimiter| line.contains(delimiter));
    let counts = Counts {
        header: line,
        nodes,
        pipes: None,
        ends: None,
        delimiter,
        body,
        is_one_line: false,
        most_rows,
    };
    // Two words are no pipe, so the second is a count with a slip in it.
    let is_numbers = fields.len() == 2 || fields.iter().all(|field| amount::looks_numeric(field));
    is_numbers
        && amount::parse(&nodes).is_ok_and(|count| count >= Census::of(&counts, told).highest_node.max(1))
}

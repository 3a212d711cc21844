//! Names the graph formats that minflow does not read.

use super::cells::{Rows, delimiter_of};
use super::lines::lines;
use super::titles::{Meaning, meaning_of};
use crate::error::{Result, refuse};
use crate::span::Span;

const LINES_LOOKED_AT: usize = 30;

pub(super) fn refuse_if_foreign(text: Span) -> Result<()> {
    refuse_if_transport(text)?;
    for line in lines(text).take(LINES_LOOKED_AT) {
        let start: String = line.trim_start().chars().take(200).collect::<String>().to_ascii_lowercase();
        let word = start.trim_start_matches("strict ").split(|letter: char| !letter.is_alphabetic()).next();
        let format = match word.unwrap_or("") {
            _ if start.contains("<graphml") => "GraphML",
            _ if start.contains("<gexf") => "GEXF",
            _ if start.starts_with("*vertices") => "a Pajek network",
            _ if start.trim_end() == "graph [" => "GML",
            _ if start.contains(" {'") => "an edge list with Python dictionaries",
            "digraph" => "Graphviz DOT",
            "graph" if start.contains('{') && !start.contains('=') => "Graphviz DOT",
            _ => continue,
        };
        refuse!(
            at line,
            "this is {format}, which minflow does not read; give CSV with the columns from, to and capacity, or the \
             JSON of networkx's node_link_data"
        );
    }
    Ok(())
}

/// Depots down and towns across, with a last column of supplies and a row of demands.
fn refuse_if_transport(text: Span) -> Result<()> {
    let mut supplies = None;
    for line in lines(text).take(LINES_LOOKED_AT).filter(|line| line.len() < 2000) {
        let cells = Rows::first(line, delimiter_of(line));
        let mut meanings = cells.iter().filter(|cell| !cell.raw.is_empty()).map(|cell| meaning_of(&cell.raw));
        match (meanings.next().flatten(), meanings.next_back().flatten(), supplies) {
            (_, Some((Meaning::Supply, _)), None) => supplies = Some(line),
            (Some((Meaning::Demand, _)), _, Some(header)) => refuse!(
                at header,
                "this is a transport table, whose cells may be costs or capacities; give each route a row under \
                 from,to,capacity, and below them each place a row under node,supply,demand"
            ),
            _ => {}
        }
    }
    Ok(())
}

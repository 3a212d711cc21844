//! DIMACS `p min`, and `p max` with or without a cost after each capacity.

use std::fmt::Write;

use super::ends::Otherwise;
use super::lines::{BLANKS, MAX_TITLE_LINES, end_of, has_content, lines, plain_row, raw_lines, words};
use super::note::Note;
use super::places::Places;
use super::reader::{Reader, miscount};
use super::statements::conclude;
use crate::dialect::ColumnRole::{Capacity, Cost, From, Lower, To};
use crate::dialect::Shape;
use crate::document::Document;
use crate::error::{Error, Result, counted, quoted, refuse};
use crate::model::numeral::looks_numeric;
use crate::model::{Network, is_blank};
use crate::solve::{endless_loop, unlimited_path};
use crate::span::Span;

/// One more than any line should have.
fn first_words(line: Span<'_>) -> Vec<Span<'_>> {
    words(line, BLANKS).take(7).collect()
}

/// What follows the mark, if the line is a comment.
fn comment_in(line: Span<'_>) -> Option<Span<'_>> {
    let line = line.skip(is_blank);
    line.starts_with('c').then(|| line.slice(1..))
}

/// The problem line, below any comments and titles.
pub(super) fn find_header(text: Span<'_>) -> Option<Span<'_>> {
    let is_header = |&line: &Span| {
        matches!(first_words(line)[..], [Span { text: "p", .. }, kind, nodes, pipes]
        if ["max", "min", "sp", "asn", "edge", "mat"].contains(&kind.text) && (looks_numeric(&nodes) || looks_numeric(&pipes)))
    };
    lines(text).filter(|&line| comment_in(line).is_none()).take(MAX_TITLE_LINES + 1).find(is_header)
}

/// A row of numbers is none, whatever parts them and wherever it stands.
fn is_title(line: &str) -> bool {
    line.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1)
}

pub(super) fn read<'a>(reader: &mut Reader<'a>, header: Span<'a>) -> Result<Document> {
    (reader.found.dialect.shape, reader.found.remarks.header_start) = (Shape::Dimacs, header.start);
    let (fields, text) = (first_words(header), reader.text);
    let first_arc = lines(text.after(header)).find(|line| line.trim_start().starts_with('a'));
    let (columns, expected) = match fields[1].text {
        "max" if first_arc.is_some_and(|line| first_words(line).len() == 5) => {
            (&[From, To, Capacity, Cost][..], r#""a FROM TO CAPACITY COST", "n NODE s", "n NODE t""#)
        }
        "max" => (&[From, To, Capacity][..], r#""a FROM TO CAPACITY", "n NODE s", "n NODE t""#),
        "min" => {
            (&[From, To, Lower, Capacity, Cost][..], r#""a FROM TO LOWER CAPACITY COST", "n NODE SUPPLY""#)
        }
        other => {
            refuse!(at fields[1], "of the DIMACS problems only \"p max\" and \"p min\" are read, not {}", quoted(other))
        }
    };
    reader.options.refuse_rows("DIMACS")?;
    let (promised, places) = (reader.start(fields[2], Some(fields[3]))?.unwrap_or(0), Places::new(columns));
    let (is_min, mut own, mut count, mut values) =
        (fields[1].text == "min", [None; 2], 0, vec![0; columns.len()]);
    for line in raw_lines(text).filter(|line| line.start != header.start) {
        let is_plain = line.starts_with("a ") && count < promised && !reader.options.undirected;
        if is_plain
            && plain_row(&text[line.start + 2..], BLANKS, &mut values) == Some(line.len() - 2)
            && places.add_plain(&mut reader.network, &values, 1).is_some()
        {
            count += 1;
            continue;
        } else if let Some(words) = comment_in(line) {
            reader.keep(Note { is_comment: true, pipe: reader.network.pipes().len(), ..Note::new(words) });
            continue;
        }
        let mut fields = first_words(line);
        // That is how LEMON writes no limit.
        let capacity = places.of(Capacity).and_then(|place| fields.get_mut(place + 1));
        capacity
            .filter(|word| word.text == "-1" && line.trim_start().starts_with('a'))
            .into_iter()
            .for_each(|word| word.text = "inf");
        match (fields.first().map_or("", |kind| kind.text), fields.get(1..).unwrap_or_default()) {
            ("a", _) if count == promised => {
                let extra = lines(text.from(line)).filter(|line| line.trim_start().starts_with('a')).count();
                return Err(miscount(line, promised, promised + extra));
            }
            ("a", row) if row.len() == columns.len() => {
                reader.add_pipe(line, |reader| places.numbered(reader, row)).map(|()| count += 1)?
            }
            ("n", &[node, Span { text: role @ ("s" | "t"), .. }]) if !is_min => {
                let (end, node) = (usize::from(role == "t"), reader.node_number(node)?);
                own[end] = Some(node);
                reader.extras.joined[end].push(node);
            }
            ("n", &[node, supply]) if is_min => read_supply(reader, node, supply)?,
            _ if !has_content(&line) || (line.start < header.start && is_title(&line)) => {
                reader.note(line);
                continue;
            }
            _ => refuse!(at line, "expected {expected} or a \"c\" comment"),
        }
        reader.note_comments(line);
    }
    if count != promised {
        return Err(miscount(end_of(text), promised, count));
    } else if is_min {
        return conclude(reader, Otherwise::NoEnds, true);
    }
    let about = |error: Error| {
        if own.contains(&None) { error.about("no line \"n NODE s\" or \"n NODE t\"") } else { error }
    };
    conclude(reader, Otherwise::These(own), false).map_err(|error| about(error).at(end_of(text)))
}

fn read_supply(reader: &mut Reader, node: Span, supply: Span) -> Result<()> {
    let index = reader.node_number(node)?;
    if reader.network.demand(index) != 0 {
        refuse!(at node, "node {} has a supply already", node.text);
    }
    reader.add_demand(index, supply, true)
}

/// What to write for no limit, since other programs misread `inf`, and what to say of that.
pub(super) fn stand_in_for_no_limit(network: &Network) -> (Option<u64>, Option<String>) {
    let unlimited = network.pipes().iter().filter(|pipe| pipe.upper().is_none()).count();
    let pipes = counted(unlimited, "pipe");
    if unlimited == 0 {
        return (None, None);
    }
    // With no path of unlimited pipes, some cut has only limited ones, and no X is above their sum. Nor does
    // any pipe need more than that and all that is forced, unless a loop saves without end.
    let limits = network.pipes().iter().filter_map(|pipe| pipe.upper());
    let forced = network
        .surpluses()
        .into_iter()
        .map(i64::unsigned_abs)
        .chain(network.pipes().iter().map(|pipe| pipe.lower));
    let enough = limits.chain(forced).fold(1, i64::saturating_add_unsigned) as u64;
    let endless =
        unlimited_path(network).map(|_| "X").or_else(|| endless_loop(network).map(|_| "the saving"));
    let (stand_in, warning) = match endless {
        None => (
            Some(enough),
            format!("DIMACS has no inf, so {enough}, which restricts nothing, stands for it in {pipes}"),
        ),
        Some(what) => (
            None,
            format!(
                "{what} has no limit, so inf stays in {pipes}; other programs may misread it, and LEMON takes it for 0"
            ),
        ),
    };
    (stand_in, Some(warning))
}

pub(super) fn write(network: &Network, no_limit: Option<u64>) -> String {
    let (nodes, pipes) = (network.node_count(), network.pipes().len());
    let mut text = match network.ends() {
        Some([source, sink]) => format!("p max {nodes} {pipes}\nn {} s\nn {} t\n", source + 1, sink + 1),
        None => format!("p min {nodes} {pipes}\n"),
    };
    text.extend(
        network.demands().map(|(node, demand)| format!("n {} {}\n", node + 1, network.amount(-demand))),
    );
    for (index, pipe) in network.pipes().iter().enumerate() {
        let (capacity, cost) =
            (network.amount(pipe.upper().or(no_limit).unwrap_or(pipe.upper)), network.cost(index));
        let _ = write!(text, "a {} {} ", pipe.from() + 1, pipe.to() + 1);
        let _ = match (network.has_ends(), network.has_costs()) {
            (false, _) => writeln!(text, "{} {capacity:#} {cost}", network.amount(pipe.lower)),
            (true, true) => writeln!(text, "{capacity:#} {cost}"),
            (true, false) => writeln!(text, "{capacity:#}"),
        };
    }
    text
}

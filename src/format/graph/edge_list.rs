//! The edge list of networkx: two nodes on each line, and a Python dictionary.

use super::attributed::{self, Attribute, Edge, Graph, Node, Owner};
use crate::dialect::Shape;
use crate::document::Document;
use crate::error::{Result, refuse};
use crate::format::lines::{has_content, lines, raw_lines};
use crate::format::note::Note;
use crate::format::numbers::Writer;
use crate::format::reader::Reader;
use crate::model::{NameIndex, check_size, is_blank};
use crate::span::Span;

const GAPS: [char; 5] = [' ', '\t', ',', ';', '|'];

pub(in crate::format) fn starts(text: Span) -> bool {
    let has_dictionary = |line: Span| {
        let (nodes, rest) = line.split_once('{').unwrap_or_default();
        let is_whole = rest.trim_end().ends_with('}') && rest.starts_with(['\'', '"', '}']);
        is_whole && nodes.ends_with(GAPS) && !nodes.contains(['=', '\'', '"']) && nodes_in(line).is_ok()
    };
    lines(text).find(is_pipe).is_some_and(has_dictionary)
}

fn is_pipe(line: &Span) -> bool {
    has_content(line) && (line.contains('{') || !Note::new(*line).may_state())
}

/// What stands before the dictionary is the delimiter.
fn nodes_in(line: Span<'_>) -> Result<[Span<'_>; 2]> {
    let before = line.until(|letter| letter == '{');
    let gap =
        before.chars().last().filter(|gap| GAPS.contains(gap) && before.len() < line.len()).unwrap_or(' ');
    // A node may be a tuple, as in a grid.
    let split = before.find(") (").or(before.find(&format!("){gap}("))).filter(|_| before.starts_with('('));
    let words: Vec<Span> = match split {
        Some(end) => vec![before.slice(..=end), before.slice(end + 2..).skip_at_end(|letter| letter == gap)],
        None => before.words(|letter| letter == gap).map(|word| word.trimmed(is_blank)).take(3).collect(),
    };
    match words[..] {
        [from, to] => Ok([from, to]),
        _ => {
            refuse!(at line, "expected two nodes and a dictionary; names with spaces need another delimiter, such as a comma")
        }
    }
}

/// Up to the first `stop` outside quotes and brackets.
fn until_outer(text: Span<'_>, stop: char) -> Span<'_> {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    let end = text.char_indices().find(|&(_, letter)| {
        match (letter, quote) {
            _ if is_escaped => is_escaped = false,
            ('\\', _) => is_escaped = true,
            (_, Some(open)) => quote = (letter != open).then_some(open),
            ('\'' | '"', _) => quote = Some(letter),
            ('(' | '[' | '{', _) => depth += 1,
            (')' | ']' | '}', _) => depth -= 1,
            _ => return letter == stop && depth == 0,
        }
        false
    });
    text.slice(..end.map_or(text.len(), |end| end.0))
}

fn attributes_in(line: Span<'_>) -> Result<Vec<Attribute<'_>>> {
    let dictionary = until_outer(line.after(line.until(|letter| letter == '{')), '#').trimmed(is_blank);
    if dictionary.is_empty() {
        return Ok(Vec::new());
    } else if !dictionary.ends_with('}') {
        refuse!(at dictionary, "this dictionary is not closed; is the input cut off?");
    }
    let (mut rest, mut attributes) =
        (dictionary.slice(1..dictionary.len() - 1).trimmed(is_blank), Vec::new());
    while !rest.is_empty() {
        let (entry, is_quote) = (until_outer(rest, ','), |letter| matches!(letter, '\'' | '"'));
        let key = until_outer(entry, ':');
        if key.len() == entry.len() {
            refuse!(at entry, "expected a key, a colon and a value");
        }
        let mut value = entry.after(key).slice(1..).trimmed(is_blank);
        // NumPy 2 prints `np.float64(2.5)`.
        if let Some(start) =
            value.find('(').filter(|&start| start > 0 && value.ends_with(')') && !value.starts_with(is_quote))
        {
            value = value.slice(start + 1..value.len() - 1);
        }
        let writer = if value.starts_with(is_quote) { Writer::Person } else { Writer::Program };
        let [key, text] = [key, value].map(|word| word.trimmed(is_blank).trimmed(is_quote).text.into());
        attributes.push(Attribute { key, value: text, place: value, writer });
        rest = rest.after(entry).skip(|letter| letter == ',' || is_blank(letter));
    }
    Ok(attributes)
}

pub(in crate::format) fn read(reader: &mut Reader<'_>) -> Result<Document> {
    reader.found.dialect.shape = Shape::EdgeList;
    let (text, mut index, mut nodes) = (reader.text, NameIndex::default(), Vec::new());
    for line in raw_lines(text) {
        if !is_pipe(&line) {
            reader.note(line);
            continue;
        }
        for name in nodes_in(line)? {
            if index.get_or_add(&name).map_err(|error| error.at(name))? == nodes.len() {
                nodes.push(Node { name: name.text.into(), place: name, attributes: Vec::new(), point: None });
            }
        }
        check_size(nodes.len() as u64, "nodes", reader.options.max_size).map_err(|error| error.at(line))?;
    }
    if !reader.options.undirected {
        reader.remark(
            "an edge list does not say whether its graph is directed; its pipes were read as one-way".into(),
        );
    }
    let edge = |line| {
        let ends = nodes_in(line)?.map(|name| index.get(&name).unwrap_or_default());
        Ok(Edge { ends, is_two_way: false, place: line, attributes: attributes_in(line)? })
    };
    let edges = || raw_lines(text).filter(is_pipe).map(edge);
    attributed::read(reader, Graph { owner: Owner::Networkx, attributes: Vec::new(), nodes, edges })
}

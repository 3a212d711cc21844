//! What the lines beside the rows state: `# goal: greatest`, `sink = 5`, `Source,depot`.

use super::cells::DELIMITERS;
use super::ends::{self, Mention, Otherwise, ROLES};
use super::names::{self, unguard};
use super::note::{FILLERS, MAX_WORDS, Note, SIGNS, ends_in, in_one_cell, pairs_in};
use super::reader::Reader;
use super::titles::{Topic, key_of, says_two_way, topic_of, truth_of};
use super::{annex, pairs};
use crate::dialect::{Setting, Shape};
use crate::document::Document;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::numeral::looks_numeric;
use crate::model::{Goal, Network, is_blank};
use crate::span::Span;

/// Each costs a search of the nodes.
const MAX_STATEMENTS: usize = 100;
const MAX_NAMED: usize = 100;
/// A line with one of these gives a result, and no constraint.
const RESULTS: [&str; 7] = ["total", "sum", "cut", "maxflow", "maximumflow", "mincost", "minimumcost"];

#[derive(Default)]
struct Stated<'a> {
    goal: Option<(Goal, Span<'a>)>,
    ends: Vec<Mention<'a>>,
}

/// What came of a key and its value.
enum Taken {
    Read,
    Prose,
    Ignored(String),
}

/// Gives the network its ends and its goal. This is the one place that decides the goal of a text.
pub(super) fn conclude(reader: &mut Reader, otherwise: Otherwise, has_lower: bool) -> Result<Document> {
    let (mut stated, mut seen) = (Stated::default(), Vec::new());
    annex::read_all(reader)?;
    for note in std::mem::take(&mut reader.notes) {
        let mut is_read = false;
        // A name may look like a second statement.
        let is_name = |value: &str| value.contains(SIGNS) && node_in(&reader.network, value).is_some();
        let whole =
            note.words.split_once(SIGNS).filter(|pair| !ends_in(pair.0).is_empty() && is_name(pair.1));
        let pairs = if seen.contains(&note.words) { Vec::new() } else { pairs_in(&note.words) };
        for (key, value) in whole.map_or(pairs, |pair| vec![pair]) {
            seen.push(note.words.clone());
            if seen.len() > MAX_STATEMENTS {
                refuse!(at note.line, "too many lines state an end or a bound; start comments with ##");
            }
            match stated.take(reader, &note, key.trim(), value).map_err(|error| error.at(note.line))? {
                Taken::Ignored(cause) => reader.warn(note.line, format!("this line was ignored: {cause}")),
                taken => is_read |= matches!(taken, Taken::Read),
            }
        }
        reader.notes.extend((!is_read).then_some(note));
    }
    let is_bounded = has_lower || reader.network.has_demands();
    if let Some(place) = reader.lacks_capacities.filter(|_| is_bounded && !reader.has_costs) {
        return Err(Error::new("there are bounds or demands, but no capacities")
            .at(place)
            .asking(&[Setting::Columns]));
    }
    if is_pairs(reader, &stated, otherwise) {
        if !stated.ends.is_empty() && !reader.options.pairs {
            refuse!(
                "this table reads as an assignment, but an end is stated; for capacities, give its rows and columns the same names"
            );
        }
        pairs::take(reader)?;
        let goal = stated.goal.map_or(Goal::Greatest, |stated| stated.0);
        return reader.take_document().map(|document| Document { goal, ..document });
    }
    if reader.lacks_capacities.is_some() && !reader.has_costs {
        reader.remark("there are no capacities, so each pipe takes 1".into());
    }
    ends::choose(reader, &stated.ends, otherwise)?;
    let usual = if has_lower || reader.network.has_demands() { Goal::Least } else { Goal::Greatest };
    let mut document = reader.take_document()?;
    match stated.goal.filter(|_| !reader.options.no_ends) {
        Some((goal, line)) => document.set_goal(goal).map_err(|error| error.at(line))?,
        None if document.network().has_ends() => document.set_goal(usual)?,
        None => {}
    }
    Ok(document)
}

fn is_pairs(
    Reader { options, network, lacks_capacities, extras, found, .. }: &Reader,
    stated: &Stated,
    otherwise: Otherwise,
) -> bool {
    let has_ends = || {
        let is_in_header =
            matches!(otherwise, Otherwise::Numbered([Some(_), _]) | Otherwise::Likely([Some(_), _]));
        options.names_an_end() || !stated.ends.is_empty() || is_in_header || ends::has_usual_names(network)
    };
    found.dialect.is_pairs
        || options.pairs
        || (lacks_capacities.is_some()
            && network.forces_nothing()
            && !options.no_ends
            && extras.rate.is_none()
            && !has_ends()
            && pairs::are_apart(network))
}

impl<'a> Stated<'a> {
    fn take(&mut self, reader: &Reader, note: &Note<'a>, key: &str, value: &str) -> Result<Taken> {
        match &key_of(key)[..] {
            "goal" => self.take_goal(note, value),
            // The comments of a DIMACS generator count its sources and sum up its bounds.
            other if reader.found.dialect.shape == Shape::Dimacs && !ROLES.contains(&other) => {
                Ok(Taken::Prose)
            }
            _ if !ends_in(key).is_empty() => self.take_ends(reader, note, key, value),
            _ if topic_of(key) == Some(Topic::Direction) => take_direction(reader, key, value),
            _ => take_amount(&reader.network, note, key, value),
        }
    }

    fn take_goal(&mut self, note: &Note<'a>, value: &str) -> Result<Taken> {
        let cause = format!("the goal {} is not {}", quoted(&parts_of(value).join(" ")), Goal::listed());
        let goal = match key_of(value).trim_end_matches("flow") {
            "least" | "leastx" | "min" | "minimum" | "minimal" => Goal::Least,
            "greatest" | "greatestx" | "max" | "maximum" | "maximal" => Goal::Greatest,
            "any" | "feasible" => Goal::Any,
            other if is_slip(other, "least") || is_slip(other, "greatest") => refuse!("{cause}"),
            _ => return Ok(Taken::Ignored(cause)),
        };
        match self.goal.replace((goal, note.line)) {
            Some((earlier, _)) if earlier != goal => refuse!("an earlier line gives another goal"),
            _ => Ok(Taken::Read),
        }
    }

    fn take_ends(&mut self, reader: &Reader, note: &Note<'a>, key: &str, value: &str) -> Result<Taken> {
        let (ends, nodes, name) = (ends_in(key), nodes_in(&reader.network, value), parts_of(value).join(" "));
        if nodes.len() > MAX_NAMED {
            refuse!("a line can name at most {MAX_NAMED} nodes");
        }
        for (&node, &(end, is_plain)) in nodes.iter().zip(ends.iter().cycle()) {
            let is_plain = if ends.len() == 1 {
                is_plain || nodes.len() > 1
            } else {
                is_plain && nodes.len() <= ends.len()
            };
            self.ends.push(Mention { line: note.line, end, node, is_plain });
        }
        let (end, is_plain) = ends[0];
        let cause = format!("the {} is given as {}, but no row has that node", ROLES[end], quoted(&name));
        // "Source: Eurostat" gives credit, and "End: May" a date.
        let is_meant = !note.is_comment && (key_of(key).starts_with("sink") || name.len() < 3);
        let is_near = || reader.network.own_names().iter().any(|meant| is_slip(&name, meant));
        match nodes[..] {
            [_, ..] => Ok(Taken::Read),
            _ if reader.options.overrules(end) => Ok(Taken::Prose),
            _ if is_plain && (is_meant || is_near()) => refuse!("{cause}"),
            _ => Ok(Taken::Ignored(cause)),
        }
    }
}

fn take_direction(reader: &Reader, key: &str, value: &str) -> Result<Taken> {
    let by_flag = || Some(truth_of(parts_of(value).first()?)? == says_two_way(key)?);
    match says_two_way(value).or_else(by_flag).or(says_two_way(key)) {
        Some(true) if !reader.options.undirected => {
            Err(Error::new("this line says that the pipes run both ways").asking(&[Setting::Undirected]))
        }
        Some(_) => Ok(Taken::Read),
        None => Ok(Taken::Ignored(format!("{} is no direction", quoted(value.trim())))),
    }
}

fn take_amount(network: &Network, note: &Note, key: &str, value: &str) -> Result<Taken> {
    let (parts, shown) = (parts_of(value), quoted(key));
    let mut words = key.split_whitespace().chain(parts.iter().copied().take(MAX_WORDS));
    let names_node = words.any(|word| !looks_numeric(word) && network.find(word).is_some());
    let is_result = RESULTS.iter().any(|word| key_of(key).contains(word));
    match parts.iter().position(|part| looks_numeric(part)) {
        None => Ok(Taken::Prose),
        Some(place) if !is_result && (names_node || (place == 0 && !note.is_comment)) => refuse!(
            "{shown} may state a bound, a cost, a supply or a demand; give it in a column or a table of nodes, or start \
             the line with ## if it is a comment"
        ),
        Some(_) => Ok(Taken::Ignored(format!("{shown} belongs to no pipe or node"))),
    }
}

/// The words of a value, before any remark.
fn parts_of(value: &str) -> Vec<&str> {
    let value = value.trim().split(['#', '/']).next().and_then(|value| value.split(" (").next());
    let parts = value.unwrap_or("").split(|letter| is_blank(letter) || ",;:|[]{}()\"'".contains(letter));
    let parts = parts.map(|part| part.trim_end_matches('.'));
    parts.filter(|part| !part.is_empty() && !FILLERS.contains(part)).collect()
}

/// The node that a value names, however a spreadsheet padded it.
fn node_in(network: &Network, value: &str) -> Option<usize> {
    let unpadded = value.trim_matches(|letter| is_blank(letter) || DELIMITERS.contains(&letter));
    let exact = [value.trim_matches(is_blank), unpadded].map(|name| network.find(&unguard(name.into())));
    exact[0].or(exact[1]).or_else(|| names::find(network, &unguard(in_one_cell(unpadded).into())))
}

/// Empty unless all that it holds are nodes.
fn nodes_in(network: &Network, value: &str) -> Vec<usize> {
    let all =
        |parts: Vec<&str>| parts.iter().take(MAX_NAMED + 1).map(|part| node_in(network, part)).collect();
    let cells = value.split(DELIMITERS).filter(|cell| !cell.trim().is_empty()).collect();
    [vec![value], cells, parts_of(value)].into_iter().find_map(all).unwrap_or_default()
}

fn is_slip(typed: &str, meant: &str) -> bool {
    meant.len() > 2 && typed.len().abs_diff(meant.len()) < 4 && strsim::osa_distance(typed, meant) <= 1
}

//! The one place that decides which nodes are the source and the sink.

use super::names;
use super::reader::Reader;
use crate::dialect::Setting;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::Network;
use crate::span::Span;

pub(super) const ROLES: [&str; 2] = ["source", "sink"];
const SETTINGS: [Setting; 2] = [Setting::Source, Setting::Sink];
const USUAL_NAMES: [[&str; 2]; 2] = [["source", "s"], ["sink", "t"]];

/// The source and the sink, where known.
pub(super) type Ends = [Option<usize>; 2];

/// A line that names a node as an end.
pub(super) struct Mention<'a> {
    pub line: Span<'a>,
    /// 0 for the source, 1 for the sink.
    pub end: usize,
    pub node: usize,
    /// Otherwise the line only holds a word for an end, and is asked about unless it agrees.
    pub is_plain: bool,
}

/// What the format gives where nobody names an end.
#[derive(Clone, Copy)]
pub(super) enum Otherwise {
    /// What it lacks of these is asked for.
    These(Ends),
    /// What it lacks of these goes by the usual name, else by the only candidate.
    Likely(Ends),
    /// A matrix's first and last node, unless its pipes speak against that.
    Outermost,
    /// None at all, unless one is named.
    NoEnds,
}

fn is_usual(name: &str, end: usize) -> bool {
    USUAL_NAMES[end].iter().any(|usual| name.eq_ignore_ascii_case(usual))
}

pub(super) fn has_usual_names(network: &Network) -> bool {
    [0, 1].into_iter().all(|end| (0..network.node_count()).any(|node| is_usual(&network.name(node), end)))
}

pub(super) fn choose(reader: &mut Reader, mentions: &[Mention], otherwise: Otherwise) -> Result<()> {
    let (options, mut ends) = (reader.options, [None; 2]);
    let mut open = mentions.iter().filter(|one| !options.overrules(one.end));
    for (end, told) in [&options.source, &options.sink].into_iter().enumerate() {
        ends[end] = match told.as_ref().map(|name| (names::find(&reader.network, name), quoted(name))) {
            Some((None, name)) => refuse!("no node is named {name}, so it cannot be the {}", ROLES[end]),
            Some((node, _)) => node,
            None => open.clone().find(|one| one.end == end && one.is_plain).map(|one| one.node),
        };
    }
    let has_ends = !options.no_ends && (ends != [None; 2] || !matches!(otherwise, Otherwise::NoEnds));
    let ends = if has_ends { complete(reader, ends, otherwise)? } else { ends };
    if let Some(one) = open.find(|one| ends[one.end] != Some(one.node)) {
        let (role, name) = (ROLES[one.end], quoted(&reader.network.name(one.node)));
        let cause = match one.is_plain {
            true => format!("a second {role} is named here, {name}, but there can be only one"),
            false => format!("this line may name {name} as the {role}"),
        };
        let likely =
            [0, 1].map(|end| if end == one.end && !one.is_plain { Some(one.node) } else { ends[end] });
        return Err(ask(reader, likely, &cause).asking(&[SETTINGS[one.end]]).at(one.line));
    } else if let [Some(source), Some(sink)] = ends {
        reader.found.dialect.ends = Some([source, sink].map(|node| reader.network.name(node).into_owned()));
        return reader.network.set_ends(source, sink);
    }
    let missing = (0..2).filter(|&end| ends[end].is_none());
    let (roles, settings): (Vec<_>, Vec<_>) = missing.map(|end| (ROLES[end], SETTINGS[end])).unzip();
    let cause = format!("it is not clear which node is the {}", roles.join(", nor which is the "));
    if has_ends {
        Err(ask(reader, ends, &cause).asking(&settings).asking(&[Setting::NoEnds]))
    } else {
        Ok(())
    }
}

fn ask(Reader { network, found, .. }: &mut Reader, known: Ends, cause: &str) -> Error {
    let mut others = (0..network.node_count()).filter(|&node| !known.contains(&Some(node)));
    let likely = [known[0].or_else(|| others.next()), known[1].or_else(|| others.next_back())];
    found.dialect.ends = Some(likely.map(|node| network.name(node.unwrap_or(0)).into_owned()));
    found.preview.nodes = network.names();
    Error::new(cause)
}

fn only(count: usize, fits: impl Fn(usize) -> bool) -> Option<usize> {
    let mut fitting = (0..count).filter(|&node| fits(node));
    fitting.next().filter(|_| fitting.next().is_none())
}

/// Fills in what nobody `named`: the format's own end, else the usual name, else the only candidate.
fn complete(reader: &mut Reader, named: Ends, otherwise: Otherwise) -> Result<Ends> {
    let own = if let Otherwise::These(own) | Otherwise::Likely(own) = otherwise { own } else { [None; 2] };
    let (known, count) = ([named[0].or(own[0]), named[1].or(own[1])], reader.network.node_count());
    if !known.contains(&None) || matches!(otherwise, Otherwise::These(_)) {
        return Ok(known);
    }
    // By node, whether it sends and whether it receives.
    let (mut ends, mut uses) = (known, vec![[false; 2]; count]);
    for pipe in reader.network.pipes().iter().filter(|pipe| !pipe.is_loop()) {
        (uses[pipe.from()][0], uses[pipe.to()][1]) = (true, true);
    }
    for end in (0..2).filter(|&end| known[end].is_none()) {
        let (role, network, other_end) = (ROLES[end], &reader.network, ends[1 - end]);
        // One node can be both ends, but never by a guess.
        let candidate = only(count, |node| uses[node][end] && !uses[node][1 - end])
            .filter(|&node| Some(node) != other_end);
        let usual =
            only(count, |node| is_usual(&network.name(node), end)).filter(|&node| Some(node) != other_end);
        let is_matrix = matches!(otherwise, Otherwise::Outermost);
        ends[end] = if is_matrix { Some(end * (count - 1)) } else { usual.or(candidate) };
        let Some((node, other)) = ends[end].zip(candidate).filter(|pair| uses[pair.0][1 - end]) else {
            continue;
        };
        let [name, likely] = [node, other].map(|node| quoted(&network.name(node)));
        if is_matrix {
            let (place, way) = [("first", "in"), ("last", "out")][end];
            ends[end] = candidate;
            let cause = format!("the {place} node has pipes {way}, so the {role} may be {likely}");
            return Err(ask(reader, ends, &cause).asking(&[SETTINGS[end]]));
        } else if uses[node][end] && !network.has_demands() {
            let doubt = format!("the {role} is {name} by its name, but may be {likely}");
            reader.doubt(Error::new(doubt).asking(&[SETTINGS[end]]));
        }
    }
    Ok(ends)
}

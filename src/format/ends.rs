//! The one place that decides which nodes are the sources and the sinks.

use super::names;
use super::reader::Reader;
use crate::dialect::Setting;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::Network;
use crate::span::Span;

pub(super) const ROLES: [&str; 2] = ["source", "sink"];
const SETTINGS: [Setting; 2] = [Setting::Source, Setting::Sink];
const MAX_LISTED: usize = 4;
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
    /// The first node and the last, where the header has none of these.
    Numbered(Ends),
    /// What it lacks of these goes by the usual name, else by the only candidate.
    Likely(Ends),
    /// Like `Likely`, but where the nodes have supplies or demands there are ends only by name.
    UnlessDemands,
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
    let options = reader.options;
    let otherwise = match otherwise {
        Otherwise::UnlessDemands if reader.extras.states_demands && !has_usual_names(&reader.network) => {
            Otherwise::NoEnds
        }
        other => other,
    };
    let mut open = mentions.iter().filter(|one| !options.overrules(one.end));
    let mut all = std::mem::take(&mut reader.extras.joined);
    for (end, nodes) in all.iter_mut().enumerate() {
        let find = |name: &String| match names::find(&reader.network, name) {
            Some(node) => Ok(node),
            None => refuse!("no node is named {}, so it cannot be the {}", quoted(name), ROLES[end]),
        };
        let mut named: Vec<usize> = options.named(end).map(find).collect::<Result<_>>()?;
        named.extend(open.clone().filter(|one| one.end == end && one.is_plain).map(|one| one.node));
        if !named.is_empty() || options.no_ends {
            *nodes = named;
        }
        nodes.sort_unstable();
        nodes.dedup();
    }
    let firsts = all.each_ref().map(|nodes| nodes.first().copied());
    let has_ends = !options.no_ends && (firsts != [None; 2] || !matches!(otherwise, Otherwise::NoEnds));
    let ends = if has_ends { complete(reader, firsts, otherwise)? } else { firsts };
    all.iter_mut().zip(ends).filter(|(nodes, _)| nodes.is_empty()).for_each(|(nodes, end)| nodes.extend(end));
    let name = |node: usize| quoted(&reader.network.name(node));
    if let Some(one) = open.find(|one| !all[one.end].contains(&one.node)) {
        let cause = format!("this line may name {} as the {}", name(one.node), ROLES[one.end]);
        all[one.end] = vec![one.node];
        return Err(ask(reader, all, &cause).asking(&[SETTINGS[one.end]]).at(one.line));
    } else if let [Some(source), Some(sink)] = ends {
        let is_sink = |node: &&usize| all[1].binary_search(node).is_ok() && all[0].len() + all[1].len() > 2;
        if let Some(&both) = all[0].iter().find(is_sink) {
            refuse!("{} is both a source and a sink, so X would have no limit", name(both));
        }
        reader.found.dialect.ends = Some(all.each_ref().map(|nodes| names_of(&reader.network, nodes)));
        reader.extras.joined = all;
        return reader.network.set_ends(source, sink);
    } else if !has_ends {
        return Ok(());
    }
    let (missing, candidates) = ((0..2).filter(|&end| ends[end].is_none()), candidates(&reader.network));
    let (roles, settings): (Vec<_>, Vec<_>) = missing.clone().map(|end| (ROLES[end], SETTINGS[end])).unzip();
    let mut cause = format!("it is not clear which node is the {}", roles.join(", nor which is the "));
    for end in missing.filter(|&end| candidates[end].len() > 1) {
        let shown: Vec<String> = candidates[end].iter().take(MAX_LISTED).map(|&node| name(node)).collect();
        let more = if candidates[end].len() > MAX_LISTED { " and more" } else { "" };
        cause += &format!("; {}{more} have only pipes {}", shown.join(", "), ["out", "in"][end]);
    }
    Err(ask(reader, all, &cause).asking(&settings).asking(&[Setting::NoEnds]))
}

fn names_of(network: &Network, nodes: &[usize]) -> Vec<String> {
    nodes.iter().map(|&node| network.name(node).into_owned()).collect()
}

/// By node, whether it sends and whether it receives.
fn uses(network: &Network) -> Vec<[bool; 2]> {
    let mut uses = vec![[false; 2]; network.node_count()];
    for pipe in network.pipes().iter().filter(|pipe| !pipe.is_loop()) {
        (uses[pipe.from()][0], uses[pipe.to()][1]) = (true, true);
    }
    uses
}

/// The nodes that have only pipes out, and those that have only pipes in.
fn candidates(network: &Network) -> [Vec<usize>; 2] {
    let uses = uses(network);
    [0, 1].map(|end| (0..uses.len()).filter(|&node| uses[node][end] && !uses[node][1 - end]).collect())
}

fn ask(Reader { network, found, .. }: &mut Reader, known: [Vec<usize>; 2], cause: &str) -> Error {
    let (candidates, taken) = (candidates(network), network.members(&known.concat()));
    let mut others = (0..network.node_count()).filter(|&node| !taken[node]);
    let outermost = [others.next(), others.next_back()];
    let likely = |end: usize| match (&known[end][..], &candidates[end][..]) {
        ([], []) => vec![outermost[end].unwrap_or(0)],
        ([], nodes) | (nodes, _) => nodes.to_vec(),
    };
    found.dialect.ends = Some([0, 1].map(|end| names_of(network, &likely(end))));
    found.preview.candidates = candidates.map(|nodes| names_of(network, &nodes));
    found.preview.nodes = network.names();
    Error::new(cause)
}

fn only(count: usize, fits: impl Fn(usize) -> bool) -> Option<usize> {
    let mut fitting = (0..count).filter(|&node| fits(node));
    fitting.next().filter(|_| fitting.next().is_none())
}

/// Fills in what nobody `named`: the format's own end, else the usual name, else the only candidate.
fn complete(reader: &mut Reader, named: Ends, otherwise: Otherwise) -> Result<Ends> {
    let count = reader.network.node_count();
    let own = match otherwise {
        Otherwise::These(own) | Otherwise::Likely(own) => own,
        Otherwise::Numbered([source, sink]) => [source.or(Some(0)), sink.or(Some(count - 1))],
        _ => [None; 2],
    };
    let known = [named[0].or(own[0]), named[1].or(own[1])];
    if !known.contains(&None) || matches!(otherwise, Otherwise::These(_)) {
        return Ok(known);
    }
    let (mut ends, uses) = (known, uses(&reader.network));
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
            return Err(ask(reader, ends.map(Vec::from_iter), &cause).asking(&[SETTINGS[end]]));
        } else if uses[node][end] && !network.has_demands() {
            let doubt = format!("the {role} is {name} by its name, but may be {likely}");
            reader.doubt(Error::new(doubt).asking(&[SETTINGS[end]]));
        }
    }
    Ok(ends)
}

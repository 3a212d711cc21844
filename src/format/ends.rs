//! The one place that decides which nodes are the source and the sink.

use super::reader::Reader;
use crate::error::{Error, Result, quoted, refuse};
use crate::model::Network;
use crate::span::Span;

pub(super) const ROLES: [&str; 2] = ["source", "sink"];
const USUAL_NAMES: [[&str; 2]; 2] = [["source", "s"], ["sink", "t"]];

/// The source and the sink, where known.
pub(super) type Ends = [Option<usize>; 2];

/// A comment or a row that seems to name an end.
pub(super) struct Mention<'a> {
    pub line: Span<'a>,
    /// 0 for the source, 1 for the sink.
    pub end: usize,
    /// The ways to read the name. The last is the plainest.
    pub spellings: [String; 3],
    /// Otherwise it may be everyday words, such as "Source: SGU 176", and is only warned of if it will not do.
    pub is_binding: bool,
}

/// What the format gives where nobody names an end.
#[derive(Clone, Copy)]
pub(super) enum Otherwise {
    These(Ends),
    /// The usual name, else the only candidate.
    Guess,
    NoEnds,
}

fn is_usual(name: &str, end: usize) -> bool {
    USUAL_NAMES[end].iter().any(|usual| name.eq_ignore_ascii_case(usual))
}

pub(super) fn has_usual_names(network: &Network) -> bool {
    [0, 1].into_iter().all(|end| (0..network.node_count()).any(|node| is_usual(&network.name(node), end)))
}

pub(super) fn pick(
    reader: &mut Reader,
    network: &mut Network,
    mentions: &[Mention],
    otherwise: Otherwise,
) -> Result<()> {
    let named = named(reader, network, mentions)?;
    settle(reader, network, named, otherwise)
}

/// The caller's choice, else the file's.
pub(super) fn named(reader: &mut Reader, network: &Network, mentions: &[Mention]) -> Result<Ends> {
    let mut ends = [None; 2];
    for (end, name) in [&reader.options.source, &reader.options.sink].into_iter().enumerate() {
        let is_overruled = name.is_some() || reader.options.no_ends;
        ends[end] = mentioned(reader, network, mentions, end, is_overruled)?;
        if let Some(name) = name {
            let Some(node) = network.find(name) else {
                refuse!("no node is named {}, so it cannot be the {}", quoted(name), ROLES[end])
            };
            ends[end] = Some(node);
        }
    }
    Ok(ends)
}

fn mentioned(
    reader: &mut Reader,
    network: &Network,
    mentions: &[Mention],
    end: usize,
    is_overruled: bool,
) -> Result<Option<usize>> {
    let (role, mut found) = (ROLES[end], None);
    // Those that bind come first, so that no other can clash with them.
    let in_order = [true, false].map(|binds| mentions.iter().filter(move |one| one.is_binding == binds));
    for mention in in_order.into_iter().flatten().filter(|mention| mention.end == end) {
        let name = quoted(&mention.spellings[2]);
        let cause = match mention.spellings.iter().find_map(|name| network.find(name)) {
            None => format!("the {role} is given as {name}, but no row has that node"),
            Some(node) if *found.get_or_insert(node) != node => {
                format!("a second {role} is named here, but there can be only one")
            }
            Some(_) => {
                reader.traits.spent_lines.push(mention.line.end());
                continue;
            }
        };
        match (is_overruled, mention.is_binding) {
            (true, _) => {}
            (false, true) => return Err(ask(reader, network, [None; 2], &cause).at(mention.line)),
            (false, false) => reader.warn(mention.line, &format!("this line was ignored: {cause}")),
        }
    }
    Ok(found)
}

pub(super) fn settle(
    reader: &mut Reader,
    network: &mut Network,
    named: Ends,
    otherwise: Otherwise,
) -> Result<()> {
    let ends = match otherwise {
        _ if reader.options.no_ends => None,
        Otherwise::NoEnds if named == [None; 2] => None,
        Otherwise::NoEnds => Some(named),
        Otherwise::These(own) => Some([named[0].or(own[0]), named[1].or(own[1])]),
        Otherwise::Guess => Some(guess(reader, network, named)),
    };
    match ends {
        None => network.drop_ends(),
        Some([Some(source), Some(sink)]) => network.set_ends(source, sink)?,
        Some(known @ [source, _]) => {
            let cause = format!("it is not clear which node is the {}", ROLES[usize::from(source.is_some())]);
            return Err(ask(reader, network, known, &cause));
        }
    }
    Ok(())
}

fn ask(reader: &mut Reader, network: &Network, known: Ends, cause: &str) -> Error {
    let mut others = (0..network.node_count()).filter(|&node| !known.contains(&Some(node)));
    let likely = [known[0].or_else(|| others.next()), known[1].or_else(|| others.next_back())];
    reader.survey.likely_ends = Some(likely.map(|node| network.name(node.unwrap_or(0)).into_owned()));
    reader.survey.nodes = network.names();
    Error::new(cause).asking("--source NAME and --sink NAME, or --no-ends")
}

fn guess(reader: &mut Reader, network: &Network, named: Ends) -> Ends {
    // By node, whether it sends and whether it receives.
    let mut uses = vec![[false; 2]; network.node_count()];
    for pipe in network.pipes().iter().filter(|pipe| !pipe.is_loop()) {
        (uses[pipe.from()][0], uses[pipe.to()][1]) = (true, true);
    }
    let only = |fits: &dyn Fn(usize) -> bool| {
        let mut fitting = (0..uses.len()).filter(|&node| fits(node));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let outermost = [0, 1].map(|end| only(&|node| uses[node][end] && !uses[node][1 - end]));
    let (mut ends, mut doubts) = (named, Vec::new());
    for end in [0, 1].into_iter().filter(|&end| named[end].is_none()) {
        let usual = only(&|node| is_usual(&network.name(node), end));
        // One node can be both ends, but never by a guess.
        ends[end] = usual.or(outermost[end]).filter(|&node| Some(node) != ends[1 - end]);
        if let (Some(node), Some(other)) = (ends[end], outermost[end])
            && node != other
            && uses[node] == [true; 2]
            && !network.has_demands()
        {
            let (role, [node, other]) = (ROLES[end], [node, other].map(|node| quoted(&network.name(node))));
            doubts.push([
                format!("the {role} is {node} by its name, but may be {other}"),
                format!("--{role} {other}"),
            ]);
        }
    }
    if !doubts.is_empty() {
        let [causes, flags] =
            [0, 1].map(|part| doubts.iter().map(|doubt| &doubt[part][..]).collect::<Vec<_>>());
        reader.advise(&causes.join(", and "), &flags.join(" "));
    }
    ends
}

//! What all formats share while reading: options, limits, node numbers and warnings.

use super::kind::Format;
use super::lines::end_of;
use crate::document::Document;
use crate::error::{Result, counted, line_and_column, quoted, refuse};
use crate::model::{MAX_SIZE, Network, amount, check_size};
use crate::span::Span;

#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    pub source: Option<&'a str>,
    pub sink: Option<&'a str>,
    /// The most nodes, and the most pipes, to accept.
    pub max_size: usize,
}

impl Options<'_> {
    pub const FILE_DECIDES: Self = Self { source: None, sink: None, max_size: MAX_SIZE };
}

/// What [`read`](crate::read) found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Reading {
    /// The network, with whatever else the input held.
    pub document: Document,
    /// The input's format. A figure counts as the JSON that it carries.
    pub format: Format,
    /// What was ignored or read in a way that may surprise.
    pub warnings: Vec<String>,
    pub(crate) traits: Traits,
}

/// What an editor wants to know of a text beside its document.
#[derive(Debug, Clone, Default)]
pub(crate) struct Traits {
    pub names_goal: bool,
    /// Whether its rows have no place for a lower bound, as in a textbook's maximum-flow network.
    pub has_only_capacities: bool,
    /// The places of a table's columns of demands and given flows, if they were read.
    pub optional_columns: Vec<usize>,
}

pub(super) struct Reader<'a> {
    pub text: Span<'a>,
    pub options: Options<'a>,
    pub traits: Traits,
    warnings: Vec<String>,
    huge_capacities: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: Span<'a>, options: Options<'a>) -> Self {
        Self { text, options, traits: Traits::default(), warnings: Vec::new(), huge_capacities: 0 }
    }

    pub fn warn(&mut self, word: Span, message: &str) {
        let (line, _) = line_and_column(&self.text[..word.start]);
        self.warnings.push(format!("line {line}: {message}"));
    }

    pub fn finish(mut self, document: Document, format: Format) -> Reading {
        if self.huge_capacities > 1 {
            self.warnings.push(format!("{} capacities in all were read as no limit", self.huge_capacities));
        }
        Reading { document, format, warnings: self.warnings, traits: self.traits }
    }

    pub fn check_size(&self, count: usize, things: &str, word: Span) -> Result<()> {
        check_size(count as u64, things, self.options.max_size).map_err(|error| error.at(word))
    }

    /// An empty network with the header's size, and the number of pipes that it promises.
    pub fn start(&self, nodes: Span, pipes: Span) -> Result<(Network, usize)> {
        let size = |word: Span, things: &str| {
            let count = amount_in(word).map_err(|error| error.about(&format!("the number of {things}")))?;
            let count = usize::try_from(count).unwrap_or(usize::MAX);
            self.check_size(count, things, word).map(|()| count)
        };
        let (node_count, pipe_count) = (size(nodes, "nodes")?, size(pipes, "pipes")?);
        if node_count == 0 {
            refuse!(at nodes, "a network needs at least 1 node");
        }
        let mut network = Network::new(node_count, 0, node_count - 1)?;
        // A header alone must not be able to claim memory.
        network.reserve(pipe_count.min(self.text.len() / 6));
        Ok((network, pipe_count))
    }

    pub fn capacity(&mut self, word: Span) -> Result<u64> {
        let capacity = amount_in(word)?;
        if amount::is_huge(capacity) {
            self.warn_of_huge(word);
        }
        Ok(capacity)
    }

    pub fn warn_of_huge(&mut self, capacity: Span) {
        self.huge_capacities += 1;
        if self.huge_capacities == 1 {
            self.warn(capacity, &amount::read_as_unlimited(&capacity));
        }
    }

    /// Compares the pipes read, and `extra` rows after them, with the header's count.
    pub fn check_count<'b>(
        &self,
        network: &Network,
        promised: usize,
        mut extra: impl Iterator<Item = Span<'b>>,
    ) -> Result<()> {
        let first_extra = extra.next();
        let found = network.pipes().len() + usize::from(first_extra.is_some()) + extra.count();
        if found != promised {
            let hint = if found < promised { "; is the input cut off?" } else { "" };
            let promised = counted(promised, "pipe");
            refuse!(at first_extra.unwrap_or(end_of(self.text)), "the header says {promised}, but the input has {found}{hint}");
        }
        Ok(())
    }

    /// The source and the sink that the caller asked for.
    pub fn chosen_ends(&self, find: impl Fn(&str) -> Option<usize>) -> Result<[Option<usize>; 2]> {
        let end = |name: Option<&str>, role| match name.map(|name| (name, find(name))) {
            Some((name, None)) => refuse!("no node is named {}, so it cannot be the {role}", quoted(name)),
            chosen => Ok(chosen.and_then(|(_, node)| node)),
        };
        Ok([end(self.options.source, "source")?, end(self.options.sink, "sink")?])
    }

    pub fn choose_ends(&self, network: &mut Network) -> Result<()> {
        match self.chosen_ends(|name| network.find(name))? {
            [None, None] => Ok(()),
            [None, _] | [_, None] if !network.has_ends() => {
                refuse!("this network has no ends, so give both a source and a sink")
            }
            [source, sink] => {
                network.set_ends(source.unwrap_or(network.source()), sink.unwrap_or(network.sink()))
            }
        }
    }

    /// The caller's choice of ends may leave a named set a cut no more.
    pub fn drop_broken_cuts(&mut self, document: &mut Document) {
        for cut in document.cuts.iter().filter(|cut| !cut.is_cut_of(document.network())) {
            self.warnings
                .push(format!("{} is no cut between these ends, and is left out", quoted(&cut.name)));
        }
        document.drop_broken_cuts();
    }
}

pub(super) fn amount_in(word: Span) -> Result<u64> {
    amount::parse(&word).map_err(|error| error.at(word))
}

/// Refuses `000` or `050` after another number: it is the end of a thousand that a separator cut off.
pub(super) fn check_not_group(word: Span) -> Result<()> {
    if word.len() == 3 && word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit()) {
        refuse!(at word, "{} looks like the end of a number such as 1,000; write it without the separator", quoted(&word));
    }
    Ok(())
}

/// The index of the node that `word` numbers.
pub(super) fn node_number(network: &Network, word: Span) -> Result<usize> {
    let count = network.node_count();
    match amount::parse(&word) {
        Ok(0) => refuse!(at word, "there is no node 0: nodes count from 1, here 1 to {count}"),
        Ok(number) if number <= count as u64 => Ok(number as usize - 1),
        _ => refuse!(at word, "there is no node {}: the nodes are numbered 1 to {count}", quoted(&word)),
    }
}

/// Runs `read`, which adds one pipe, and names that pipe and its `row` in any error.
pub(super) fn in_pipe(
    network: &mut Network,
    row: Span,
    read: impl FnOnce(&mut Network) -> Result<usize>,
) -> Result<()> {
    match read(network) {
        Ok(_) => Ok(()),
        Err(error) => Err(error.about(&format!("pipe {}", network.pipes().len() + 1)).at(row)),
    }
}

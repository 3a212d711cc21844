//! What all formats share while reading: limits, node numbers, pipes and warnings.

use std::ops::Range;

use super::kind::Format;
use super::lines::end_of;
use super::options::{ColumnRole, ReadOptions};
use crate::document::Document;
use crate::error::{Error, Result, counted, line_and_column, quoted, refuse};
use crate::model::{Network, amount, check_size};
use crate::span::Span;
use crate::survey::Survey;

/// What [`read`](crate::read) found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Reading {
    /// The network, with whatever else the input held.
    pub document: Document,
    /// The input's format, or its nearest kin. A figure counts as the JSON that it carries, and a matrix as CSV.
    pub format: Format,
    /// What was ignored or read in a way that may surprise.
    pub warnings: Vec<String>,
    pub(crate) traits: Traits,
    pub(crate) survey: Survey,
}

/// What an editor wants to know of a text beside its document.
#[derive(Debug, Clone, Default)]
pub(crate) struct Traits {
    pub names_goal: bool,
    /// Whether its rows have no place for a lower bound, as in a textbook's maximum-flow network.
    pub has_only_capacities: bool,
    /// Where the pipes' header is, and a table's delimiter. Without a header, it is empty and before the first row.
    pub header: Option<(Range<usize>, Option<char>)>,
    /// Where the lines end that named the source or the sink.
    pub spent_lines: Vec<usize>,
    /// Of a table: the places of the columns that were not read, and by pipe where its row starts.
    pub ignored_columns: Vec<usize>,
    pub pipe_rows: Vec<usize>,
    /// Where the totals and notes below a table start.
    pub foot: Option<usize>,
    /// Whether that is a table of supplies and demands, which the document now holds.
    pub is_foot_read: bool,
}

/// What a row says of its pipe.
#[derive(Clone, Copy)]
pub(super) struct Amounts {
    pub lower: u64,
    pub upper: u64,
    pub flow: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Reader<'a> {
    pub text: Span<'a>,
    /// What warnings count lines in. `text` may be a copy of the same length with other line breaks.
    pub original: &'a str,
    pub options: &'a ReadOptions,
    pub traits: Traits,
    pub survey: Survey,
    warnings: Vec<String>,
    given_flows: Vec<(usize, u64)>,
    huge_capacities: usize,
    has_rounded: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: Span<'a>, options: &'a ReadOptions) -> Self {
        let (traits, survey, warnings, given_flows, huge_capacities, has_rounded) = Default::default();
        Self {
            text,
            original: text.text,
            options,
            traits,
            survey,
            warnings,
            given_flows,
            huge_capacities,
            has_rounded,
        }
    }

    pub fn warn(&mut self, word: Span, message: &str) {
        let (line, _) = line_and_column(self.original.get(..word.start).unwrap_or(""));
        self.warnings.push(format!("line {line}: {message}"));
    }

    /// A warning that an option would settle.
    pub fn advise(&mut self, doubt: &str, options: &str) {
        self.warnings.push(Error::new(doubt).asking(options).message().to_owned());
    }

    /// `likely` names the columns as they may well be.
    pub fn ask_for_columns(&mut self, error: Error, likely: Vec<String>) -> Error {
        let options =
            format!("--columns {} or the like (the names are {})", likely.join(","), ColumnRole::LISTED);
        self.survey.columns = likely;
        error.asking(&options)
    }

    pub fn finish(mut self, outcome: Result<(Document, Format)>) -> Result<Reading> {
        let (mut document, format) = match outcome {
            Ok(read) => read,
            Err(error) => return Err(error.with_survey(self.survey)),
        };
        if self.huge_capacities > 1 {
            self.warnings.push(format!("{} capacities in all were read as no limit", self.huge_capacities));
        }
        self.given_flows.into_iter().for_each(|(pipe, flow)| document.set_given_flow(pipe, Some(flow)));
        // The caller's choice of ends may leave a named set a cut no more.
        for cut in document.cuts.iter().filter(|cut| !cut.is_cut_of(document.network())) {
            self.warnings
                .push(format!("{} is no cut between these ends, and is left out", quoted(&cut.name)));
        }
        document.drop_broken_cuts();
        self.traits.has_only_capacities &= document.network().has_ends() && !document.network().has_demands();
        Ok(Reading { document, format, warnings: self.warnings, traits: self.traits, survey: self.survey })
    }

    pub fn check_size(&self, count: usize, things: &str, word: Span) -> Result<()> {
        check_size(count as u64, things, self.options.max_size).map_err(|error| error.at(word))
    }

    /// A header's number of `things`.
    pub fn count(&self, word: Span, things: &str) -> Result<usize> {
        let count = amount_in(word).map_err(|error| error.about(&format!("the number of {things}")))?;
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        self.check_size(count, things, word).map(|()| count)
    }

    /// An empty network that runs from its first node to its last.
    pub fn start(&self, node_count: usize, promised_pipes: usize) -> Result<Network> {
        let mut network = Network::new(node_count, 0, node_count.saturating_sub(1))?;
        // A header alone must not be able to claim memory.
        network.reserve(promised_pipes.min(self.text.len() / 6));
        Ok(network)
    }

    /// Adds a row's pipe and, if it or the caller says that it runs both ways, the opposite one.
    pub fn add_pipe(
        &mut self,
        network: &mut Network,
        from: usize,
        to: usize,
        Amounts { lower, upper, flow }: Amounts,
        is_two_way: bool,
    ) -> Result<usize> {
        let pipe = network.add_pipe(from, to, lower, Some(upper))?;
        self.given_flows.extend(flow.map(|flow| (pipe, flow)));
        if is_two_way || self.options.undirected {
            if lower > 0 {
                refuse!(
                    "a two-way pipe cannot have a lower bound, since it is not clear which way that runs"
                );
            }
            network.add_pipe(to, from, 0, Some(upper))?;
            self.survey.is_two_way = true;
        }
        check_size(network.pipes().len() as u64, "pipes", self.options.max_size).map(|()| pipe)
    }

    pub fn amount(&mut self, word: Span) -> Result<u64> {
        let amount = amount_in(word)?;
        if !self.has_rounded && amount::looks_rounded(&word, amount) {
            self.has_rounded = true;
            let doubt =
                format!("{} was read as {amount}, but a spreadsheet may have rounded it", quoted(&word));
            self.warn(word, &format!("{doubt}; format the column as a number and save it again"));
        }
        Ok(amount)
    }

    pub fn capacity(&mut self, word: Span) -> Result<u64> {
        let capacity = self.amount(word)?;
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

    /// Compares the rows read, and `extra` ones after them, with the header's count.
    pub fn check_count(
        &self,
        rows: usize,
        promised: usize,
        extra: &mut dyn Iterator<Item = Span>,
    ) -> Result<()> {
        let first_extra = extra.next();
        let most = self.options.max_size;
        let found = rows + usize::from(first_extra.is_some()) + extra.take(most).count();
        let refusal = |found: String| {
            Error::new(format!("the header says {}, but the input has {found}", counted(promised, "pipe")))
                .at(first_extra.unwrap_or(end_of(self.text)))
        };
        match found {
            _ if found == promised => Ok(()),
            _ if found > most => Err(refusal(format!("more than {most}")).into_final()),
            _ if found < promised => Err(refusal(format!("{found}; is the input cut off?"))),
            _ => Err(refusal(found.to_string())),
        }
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

/// The index of the node that `word` numbers, where the `first` is 0 or 1.
pub(super) fn node_number(network: &Network, word: Span, first: u64) -> Result<usize> {
    let last = network.node_count() as u64 - 1 + first;
    match amount::parse(&word) {
        Ok(number) if (first..=last).contains(&number) => Ok((number - first) as usize),
        Ok(0) => refuse!(at word, "there is no node 0: these nodes count from 1, up to {last}"),
        _ => refuse!(at word, "there is no node {}: the nodes are numbered {first} to {last}", quoted(&word)),
    }
}

/// Runs `read`, which adds one row's pipe, and names that pipe and its `row` in any error.
pub(super) fn in_pipe(
    network: &mut Network,
    row: Span,
    read: impl FnOnce(&mut Network) -> Result<usize>,
) -> Result<()> {
    let number = network.pipes().len() + 1;
    read(network).map(drop).map_err(|error| error.about(&format!("pipe {number}")).at(row))
}

//! What all formats share while reading: limits, pipes, notes and warnings.

use super::cells::part_currency;
use super::extras::Extras;
use super::kind::Format;
use super::lines::{end_of, has_content, is_empty_row, raw_lines};
use super::note::Note;
use super::numbers::{Numbers, Word};
use super::options::ReadOptions;
use super::remarks::Remarks;
use crate::dialect::{Decimals, Dialect, Preview, Setting};
use crate::document::Document;
use crate::error::{Error, Result, counted, quoted, refuse};
use crate::model::{Amount, Network, Unit, check_size, numeral};
use crate::span::Span;

/// Finding a warning's line takes a pass over the text, and nobody reads more.
const MAX_WARNINGS: usize = 20;

/// What [`read`](crate::read) found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Reading {
    /// The network and its goal, with whatever else the input held.
    pub document: Document,
    /// The input's format, or its nearest kin. A figure counts as the JSON that it carries, and a matrix as CSV.
    pub format: Format,
    /// What was ignored or read in a way that may surprise.
    pub warnings: Vec<String>,
    pub(crate) found: Findings,
}

/// What reading finds beside the document.
#[derive(Debug, Clone, Default)]
pub(crate) struct Findings {
    pub dialect: Dialect,
    pub preview: Preview,
    pub remarks: Remarks,
    /// The warnings, as data.
    pub doubts: Vec<Error>,
}

impl Reading {
    /// The warnings, each with its [advice](Error::advice) if an option would settle it.
    pub fn advised_warnings(&self, name: impl Fn(Setting) -> String) -> Vec<String> {
        self.found.doubts.iter().map(|doubt| doubt.as_warning() + &doubt.advice_to_append(&name)).collect()
    }
}

/// What a row says of its pipe.
#[derive(Clone, Copy, Default)]
pub(super) struct Amounts {
    pub lower: Amount,
    pub upper: Amount,
    pub cost: Amount,
    /// Negative where a two-way pipe's runs back.
    pub flow: Option<Amount>,
    pub is_two_way: bool,
}

/// A further text of the input, with a table of nodes.
#[derive(Clone, Copy)]
pub(super) struct Annex<'a> {
    /// As a message calls it.
    pub name: &'a str,
    pub text: &'a str,
}

/// All that a reading starts from, beside the text.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub options: &'a ReadOptions,
    /// The text's name, if it is a sheet among several.
    pub part: Option<&'a str>,
    pub annexes: &'a [Annex<'a>],
}

pub(super) struct Reader<'a> {
    pub text: Span<'a>,
    /// The name of `text`, if the input has several.
    pub part: Option<&'a str>,
    pub annexes: &'a [Annex<'a>],
    pub options: &'a ReadOptions,
    /// It has room for any nodes, until they are counted or named.
    pub network: Network,
    pub found: Findings,
    /// The lines that are no rows.
    pub notes: Vec<Note<'a>>,
    pub extras: Extras,
    /// Where the input shows that it gives no capacities.
    pub lacks_capacities: Option<Span<'a>>,
    /// Whether it has a place for costs.
    pub has_costs: bool,
    numbers: Numbers,
    /// The sign that costs have had so far.
    currency: Option<char>,
    huge_capacities: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: Span<'a>, Input { options, part, annexes }: Input<'a>) -> Self {
        let (found, notes, extras, lacks_capacities, huge_capacities) = Default::default();
        let (network, numbers) = (Network::unnamed(), Numbers::new(options.decimals));
        Self {
            text,
            part,
            annexes,
            options,
            network,
            found,
            notes,
            extras,
            lacks_capacities,
            has_costs: false,
            numbers,
            currency: None,
            huge_capacities,
        }
    }

    pub fn warn(&mut self, word: Span, message: String) {
        self.doubt(Error::new(message).at(word));
    }

    /// A warning on the input as a whole.
    pub fn remark(&mut self, message: String) {
        self.doubt(Error::new(message).everywhere());
    }

    pub fn doubt(&mut self, doubt: Error) {
        if self.found.doubts.len() < MAX_WARNINGS {
            self.found.doubts.push(doubt.locate_in(self.part, &self.text));
        }
    }

    /// Takes a comment or a line of prose that follows the pipes so far.
    pub fn note(&mut self, line: Span<'a>) {
        self.keep(Note { pipe: self.network.pipes().len(), ..Note::new(line) });
    }

    /// Takes the comments among and beside lines of numbers.
    pub fn note_comments(&mut self, text: Span<'a>) {
        for (line, mark) in raw_lines(text).filter_map(|line| Some((line, line.find('#')?))) {
            let pipe = self.network.pipes().len();
            self.keep(Note { pipe, is_beside: has_content(&line), ..Note::new(line.slice(mark..)) });
        }
    }

    /// Takes a node's attribute, which states an end if it says "source" or "sink".
    pub fn note_role(&mut self, value: &str, line: Span<'a>, name: &str) {
        let role = value.to_lowercase();
        if ["source", "sink"].contains(&&role[..]) && !name.eq_ignore_ascii_case(&role) {
            self.keep(Note { words: format!("{role}: {name}"), line, ..Note::default() });
        }
    }

    pub fn keep(&mut self, note: Note<'a>) {
        if !is_empty_row(&note.line) && (self.options.keeps_remarks || note.may_state()) {
            self.notes.push(note);
        }
    }

    pub fn take_document(&mut self) -> Result<Document> {
        self.extras.beside(std::mem::replace(&mut self.network, Network::unnamed()))
    }

    pub fn finish(mut self, outcome: Result<Document>, format: Format) -> Result<Reading> {
        self.found.dialect.is_two_way |= self.options.undirected;
        let outcome = outcome.and_then(|document| self.rewrite(document));
        // A misread number may be the cause of any other error.
        let outcome = match (self.numbers.open_doubt(), outcome) {
            (Some(doubt), outcome) if !outcome.as_ref().is_err_and(Error::is_final) => Err(doubt),
            (_, outcome) => outcome,
        };
        let guess = |error: Error| error.guessing(self.found.dialect.clone(), self.found.preview.clone());
        let mut document = outcome.map_err(guess)?;
        if let count @ 2.. = self.huge_capacities {
            self.warn(end_of(self.text), format!("{count} capacities in all were read as no limit"));
        }
        // The caller's choice of ends may leave a named set a cut no more.
        for cut in document.cuts.iter().filter(|cut| !cut.is_cut_of(document.network())) {
            let name = quoted(&cut.name);
            self.remark(format!("{name} is no cut between these ends, and is left out"));
        }
        document.drop_broken_cuts();
        if format != Format::Json {
            self.found.remarks.take_notes(self.notes, document.network().pipes().len());
        }
        let warnings = self.found.doubts.iter().map(Error::as_warning).collect();
        Ok(Reading { document, format, warnings, found: self.found })
    }

    fn rewrite(&mut self, mut document: Document) -> Result<Document> {
        for remark in self.extras.rewrite(&mut document)? {
            self.remark(remark);
        }
        let network = document.network();
        let size = network.node_count().max(network.pipes().len());
        check_size(size as u64, "nodes or pipes", self.options.max_size).map(|()| document)
    }

    /// Starts a network of numbered nodes, by the header's counts. Returns that of the pipes.
    pub fn start(&mut self, nodes: Span, pipes: Option<Span>) -> Result<Option<usize>> {
        let count = self.options.count_in(nodes, "nodes")?;
        let promised = pipes.map(|pipes| self.options.count_in(pipes, "pipes")).transpose()?;
        self.network = Network::without_ends(count).map_err(|error| error.at(nodes))?;
        // A header alone must not be able to claim memory.
        self.network.reserve(promised.unwrap_or(0).min(self.text.len() / 6));
        Ok(promised)
    }

    /// The index of the node that `word` numbers.
    pub fn node_number(&self, word: Span) -> Result<usize> {
        let first = self.found.dialect.first_node.unwrap_or(1);
        let (last, name) = (self.network.node_count() as u64 - 1 + first, || quoted(&word));
        let cause = match numeral::whole(&word) {
            Ok(number) if (first..=last).contains(&number) => return Ok((number - first) as usize),
            Ok(0) => format!("there is no node 0: these nodes count from 1, up to {last}"),
            _ => format!("there is no node {}: the nodes are numbered {first} to {last}", name()),
        };
        // Before any row has borne the header out, its numbers may mean something else.
        let is_open = self.network.pipes().is_empty() && !self.found.dialect.header.roles().is_empty();
        Err(Error::new(cause).at(word).asking(if is_open { &[Setting::Header] } else { &[] }))
    }

    /// Adds the pipe that `read` finds in a `row` and, if it runs both ways, the opposite one. An error names the pipe.
    pub fn add_pipe(&mut self, row: Span, read: impl FnOnce(&mut Self) -> Result<Row>) -> Result<()> {
        let pipe = self.network.pipes().len();
        let added = read(self).and_then(|(from, to, Amounts { lower, upper, cost, flow, is_two_way })| {
            let (lower, upper) = self.network.count_bounds(lower, upper)?;
            self.network.add_pipe(from, to, lower, Some(upper))?;
            if !cost.is_zero() {
                self.network.set_cost_as_written(pipe, cost)?;
            }
            if is_two_way || self.options.undirected {
                self.network.add_opposite(pipe)?;
                self.network.mark_two_way(pipe);
            } else if let Some(flow) = flow.filter(|flow| flow.is_negative()) {
                refuse!("the flow {flow} is negative, and only a two-way pipe's can be");
            }
            if let Some(flow) = flow {
                self.network.count(flow)?;
                self.extras.given_flows.push((pipe, flow));
            }
            check_size(self.network.pipes().len() as u64, "pipes", self.options.max_size)
        });
        added.map_err(|error| error.about(&format!("pipe {}", pipe + 1)).at(row))
    }

    fn number(&mut self, word: Word, parse: fn(&str) -> Result<Amount>) -> Result<Amount> {
        let (part, text) = (self.part, self.text);
        let read = self
            .numbers
            .read(word.text, parse, word.writer, |doubt| doubt.at(word.place).locate_in(part, &text));
        let (amount, warning) = read.map_err(|error| error.at(word.place))?;
        warning.into_iter().for_each(|warning| self.warn(word.place, warning));
        Ok(amount)
    }

    pub fn amount<'w>(&mut self, word: impl Into<Word<'w>>) -> Result<Amount> {
        self.number(word.into(), numeral::decimal)
    }

    pub fn signed<'w>(&mut self, word: impl Into<Word<'w>>) -> Result<Amount> {
        self.number(word.into(), numeral::signed)
    }

    /// Decimal costs have a unit of their own, which changes no amount, so nobody has to ask for them.
    pub fn cost<'w>(&mut self, word: impl Into<Word<'w>>) -> Result<Amount> {
        let word = word.into();
        let (text, currency) = part_currency(word.text);
        if let Some((first, other)) = self.currency.zip(currency).filter(|signs| signs.0 != signs.1) {
            refuse!(at word.place, "this cost is in {other}, but an earlier one is in {first}");
        }
        self.currency = self.currency.or(currency);
        let asked = self.numbers.decimals;
        self.numbers.decimals = if asked == Decimals::Refused { Decimals::Exact } else { asked };
        let cost = self.signed(Word { text: &text, ..word });
        self.numbers.decimals = asked;
        cost
    }

    /// The capacity of each pipe, where the input gives none.
    pub fn unstated_capacity(&self) -> Option<Amount> {
        self.lacks_capacities.map(|_| if self.has_costs { Amount::NO_LIMIT } else { Unit::WHOLE.of(1) })
    }

    /// Warns if it is the first above the limit.
    pub fn capacity<'w>(&mut self, word: impl Into<Word<'w>>) -> Result<Amount> {
        let word = word.into();
        let capacity = self.amount(word)?;
        self.huge_capacities += usize::from(capacity.is_huge());
        if capacity.is_huge() && self.huge_capacities == 1 {
            self.warn(word.place, numeral::read_as_unlimited(word.text));
        }
        Ok(capacity)
    }

    pub fn limit_node<'w>(&mut self, node: usize, word: impl Into<Word<'w>>) -> Result<()> {
        let word = word.into();
        let limit = self.capacity(word)?;
        let limit = if limit.is_huge() { Amount::NO_LIMIT } else { limit };
        if !limit.is_infinite() {
            self.network.count(limit).map_err(|error| error.at(word.place))?;
        }
        self.extras.limits.entry(node).and_modify(|known| *known = limit.min(*known)).or_insert(limit);
        Ok(())
    }

    /// Adds what `word` says to a node's demand, or takes it off as a supply.
    pub fn add_demand<'w>(&mut self, node: usize, word: impl Into<Word<'w>>, is_supply: bool) -> Result<()> {
        let word = word.into();
        let amount = self.signed(word)?;
        self.network
            .add_demand(node, if is_supply { -amount } else { amount })
            .map_err(|error| error.at(word.place))
    }
}

/// A pipe's two nodes and its amounts.
pub(super) type Row = (usize, usize, Amounts);

/// For rows with `found` pipes. `place` is the first one too many, or else their end.
pub(super) fn miscount(place: Span, promised: usize, found: usize) -> Error {
    let (pipes, doubt) =
        (counted(promised, "pipe"), if found < promised { "; is the input cut off?" } else { "" });
    Error::new(format!("the header says {pipes}, but the input has {found}{doubt}")).at(place)
}

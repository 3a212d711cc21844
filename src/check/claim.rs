//! What someone says the answer is, as a program prints it.

use super::fault::Fault;
use super::validity::validate;
use crate::error::{counted, line_and_column, quoted};
use crate::model::{Amount, Network, Unit, is_blank, numeral};
use crate::span::Span;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Claim {
    Impossible,
    Unlimited,
    Unbounded,
    /// X alone, as most judges want it.
    Rate(i64),
    Flow {
        x: i64,
        flows: Vec<i64>,
    },
}

impl Claim {
    /// Reads X and perhaps the flows, or `Impossible`, `Unlimited` or `Unbounded`. A cost is passed over.
    pub fn parse(network: &Network, text: &str) -> Result<Self, Fault> {
        let (head, mut words) = Self::head_of(network, text)?;
        let (Self::Rate(x), pipes) = (&head, network.pipes().len()) else { return Ok(head) };
        let flows = words
            .by_ref()
            .take(pipes)
            .map(|word| number_in(network, text, word))
            .collect::<Result<Vec<_>, _>>()?;
        match flows.len() + words.count() {
            count if count == pipes => Ok(Self::Flow { x: *x, flows }),
            0 => Ok(head),
            count => {
                let (given, needed) = (counted(count, "flow"), counted(pipes, "pipe"));
                let cause = match (count + 1 == pipes, network.has_ends()) {
                    (false, _) => "",
                    (true, true) => " If all its numbers are flows, put X before them.",
                    (true, false) => {
                        " If all its numbers are flows, put X before them: without a source it is 0."
                    }
                };
                Err(Fault::new(format!(
                    "The answer has {given} after X, but the network has {needed}.{cause}"
                )))
            }
        }
    }

    /// What it claims before any flows, and the words that follow.
    pub(super) fn head_of<'a>(
        network: &Network,
        text: &'a str,
    ) -> Result<(Self, impl Iterator<Item = Span<'a>> + use<'a>), Fault> {
        let text = part_cost(network, text).0;
        let whole = Span::whole(text).skip(is_blank);
        let sign = whole.strip_prefix(['X', 'x']).and_then(|rest| rest.trim_start().strip_prefix('='));
        let mut words = whole.slice(sign.map_or(0, |rest| whole.len() - rest.len())..).words(is_blank);
        let Some(first) = words.next() else {
            return Err(Fault::new("The answer is empty. Give X and then the flows, or Impossible.".into()));
        };
        let is = |word: &str| {
            whole.trim_end_matches(|letter| is_blank(letter) || letter == '.').eq_ignore_ascii_case(word)
        };
        let head = match (is("impossible"), is("unlimited")) {
            (true, _) => Self::Impossible,
            (_, true) => Self::Unlimited,
            _ if is("unbounded") => Self::Unbounded,
            _ => Self::Rate(number_in(network, text, first)?),
        };
        Ok((head, words))
    }
}

/// The answer without its cost, and that cost: a last line `cost 75`, or the second of `X COST`. Without ends X is
/// always 0, and may be left out before a cost.
pub(super) fn part_cost<'a>(network: &Network, text: &'a str) -> (&'a str, Option<Amount>) {
    let is_gap = |letter: char| is_blank(letter) || letter == ':' || letter == '=';
    let trimmed = text.trim_end_matches(is_blank);
    let (before, last) = trimmed.split_at(trimmed.trim_end_matches(|letter| !is_gap(letter)).len());
    let (before, Some(cost)) = (before.trim_end_matches(is_gap), amount_in(last)) else {
        return (text, None);
    };
    let label = before.len().checked_sub("cost".len()).and_then(|start| before.split_at_checked(start));
    let labelled = label.filter(|parts| parts.1.eq_ignore_ascii_case("cost")).map(|parts| parts.0);
    let rest = labelled.unwrap_or(before).trim_end_matches(is_blank);
    let is_flow =
        || network.pipes().len() == 1 && amount_in(rest).is_some_and(|x| carries_alone(network, x, cost));
    match rest.split(is_blank).filter(|word| !word.is_empty()).take(2).count() {
        0 if !network.has_ends() && (labelled.is_some() || network.has_costs()) => ("0", Some(cost)),
        1.. if labelled.is_some() => (rest, Some(cost)),
        1 if network.has_costs() && amount_in(rest).is_some() && !is_flow() => (rest, Some(cost)),
        _ => (text, None),
    }
}

/// Whether `flow` is valid at the rate `x`, in a network of one pipe.
fn carries_alone(network: &Network, x: Amount, flow: Amount) -> bool {
    let counts = x.exact_count(network.unit).zip(flow.exact_count(network.unit));
    counts.is_some_and(|(x, flow)| validate(network, x, &[flow]).is_ok())
}

/// A program's point never parts thousands, so `4.000` is 4.
fn amount_in(word: &str) -> Option<Amount> {
    let is_doubtful = word.contains(',') && numeral::may_be_grouped(word);
    numeral::signed(word).ok().filter(|amount| !is_doubtful && !amount.abs().is_infinite())
}

fn number_in(network: &Network, text: &str, word: Span) -> Result<i64, Fault> {
    amount_in(&word).and_then(|amount| amount.exact_count(network.unit)).ok_or_else(|| {
        let ((line, column), kind) = (line_and_column(&text[..word.start]), network.unit.in_words());
        // Whatever could be counted has been, by `refined_for`.
        let flaw = match amount_in(&word) {
            Some(amount) if amount.unit() > network.unit && network.unit > Unit::WHOLE => {
                "has too many decimal places to be counted exactly beside this network's amounts".to_owned()
            }
            _ => format!("is not {kind} of up to 18 digits"),
        };
        Fault::new(format!("Line {line}, column {column}: {} {flaw}.", quoted(&word)))
    })
}

/// A network with decimals may have flows with more of them. None if it counts finely enough, or cannot.
pub(crate) fn refined_for(network: &Network, text: &str) -> Option<Network> {
    let words = part_cost(network, text).0.split(is_blank).take_while(|_| network.unit > Unit::WHOLE);
    let finest = words.filter_map(amount_in).max_by_key(|amount| amount.unit())?;
    let mut refined = (finest.unit() > network.unit).then(|| network.clone())?;
    refined.refine_for(&[finest]).ok().map(|()| refined)
}

//! What someone says the answer is, as a program prints it.

use super::fault::Fault;
use crate::error::{counted, line_and_column, quoted};
use crate::model::{Amount, Network, Unit, is_blank, numeral};
use crate::span::Span;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Claim {
    Impossible,
    Unlimited,
    /// X alone, as most judges want it.
    Rate(i64),
    Flow {
        x: i64,
        flows: Vec<i64>,
    },
}

impl Claim {
    /// Reads X and perhaps the flows, or `Impossible`, or `Unlimited`.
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
            _ => Self::Rate(number_in(network, text, first)?),
        };
        Ok((head, words))
    }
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
    let words = text.split(is_blank).take_while(|_| network.unit > Unit::WHOLE);
    let finest = words.filter_map(amount_in).max_by_key(|amount| amount.unit())?;
    let mut refined = (finest.unit() > network.unit).then(|| network.clone())?;
    refined.refine_for(&[finest]).ok().map(|()| refined)
}

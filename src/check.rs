//! Judges an answer by arithmetic alone. It knows nothing of the solver.

use std::fmt;

use crate::error::{counted, line_and_column, quoted};
use crate::model::{Amount, Answer, Conclusion, Cut, Goal, Network, Proof, is_blank};
use crate::span::Span;

/// The first thing wrong with an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong, in a sentence.
    pub message: String,
    /// The pipe at fault, if there is one.
    pub pipe: Option<usize>,
    /// The node at fault, if there is one.
    pub node: Option<usize>,
    pub(crate) is_not_best: bool,
    /// A pipe that would mend a leak by itself.
    pub(crate) suspect: Option<usize>,
}

impl Fault {
    pub(crate) fn new(message: String) -> Self {
        Self { message, pipe: None, node: None, is_not_best: false, suspect: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

/// What someone says the answer is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Claim {
    Impossible,
    Unlimited,
    Flow { x: i64, flows: Vec<i64> },
}

impl Claim {
    /// Reads X and then the flows, or `Impossible`, or `Unlimited`.
    pub fn parse(network: &Network, text: &str) -> Result<Self, Fault> {
        let mut words = Span::whole(text).words(is_blank);
        for (word, claim) in [("impossible", Self::Impossible), ("unlimited", Self::Unlimited)] {
            if text.trim_matches(is_blank).eq_ignore_ascii_case(word) {
                return Ok(claim);
            }
        }
        let number = |word: Span| {
            word.parse::<i64>().map_err(|_| {
                let (line, column) = line_and_column(&text[..word.start]);
                let word = quoted(&word);
                Fault::new(format!(
                    "Line {line}, column {column}: {word} is not a whole number of up to 18 digits."
                ))
            })
        };
        let empty = || Fault::new("The answer is empty. Give X and then the flows, or Impossible.".into());
        let x = number(words.next().ok_or_else(empty)?)?;
        let flows = words.map(number).collect::<Result<Vec<_>, _>>()?;
        if flows.len() != network.pipes().len() {
            let (given, needed) = (counted(flows.len(), "flow"), counted(network.pipes().len(), "pipe"));
            return Err(Fault::new(format!("The answer has {given} after X, but the network has {needed}.")));
        }
        Ok(Self::Flow { x, flows })
    }
}

/// Accepts any valid flow that meets the goal. `reference` is the solver's answer for that goal. Its proof, cut
/// or flow is verified as evidence; only its word that X has no limit is taken on trust.
pub(crate) fn judge(network: &Network, goal: Goal, claim: &Claim, reference: &Answer) -> Result<(), Fault> {
    let shown = reference.proof().map_or(Conclusion::AtLeast(0), |proof| recount(network, proof));
    let is_unlimited = matches!(reference, Answer::Unlimited { .. });
    let witness = || {
        let flow = &reference.solution().ok_or_else(undecided)?.flow;
        let flows: Vec<i64> = flow.flows.iter().map(|&amount| amount as i64).collect();
        validate(network, flow.x as i64, &flows).map(|()| flow.x).map_err(|_| undecided())
    };
    let wrong = |message: &str| Err(Fault::new(message.to_owned()));
    let not_best = |message| Err(Fault { is_not_best: true, ..Fault::new(message) });
    match claim {
        Claim::Impossible if shown == Conclusion::Impossible => Ok(()),
        Claim::Impossible if is_unlimited || witness().is_ok() => {
            wrong("The answer says Impossible, but a valid flow exists.")
        }
        Claim::Impossible => Err(undecided()),
        Claim::Unlimited if is_unlimited => Ok(()),
        Claim::Unlimited if goal != Goal::Greatest => {
            wrong("The answer says Unlimited, but the greatest X is not what is asked.")
        }
        Claim::Unlimited if shown == Conclusion::Impossible => {
            wrong("The answer says Unlimited, but no valid flow exists.")
        }
        Claim::Unlimited => wrong("The answer says Unlimited, but X has a limit."),
        Claim::Flow { x, flows } => {
            validate(network, *x, flows)?;
            let (x, is_least) = (*x as u64, goal == Goal::Least);
            match goal {
                Goal::Any => return Ok(()),
                Goal::Least if shown == Conclusion::AtLeast(x) => return Ok(()),
                Goal::Greatest if is_unlimited => {
                    return not_best(
                        "The flow is valid, but X has no limit: the answer is Unlimited.".into(),
                    );
                }
                Goal::Greatest if ceiling(network, reference) == Some(x.into()) => return Ok(()),
                _ => {}
            }
            match witness()? {
                best if best != x && (best < x) == is_least => {
                    let better = if is_least { "smaller" } else { "greater" };
                    not_best(format!("The flow is valid, but X can be {better}: {best} instead of {x}."))
                }
                _ => Err(undecided()),
            }
        }
    }
}

fn undecided() -> Fault {
    Fault::new("minflow could not verify its own answer. This is a bug.".into())
}

/// The value of the reference's cut, added up afresh.
fn ceiling(network: &Network, reference: &Answer) -> Option<i128> {
    if network.source() == network.sink() {
        return Some(0);
    }
    Cut::of(network, &reference.solution()?.cut.as_ref()?.nodes)?.value()
}

fn recount(network: &Network, proof: &Proof) -> Conclusion {
    Proof::of(network, proof.kind, &proof.members(network)).conclusion(network)
}

/// What each node receives and sends. The sums are wide, since a claim may hold any numbers.
pub(crate) fn throughput(network: &Network, flows: &[i64]) -> Vec<(i128, i128)> {
    let mut sums = vec![(0, 0); network.node_count()];
    for (pipe, &flow) in network.pipes().iter().zip(flows) {
        sums[pipe.to()].0 += i128::from(flow);
        sums[pipe.from()].1 += i128::from(flow);
    }
    sums
}

/// Bounds first, then conservation, then X.
pub(crate) fn validate(network: &Network, x: i64, flows: &[i64]) -> Result<(), Fault> {
    for (index, (pipe, &flow)) in network.pipes().iter().zip(flows).enumerate() {
        let rule = match u64::try_from(flow) {
            Ok(flow) if flow > pipe.upper => format!("its capacity is {}", Amount(pipe.upper, "∞")),
            Ok(flow) if flow >= pipe.lower => continue,
            _ if pipe.must_fill() => format!("it must be filled to {}", pipe.lower),
            _ => format!("it must carry at least {}", pipe.lower),
        };
        let name = network.pipe_name(index);
        let message = format!("Pipe {name} (number {}) carries {flow}, but {rule}.", index + 1);
        return Err(Fault { pipe: Some(index), ..Fault::new(message) });
    }
    let sums = throughput(network, flows);
    let blame = |node, message| Err(Fault { node: Some(node), ..Fault::new(message) });
    for (node, &(received, sent)) in sums.iter().enumerate() {
        if received != sent + i128::from(network.demand(node)) && !network.is_end(node) {
            let name = network.name(node);
            let suspect = suspect(network, x, &sums);
            let lead = suspect.map_or(String::new(), |pipe| {
                format!(
                    " One wrong flow would explain it: pipe {} (number {}).",
                    network.pipe_name(pipe),
                    pipe + 1
                )
            });
            let own = match network.demand(node) {
                0 => String::new(),
                demand @ 1.. => format!(", with a demand of {demand}"),
                supply => format!(", with a supply of {}", -supply),
            };
            let message =
                format!("Node {name} does not balance: it receives {received} and sends {sent}{own}.{lead}");
            return Err(Fault { node: Some(node), suspect, ..Fault::new(message) });
        }
    }
    let (source, name) = (network.source(), network.name(network.source()));
    let outflow = sums[source].1 - sums[source].0 + i128::from(network.demand(source));
    if network.net_demand() != 0 {
        return blame(
            network.sink(),
            "The sink cannot balance, since the supplies and demands do not add up.".into(),
        );
    }
    if !network.has_ends() && x != 0 {
        return Err(Fault::new(format!("The answer says X = {x}, but without a source and a sink X is 0.")));
    }
    if outflow != i128::from(x) {
        return blame(
            source,
            format!("The answer says X = {x}, but the source {name} sends a net {outflow}."),
        );
    }
    if x < 0 {
        return blame(
            source,
            format!("The source {name} takes in more than it sends, but X cannot be negative."),
        );
    }
    Ok(())
}

/// The pipe between the only two nodes that are off, if there is one.
fn suspect(network: &Network, x: i64, sums: &[(i128, i128)]) -> Option<usize> {
    let supply = |node| {
        i128::from(x) * (i128::from(node == network.source()) - i128::from(node == network.sink()))
            - i128::from(network.demand(node))
    };
    let off: Vec<usize> =
        (0..sums.len()).filter(|&node| sums[node].0 + supply(node) != sums[node].1).take(3).collect();
    let [one, other] = off[..] else { return None };
    network.pipes().iter().position(|pipe| pipe.touches(one) && pipe.touches(other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Flow, ProofKind, RateRange, Solution};

    #[test]
    fn a_wrong_reference_convinces_nobody() {
        let mut network = Network::new(2, 0, 1).unwrap();
        network.add_pipe(0, 1, 2, Some(5)).unwrap();
        let forged = Proof { kind: ProofKind::Surplus, nodes: vec![1], must: 4, can: 0 };
        let solved = |x, flow| {
            Answer::Solved(Solution {
                cut: None,
                flow: Flow { x, flows: vec![flow] },
                range: RateRange { min_x: x, max_x: None },
                saturated: vec![],
                always_saturated: vec![],
                proof: Some(forged.clone()),
            })
        };
        let four = Claim::Flow { x: 4, flows: vec![4] };
        for (claim, reference) in [
            (&four, solved(4, 4)),
            (&four, solved(1, 1)),
            (&Claim::Impossible, Answer::Impossible(forged.clone())),
        ] {
            assert!(
                judge(&network, Goal::Least, claim, &reference)
                    .unwrap_err()
                    .message
                    .contains("could not verify")
            );
        }
    }
}

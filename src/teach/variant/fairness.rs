//! What makes an exercise as hard as it is, which a variant has to keep.

use std::mem::{Discriminant, discriminant};

use crate::check::is_cheapest;
use crate::document::Document;
use crate::model::{Answer, Conclusion, Cost, Cut, Goal, Matching, Network, Proof, ProofKind};
use crate::solve::{best, solution_at};
use crate::teach::detour::rate_of;
use crate::teach::given::Given;
use crate::teach::suggest::is_trap;

/// What a variant has just as the original does.
#[derive(PartialEq)]
struct Kind {
    answer: Discriminant<Answer>,
    cost: Option<Discriminant<Cost>>,
    is_x_zero: bool,
    /// None without a valid given flow.
    is_given_best: Option<bool>,
    is_given_cheapest: bool,
    /// By named cut: whether its value is X.
    are_cuts_least: Vec<bool>,
    /// By pipe: whether it must be filled, and whether it has a limit.
    pipes: Vec<[bool; 2]>,
}

pub(super) struct Character {
    kind: Kind,
    /// What a variant has if the original does.
    virtues: [bool; 4],
    /// X and the least cost, where other numbers can change them. The original's may be known to the class.
    results: [Option<i64>; 2],
}

impl Character {
    pub fn of(document: &Document) -> Self {
        let (network, goal) = (document.network(), document.goal());
        let answer = best(network, goal);
        let given = Given::of(document)
            .and_then(|given| Some((given.completion()?, given.undetermined().is_empty())));
        // Blanks that are not determined can be filled in many ways, and the solver's is just one.
        let flows = given.as_ref().filter(|given| given.1).map(|given| &given.0[..]);
        let x = answer.solution().filter(|_| !goal.takes_any_rate()).map(|solution| solution.flow.x as i64);
        let side = answer.solution().and_then(|own| {
            if goal.raises() {
                own.cut.as_ref().map(|cut| &cut.nodes)
            } else {
                own.proof.as_ref().map(|proof| &proof.nodes)
            }
        });
        let total = if let Some(&Cost::Least { total, .. }) = answer.cost() { Some(total) } else { None };
        Self {
            kind: Kind {
                answer: discriminant(&answer),
                cost: answer.cost().map(discriminant),
                is_x_zero: x == Some(0),
                is_given_best: given
                    .as_ref()
                    .map(|_| flows.zip(x).is_some_and(|(flows, x)| rate_of(network, flows) == x.into())),
                is_given_cheapest: flows.is_some_and(|flows| is_cheapest_at_its_rate(network, flows)),
                are_cuts_least: document
                    .cuts
                    .iter()
                    .map(|cut| Cut::of(network, &cut.nodes).and_then(|cut| cut.value()) == x.map(Into::into))
                    .collect(),
                pipes: network
                    .pipes()
                    .iter()
                    .map(|pipe| [pipe.must_fill(), pipe.upper().is_some()])
                    .collect(),
            },
            virtues: [
                !has_plain_proof(network, goal, &answer),
                side.is_some_and(|nodes| nodes.len() >= 2 && nodes.len() + 2 <= network.node_count()),
                flows.is_some(),
                flows.is_some_and(|flows| x.is_some() && is_trap(&network.without_costs(), goal, flows)),
            ],
            results: [x.filter(|&x| x > 0 && !counts_things(network)), total.filter(|&total| total != 0)],
        }
    }

    pub fn is_kept_by(&self, variant: &Document) -> bool {
        let other = Self::of(variant);
        self.kind == other.kind
            && self.virtues.iter().zip(other.virtues).all(|(&own, other)| other || !own)
            && self.results.iter().zip(other.results).all(|(&own, other)| own.is_none() || own != other)
    }
}

fn is_cheapest_at_its_rate(network: &Network, flows: &[i64]) -> bool {
    let cheapest =
        network.has_costs().then(|| solution_at(network, rate_of(network, flows) as u64)).flatten();
    cheapest.as_ref().and_then(|own| own.prices()).is_some_and(|prices| is_cheapest(network, prices, flows))
}

/// Its capacities say what goes with what, and are no numbers to vary.
pub(super) fn counts_things(network: &Network) -> bool {
    Matching::of(network).is_some() || network.pipes().iter().all(|pipe| pipe.upper == 1)
}

/// Whether one node, or all but one, proves the answer.
pub(in crate::teach) fn has_plain_proof(network: &Network, goal: Goal, answer: &Answer) -> bool {
    let wanted = match answer {
        Answer::Impossible(_) => Conclusion::Impossible,
        Answer::Solved(solution) if goal.raises() => Conclusion::AtMost(solution.flow.x),
        Answer::Solved(solution) if goal.lowers() => Conclusion::AtLeast(solution.flow.x),
        _ => return false,
    };
    let count = network.node_count();
    let mut sets = (0..count).flat_map(|odd| {
        [true, false].map(|is_alone| (0..count).map(|node| (node == odd) == is_alone).collect::<Vec<_>>())
    });
    sets.any(|inside| {
        ProofKind::BOTH
            .into_iter()
            .any(|kind| Proof::of(network, kind, &inside).conclusion(network) == wanted)
    })
}

//! Whether a valid flow is a cheapest one, by the prices of any cheapest flow, and if not the loop that would save.

use crate::model::{Certificate, Network, amount::INFINITE};

/// A loop in the residual network that has a negative cost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Saving {
    /// Each pipe, and whether it is taken backward.
    pub legs: Vec<(usize, bool)>,
    /// The first comes again at the end.
    pub stops: Vec<usize>,
    pub room: u64,
    /// For each unit that goes round.
    pub cost: i128,
}

/// A step of the residual network.
#[derive(Clone, Copy)]
struct Step {
    margin: i64,
    leg: (usize, bool),
    from: usize,
    to: usize,
    room: u64,
}

/// Those with room whose margin is not positive, the most negative first.
fn promising_steps(network: &Network, certificate: &Certificate, flows: &[i64]) -> Vec<Step> {
    let mut steps = Vec::new();
    for (index, (pipe, &flow)) in network.pipes().iter().zip(flows).enumerate() {
        let (margin, from, to) = (certificate.margin(network, index), pipe.from(), pipe.to());
        let room = pipe.upper().map_or(INFINITE, |upper| upper - flow as u64);
        let forth = Step { margin, leg: (index, false), from, to, room };
        let back =
            Step { margin: -margin, leg: (index, true), from: to, to: from, room: flow as u64 - pipe.lower };
        steps.extend([back, forth].into_iter().filter(|step| step.room > 0 && step.margin <= 0));
    }
    steps.sort_by_key(|step| step.margin);
    steps
}

/// Whether each pipe with a margin is at the bound that this asks for.
pub(crate) fn is_cheapest(network: &Network, prices: &[i64], flows: &[i64]) -> bool {
    let certificate = Certificate::of_prices(prices);
    let is_pinned =
        |(pipe, &flow)| certificate.pinned_flow(network, pipe).is_none_or(|pinned| pinned == flow as u64);
    flows.iter().enumerate().all(is_pinned)
}

impl Saving {
    /// None if `flows` is a cheapest flow. A loop costs what its margins add up to, and the way from `flows` to a
    /// cheapest flow has no step with a positive one. So a step with a negative margin has a way back among the rest.
    pub fn find(network: &Network, prices: &[i64], flows: &[i64]) -> Option<Self> {
        let steps = promising_steps(network, &Certificate::of_prices(prices), flows);
        let first = *steps.first().filter(|step| step.margin < 0)?;
        let mut exits = vec![Vec::new(); network.node_count()];
        steps.iter().for_each(|step| exits[step.from].push(step));
        let (mut came_by, mut reached, mut next) = (vec![None; exits.len()], vec![first.to], 0);
        came_by[first.to] = Some(&first);
        while came_by[first.from].is_none() {
            for &step in &exits[*reached.get(next)?] {
                if came_by[step.to].is_none() {
                    came_by[step.to] = Some(step);
                    reached.push(step.to);
                }
            }
            next += 1;
        }
        let back = |step: &&Step| came_by[step.from].filter(|_| step.to != first.to);
        let mut round: Vec<&Step> = std::iter::successors(came_by[first.from], back).collect();
        round.reverse();
        Some(Self {
            legs: round.iter().map(|step| step.leg).collect(),
            stops: [first.from].into_iter().chain(round.iter().map(|step| step.to)).collect(),
            room: round.iter().map(|step| step.room).min()?,
            cost: round.iter().map(|step| i128::from(step.margin)).sum(),
        })
    }

    pub fn send(&self, flows: &mut [i64]) {
        for &(pipe, is_backward) in &self.legs {
            flows[pipe] += if is_backward { -(self.room as i64) } else { self.room as i64 };
        }
    }

    /// "a → b ← c → a". Each arrow points as its pipe does.
    pub fn name(&self, network: &Network) -> String {
        const MAX_NAMED: usize = 30;
        let step = |(leg, &stop): (&(usize, bool), &usize)| {
            format!(" {} {}", if leg.1 { '←' } else { '→' }, network.name(stop))
        };
        let steps: String = self.legs.iter().zip(&self.stops[1..]).take(MAX_NAMED).map(step).collect();
        format!(
            "{}{steps}{}",
            network.name(self.stops[0]),
            if self.legs.len() > MAX_NAMED { " …" } else { "" }
        )
    }
}

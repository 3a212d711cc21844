//! The pipes that could each mend a leak alone.

use super::fault::Fault;
use super::validity::held;
use crate::model::Network;

const MAX_NAMED: usize = 20;

impl Fault {
    /// Adds every pipe that passes `may_blame` and has a value within its bounds that makes the flow valid.
    /// A program has `claimed` an X, and is told the values. For a student X is free, and the values are theirs to find.
    pub(crate) fn with_suspects(
        mut self,
        network: &Network,
        claimed: Option<i64>,
        flows: &[i64],
        may_blame: &dyn Fn(usize) -> bool,
    ) -> Self {
        let mut mends = if self.node.is_some() { mends(network, claimed, flows) } else { Vec::new() };
        mends.retain(|mend| may_blame(mend.0));
        if claimed.is_none() {
            mends.iter_mut().for_each(|mend| mend.0 = network.halves(mend.0).start);
            mends.dedup_by_key(|mend| mend.0);
        }
        let name = |&(pipe, flow): &(usize, u64)| {
            let value = claimed.map_or(String::new(), |_| format!(" should be {}", network.amount(flow)));
            let own = if claimed.is_some() { network.half_name(pipe) } else { network.pipe_name(pipe) };
            // A program's flows go by number. A student sees none, and needs one only to tell twins apart.
            let ends = |pipe: usize| (network.pipes()[pipe].from(), network.pipes()[pipe].to());
            let has_twin = || network.listed_pipes().any(|other| other != pipe && ends(other) == ends(pipe));
            let number = if claimed.is_some() || has_twin() {
                format!(" (number {})", pipe + 1)
            } else {
                String::new()
            };
            format!("pipe {own}{number}{value}")
        };
        let mut named: Vec<String> = mends.iter().take(MAX_NAMED).map(name).collect();
        named.extend((mends.len() > MAX_NAMED).then(|| format!("one of {} more", mends.len() - MAX_NAMED)));
        if !named.is_empty() {
            self.message += &format!(" One wrong flow would explain it: {}.", named.join(", or "));
        }
        Self { suspects: mends.into_iter().map(|mend| mend.0).collect(), ..self }
    }
}

/// Each such pipe, with that value. The flows are within their bounds.
fn mends(network: &Network, claimed: Option<i64>, flows: &[i64]) -> Vec<(usize, u64)> {
    let (mut excess, source, sink) = (held(network, flows), network.source(), network.sink());
    let (sent, x) = (-excess[source], i128::from(claimed.unwrap_or(0)));
    // With X free, the two ends balance as one node.
    let place = |node: usize| if claimed.is_none() && node == sink { source } else { node };
    excess[source] += x;
    excess[sink] -= x;
    if place(sink) != sink {
        excess[source] += std::mem::take(&mut excess[sink]);
    }
    let off: Vec<usize> = (0..excess.len()).filter(|&node| excess[node] != 0).take(3).collect();
    if off.len() != 2 || network.net_demand() != 0 {
        return Vec::new();
    }
    let mend = |(index, &flow): (usize, &i64)| {
        let pipe = &network.pipes()[index];
        let (from, to) = (place(pipe.from()), place(pipe.to()));
        let (change, leaves) =
            (excess[from], i128::from(pipe.from() == source) - i128::from(pipe.to() == source));
        let rate = if claimed.is_some() { x } else { sent + change * leaves };
        let value = u64::try_from(i128::from(flow) + change).ok()?;
        let is_between = off == [from, to] || off == [to, from];
        let is_rate = rate == 0 || (rate > 0 && source != sink);
        (is_between && is_rate && (pipe.lower..=pipe.upper).contains(&value)).then_some((index, value))
    };
    flows.iter().enumerate().filter_map(mend).collect()
}

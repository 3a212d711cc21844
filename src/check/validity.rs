//! Whether a flow keeps its bounds and balances.

use super::fault::Fault;
use crate::model::Network;

/// What each node receives and sends. The sums are wide, since a claim may hold any numbers.
fn throughput(network: &Network, flows: &[i64]) -> Vec<(i128, i128)> {
    let mut sums = vec![(0, 0); network.node_count()];
    for (pipe, &flow) in network.pipes().iter().zip(flows) {
        sums[pipe.to()].0 += i128::from(flow);
        sums[pipe.from()].1 += i128::from(flow);
    }
    sums
}

/// What each node receives minus what it sends and consumes.
pub(crate) fn held(network: &Network, flows: &[i64]) -> Vec<i128> {
    let sums = throughput(network, flows).into_iter().enumerate();
    sums.map(|(node, (received, sent))| received - sent - i128::from(network.demand(node))).collect()
}

/// Judges flows that come without an X, and returns the one that they make.
pub(crate) fn validate_flows(network: &Network, flows: &[i64]) -> Result<u64, Fault> {
    let sent = if network.source() == network.sink() { 0 } else { -held(network, flows)[network.source()] };
    let x = sent.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
    validate(network, x, flows).map(|()| x as u64)
}

/// Bounds first, then conservation, then X.
pub(super) fn validate(network: &Network, x: i64, flows: &[i64]) -> Result<(), Fault> {
    for (index, (pipe, &flow)) in network.pipes().iter().zip(flows).enumerate() {
        let rule = match u64::try_from(flow) {
            Ok(flow) if flow > pipe.upper => format!("its capacity is {}", network.amount(pipe.upper)),
            Ok(flow) if flow >= pipe.lower => continue,
            _ if pipe.must_fill() => format!("it must be filled to {}", network.amount(pipe.lower)),
            _ => format!("it must carry at least {}", network.amount(pipe.lower)),
        };
        let (name, flow) = (network.half_name(index), network.amount(flow));
        let message = format!("Pipe {name} (number {}) carries {flow}, but {rule}.", index + 1);
        return Err(Fault { pipe: Some(index), ..Fault::new(message) });
    }
    let sums = throughput(network, flows);
    let blame = |node, message| Err(Fault { node: Some(node), ..Fault::new(message) });
    for (node, &(received, sent)) in sums.iter().enumerate() {
        if received != sent + i128::from(network.demand(node)) && !network.is_end(node) {
            let (name, [received, sent]) =
                (network.name(node), [received, sent].map(|sum| network.amount(sum)));
            let own = match network.demand(node) {
                0 => String::new(),
                demand @ 1.. => format!(", with a demand of {}", network.amount(demand)),
                supply => format!(", with a supply of {}", network.amount(-supply)),
            };
            return blame(
                node,
                format!("Node {name} does not balance: it receives {received} and sends {sent}{own}."),
            );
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
    let (x, outflow) = (network.amount(x), network.amount(outflow));
    if !network.has_ends() && !x.is_zero() {
        return Err(Fault::new(format!("The answer says X = {x}, but without a source and a sink X is 0.")));
    }
    if outflow != x {
        return blame(
            source,
            format!("The answer says X = {x}, but the source {name} sends a net {outflow}."),
        );
    }
    if x.is_negative() {
        return blame(
            source,
            format!("The source {name} takes in more than it sends, but X cannot be negative."),
        );
    }
    Ok(())
}

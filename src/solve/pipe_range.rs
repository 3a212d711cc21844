//! The least and the most that one pipe can carry at a given rate. They are the least and the greatest X of the
//! network around it.

use super::state::State;
use crate::model::{LIMIT, Network, Proof, Way};

pub(crate) struct PipeRange {
    pub least: u64,
    /// None if it is above 10^15.
    pub most: Option<u64>,
    /// Where the rest of the network leaves the pipe one value: [`Network::around`] it, and the proof there.
    pub forced_by: Option<(Network, Proof)>,
}

/// `x` must be a rate that works. None for the half of a two-way pipe that always has to run the other way.
pub(crate) fn pipe_range(network: &Network, pipe: usize, x: u64) -> Option<PipeRange> {
    let own = network.pipes()[pipe];
    let free = PipeRange { least: own.lower, most: own.upper(), forced_by: None };
    if own.is_loop() || own.room() == 0 {
        return Some(free);
    }
    let around = network.around(pipe, x);
    let Ok(mut state) = State::minimal(&around) else {
        return (network.way(pipe) == Way::One).then_some(free);
    };
    let (least, floor) = (state.x.max(own.lower), state.floor_proof());
    let most = match own.upper() {
        // Where the least passes the limit, as X and the lower bounds together may, there is nothing to raise.
        _ if state.x > LIMIT => None,
        Some(upper) => Some(state.raise_to_max().map_or(upper, |most| most.min(upper))),
        None => state.raise_to_max(),
    };
    let proof = match most {
        Some(most) if most == least && least > own.lower => floor,
        Some(most) if most == least => state.ceiling_proof(),
        _ => None,
    };
    Some(PipeRange { least, most, forced_by: proof.map(|proof| (around, proof)) })
}

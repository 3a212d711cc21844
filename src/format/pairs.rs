//! Takes pipes for the possible pairs of a matching.

use std::collections::HashSet;

use super::reader::Reader;
use crate::error::{Result, refuse};
use crate::model::{Amount, Network, Unit};

/// By node, whether a pipe leaves it and whether one enters it.
fn sides(network: &Network) -> Vec<[bool; 2]> {
    let mut sides = vec![[false; 2]; network.node_count()];
    network.pipes().iter().for_each(|pipe| (sides[pipe.from()][0], sides[pipe.to()][1]) = (true, true));
    sides
}

/// Whether no name stands in both columns.
pub(super) fn are_apart(network: &Network) -> bool {
    !network.pipes().is_empty() && !sides(network).contains(&[true; 2])
}

/// A name on both sides becomes two nodes.
pub(super) fn take(reader: &mut Reader) -> Result<()> {
    let network = &mut reader.network;
    if network.pipes().is_empty() {
        refuse!("there is no pair here");
    } else if network.has_demands() || network.has_two_way_pipes() {
        refuse!("pairs run one way, and have no supplies or demands");
    }
    let (before, mut names) = (sides(network), network.names());
    let shared: Vec<usize> = (0..before.len()).filter(|&node| before[node] == [true; 2]).collect();
    if !shared.is_empty() {
        let mut rights: Vec<usize> = (0..names.len()).collect();
        let are_numbers = names.iter().all(|name| name.bytes().all(|byte| byte.is_ascii_digit()));
        let mut taken: HashSet<String> = names.iter().cloned().collect();
        for node in shared {
            let mut twin = if are_numbers { format!("R{}", names[node]) } else { names[node].clone() };
            while !taken.insert(twin.clone()) {
                twin.push('′');
            }
            rights[node] = names.len();
            names.push(twin);
            reader.extras.limits.extend(reader.extras.limits.get(&node).map(|&limit| (rights[node], limit)));
        }
        for (name, sides) in names.iter_mut().zip(&before).filter(|_| are_numbers) {
            name.insert(0, if *sides == [false, true] { 'R' } else { 'L' });
        }
        network.set_names(names);
        for index in 0..network.pipes().len() {
            let pipe = network.pipes()[index];
            network.reroute_pipe(index, pipe.from(), rights[pipe.to()]);
        }
    }
    if reader.lacks_capacities.is_some() {
        let (_, one) = network.count_bounds(Amount::default(), Unit::WHOLE.of(1))?;
        (0..network.pipes().len())
            .try_for_each(|pipe| network.set_bounds(pipe, network.pipes()[pipe].lower, one))?;
    }
    let after = sides(network);
    reader.extras.joined = [0, 1].map(|side| (0..after.len()).filter(|&node| after[node][side]).collect());
    (reader.extras.is_pairs, reader.found.dialect.is_pairs) = (true, true);
    Ok(())
}

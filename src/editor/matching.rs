//! Finds the nodes and pipes of a network again in its retyped text.

use std::collections::{BTreeMap, HashMap};

use crate::document::Document;
use crate::model::{Amount, IndexMap, Moves, Network, Pipe};

/// A document with its nodes in the order in which its text has them.
pub(super) struct Listed {
    pub document: Document,
    /// Whether the text gave numbers, whatever the nodes are named.
    pub is_numbered: bool,
    pub shows_given_flow: bool,
}

impl Listed {
    /// The map to `new`, unless that has too little in common with this to be the same network.
    pub fn find_in(&self, new: &Network, is_numbered: bool) -> Option<IndexMap> {
        let old = self.document.network();
        let nodes = match self.is_numbered && is_numbered {
            true => Moves::keeping(old.node_count(), |node| node < new.node_count()),
            false => nodes_by_name(old, new),
        };
        let (pipes, unchanged) = pipes_by_ends(old, new, &nodes);
        let map = IndexMap { nodes, pipes };
        let is_mostly_unchanged = 2 * unchanged > old.pipes().len().max(new.pipes().len());
        let has_only_grown = unchanged == old.pipes().len();
        (is_mostly_unchanged || has_only_grown || has_like_shape(old, new, &map)).then_some(map)
    }

    /// Whether it is what New gives: two ends, on which nothing can be built.
    pub fn is_blank(&self) -> bool {
        self.document.network().pipes().is_empty() && self.document.network().node_count() <= 2
    }
}

fn bounds(network: &Network, pipe: &Pipe) -> [Amount; 2] {
    [pipe.lower, pipe.upper].map(|count| network.amount(count))
}

/// A name that is gone was changed into a new one if that stands where it stood.
fn nodes_by_name(old: &Network, new: &Network) -> Moves {
    let by_name: HashMap<String, usize> = new.names().into_iter().zip(0..).collect();
    let mut places: Vec<Option<usize>> = old.names().iter().map(|name| by_name.get(name).copied()).collect();
    let mut is_new = vec![true; new.node_count()];
    places.iter().flatten().for_each(|&node| is_new[node] = false);

    let rows = old.pipes().iter().zip(new.pipes()).filter(|(was, is)| bounds(old, was) == bounds(new, is));
    for (was, is) in rows.flat_map(|(was, is)| [(was.from(), is.from()), (was.to(), is.to())]) {
        if places[was].is_none() && std::mem::take(&mut is_new[is]) {
            places[was] = Some(is);
        }
    }
    let gone: Vec<usize> = (0..places.len()).filter(|&node| places[node].is_none()).collect();
    let come: Vec<usize> = (0..is_new.len()).filter(|&node| is_new[node]).collect();
    if let ([was], [is]) = (&gone[..], &come[..]) {
        places[*was] = Some(*is);
    }
    places.into_iter().collect()
}

/// Pipes with their bounds unchanged are paired first, and counted.
fn pipes_by_ends(old: &Network, new: &Network, nodes: &Moves) -> (Moves, usize) {
    let (mut places, mut is_taken) = (vec![None; old.pipes().len()], vec![false; new.pipes().len()]);
    let mut pair = |counts_bounds: bool| {
        let key = |from: usize, to: usize, bounds: [Amount; 2]| (from, to, counts_bounds.then_some(bounds));
        let mut waiting: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, pipe) in new.pipes().iter().enumerate().rev().filter(|(index, _)| !is_taken[*index]) {
            waiting.entry(key(pipe.from(), pipe.to(), bounds(new, pipe))).or_default().push(index);
        }
        for (pipe, place) in old.pipes().iter().zip(&mut places).filter(|(_, place)| place.is_none()) {
            let ends = nodes.of(pipe.from()).zip(nodes.of(pipe.to()));
            *place = ends.and_then(|(from, to)| waiting.get_mut(&key(from, to, bounds(old, pipe)))?.pop());
            place.iter().for_each(|&index| is_taken[index] = true);
        }
        places.iter().flatten().count()
    };
    let unchanged = pair(true);
    pair(false);
    (places.into_iter().collect(), unchanged)
}

/// Numbered nodes share their names by chance, so it takes shared pipes too.
fn has_like_shape(old: &Network, new: &Network, map: &IndexMap) -> bool {
    let kept = |moves: &Moves, count: usize| (0..count).filter_map(|index| moves.of(index)).count();
    let (old_pipes, new_pipes) = (old.pipes().len(), new.pipes().len());
    let shares_half = 2 * kept(&map.pipes, old_pipes) + 2 >= old_pipes.min(new_pipes);
    // One slip in a header moves the sink too, but takes or brings little else.
    let has_other_ends =
        [old.source(), old.sink()].map(|end| map.nodes.of(end)) != [new.source(), new.sink()].map(Some);
    let is_much_changed =
        kept(&map.nodes, old.node_count()) + 1 < old.node_count() || new_pipes > 2 * old_pipes.max(2);
    shares_half && !(has_other_ends && is_much_changed)
}

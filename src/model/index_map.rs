//! Where nodes and pipes go when a network changes. All that is kept by index follows it through one of these.

use serde::Serialize;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct IndexMap {
    pub nodes: Moves,
    pub pipes: Moves,
}

/// Each old index's new one, or none if the item is gone. Null as a whole where every item keeps its index.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Moves(Option<Vec<Option<usize>>>);

impl IndexMap {
    pub fn then(&self, next: &Self) -> Self {
        Self { nodes: self.nodes.then(&next.nodes), pipes: self.pipes.then(&next.pipes) }
    }
}

impl Moves {
    /// Of `count` items, some stay and close ranks.
    pub fn keeping(count: usize, stays: impl Fn(usize) -> bool) -> Self {
        let mut places = 0..;
        (0..count).map(|index| if stays(index) { places.next() } else { None }).collect()
    }

    pub fn of(&self, index: usize) -> Option<usize> {
        self.0.as_ref().map_or(Some(index), |moves| *moves.get(index)?)
    }

    fn then(&self, next: &Self) -> Self {
        match &self.0 {
            Some(moves) => moves.iter().map(|&index| next.of(index?)).collect(),
            None => next.clone(),
        }
    }

    /// `count` places, with the items at their new ones.
    pub fn carry<T>(&self, items: impl IntoIterator<Item = Option<T>>, count: usize) -> Vec<Option<T>> {
        let mut carried: Vec<Option<T>> = (0..count).map(|_| None).collect();
        for (index, item) in items.into_iter().enumerate() {
            if let Some(place) = self.of(index) {
                carried[place] = item;
            }
        }
        carried
    }
}

impl FromIterator<Option<usize>> for Moves {
    fn from_iter<I: IntoIterator<Item = Option<usize>>>(moves: I) -> Self {
        let moves: Vec<Option<usize>> = moves.into_iter().collect();
        let is_still = moves.iter().enumerate().all(|(index, &place)| place == Some(index));
        Self((!is_still).then_some(moves))
    }
}

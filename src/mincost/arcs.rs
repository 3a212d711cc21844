//! The arcs outside the tree, and the choice of the one that enters it.

use super::price::Price;

/// It carries from 0 to `room`.
#[derive(Clone, Copy)]
pub(crate) struct Arc {
    pub from: u32,
    pub to: u32,
    pub room: i64,
    pub cost: i64,
}

/// An arc, the way in which it has room. A full one is turned round, so only a negative margin saves.
#[derive(Clone, Copy, Default)]
pub(super) struct Way<P> {
    pub from: u32,
    pub to: u32,
    pub cost: P,
}

impl<P: Price> Way<P> {
    pub fn margin(&self, prices: &[P]) -> P {
        self.cost.plus(prices[self.from as usize]).minus(prices[self.to as usize])
    }

    pub fn turn(&mut self) {
        *self = Self { from: self.to, to: self.from, cost: P::default().minus(self.cost) };
    }
}

/// A kept way often still saves after a pivot. Eight save about a third of the pivots, and more save no time.
const KEPT: usize = 8;

/// Looks through the ways a block at a time, round and round, and keeps the best few for the next choice.
pub(super) struct Search<P> {
    block: usize,
    next: usize,
    /// Margins and places, the lowest margin first.
    best: Vec<(P, u32)>,
}

impl<P: Price> Search<P> {
    pub fn new(count: usize) -> Self {
        Self { block: count.isqrt().max(10), next: 0, best: Vec::new() }
    }

    /// The way that saves most, of those kept and the next block. Later blocks count while none does.
    pub fn entering(&mut self, ways: &[Way<P>], prices: &[P]) -> Option<usize> {
        self.best.retain_mut(|(margin, place)| {
            *margin = ways[*place as usize].margin(prices);
            *margin < P::default()
        });
        self.best.sort_unstable();
        for _ in 0..ways.len().div_ceil(self.block) {
            let (start, end) = (self.next, ways.len().min(self.next + self.block));
            self.next = end % ways.len();
            let mut bar = self.bar();
            for (way, place) in ways[start..end].iter().zip(start as u32..) {
                let margin = way.margin(prices);
                if margin < bar {
                    bar = self.keep(margin, place);
                }
            }
            if !self.best.is_empty() {
                return Some(self.best.remove(0).1 as usize);
            }
        }
        None
    }

    /// What a margin has to be below, to be kept.
    fn bar(&self) -> P {
        self.best.get(KEPT - 1).map_or(P::default(), |&(margin, _)| margin)
    }

    /// Returns the new bar.
    #[cold]
    fn keep(&mut self, margin: P, place: u32) -> P {
        self.best.truncate(KEPT - 1);
        let rank = self.best.iter().filter(|(other, _)| *other <= margin).count();
        self.best.insert(rank, (margin, place));
        self.bar()
    }
}

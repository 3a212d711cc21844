//! A stack of amounts, from whose top part one amount can be taken at once.
//!
//! Many cycles may share one long path. Blocks spare each of them a visit to all of it.

use std::ops::Range;

const BLOCK: usize = 128;

struct Block {
    least: u64,
    /// Not yet taken from the amounts in it.
    owed: u64,
}

#[derive(Default)]
pub(super) struct Rooms {
    each: Vec<u64>,
    /// One for each full block.
    blocks: Vec<Block>,
}

impl Rooms {
    pub fn len(&self) -> usize {
        self.each.len()
    }

    pub fn push(&mut self, room: u64) {
        self.each.push(room);
        if self.len().is_multiple_of(BLOCK) {
            self.blocks.push(self.summed_up(self.blocks.len()));
        }
    }

    pub fn pop(&mut self) -> Option<u64> {
        if let Some(last) = self.blocks.len().checked_sub(1).filter(|_| self.len().is_multiple_of(BLOCK)) {
            self.pay(last);
            self.blocks.pop();
        }
        self.each.pop()
    }

    /// Takes the least of the amounts from `first` on from all of them. Returns the first place that is empty then.
    pub fn drain_from(&mut self, first: usize) -> usize {
        let own = first / BLOCK;
        let whole = (own + 1).min(self.blocks.len())..self.blocks.len();
        let loose = [
            first..self.len().min(places(own).end),
            places(whole.end.max(own + 1)).start.min(self.len())..self.len(),
        ];
        self.pay(own);
        let singles = loose.iter().flat_map(|range| &self.each[range.clone()]);
        let amount =
            *singles.chain(self.blocks[whole.clone()].iter().map(|block| &block.least)).min().unwrap_or(&0);
        loose.iter().for_each(|range| self.each[range.clone()].iter_mut().for_each(|room| *room -= amount));
        for block in &mut self.blocks[whole.clone()] {
            (block.least, block.owed) = (block.least - amount, block.owed + amount);
        }
        if own < self.blocks.len() {
            self.blocks[own] = self.summed_up(own);
        }
        let emptied = whole.into_iter().find(|&block| self.blocks[block].least == 0);
        emptied.iter().for_each(|&block| self.pay(block));
        let [head, tail] = loose;
        head.chain(emptied.map_or(tail, places)).find(|&place| self.each[place] == 0).unwrap_or(first)
    }

    fn summed_up(&self, block: usize) -> Block {
        Block { least: *self.each[places(block)].iter().min().unwrap_or(&0), owed: 0 }
    }

    fn pay(&mut self, block: usize) {
        if let Some(Block { owed: owed @ 1.., .. }) = self.blocks.get_mut(block) {
            self.each[places(block)].iter_mut().for_each(|room| *room -= *owed);
            *owed = 0;
        }
    }
}

fn places(block: usize) -> Range<usize> {
    block * BLOCK..(block + 1) * BLOCK
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_does_what_a_plain_list_does() {
        let (mut random, mut rooms, mut plain) = (Random(1), Rooms::default(), Vec::new());
        for _ in 0..2000 {
            for _ in 0..=random.below(3 * BLOCK) {
                plain.push(1 + random.below(100_000) as u64);
                rooms.push(plain[plain.len() - 1]);
            }
            let first = random.below(plain.len());
            let amount = *plain[first..].iter().min().unwrap();
            plain[first..].iter_mut().for_each(|room| *room -= amount);
            let empty = plain.iter().position(|&room| room == 0).unwrap();
            assert_eq!(rooms.drain_from(first), empty);
            while plain.len() > empty {
                assert_eq!(rooms.pop(), plain.pop());
            }
        }
    }
}

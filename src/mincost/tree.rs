//! The spanning tree: each node's parent, and all the nodes in a ring, in which each subtree is one stretch.

use super::price::Price;

/// The arc that a node hangs by.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    /// What more can go to the parent, and come from it.
    pub up: i64,
    pub down: i64,
    pub arc: u32,
    /// Of the node's subtree, in nodes.
    pub size: u32,
}

impl Link {
    pub fn send_up(&mut self, amount: i64) {
        (self.up, self.down) = (self.up - amount, self.down + amount);
    }
}

pub(super) struct Tree {
    /// The root is the last node, and its own parent.
    pub parents: Vec<u32>,
    pub links: Vec<Link>,
    next: Vec<u32>,
    previous: Vec<u32>,
    /// Where each subtree ends in the ring.
    lasts: Vec<u32>,
}

impl Tree {
    /// In `order`, a parent comes before its children.
    pub fn new(parents: Vec<u32>, mut links: Vec<Link>, order: &[u32]) -> Self {
        let (ring, lasts) = (vec![links.len() as u32 - 1; links.len()], (0..links.len() as u32).collect());
        links.iter_mut().for_each(|link| link.size = 1);
        let mut tree = Self { parents, links, next: ring.clone(), previous: ring, lasts };
        for &node in order {
            let parent = tree.parents[node as usize];
            tree.join(node, tree.next[parent as usize]);
            tree.join(parent, node);
        }
        // A later child stands earlier in the ring, so the first one ends its parent's stretch.
        for &node in order.iter().rev() {
            let parent = tree.parents[node as usize];
            tree[parent].size += tree[node].size;
            tree.lasts[parent as usize] = tree.lasts[node as usize];
        }
        tree
    }

    fn join(&mut self, first: u32, second: u32) {
        (self.next[first as usize], self.previous[second as usize]) = (second, first);
    }

    /// Cuts the last node of `stem` from its parent, and hangs that subtree from `parent` by the stem's first node.
    /// `left` and `joined` are the nodes that lose and gain it.
    pub fn rehang(&mut self, stem: &[u32], mut parent: u32, mut link: Link, left: &[u32], joined: &[u32]) {
        let (inner, top) = (stem[0], stem[stem.len() - 1]);
        let (size, before) = (self[top].size, self.previous[top as usize]);
        let last = self.take_out(stem);
        self.end_stretches(self.parents[top as usize], self.lasts[top as usize], before);
        self.join(last, self.next[parent as usize]);
        self.join(parent, inner);
        self.end_stretches(parent, parent, last);
        left.iter().for_each(|&node| self[node].size -= size);
        joined.iter().for_each(|&node| self[node].size += size);

        // Along the stem, each parent becomes a child.
        link.size = size;
        for &node in stem {
            let old = std::mem::replace(&mut self[node], link);
            (self.parents[node as usize], self.lasts[node as usize]) = (parent, last);
            (parent, link) = (node, Link { up: old.down, down: old.up, arc: old.arc, size: size - old.size });
        }
    }

    /// Takes the subtree out of the ring, and orders it from the stem's first node. Returns its last node.
    fn take_out(&mut self, stem: &[u32]) -> u32 {
        let mut end = self.lasts[stem[0] as usize];
        let (mut before, mut after) = (self.previous[stem[0] as usize], self.next[end as usize]);
        for (&child, &parent) in stem.iter().zip(&stem[1..]) {
            let (before_parent, last) = (self.previous[parent as usize], self.lasts[parent as usize]);
            self.join(end, parent);
            end = before;
            if last != self.lasts[child as usize] {
                let after_parent = self.next[last as usize];
                self.join(end, after);
                (end, after) = (last, after_parent);
            }
            before = before_parent;
        }
        self.join(before, after);
        end
    }

    /// From `node` up, the stretches that ended at `old` end at `new`.
    fn end_stretches(&mut self, mut node: u32, old: u32, new: u32) {
        while self.lasts[node as usize] == old && old != new {
            self.lasts[node as usize] = new;
            node = self.parents[node as usize];
        }
    }

    /// Raises the prices in the subtree of `top` against the rest, by changing whichever are fewer.
    pub fn raise<P: Price>(&self, top: u32, rise: P, prices: &mut [P]) {
        let (size, last, count) = (self[top].size, self.lasts[top as usize], self.links.len() as u32);
        let (mut front, mut back, size, rise) = match 2 * size <= count {
            true => (top, last, size, rise),
            false => (
                self.next[last as usize],
                self.previous[top as usize],
                count - size,
                P::default().minus(rise),
            ),
        };
        let mut raise = |node: u32| prices[node as usize] = prices[node as usize].plus(rise);
        // Each step waits for the last one's load, so two walks take half the time.
        for _ in 0..size / 2 {
            raise(front);
            raise(back);
            (front, back) = (self.next[front as usize], self.previous[back as usize]);
        }
        if size % 2 == 1 {
            raise(front);
        }
    }
}

impl std::ops::Index<u32> for Tree {
    type Output = Link;

    fn index(&self, node: u32) -> &Link {
        &self.links[node as usize]
    }
}

impl std::ops::IndexMut<u32> for Tree {
    fn index_mut(&mut self, node: u32) -> &mut Link {
        &mut self.links[node as usize]
    }
}

//! The network simplex.
//!
//! Every arc outside a spanning tree is empty or full, and the prices give each arc of the tree the margin 0. An arc
//! with room and a negative margin closes a loop that saves. A pivot sends all that fits round it, and an arc that
//! then has no room leaves the tree. When no such arc is left, the flow is the cheapest.
//!
//! Each node can always send something to the root. That keeps pivots which send nothing from going round for ever.

use super::arcs::{Arc, Search, Way};
use super::cycle::Cycle;
use super::distances::{Entry, NO_ARC, shorten};
use super::price::Price;
use super::start::first_tree;
use super::tree::{Link, Tree};

/// Of an artificial arc. All the surpluses together are far below it.
const AMPLE: i64 = i64::MAX / 2;

pub(crate) struct Optimum {
    pub flows: Vec<i64>,
    /// The least that prove it, with none below 0. They do not depend on which cheapest flow was found.
    pub prices: Vec<i128>,
}

pub(super) struct Simplex<P> {
    tree: Tree,
    prices: Vec<P>,
    /// The arcs in a mixed order, so that a block has some from everywhere.
    ways: Vec<Way<P>>,
    /// By way: its arc, and all the room of that.
    origins: Vec<u32>,
    rooms: Vec<i64>,
}

impl<P: Price> Simplex<P> {
    pub fn new(surplus: &[i64], arcs: &[Arc], penalty: i128) -> Self {
        let stride = (arcs.len() / surplus.len()).max(3);
        let origins: Vec<u32> =
            (0..stride).flat_map(|first| (first as u32..arcs.len() as u32).step_by(stride)).collect();
        let mut places = vec![0; arcs.len()];
        origins.iter().zip(0..).for_each(|(&arc, place)| places[arc as usize] = place);
        let mixed = || origins.iter().map(|&arc| &arcs[arc as usize]);
        let ways: Vec<Way<P>> =
            mixed().map(|arc| Way { from: arc.from, to: arc.to, cost: P::of(arc.cost.into()) }).collect();

        let (root, hangings) = (surplus.len() as u32, first_tree::<P>(surplus, arcs));
        let mut links = vec![Link { arc: NO_ARC, ..Link::default() }; surplus.len() + 1];
        let mut parents = vec![root; links.len()];
        let mut prices = vec![P::default(); links.len()];
        for &(node, arc) in &hangings {
            let (link, amount) = (&mut links[node as usize], surplus[node as usize]);
            prices[node as usize] = match arcs.get(arc as usize) {
                Some(own) => {
                    (parents[node as usize], link.up, link.arc) = (own.to, own.room, places[arc as usize]);
                    prices[own.to as usize].minus(P::of(own.cost.into()))
                }
                None if amount < 0 => {
                    (link.up, link.down) = (-amount, AMPLE);
                    P::of(penalty)
                }
                None => {
                    (link.up, link.down) = (AMPLE, amount);
                    P::default()
                }
            };
        }
        let order: Vec<u32> = hangings.into_iter().map(|(node, _)| node).collect();
        Self {
            tree: Tree::new(parents, links, &order),
            prices,
            ways,
            rooms: mixed().map(|arc| arc.room).collect(),
            origins,
        }
    }

    pub fn solve(mut self, arcs: &[Arc]) -> Option<Optimum> {
        let mut search = Search::new(self.ways.len());
        let mut cycle = Cycle::new(self.prices.len());
        while let Some(way) = search.entering(&self.ways, &self.prices) {
            self.pivot(way, &mut cycle);
        }
        let flows = self.flows(arcs)?;
        Some(Optimum { prices: self.least_prices(arcs, &flows), flows })
    }

    fn pivot(&mut self, entering: usize, cycle: &mut Cycle) {
        let (way @ Way { from, to, .. }, room) = (self.ways[entering], self.rooms[entering]);
        cycle.close(&self.tree.parents, [from, to]);
        // The loop runs from its apex down to `from`, and from `to` up again.
        let ([falling, rising], tree) = (&cycle.sides, &mut self.tree);
        let down = falling.iter().map(|&node| tree[node].down).min().unwrap_or(i64::MAX);
        let up = rising.iter().map(|&node| tree[node].up).min().unwrap_or(i64::MAX);
        let amount = room.min(down).min(up);
        if amount > 0 {
            falling.iter().for_each(|&node| tree[node].send_up(-amount));
            rising.iter().for_each(|&node| tree[node].send_up(amount));
        }
        // Of those that are left without room, the last on the way round from the apex leaves.
        let margin = way.margin(&self.prices);
        let mut link = Link { up: room - amount, down: amount, arc: entering as u32, size: 0 };
        let (side, place, other, parent, rise) = if up == amount {
            (link.up, link.down) = (link.down, link.up);
            (rising, rising.iter().rposition(|&node| tree[node].up == 0), falling, from, margin)
        } else if room == amount {
            return self.ways[entering].turn();
        } else {
            (
                falling,
                falling.iter().position(|&node| tree[node].down == 0),
                rising,
                to,
                P::default().minus(margin),
            )
        };
        let (stem, left) = side.split_at(place.expect("the narrowest link has no room left") + 1);
        let top = stem[stem.len() - 1];
        let leaving = tree[top];
        if let Some(way) =
            self.ways.get_mut(leaving.arc as usize).filter(|way| (way.from == top) != (leaving.up > 0))
        {
            way.turn();
        }
        tree.raise(top, rise, &mut self.prices);
        tree.rehang(stem, parent, link, left, other);
    }

    /// None if an artificial arc still carries something.
    fn flows(&self, arcs: &[Arc]) -> Option<Vec<i64>> {
        let mut flows = vec![0; arcs.len()];
        for (way, &origin) in self.ways.iter().zip(&self.origins) {
            let arc = &arcs[origin as usize];
            // A loop that is turned round shows that only in its cost.
            if way.from != arc.from || way.cost != P::of(arc.cost.into()) {
                flows[origin as usize] = arc.room;
            }
        }
        for (link, node) in self.tree.links.iter().zip(0..) {
            match self.origins.get(link.arc as usize).map(|&origin| origin as usize) {
                Some(arc) => flows[arc] = if arcs[arc].from == node { link.down } else { link.up },
                None if link.up.min(link.down) > 0 => return None,
                None => {}
            }
        }
        Some(flows)
    }

    /// A price can fall until it is 0, or a way out of its node would save. That is a distance, by the margins.
    fn least_prices(&self, arcs: &[Arc], flows: &[i64]) -> Vec<i128> {
        let (root, prices) = self.prices.split_last().expect("the root is last");
        let mut falls: Vec<Option<P>> = prices.iter().map(|price| Some(price.minus(*root))).collect();
        let open = arcs.iter().zip(flows).flat_map(|(arc, &flow)| {
            let margin =
                P::of(arc.cost.into()).plus(prices[arc.from as usize]).minus(prices[arc.to as usize]);
            let forth = (arc.to, Entry { arc: NO_ARC, from: arc.from, length: margin });
            let back = (arc.from, Entry { arc: NO_ARC, from: arc.to, length: P::default().minus(margin) });
            (flow < arc.room).then_some(forth).into_iter().chain((flow > 0).then_some(back))
        });
        shorten(&mut falls, open);
        prices
            .iter()
            .zip(falls)
            .map(|(price, fall)| price.minus(*root).minus(fall.unwrap_or_default()).into())
            .collect()
    }
}

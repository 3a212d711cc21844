//! How many things a picture has, and what follows from that.

use super::sketch::{NodeRole, PipeRole, Sketch};
use crate::model::Network;

/// Above this many pipes or nodes the page has filters, and on screen a label that finds no room waits for a zoom.
const CROWD: usize = 40;
/// Above this many, SVG alone cannot follow a drag.
pub(super) const LARGE: usize = 300;

/// From 0 to 1, as `count` goes from one size to another.
pub(super) fn ramp(count: usize, from: usize, to: usize) -> f64 {
    (count.clamp(from, to) - from) as f64 / (to - from) as f64
}

pub(super) fn haste(count: usize) -> f64 {
    ramp(count, 60, 220)
}

impl Sketch {
    pub fn is_crowded_by(network: &Network) -> bool {
        network.listed_count().max(network.node_count()) > CROWD
    }

    pub fn is_large_by(network: &Network) -> bool {
        network.listed_count().max(network.node_count()) > LARGE
    }

    /// Its own pipes or nodes, whichever are more. What a lesson adds comes last.
    pub(super) fn count(&self) -> usize {
        if let Some((count, _)) = self.counts_as {
            return count;
        }
        let pipes = self.pipes.partition_point(|pipe| pipe.role == PipeRole::Own) - self.two_way_count;
        pipes.max(self.nodes.partition_point(|node| node.role != NodeRole::Helper))
    }

    pub fn is_crowded(&self) -> bool {
        self.count() > CROWD
    }

    /// All its pipes or nodes, whichever are more.
    pub(super) fn size(&self) -> usize {
        self.counts_as.map_or((self.pipes.len() - self.two_way_count).max(self.nodes.len()), |(_, size)| size)
    }

    pub fn is_large(&self) -> bool {
        self.size() > LARGE
    }

    /// From 0 to 1: how much less is tried to make the picture neat. A tangle takes long to judge, and gains little.
    pub(super) fn haste(&self) -> f64 {
        haste(self.count())
    }

    /// From 0 to 1, so that a crowd's way of drawing sets in by degrees.
    pub(super) fn crowding(&self) -> f64 {
        ramp(self.count(), CROWD, 2 * CROWD)
    }
}

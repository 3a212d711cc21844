//! A network with its positions and title, and the edits to it.

mod edit;

use std::sync::Arc;

use kurbo::Point;

use crate::model::{IndexMap, Network};
pub(crate) use edit::Edit;

/// How far from the origin a node may lie.
pub(crate) const MAX_COORDINATE: i32 = 1_000_000_000;

/// A node's centre, in whole pixels at 100% zoom. `y` grows downward.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub x: i32,
    pub y: i32,
}

impl Position {
    pub fn near(point: Point) -> Self {
        let whole = |value: f64| (value.round() as i32).clamp(-MAX_COORDINATE, MAX_COORDINATE);
        Self { x: whole(point.x), y: whole(point.y) }
    }

    pub fn point(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }
}

/// A network, with the positions of its nodes and a title where it has them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    /// Shared, so that moving a node copies no pipes.
    pub(crate) network: Arc<Network>,
    /// By node. Nodes past the end have no position either.
    pub(crate) positions: Vec<Option<Position>>,
    pub(crate) title: String,
    /// A sentence on what to notice. It may give the answer away.
    pub(crate) note: String,
}

impl Document {
    /// The network.
    pub fn network(&self) -> &Network {
        &self.network
    }

    pub(crate) fn position(&self, node: usize) -> Option<Position> {
        self.positions.get(node).copied().flatten()
    }

    /// With its nodes and pipes where `map` puts them.
    pub(crate) fn remapped(&self, map: &IndexMap) -> Self {
        self.carried_to(Arc::new(self.network.remapped(map)), map)
    }

    /// Another network, with all that this document keeps beside its own. `map` leads from this one to it.
    pub(crate) fn carried_to(&self, network: Arc<Network>, map: &IndexMap) -> Self {
        let positions = map.nodes.carry(self.positions.iter().copied(), network.node_count());
        Self { network, positions, title: self.title.clone(), note: self.note.clone() }
    }

    pub(crate) fn points(&self) -> Vec<Point> {
        (0..self.network.node_count())
            .map(|node| self.position(node).map_or(Point::ZERO, Position::point))
            .collect()
    }

    pub(crate) fn with_points(self, points: &[Point]) -> Self {
        Self { positions: points.iter().map(|&point| Some(Position::near(point))).collect(), ..self }
    }
}

impl From<Network> for Document {
    fn from(network: Network) -> Self {
        Self { network: Arc::new(network), positions: Vec::new(), title: String::new(), note: String::new() }
    }
}

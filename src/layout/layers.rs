//! Columns by distance from the source. It takes near-linear time.

use kurbo::{Point, Size};

use super::links::{Links, UNLINKED};
use crate::model::Network;

const ASPECT: f64 = 1.35;
/// The share of pipes that lead to the next column, from which a network counts as layered.
const LAYERED: f64 = 0.9;
/// Up to this many links, neighbours in a column are swapped where that saves crossings.
const MAX_LINKS_SWAPPED: usize = 600;
/// Above this many nodes in a column, rows close up.
const ROOMY_ROWS: f64 = 8.0;

pub(super) struct Columns {
    /// From left to right, each from the top down.
    pub nodes: Vec<Vec<usize>>,
    pub column: Vec<usize>,
    /// Rows are 1 apart, and each column is centred on the source's level.
    pub height: Vec<f64>,
}

impl Columns {
    pub fn new(network: &Network, links: &Links) -> Self {
        Self::at_depths(
            with_sink_last(network, longest_paths(network).unwrap_or_else(|| hops(network, links))),
            links,
        )
    }

    /// No link but the sink's then passes over a column.
    pub fn by_hops(network: &Network, links: &Links) -> Self {
        Self::at_depths(with_sink_last(network, hops(network, links)), links)
    }

    fn at_depths(depth: Vec<u32>, links: &Links) -> Self {
        let mut nodes = vec![Vec::new(); depth.iter().max().map_or(0, |&deepest| deepest as usize + 1)];
        (0..depth.len()).for_each(|node| nodes[depth[node] as usize].push(node));
        nodes.retain(|column| !column.is_empty());
        let mut columns = Self { nodes, column: vec![0; depth.len()], height: vec![0.0; depth.len()] };
        let count = columns.nodes.len();
        (0..count).for_each(|index| columns.note_heights(index));
        for sweep in 0..5 {
            (0..count).for_each(|index| {
                columns.sort(if sweep % 2 == 0 { index } else { count - 1 - index }, sweep % 2 == 0, links)
            });
        }
        if links.count() <= MAX_LINKS_SWAPPED {
            (0..4 * count).for_each(|index| columns.swap_neighbours(index % count, links));
        }
        columns
    }

    fn note_heights(&mut self, index: usize) {
        let middle = (self.nodes[index].len() - 1) as f64 / 2.0;
        for (row, &node) in self.nodes[index].iter().enumerate() {
            (self.column[node], self.height[node]) = (index, row as f64 - middle);
        }
    }

    /// By the mean height of each node's neighbours on one side.
    fn sort(&mut self, index: usize, looks_left: bool, links: &Links) {
        let pull = |&node: &usize| {
            let others = links.of(node).iter().map(|&other| other as usize);
            let swept = others
                .filter(|&other| self.column[other] != index && (self.column[other] < index) == looks_left);
            let (sum, count) =
                swept.fold((0.0, 0.0), |(sum, count), other| (sum + self.height[other], count + 1.0));
            if count > 0.0 { sum / count } else { self.height[node] }
        };
        let mut pulled: Vec<(f64, usize)> =
            self.nodes[index].iter().map(|node| (pull(node), *node)).collect();
        pulled.sort_by(|one, other| one.0.total_cmp(&other.0));
        self.nodes[index] = pulled.into_iter().map(|(_, node)| node).collect();
        self.note_heights(index);
    }

    fn swap_neighbours(&mut self, index: usize, links: &Links) {
        for row in 1..self.nodes[index].len() {
            let crossings = |upper: usize, lower: usize| {
                let pairs = links.of(upper).iter().flat_map(|&one| {
                    links.of(lower).iter().map(move |&other| (one as usize, other as usize))
                });
                pairs
                    .filter(|&(one, other)| {
                        self.column[one] == self.column[other] && self.height[one] > self.height[other]
                    })
                    .count()
            };
            let (upper, lower) = (self.nodes[index][row - 1], self.nodes[index][row]);
            if crossings(lower, upper) < crossings(upper, lower) {
                self.nodes[index].swap(row - 1, row);
                self.note_heights(index);
            }
        }
    }

    pub fn tallest(&self) -> usize {
        self.nodes.iter().map(Vec::len).max().unwrap_or(1)
    }

    /// A matching is, and so is a grid from corner to corner.
    pub fn is_layered(&self, network: &Network) -> bool {
        let onward = network
            .pipes()
            .iter()
            .filter(|pipe| self.column[pipe.from()].abs_diff(self.column[pipe.to()]) == 1);
        self.tallest() > 1 && onward.count() as f64 >= LAYERED * network.pipes().len() as f64
    }

    /// Columns 1 apart.
    pub fn grid(&self) -> Vec<Point> {
        self.column
            .iter()
            .zip(&self.height)
            .map(|(&column, &height)| Point::new(column as f64, height))
            .collect()
    }

    /// Columns lie farther apart where the pipes between them cross, so that labels find room beside the crossings.
    /// A large picture is stretched, whichever way is short, towards the shape of a screen.
    pub fn spaced(&self, links: &Links, step: Size) -> Vec<Point> {
        let (across, down) = ((self.nodes.len() - 1).max(1) as f64, self.tallest() as f64);
        let mut between = vec![0usize; self.nodes.len()];
        links
            .pairs()
            .into_iter()
            .for_each(|(one, other)| between[self.column[one].min(self.column[other])] += 1);
        let tangle = |index: usize| {
            let uncrossed = self.nodes[index].len() + self.nodes[index + 1].len() - 1;
            (between[index] as f64 / uncrossed as f64).clamp(1.0, 3.0)
        };
        let least_row_gap = step.height * (ROOMY_ROWS / down).clamp(0.5, 1.0);
        let column_gap = step.width.max(ASPECT * down * step.height / 2.0 / across).min(3e8 / across);
        let (mut xs, mut worst) = (vec![0.0], 1.0f64);
        for index in 0..self.nodes.len() - 1 {
            worst = worst.max(tangle(index));
            xs.push(xs[index] + column_gap.max(step.width * (1.5 * tangle(index) - 0.5)));
        }
        let row_gap =
            (across * column_gap / 2.0 / down).clamp(least_row_gap * worst.sqrt(), 2.0 * step.height);
        self.column
            .iter()
            .zip(&self.height)
            .map(|(&column, &height)| Point::new(xs[column], height * row_gap))
            .collect()
    }
}

/// Depths at which every pipe runs rightward. `None` if there is a cycle, or if it makes a thin ribbon.
fn longest_paths(network: &Network) -> Option<Vec<u32>> {
    let count = network.node_count();
    let (mut onward, mut unmet) = (vec![Vec::new(); count], vec![0; count]);
    for pipe in network.pipes().iter().filter(|pipe| !pipe.is_loop() && !network.is_end(pipe.to())) {
        onward[pipe.from()].push(pipe.to() as u32);
        unmet[pipe.to()] += 1;
    }
    let mut depth: Vec<u32> =
        (0..count).map(|node| u32::from(network.has_ends() && node != network.source())).collect();
    let mut ready: Vec<usize> = (0..count).filter(|&node| unmet[node] == 0).collect();
    while let Some(node) = ready.pop() {
        for next in onward[node].iter().map(|&next| next as usize) {
            depth[next] = depth[next].max(depth[node] + 1);
            unmet[next] -= 1;
            ready.extend((unmet[next] == 0).then_some(next));
        }
    }
    let is_compact = |&depth: &u32| u64::from(depth).pow(2) <= 9 * count as u64;
    (unmet.iter().all(|&left| left == 0) && depth.iter().all(is_compact)).then_some(depth)
}

/// Hops from the source, whichever way the pipes run, but never through the sink.
fn hops(network: &Network, links: &Links) -> Vec<u32> {
    let mut depth = vec![UNLINKED; network.node_count()];
    depth[network.sink()] = 0;
    depth[network.source()] = 0;
    links.spread(network.source(), &mut depth);
    for node in 0..depth.len() {
        if depth[node] == UNLINKED {
            depth[node] = 1;
            links.spread(node, &mut depth);
        }
    }
    depth
}

fn with_sink_last(network: &Network, mut depth: Vec<u32>) -> Vec<u32> {
    if network.sink() != network.source() {
        depth[network.sink()] = depth.iter().max().map_or(1, |deepest| deepest + 1);
    }
    depth
}

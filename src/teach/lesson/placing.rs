//! Where S*, T* and the return pipe go, so that their pipes cross little. If one S* and one T* would still make a
//! tangle, each feed and drain gets a copy of its own, beside its node.

use kurbo::{CubicBez, ParamCurve, Point, Rect, Vec2};

use crate::document::Document;
use crate::geometry::{cheapest, compass, crosses, distance, extent, nearest_on_segment, unit};
use crate::layout::measure::{NODE_RADIUS, NameBox};

/// In a larger picture nothing is in the clear anyway.
const MAX_PLACED: usize = 200;
/// With more feeds and drains than this, there are copies.
const MAX_SHARING: usize = 8;
/// Copies have to save more crossings than this.
const CROSSINGS_FOR_ONE: usize = 2;
/// Spots lie on a grid of this many steps each way, which reaches so far beyond the nodes.
const GRID: u32 = 20;
const REACH: f64 = 200.0;
const STUBS: [f64; 3] = [170.0, 140.0, 200.0];
/// How far the return pipe may run from the outermost node, and swing out beyond its ends.
const RETURN_GAPS: [f64; 4] = [75.0, 120.0, 180.0, 250.0];
const RETURN_SWINGS: [f64; 2] = [0.0, 140.0];
const RETURN_PIECES: u32 = 16;
/// What a new node keeps from nodes and pipes, and a new pipe from nodes.
const NODE_ROOM: f64 = 160.0;
const PIPE_ROOM: f64 = 75.0;
/// Two pipes of one node are hard to tell apart above this cosine.
const NARROW: f64 = 0.9;
// What a place costs. Room that is lacking costs 2 a pixel.
const CROSSING: f64 = 100.0;
const PER_LENGTH: f64 = 0.04;
/// Screens have width to spare.
const PER_GROWTH: Vec2 = Vec2::new(0.06, 0.3);

pub(super) struct Placement {
    /// Each S* or T* that is drawn: whether it is S*, and its place.
    pub helpers: Vec<(bool, Point)>,
    /// For each feed and drain in turn, which of those it has.
    pub helper_of: Vec<usize>,
    pub return_controls: [Point; 2],
    /// What the nodes and the return pipe span.
    pub frame: Rect,
}

/// What is drawn so far.
#[derive(Clone)]
struct Drawn {
    /// Each with how much wider than usual it is, to either side.
    nodes: Vec<(Point, f64)>,
    lines: Vec<(Point, Point)>,
    frame: Rect,
    helpers: Vec<(bool, Point)>,
    crossings: usize,
    cost: f64,
}

impl Placement {
    pub fn of(document: &Document, surplus: &[i64], has_return: bool) -> Self {
        let (network, points) = (document.network(), document.points());
        let served: Vec<(bool, Point)> = surplus
            .iter()
            .zip(&points)
            .filter(|pair| *pair.0 != 0)
            .map(|(&amount, &at)| (amount > 0, at))
            .collect();
        let (frame, ends) = (extent(&points), (points[network.sink()], points[network.source()]));
        let shared = served.iter().map(|&(is_feed, _)| usize::from(!is_feed)).collect();
        if points.len().max(network.pipes().len()) > MAX_PLACED {
            let gap = (0.16 * frame.height()).max(REACH);
            let helpers = [(true, frame.y0 - gap), (false, frame.y1 + gap)]
                .map(|(is, y)| (is, Point::new(frame.center().x, y)));
            let return_controls = controls(&points, ends, 1.0, 1.6 * gap, 0.0);
            return Self {
                helpers: helpers.into(),
                helper_of: shared,
                return_controls,
                frame: frame.inflate(0.0, gap),
            };
        }
        let overhang = |node| NameBox::of(&network.name(node), 1.0).size.width / 2.0 - NODE_RADIUS;
        let own = Drawn {
            nodes: points.iter().enumerate().map(|(node, &at)| (at, overhang(node))).collect(),
            lines: network.pipes().iter().map(|pipe| (points[pipe.from()], points[pipe.to()])).collect(),
            frame,
            helpers: Vec::new(),
            crossings: 0,
            cost: 0.0,
        };
        let finish = |drawn: Drawn| {
            if has_return { drawn.with_return(&points, ends) } else { (drawn, [ends.0, ends.1]) }
        };
        let copies =
            finish(served.iter().fold(own.clone(), |drawn, &(is_feed, at)| drawn.with_copy(is_feed, at)));
        let one_each = |order: [bool; 2]| {
            let mut drawn =
                order.into_iter().fold(own.clone(), |drawn, is_feed| drawn.with_shared(is_feed, &served));
            drawn.helpers.sort_by_key(|helper| !helper.0);
            let done = finish(drawn);
            let cost = done.0.cost;
            (done, cost)
        };
        let single = cheapest(
            [[true, false], [false, true]].into_iter().filter(|_| served.len() <= MAX_SHARING).map(one_each),
        );
        let ((drawn, return_controls), helper_of) = match single {
            Some((single, _)) if single.0.crossings <= copies.0.crossings + CROSSINGS_FOR_ONE => {
                (single, shared)
            }
            _ => (copies, (0..served.len()).collect()),
        };
        Self { helpers: drawn.helpers, helper_of, return_controls, frame: drawn.frame }
    }

    pub fn has_copies(&self) -> bool {
        self.helpers.len() > 2
    }
}

impl Drawn {
    fn with_shared(self, is_feed: bool, served: &[(bool, Point)]) -> Self {
        let (area, share) = (self.frame.inflate(REACH, REACH), |count| f64::from(count) / f64::from(GRID));
        let row = |down| {
            (0..=GRID).map(move |across| {
                area.origin() + (share(across) * area.width(), share(down) * area.height())
            })
        };
        let nodes: Vec<Point> = served.iter().filter(|one| one.0 == is_feed).map(|one| one.1).collect();
        self.with_helper(is_feed, &nodes, (0..=GRID).flat_map(row))
    }

    fn with_copy(self, is_feed: bool, node: Point) -> Self {
        let ways = (0..16).map(|turn| unit(compass(6 + turn / 2) + compass(6 + turn.div_ceil(2))));
        self.with_helper(
            is_feed,
            &[node],
            STUBS.into_iter().flat_map(|length| ways.clone().map(move |way| node + way * length)),
        )
    }

    fn with_helper(mut self, is_feed: bool, served: &[Point], spots: impl Iterator<Item = Point>) -> Self {
        let pipes = |spot: Point| served.iter().map(move |&node| (spot, node));
        let cost = |spot: Point| {
            let nodes =
                self.nodes.iter().map(|&(at, overhang)| lack(distance(spot, at) - overhang, NODE_ROOM));
            let lines = self.lines.iter().map(|&line| lack(gap_to(spot, line), PIPE_ROOM));
            let own = pipes(spot).map(|pipe| self.cost_of(&[pipe]) + PER_LENGTH * distance(pipe.0, pipe.1));
            let bunched =
                pipes(spot).flat_map(|one| pipes(spot).map(move |other| narrowness(one, other) / 2.0));
            nodes.chain(lines).chain(own).chain(bunched).sum::<f64>() + self.growth(&[spot])
        };
        let (spot, cost) = cheapest(spots.map(|spot| (spot, cost(spot)))).unwrap_or_default();
        self.add(&pipes(spot).collect::<Vec<_>>(), cost);
        self.nodes.push((spot, 0.0));
        self.helpers.push((is_feed, spot));
        self
    }

    /// It runs round the network's own `points`, on either side.
    fn with_return(mut self, points: &[Point], ends: (Point, Point)) -> (Self, [Point; 2]) {
        let pieces = |[first, second]: [Point; 2]| {
            let curve = CubicBez::new(ends.0, first, second, ends.1);
            let at = |count| curve.eval(f64::from(count) / f64::from(RETURN_PIECES));
            (0..RETURN_PIECES).map(|count| (at(count), at(count + 1))).collect::<Vec<_>>()
        };
        let cost = |controls| {
            let pieces = pieces(controls);
            self.cost_of(&pieces) + self.growth(&pieces.iter().map(|piece| piece.0).collect::<Vec<_>>())
        };
        let courses = [1.0, -1.0].into_iter().flat_map(|side| RETURN_GAPS.map(|gap| (side, gap)));
        let courses = courses
            .flat_map(|(side, gap)| RETURN_SWINGS.map(|swing| controls(points, ends, side, gap, swing)));
        let (best, cost) = cheapest(courses.map(|controls| (controls, cost(controls)))).unwrap_or_default();
        self.add(&pieces(best), cost);
        (self, best)
    }

    fn crossings_of(&self, pieces: &[(Point, Point)]) -> usize {
        pieces.iter().map(|&piece| self.lines.iter().filter(|&&line| crosses(piece, line)).count()).sum()
    }

    /// Of one pipe, in pieces.
    fn cost_of(&self, pieces: &[(Point, Point)]) -> f64 {
        let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
        let passed =
            self.nodes.iter().filter(|node| node.0 != first.0 && node.0 != last.1).map(|&(at, overhang)| {
                let gap = pieces.iter().map(|&piece| gap_to(at, piece)).fold(f64::MAX, f64::min);
                2.0 * lack(gap - overhang / 2.0, PIPE_ROOM)
            });
        let bunched = self.lines.iter().flat_map(|&(one, other)| {
            [(one, other), (other, one)]
                .map(|line| narrowness(first, line) + narrowness((last.1, last.0), line))
        });
        passed.chain(bunched).sum::<f64>() + CROSSING * self.crossings_of(pieces) as f64
    }

    fn growth(&self, points: &[Point]) -> f64 {
        (self.frame.union(extent(points)).size() - self.frame.size()).to_vec2().dot(PER_GROWTH)
    }

    fn add(&mut self, lines: &[(Point, Point)], cost: f64) {
        (self.crossings, self.cost) = (self.crossings + self.crossings_of(lines), self.cost + cost);
        self.frame = lines.iter().fold(self.frame, |frame, line| frame.union_pt(line.0));
        self.lines.extend(lines);
    }
}

/// Of a curve that passes `gap` beyond the outermost point. The side 1 is below a network that runs to the right.
fn controls(points: &[Point], (from, to): (Point, Point), side: f64, gap: f64, swing: f64) -> [Point; 2] {
    let (along, outward) = (unit(from - to), unit(from - to).turn_90() * side);
    let reach = points.iter().map(|&point| (point - from).dot(outward)).fold(0.0, f64::max);
    let lift = outward * ((reach + gap) * 4.0 / 3.0);
    [from + lift + along * swing, to + lift - along * swing]
}

fn lack(gap: f64, wanted: f64) -> f64 {
    2.0 * (wanted - gap).max(0.0)
}

fn gap_to(point: Point, (start, end): (Point, Point)) -> f64 {
    distance(point, nearest_on_segment(point, start, end))
}

/// What it costs that two lines leave one point in nearly the same direction.
fn narrowness(one: (Point, Point), other: (Point, Point)) -> f64 {
    if one.0 != other.0 || one.1 == other.1 || other.0 == other.1 {
        return 0.0;
    }
    let cosine = unit(one.1 - one.0).dot(unit(other.1 - other.0));
    2.0 * CROSSING * (cosine - NARROW).max(0.0) / (1.0 - NARROW)
}

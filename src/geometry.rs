//! Plane geometry that layout and figure share. It uses only arithmetic and square roots, which give the
//! same bits on every platform.

use kurbo::{Point, Rect, Vec2};

/// The direction of `vector`, or rightward if it has none.
pub(crate) fn unit(vector: Vec2) -> Vec2 {
    let length = vector.hypot2().sqrt();
    if length > 1e-9 { vector / length } else { Vec2::new(1.0, 0.0) }
}

pub(crate) fn distance(one: Point, other: Point) -> f64 {
    (one - other).hypot2().sqrt()
}

pub(crate) fn nearest_on_segment(point: Point, start: Point, end: Point) -> Point {
    let along = (point - start).dot(end - start) / (end - start).hypot2().max(1e-9);
    start.lerp(end, along.clamp(0.0, 1.0))
}

/// Whether two segments pass through each other. To share an end is not enough.
pub(crate) fn crosses(one: (Point, Point), other: (Point, Point)) -> bool {
    let parts = |(start, end): (Point, Point), (left, right): (Point, Point)| {
        (end - start).cross(left - start) * (end - start).cross(right - start) < 0.0
    };
    parts(one, other) && parts(other, one)
}

/// The eight compass directions, clockwise on screen from the right.
pub(crate) fn compass(eighth: usize) -> Vec2 {
    const X: [f64; 8] = [1.0, 1.0, 0.0, -1.0, -1.0, -1.0, 0.0, 1.0];
    unit(Vec2::new(X[eighth % 8], X[(eighth + 6) % 8]))
}

pub(crate) fn extent(points: &[Point]) -> Rect {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold(Rect::from_points(first, first), |rect, &point| rect.union_pt(point))
}

/// The item of least cost, and that cost. The first wins a tie.
pub(crate) fn cheapest<T>(items: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    items.reduce(|best, item| if item.1 < best.1 { item } else { best })
}

//! The outline of polygons that overlap.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use kurbo::{BezPath, Point, Shape};

pub(super) fn closed(corners: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    corners.iter().take(1).for_each(|&first| path.move_to(first));
    corners.iter().skip(1).for_each(|&corner| path.line_to(corner));
    path.close_path();
    path
}

/// The outer borders, and those of the holes that hold one of `kept_out`. Any other hole would mean nothing.
pub(super) fn borders(polygons: &[Vec<Point>], kept_out: &[Point]) -> Vec<Vec<Point>> {
    let contours: Vec<Vec<[f64; 2]>> =
        polygons.iter().map(|polygon| polygon.iter().map(|point| [point.x, point.y]).collect()).collect();
    let as_points =
        |contour: Vec<[f64; 2]>| contour.into_iter().map(|[x, y]| Point::new(x, y)).collect::<Vec<_>>();
    let contours = contours
        .simplify_shape(FillRule::NonZero)
        .into_iter()
        .flat_map(|shape| shape.into_iter().enumerate());
    let is_kept = |(place, contour): &(usize, Vec<Point>)| {
        let path = closed(contour);
        *place == 0 || kept_out.iter().any(|&point| path.contains(point))
    };
    contours.map(|(place, contour)| (place, as_points(contour))).filter(is_kept).map(|kept| kept.1).collect()
}

//! The shading round a set of nodes: a box if no other node is in the way, else a hull, else a chain of halos.

use kurbo::{BezPath, ParamCurve, PathSeg, Point, Rect, Vec2};

use super::labels::{CAPTION_FONT, Placer};
use super::shapes::{NodeShape, Plan, Text};
use super::sketch::Sketch;
use super::union;
use crate::geometry::{cheapest, compass, distance, extent, unit};
use crate::layout::measure::NODE_RADIUS;

const CORNER: f64 = 52.0;
const CORNER_PIECES: u32 = 5;
const STEPS_PER_PIXEL: f64 = 1024.0;

#[derive(Default)]
pub(super) struct Outline {
    /// The region is the union of these.
    pub polygons: Vec<Vec<Point>>,
    pub caption: Option<Text>,
}

pub(super) fn outline(
    sketch: &Sketch,
    plan: &Plan,
    nodes: &[NodeShape],
    captions: &[(usize, Text)],
    placer: &Placer,
) -> Outline {
    let Some(region) = &sketch.region else { return Outline::default() };
    let polygons = cover(sketch, plan, nodes, captions, &|node| region.holds(node), plan.trim * plan.trim);
    if polygons.is_empty() {
        return Outline::default();
    }
    let corners = polygons.concat();
    let font_size = CAPTION_FONT * plan.magnify;
    let picture = sketch
        .extent()
        .scale_from_origin(1.0 / plan.glyph)
        .inflate(NODE_RADIUS, NODE_RADIUS)
        .union(extent(&corners));
    // A crowd has no clear space inside it.
    let near = if sketch.crowding() == 1.0 {
        extent(&corners).union_pt((corners[0].x, picture.y0)).union_pt((corners[0].x, picture.y1))
    } else {
        extent(&corners)
    };
    let rect = caption_spot(Text::size(&region.caption, font_size), near, picture, placer);
    let caption = Text { text: region.caption.clone(), rect, font_size, paint: region.paints().0 };
    Outline { polygons, caption: Some(caption) }
}

/// Convex polygons that together hold the nodes inside and no others. `padding` is against the usual.
fn cover(
    sketch: &Sketch,
    plan: &Plan,
    nodes: &[NodeShape],
    captions: &[(usize, Text)],
    is_inside: &dyn Fn(usize) -> bool,
    padding: f64,
) -> Vec<Vec<Point>> {
    let members: Vec<&NodeShape> = nodes.iter().filter(|node| is_inside(node.index)).collect();
    let is_clear = |polygon: &Vec<Point>| {
        let is_outside = |node: &NodeShape| {
            let beyond = |(start, end): (Point, Point)| {
                let outward = -unit(end - start).turn_90();
                let core = node.rect.size().to_vec2() / 2.0 - Vec2::splat(node.radius());
                let reach = node.radius() + (outward.x * core.x).abs() + (outward.y * core.y).abs();
                outward.dot(node.centre() - start) > reach + 6.0
            };
            sides(polygon).any(beyond)
        };
        nodes.iter().all(|node| is_inside(node.index) || is_outside(node))
    };
    let around = |node: &NodeShape, padding: f64| {
        let own = captions[captions.partition_point(|line| line.0 < node.index)..]
            .iter()
            .take_while(|line| line.0 == node.index);
        let mut points = halo(node, padding).to_vec();
        points.extend(own.flat_map(|line| {
            box_corners(line.1.rect.inflate(16.0 * plan.trim * plan.trim, 12.0 * plan.trim))
        }));
        points
    };
    let around_all = |padding: f64| members.iter().flat_map(|node| around(node, padding)).collect::<Vec<_>>();
    let mut polygons = Vec::new();
    if nodes.len() == sketch.nodes.len() && !members.is_empty() {
        let frame = extent(&around_all(42.0 * padding));
        // A box round a bent row of nodes would take in the labels of pipes that only pass by.
        let is_slice =
            members.len() < 3 || nodes.iter().all(|node| (frame.y0..frame.y1).contains(&node.centre().y));
        let whole = is_slice
            .then(|| box_corners(frame).to_vec())
            .into_iter()
            .chain([hull(around_all(30.0 * padding))]);
        polygons.extend(whole.into_iter().find(is_clear));
    }
    if polygons.is_empty() {
        let padding = (padding * (22.0 - 9.0 * sketch.crowding())).max(6.0 * plan.magnify);
        // Joining nodes up takes quadratic time, and in a tangle makes no clear shape.
        let is_joined = sketch.crowding() < 1.0;
        let with_caption = |node| is_joined.then(|| hull(around(node, padding))).filter(is_clear);
        polygons
            .extend(members.iter().map(|node| with_caption(node).unwrap_or(halo(node, padding).to_vec())));
        let pipes = sketch.pipes.iter().filter(|_| is_joined).map(|drawn| drawn.pipe);
        for pipe in pipes.filter(|pipe| is_inside(pipe.from()) && is_inside(pipe.to())) {
            let ends =
                [pipe.from(), pipe.to()].map(|node| halo(&NodeShape::new(sketch, plan, node), padding));
            polygons.extend(Some(hull(ends.concat())).filter(is_clear));
        }
    }
    polygons
}

/// The border of a named cut that no one line can show, in pieces. A later cut keeps farther out.
pub(super) fn border(
    sketch: &Sketch,
    plan: &Plan,
    nodes: &[NodeShape],
    inside: &[bool],
    rank: usize,
) -> Vec<Vec<Point>> {
    let polygons = cover(sketch, plan, nodes, &[], &|node| inside[node], 0.35 + 0.25 * (rank % 3) as f64);
    let mut pieces = union::borders(&polygons, &centres_outside(nodes, &|node| inside[node]));
    pieces.iter_mut().for_each(|piece| piece.push(piece[0]));
    pieces
}

fn centres_outside(nodes: &[NodeShape], is_inside: &dyn Fn(usize) -> bool) -> Vec<Point> {
    nodes.iter().filter(|node| !is_inside(node.index)).map(NodeShape::centre).collect()
}

/// What is shaded, from the `polygons` of an outline. It takes a while, so only a scene that is shown gets it.
pub(super) fn shading(sketch: &Sketch, nodes: &[NodeShape], polygons: &[Vec<Point>]) -> Vec<BezPath> {
    let shapes: Vec<BezPath> = polygons.iter().map(|polygon| rounded(polygon)).collect();
    let Some(region) = sketch.region.as_ref().filter(|_| shapes.len() > 2 && sketch.crowding() < 1.0) else {
        return shapes;
    };
    let along = |segment: PathSeg| {
        (0..CORNER_PIECES).map(move |piece| segment.eval(f64::from(piece) / f64::from(CORNER_PIECES)))
    };
    let flattened: Vec<Vec<Point>> = shapes
        .iter()
        .map(|shape| {
            shape
                .segments()
                .filter(|part| matches!(part, PathSeg::Cubic(_)))
                .flat_map(|part| along(part).chain([part.end()]))
                .collect()
        })
        .collect();
    let borders = union::borders(&flattened, &centres_outside(nodes, &|node| region.holds(node)));
    borders.iter().map(|border| union::closed(border)).collect()
}

/// Above or below the region, as near as is clear. Beyond the whole `picture` there is always room.
fn caption_spot(size: kurbo::Size, region: Rect, picture: Rect, placer: &Placer) -> Rect {
    let gap = size.height * 0.85;
    let mut spots = Vec::new();
    for step in (0..14).map(f64::from) {
        let farther = [picture.y0 - gap * (step + 1.0), picture.y1 + gap * (step + 1.0)];
        for (side, y) in [region.y0 - gap * (step + 1.0), region.y1 + gap * (step + 1.0)]
            .into_iter()
            .chain(farther)
            .enumerate()
        {
            for shift in [0.0, -0.3, 0.3] {
                let leeway = ((picture.width() - size.width) / 2.0).max(0.0);
                let x = (region.center().x + shift * size.width)
                    .clamp(picture.center().x - leeway, picture.center().x + leeway);
                let rect = Rect::from_center_size((x, y), size);
                let away = (region.y0 - y).max(y - region.y1) / gap;
                spots.push((
                    rect,
                    placer.cost(rect, None, 0.0) + away + 0.4 * side as f64 + 2.0 * shift.abs(),
                ));
            }
        }
    }
    cheapest(spots.into_iter()).map_or(region, |(rect, _)| rect)
}

fn box_corners(rect: Rect) -> [Point; 4] {
    [(rect.x0, rect.y0), (rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)].map(Point::from)
}

/// An octagon round the node, clockwise on screen like every polygon here.
fn halo(node: &NodeShape, padding: f64) -> [Point; 8] {
    let core = node.rect.size().to_vec2() / 2.0 - Vec2::splat(node.radius());
    std::array::from_fn(|eighth| {
        let direction = unit(compass(eighth) + compass(eighth + 1));
        let corner = Vec2::new(core.x.copysign(direction.x), core.y.copysign(direction.y));
        node.centre() + corner + direction * (1.08 * (node.radius() + padding))
    })
}

fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    (0..polygon.len()).map(|corner| (polygon[corner], polygon[(corner + 1) % polygon.len()]))
}

/// The convex hull, by Andrew's monotone chain.
fn hull(mut sorted: Vec<Point>) -> Vec<Point> {
    // Rounding noise must not reorder the points of a vertical side.
    let key = |point: &Point| [point.x, point.y].map(|value| (value * STEPS_PER_PIXEL) as i64);
    sorted.sort_by_key(key);
    let mut hull: Vec<Point> = Vec::new();
    for _ in 0..2 {
        let floor = hull.len();
        for &point in &sorted {
            while let [.., before, last] = hull[floor..]
                && (last - before).cross(point - before) <= 1.0
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        sorted.reverse();
    }
    hull
}

fn rounded(polygon: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    for (index, (corner, next)) in sides(polygon).enumerate() {
        let previous = polygon[(index + polygon.len() - 1) % polygon.len()];
        let cut = CORNER.min(distance(corner, previous) / 2.0).min(distance(corner, next) / 2.0);
        let (start, end) = (corner + unit(previous - corner) * cut, corner + unit(next - corner) * cut);
        if index == 0 {
            path.move_to(start);
        } else {
            path.line_to(start);
        }
        path.curve_to(start.lerp(corner, 0.6), end.lerp(corner, 0.6), end);
    }
    path.close_path();
    path
}

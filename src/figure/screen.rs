//! A sketch as the page shows it: filtered, at a zoom, and open to hit tests.
//!
//! A small sketch is all SVG. In a large one only what is near or selected is; the rest goes to a canvas
//! as plain lines, and need not be painted again while a node is dragged.

use kurbo::{ParamCurve, Point, Rect};
use serde::{Deserialize, Serialize};

use super::canvas::{self, Batch};
use super::crowd::{LARGE, ramp};
use super::scene::Scene;
use super::shapes::Plan;
use super::sketch::{Carrying, Emphasis, NodeRole, PipeRole, Sketch};
use super::stretch::Stretch;
use super::svg;
use crate::geometry::{cheapest, distance, nearest_on_segment};

/// The zoom from which labels can be read.
const LEGIBLE: f64 = 0.5;
/// The zoom below which a node is a dot.
const DOTS: f64 = 0.17;
const MAX_SVG_PIPES: usize = LARGE;
const MAX_MARKS: usize = 30;
const MAX_SVG_NODES: usize = 500;
/// Up to this many lines can be told apart, so they get arrowheads and take clicks.
const MAX_DISTINCT_LINES: usize = 1500;
/// Above this many pipes, those that are filtered out are not even hinted at.
const MAX_GHOSTS: usize = 6000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Filter {
    #[default]
    All,
    Carrying,
    Saturated,
    Always,
    Border,
}

/// What the user looks at.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Lens {
    /// Left, top, right and bottom of what is in view.
    pub window: [f64; 4],
    pub zoom: f64,
    pub glyph: f64,
    pub stretch: Stretch,
    pub filter: Filter,
    pub node: Option<usize>,
    pub pipe: Option<usize>,
    /// Whether a node is being dragged, when speed counts for more than structure.
    pub rough: bool,
}

/// What the page needs to show a picture and put handles on it. Places are in glyph pixels.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Drawing {
    title: &'static str,
    /// A residual network in words, for a screen reader.
    description: String,
    svg: String,
    /// A glyph pixel, in the units of positions.
    glyph: f64,
    /// Left, top, right and bottom of all that is drawn.
    bounds: [f64; 4],
    nodes: Vec<Handle>,
    pipes: Vec<Handle>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Handle {
    index: usize,
    /// Left, top, right and bottom of a node or of a pipe's label.
    rect: [f64; 4],
    /// A pipe's course.
    path: String,
    name: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "index", rename_all = "camelCase")]
pub(crate) enum Hit {
    Node(usize),
    Rim(usize),
    Pipe(usize),
}

impl Sketch {
    /// A path may pass the nodes that the method adds.
    fn can_pick(&self, node: usize) -> bool {
        self.nodes[node].role != NodeRole::Helper || self.tracing.is_some()
    }

    /// Whether a pipe passes the filter, and touches `node` if one is singled out in a crowd.
    pub fn brings_out(&self, index: usize, filter: Filter, node: Option<usize>) -> bool {
        let drawn = &self.pipes[index];
        let passes = match filter {
            Filter::All => true,
            Filter::Carrying => drawn.flow().is_some_and(|flow| flow != 0),
            Filter::Saturated => drawn.is_saturated(),
            Filter::Always => drawn.is_saturated() && drawn.carrying != Carrying::FullHere,
            Filter::Border => self
                .region
                .as_ref()
                .is_some_and(|region| region.holds(drawn.pipe.from()) != region.holds(drawn.pipe.to())),
        };
        node.map_or(passes, |node| drawn.pipe.touches(node))
    }
}

pub(crate) struct Screen {
    scene: Scene,
    pub zoom: f64,
    pub window: Rect,
    /// The pipes left to the canvas, and whether each is brought out.
    still_pipes: Vec<(usize, bool)>,
    has_still_nodes: bool,
    is_rough: bool,
}

impl Screen {
    pub fn new(sketch: &Sketch, lens: &Lens) -> Self {
        let (is_crowded, zoom) = (sketch.is_crowded(), lens.zoom);
        let node = lens.node.filter(|_| is_crowded);
        let lens = &Lens { pipe: lens.pipe.filter(|_| !sketch.is_residual()), ..*lens };
        // In a crowd, a few marked pipes can only be found if the rest step back.
        let is_marked =
            |pipe: usize| !matches!(sketch.pipes[pipe].emphasis, Emphasis::Plain | Emphasis::Summed { .. });
        let has_few_marks =
            is_crowded && (1..=MAX_MARKS).contains(&sketch.listed().filter(|&pipe| is_marked(pipe)).count());
        let is_wanted = |pipe| match node {
            _ if Some(pipe) == lens.pipe => true,
            None if has_few_marks => is_marked(pipe),
            _ => sketch.brings_out(pipe, lens.filter, node),
        };
        let window = Rect::new(lens.window[0], lens.window[1], lens.window[2], lens.window[3]);
        // Zooming into a crowd makes room between things instead of making them larger.
        // From very far, glyphs stop shrinking too: browsers cannot set huge text and scale it down.
        let (mut plan, shown) = (Plan::whole(sketch, lens.glyph), zoom * lens.glyph);
        if is_crowded {
            (plan.glyph, plan.drops_labels) = (shown.clamp(DOTS, 1.0) / zoom, true);
        }
        let glyph_zoom = zoom * plan.glyph;
        plan.pipes.iter_mut().for_each(|(pipe, is_faded)| *is_faded = !is_wanted(*pipe));
        let mut still_pipes = Vec::new();
        plan.magnify = 1.0 + (0.9 / glyph_zoom - 1.0).max(0.0) * sketch.crowding();
        // Towards a large picture, labels too small to read give way to plain lines by degrees.
        if shown < LEGIBLE * ramp(sketch.count(), LARGE / 3, LARGE) {
            plan.line_width = Some(1.0 / glyph_zoom);
        }
        if sketch.is_large() {
            let near = window.inflate(60.0, 60.0);
            let is_near = |node: usize| near.contains(sketch.nodes[node].at);
            plan.window = Some(window.scale_from_origin(1.0 / plan.glyph));
            plan.nodes.retain(|&node| is_near(node));
            if plan.nodes.len() > MAX_SVG_NODES || zoom < DOTS {
                plan.nodes.retain(|&other| sketch.nodes[other].is_landmark() || Some(other) == node);
            }
            let is_lifted = |&(pipe, is_faded): &(usize, bool)| {
                let ends = &sketch.pipes[pipe].pipe;
                !is_faded
                    && (node.is_some()
                        || has_few_marks
                        || (zoom >= LEGIBLE && (is_near(ends.from()) || is_near(ends.to()))))
            };
            let most = if node.is_some() { MAX_DISTINCT_LINES } else { MAX_SVG_PIPES };
            let count = plan.pipes.iter().filter(|pipe| is_lifted(pipe)).count();
            plan.pipes.retain(|pipe| {
                let stays = Some(pipe.0) == lens.pipe || (count <= most && is_lifted(pipe));
                if !stays && (!pipe.1 || sketch.pipes.len() <= MAX_GHOSTS) {
                    still_pipes.push((pipe.0, !pipe.1));
                }
                stays
            });
            plan.line_width =
                (zoom < LEGIBLE || plan.pipes.len() > MAX_SVG_PIPES).then_some(1.0 / glyph_zoom);
        }
        let has_still_nodes = plan.nodes.len() < sketch.nodes.len();
        Self {
            scene: Scene::new(sketch, &plan),
            zoom,
            window,
            still_pipes,
            has_still_nodes,
            is_rough: lens.rough && plan.line_width.is_some(),
        }
    }

    pub fn drawing(&self, sketch: &Sketch) -> Drawing {
        let whole = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1].map(f64::round);
        let nodes = self.scene.nodes.iter().filter(|node| sketch.can_pick(node.index)).map(|shape| {
            let node = &sketch.nodes[shape.index];
            let caption = node.caption.iter().map(|caption| &caption.text).chain(&node.price);
            let caption: String = caption.map(|line| format!(", {line}")).collect();
            Handle {
                index: node.origin,
                rect: whole(shape.rect),
                path: String::new(),
                name: format!("Node {}{caption}", node.name),
            }
        });
        let pipes = self
            .scene
            .pipes
            .iter()
            .filter(|pipe| sketch.pipes[pipe.index].role == PipeRole::Own && !sketch.is_residual())
            .map(|shape| Handle {
                index: shape.index,
                rect: whole(
                    shape
                        .writing()
                        .next()
                        .unwrap_or(Rect::from_center_size(shape.shaft.eval(0.5), (16.0, 16.0))),
                ),
                path: svg::shaft_path(shape),
                name: format!("Pipe {}", sketch.describe(shape.index)),
            });
        let arcs = (0..sketch.pipes.len()).filter(|_| sketch.is_residual() && !sketch.is_crowded());
        let arcs = arcs.map(|arc| sketch.describe(arc));
        let most = if self.is_rough { 0 } else { usize::MAX };
        Drawing {
            title: sketch.title(),
            description: format!("{}. {}", sketch.title(), arcs.collect::<Vec<_>>().join("; ")),
            svg: svg::on_screen(sketch, &self.scene, self.is_rough),
            glyph: self.scene.glyph,
            bounds: whole(self.scene.bounds),
            nodes: nodes.take(most).collect(),
            pipes: pipes.take(most).collect(),
        }
    }

    fn distinct_lines(&self) -> Option<impl Iterator<Item = usize> + Clone> {
        let lines = self.still_pipes.iter().filter(|pipe| pipe.1).map(|pipe| pipe.0);
        lines.clone().nth(MAX_DISTINCT_LINES).is_none().then_some(lines)
    }

    /// What the canvas shows, from the bottom up.
    pub fn batches(&self, sketch: &Sketch) -> Vec<Batch> {
        let dots = self.has_still_nodes.then(|| canvas::dots(sketch, self.window, self.zoom));
        let mut batches =
            canvas::lines(sketch, &self.still_pipes, self.window, self.zoom, self.distinct_lines().is_some());
        batches.extend(dots.into_iter().flatten());
        batches
    }

    /// What lies at `point`. `slack` is how far off the pointer may be, in the units of positions.
    /// An arc counts as the node that it leads to.
    pub fn hit(&self, sketch: &Sketch, point: Point, slack: f64) -> Option<Hit> {
        let origin = |node: usize| sketch.nodes[node].origin;
        Some(match self.nearest(sketch, point, slack)? {
            Hit::Node(node) => Hit::Node(origin(node)),
            Hit::Rim(node) => Hit::Rim(origin(node)),
            Hit::Pipe(arc) if sketch.is_residual() => Hit::Node(origin(sketch.pipes[arc].pipe.to())),
            pipe => pipe,
        })
    }

    fn nearest(&self, sketch: &Sketch, point: Point, slack: f64) -> Option<Hit> {
        let (inner, reach) = ((point.to_vec2() / self.scene.glyph).to_point(), slack / self.scene.glyph);
        let own_nodes = self.scene.nodes.iter().filter(|node| sketch.can_pick(node.index));
        let nearest_node = cheapest(own_nodes.map(|node| (node.index, node.distance_to(inner))));
        let own_pipes = self.scene.pipes.iter().filter(|pipe| {
            !pipe.is_faded && (sketch.is_residual() || sketch.pipes[pipe.index].role == PipeRole::Own)
        });
        if let Some((node, ..=-5.0)) = nearest_node {
            return Some(Hit::Node(node));
        }
        if let Some(pipe) = own_pipes.clone().find(|pipe| pipe.writing().any(|rect| rect.contains(inner))) {
            return Some(Hit::Pipe(pipe.index));
        }
        if let Some((node, _)) = nearest_node.filter(|&(_, gap)| gap <= reach * 1.5) {
            return Some(if self.zoom < DOTS { Hit::Node(node) } else { Hit::Rim(node) });
        }
        if self.has_still_nodes {
            let dots = sketch.nodes.iter().enumerate().filter(|(_, node)| node.role == NodeRole::Inner);
            let nearest = cheapest(dots.map(|(index, node)| (index, distance(node.at, point))));
            if let Some((node, _)) = nearest.filter(|&(_, gap)| gap <= slack) {
                return Some(Hit::Node(node));
            }
        }
        let gap_to =
            |point: Point, start: Point, end: Point| distance(point, nearest_on_segment(point, start, end));
        let drawn = own_pipes.map(|pipe| {
            let gaps =
                pipe.samples().zip(pipe.samples().skip(1)).map(|(start, end)| gap_to(inner, start, end));
            (pipe.index, gaps.fold(f64::MAX, f64::min) - pipe.width / 2.0)
        });
        let still = self
            .distinct_lines()
            .into_iter()
            .flatten()
            .filter(|&pipe| sketch.pipes[pipe].role == PipeRole::Own)
            .map(|index| {
                let pipe = &sketch.pipes[index].pipe;
                (
                    index,
                    gap_to(point, sketch.nodes[pipe.from()].at, sketch.nodes[pipe.to()].at)
                        / self.scene.glyph,
                )
            });
        cheapest(drawn.chain(still)).filter(|&(_, gap)| gap <= reach / 2.0).map(|(pipe, _)| Hit::Pipe(pipe))
    }
}

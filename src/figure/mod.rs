//! Pictures. A sketch says what to show, a scene gives it geometry, and a writer turns that into text.

mod canvas;
mod crowd;
mod cut_line;
mod fit;
mod footer;
mod labels;
mod look;
mod notes;
mod palette;
mod pieces;
mod print;
mod region;
mod residual;
mod route;
mod scene;
pub(crate) mod screen;
mod shapes;
mod sketch;
mod stage;
mod stretch;
mod style;
mod svg;
#[cfg(test)]
mod tests;
mod tex;
mod tikz;
mod two_way;
mod union;

use kurbo::Point;
use serde::Deserialize;

use crate::document::Document;
use crate::format::Writing;
use crate::layout;
pub(crate) use canvas::Batch;
pub use look::Look;
pub(crate) use palette::Paint;
pub(crate) use print::Pairing;
pub(crate) use residual::Pictures;
use scene::Scene;
use shapes::Plan;
use sketch::MAX_DRAWN_CUTS;
pub(crate) use sketch::{
    Carrying, Emphasis, Footer, NodeRole, PipeRole, Region, Sketch, SketchNode, SketchPipe,
};
pub(crate) use stage::{Fit, Stage};
pub(crate) use stretch::Stretch;

/// Tidying spreads the nodes by this factor, so many times at most.
const SPREAD: f64 = 1.12;
const MAX_SPREADS: usize = 10;
/// In haste, so many spreads are passed over between two that are judged.
const HASTY_SPREADS: f64 = 3.0;
/// Fewer pipes print well in any shape, and more in none.
const PRINTED_PIPES: std::ops::RangeInclusive<usize> = 14..=28;
const STRETCHES: [f64; 3] = [1.0, 1.3, 1.6];
/// In points of the labels' size.
const ROOM_FOR_A_PROOF: f64 = 0.4;

/// A kind of figure. Both carry their document, so [`read`](crate::read) gets the network back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Picture {
    /// SVG that needs no stylesheet.
    Svg,
    /// TikZ that compiles alone or through `\input`.
    Tikz,
}

/// `pictures` as a file that carries `document`.
pub(crate) fn export(pictures: Pictures, pairing: Pairing, document: &Document, picture: Picture) -> Writing {
    let pictures = pictures.paired(pairing);
    let mut panels = pictures.for_print(pairing);
    panels[0].scene.add_footer(&pictures);
    let mut warnings = print::legibility(&panels);
    if pictures.first.cuts.len() == MAX_DRAWN_CUTS && document.cuts.len() > MAX_DRAWN_CUTS {
        warnings.push(format!("only the first {MAX_DRAWN_CUTS} named cuts are drawn"));
    }
    let text = match picture {
        Picture::Svg => svg::file(&panels, document),
        Picture::Tikz => {
            warnings.extend(tex::warnings(&panels));
            tikz::file(&panels, document)
        }
    };
    Writing { text, warnings }
}

/// Lays the document out afresh, and spreads it for as long as that gives labels a clear place.
pub(crate) fn tidy(document: Document) -> Document {
    let mut points = layout::arrange(document.network());
    // A larger picture takes longer to judge, and gains less.
    let count = points.len().max(document.network().pipes().len());
    let spreads = MAX_SPREADS as f64 * (1.0 - crowd::ramp(count, crowd::LARGE / 4, crowd::LARGE));
    let stride = 1 + (HASTY_SPREADS * crowd::haste(count)) as usize;
    let mut best = (points.clone(), usize::MAX);
    for spread in (0..spreads as usize).step_by(stride).filter(|_| spreads as usize > stride) {
        let sketch = Sketch::question(&document.clone().with_points(&points));
        let scene = Scene::new(&sketch, &Plan::whole(&sketch, 1.0));
        let flaws = 20 * scene.conflicts + 6 * scene.crossed + 2 * scene.displaced;
        if flaws + spread < best.1 {
            best = (points.clone(), flaws + spread);
        }
        if flaws == 0 {
            break;
        }
        let factor = (0..stride).fold(1.0, |factor, _| factor * SPREAD);
        points.iter_mut().for_each(|point| *point = Point::new(point.x * factor, point.y * factor));
    }
    let document = document.with_points(&best.0);
    if PRINTED_PIPES.contains(&document.network().pipes().len()) { upright(document) } else { document }
}

/// A page has height to spare, so a picture that would print too small is stretched downward, if that helps.
fn upright(document: Document) -> Document {
    let stretched = |factor: f64| {
        let points: Vec<Point> =
            document.points().iter().map(|point| Point::new(point.x, point.y * factor)).collect();
        document.clone().with_points(&points)
    };
    let prints = |document: &Document| {
        let mut sketch = Sketch::question(document);
        sketch.show_flows(
            document.network().pipes().iter().map(|pipe| pipe.upper().unwrap_or(pipe.lower) as i64),
        );
        let width = Pictures::new(sketch, Look::Pipes).for_print(Pairing::Flow)[0].scene.bounds.width();
        print::printed_font(width) > print::PRINT_FONT + ROOM_FOR_A_PROOF
    };
    STRETCHES.into_iter().map(stretched).find(prints).unwrap_or(document)
}

/// The document with a position for every node. Those it has are kept, unless they are too few to build on.
pub(crate) fn positioned(document: Document) -> Document {
    let placed = document.positions.iter().flatten().count();
    match document.network().node_count() - placed {
        0 => document,
        missing if placed == 0 || missing > placed.clamp(8, 100) => tidy(document),
        _ => {
            let points = layout::complete(&document);
            document.with_points(&points)
        }
    }
}

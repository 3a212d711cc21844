//! Pictures. A sketch says what to show, a scene gives it geometry, and a writer turns that into text.

mod arrows;
mod canvas;
mod cut_line;
mod labels;
mod palette;
mod region;
mod route;
mod scene;
pub(crate) mod screen;
mod shapes;
mod sketch;
mod style;
mod svg;
#[cfg(test)]
mod tests;
mod tikz;

use kurbo::Point;
use serde::Deserialize;

use crate::document::Document;
use crate::layout;
pub(crate) use canvas::Batch;
pub(crate) use palette::Paint;
use scene::Scene;
use shapes::Plan;
pub(crate) use sketch::{Carrying, Emphasis, NodeRole, PipeRole, Region, Sketch, SketchNode, SketchPipe};

const PAGE_PIXELS: f64 = 600.0;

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

/// `sketch` as a file that carries `document`, less its note, which may give the answer away.
pub(crate) fn export(sketch: &Sketch, document: &Document, picture: Picture, keeps_note: bool) -> String {
    let note = if keeps_note { document.note.clone() } else { String::new() };
    let document = Document { note, ..document.clone() };
    // A page is narrow, so there glyphs are as large as fits.
    let glyph = if picture == Picture::Tikz { sketch.fit(PAGE_PIXELS, 2.0 * PAGE_PIXELS).0 } else { 1.0 };
    let scene = Scene::new(sketch, &Plan::whole(sketch, glyph));
    match picture {
        Picture::Svg => svg::file(sketch, &scene, &document),
        Picture::Tikz => tikz::file(sketch, &scene, &document),
    }
}

/// Lays the document out afresh, and spreads it until every label has room.
pub(crate) fn tidy(document: Document) -> Document {
    let mut points = layout::arrange(document.network());
    let mut document = document.with_points(&points);
    if Sketch::is_crowded_by(document.network()) {
        return document;
    }
    for _ in 0..10 {
        let sketch = Sketch::question(&document);
        if Scene::new(&sketch, &Plan::whole(&sketch, 1.0)).conflicts == 0 {
            break;
        }
        points.iter_mut().for_each(|point| *point = Point::new(point.x * 1.12, point.y * 1.12));
        document = document.with_points(&points);
    }
    document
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

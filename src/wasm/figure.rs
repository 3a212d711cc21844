//! One picture of a document, with its words and its table, and that picture as the page shows it.

use std::rc::Rc;

use kurbo::Point;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::boundary::{from_js, to_js};
use super::canvas;
use crate::error::Error;
use crate::figure::screen::{self, Drawing, Filter, Hit, Lens};
use crate::figure::{NodeRole, Sketch};
use crate::show::{Column, Row};
use crate::teach::Story;

#[derive(Serialize, Tsify)]
pub struct Fit {
    glyph: f64,
    /// Left, top, right and bottom.
    bounds: [f64; 4],
}

#[wasm_bindgen]
pub struct Figure {
    sketch: Rc<Sketch>,
    story: Story,
}

impl Figure {
    pub(super) fn new((sketch, story): (Sketch, Story)) -> Self {
        Self { sketch: Rc::new(sketch), story }
    }
}

#[wasm_bindgen]
impl Figure {
    pub fn story(&self) -> Ts<Story> {
        to_js(&self.story)
    }

    #[wasm_bindgen(js_name = isLarge)]
    pub fn is_large(&self) -> bool {
        self.sketch.is_large()
    }

    #[wasm_bindgen(js_name = hasProof)]
    pub fn has_proof(&self) -> bool {
        self.sketch.region.is_some()
    }

    #[wasm_bindgen(js_name = hasFlow)]
    pub fn has_flow(&self) -> bool {
        self.sketch.pipes.iter().any(|pipe| pipe.flow().is_some())
    }

    #[wasm_bindgen(js_name = showsRoom)]
    pub fn shows_room(&self) -> bool {
        self.sketch.pipes.first().is_some_and(|pipe| pipe.rooms().is_some())
    }

    #[wasm_bindgen(js_name = hasLowerBounds)]
    pub fn has_lower_bounds(&self) -> bool {
        self.sketch.has_lower_bounds()
    }

    #[wasm_bindgen(js_name = hasHelpers)]
    pub fn has_helpers(&self) -> bool {
        self.sketch.nodes.last().is_some_and(|node| node.role == NodeRole::Helper)
    }

    /// The paints of the halos that it has.
    pub fn halos(&self) -> Vec<String> {
        self.sketch.halos().into_iter().map(|paint| paint.name().to_owned()).collect()
    }

    pub fn fit(&self, width: f64, height: f64) -> Ts<Fit> {
        let (glyph, bounds) = self.sketch.fit(width, height);
        to_js(&Fit { glyph, bounds: [bounds.x0, bounds.y0, bounds.x1, bounds.y1] })
    }

    pub fn through(&self, lens: Ts<Lens>) -> Result<Screen, Error> {
        Ok(Screen { screen: screen::Screen::new(&self.sketch, &from_js(lens)?), sketch: self.sketch.clone() })
    }

    pub fn rows(
        &self,
        filter: Ts<Filter>,
        node: Option<usize>,
        column: Ts<Column>,
    ) -> Result<Vec<u32>, Error> {
        Ok(self.sketch.rows(from_js(filter)?, node, from_js(column)?))
    }

    pub fn row(&self, pipe: usize) -> Option<Ts<Row>> {
        self.sketch.row(pipe).as_ref().map(to_js)
    }
}

#[wasm_bindgen]
pub struct Screen {
    sketch: Rc<Sketch>,
    screen: screen::Screen,
}

#[wasm_bindgen]
impl Screen {
    pub fn drawing(&self) -> Ts<Drawing> {
        to_js(&self.screen.drawing(&self.sketch))
    }

    /// Paints what the drawing leaves to the canvas.
    pub fn paint(&self, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
        canvas::paint(canvas, &self.screen, &self.sketch)
    }

    /// `slack` is how far off the pointer may be, in the units of positions.
    pub fn hit(&self, x: f64, y: f64, slack: f64) -> Option<Ts<Hit>> {
        self.screen.hit(&self.sketch, Point::new(x, y), slack).as_ref().map(to_js)
    }
}

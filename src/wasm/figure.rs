//! One picture of a document, with its words and its table, and that picture as the page shows it.

use std::rc::Rc;

use kurbo::Point;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::boundary::{from_js, to_js};
use super::canvas;
use crate::error::Error;
use crate::figure::screen::{self, Drawing, Filter, Hit, Lens};
use crate::figure::{Fit, Pictures, Sketch, Stage, Stretch};
use crate::show::{Column, Row};
use crate::teach::Story;

#[wasm_bindgen]
pub struct Figure {
    pictures: Rc<Pictures>,
    story: Story,
}

impl Figure {
    pub(super) fn new(pictures: Pictures, story: Story) -> Self {
        Self { pictures: Rc::new(pictures), story }
    }
}

#[wasm_bindgen]
impl Figure {
    pub fn story(&self) -> Ts<Story> {
        to_js(&self.story)
    }

    #[wasm_bindgen(js_name = isLarge)]
    pub fn is_large(&self) -> bool {
        self.pictures.first.is_large()
    }

    #[wasm_bindgen(js_name = hasProof)]
    pub fn has_proof(&self) -> bool {
        self.pictures.first.region.is_some()
    }

    #[wasm_bindgen(js_name = hasFlow)]
    pub fn has_flow(&self) -> bool {
        self.pictures.first.pipes.iter().any(|pipe| pipe.flow().is_some())
    }

    #[wasm_bindgen(js_name = isMatching)]
    pub fn is_matching(&self) -> bool {
        self.pictures.first.is_matching()
    }

    #[wasm_bindgen(js_name = hasCosts)]
    pub fn has_costs(&self) -> bool {
        self.pictures.first.has_costs()
    }

    #[wasm_bindgen(js_name = showsRoom)]
    pub fn shows_room(&self) -> bool {
        self.pictures.first.pipes.first().is_some_and(|pipe| pipe.rooms().is_some())
    }

    #[wasm_bindgen(js_name = hasLowerBounds)]
    pub fn has_lower_bounds(&self) -> bool {
        self.pictures.first.has_lower_bounds()
    }

    /// Whether it is one of a series, whose pictures line up when each is fitted.
    #[wasm_bindgen(js_name = isInSeries)]
    pub fn is_in_series(&self) -> bool {
        self.pictures.first.frame.is_some()
    }

    #[wasm_bindgen(js_name = hasResidual)]
    pub fn has_residual(&self) -> bool {
        self.pictures.residual.is_some()
    }

    pub fn fit(&self, stage: Ts<Stage>) -> Result<Ts<Fit>, Error> {
        Ok(to_js(&self.pictures.fit(&from_js(stage)?)))
    }

    pub fn through(&self, lens: Ts<Lens>) -> Result<Screen, Error> {
        let lens = from_js(lens)?;
        let is_as_placed = lens.stretch == Stretch::default();
        let pictures =
            if is_as_placed { self.pictures.clone() } else { Rc::new(self.pictures.stretched(lens.stretch)) };
        Ok(Screen {
            panes: pictures.all().map(|sketch| screen::Screen::new(sketch, &lens)).collect(),
            pictures,
        })
    }

    pub fn rows(
        &self,
        filter: Ts<Filter>,
        node: Option<usize>,
        column: Ts<Column>,
    ) -> Result<Vec<u32>, Error> {
        Ok(self.pictures.first.rows(from_js(filter)?, node, from_js(column)?))
    }

    pub fn row(&self, pipe: usize) -> Option<Ts<Row>> {
        self.pictures.first.row(pipe).as_ref().map(to_js)
    }
}

/// A pane for each picture.
#[wasm_bindgen]
pub struct Screen {
    pictures: Rc<Pictures>,
    panes: Vec<screen::Screen>,
}

impl Screen {
    fn panes(&self) -> impl Iterator<Item = (&screen::Screen, &Sketch)> {
        self.panes.iter().zip(self.pictures.all())
    }
}

#[wasm_bindgen]
impl Screen {
    pub fn drawings(&self) -> Vec<Ts<Drawing>> {
        self.panes().map(|(screen, sketch)| to_js(&screen.drawing(sketch))).collect()
    }

    /// Paints what a pane's drawing leaves to the canvas.
    pub fn paint(&self, pane: usize, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
        self.panes().nth(pane).map_or(Ok(()), |(screen, sketch)| canvas::paint(canvas, screen, sketch))
    }

    /// `slack` is how far off the pointer may be, in the units of positions.
    pub fn hit(&self, pane: usize, x: f64, y: f64, slack: f64) -> Option<Ts<Hit>> {
        let (screen, sketch) = self.panes().nth(pane)?;
        screen.hit(sketch, Point::new(x, y), slack).as_ref().map(to_js)
    }
}

//! One picture of a board, with its words and its table.

use kurbo::Point;
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::error::Error;
use crate::figure::Sketch;
use crate::figure::screen::Screen;
use crate::teach::Story;

#[wasm_bindgen]
extern "C" {
    /// Draws batches on a canvas; see `Batch`.
    #[wasm_bindgen(
        typescript_type = "{ paint(name: string, opacity: number, width: number, dots: boolean, at: Float64Array): void }"
    )]
    pub type Painter;

    #[wasm_bindgen(method)]
    fn paint(this: &Painter, name: &str, opacity: f64, width: f64, is_dots: bool, coordinates: &[f64]);
}

#[wasm_bindgen]
pub struct Figure {
    sketch: Sketch,
    story: Story,
    /// As last drawn.
    screen: Option<Screen>,
}

impl Figure {
    pub(super) fn new(sketch: Sketch, story: Story) -> Self {
        Self { sketch, story, screen: None }
    }
}

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(unchecked_return_type = "Story")]
    pub fn story(&self) -> JsValue {
        to_js(&self.story)
    }

    #[wasm_bindgen(js_name = isLarge)]
    pub fn is_large(&self) -> bool {
        self.sketch.is_large()
    }

    /// The glyph size, then the left, top, right and bottom to fit into a stage of this size.
    #[wasm_bindgen(unchecked_return_type = "Float64Array & [number, number, number, number, number]")]
    pub fn fit(&self, width: f64, height: f64) -> Vec<f64> {
        let (glyph, bounds) = self.sketch.fit(width, height);
        vec![glyph, bounds.x0, bounds.y0, bounds.x1, bounds.y1]
    }

    #[wasm_bindgen(unchecked_return_type = "Drawing")]
    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Lens")] lens: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&self.screen.insert(Screen::new(&self.sketch, &from_js(&lens)?)).drawing(&self.sketch)))
    }

    /// Paints what the last `draw` left to the canvas.
    pub fn paint(&self, painter: &Painter) {
        for batch in self.screen.iter().flat_map(|screen| screen.batches(&self.sketch)) {
            painter.paint(batch.paint.name(), batch.opacity, batch.width, batch.is_dots, &batch.coordinates);
        }
    }

    /// `slack` is how far off the pointer may be, in the units of positions.
    #[wasm_bindgen(unchecked_return_type = "Hit | null")]
    pub fn hit(&self, x: f64, y: f64, slack: f64) -> JsValue {
        to_js(&self.screen.as_ref().and_then(|screen| screen.hit(&self.sketch, Point::new(x, y), slack)))
    }

    pub fn rows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Filter")] filter: JsValue,
        node: Option<usize>,
        #[wasm_bindgen(unchecked_param_type = "Column")] column: JsValue,
    ) -> Result<Vec<u32>, Error> {
        Ok(self.sketch.rows(from_js(&filter)?, node, from_js(&column)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Row | null")]
    pub fn row(&self, pipe: usize) -> JsValue {
        to_js(&self.sketch.row(pipe))
    }
}

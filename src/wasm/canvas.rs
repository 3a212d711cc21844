//! Paints the still part of a large picture.

use kurbo::{Affine, Point};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::figure::screen::Screen;
use crate::figure::{Batch, Paint, Sketch};

/// Strokes in short paths are drawn far faster than in one long path, and overlap shows as density.
const LINES_PER_PATH: usize = 16;

pub(super) fn paint(canvas: &HtmlCanvasElement, screen: &Screen, sketch: &Sketch) -> Result<(), JsValue> {
    let window = canvas.owner_document().and_then(|document| document.default_view());
    let (Some(window), Some(context)) = (window, canvas.get_context("2d")?) else { return Ok(()) };
    let context: CanvasRenderingContext2d = context.unchecked_into();
    let density = window.device_pixel_ratio();
    let size = (screen.window.size() * screen.zoom * density).round();
    canvas.set_width(size.width as u32);
    canvas.set_height(size.height as u32);
    let to_pixels = Affine::translate(-screen.window.origin().to_vec2()).then_scale(screen.zoom * density);
    // A canvas takes no CSS variables, so the browser works each one out as the canvas's text colour.
    let colour = |paint: Paint| {
        canvas.style().set_property("color", &format!("var(--_{})", paint.name()))?;
        window
            .get_computed_style(canvas)?
            .map_or(Ok(String::new()), |style| style.get_property_value("color"))
    };
    for Batch { paint, opacity, width, is_dots, points } in screen.batches(sketch) {
        let points: Vec<Point> = points.into_iter().map(|point| to_pixels * point).collect();
        context.set_global_alpha(opacity);
        (if is_dots { dots } else { lines })(&context, &points, &colour(paint)?, width * density);
    }
    Ok(())
}

fn dots(context: &CanvasRenderingContext2d, centres: &[Point], colour: &str, size: f64) {
    context.set_fill_style_str(colour);
    centres
        .iter()
        .for_each(|centre| context.fill_rect(centre.x - size / 2.0, centre.y - size / 2.0, size, size));
}

fn lines(context: &CanvasRenderingContext2d, ends: &[Point], colour: &str, width: f64) {
    context.set_stroke_style_str(colour);
    context.set_line_width(width);
    for path in ends.as_chunks().0.chunks(LINES_PER_PATH) {
        context.begin_path();
        for [from, to] in path {
            context.move_to(from.x, from.y);
            context.line_to(to.x, to.y);
        }
        context.stroke();
    }
}

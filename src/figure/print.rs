//! Pictures on paper: their size, how two share a figure, and what will not print well.

use kurbo::{Point, Rect, Vec2};
use serde::Deserialize;

use super::fit::{Medium, Scenes};
use super::palette::Paint;
use super::residual::Pictures;
use super::scene::Scene;
use super::shapes::Text;
use super::sketch::Sketch;
use crate::layout::measure::LABEL_FONT;

/// A text column of 12 cm, and the size that text should have in it, both in points.
const COLUMN: f64 = 340.1;
pub(super) const PRINT_FONT: f64 = 8.0;
const TITLE_HEIGHT: f64 = 24.0;
const GAP: f64 = 12.0;

/// What a figure has of a flow and its residual network.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Pairing {
    #[default]
    Beside,
    Stacked,
    Flow,
    Residual,
}

/// One picture of a figure. The first one's bounds hold them all.
pub(super) struct Panel<'a> {
    pub sketch: &'a Sketch,
    pub scene: Scene,
    pub shift: Vec2,
}

/// The size of a label's text, in a figure of this width that is printed across the column.
pub(super) fn printed_font(width: f64) -> f64 {
    LABEL_FONT * COLUMN / width
}

impl Pictures {
    pub(super) fn paired(self, pairing: Pairing) -> Self {
        match (pairing, self.residual) {
            (Pairing::Residual, Some(first)) => Self { first, residual: None },
            (pairing, residual) => {
                Self { first: self.first, residual: residual.filter(|_| pairing != Pairing::Flow) }
            }
        }
    }

    pub(super) fn for_print(&self, pairing: Pairing) -> Vec<Panel<'_>> {
        let columns = if self.residual.is_some() && pairing == Pairing::Beside { 2.0 } else { 1.0 };
        let font_of = |scenes: &Scenes| printed_font(columns * scenes.bounds().width());
        let grown = |stacks_rates| {
            self.grown(Medium::Print { stacks_rates }, &font_of, (PRINT_FONT, PRINT_FONT + 1.0))
        };
        let roomy = grown(false);
        let is_near = (0.8 * PRINT_FONT..PRINT_FONT + 0.5).contains(&font_of(&roomy));
        let scenes =
            is_near.then(|| grown(true)).filter(|tight| font_of(tight) > font_of(&roomy)).unwrap_or(roomy);
        let bounds = scenes.bounds();
        let panel = |(sketch, scene)| Panel { sketch, scene, shift: Vec2::ZERO };
        let mut panels: Vec<Panel> = self.all().zip(scenes.0).map(panel).collect();
        if let [first, second] = &mut panels[..] {
            let titled = Rect { y0: bounds.y0 - TITLE_HEIGHT, ..bounds };
            second.shift = match pairing {
                Pairing::Stacked => Vec2::new(0.0, titled.height() + GAP),
                _ => Vec2::new(titled.width(), 0.0),
            };
            first.scene.bounds = titled.union(titled + second.shift);
            for Panel { sketch, scene, .. } in [first, second] {
                let (text, at) =
                    (sketch.title(), Point::new(bounds.center().x, bounds.y0 - TITLE_HEIGHT / 3.0));
                let rect = Rect::from_center_size(at, Text::size(text, LABEL_FONT));
                scene.captions.push(Text {
                    text: text.to_owned(),
                    rect,
                    font_size: LABEL_FONT,
                    paint: Paint::Muted,
                });
            }
        }
        panels
    }
}

pub(super) fn legibility(panels: &[Panel]) -> Vec<String> {
    let (font, mut warnings) = (printed_font(panels[0].scene.bounds.width()), Vec::new());
    if font < PRINT_FONT {
        let (points, width) = ((10.0 * font).floor() / 10.0, (12.0 * PRINT_FONT / font).ceil());
        let otherwise =
            if panels.len() > 1 { "export each picture by itself" } else { "give the pipes as a table" };
        warnings.push(format!(
            "in a 12 cm column the labels print at {points} pt; for 8 pt, print the figure {width} cm wide, or {otherwise}"
        ));
    }
    if panels.iter().any(|panel| panel.scene.conflicts > 0) {
        warnings.push(
            "some labels or pipes overlap; move the nodes apart, or give the pipes as a table".to_owned(),
        );
    }
    warnings
}

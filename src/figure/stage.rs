//! How the pictures share a stage on screen, and how large they come out.

use kurbo::{Rect, Size};
use serde::{Deserialize, Serialize};

use super::fit::{Medium, Scenes};
use super::look::Look;
use super::residual::Pictures;
use super::stretch::{Leeway, Stretch};
use crate::layout::measure::LABEL_FONT;

/// Labels can be read from the first size in pixels. At the second they are large enough for work on the picture.
const SCREEN_FONT: (f64, f64) = (9.5, 12.0);
/// What a hall needs, against the size that is aimed at.
const LEAST_IN_A_HALL: f64 = 0.92;
/// Positions that must stay as they are get no more zoom than this, which leaves room to draw in.
const MAX_ZOOM: f64 = 1.12;
/// Stacking has to make the pictures this much larger.
const GAIN_FOR_STACKING: f64 = 1.3;
/// In sizes of the font: the room round the nodes' centres, in a series and else, and the height of a title.
const SERIES_MARGIN: Size = Size::new(2.9, 2.8);
const MARGIN: Size = Size::new(4.5, 5.0);
const TITLE: f64 = 1.5;

/// In CSS pixels.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Stage {
    pub width: f64,
    pub height: f64,
    /// The size that labels should have.
    pub font: f64,
    pub is_projected: bool,
    pub leeway: Leeway,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Fit {
    pub stretch: Stretch,
    pub glyph: f64,
    pub zoom: f64,
    /// Of the stretched plane.
    pub centre: [f64; 2],
    pub panes: Panes,
}

/// Each picture has a pane, with its title above it.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Panes {
    pub count: usize,
    pub are_stacked: bool,
    pub width: f64,
    pub height: f64,
    pub title_height: f64,
}

impl Pictures {
    /// The panes and the stretch that make the pictures largest.
    pub fn arrangement(&self, stage: &Stage) -> (Panes, Stretch) {
        let (sketch, count) = (&self.first, self.all().count());
        let has_titles = sketch.frame.is_some() && sketch.look == Look::Pipes;
        let title_height = if has_titles { (TITLE * stage.font).round() } else { 0.0 };
        let margin = if sketch.frame.is_some() { SERIES_MARGIN } else { MARGIN } * stage.font;
        let (extent, leeway) = (sketch.frame.unwrap_or_else(|| sketch.extent()), stage.leeway);
        let arranged = |are_stacked: bool| {
            let (columns, rows) = if are_stacked { (1.0, count as f64) } else { (count as f64, 1.0) };
            let (width, height) = (stage.width / columns, (stage.height / rows - title_height).max(1.0));
            let room = (Size::new(width, height) - margin * 2.0).max(Size::new(width, height) / 3.0);
            // Every change of the view would copy a large picture.
            let leeway = if sketch.is_large() { Leeway::None } else { leeway };
            let (stretch, zoom) = Stretch::filling(extent.size(), room, stage.font / LABEL_FONT, leeway);
            ((Panes { count, are_stacked, width, height, title_height }, stretch), zoom)
        };
        let (beside, stacked) = (arranged(false), arranged(true));
        if stacked.1 > GAIN_FOR_STACKING * beside.1 { stacked.0 } else { beside.0 }
    }

    pub fn fit(&self, stage: &Stage) -> Fit {
        let (panes, stretch) = self.arrangement(stage);
        let zoom_for = |bounds: Rect| (panes.width / bounds.width()).min(panes.height / bounds.height());
        let (glyph, bounds) = if self.first.is_large() {
            let around = self.first.extent().inflate(50.0, 50.0);
            let pixel = 1.0 / zoom_for(around);
            (1.0, around.inflate((0.16 * panes.width).min(150.0) * pixel, 36.0 * pixel))
        } else {
            self.stretched(stretch).sized(stage, panes, &zoom_for)
        };
        let is_free = stage.leeway != Leeway::None || stage.is_projected;
        let most = if is_free { MAX_ZOOM.max(1.1 * stage.font / LABEL_FONT) } else { MAX_ZOOM };
        let centre = [bounds.center().x, bounds.center().y];
        Fit { stretch, glyph, zoom: zoom_for(bounds).min(most / glyph), centre, panes }
    }

    /// The glyph size, and the bounds to fit into a pane.
    fn sized(&self, stage: &Stage, panes: Panes, zoom_for: &dyn Fn(Rect) -> f64) -> (f64, Rect) {
        // Each picture of a series gets the same window, unless it reaches beyond that.
        let window = self.first.frame.map(|frame| {
            let pane = Size::new(panes.width, panes.height);
            let room = (pane - SERIES_MARGIN * stage.font * 2.0).max(pane / 3.0);
            let zoom = (room.width / frame.width()).min(room.height / frame.height());
            Rect::from_center_size(frame.center(), pane / zoom.min(stage.font / LABEL_FONT))
        });
        let bounds = |scenes: &Scenes| {
            let drawn = scenes.bounds().scale_from_origin(scenes.glyph());
            window.map_or(drawn, |window| holding(window, drawn))
        };
        let (medium, fonts) = match window {
            _ if stage.is_projected => (Medium::Projector, (LEAST_IN_A_HALL * stage.font, 0.97 * stage.font)),
            Some(_) => (Medium::Screen, (SCREEN_FONT.1, 0.97 * stage.font)),
            None => (Medium::Screen, SCREEN_FONT),
        };
        let best =
            self.grown(medium, &|scenes| LABEL_FONT * scenes.glyph() * zoom_for(bounds(scenes)), fonts);
        (best.glyph(), bounds(&best))
    }
}

/// `window`, moved and then enlarged as little as will hold `drawn`.
fn holding(window: Rect, drawn: Rect) -> Rect {
    let size = window.size().max(drawn.size());
    let (slack, centre) = ((size - drawn.size()) / 2.0, drawn.center());
    let x = window.center().x.clamp(centre.x - slack.width, centre.x + slack.width);
    let y = window.center().y.clamp(centre.y - slack.height, centre.y + slack.height);
    Rect::from_center_size((x, y), size)
}

//! Stretching and turning the nodes' positions, so that a picture fills its stage.

use kurbo::{Point, Rect, Size};
use serde::{Deserialize, Serialize};

use super::residual::Pictures;
use super::sketch::{PipeRole, Sketch};

/// Turning has to make the picture this much larger.
const GAIN_FOR_TURNING: f64 = 1.35;
/// How far a picture is spread, once its text is as large as it gets.
const MAX_SPREAD: f64 = 2.2;
const MAX_STRETCH: f64 = 3.0;
/// Across and down. Labels are wide, so width does a picture more good than height.
const MAX_LITTLE_STRETCH: [f64; 2] = [2.7, 1.5];

/// What may be done to the positions.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Leeway {
    None,
    /// Somebody has placed the nodes, and should know their picture again.
    Little,
    Any,
}

/// Turning comes first, and puts the left at the top.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Stretch {
    is_turned: bool,
    across: f64,
    down: f64,
}

impl Default for Stretch {
    fn default() -> Self {
        Self { is_turned: false, across: 1.0, down: 1.0 }
    }
}

impl Stretch {
    /// The one that makes `extent` fill `room` at a zoom of at most `most`, and the zoom that the room would allow.
    /// No two nodes come nearer, so labels keep their room.
    pub(super) fn filling(extent: Size, room: Size, most: f64, leeway: Leeway) -> (Self, f64) {
        let zooms = |size: Size| [room.width / size.width.max(1.0), room.height / size.height.max(1.0)];
        let [upright, turned] = [extent, Size::new(extent.height, extent.width)].map(zooms);
        let least = |[across, down]: [f64; 2]| across.min(down);
        let is_turned = leeway == Leeway::Any && least(turned) > GAIN_FOR_TURNING * least(upright);
        let zooms = if is_turned { turned } else { upright };
        let spread = (least(zooms) / most).clamp(1.0, MAX_SPREAD);
        let [across, down] = [0, 1].map(|axis| match leeway {
            Leeway::None => 1.0,
            Leeway::Little => spread * (zooms[axis] / least(zooms)).min(MAX_LITTLE_STRETCH[axis]),
            Leeway::Any => spread * (zooms[axis] / least(zooms)).min(MAX_STRETCH),
        });
        (Self { is_turned, across, down }, least(zooms))
    }

    pub fn of(self, point: Point) -> Point {
        let (x, y) = if self.is_turned { (point.y, point.x) } else { (point.x, point.y) };
        Point::new(x * self.across, y * self.down)
    }
}

impl Sketch {
    pub fn stretched(&self, stretch: Stretch) -> Self {
        let mut stretched = self.clone();
        stretched.nodes.iter_mut().for_each(|node| node.at = stretch.of(node.at));
        for drawn in &mut stretched.pipes {
            if let PipeRole::Return(controls) = &mut drawn.role {
                *controls = controls.map(|point| stretch.of(point));
            }
        }
        let corners = |frame: Rect| {
            Rect::from_points(stretch.of(frame.origin()), stretch.of((frame.x1, frame.y1).into()))
        };
        Self { frame: self.frame.map(corners), ..stretched }
    }
}

impl Pictures {
    pub fn stretched(&self, stretch: Stretch) -> Self {
        Self {
            first: self.first.stretched(stretch),
            residual: self.residual.as_ref().map(|sketch| sketch.stretched(stretch)),
        }
    }
}

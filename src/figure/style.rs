//! Which paints each kind of pipe and node wears.

use super::look::Look;
use super::palette::Paint;
use super::sketch::{
    ArcKind, Carrying, Emphasis, MatchingPart, NodeRole, PipeRole, Region, Sketch, SketchPipe,
};

impl Emphasis {
    pub(super) fn halo(self) -> Option<Paint> {
        match self {
            Self::Plain => None,
            Self::Marked => Some(Paint::Mark),
            Self::Summed { is_obstacle: false } => Some(Paint::ProofMark),
            Self::Backward => Some(Paint::BackMark),
            Self::Wrong | Self::Summed { .. } => Some(Paint::WrongMark),
        }
    }
}

impl Region {
    /// The outline and the fill.
    pub(super) fn paints(&self) -> (Paint, Paint) {
        if self.is_obstacle { (Paint::Wrong, Paint::WrongFill) } else { (Paint::Proof, Paint::ProofFill) }
    }
}

/// The paints of a node or a label.
#[derive(Clone, Copy)]
pub(super) struct Badge {
    pub fill: Paint,
    pub outline: Paint,
    pub text: Paint,
}

impl Badge {
    const fn solid(paint: Paint) -> Self {
        Self { fill: paint, outline: paint, text: Paint::Paper }
    }

    pub const fn outlined(outline: Paint, text: Paint) -> Self {
        Self { fill: Paint::Paper, outline, text }
    }

    /// The paint of a cost on it.
    pub fn cost(self) -> Paint {
        if self.fill == Paint::Paper && self.text != Paint::Back { Paint::Helper } else { self.text }
    }

    pub fn of_node(sketch: &Sketch, node: usize) -> Self {
        let shade =
            sketch.region.as_ref().filter(|region| region.holds(node)).map(|region| region.paints().0);
        match sketch.nodes[node].role {
            _ if sketch.look == Look::Plain => Self::outlined(Paint::Ink, Paint::Ink),
            NodeRole::Inner => Self::outlined(shade.unwrap_or(Paint::Ink), Paint::Ink),
            NodeRole::End => Self { outline: shade.unwrap_or(Paint::Ink), ..Self::solid(Paint::Ink) },
            NodeRole::Helper => Self::solid(Paint::Helper),
        }
    }
}

/// A pipe is a wall, the space inside it, and the flow in that space. Must-fill has a thick dark wall
/// and a lock, and a saturated pipe has no gap inside, so both show in greyscale.
#[derive(Clone, Copy)]
pub(super) struct PipeStyle {
    pub wall: Paint,
    pub wall_width: f64,
    /// What is inside, and how much of the space it takes.
    pub fill: Paint,
    pub share: f64,
    pub head: Paint,
    pub dashes: &'static [u8],
    pub label: Badge,
}

impl PipeStyle {
    pub fn of(pipe: &SketchPipe, look: Look) -> Self {
        let flow = pipe.flow().unwrap_or(0).max(0) as f64;
        let share = match pipe.pipe.upper() {
            _ if pipe.is_saturated() => 1.0,
            _ if flow == 0.0 => 0.0,
            Some(upper) => (0.84 * flow / upper as f64).clamp(0.2, 0.74),
            None => 0.4,
        };
        let is_idle = pipe.carrying == Carrying::Flow(0);
        let plain = Self {
            wall: Paint::Casing,
            wall_width: 1.5,
            fill: Paint::Flow,
            share,
            head: if flow > 0.0 { Paint::Flow } else { Paint::Casing },
            dashes: &[],
            label: Badge::outlined(Paint::Casing, if is_idle { Paint::Muted } else { Paint::Ink }),
        };
        let coloured =
            |wall, fill, text| Self { wall, fill, head: wall, label: Badge::outlined(wall, text), ..plain };
        match pipe.carrying {
            _ if look == Look::Plain => Self { share: 1.0, ..coloured(Paint::Ink, Paint::Ink, Paint::Ink) },
            Carrying::Arc(ArcKind { is_backward, is_bottleneck, is_barred }) => {
                let paint = if is_backward { Paint::Back } else { Paint::Ink };
                let (line, text) = if is_barred { (Paint::Casing, Paint::Muted) } else { (paint, paint) };
                let label =
                    if is_bottleneck { Badge::solid(paint) } else { Badge::outlined(Paint::Paper, text) };
                let dashes: &[u8] = if is_backward { &[6, 4] } else { &[] };
                Self { share: 1.0, dashes, label, ..coloured(line, line, text) }
            }
            _ if pipe.part.is_some() => {
                let paint = match pipe.carrying {
                    Carrying::Hidden if pipe.part == Some(MatchingPart::Pair) => Paint::Muted,
                    _ if flow > 0.0 => Paint::Full,
                    _ => Paint::Casing,
                };
                Self { share: 1.0, ..coloured(paint, paint, Paint::Ink) }
            }
            _ if pipe.role != PipeRole::Own => coloured(Paint::Helper, Paint::Helper, Paint::Helper),
            _ if pipe.pipe.must_fill() => Self {
                wall_width: 3.0,
                label: Badge::solid(Paint::Ink),
                ..coloured(
                    Paint::Ink,
                    if pipe.is_saturated() { Paint::Full } else { Paint::Flow },
                    Paint::Ink,
                )
            },
            // With no flow to carry the eye, pale walls would fade in print.
            Carrying::Hidden => coloured(Paint::Muted, Paint::Flow, Paint::Ink),
            Carrying::FullHere => coloured(Paint::Full, Paint::FullHere, Paint::FullText),
            _ if pipe.is_saturated() => coloured(Paint::Full, Paint::Full, Paint::FullText),
            _ => plain,
        }
    }

    /// The wall, the space and the flow of a pipe `width` wide, each as a stroke over the one before.
    pub fn layers(&self, width: f64) -> [(Paint, f64); 3] {
        let inside = width - 2.0 * self.wall_width.min(0.22 * width);
        [(self.wall, width), (Paint::Paper, inside), (self.fill, inside * self.share)]
    }

    /// Those of the layers that show.
    pub fn strokes(&self, width: f64) -> Vec<(Paint, f64)> {
        let shown =
            [true, self.share < 1.0, self.share > 0.0 && (self.share < 1.0 || self.fill != self.wall)];
        self.layers(width)
            .into_iter()
            .zip(shown)
            .filter_map(|(layer, shows)| shows.then_some(layer))
            .collect()
    }

    /// The one paint that stands for the pipe when it is drawn as a line.
    pub fn line(&self) -> Paint {
        if self.share > 0.0 && self.fill != Paint::FullHere { self.fill } else { self.wall }
    }
}

/// Width shows capacity, against the widest finite one. `slimness` is against the usual.
pub(super) fn pipe_width(sketch: &Sketch, pipe: &SketchPipe, widest: u64, slimness: f64) -> f64 {
    let share = pipe.pipe.upper().map_or(1.1, |upper| (upper as f64 / widest.max(4) as f64).min(1.0));
    match pipe.role {
        _ if pipe.rooms().is_some() => 2.5,
        _ if pipe.arc().is_some() => 2.2,
        // A question keeps its arrows thin, and leaves it to the student to see which pipes are full.
        _ if sketch.look == Look::Plain => {
            if (sketch.tells_always || pipe.part.is_some())
                && pipe.is_saturated()
                && pipe.part != Some(MatchingPart::Spoke)
            {
                3.4
            } else {
                1.4
            }
        }
        _ if pipe.part == Some(MatchingPart::Spoke) => 1.6,
        _ if pipe.part.is_some() && !pipe.is_saturated() => 2.8,
        _ if pipe.part.is_some() => 5.0 + 5.0 * slimness,
        _ if pipe.pipe.upper == 0 => 4.0,
        PipeRole::Own => 6.0 + (2.0 + 12.0 * share) * slimness,
        _ => 6.0 + 6.0 * share * slimness,
    }
}

/// A capacity alone is boxed, since on an exam paper a circle means a flow.
pub(super) fn label_corner(pipe: &SketchPipe, height: f64) -> f64 {
    if pipe.carrying == Carrying::Hidden { 3.0 } else { height / 2.0 }
}

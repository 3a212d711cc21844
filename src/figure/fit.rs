//! Where room is short, text and shapes grow against the distances between nodes, as far as nothing is spoilt.

use kurbo::Rect;

use super::crowd::ramp;
use super::scene::Scene;
use super::shapes::Plan;
use super::sketch::Sketch;
use crate::layout::measure::LABEL_FONT;

const GROWTH: f64 = 1.05;
/// In haste, the sizes that are tried lie this much farther apart.
const HASTY_GROWTH: f64 = 0.55;
const MAX_GLYPH: f64 = 4.0;
/// A lesson's later steps add pipes, and need room for them.
const MAX_LESSON_GLYPH: f64 = 1.6;
/// A size that spoils the picture may be followed by one that does not.
const MAX_SETBACKS: usize = 6;
/// On screen, labels can be read from the first size in pixels, and are large enough at the second.
const SCREEN_FONT: (f64, f64) = (9.5, 12.0);
/// A text column of 12 cm, and the size that text should have in it, both in points.
pub(super) const COLUMN: f64 = 340.1;
pub(super) const PRINT_FONT: f64 = 8.0;

impl Scene {
    /// The size of a label's text, in a figure that is printed across the column.
    pub fn printed_font(&self) -> f64 {
        LABEL_FONT * COLUMN / self.bounds.width()
    }

    /// What growing must not add to.
    fn flaws(&self) -> [usize; 4] {
        let cramped = self.pipes.iter().filter(|pipe| pipe.is_cramped()).count();
        [self.conflicts, self.crossed, cramped, self.displaced]
    }
}

impl Sketch {
    /// `stacks_rates` is None on screen, where the plan decides that.
    fn grown(
        &self,
        stacks_rates: Option<bool>,
        font_of: &dyn Fn(&Scene) -> f64,
        (least, enough): (f64, f64),
    ) -> Scene {
        let is_printed = stacks_rates.is_some();
        let scene = |glyph| {
            let plan = Plan::whole(self, glyph);
            let stacks_rates = stacks_rates.unwrap_or(plan.stacks_rates);
            Scene::new(
                self,
                &Plan {
                    keeps_labels_still: !is_printed,
                    drops_labels: !is_printed && self.is_crowded(),
                    stacks_rates,
                    ..plan
                },
            )
        };
        let growth = GROWTH + HASTY_GROWTH * self.haste();
        let (mut best, mut glyph, mut setbacks) = (scene(1.0), growth, 0);
        let allowed = best.flaws();
        let most = if self.frame.is_some() && !is_printed { MAX_LESSON_GLYPH } else { MAX_GLYPH };
        // On screen, a larger picture takes too long to try many sizes of.
        let haste = if is_printed { self.haste() } else { ramp(self.count(), 20, 140) };
        let patience = (MAX_SETBACKS as f64 * (1.0 - haste)).ceil() as usize;
        while font_of(&best) < enough && glyph <= most && setbacks < patience && !self.is_large() {
            let larger = scene(glyph);
            // A label beside its pipe is better than one too small to read. A screen can be zoomed, so there few may be.
            let spare = match (font_of(&best) < least, is_printed) {
                (true, true) => self.pipes.len(),
                (true, false) => self.pipes.len() / 5,
                _ => 0,
            };
            let mut counts = larger.flaws().into_iter().zip(allowed).zip([0, 0, 0, spare]);
            let is_spoilt = counts.any(|((count, most), spare)| count > most + spare);
            (best, setbacks) = if is_spoilt { (best, setbacks + 1) } else { (larger, 0) };
            glyph *= growth;
        }
        best
    }

    pub(super) fn for_print(&self) -> Scene {
        let grown = |stacks_rates| {
            self.grown(Some(stacks_rates), &Scene::printed_font, (PRINT_FONT, PRINT_FONT + 1.0))
        };
        let roomy = grown(false);
        let is_near = (0.8 * PRINT_FONT..PRINT_FONT + 0.5).contains(&roomy.printed_font());
        is_near
            .then(|| grown(true))
            .filter(|tight| tight.printed_font() > roomy.printed_font())
            .unwrap_or(roomy)
    }

    /// The glyph size for a stage of this size, and the bounds to fit into it.
    pub fn fit(&self, width: f64, height: f64) -> (f64, Rect) {
        if self.is_large() {
            let around = self.extent().inflate(50.0, 50.0);
            let pixel = (around.width() / width).max(around.height() / height);
            return (1.0, around.inflate((0.16 * width).min(150.0) * pixel, 36.0 * pixel));
        }
        let zoom = |scene: &Scene| (width / scene.bounds.width()).min(height / scene.bounds.height());
        let best = self.grown(None, &|scene| LABEL_FONT * zoom(scene), SCREEN_FONT);
        (best.glyph, best.bounds.scale_from_origin(best.glyph))
    }
}

//! Where room is short, text and shapes grow against the distances between nodes, as far as nothing is spoilt.

use kurbo::Rect;

use super::crowd::ramp;
use super::residual::Pictures;
use super::scene::Scene;
use super::shapes::Plan;

const GROWTH: f64 = 1.05;
/// In haste, the sizes that are tried lie this much farther apart.
const HASTY_GROWTH: f64 = 0.55;
const MAX_GLYPH: f64 = 4.0;
/// A size that spoils the picture may be followed by one that does not.
const MAX_SETBACKS: usize = 6;

/// Who is to read it, which decides what text below the least size is worth.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Medium {
    /// It can be zoomed, so only a few labels may leave their pipes.
    Screen,
    /// Nobody at the back of a hall can zoom. Anything but an overlap is better than small text.
    Projector,
    Print {
        stacks_rates: bool,
    },
}

/// A scene for each picture, all at one size.
pub(super) struct Scenes(pub Vec<Scene>);

impl Scenes {
    pub fn glyph(&self) -> f64 {
        self.0[0].glyph
    }

    /// What holds any one of them.
    pub fn bounds(&self) -> Rect {
        self.0.iter().fold(self.0[0].bounds, |bounds, scene| bounds.union(scene.bounds))
    }

    /// What growing must not add to.
    fn flaws(&self) -> [usize; 4] {
        let flaws = |scene: &Scene| {
            let cramped = scene.pipes.iter().filter(|pipe| pipe.is_cramped()).count();
            [scene.conflicts, scene.crossed, cramped, scene.displaced]
        };
        std::array::from_fn(|kind| self.0.iter().map(|scene| flaws(scene)[kind]).sum())
    }
}

impl Pictures {
    pub(super) fn scenes(&self, medium: Medium, glyph: f64) -> Scenes {
        let scene = |sketch| {
            let plan = match (medium, Plan::whole(sketch, glyph)) {
                (Medium::Print { stacks_rates }, plan) => {
                    Plan { keeps_labels_still: false, stacks_rates, ..plan }
                }
                (_, plan) => Plan { drops_labels: self.first.is_crowded(), ..plan },
            };
            Scene::new(sketch, &plan)
        };
        Scenes(self.all().map(scene).collect())
    }

    /// Labels can be read from the first size, and are large enough at the second.
    pub(super) fn grown(
        &self,
        medium: Medium,
        font_of: &dyn Fn(&Scenes) -> f64,
        (least, enough): (f64, f64),
    ) -> Scenes {
        let (sketch, count) = (&self.first, self.all().map(|sketch| sketch.pipes.len()).sum::<usize>());
        let growth = GROWTH + HASTY_GROWTH * sketch.haste();
        let (mut best, mut glyph, mut setbacks) = (self.scenes(medium, 1.0), growth, 0);
        let allowed = best.flaws();
        // On screen, a larger picture takes too long to try many sizes of.
        let haste =
            if let Medium::Print { .. } = medium { sketch.haste() } else { ramp(sketch.count(), 20, 140) };
        let patience = (MAX_SETBACKS as f64 * (1.0 - haste)).ceil() as usize;
        while font_of(&best) < enough && glyph <= MAX_GLYPH && setbacks < patience && !sketch.is_large() {
            let larger = self.scenes(medium, glyph);
            let spare = match medium {
                _ if font_of(&best) >= least => [0; 4],
                Medium::Screen => [0, 0, 0, count / 5],
                Medium::Print { .. } => [0, 0, 0, count],
                Medium::Projector => [0, count, count, count],
            };
            let mut counts = larger.flaws().into_iter().zip(allowed).zip(spare);
            let is_spoilt = counts.any(|((count, most), spare)| count > most + spare);
            (best, setbacks) = if is_spoilt { (best, setbacks + 1) } else { (larger, 0) };
            glyph *= growth;
        }
        best
    }
}

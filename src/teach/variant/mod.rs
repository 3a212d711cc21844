//! The same exercise with other numbers, from any key.
//!
//! A key's variant never changes, on any platform or in any release. So nothing here may rest on which of several
//! right answers the solver finds, and the order in which numbers are drawn is fixed.

mod fairness;
mod pattern;
#[cfg(test)]
mod tests;

use crate::document::Document;
use crate::error::{Result, refuse};
use crate::random::Random;
use fairness::Character;
pub(super) use fairness::has_plain_proof;
use pattern::Pattern;

const MAX_PIPES: usize = 200;
/// A network allows variants if so many of so many draws are fair. A key's own tries then all but never run out.
const FAIR_SAMPLES: usize = 12;
const SAMPLES: usize = 400;
const TRIES: usize = 1000;

pub(crate) struct Variants {
    pattern: Pattern,
    character: Character,
    /// For a key whose tries do run out.
    spare: Document,
}

impl Variants {
    /// Fails if the document allows none, whatever the key. The error is for the teacher.
    pub fn of(document: &Document) -> Result<Self> {
        let network = document.network();
        if network.pipes().len().max(network.node_count()) > MAX_PIPES {
            refuse!("variants are for networks of up to {MAX_PIPES} pipes and nodes");
        }
        let (pattern, character) = (Pattern::of(document)?, Character::of(document));
        let Some(spare) = fair_draws(&pattern, &character, Random(0), SAMPLES).nth(FAIR_SAMPLES - 1) else {
            refuse!(
                "other numbers nearly always make this an easier or another exercise; give its pipes more room, or give less of the flow"
            )
        };
        Ok(Self { pattern, character, spare })
    }

    /// Spaces round the key do not count, nor does the case of A to Z.
    pub fn of_key(&self, key: &str) -> Document {
        let random = Random::from_text(&key.trim().to_ascii_lowercase());
        fair_draws(&self.pattern, &self.character, random, TRIES).next().unwrap_or_else(|| self.spare.clone())
    }
}

fn fair_draws(
    pattern: &Pattern,
    character: &Character,
    mut random: Random,
    tries: usize,
) -> impl Iterator<Item = Document> {
    (0..tries).filter_map(move |_| pattern.draw(&mut random).ok()).filter(|draw| character.is_kept_by(draw))
}

//! The colours of pictures. They are written once, in `palette.json`, from which the page's CSS is built too.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

/// On screen, the CSS variable `--_NAME` stands for a paint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Paint {
    Paper,
    Ink,
    Muted,
    Casing,
    Flow,
    Full,
    FullHere,
    FullText,
    Contrast,
    Proof,
    ProofFill,
    ProofMark,
    Helper,
    Mark,
    Back,
    BackMark,
    Wrong,
    WrongFill,
    WrongMark,
    Line,
    Well,
}

/// Exported figures are always light.
#[derive(Deserialize)]
struct Entry {
    light: Option<String>,
    /// So many percent of one colour in another.
    mix: Option<(String, u32, String)>,
}

static ENTRIES: LazyLock<BTreeMap<String, Entry>> =
    LazyLock::new(|| serde_json::from_str(include_str!("palette.json")).expect("the palette is valid"));

fn channels(name: &str) -> [u32; 3] {
    let Some((one, percent, other)) = &ENTRIES[name].mix else {
        let digits = ENTRIES[name].light.as_deref().and_then(|hex| u32::from_str_radix(&hex[1..], 16).ok());
        let [_, channels @ ..] = digits.expect("a colour is a mix or #rrggbb").to_be_bytes();
        return channels.map(u32::from);
    };
    let (one, other) = (channels(one), channels(other));
    std::array::from_fn(|channel| (one[channel] * percent + other[channel] * (100 - percent) + 50) / 100)
}

impl Paint {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its colour in exported figures, as rrggbb.
    pub(super) fn hex(self) -> String {
        let [red, green, blue] = channels(self.name());
        format!("{red:02x}{green:02x}{blue:02x}")
    }
}

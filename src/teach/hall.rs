//! Why a matching cannot be larger, as Hall put it: some on one side have too few partners between them.

use super::words::{self, strong};
use super::{Story, Tone};
use crate::error::counted;
use crate::figure::{Emphasis, Sketch};
use crate::model::{Cut, Matching, Network};

/// None unless the network is a matching. `cut` is its smallest minimum cut, which `sketch` shades: that holds all
/// who could be left out, and just their partners.
pub(super) fn reason(sketch: &mut Sketch, network: &Network, cut: &Cut) -> Option<Story> {
    let Matching { is_left, is_right } = Matching::of(network)?;
    let on = |side: &[bool]| cut.nodes.iter().copied().filter(|&node| side[node]).collect::<Vec<_>>();
    let (wanting, partners) = (on(&is_left), on(&is_right).len());
    let names =
        |nodes: &[usize]| words::listed(nodes.len(), &|place| network.name(nodes[place]).into_owned());
    let text = match (wanting.len(), wanting.len() - partners) {
        (0, _) => {
            sketch.region = None;
            let all: Vec<usize> = (0..is_left.len()).filter(|&node| is_left[node]).collect();
            format!("Each of {} has a partner already.", names(&all))
        }
        (count, _) if partners == 0 => {
            format!("{} {} no possible partner.", names(&wanting), if count == 1 { "has" } else { "have" })
        }
        (_, short) => format!(
            "{} have only {} partner{} between them, so {} left out.",
            names(&wanting),
            strong(partners),
            if partners == 1 { "" } else { "s" },
            if short == 1 { "one of them is".to_owned() } else { format!("{short} of them are") }
        ),
    };
    sketch.emphasise(0..sketch.pipes.len(), Emphasis::Plain);
    sketch.region.iter_mut().for_each(|region| {
        region.caption = format!("only {} for {}", counted(partners, "partner"), wanting.len())
    });
    Some(Story::new(Tone::Proof, &format!("Why not {} pairs?", cut.forward + 1), text))
}

//! Telling a matching by its shape. It is an ordinary network, but has words and a look of its own.

use super::network::Network;

/// The source feeds each node on the left, pipes lead from there to the right, and on to the sink. All take 1.
pub(crate) struct Matching {
    /// By node. Neither end is on a side.
    pub is_left: Vec<bool>,
    pub is_right: Vec<bool>,
}

impl Matching {
    /// The two pipes from the source and to the sink that go with a pair, each with all the pairs that it serves.
    #[cfg(feature = "wasm")]
    pub fn spokes_of(network: &Network, pair: usize) -> Vec<(usize, Vec<usize>)> {
        let pipes = network.pipes();
        let Some(own) =
            pipes.get(pair).filter(|own| Self::of(network).is_some_and(|sides| sides.is_left[own.from()]))
        else {
            return Vec::new();
        };
        let with = |is_wanted: &dyn Fn(&super::Pipe) -> bool| {
            (0..pipes.len()).filter(|&pipe| is_wanted(&pipes[pipe])).collect::<Vec<_>>()
        };
        vec![
            (with(&|pipe| pipe.to() == own.from())[0], with(&|pipe| pipe.from() == own.from())),
            (with(&|pipe| pipe.from() == own.to())[0], with(&|pipe| pipe.to() == own.to())),
        ]
    }

    pub fn of(network: &Network) -> Option<Self> {
        let ([source, sink], pipes) = (network.ends()?, network.pipes());
        if network.decimals() > 0 || !network.forces_nothing() || pipes.iter().any(|pipe| pipe.upper != 1) {
            return None;
        }
        let [mut is_left, mut is_right] = [(); 2].map(|()| vec![false; network.node_count()]);
        for pipe in pipes {
            let (side, node) = match (pipe.from() == source, pipe.to() == sink) {
                (true, _) => (&mut is_left, pipe.to()),
                (_, true) => (&mut is_right, pipe.from()),
                _ => continue,
            };
            if network.is_end(node) || std::mem::replace(&mut side[node], true) {
                return None;
            }
        }
        let mut pairs = pipes.iter().filter(|pipe| pipe.from() != source && pipe.to() != sink);
        let count = |side: &[bool]| side.iter().filter(|&&is_on| is_on).count();
        // Two paths side by side are drawn by chance, on the way to another network.
        let is_choice = pairs.clone().count() > count(&is_left).min(count(&is_right)).max(2);
        let are_apart = is_left.iter().zip(&is_right).all(|(left, right)| !(left & right));
        (is_choice && are_apart && pairs.all(|pipe| is_left[pipe.from()] && is_right[pipe.to()]))
            .then_some(Self { is_left, is_right })
    }
}

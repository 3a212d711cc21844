//! What a step of a lesson can be about.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    Question,
    Advance,
    Imbalance,
    SuperNodes,
    ReturnPipe,
    Test,
    Search,
    Restore,
    Proof,
    Shortcut,
    Residual,
    /// After so many others.
    Path(usize),
    MorePaths,
    Stuck,
    Agreement,
    Comparison,
    Costs,
    /// After so many others.
    Loop(usize),
    MoreLoops,
    Prices,
}

impl Step {
    pub fn weighs_costs(self) -> bool {
        matches!(self, Self::Costs | Self::Loop(_) | Self::MoreLoops | Self::Prices)
    }
}

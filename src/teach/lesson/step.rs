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
}

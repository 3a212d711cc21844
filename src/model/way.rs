//! Whether a pipe runs one way or both, and what a two-way pipe cannot have.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Way {
    #[default]
    One,
    /// The first half of a two-way pipe, which stands for both.
    Forth,
    Back,
}

pub(super) const LOWER_BOTH_WAYS: &str =
    "a two-way pipe cannot have a lower bound, since that might run either way";
pub(super) const GAIN_BOTH_WAYS: &str =
    "a two-way pipe cannot have a negative cost, since flow to and fro would earn it";

//! Networks, amounts, flows and proofs, as plain validated data.

pub(crate) mod amount;
mod answer;
mod certificate;
mod costs;
mod cut;
mod goal;
mod index_map;
mod matching;
mod names;
mod network;
pub(crate) mod numeral;
mod pipe;
mod two_way;
mod units;
mod way;

pub(crate) use amount::{Amount, Counts, LIMIT, Unit};
pub(crate) use answer::Conclusion;
pub use answer::{Answer, Cost, Flow, Proof, ProofKind, RateRange, Solution};
pub(crate) use certificate::Certificate;
pub use cut::Cut;
pub use goal::Goal;
pub(crate) use index_map::{IndexMap, Moves};
pub(crate) use matching::Matching;
pub(crate) use names::{NameIndex, check_name, is_blank, is_unprintable, name_as_number};
pub use network::Network;
pub(crate) use network::{MAX_DRAWN, MAX_SIZE, check_size};
pub use pipe::Pipe;
pub(crate) use way::Way;

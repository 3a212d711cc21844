//! Networks for the unit tests.

use crate::document::Document;
use crate::model::{Goal, Network, Unit};
use crate::random::Random;

/// The page's examples, and the networks that the tests keep in files.
pub(crate) fn known() -> Vec<Document> {
    let folders = ["tests/cases", "tests/networks", "www/examples"].into_iter();
    let paths =
        folders.flat_map(|folder| std::fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let networks = paths.filter(|path| path.extension().is_some_and(|extension| extension != "tsv"));
    networks.map(|path| crate::read(std::fs::read(path).unwrap()).unwrap().document).collect()
}

/// Up to 12 nodes and 20 pipes, loops and twins included.
pub(crate) fn sparse(seed: u64) -> Document {
    let mut random = Random(seed);
    let count = 2 + random.below(11);
    let mut network = Network::new(count, 0, count - 1).unwrap();
    for _ in 0..random.below((2 * count).min(20) + 1) {
        let upper = random.below(if seed.is_multiple_of(5) { 5000 } else { 12 }) as u64;
        let lower = [upper, upper / 2].get(random.below(12)).copied().unwrap_or(0);
        let upper = (random.below(15) > 0).then_some(upper);
        network.add_pipe(random.below(count), random.below(count), lower, upper).unwrap();
    }
    network.into()
}

/// Like [`sparse`], with costs: some of them negative or in tenths. One in three has supplies and demands.
pub(crate) fn with_costs(seed: u64) -> Document {
    let (plain, mut random) = (sparse(5 * seed + 2).network, Random(seed));
    let count = plain.node_count().min(6);
    let mut network = Network::new(count, 0, count - 1).unwrap();
    network.cost_unit = Unit(u8::from(seed.is_multiple_of(4)));
    for pipe in plain.pipes() {
        let index =
            network.add_pipe(pipe.from() % count, pipe.to() % count, pipe.lower, pipe.upper()).unwrap();
        if pipe.lower == 0 && random.below(6) == 0 {
            network.add_opposite(index).map(|_| network.mark_two_way(index)).unwrap();
        }
        let least = if network.halves(index).len() > 1 { 0 } else { -2 };
        network.set_cost(index, least + random.below(12) as i64).unwrap();
    }
    for demand in [2, -2].into_iter().filter(|_| seed.is_multiple_of(3)) {
        network.add_demand(random.below(count), network.amount(demand)).unwrap();
    }
    network.into()
}

/// Every amount of [`as_stated`] is a multiple of this, so a count that is shown without its unit has six digits or more.
const ODD_FACTOR: u64 = 100_003;

/// Like [`sparse`], with five decimal places and some two-way pipes. Odd seeds ask for the greatest X.
pub(crate) fn as_stated(seed: u64) -> Document {
    let (whole, mut random) = (sparse(5 * seed + 1).network, Random(seed));
    let mut network = Network::new(whole.node_count(), whole.source(), whole.sink()).unwrap();
    network.unit = Unit(5);
    for pipe in whole.pipes() {
        let (lower, upper) = (pipe.lower * ODD_FACTOR, pipe.upper().map(|upper| upper * ODD_FACTOR));
        let index = network.add_pipe(pipe.from(), pipe.to(), lower, upper).unwrap();
        if lower == 0 && random.below(2) == 0 {
            network.add_opposite(index).map(|_| network.mark_two_way(index)).unwrap();
        }
    }
    for demand in [1, -1].into_iter().filter(|_| seed.is_multiple_of(7)) {
        network
            .add_demand(random.below(whole.node_count()), network.amount(demand * ODD_FACTOR as i64))
            .unwrap();
    }
    Document { goal: if seed % 2 == 1 { Goal::Greatest } else { Goal::Least }, ..network.into() }
}

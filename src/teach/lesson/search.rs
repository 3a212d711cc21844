//! The steps that test a limit on the return pipe, and find the least one.

use super::board::Board;
use crate::figure::{Emphasis, Paint, Sketch};
use crate::teach::Story;
use crate::teach::page::Page;
use crate::teach::words::strong;

fn tried(board: &Board, limit: u64) -> (Sketch, String) {
    board.verdict(limit, &board.reduction.finish(limit))
}

pub(super) fn test(board: &Board) -> (Sketch, Story) {
    let (sketch, verdict) = tried(board, board.limit_of(0));
    let (heading, rate) = match board.searches() {
        true => (format!("Test one limit: L = {}", board.network.amount(board.limit_of(0))), " with X ≤ L"),
        false => ("Try to fill every feed".to_owned(), ""),
    };
    let text =
        format!("A valid flow{rate} exists {} every feed can be full. {verdict}", strong("exactly when"));
    (sketch, Story::told(&heading, text))
}

/// One test of the search, or else its outcome.
pub(super) fn search(board: &Board, test: Option<usize>, page: &mut Page) -> (Sketch, Story) {
    let (reduction, of) = (board.reduction, |count: u64| board.network.amount(count));
    let need = of(reduction.need);
    let done = &reduction.probes()[..test.map_or(reduction.probes().len(), |test| test + 1)];
    (page.probes, page.ceiling) = (done.iter().map(|probe| (of(probe.0), probe.1)).collect(), need);
    let Some(test) = test else {
        let text = match reduction.least() {
            None => format!(
                "Even L = {need} leaves a feed unfilled, and no more than {need} has to get through. So no limit is to blame: the network is {}.",
                strong("impossible")
            ),
            Some(0) => format!("Even L = 0 is enough: the source can rest, and {}.", strong("X = 0")),
            Some(x) => format!(
                "L = {} is too small and L = {} is enough, so {}. Each test has halved the range, so few were needed.",
                of(x - 1),
                of(x),
                strong(format!("X = {}", of(x)))
            ),
        };
        return (
            tried(board, reduction.least().unwrap_or(reduction.need)).0,
            Story::told("The least L", text),
        );
    };
    let low = done.iter().rfind(|probe| !probe.1).map_or(0, |probe| probe.0 + 1);
    let left = match done.iter().rfind(|probe| probe.1).map_or(reduction.need, |probe| probe.0) {
        high if low < high => format!("The range left for L is {} to {}.", strong(of(low)), strong(of(high))),
        high if low == high => format!("The only L left is {}.", strong(of(low))),
        _ => "No limit is left to try.".to_owned(),
    };
    let (limit, (sketch, verdict)) = (of(done[test].0), tried(board, done[test].0));
    let story = match test {
        0 => Story::told(
            "Search for the least L",
            format!(
                "A larger L never does harm, and none above {need} helps, since only {need} has to get through. So do a {}, whose first test was L = {limit}. {left}",
                strong("binary search")
            ),
        ),
        _ => Story::told(&format!("Test {}: L = {limit}", test + 1), format!("{verdict} {left}")),
    };
    (sketch, story)
}

/// The run with the return pipe shut.
pub(super) fn short_method(board: &Board) -> (Sketch, Story) {
    let (need, shut) = (board.reduction.need, board.reduction.finish(0));
    let (mut sketch, left) = (board.verdict(0, &shut).0, need - shut.value);
    let starved: Vec<_> =
        sketch.pipes.iter().filter(|feed| feed.emphasis == Emphasis::Wrong).copied().collect();
    for feed in starved {
        let over = feed.pipe.upper as i64 - feed.flow().unwrap_or(0);
        sketch.caption(feed.pipe.to(), format!("{} left over", board.network.amount(over)), Paint::Wrong);
    }
    let is_enough = board.reduction.is_enough(left);
    let [need, carried, left] = [need, shut.value, left].map(|count| board.network.amount(count));
    let opening = format!("With the return pipe shut, a maximum flow carries {carried} of {need}");
    let why =
        format!("Each unit of L lets at most one more through, so L must be at least the {left} left over");
    let text = match is_enough {
        _ if left.is_zero() => {
            format!("{opening}. Nothing is left for the return pipe, so {} with no search.", strong("X = 0"))
        }
        true => format!(
            "{opening}. {why}. One test shows that this is enough, so {} with no search.",
            strong(format!("X = {left}"))
        ),
        false => format!(
            "{opening}. {why}, and more adds nothing. One test shows that this fails, so the network is {}.",
            strong("impossible")
        ),
    };
    (sketch, Story::told("The short method", text))
}

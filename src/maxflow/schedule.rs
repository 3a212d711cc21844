//! Which surplus moves when.
//!
//! A round labels each node with its distance to a deficit, and then sweeps until relabelling has cost a
//! share of that search. The run ends when no surplus can reach a deficit. What is left lies wherever it
//! got stuck.

use super::push_relabel::{BATCH, Run};
use super::residual::{Direction, Residual};
use super::wave;

/// The first tour waits for this much effort an arc, which few networks take. Later ones come ever more rarely,
/// since each sets the labels back.
const EFFORT_BEFORE_A_TOUR: usize = 8;

/// A sweep takes several labels as one band, so that its batches are fuller and stay in the cache for a
/// few steps. Bands widen from 4 to 32 as labels grow. Wider ones are slow, since stuck surplus bounces
/// through all of its band.
fn band_of(label: u32) -> u32 {
    label & (u32::MAX << ((label | 64).ilog2() - 4).min(5))
}

/// Moves as much surplus as possible into deficits.
pub(crate) fn even_out(graph: &mut Residual, surplus: &mut [i64], direction: Direction) {
    let first_tour = EFFORT_BEFORE_A_TOUR * graph.arc_count();
    sweep_in_rounds(Run::new(graph, surplus, direction), first_tour);
}

/// Like [`even_out`], where one node has a surplus and one a deficit. A wave is quicker there, but can be quadratic.
pub(crate) fn send(graph: &mut Residual, surplus: &mut [i64]) {
    let first_tour = EFFORT_BEFORE_A_TOUR * graph.arc_count();
    let mut run = Run::new(graph, surplus, Direction::Push);
    if !wave::roll(&mut run, first_tour) {
        sweep_in_rounds(run, first_tour);
    }
}

fn sweep_in_rounds(mut run: Run, mut next_tour: usize) {
    let mut waiting = Vec::new();
    run.start_round(&mut waiting);
    loop {
        let mut risen = sweep(&mut run, &mut waiting);
        if risen.is_empty() {
            return;
        }
        if run.has_patience(1) {
            risen.sort_by_cached_key(|&node| band_of(run.labels()[node as usize]));
            waiting.append(&mut risen);
        } else {
            if run.effort > next_tour {
                run.take_tour(&risen);
                next_tour = run.effort + run.effort / 8;
            }
            run.start_round(&mut waiting);
        }
    }
}

/// Empties the bands from the highest down, so that surplus gathers on its way. Surplus that rises out of
/// its band holds up nothing: its nodes are returned for the next sweep. `waiting` must have the highest last.
fn sweep(run: &mut Run, waiting: &mut Vec<u32>) -> Vec<u32> {
    const BELOW: usize = 0;
    const WITHIN: usize = 1;
    let mut lists = [Vec::new(), Vec::new(), Vec::new()];
    while let Some(&first) = lists[BELOW].last().or(waiting.last()) {
        let band = band_of(run.labels()[first as usize]);
        lists.swap(BELOW, WITHIN);
        while let Some(node) = waiting.pop_if(|&mut node| band_of(run.labels()[node as usize]) == band) {
            lists[WITHIN].push(node);
        }
        while !lists[WITHIN].is_empty() {
            let rest = lists[WITHIN].len().saturating_sub(BATCH);
            let (holders, labels) = run.step(&lists[WITHIN][rest..]);
            lists[WITHIN].truncate(rest);
            for &node in holders {
                let own = band_of(labels[node as usize]);
                lists[usize::from(own >= band) + usize::from(own > band)].push(node);
            }
        }
    }
    let [_, _, above] = lists;
    above
}

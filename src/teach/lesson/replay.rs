//! A run of Dinic's algorithm that can be taken up at any move, without starting over.

use crate::maxflow::{Move, Run};

/// The copies of a run together hold about this many pipes at most.
const MAX_PIPES_KEPT: usize = 400_000;

pub(super) struct Replay {
    /// The run before each move whose number is a multiple of `stride`.
    copies: Vec<Run>,
    stride: usize,
    pub move_count: usize,
}

impl Replay {
    pub fn of(mut run: Run, pipe_count: usize) -> Self {
        let most = 2 * (MAX_PIPES_KEPT / pipe_count / 2).clamp(1, 64);
        let mut replay = Self { copies: vec![run.clone()], stride: 1, move_count: 0 };
        while run.next().is_some() {
            replay.move_count += 1;
            if replay.move_count == most * replay.stride {
                replay.copies = replay.copies.into_iter().step_by(2).collect();
                replay.stride *= 2;
            }
            if replay.move_count.is_multiple_of(replay.stride) {
                replay.copies.push(run.clone());
            }
        }
        replay
    }

    /// The run after the move with this index, and that move. Past the last there is none.
    pub fn after(&self, index: usize) -> (Run, Option<Move>) {
        let index = index.min(self.move_count);
        let mut run = self.copies[index / self.stride].clone();
        let last = run.nth(index % self.stride);
        (run, last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maxflow::{Arcs, Method};
    use crate::model::Pipe;

    #[test]
    fn every_move_is_the_one_that_a_run_from_the_start_makes() {
        let pipes: Vec<Pipe> = (1..=37)
            .flat_map(|node| [Pipe::new(0, node, 0, node as u64), Pipe::new(node, 38, 0, 50)])
            .collect();
        let start = Run::new(Arcs::new(39, pipes.clone()).into(), (0, 38), vec![0; 74], Method::Dinic);
        for claimed_size in [pipes.len(), MAX_PIPES_KEPT / 6, MAX_PIPES_KEPT] {
            let replay = Replay::of(start.clone(), claimed_size);
            assert_eq!(replay.move_count, 38);
            assert!(replay.copies.len() <= (MAX_PIPES_KEPT / claimed_size).max(2));
            for index in 0..45 {
                let (mut plain, (run, last)) = (start.clone(), replay.after(index));
                assert_eq!((last, run.value), (plain.nth(index), plain.value));
            }
        }
    }
}

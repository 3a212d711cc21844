//! Makes one pipe of the two halves of a two-way pipe.

use super::sketch::{Carrying, Emphasis, Sketch, SketchPipe};
use crate::model::Way;

impl Sketch {
    /// The first half takes on the way, the flow and the marks of the two together.
    pub(super) fn join_halves(&mut self) {
        for first in (0..self.pipes.len()).take_while(|_| self.two_way_count > 0) {
            if self.pipes[first].way == Way::Forth {
                self.pipes[first] = joined(self.pipes[first], self.pipes[first + 1]);
            }
        }
        for (_, (pipe, is_backward)) in &mut self.surge {
            let is_second = self.pipes[*pipe].way == Way::Back;
            *pipe -= usize::from(is_second);
            *is_backward ^= is_second != self.pipes[*pipe].is_turned;
        }
    }
}

fn joined(forth: SketchPipe, back: SketchPipe) -> SketchPipe {
    let [out, home] = [forth, back].map(|half| half.flow().unwrap_or(0));
    let (main, other) = if home > out { (back, forth) } else { (forth, back) };
    let carrying = if other.flow().unwrap_or(0) == 0 {
        main.carrying
    } else {
        Carrying::Flow(out.saturating_sub(home).saturating_abs())
    };
    let emphasis = if main.emphasis == Emphasis::Plain { other.emphasis } else { main.emphasis };
    SketchPipe { carrying, emphasis, way: Way::Forth, is_turned: home > out, ..main }
}

//! The pipes of a scene as straight pieces, found by the cells of a grid that they run through.

use kurbo::{Line, ParamCurve, Rect};

use super::shapes::{PipeShape, reach};
use crate::geometry::distance;

/// The straight pieces that stand for a bent pipe.
const PIECES: u32 = 12;
/// The grid has this many cells along its longer side, unless they would be smaller than a label.
const CELLS: f64 = 96.0;
const LEAST_CELL: f64 = 60.0;

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub pipe: usize,
    line: Line,
    pub half_width: f64,
}

impl Piece {
    pub fn runs_through(&self, rect: Rect) -> bool {
        let (Line { p0, p1 }, across) = (self.line, (self.line.p1 - self.line.p0).turn_90());
        across.dot(rect.center() - p0).abs() <= reach(rect.size(), across)
            && Rect::from_points(p0, p1).overlaps(rect)
    }
}

#[derive(Default)]
pub(super) struct Pieces {
    all: Vec<Piece>,
    bounds: Rect,
    cell: f64,
    columns: usize,
    /// Row by row, the pieces that come near each cell.
    cells: Vec<Vec<u32>>,
}

impl Pieces {
    pub fn of<'a>(pipes: impl Iterator<Item = &'a PipeShape>) -> Self {
        let mut all = Vec::new();
        for shape in pipes {
            let count = if shape.is_straight { 1 } else { PIECES };
            let at = |step: u32| shape.shaft.eval(f64::from(step) / f64::from(count));
            let lines =
                (0..count).map(|step| (at(step), at(step + 1))).chain([(shape.shaft.p3, shape.head[0])]);
            let half_width = shape.width / 2.0;
            all.extend(lines.map(|(from, to)| Piece {
                pipe: shape.index,
                line: Line::new(from, to),
                half_width,
            }));
        }
        let boxes = all.iter().map(|piece| Rect::from_points(piece.line.p0, piece.line.p1));
        let Some(bounds) = boxes.reduce(|one, other| one.union(other)) else { return Self::default() };
        let cell = (bounds.size().max_side() / CELLS).max(LEAST_CELL);
        let [columns, rows] = [bounds.width(), bounds.height()].map(|side| (side / cell) as usize + 1);
        let mut pieces = Self { all, bounds, cell, columns, cells: vec![Vec::new(); columns * rows] };
        (0..pieces.all.len()).for_each(|index| pieces.enter(index));
        pieces
    }

    fn enter(&mut self, index: usize) {
        let Piece { line, half_width, .. } = self.all[index];
        let count = (distance(line.p0, line.p1) / self.cell) as u32 + 1;
        let at = |step: u32| line.eval(f64::from(step) / f64::from(count));
        for step in 0..count {
            for cell in
                self.cells_of(Rect::from_points(at(step), at(step + 1)).inflate(half_width, half_width))
            {
                if self.cells[cell].last() != Some(&(index as u32)) {
                    self.cells[cell].push(index as u32);
                }
            }
        }
    }

    fn cells_of(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let (columns, rect) = (self.columns, rect - self.bounds.origin().to_vec2());
        let span = |low: f64, high: f64, count: usize| {
            ((low / self.cell) as usize).min(count - 1)..=((high / self.cell) as usize).min(count - 1)
        };
        let across = span(rect.x0, rect.x1, columns);
        span(rect.y0, rect.y1, self.cells.len() / columns)
            .flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Each piece whose wall touches `rect`, once.
    pub fn touching(&self, rect: Rect) -> impl Iterator<Item = &Piece> {
        let cells = (!self.is_empty()).then(|| self.cells_of(rect)).into_iter().flatten();
        let touches = |&index: &u32| {
            let piece = &self.all[index as usize];
            piece.runs_through(rect.inflate(piece.half_width, piece.half_width))
        };
        let mut found: Vec<u32> = cells.flat_map(|cell| &self.cells[cell]).copied().filter(touches).collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|index| &self.all[index as usize])
    }
}

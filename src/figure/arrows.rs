//! The two small arrows beside a pipe: what more it can take, and what can go back.

use kurbo::{ParamCurve, Point, Rect};

use super::labels::{OVERLAP, Placer, reach};
use super::palette::Paint;
use super::shapes::{Arrow, PipeShape, Text};
use crate::geometry::{cheapest, unit};

const FONT: f64 = 17.0;
const HALF_LENGTH: f64 = 15.0;
const BARB: f64 = 6.0;
/// From the pipe's middle to an arrow, which clears a halo, and from there to its number.
const OFFSET: f64 = 15.0;
const GAP: f64 = 5.0;
/// Along the pipe, from the best place to the worst.
const PLACES: [f64; 9] = [0.53, 0.44, 0.62, 0.35, 0.71, 0.28, 0.78, 0.21, 0.85];

/// In a crowd, arrows that find no room are left out.
pub(super) fn place(
    shape: &PipeShape,
    rooms: &[String; 2],
    placer: &mut Placer,
    is_crowded: bool,
) -> Vec<Arrow> {
    let pairs = PLACES.into_iter().zip(0..).map(|(place, rank)| {
        let pair = [0, 1].map(|side| arrow(shape, place, &rooms[side], side == 1));
        let cost: f64 = pair.iter().flat_map(covered).map(|rect| placer.cost(rect, Some(shape.index))).sum();
        (pair, cost + 0.1 * f64::from(rank))
    });
    let Some((pair, cost)) = cheapest(pairs) else { return Vec::new() };
    placer.conflicts += usize::from(cost >= OVERLAP);
    if is_crowded && cost >= OVERLAP {
        return Vec::new();
    }
    pair.iter().flat_map(covered).for_each(|rect| placer.take(rect));
    pair.into()
}

fn covered(arrow: &Arrow) -> [Rect; 4] {
    let speck = |share: f64| Rect::from_center_size(arrow.line[0].lerp(arrow.line[1], share), (6.0, 6.0));
    [speck(0.1), speck(0.5), speck(0.9), arrow.number.rect]
}

fn arrow(shape: &PipeShape, place: f64, number: &str, is_backward: bool) -> Arrow {
    let (at, sign) = (shape.shaft.eval(place), if is_backward { -1.0 } else { 1.0 });
    let along = unit(shape.shaft.eval(place + 0.01) - at) * sign;
    // Each keeps to its own left, so on a pipe that runs to the right the forward one is above.
    let (side, size) = (-along.turn_90(), Text::size(number, FONT));
    let middle: Point = at + side * OFFSET;
    let tip = middle + along * HALF_LENGTH;
    let barb = |turn: f64| tip - along * BARB + side * (0.6 * BARB * turn);
    let paint = match number {
        "0" => Paint::Muted,
        _ if is_backward => Paint::Back,
        _ => Paint::Flow,
    };
    let rect = Rect::from_center_size(middle + side * (GAP + reach(size, side)), size);
    Arrow {
        line: [middle - along * HALF_LENGTH, tip, barb(1.0), tip, barb(-1.0)],
        number: Text { text: number.to_owned(), rect, font_size: FONT, paint },
    }
}

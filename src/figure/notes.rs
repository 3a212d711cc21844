//! What stands beside a pipe: in the plain look its bounds and its circled flow, and for routes two small arrows.

use kurbo::{ParamCurve, Point, Rect, Size, Vec2};

use super::labels::{CROSSED, ON_THE_ARROWHEAD, OVERLAP, Placer};
use super::palette::Paint;
use super::shapes::{Ground, Note, PipeShape, Text, reach};
use super::sketch::{Carrying, Label, SketchPipe};
use crate::geometry::{cheapest, compass, unit};
use crate::layout::measure::{LABEL_FONT, text_width};

const ARROW_FONT: f64 = 17.0;
const HALF_ARROW: f64 = 15.0;
const BARB: f64 = 6.0;
/// From the pipe's middle to an arrow, which clears a halo, and from a line to the words beside it.
const OFFSET: f64 = 15.0;
const GAP: f64 = 4.0;
const CIRCLE: f64 = 22.0;
/// Words nearer than this to another pipe might be taken for that one's.
const DOUBT: f64 = 9.0;
const WIDE_DOUBT: f64 = 17.0;
const NEXT_TO_OTHER_WORDS: f64 = 8.0;
const ON_THE_OTHER_SIDE: f64 = 4.0;
const ON_ITS_PIPE: f64 = 7.0;
const AMONG_CROSSINGS: f64 = 50.0;
/// Without its head nobody can tell which way the pipe runs.
const HIDING_THE_ARROWHEAD: f64 = 1000.0;
const PER_STEP_OFF: f64 = 150.0;

/// A point of the pipe, and its direction there.
fn bearing(shape: &PipeShape, place: f64) -> (Point, Vec2) {
    let at = shape.shaft.eval(place);
    (at, unit(shape.shaft.eval(place + 0.01) - at))
}

/// "(2, 9)", or the capacity alone where no pipe has a lower bound, and the flow on the other side.
pub(super) fn plain(
    shape: &PipeShape,
    drawn: &SketchPipe,
    has_lower_bounds: bool,
    placer: &mut Placer,
) -> Vec<Note> {
    let [lower, upper] = [drawn.pipe.lower, drawn.pipe.upper].map(|count| drawn.unit.of(count));
    let bounds = if has_lower_bounds { format!("({lower}, {upper})") } else { upper.to_string() };
    let Label { flow, cost, .. } = drawn.label();
    let is_open = drawn.cost.is_some() && !has_lower_bounds && (upper.is_infinite() || drawn.part.is_some());
    let bounds = if is_open {
        cost.trim_start().to_owned()
    } else {
        format!("{bounds} {}", cost.trim_start()).trim_end().to_owned()
    };
    let bounds = bounds + drawn.either_way();
    let flow = (drawn.carrying != Carrying::Hidden && drawn.part.is_none()).then_some(flow);
    let notes = [(Some(bounds), false), (flow, true)].into_iter().filter_map(|(text, is_circled)| {
        let width = text_width(text.as_ref()?, LABEL_FONT);
        let size = if is_circled {
            Size::new(CIRCLE.max(width + 6.0), CIRCLE)
        } else {
            Size::new(width, LABEL_FONT)
        };
        // Where all the pipes cross, a cost beside one is beside the next as well.
        let ground = match is_circled {
            true => Ground::Circle,
            false if placer.is_two_sided => Ground::Paper,
            false => Ground::Nothing,
        };
        let rect = beside(shape, size, ground, placer)?;
        Some(Note {
            text: Text { text: text?, rect, font_size: LABEL_FONT, paint: Paint::Ink },
            arrow: None,
            ground,
        })
    });
    notes.collect()
}

/// Bounds like to be above their pipe, and a circle below it. What hides the line may also sit on its pipe, where
/// it is surely that one's.
fn beside(shape: &PipeShape, size: Size, ground: Ground, placer: &mut Placer) -> Option<Rect> {
    let ((stride, most_off), is_circled) = (placer.effort(), ground == Ground::Circle);
    let size = if ground == Ground::Paper { size + Size::new(GAP, 0.0) } else { size };
    let sides: &[(f64, f64)] = match ground {
        Ground::Nothing => &[(1.0, 0.0), (-1.0, ON_THE_OTHER_SIDE)],
        _ if placer.is_two_sided => &[(0.0, ON_ITS_PIPE), (1.0, AMONG_CROSSINGS), (-1.0, AMONG_CROSSINGS)],
        _ => &[(1.0, 0.0), (-1.0, ON_THE_OTHER_SIDE), (0.0, ON_ITS_PIPE)],
    };
    let spots = (0..most_off).flat_map(|off| placer.places(stride).map(move |place| (off, place)));
    let spots = spots.flat_map(|(off, place)| sides.iter().map(move |&side| (off, place, side)));
    let spots = spots.map(|(off, (place, cost), (way, more))| {
        let (at, along) = bearing(shape, place);
        let side = along.turn_90() * if (along.x >= 0.0) == is_circled { way } else { -way };
        let extent = if is_circled {
            (size.width - CIRCLE) / 2.0 * side.x.abs() + CIRCLE / 2.0
        } else {
            reach(size, side)
        };
        let edge = at + side * (shape.width / 2.0 + GAP + CIRCLE * f64::from(off));
        (
            ([at, edge], Rect::from_center_size(edge + side * extent, size), off, more),
            cost + PER_STEP_OFF * f64::from(off),
        )
    });
    let ((leader, rect, off, _), cost) = placer.best_spot(spots, |&(_, rect, _, more)| {
        let on_head = match shape.covers_head(rect.inflate(2.0, 2.0)) {
            true if ground != Ground::Nothing => HIDING_THE_ARROWHEAD,
            is_on => ON_THE_ARROWHEAD * f64::from(is_on),
        };
        let cost = |gap| placer.cost(rect, Some(shape.index), gap);
        if !placer.is_free(rect) {
            return cost(0.0);
        }
        let doubt = if more == ON_ITS_PIPE { 0.0 } else { (cost(WIDE_DOUBT) - cost(0.0)).min(CROSSED / 2.0) };
        let crowding = if placer.is_free(rect.inflate(DOUBT, 1.0)) { 0.0 } else { NEXT_TO_OTHER_WORDS };
        cost(if more == ON_ITS_PIPE { 0.0 } else { DOUBT }) + doubt + crowding + more + on_head
    })?;
    let is_crossed = off > 0 || placer.cost(rect, Some(shape.index), 0.0) >= CROSSED;
    let rect = placer.claim((rect, cost), placer.plan.drops_labels)?;
    placer.crossed += usize::from(is_crossed);
    placer.leaders.extend((off > 0).then_some(leader));
    Some(rect)
}

/// What more the pipe can take, and what can go back.
pub(super) fn arrows(shape: &PipeShape, rooms: &[String; 2], placer: &mut Placer) -> Vec<Note> {
    let trim = placer.plan.trim;
    let pairs = placer
        .places(2)
        .map(|(place, cost)| ([0, 1].map(|side| arrow(shape, place, &rooms[side], side == 1, trim)), cost));
    let cost = |pair: &[Note; 2]| {
        pair.iter().flat_map(covered).map(|rect| placer.cost(rect, Some(shape.index), 0.0)).sum()
    };
    let Some((pair, cost)) = placer.best_spot(pairs, cost) else { return Vec::new() };
    placer.conflicts += usize::from(cost >= OVERLAP);
    placer.crossed += usize::from(cost >= CROSSED);
    if placer.plan.drops_labels && cost >= OVERLAP {
        return Vec::new();
    }
    pair.iter().flat_map(covered).for_each(|rect| placer.take(rect));
    pair.into()
}

/// On a pipe that has a twin, the number by which a route tells the two apart.
pub(super) fn number(shape: &PipeShape, placer: &mut Placer) -> Option<Note> {
    let (text, font_size) = (format!("#{}", shape.index + 1), 0.8 * LABEL_FONT);
    let size = Size::new(text_width(&text, font_size) + 6.0, 1.4 * font_size);
    let spots =
        placer.places(2).map(|(place, cost)| (Rect::from_center_size(shape.shaft.eval(place), size), cost));
    let rect = placer.claim(
        placer.best_spot(spots, |&rect| placer.cost(rect, Some(shape.index), 0.0))?,
        placer.plan.drops_labels,
    )?;
    Some(Note {
        text: Text { text, rect, font_size, paint: Paint::Muted },
        arrow: None,
        ground: Ground::Circle,
    })
}

/// The word beside one of the arcs that have the least room: the first that has a clear place for it, if any has.
pub(super) fn bottleneck<'a>(
    arcs: impl Iterator<Item = &'a mut PipeShape>,
    span: Rect,
    placer: &mut Placer,
) -> Option<(&'a mut PipeShape, Note)> {
    const WORD: &str = "bottleneck";
    let size = Size::new(0.92 * text_width(WORD, LABEL_FONT), LABEL_FONT);
    let place = |shape: &'a mut PipeShape| {
        let label = shape.label?;
        let spots = [6, 2, 0, 4, 7, 5, 1, 3].map(|eighth| {
            let (side, apart) = (compass(eighth), (label.size() + size) / 2.0 + Size::new(GAP, GAP));
            let across = if eighth % 2 == 0 { side.x } else { side.x.signum() * 0.7 };
            let rect = Rect::from_center_size(
                label.center() + (across * apart.width, side.y.round() * apart.height),
                size,
            );
            // Beyond the nodes it would move the picture.
            (
                rect,
                placer.cost(rect, None, 0.0)
                    + if (span.x0..span.x1).contains(&rect.x0) && rect.x1 < span.x1 { 0.0 } else { CROSSED },
            )
        });
        cheapest(spots.into_iter()).map(|(rect, cost)| ((shape, rect), cost))
    };
    let ((shape, rect), _) = cheapest(arcs.filter_map(place)).filter(|best| best.1 < CROSSED)?;
    placer.take(rect);
    let text = Text { text: WORD.to_owned(), rect, font_size: LABEL_FONT, paint: Paint::Contrast };
    Some((shape, Note { text, arrow: None, ground: Ground::Nothing }))
}

fn covered(note: &Note) -> [Rect; 4] {
    let [tail, tip, ..] = note.arrow.unwrap_or_default();
    let speck = |share: f64| Rect::from_center_size(tail.lerp(tip, share), (6.0, 6.0));
    [speck(0.1), speck(0.5), speck(0.9), note.text.rect]
}

fn arrow(shape: &PipeShape, place: f64, number: &str, is_backward: bool, trim: f64) -> Note {
    let (at, forward) = bearing(shape, place);
    let along = if is_backward { -forward } else { forward };
    // Each keeps to its own left, so on a pipe that runs to the right the forward one is above.
    let (side, size) = (-along.turn_90(), Size::new(text_width(number, ARROW_FONT), ARROW_FONT));
    let (middle, half) = (at + side * OFFSET * trim, along * HALF_ARROW * trim);
    let barb = |turn: f64| middle + half - along * BARB + side * (0.6 * BARB * turn);
    let paint = match number {
        "0" => Paint::Muted,
        _ if is_backward => Paint::Back,
        _ => Paint::Flow,
    };
    let rect = Rect::from_center_size(middle + side * (GAP + 2.0 * trim + reach(size, side)), size);
    Note {
        text: Text { text: number.to_owned(), rect, font_size: ARROW_FONT, paint },
        arrow: Some([middle - half, middle + half, barb(1.0), middle + half, barb(-1.0)]),
        ground: Ground::Nothing,
    }
}

//! What stands under an exported picture: the answer, its reason, and a key to the signs that the picture uses.
//! A question's words stand above it.

use kurbo::{Point, Rect};

use super::look::Look;
use super::palette::Paint;
use super::residual::Pictures;
use super::scene::Scene;
use super::shapes::{Stroke, Text};
use super::sketch::{Carrying, Sketch, SketchPipe};
use super::style::PipeStyle;
use crate::layout::measure::{LABEL_FONT, wrap};

const HEADLINE_FONT: f64 = 18.0;
const SAMPLE_LENGTH: f64 = 26.0;
const SAMPLE_WIDTH: f64 = 11.0;
const GAP: f64 = 7.0;
/// A narrow picture still gets lines of this width.
const MIN_LINE: f64 = 420.0;

/// A sign's meaning, and a pipe that shows it.
type Entry<'a> = (&'static str, Option<&'a SketchPipe>);

fn key(sketch: &Sketch) -> Vec<Entry<'_>> {
    let cost = if sketch.is_matching() { "numbers: cost" } else { "× the cost of each unit" };
    let mut entries = key_of_amounts(sketch);
    entries.splice(1..1, sketch.has_costs().then_some((cost, None)));
    entries
}

fn key_of_amounts(sketch: &Sketch) -> Vec<Entry<'_>> {
    let find = |is_wanted: &dyn Fn(&SketchPipe) -> bool| {
        sketch.listed().map(|pipe| &sketch.pipes[pipe]).find(|pipe| is_wanted(pipe))
    };
    if sketch.is_residual() {
        return vec![("arcs: the room that is left", None), ("dashed: takes flow back", None)];
    }
    if find(&|pipe| matches!(pipe.carrying, Carrying::Room(_))).is_some() {
        return vec![("arrows: what more a pipe can take, and what can go back", None)];
    }
    if sketch.is_matching() {
        let chosen = find(&|pipe| pipe.is_saturated()).map(|pipe| ("paired", Some(pipe)));
        return [("every capacity is 1", None)].into_iter().chain(chosen).collect();
    }
    let has_flow = find(&|pipe| pipe.flow().is_some()).is_some();
    let has_minimum =
        find(&|drawn| drawn.pipe.lower > 0 && (sketch.look == Look::Plain || !drawn.pipe.must_fill()))
            .is_some();
    let bounds = match (sketch.look, has_minimum, has_flow) {
        _ if sketch.has_costs() && !sketch.has_limits() => "no pipe has a limit",
        (Look::Plain, true, _) => "(min, max)",
        (Look::Pipes, true, true) => "labels: flow / min–max",
        (Look::Pipes, true, false) => "labels: min–max",
        (Look::Pipes, false, true) => "labels: flow / capacity",
        _ => "numbers: capacity",
    };
    let samples = match sketch.look {
        Look::Plain => vec![("saturated", find(&|pipe| sketch.tells_always && pipe.is_saturated()))],
        Look::Pipes => vec![
            ("saturated here", find(&|pipe| pipe.carrying == Carrying::FullHere)),
            (
                if sketch.tells_always { "always saturated" } else { "saturated" },
                find(&|pipe| {
                    pipe.is_saturated() && pipe.carrying != Carrying::FullHere && !pipe.pipe.must_fill()
                }),
            ),
            ("must fill", find(&|pipe| pipe.pipe.must_fill())),
        ],
    };
    let circle = (sketch.look == Look::Plain && has_flow).then_some(("circled: flow", None));
    [(bounds, None)]
        .into_iter()
        .chain(circle)
        .chain(find(&|pipe| !pipe.has_head()).map(|_| ("no arrow: either way", None)))
        .chain(find(&|pipe| !pipe.either_way().is_empty()).map(|_| ("↔: either way", None)))
        .chain(samples.into_iter().filter(|entry| entry.1.is_some()))
        .collect()
}

impl Scene {
    pub fn add_footer(&mut self, pictures: &Pictures) {
        let (sketch, width) = (&pictures.first, self.bounds.width().max(MIN_LINE));
        let question: Vec<&str> =
            sketch.footer.question.lines().flat_map(|line| wrap(line, width - 2.0 * GAP)).collect();
        let top = Point::new(self.bounds.center().x, self.bounds.y0 - GAP);
        for (line, row) in
            question.into_iter().rev().map(str::trim_end).zip(0u16..).filter(|line| !line.0.is_empty())
        {
            let rise = (f64::from(row) + 0.5) * Text::size(line, LABEL_FONT).height;
            self.write(line, top - (0.0, rise), LABEL_FONT, Paint::Ink);
        }
        self.line(&sketch.footer.headline, HEADLINE_FONT, Paint::Ink);
        for line in sketch.footer.reason.lines().flat_map(|line| wrap(line, width - 2.0 * GAP)) {
            self.line(line.trim_end(), LABEL_FONT, Paint::Muted);
        }
        let mut rest = pictures.all().filter(|_| sketch.footer.has_key).flat_map(key).collect::<Vec<_>>();
        while !rest.is_empty() {
            let fits = |count: &usize| rest[..*count].iter().map(entry_width).sum::<f64>() <= width;
            let count = (2..=rest.len()).rfind(fits).unwrap_or(1);
            self.key_row(&rest.drain(..count).collect::<Vec<_>>(), sketch.look);
        }
    }

    fn write(&mut self, text: &str, centre: Point, font_size: f64, paint: Paint) {
        let rect = Rect::from_center_size(centre, Text::size(text, font_size));
        self.bounds = self.bounds.union(rect.inflate(GAP, GAP / 2.0)).expand();
        self.captions.push(Text { text: text.to_owned(), rect, font_size, paint });
    }

    fn line(&mut self, text: &str, font_size: f64, paint: Paint) {
        if !text.is_empty() {
            self.write(
                text,
                Point::new(self.bounds.center().x, self.bounds.y1 + 0.45 * font_size),
                font_size,
                paint,
            );
        }
    }

    fn key_row(&mut self, entries: &[Entry], look: Look) {
        let mut at = Point::new(
            self.bounds.center().x - entries.iter().map(entry_width).sum::<f64>() / 2.0,
            self.bounds.y1 + LABEL_FONT,
        );
        for entry @ &(text, sample) in entries {
            let points = vec![at + (GAP, 0.0), at + (GAP + SAMPLE_LENGTH, 0.0)];
            let width = if look == Look::Plain { 3.4 } else { SAMPLE_WIDTH };
            let layers = sample.into_iter().flat_map(|pipe| PipeStyle::of(pipe, look).strokes(width));
            self.strokes.extend(layers.map(|(paint, width)| Stroke {
                points: points.clone(),
                paint,
                width,
                dashes: &[],
            }));
            at.x += entry_width(entry);
            self.write(
                text,
                at - (GAP + Text::size(text, LABEL_FONT).width / 2.0, 0.0),
                LABEL_FONT,
                Paint::Muted,
            );
        }
    }
}

fn entry_width(&(text, sample): &Entry) -> f64 {
    Text::size(text, LABEL_FONT).width + 2.0 * GAP + sample.map_or(0.0, |_| SAMPLE_LENGTH + GAP / 2.0)
}

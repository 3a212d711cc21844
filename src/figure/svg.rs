//! The one SVG writer, for the screen, for exports and for the command.

use std::fmt::{self, Display, Write};

use kurbo::{BezPath, PathEl, Point, Rect, Vec2};
use strum::VariantArray;

use super::look::Look;
use super::palette::Paint;
use super::print::Panel;
use super::scene::Scene;
use super::shapes::{Ground, NodeShape, Note, PipeShape, Text};
use super::sketch::{Carrying, Label, MatchingPart, NodeRole, PipeRole, Sketch};
use super::style::{Badge, PipeStyle, label_corner};
use crate::document::Document;
use crate::format::embedded::{escape_xml, in_svg};
use crate::layout::measure::{LABEL_FONT, LINE_HEIGHT, LOCK_WIDTH, NameBox, SUBSCRIPT, name_width};
use crate::layout::typeset::subscripted;

/// Of a text against its estimate, midway between Arial and DejaVu Sans.
const USUAL_WIDTH: f64 = 0.96;

/// Of the dots that drift along a pipe, against the flow's width and at most.
const DOT_SHARE: f64 = 0.62;
const MAX_DOT: f64 = 4.6;

/// To a tenth of a pixel, which is finer than anyone sees. Adding 0 turns -0 into 0.
pub(super) fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

/// Prints "x,y".
pub(super) struct Pair(pub Point);

impl Display for Pair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", tenths(self.0.x), tenths(self.0.y))
    }
}

pub(super) fn file(panels: &[Panel], document: &Document) -> String {
    let Panel { sketch, scene, .. } = &panels[0];
    let (width, height) = (tenths(scene.bounds.width()), tenths(scene.bounds.height()));
    let title = escape_xml(if document.title.is_empty() { "Flow network" } else { &document.title });
    let font = if sketch.look == Look::Plain {
        "Times New Roman, Times, serif"
    } else {
        "Inter, Helvetica, Arial, sans-serif"
    };
    let mut svg = Svg { text: String::new(), sketch, is_on_screen: false, merges_pipes: false };
    svg.put(format_args!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{} {} {width} {height}\" width=\"{width}\" \
         height=\"{height}\" role=\"img\" font-family=\"{font}\">\n<title>{title}</title>\n{}",
        tenths(scene.bounds.x0),
        tenths(scene.bounds.y0),
        in_svg(document)
    ));
    svg.rect(scene.bounds, 0.0, Paint::Paper, None);
    svg.put(format_args!("\n<g text-anchor=\"middle\" fill=\"none\">\n"));
    svg.scene(scene);
    for Panel { sketch, scene, shift } in &panels[1..] {
        svg = Svg { sketch, ..svg };
        svg.put(format_args!("<g transform=\"translate({})\">\n", Pair(shift.to_point())));
        svg.scene(scene);
        svg.put(format_args!("</g>\n"));
    }
    svg.text + "</g>\n</svg>\n"
}

/// The content for an `<svg>` on the page, with CSS variables for colours. Each line is one element, so
/// that the page can replace only those that change.
pub(super) fn on_screen(sketch: &Sketch, scene: &Scene, merges_pipes: bool) -> String {
    let mut svg = Svg { text: String::new(), sketch, is_on_screen: true, merges_pipes };
    svg.scene(scene);
    svg.text
}

pub(super) fn shaft_path(pipe: &PipeShape) -> String {
    path_through([pipe.shaft.p0, pipe.shaft.p1, pipe.shaft.p2, pipe.shaft.p3], pipe.is_straight)
}

fn path_through(points: [Point; 4], is_straight: bool) -> String {
    let [start, first, second, end] = points.map(Pair);
    if is_straight { format!("M{start}L{end}") } else { format!("M{start}C{first} {second} {end}") }
}

fn dashed(dashes: &[u8]) -> String {
    let lengths: Vec<String> = dashes.iter().map(u8::to_string).collect();
    if lengths.is_empty() { String::new() } else { format!(" stroke-dasharray=\"{}\"", lengths.join(" ")) }
}

fn outline_path(shape: &BezPath) -> String {
    let piece = |element: &PathEl| match *element {
        PathEl::MoveTo(point) => format!("M{}", Pair(point)),
        PathEl::LineTo(point) => format!("L{}", Pair(point)),
        PathEl::CurveTo(first, second, end) => format!("C{} {} {}", Pair(first), Pair(second), Pair(end)),
        _ => "Z".to_owned(),
    };
    shape.elements().iter().map(piece).collect()
}

struct Svg<'a> {
    text: String,
    sketch: &'a Sketch,
    is_on_screen: bool,
    /// Whether all lines of one paint make one path, which a browser restyles far sooner.
    merges_pipes: bool,
}

impl Svg<'_> {
    fn put(&mut self, text: fmt::Arguments) {
        let _ = self.text.write_fmt(text);
    }

    fn colour(&self, paint: Paint) -> String {
        let paint = self.sketch.look.paint(paint);
        if self.is_on_screen { format!("var(--_{})", paint.name()) } else { format!("#{}", paint.hex()) }
    }

    fn scene(&mut self, scene: &Scene) {
        let shading = scene.shading(self.sketch);
        if let Some(region) = self.sketch.region.as_ref().filter(|_| !shading.is_empty()) {
            let (outline, fill) = (self.colour(region.paints().0), self.colour(region.paints().1));
            let path: String = shading.iter().map(outline_path).collect();
            let (width, dash) = (tenths(3.0 * scene.magnify), tenths(6.5 * scene.magnify));
            // The fill covers the inner half of the outline, and all of it where two shapes overlap.
            self.put(format_args!(
                "<g data-proof=\"\"><path d=\"{path}\" stroke=\"{outline}\" stroke-width=\"{width}\" stroke-dasharray=\"{dash} {dash}\"/>\
                 <path d=\"{path}\" fill=\"{fill}\"/></g>\n"
            ));
        }
        for pipe in &scene.pipes {
            if let Some(halo) = self.sketch.pipes[pipe.index].emphasis.halo() {
                self.stroke(&format!("{}L{}", shaft_path(pipe), Pair(pipe.head[0])), halo, pipe.width + 14.0);
                self.text.push('\n');
            }
        }
        if self.merges_pipes {
            self.merged_lines(scene);
        } else {
            for is_faded in [true, false] {
                let pipes = scene.pipes.iter().filter(|pipe| pipe.is_faded == is_faded);
                pipes.for_each(|pipe| self.pipe(pipe, scene.has_lines));
            }
        }
        self.surge(scene);
        for stroke in &scene.strokes {
            let cut = if stroke.dashes.is_empty() { "" } else { " data-cut=\"\"" };
            self.polyline(
                &stroke.points,
                stroke.paint,
                stroke.width,
                &format!("{cut}{}", dashed(stroke.dashes)),
            );
            self.text.push('\n');
        }
        scene.nodes.iter().for_each(|node| self.node(node));
        scene.pipes.iter().for_each(|pipe| self.label(pipe));
        for caption in &scene.captions {
            self.put(format_args!("<g data-caption=\"\">"));
            self.caption(caption);
            self.put(format_args!("</g>\n"));
        }
    }

    /// Whether the page may set the picture in motion.
    fn can_move(&self, is_line: bool) -> bool {
        let sketch = self.sketch;
        self.is_on_screen
            && sketch.look == Look::Pipes
            && !(is_line || sketch.is_large() || sketch.is_residual())
    }

    /// Unseen courses for the pulse that runs down a path as it is sent.
    fn surge(&mut self, scene: &Scene) {
        for &(step, (pipe, is_backward)) in &self.sketch.surge {
            let Some(shape) = scene
                .pipes
                .iter()
                .find(|shape| shape.index == pipe)
                .filter(|_| self.can_move(scene.has_lines))
            else {
                continue;
            };
            let mut points = [shape.shaft.p0, shape.shaft.p1, shape.shaft.p2, shape.shaft.p3];
            if is_backward {
                points.reverse();
            }
            let path = path_through(points, shape.is_straight);
            let colour = self.colour(if is_backward { Paint::Back } else { Paint::Helper });
            self.put(format_args!(
                "<path data-surge=\"{pipe}\" data-turn=\"{step}\" d=\"{path}\" pathLength=\"1\" stroke=\"{colour}\" stroke-width=\"{}\"/>\n",
                tenths(shape.width)
            ));
        }
    }

    fn merged_lines(&mut self, scene: &Scene) {
        for &paint in Paint::VARIANTS {
            let pipes = scene.pipes.iter().filter(|pipe| {
                PipeStyle::of(&self.sketch.pipes[pipe.index], self.sketch.look).line() == paint
            });
            if let Some(first) = pipes.clone().next() {
                // Just under a pixel wide, lines take a browser's quick way.
                self.stroke(&pipes.map(shaft_path).collect::<String>(), paint, 0.9 * first.width);
                self.text.push('\n');
            }
        }
    }

    fn pipe(&mut self, shape: &PipeShape, is_line: bool) {
        let drawn = &self.sketch.pipes[shape.index];
        let (style, path) = (PipeStyle::of(drawn, self.sketch.look), shaft_path(shape));
        let flag = |is_set: bool, text: &'static str| if is_set { text } else { "" };
        let is_saturated = drawn.is_saturated() && drawn.role == PipeRole::Own;
        let is_always = self.sketch.tells_always && is_saturated && drawn.carrying != Carrying::FullHere;
        let name = |node: usize| escape_xml(&self.sketch.nodes[node].name);
        let kind = match drawn.role {
            _ if drawn.arc().is_some() => {
                format!("from=\"{}\" data-to=\"{}\" data-arc", name(drawn.pipe.from()), name(drawn.pipe.to()))
            }
            PipeRole::Own => "pipe".to_owned(),
            _ => "helper-pipe".to_owned(),
        };
        self.put(format_args!(
            "<g data-{kind}=\"{}\"{}{}{}{}><title>{}</title>",
            shape.index,
            flag(is_saturated, " data-saturated=\"\""),
            flag(is_always, " data-always-saturated=\"\""),
            flag(shape.is_faded, " opacity=\".14\""),
            dashed(style.dashes),
            escape_xml(&self.sketch.describe(shape.index))
        ));
        let strokes = match self.can_move(is_line) {
            _ if is_line => vec![(style.line(), shape.width)],
            // Each layer eases from what it was, so none is left out.
            true => style.layers(shape.width).to_vec(),
            false => style.strokes(shape.width),
        };
        strokes.into_iter().for_each(|(paint, width)| self.stroke(&path, paint, width));
        let is_flowing = drawn.flow() > Some(0) && drawn.part != Some(MatchingPart::Spoke);
        if self.can_move(is_line) && is_flowing && !shape.is_faded {
            let (pace, width) =
                (tenths(style.share), tenths((DOT_SHARE * style.layers(shape.width)[2].1).min(MAX_DOT)));
            self.put(format_args!("<path data-dots=\"{pace}\" d=\"{path}\" stroke-width=\"{width}\"/>"));
        }
        let ([tip, left, right], fill) =
            (shape.head.map(Pair), self.colour(if is_line { style.line() } else { style.head }));
        if shape.has_head {
            self.put(format_args!("<path d=\"M{tip}L{left} {right}Z\" fill=\"{fill}\"/>"));
        }
        self.put(format_args!("</g>\n"));
    }

    fn node(&mut self, shape: &NodeShape) {
        let (node, badge) = (&self.sketch.nodes[shape.index], Badge::of_node(self.sketch, shape.index));
        if let Some(halo) = node.emphasis.halo() {
            self.rect(shape.rect.inflate(8.0, 8.0), shape.radius() + 8.0, halo, None);
            self.text.push('\n');
        }
        let kind = match node.role {
            _ if self.sketch.is_residual() => "residual-node",
            NodeRole::Helper => "helper-node",
            _ => "node",
        };
        self.put(format_args!("<g data-{kind}=\"{}\">", escape_xml(&node.name)));
        self.rect(
            shape.rect,
            shape.radius(),
            badge.fill,
            Some((badge.outline, 2.0 * shape.scale * shape.trim)),
        );
        let name = NameBox::of(&node.name, shape.trim);
        for (row, line) in name.lines.iter().enumerate() {
            let down = (row as f64 - (name.lines.len() - 1) as f64 / 2.0) * LINE_HEIGHT * shape.scale;
            self.words(
                shape.rect.inflate(-3.0, 0.0) + Vec2::new(0.0, down),
                name.font_size * shape.scale,
                600,
                badge,
                &Label::plain(line),
            );
        }
        self.put(format_args!("</g>\n"));
    }

    fn label(&mut self, shape: &PipeShape) {
        let kind = if self.sketch.is_residual() { "arc-label" } else { "label" };
        if !shape.notes.is_empty() {
            self.put(format_args!("<g data-{kind}=\"{}\">", shape.index));
            for Note { text, arrow, ground } in &shape.notes {
                arrow
                    .iter()
                    .for_each(|line| self.polyline(line, text.paint, 2.0, " stroke-linecap=\"round\""));
                if *ground == Ground::Circle {
                    self.rect(text.rect, text.rect.height() / 2.0, Paint::Paper, Some((Paint::Ink, 1.0)));
                } else if *ground == Ground::Paper || self.sketch.region.is_some() {
                    // A region's border must not run through the words either.
                    self.rect(text.rect, 3.0, Paint::Paper, None);
                }
                self.caption(text);
            }
            self.put(format_args!("</g>\n"));
        }
        let Some(rect) = shape.label else { return };
        let drawn = &self.sketch.pipes[shape.index];
        let badge = PipeStyle::of(drawn, self.sketch.look).label;
        self.put(format_args!("<g data-{kind}=\"{}\">", shape.index));
        self.rect(rect, label_corner(drawn, rect.height()), badge.fill, Some((badge.outline, 1.5)));
        let (centre, mut room) = (rect.center(), rect.inflate(-3.0, 0.0));
        if drawn.pipe.must_fill() {
            let (corner, colour) =
                (Pair(Point::new(rect.x0 + 0.33 * rect.height(), centre.y - 1.5)), self.colour(badge.text));
            self.put(format_args!(
                "<path d=\"M{corner}h11v8h-11z\" fill=\"{colour}\"/>\
                 <path d=\"M{corner}m2.5 0v-2.5a3 3 0 0 1 6 0v2.5\" stroke=\"{colour}\" stroke-width=\"1.6\"/>"
            ));
            room.x0 += LOCK_WIDTH;
        }
        let weight = if drawn.is_saturated() || drawn.pipe.must_fill() { 700 } else { 400 };
        self.words(room, LABEL_FONT, weight, badge, &drawn.label());
        self.put(format_args!("</g>\n"));
    }

    fn caption(&mut self, caption: &Text) {
        let weight = if caption.is_bold() { 600 } else { 400 };
        self.words(
            caption.rect,
            caption.font_size,
            weight,
            Badge::outlined(caption.paint, caption.paint),
            &Label::plain(&caption.text),
        );
    }

    fn polyline(&mut self, line: &[Point], paint: Paint, width: f64, attributes: &str) {
        let points: Vec<String> = line.iter().map(|&point| Pair(point).to_string()).collect();
        let (points, colour) = (points.join(" "), self.colour(paint));
        self.put(format_args!(
            "<polyline{attributes} points=\"{points}\" stroke=\"{colour}\" stroke-width=\"{}\" stroke-linejoin=\"round\"/>", tenths(width)
        ));
    }

    fn stroke(&mut self, path: &str, paint: Paint, width: f64) {
        let colour = self.colour(paint);
        self.put(format_args!("<path d=\"{path}\" stroke=\"{colour}\" stroke-width=\"{}\"/>", tenths(width)));
    }

    fn rect(&mut self, rect: Rect, radius: f64, fill: Paint, outline: Option<(Paint, f64)>) {
        let [x, y, width, height, radius] =
            [rect.x0, rect.y0, rect.width(), rect.height(), radius].map(tenths);
        let fill = self.colour(fill);
        self.put(format_args!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill=\"{fill}\""
        ));
        if let Some((paint, width)) = outline {
            let colour = self.colour(paint);
            self.put(format_args!(" stroke=\"{colour}\" stroke-width=\"{}\"", tenths(width)));
        }
        self.put(format_args!("/>"));
    }

    /// In the middle of `room`.
    fn words(&mut self, room: Rect, font_size: f64, weight: u32, badge: Badge, label: &Label) {
        let Label { flow: bold, bounds: rest, cost } = label;
        let mut markup = match subscripted(rest) {
            Some((letter, index)) => {
                let [size, down] = [SUBSCRIPT * font_size, 0.22 * font_size].map(tenths);
                format!("{letter}<tspan font-size=\"{size}\" dy=\"{down}\">{index}</tspan>")
            }
            None if bold.is_empty() => escape_xml(rest),
            None => format!("<tspan font-weight=\"700\">{bold}</tspan>{}", escape_xml(rest)),
        };
        if !cost.is_empty() {
            let _ = write!(markup, "<tspan fill=\"{}\">{cost}</tspan>", self.colour(badge.cost()));
        }
        let (mut at, fill) = (baseline(room.center(), font_size), self.colour(badge.text));
        let mut fitting = if self.is_on_screen {
            format!(" data-room=\"{}\"", tenths(room.width()))
        } else {
            String::new()
        };
        // LibreOffice centres each part of a text by itself, and prints them over each other.
        if !self.is_on_screen && markup.contains("<tspan") {
            at.x -= USUAL_WIDTH
                * [bold, rest, cost].map(|part| name_width(part, font_size)).iter().sum::<f64>()
                / 2.0;
            fitting = " text-anchor=\"start\" xml:space=\"preserve\"".to_owned();
        }
        let [x, y, size] = [at.x, at.y, font_size].map(tenths);
        self.put(format_args!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" font-weight=\"{weight}\" fill=\"{fill}\"{fitting}>{markup}</text>"
        ));
    }
}

/// Where the baseline of text centred on `centre` lies.
fn baseline(centre: Point, font_size: f64) -> Point {
    centre + Vec2::new(0.0, 0.355 * font_size)
}

//! TikZ that compiles with pdflatex: alone, through `\input`, or pasted into a Beamer frame. One unit is one pixel of
//! the SVG.

use std::fmt::Write;

use kurbo::{PathEl, Point, Rect};
use strum::VariantArray;

use super::palette::Paint;
use super::print::Panel;
use super::scene::Scene;
use super::shapes::{Ground, NodeShape, PipeShape, Text};
use super::sketch::{Label, Sketch};
use super::style::{Badge, PipeStyle, label_corner};
use super::svg::{Pair, tenths};
use super::tex::{escape, is_cyrillic, letters, name_in_tex};
use crate::document::Document;
use crate::format::embedded::in_tikz;
use crate::layout::measure::{LABEL_FONT, NameBox};

/// Points a pixel, at which a label's font is 10 pt.
const UNIT: f64 = 10.0 / LABEL_FONT;
/// TeX cannot count beyond 16,384 pt, so a larger picture has its coordinates shrunk.
const MAX_EXTENT: f64 = 8000.0;

// The braces hide the document's beginning and end from a frame that looks for its own end.
const OPENING: &str = r"% Drawn by minflow. Run pdflatex on this file, or \usepackage{tikz} and \input it.
\ifdefined\tikzpicture\def\minflowbegin{}\def\minflowend{}\else
  \documentclass{article}\usepackage{tikz}\pagestyle{empty}FONTS
  \def\minflowbegin{\begin{document}}\def\minflowend{\end{document}}
\fi
\minflowbegin
\ifdefined\minflowbox\else\newsavebox{\minflowbox}\fi
";
const CYRILLIC_FONTS: &str = r"\IfFileExists{t2aenc.def}{\usepackage[T2A,OT1]{fontenc}}{}";

const PICTURE: &str = r"\begin{lrbox}{\minflowbox}\fontsize{10}{12}\selectfont
\begin{tikzpicture}[x=0.6667pt, y=-0.6667pt, inner sep=0pt, align=center]
\def\lock{{\tikz[x=1pt, y=1pt, baseline=0pt]{\fill[minflow-paper] (0,0) rectangle (7.5,5.5);
  \draw[minflow-paper, line width=1pt] (1.7,5) -- (1.7,6.7) arc (180:0:2.05) -- (5.8,5);}}\,\,}
";

const CLOSING: &str = r"\end{tikzpicture}%
\end{lrbox}%
% It shrinks to the line's width, and to a height that leaves room for a frame's title.
% For another height, put \def\minflowheight{4cm} before the \input.
\providecommand\minflowheight{0.84\textheight}%
\pgfmathsetmacro\minflowscale{min(1, 0.995*\linewidth/\wd\minflowbox, \the\dimexpr\minflowheight\relax/\ht\minflowbox)}%
\noindent\scalebox{\minflowscale}{\usebox{\minflowbox}}%
% minflow reads the network back from the lines below.
";

pub(super) fn file(panels: &[Panel], document: &Document) -> String {
    let Panel { sketch, scene, .. } = &panels[0];
    let (bounds, fonts) = (scene.bounds, if letters(panels).any(is_cyrillic) { CYRILLIC_FONTS } else { "" });
    let (shrink, origin) = ((MAX_EXTENT / bounds.size().max_side()).min(1.0), bounds.origin());
    let mut tikz = Tikz { text: OPENING.replace("FONTS", fonts), sketch, scene, origin, shrink };
    for &paint in Paint::VARIANTS {
        let _ = writeln!(
            tikz.text,
            r"\definecolor{{minflow-{}}}{{HTML}}{{{}}}%",
            paint.name(),
            paint.hex().to_ascii_uppercase()
        );
    }
    tikz.text.push_str(PICTURE);
    tikz.line(format!(r"\useasboundingbox (0,0) rectangle {};", tikz.at((bounds.x1, bounds.y1).into())));
    for Panel { sketch, scene, shift } in panels {
        tikz = Tikz { sketch, scene, origin: origin - *shift, ..tikz };
        tikz.picture();
    }
    format!("{}{CLOSING}{}\\minflowend\n", tikz.text, in_tikz(document))
}

struct Tikz<'a> {
    text: String,
    sketch: &'a Sketch,
    scene: &'a Scene,
    origin: Point,
    shrink: f64,
}

impl Tikz<'_> {
    fn at(&self, point: Point) -> String {
        format!("({})", Pair(((point - self.origin) * self.shrink).to_point()))
    }

    fn length(&self, pixels: f64) -> String {
        format!("{}pt", tenths(pixels * UNIT * self.shrink))
    }

    fn colour(&self, paint: Paint) -> String {
        format!("minflow-{}", self.sketch.look.paint(paint).name())
    }

    fn line(&mut self, line: String) {
        self.text.push_str(&line);
        self.text.push('\n');
    }

    fn picture(&mut self) {
        let scene = self.scene;
        self.region();
        for shape in &scene.pipes {
            if let Some(halo) = self.sketch.pipes[shape.index].emphasis.halo() {
                self.stroke(&self.course(shape), halo, shape.width + 14.0, "");
            }
        }
        scene.pipes.iter().for_each(|pipe| self.pipe(pipe));
        for stroke in &scene.strokes {
            self.stroke(
                &self.joined(&stroke.points),
                stroke.paint,
                stroke.width,
                &self.dashed(stroke.dashes),
            );
        }
        self.line("% Nodes".to_owned());
        scene.nodes.iter().for_each(|node| self.node(node));
        self.line("% Labels".to_owned());
        scene.pipes.iter().for_each(|pipe| self.label(pipe));
        scene.captions.iter().for_each(|caption| self.caption(caption, ""));
    }

    fn dashed(&self, dashes: &[u8]) -> String {
        let dash =
            |pair: &[u8]| format!("on {} off {}", self.length(pair[0].into()), self.length(pair[1].into()));
        let pattern: Vec<String> = dashes.chunks(2).map(dash).collect();
        if pattern.is_empty() { String::new() } else { format!(", dash pattern={}", pattern.join(" ")) }
    }

    fn region(&mut self) {
        let shading = self.scene.shading(self.sketch);
        let Some(region) = self.sketch.region.as_ref().filter(|_| !shading.is_empty()) else { return };
        let piece = |element: &PathEl| match *element {
            PathEl::MoveTo(point) => format!("\n  {}", self.at(point)),
            PathEl::LineTo(point) => format!("\n  -- {}", self.at(point)),
            PathEl::CurveTo(one, two, end) => {
                format!(" .. controls {} and {} .. {}", self.at(one), self.at(two), self.at(end))
            }
            _ => " -- cycle".to_owned(),
        };
        let path: String = shading.iter().flat_map(|shape| shape.elements()).map(piece).collect();
        let (outline, fill) = (self.colour(region.paints().0), self.colour(region.paints().1));
        self.line(format!(
            "% The proof\n\\fill[{fill}, preaction={{draw={outline}, dashed, line width=2pt}}]{path};"
        ));
    }

    fn joined(&self, points: &[Point]) -> String {
        points.iter().map(|&point| self.at(point)).collect::<Vec<_>>().join(" -- ")
    }

    fn course(&self, shape: &PipeShape) -> String {
        let [start, first, second, end] =
            [shape.shaft.p0, shape.shaft.p1, shape.shaft.p2, shape.shaft.p3].map(|point| self.at(point));
        if shape.is_straight {
            format!("{start} -- {end}")
        } else {
            format!("{start} .. controls {first} and {second} .. {end}")
        }
    }

    fn stroke(&mut self, path: &str, paint: Paint, width: f64, style: &str) {
        self.line(format!(
            r"\draw[{}, line width={}{style}] {path};",
            self.colour(paint),
            self.length(width)
        ));
    }

    fn pipe(&mut self, shape: &PipeShape) {
        let (style, course) =
            (PipeStyle::of(&self.sketch.pipes[shape.index], self.sketch.look), self.course(shape));
        let kind = if self.sketch.is_residual() { "Arc" } else { "Pipe" };
        self.line(format!("% {kind} {}", self.sketch.describe(shape.index)));
        style
            .strokes(shape.width)
            .into_iter()
            .for_each(|(paint, width)| self.stroke(&course, paint, width, &self.dashed(style.dashes)));
        if shape.has_head {
            self.line(format!(r"\fill[{}] {} -- cycle;", self.colour(style.head), self.joined(&shape.head)));
        }
    }

    /// A box with words in it. `more` are further options.
    fn badge(&mut self, rect: Rect, corner: f64, badge: Badge, more: &str, words: &str) {
        let [fill, outline, text] = [badge.fill, badge.outline, badge.text].map(|paint| self.colour(paint));
        let [width, height, corner] =
            [rect.width(), rect.height(), corner - 0.2].map(|pixels| format!("{}pt", tenths(pixels * UNIT)));
        let style = format!(
            "fill={fill}, draw={outline}, text={text}, minimum width={width}, minimum height={height}, rounded corners={corner}{more}"
        );
        self.words(rect.center(), &style, words);
    }

    fn words(&mut self, centre: Point, style: &str, words: &str) {
        let scale =
            if self.shrink < 1.0 { format!(", scale={:.3}", self.shrink.max(0.001)) } else { String::new() };
        self.line(format!(r"\node[{style}{scale}] at {} {{{words}}};", self.at(centre)));
    }

    fn node(&mut self, shape: &NodeShape) {
        let node = &self.sketch.nodes[shape.index];
        let name = NameBox::of(&node.name, shape.trim);
        let lines: Vec<String> =
            name.lines.iter().map(|line| format!("{{{}}}", name_in_tex(line.trim_end()))).collect();
        let halo = node
            .emphasis
            .halo()
            .map(|halo| format!(", preaction={{draw={}, line width=12pt}}", self.colour(halo)));
        let more = format!(
            ", name={}{}, thick, font={}{}",
            if self.sketch.is_residual() { 'r' } else { 'n' },
            shape.index + 1,
            font(name.font_size, true),
            halo.unwrap_or_default()
        );
        self.badge(
            shape.rect,
            shape.radius(),
            Badge::of_node(self.sketch, shape.index),
            &more,
            &lines.join(r"\\"),
        );
    }

    fn label(&mut self, shape: &PipeShape) {
        let drawn = &self.sketch.pipes[shape.index];
        let badge = PipeStyle::of(drawn, self.sketch.look).label;
        for note in &shape.notes {
            note.arrow
                .iter()
                .for_each(|line| self.stroke(&self.joined(line), note.text.paint, 2.0, ", line join=round"));
            let is_backed = note.ground == Ground::Paper || self.sketch.region.is_some();
            match note.ground == Ground::Circle {
                true => self.badge(
                    note.text.rect,
                    note.text.rect.height() / 2.0,
                    badge,
                    "",
                    &escape(&note.text.text),
                ),
                false => self.caption(&note.text, if is_backed { ", fill=white, inner sep=1pt" } else { "" }),
            }
        }
        let (Some(rect), Label { flow, bounds, cost }) = (shape.label, drawn.label()) else { return };
        let lock = if drawn.pipe.must_fill() { r"\lock " } else { "" };
        let flow = if flow.is_empty() { flow } else { format!(r"\textbf{{{}}}", escape(&flow)) };
        let cost = if cost.is_empty() {
            cost
        } else {
            // The colour's group would swallow the space before it.
            let (gap, cost) = cost.split_at(cost.len() - cost.trim_start().len());
            format!(r"{gap}\textcolor{{{}}}{{{}}}", self.colour(badge.cost()), escape(cost))
        };
        self.badge(
            rect,
            label_corner(drawn, rect.height()),
            badge,
            ", thick",
            &format!("{lock}{flow}{}{cost}", escape(&bounds)),
        );
    }

    fn caption(&mut self, caption: &Text, more: &str) {
        let is_large = caption.font_size > LABEL_FONT;
        let style = format!(
            "text={}, font={}{more}",
            self.colour(caption.paint),
            font(caption.font_size, is_large && caption.is_bold())
        );
        self.words(caption.rect.center(), &style, &name_in_tex(&caption.text));
    }
}

/// In the document's own family.
fn font(pixels: f64, is_bold: bool) -> String {
    let size = if pixels * UNIT > 11.0 { r"\fontsize{12}{14}\selectfont" } else { r"\relax" };
    format!("{size}{}", if is_bold { r"\bfseries" } else { "" })
}

//! TikZ that compiles with pdflatex, alone or through `\input`. One unit is one pixel of the SVG.

use std::fmt::Write;

use kurbo::PathEl;
use strum::VariantArray;

use super::palette::Paint;
use super::scene::Scene;
use super::shapes::{NodeShape, PipeShape};
use super::sketch::Sketch;
use super::style::{Badge, PipeStyle};
use super::svg::{Pair, tenths};
use crate::document::Document;
use crate::format::embedded::in_tikz;
use crate::layout::measure::NameBox;

/// Points a pixel, at which a label's font is 10 pt.
const UNIT: f64 = 0.7;
/// The text width of the article class less an indent, and a height that fits its page, in points.
const PAGE: (f64, f64) = (322.0, 520.0);
/// TeX cannot count beyond 16,384 pt, so a larger picture has its coordinates shrunk.
const MAX_EXTENT: f64 = 8000.0;

const OPENING: &str = r"% Drawn by minflow. Run pdflatex on this file, or \usepackage{tikz} and \input it.
\ifdefined\tikzpicture\def\minflowend{}\else
  \documentclass{article}\usepackage{tikz}\pagestyle{empty}
  \def\minflowend{\end{document}}\begin{document}\noindent
\fi
\ifdefined\minflowbox\else\newsavebox{\minflowbox}\fi
";

const STYLES: &str = r"\begin{lrbox}{\minflowbox}
\begin{tikzpicture}[x=0.7pt, y=-0.7pt, font=\sffamily\normalsize,
  % pipe={colour}{width}; place and tag={fill}{outline}{text}
  pipe/.style 2 args={draw=#1, line width=#2*0.7pt},
  place/.style n args={3}{fill=#1, draw=#2, text=#3, line width=1.4pt, rounded corners=17pt,
    minimum size=35pt, inner xsep=6pt, align=center, font=\sffamily\normalsize\bfseries},
  tag/.style n args={3}{fill=#1, draw=#2, text=#3, line width=1pt, rounded corners=9pt,
    minimum height=19pt, minimum width=21pt, inner xsep=6pt, inner ysep=0pt}]
\def\lock{{\tikz[x=1pt, y=1pt, sharp corners, baseline=0pt]{\fill[minflow-paper] (0,0) rectangle (7.5,5.5);
  \draw[minflow-paper, line width=1pt] (1.7,5) -- (1.7,6.7) arc (180:0:2.05) -- (5.8,5);}}\,\,}
% A letter that this engine cannot set prints as its code point.
\def\letter#1#2{\ifdefined\Umathchar#1\else\ifcsname u8:\detokenize{#1}\endcsname
  {\fontencoding{T1}\selectfont#1}\else{\tiny U+#2}\fi\fi}
";

pub(super) fn file(sketch: &Sketch, scene: &Scene, document: &Document) -> String {
    let shrink = (MAX_EXTENT / scene.bounds.size().max_side()).min(1.0);
    let size = scene.bounds.size() * (UNIT * shrink);
    // Rounded down, so that it never overshoots the page.
    let scale = (100.0 * (PAGE.0 / size.width).min(PAGE.1 / size.height)).clamp(1.0, 80.0).floor() / 100.0;
    let mut tikz = Tikz { text: OPENING.to_owned(), sketch, scene, shrink };
    for &paint in Paint::VARIANTS {
        let _ = writeln!(
            tikz.text,
            r"\definecolor{{{}}}{{HTML}}{{{}}}%",
            colour(paint),
            paint.hex().to_ascii_uppercase()
        );
    }
    tikz.text.push_str(STYLES);
    tikz.picture();
    let _ = writeln!(
        tikz.text,
        "\\end{{tikzpicture}}\n\\end{{lrbox}}%\n\\scalebox{{{scale:.2}}}{{\\usebox{{\\minflowbox}}}}%"
    );
    format!(
        "{}% minflow reads the network back from the lines below.\n{}\\minflowend\n",
        tikz.text,
        in_tikz(document)
    )
}

fn colour(paint: Paint) -> String {
    format!("minflow-{}", paint.name())
}

fn badge(style: &str, badge: Badge) -> String {
    format!("{style}={{{}}}{{{}}}{{{}}}", colour(badge.fill), colour(badge.outline), colour(badge.text))
}

struct Tikz<'a> {
    text: String,
    sketch: &'a Sketch,
    scene: &'a Scene,
    shrink: f64,
}

impl Tikz<'_> {
    fn at(&self, point: kurbo::Point) -> String {
        format!("({})", Pair(((point - self.scene.bounds.origin()) * self.shrink).to_point()))
    }

    fn line(&mut self, line: String) {
        self.text.push_str(&line);
        self.text.push('\n');
    }

    fn picture(&mut self) {
        let (scene, bounds) = (self.scene, self.scene.bounds);
        self.line(format!(r"\useasboundingbox (0,0) rectangle {};", self.at((bounds.x1, bounds.y1).into())));
        if let Some(region) = self.sketch.region.as_ref().filter(|_| !scene.region.is_empty()) {
            let piece = |element: &PathEl| match *element {
                PathEl::MoveTo(point) => format!("\n  {}", self.at(point)),
                PathEl::LineTo(point) => format!("\n  -- {}", self.at(point)),
                PathEl::CurveTo(one, two, end) => {
                    format!(" .. controls {} and {} .. {}", self.at(one), self.at(two), self.at(end))
                }
                _ => " -- cycle".to_owned(),
            };
            let path: String = scene.region.iter().flat_map(|shape| shape.elements()).map(piece).collect();
            let (outline, fill) = (colour(region.paints().0), colour(region.paints().1));
            self.line(format!(
                "% The proof\n\\fill[{fill}, preaction={{draw={outline}, dashed, line width=2pt}}]{path};"
            ));
        }
        scene.pipes.iter().for_each(|pipe| self.pipe(pipe));
        scene.cut_lines.iter().for_each(|line| self.polyline(line, Paint::Ink, "dashed, rounded corners"));
        let arrows = scene.pipes.iter().flat_map(|pipe| &pipe.arrows);
        arrows.clone().for_each(|arrow| self.polyline(&arrow.line, arrow.number.paint, "line join=round"));
        self.line("% Nodes".to_owned());
        scene.nodes.iter().for_each(|node| self.node(node));
        self.line("% Labels".to_owned());
        for (pipe, rect) in
            scene.pipes.iter().filter_map(|shape| Some((&self.sketch.pipes[shape.index], shape.label?)))
        {
            let (flow, rest) = pipe.label();
            let lock = if pipe.pipe.must_fill() { r"\lock " } else { "" };
            let flow = if flow.is_empty() { flow } else { format!(r"\textbf{{{flow}}}") };
            let style = badge("tag", PipeStyle::of(pipe).label);
            self.line(format!(
                r"\node[{style}] at {} {{{lock}{flow}{}}};",
                self.at(rect.center()),
                escape(&rest)
            ));
        }
        for caption in scene.captions.iter().chain(arrows.map(|arrow| &arrow.number)) {
            let (paint, at) = (colour(caption.paint), self.at(caption.rect.center()));
            let font = if caption.paint == Paint::Ink { r", font=\sffamily\Large\bfseries" } else { "" };
            self.line(format!(r"\node[text={paint}{font}] at {at} {{{}}};", escape(&caption.text)));
        }
    }

    fn polyline(&mut self, line: &[kurbo::Point], paint: Paint, style: &str) {
        let points: Vec<String> = line.iter().map(|&point| self.at(point)).collect();
        self.line(format!(r"\draw[{}, thick, {style}] {};", colour(paint), points.join(" -- ")));
    }

    fn pipe(&mut self, shape: &PipeShape) {
        let drawn = &self.sketch.pipes[shape.index];
        let (style, shaft) = (PipeStyle::of(drawn), shape.shaft);
        let course = match shape.is_straight {
            true => format!("{} -- {}", self.at(shaft.p0), self.at(shaft.p3)),
            false => format!(
                "{} .. controls {} and {} .. {}",
                self.at(shaft.p0),
                self.at(shaft.p1),
                self.at(shaft.p2),
                self.at(shaft.p3)
            ),
        };
        self.line(format!("% Pipe {}", self.sketch.describe(shape.index)));
        let halo = drawn.emphasis.halo().map(|halo| (halo, shape.width + 14.0));
        for (paint, width) in halo.into_iter().chain(style.strokes(shape.width)) {
            self.line(format!(
                r"\path[pipe={{{}}}{{{}}}] {course};",
                colour(paint),
                tenths(width * self.shrink)
            ));
        }
        let [tip, left, right] = shape.head.map(|point| self.at(point));
        self.line(format!(r"\fill[{}] {tip} -- {left} -- {right} -- cycle;", colour(style.head)));
    }

    fn node(&mut self, shape: &NodeShape) {
        let node = &self.sketch.nodes[shape.index];
        let lines: Vec<String> = NameBox::of(&node.name)
            .lines
            .iter()
            .map(|line| format!("{{{}}}", escape(line.trim_end())))
            .collect();
        let mut style = badge("place", Badge::of_node(self.sketch, shape.index));
        if shape.rect.width() > shape.rect.height() {
            let _ = write!(style, ", minimum width={}pt", tenths(shape.rect.width() * UNIT));
        }
        if let Some(halo) = node.emphasis.halo() {
            let _ = write!(style, ", preaction={{draw={}, line width=12pt}}", colour(halo));
        }
        if self.shrink < 1.0 {
            let _ = write!(style, ", scale={:.3}", self.shrink.max(0.001));
        }
        self.line(format!(
            r"\node[{style}] (n{}) at {} {{{}}};",
            shape.index + 1,
            self.at(shape.centre()),
            lines.join(r"\\")
        ));
    }
}

/// Makes any text print as itself.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        let _ = match letter {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => write!(escaped, r"\{letter}"),
            '\\' => escaped.write_str(r"\textbackslash{}"),
            '^' => escaped.write_str(r"\textasciicircum{}"),
            '~' => escaped.write_str(r"\textasciitilde{}"),
            '<' => escaped.write_str(r"\textless{}"),
            '>' => escaped.write_str(r"\textgreater{}"),
            '|' => escaped.write_str(r"\textbar{}"),
            '"' => escaped.write_str(r"\texttt{\char34}"),
            // Braces stop ligatures such as -- and ?`.
            '-' | '`' | '\'' => write!(escaped, "{{{letter}}}"),
            '–' => escaped.write_str("{--}"),
            '−' => escaped.write_str("$-$"),
            '·' => escaped.write_str(r"$\cdot$"),
            '∞' => escaped.write_str(r"$\infty$"),
            '→' => escaped.write_str(r"$\to$"),
            ' '..='~' => escaped.write_char(letter),
            _ => match GREEK.split(' ').zip('α'..='ω').find(|(_, greek)| *greek == letter) {
                Some((name, _)) => write!(escaped, "${}{name}$", if name == "o" { "" } else { "\\" }),
                None => write!(escaped, r"\letter{{{letter}}}{{{:04X}}}", u32::from(letter)),
            },
        };
    }
    escaped
}

const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau \
                     upsilon phi chi psi omega";

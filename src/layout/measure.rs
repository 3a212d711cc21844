//! Sizes of names and labels, estimated from their text. A hidden slide measures 0, and the command has
//! no fonts, so nothing is ever measured.

use kurbo::Size;

use super::typeset::subscripted;
use crate::model::{Pipe, Unit};

pub(crate) const NODE_RADIUS: f64 = 25.0;
pub(crate) const LABEL_FONT: f64 = 15.0;
pub(crate) const LOCK_WIDTH: f64 = 17.0;
pub(crate) const LINE_HEIGHT: f64 = 18.0;
/// Against the size of its letter.
pub(crate) const SUBSCRIPT: f64 = 0.72;
const NAME_FONT: f64 = 18.0;
const LABEL_HEIGHT: f64 = 27.0;
const LINE_WIDTH: f64 = 130.0;

/// Errs on the wide side, since the reader's font is unknown.
pub(crate) fn text_width(text: &str, font_size: f64) -> f64 {
    let em = |letter: char| match letter {
        ' ' | '\u{a0}' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' | '·' => 0.31,
        'f' | 't' | 'r' | '/' | '-' | '(' | ')' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '∞' => 0.98,
        'A'..='Z' | '&' | '#' | '<' | '>' | '=' | '+' => 0.75,
        '\u{300}'..='\u{36f}' => 0.0,
        '\u{370}'..='\u{52f}' => 0.74,
        '\u{1f000}'.. => 1.3,
        '\u{530}'..='\u{1fff}' => 0.8,
        '\u{2190}'..='\u{2211}' | '\u{2213}'.. => 1.02,
        _ => 0.64,
    };
    text.chars().map(em).sum::<f64>() * font_size
}

/// Like [`text_width`], for a text that may have a subscript.
pub(crate) fn name_width(name: &str, font_size: f64) -> f64 {
    let (stem, index) = subscripted(name).unwrap_or((name, ""));
    text_width(stem, font_size) + text_width(index, SUBSCRIPT * font_size)
}

/// A node's name, broken into lines, with the font size and the size of its shape.
pub(crate) struct NameBox<'a> {
    pub lines: Vec<&'a str>,
    pub font_size: f64,
    pub size: Size,
}

impl<'a> NameBox<'a> {
    /// `trim` shrinks the shape, and leaves the text no smaller than a label's.
    pub fn of(name: &'a str, trim: f64) -> Self {
        let diameter = 2.0 * NODE_RADIUS * trim;
        if name_width(name, NAME_FONT) <= 38.0 {
            let font_size = LABEL_FONT.max(NAME_FONT * trim);
            return Self { lines: vec![name], font_size, size: Size::new(diameter, diameter) };
        }
        let (lines, padding) = (wrap(name, LINE_WIDTH * trim), 24.0 * trim * trim);
        let widest = lines.iter().map(|line| text_width(line.trim_end(), LABEL_FONT)).fold(0.0, f64::max);
        let size = Size::new(widest + padding, lines.len() as f64 * LINE_HEIGHT + 0.75 * padding);
        Self { lines, font_size: LABEL_FONT, size: size.max(Size::new(diameter, diameter)) }
    }
}

/// Breaks text of a label's size after spaces where it can. The lines, joined, are the text.
pub(crate) fn wrap(text: &str, line_width: f64) -> Vec<&str> {
    let (mut lines, mut start, mut after_space, mut width) = (Vec::new(), 0, 0, 0.0);
    for (offset, letter) in text.char_indices() {
        let end = offset + letter.len_utf8();
        width += text_width(&text[offset..end], LABEL_FONT);
        if letter == ' ' {
            after_space = end;
        } else if width > if after_space > start { line_width } else { line_width.max(1.5 * LINE_WIDTH) } {
            let cut = if after_space > start { after_space } else { offset };
            lines.push(&text[start..cut]);
            (start, width) = (cut, text_width(&text[cut..end], LABEL_FONT));
        }
    }
    lines.push(&text[start..]);
    lines
}

/// "5", or "2–5" for a lower bound short of the capacity.
pub(crate) fn bounds_text(pipe: &Pipe, unit: Unit) -> String {
    let upper = unit.of(pipe.upper);
    if pipe.lower > 0 && !pipe.must_fill() {
        format!("{}–{upper}", unit.of(pipe.lower))
    } else {
        upper.to_string()
    }
}

pub(crate) fn label_size(text: &str, has_lock: bool, trim: f64) -> Size {
    let width = text_width(text, LABEL_FONT) + 18.0 * trim * trim + if has_lock { LOCK_WIDTH } else { 0.0 };
    Size::new(width.max(LABEL_HEIGHT * trim + 3.0), LABEL_HEIGHT * trim)
}

/// A disc, for one or two digits.
pub(crate) fn arc_label_size(text: &str, trim: f64) -> Size {
    let height = (0.9 * LABEL_HEIGHT * trim).max(LABEL_FONT + 4.0);
    Size::new(height.max(text_width(text, LABEL_FONT) + 5.0), height)
}

/// The size of a pipe's label when it is full. Room is kept for that, so labels stay put as flows change.
pub(crate) fn full_label_size(pipe: &Pipe, unit: Unit, cost: &str, trim: f64) -> Size {
    let text = match pipe.upper() {
        None if pipe.lower == 0 && !cost.is_empty() => format!("00{cost}"),
        upper => format!("{} / {}{cost}", unit.of(upper.unwrap_or(pipe.lower)), bounds_text(pipe, unit)),
    };
    label_size(&text, pipe.must_fill(), trim)
}

//! Text in TeX, and what TeX cannot do.

use std::fmt::Write;

use super::print::Panel;
use crate::layout::typeset::subscripted;

/// pdflatex's default memory holds a figure of this many pipes and nodes, with a margin.
const MAX_THINGS: usize = 1800;
const MAX_LETTERS_NAMED: usize = 8;

pub(super) fn is_cyrillic(letter: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&letter)
}

/// For a letter that does not print as itself in every document, what does.
fn command(letter: char) -> Option<String> {
    let fixed = match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => return Some(format!(r"\{letter}")),
        // Braces stop ligatures such as -- and ?`.
        '-' | '`' | '\'' => return Some(format!("{{{letter}}}")),
        '\\' => r"\textbackslash{}",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\texttt{\char34}",
        '\u{a0}' => "~",
        '–' => "{--}",
        '“' => "{``}",
        '”' => "{''}",
        '’' => "{'}",
        '…' => r"\dots{}",
        '′' => "$'$",
        '−' => "$-$",
        '×' => r"$\times$",
        '·' => r"$\cdot$",
        '↔' => r"$\leftrightarrow$",
        '∞' => r"$\infty$",
        '→' => r"$\to$",
        '←' => r"$\gets$",
        _ => {
            let (name, _) = GREEK.split(' ').zip('α'..='ω').find(|(_, greek)| *greek == letter)?;
            return Some(format!("${}{name}$", if name == "o" { "" } else { "\\" }));
        }
    };
    Some(fixed.to_owned())
}

/// Makes any text print as itself, or a letter that the engine cannot set as its code point. It defines no macro
/// with a parameter, which a Beamer frame would take for its own.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        let encoding = if is_cyrillic(letter) { "T2A" } else { "T1" };
        let _ = match command(letter) {
            Some(command) => escaped.write_str(&command),
            None if letter.is_ascii() => escaped.write_char(letter),
            None => write!(
                escaped,
                r"{{\ifdefined\Umathchar {letter}\else\ifcsname u8:\detokenize{{{letter}}}\endcsname\fontencoding{{{encoding}}}\selectfont {letter}\else\tiny U+{:04X}\fi\fi}}",
                u32::from(letter)
            ),
        };
    }
    escaped
}

pub(super) fn name_in_tex(name: &str) -> String {
    let set = |(letter, index)| format!(r"{}\textsubscript{{{}}}", escape(letter), escape(index));
    subscripted(name).map_or_else(|| escape(name), set)
}

/// A second panel has the first one's names.
pub(super) fn letters<'a>(panels: &'a [Panel]) -> impl Iterator<Item = char> + 'a {
    let Panel { sketch, scene, .. } = &panels[0];
    let texts =
        sketch.nodes.iter().map(|node| &node.name).chain(scene.captions.iter().map(|caption| &caption.text));
    texts.flat_map(|text| text.chars())
}

pub(super) fn warnings(panels: &[Panel]) -> Vec<String> {
    let (mut warnings, mut unprintable) = (Vec::new(), Vec::new());
    // Latin-1 and Latin Extended-A, less the few that T1 lacks.
    let is_latin = |letter: char| letter <= 'ž' && !"ĦħĸĿŀŉŦŧ".contains(letter);
    for letter in letters(panels)
        .filter(|&letter| !is_latin(letter) && !is_cyrillic(letter) && command(letter).is_none())
    {
        if unprintable.len() < MAX_LETTERS_NAMED && !unprintable.contains(&letter.to_string()) {
            unprintable.push(letter.to_string());
        }
    }
    if !unprintable.is_empty() {
        let letters = unprintable.join(" ");
        warnings.push(format!("pdflatex may print letters such as {letters} as code points; use LuaLaTeX or XeLaTeX with a font that has them"));
    }
    if letters(panels).any(is_cyrillic) {
        warnings.push(
            r"pdflatex prints Cyrillic only where the document has \usepackage[T2A]{fontenc}".to_owned(),
        );
    }
    if panels.iter().map(|panel| panel.sketch.pipes.len() + panel.sketch.nodes.len()).sum::<usize>()
        > MAX_THINGS
    {
        warnings.push(
            "a figure this large may be beyond pdflatex's memory; use LuaLaTeX, or export SVG".to_owned(),
        );
    }
    warnings
}

const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau \
                     upsilon phi chi psi omega";

//! The document that an exported figure carries, so that the figure can be opened again.

use super::json;
use super::lines::raw_lines;
use crate::document::Document;
use crate::error::{Result, refuse};
use crate::span::Span;

const SVG_MARK: &str = "id=\"minflow-document\"";
const TIKZ_MARK: &str = "%minflow ";
const ENTITIES: [(&str, &str); 5] =
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&apos;")];

/// Makes text safe in XML content and attributes.
pub(crate) fn escape_xml(text: &str) -> String {
    ENTITIES[..4].iter().fold(text.to_owned(), |text, (plain, entity)| text.replace(plain, entity))
}

pub(crate) fn in_svg(document: &Document) -> String {
    let text = escape_xml(&json::write(document)).replace("&quot;", "\"");
    format!("<metadata {SVG_MARK}>\n{text}</metadata>\n")
}

pub(crate) fn in_tikz(document: &Document) -> String {
    json::write(document).lines().flat_map(|line| [TIKZ_MARK, line, "\n"]).collect()
}

/// The JSON inside `text`, if that is a figure.
pub(super) fn extract(text: Span) -> Result<Option<String>> {
    if text.starts_with('<') && text.contains("<svg") {
        let inside =
            || text.split_once(SVG_MARK)?.1.split_once('>')?.1.split_once("</").map(|(inside, _)| inside);
        let Some(inside) = inside() else {
            refuse!(at text, "this SVG carries no network; give one that minflow exported, or the JSON document");
        };
        let unescape = |text: String, (plain, entity): &(&str, &str)| text.replace(entity, plain);
        return Ok(Some(ENTITIES.iter().rev().fold(inside.to_owned(), unescape)));
    }
    if !text.starts_with(['%', '\\']) {
        return Ok(None);
    }
    let carried: String =
        raw_lines(text).filter_map(|line| line.text.trim_start().strip_prefix(TIKZ_MARK)).collect();
    if carried.is_empty() && text.contains("\\begin{tikzpicture}") {
        refuse!(at text, "this TikZ carries no network; its \"{TIKZ_MARK}\" comments are gone");
    }
    Ok((!carried.is_empty()).then_some(carried))
}

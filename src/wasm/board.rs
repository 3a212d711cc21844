//! The editor's state, as an immutable object.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::figure::Figure;
use super::{from_js, to_js};
use crate::board;
use crate::check::Claim;
use crate::error::Error;
use crate::figure::Sketch;
use crate::format::{self, Format, Report};
use crate::geometry::extent;
use crate::model::LIMIT;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    title: &'a str,
    note: &'a str,
    format: Format,
    #[tsify(type = "string[]")]
    warnings: &'a [String],
    notice: &'a str,
    node_count: usize,
    pipe_count: usize,
    source: usize,
    sink: usize,
    /// The minimal X, or null if it is impossible.
    min_x: Option<u64>,
    max_x: Option<u64>,
    has_lower_bounds: bool,
    is_crowded: bool,
    is_rearranged: bool,
    /// The width and height that the nodes span.
    span: [u64; 2],
}

#[derive(Serialize, Tsify)]
struct NodeFacts {
    name: String,
    x: i32,
    y: i32,
}

#[derive(Serialize, Tsify)]
struct Written {
    text: String,
    warnings: Vec<String>,
}

#[wasm_bindgen]
pub struct Board(board::Board);

#[wasm_bindgen]
impl Board {
    pub fn open(text: &str, source: Option<String>, sink: Option<String>) -> Result<Board, Error> {
        board::Board::open(text, source.as_deref(), sink.as_deref()).map(Self)
    }

    pub fn exercise(seed: u32, level: usize) -> Result<Board, Error> {
        board::Board::exercise(seed, level).map(Self)
    }

    pub fn apply(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
    ) -> Result<Board, Error> {
        self.0.apply(&from_js(&edit)?).map(Self)
    }

    pub fn retype(&self, text: &str) -> Result<Board, Error> {
        self.0.retype(text).map(Self)
    }

    #[wasm_bindgen(js_name = withFormat)]
    pub fn with_format(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
    ) -> Result<Board, Error> {
        self.0.with_format(from_js(&format)?).map(Self)
    }

    pub fn tidy(&self) -> Board {
        Self(self.0.tidy())
    }

    #[wasm_bindgen(js_name = withoutNote)]
    pub fn without_note(&self) -> Board {
        let mut board = self.0.clone();
        board.document.note.clear();
        Self(board)
    }

    #[wasm_bindgen(js_name = hasNetworkOf)]
    pub fn has_network_of(&self, other: &Board) -> bool {
        Arc::ptr_eq(&self.0.document.network, &other.0.document.network)
    }

    #[wasm_bindgen(js_name = hasDocumentOf)]
    pub fn has_document_of(&self, other: &Board) -> bool {
        self.0.document == other.0.document
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        let board::Board { document, format, warnings, notice, is_rearranged, .. } = &self.0;
        let (network, range) =
            (document.network(), self.0.answer().solution().map(|solution| solution.range));
        let span = extent(&document.points()).size();
        to_js(&Summary {
            title: &document.title,
            note: &document.note,
            format: *format,
            warnings,
            notice,
            node_count: network.node_count(),
            pipe_count: network.pipes().len(),
            source: network.source(),
            sink: network.sink(),
            min_x: range.map(|range| range.min_x),
            max_x: range.and_then(|range| range.max_x),
            has_lower_bounds: network.pipes().iter().any(|pipe| pipe.lower > 0 && !pipe.must_fill()),
            is_crowded: Sketch::is_crowded_by(network),
            is_rearranged: *is_rearranged,
            span: [span.width as u64, span.height as u64],
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&self) -> JsValue {
        to_js(&Report::new(self.0.document.network(), self.0.answer().clone(), &self.0.warnings))
    }

    #[wasm_bindgen(unchecked_return_type = "NodeFacts | null")]
    pub fn node(&self, node: usize) -> JsValue {
        let document = &self.0.document;
        to_js(&document.position(node).map(|at| NodeFacts {
            name: document.network().name(node).into_owned(),
            x: at.x,
            y: at.y,
        }))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.document.network().find(name)
    }

    pub fn text(&self) -> Result<String, Error> {
        self.0.text()
    }

    #[wasm_bindgen(unchecked_return_type = "Written")]
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
    ) -> Result<JsValue, Error> {
        let writing = format::write(&self.0.document, from_js(&format)?)?;
        Ok(to_js(&Written { text: writing.text, warnings: writing.warnings }))
    }

    /// The flows in a program's output, as far as JavaScript can hold them. Empty if it has none.
    #[wasm_bindgen(js_name = flowsIn)]
    pub fn flows_in(&self, output: &str) -> Vec<f64> {
        let most = 9.0 * LIMIT as f64;
        match Claim::parse(self.0.document.network(), output) {
            Ok(Claim::Flow { flows, .. }) => {
                flows.into_iter().map(|flow| (flow as f64).clamp(-most, most)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn show(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
    ) -> Result<Figure, Error> {
        self.0.show(&from_js(&subject)?).map(|(sketch, story)| Figure::new(sketch, story))
    }

    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Subject")] subject: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Picture")] picture: JsValue,
    ) -> Result<String, Error> {
        self.0.export(&from_js(&subject)?, from_js(&picture)?)
    }
}

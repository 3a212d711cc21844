//! Thin bindings for JavaScript. Plain data crosses as JSON, with types generated from the Rust types.

mod api;
mod board;
mod figure;
mod input;

use js_sys::{JSON, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::Error;
use input::from_js;

/// Every error becomes an `Error` with `line` and `column`, and `choices` if a source or sink can be picked.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let (line, column) = error.place().unwrap_or((1, 1));
        let set = |key: &str, value: JsValue| drop(Reflect::set(&thrown, &key.into(), &value));
        set("line", (line as u32).into());
        set("column", (column as u32).into());
        if !error.choices().is_empty() {
            set("choices", to_js(&error.choices()));
        }
        thrown.into()
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&serde_json::to_string(value).unwrap_or_default()).unwrap_or_default()
}

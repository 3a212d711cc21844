//! Values and errors, on their way to and from JavaScript.

use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Error, without_options};

/// `None` becomes `null`, as in `minflow solve --json`.
pub(super) fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(
        value.serialize(&Serializer::json_compatible()).expect("every amount is exact in JavaScript"),
    )
}

pub(super) fn from_js<T: DeserializeOwned + Tsify<JsType: JsCast>>(value: Ts<T>) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value.into()).map_err(|error| Error::new(error.to_string()))
}

/// Every error becomes an `Error` with `line` and `column`, and `choices` if a source or sink can be picked. One
/// that an option would settle has a `question`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let (line, column) = error.place().unwrap_or((1, 1));
        let set = |key: &str, value: JsValue| drop(Reflect::set(&thrown, &key.into(), &value));
        set("line", line.into());
        set("column", column.into());
        let nodes = &error.survey().nodes;
        if !nodes.is_empty() {
            set("choices", nodes.iter().map(JsValue::from).collect::<js_sys::Array>().into());
        }
        if error.is_question() || error.survey().may_be_swapped {
            set("question", without_options(error.message()).into());
            set("survey", to_js(error.survey()).into());
        }
        thrown.into()
    }
}

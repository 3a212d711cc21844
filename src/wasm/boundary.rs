//! Values and errors, on their way to and from JavaScript.

use js_sys::{Array, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::dialect::{Dialect, Preview, Setting};
use crate::error::Error;

#[wasm_bindgen(typescript_custom_section)]
const AMOUNT: &str = "/** Its shortest spelling is the exact decimal. */\nexport type Amount = number;";

/// `None` becomes `null`, as in `minflow solve --json`.
pub(super) fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(
        value.serialize(&Serializer::json_compatible()).expect("every amount is exact in JavaScript"),
    )
}

pub(super) fn from_js<T: DeserializeOwned + Tsify<JsType: JsCast>>(value: Ts<T>) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value.into()).map_err(|error| Error::new(error.to_string()))
}

pub(super) fn option_name(setting: Setting) -> String {
    format!("the option {}", setting.name())
}

/// What a form needs to settle an error.
#[derive(Serialize, Tsify)]
pub struct Question {
    /// The likeliest first.
    settings: Vec<Setting>,
    /// The likeliest way to read the input.
    dialect: Dialect,
    preview: Preview,
}

/// Every error becomes an `Error` with `line` and `column`. Its `message` ends in advice on the options that would
/// settle it, which it lists in `options`. The page has controls instead, and takes `reason` and `question`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let advice = error.advice_to_append(option_name);
        let thrown = js_sys::Error::new(&format!("{error}{advice}"));
        let (line, column) = error.place().unwrap_or((1, 1));
        let set = |key: &str, value: JsValue| drop(Reflect::set(&thrown, &key.into(), &value));
        set("line", line.into());
        set("column", column.into());
        set(
            "options",
            error.settings().iter().map(|setting| JsValue::from(setting.name())).collect::<Array>().into(),
        );
        set("reason", error.to_string().into());
        if !error.settings().is_empty() {
            let (dialect, preview) = error.guess().clone();
            set(
                "question",
                to_js(&Question { settings: error.settings().to_vec(), dialect, preview }).into(),
            );
        }
        thrown.into()
    }
}

//! A panic reaches JavaScript as a bare trap. Its message waits here, for whoever catches that.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

thread_local!(static LAST: Cell<Option<String>> = const { Cell::new(None) });

#[wasm_bindgen(start)]
fn keep_panics() {
    std::panic::set_hook(Box::new(|panic| LAST.set(Some(panic.to_string()))));
}

/// None after a trap means that memory ran out, which aborts without a panic.
#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> Option<String> {
    LAST.take()
}

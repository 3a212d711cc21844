//! `glue WASM FOLDER` writes the JavaScript bindings. Cargo.lock keeps it in step with wasm-bindgen, and it builds
//! far sooner than the full wasm-bindgen command.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else { return Err("usage: glue WASM FOLDER".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindgen
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?)
}

//! `glue WASM FOLDER` writes the JavaScript bindings. Cargo.lock keeps it in step with
//! wasm-bindgen, and it builds far sooner than the full wasm-bindgen command.

/// A panic in wasm has nowhere to print, so the code that prepares its message is dead weight.
const PANICS: [&str; 9] = [
    "::panicking::panic",
    "::panicking::assert_failed",
    "::slice_error_fail",
    "::slice_index_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::handle_alloc_error",
    "::raw_vec::capacity_overflow",
    "::raw_vec::handle_error",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: glue WASM FOLDER".into());
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;

    let functions = &mut output.wasm_mut().funcs;
    let is_panic =
        |name: &str| PANICS.iter().any(|part| name.contains(part)) && !name.contains("panic_count");
    let panics: Vec<_> =
        functions.iter().filter(|f| f.name.as_deref().is_some_and(is_panic)).map(|f| f.id()).collect();
    for panic in panics {
        let mut body = functions.get_mut(panic).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    Ok(output.emit(folder)?)
}

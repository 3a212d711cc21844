//! `glue bind WASM FOLDER` writes the JavaScript bindings. Cargo.lock keeps it in step with
//! wasm-bindgen, and it builds far sooner than the full wasm-bindgen command.
//! `glue pack WASM FILE` compresses the wasm as xz.

use std::error::Error;
use std::fs::{File, read};
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [job, wasm, folder] if job == "bind" => bind(wasm, folder),
        [job, wasm, file] if job == "pack" => pack(wasm, file),
        _ => Err("usage: glue bind WASM FOLDER, or glue pack WASM FILE".into()),
    }
}

fn bind(wasm: &str, folder: &str) -> Result<(), Box<dyn Error>> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindgen
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?)
}

fn pack(wasm: &str, file: &str) -> Result<(), Box<dyn Error>> {
    let mut options = XzOptions { check_type: CheckType::Crc32, ..XzOptions::with_preset(9) };
    // The decoder allocates the whole dictionary, and wasm has no alignment for position bits to learn.
    (options.lzma_options.dict_size, options.lzma_options.pb) = (1 << 20, 0);
    let mut writer = XzWriter::new(File::create(file)?, options)?;
    writer.write_all(&read(wasm)?)?;
    Ok(writer.finish().map(drop)?)
}

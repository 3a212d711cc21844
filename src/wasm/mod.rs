//! Thin bindings for JavaScript. Plain data crosses through serde-wasm-bindgen, with types generated from Rust's.

// wasm-bindgen exports only `pub` functions, and the types in their signatures are no Rust API.
#![allow(private_interfaces)]

mod api;
mod boundary;
mod canvas;
mod figure;
mod panic;
mod revision;

// Installs what the build needs beyond Rust and Node, or says in one line what to install.
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findOnPath, isWindows, output, root, run, stop, succeeds } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";
const RUSTUP_PATIENCE_MS = 120_000;

export function ensurePackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  const lock = join(root, "package-lock.json");
  // `prepare` runs inside an install, which has just done this.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/vite"))) return;
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs) return;
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]);
}

function hasWasmTarget(env) {
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { env });
  return folder !== null && existsSync(folder);
}

/** The environment in which cargo can build for wasm: as it is, after rustup, or with conda-forge's Rust. */
export function wasmEnvironment() {
  if (!findOnPath("cargo")) stop("Install Rust first: https://rustup.rs");
  if (hasWasmTarget(process.env)) return process.env;

  const prefix = join(root, "target/conda-rust");
  const conda = {
    ...process.env,
    PATH: join(prefix, isWindows ? "Library/bin" : "bin") + delimiter + process.env.PATH,
    // Two compilers must not share build products.
    CARGO_TARGET_DIR: join(root, "target/conda-build"),
  };
  if (existsSync(prefix) && hasWasmTarget(conda)) return conda;

  succeeds("rustup", ["target", "add", WASM_TARGET], { timeout: RUSTUP_PATIENCE_MS });
  if (hasWasmTarget(process.env)) return process.env;

  const installer = findOnPath("micromamba", "mamba", "conda");
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (installer) succeeds(installer, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  if (hasWasmTarget(conda)) return conda;
  stop(`Install Rust's wasm target first: rustup target add ${WASM_TARGET}`);
}

export function findChromium() {
  const usualPlaces = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
  ];
  return (
    process.env.CHROMIUM ??
    findOnPath("chromium", "chromium-browser", "google-chrome", "chrome") ??
    usualPlaces.find(existsSync) ??
    stop("Install Chromium or Chrome first, or set CHROMIUM to its path.")
  );
}

// rustfmt, clippy on both targets, Biome, tsc, and the order of imports.
import "./check-imports.mjs";
import { buildWasm, WASM_FLAGS } from "./build-wasm.mjs";
import { ensurePackages, wasmEnvironment } from "./setup.mjs";
import { run, runTool } from "./shell.mjs";

const strictly = ["--locked", "--", "-D", "warnings"];
ensurePackages();
run("cargo", ["fmt", "--all", "--check"]);
run("rustfmt", ["--check", "--edition", "2024", "fuzz/read.rs"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strictly]);
run("cargo", ["clippy", ...WASM_FLAGS, ...strictly], { env: wasmEnvironment() });
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
// The types of the engine are generated from the Rust types.
await buildWasm();
runTool("typescript", "tsc", []);

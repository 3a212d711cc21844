// Compiles the engine into www/wasm: its bindings, its public types, and the wasm itself as a string.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET, wasmEnvironment } from "./setup.mjs";
import { root, run, runTool } from "./shell.mjs";

const PUBLIC_TYPES =
  "Amount Answer Goal Look Method Cut NodePrice TaskName Proof ProofKind Fault Picture ColumnRole HeaderRole Setting".split(
    " ",
  );
export const WASM_FLAGS = ["--lib", "--target", WASM_TARGET, "--no-default-features", "--features", "wasm"];

export async function buildWasm() {
  const env = wasmEnvironment();
  run("cargo", ["fetch", "--quiet", "--locked", "--target", WASM_TARGET], { env });
  // A panic names its file, and the builder's home folder has no place in that.
  const crates = join(env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const remaps = existsSync(crates)
    ? readdirSync(crates).map((registry) => `--remap-path-prefix=${join(crates, registry)}=`)
    : [];
  const config = ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(remaps)}`];
  run(
    "cargo",
    ["rustc", "--quiet", "--locked", "--profile", "wasm", "--crate-type", "cdylib", ...WASM_FLAGS, ...config],
    { env },
  );
  const compiled = join(env.CARGO_TARGET_DIR ?? join(root, "target"), WASM_TARGET, "wasm/minflow.wasm");
  const file = (name) => join(root, "www/wasm", name);

  // The steps below take a while, so they are skipped when neither the wasm nor they have changed.
  const inputs = [compiled, join(root, "scripts/build-wasm.mjs"), join(root, "scripts/glue/src/main.rs")];
  const hash = inputs.reduce((sum, input) => sum.update(readFileSync(input)), createHash("sha256")).digest("hex");
  if (existsSync(file("packed.ts")) && readFileSync(file("packed.ts"), "utf8").includes(hash)) return;

  run("cargo", ["run", "--quiet", "--locked", "--package", "glue", "--", compiled, file("")]);
  const wasm = file("minflow_bg.wasm");
  // Browsers compile a function when it is first called, so one that has swallowed rare ones delays the first picture.
  const passes = ["-Os", "--one-caller-inline-max-function-size=40", "--strip-debug", "--strip-producers"];
  runTool("binaryen", "wasm-opt", [wasm, ...passes, "-o", wasm]);

  const declarations = readFileSync(file("minflow.d.ts"), "utf8").split(/\n\n(?=\S)/);
  const isPublic = (text) => PUBLIC_TYPES.includes(/^export (?:type|interface) (\w+)/m.exec(text)?.[1]);
  writeFileSync(file("types.ts"), `${declarations.filter(isPublic).join("\n\n")}\n`);
  const packed = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(file("packed.ts"), `// ${hash}\nexport const packed: string = "${packed}";\n`);
}

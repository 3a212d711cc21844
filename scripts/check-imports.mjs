// Holds the code to the two tables in docs/architecture.md: a module imports only from rows above its own, and no
// Rust files import each other in a circle. Biome finds the circles in TypeScript.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findCircle, rustImports, typeScriptImports } from "./imports.mjs";
import { root, stop } from "./shell.mjs";

const manual = readFileSync(join(root, "docs/architecture.md"), "utf8");
const moduleOf = (file) => file.split("/")[0].replace(/\.\w+$/, "");
const faults = [];

/** `onlyImporters` names the modules that alone may import each of some others. */
function hold(folder, imports, onlyImporters) {
  const order = [...manual.matchAll(new RegExp(`^\\| \`${folder}/(\\w+)`, "gm"))].map((match) => match[1]);
  for (const [file, imported] of imports) {
    const rank = order.indexOf(moduleOf(file));
    if (rank < 0) faults.push(`${folder}/${file} is in no row of docs/architecture.md`);
    for (const other of imported) {
      const isReserved = onlyImporters[moduleOf(other)]?.includes(moduleOf(file)) === false;
      if (isReserved || order.indexOf(moduleOf(other)) > rank)
        faults.push(`${folder}/${file} must not import ${other}`);
    }
  }
}

const bindings = ["js_sys", "web_sys", "wasm_bindgen", "serde_wasm_bindgen"];
const crate = rustImports(join(root, "src"));
const circle = findCircle(crate);
if (circle) faults.push(`In src/, imports run in a circle: ${circle.join(" → ")}`);
hold("src", crate, Object.fromEntries(bindings.map((name) => [name, ["wasm"]])));
hold("www", typeScriptImports(join(root, "www")), { wasm: ["engine", "api"] });
if (faults.length > 0) stop(faults.join("\n"));

// Holds the code to the two tables in docs/architecture.md: a module imports only from rows above its own.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { root, stop } from "./shell.mjs";

const manual = readFileSync(join(root, "docs/architecture.md"), "utf8");
const moduleOf = (path) => path.split(sep)[0].replace(/\.\w+$/, "");
const faults = [];

function hold(folder, extension, isExempt, importsOf) {
  const order = [...manual.matchAll(new RegExp(`^\\| \`${folder}/(\\w+)`, "gm"))].map((match) => match[1]);
  const files = readdirSync(join(root, folder), { recursive: true }).filter(
    (file) => file.endsWith(extension) && !isExempt(file),
  );
  for (const file of files) {
    const rank = order.indexOf(moduleOf(file));
    if (rank < 0) faults.push(`${folder}/${file} is in no row of docs/architecture.md`);
    for (const [other, isForbidden] of importsOf(readFileSync(join(root, folder, file), "utf8"), file)) {
      if (isForbidden || order.indexOf(other) > rank) faults.push(`${folder}/${file} must not import ${other}`);
    }
  }
}

hold(
  "src",
  ".rs",
  (file) => /(^(lib|main|samples)|tests)\.rs$/.test(file),
  (code, file) => {
    const paths = [...code.replace(/\/\/.*/g, "").matchAll(/crate::(\{[^;]*\}|\w+)/g)].flatMap((match) =>
      match[1].match(/\w+/g),
    );
    const bindings = code.match(/\b(js_sys|wasm_bindgen)\b/g) ?? [];
    return [...paths.map((name) => [name, false]), ...bindings.map((name) => [name, moduleOf(file) !== "wasm"])];
  },
);

hold(
  "www",
  ".ts",
  (file) => moduleOf(file) === "wasm",
  (code, file) =>
    [...code.matchAll(/(?:from|import) "(\.[^"]+)"/g)].map(([, path]) => {
      const other = moduleOf(relative(".", join(dirname(file), path)));
      return [other, other === "wasm" && !path.endsWith("types.js") && moduleOf(file) !== "engine"];
    }),
);

if (faults.length > 0) stop(faults.join("\n"));

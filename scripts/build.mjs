// Writes dist/ (the page and the classic script) and lib/ (the npm package).
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildWasm } from "./build-wasm.mjs";
import { writePalette } from "./palette.mjs";
import { ensurePackages } from "./setup.mjs";
import { root, runTool } from "./shell.mjs";

const PUBLIC_DECLARATIONS = ["api", "wasm/types", "element/index", "element/contract", "state/contract"];
const at = (path) => join(root, path);

ensurePackages();
await buildWasm();
writePalette();
const { build } = await import("vite");

async function bundle(entry, format) {
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target: "es2022",
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      lib: { entry, name: "minflow", formats: [format], cssFileName: "page" },
      rolldownOptions: { output: { chunkFileNames: "shared.js", comments: { legal: false } } },
    },
  });
  return output;
}

/** Plain ASCII reads the same in a host page of any encoding, and "<\/" cannot end a script element. */
function embeddable(code) {
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped).replace(/<(?=\/script|!--|script)/gi, "\\x3c");
}

function write(path, content) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), content);
}

for (const folder of ["dist", "lib"]) rmSync(at(folder), { recursive: true, force: true });

const banner = "/*! minflow, MIT licence. Contains Lit, Copyright 2017 Google LLC, BSD-3-Clause. */\n";
const [element] = await bundle("www/element/index.ts", "iife");
// The minifier prefers backticks, and V8 reads the packed wasm far quicker between quotes.
const script = banner + embeddable(element.code).replace(/`([\w+/=]{1000,})`/, '"$1"');
write("dist/minflow.js", script);

// The page holds the script itself: it then works alone, and can hand the script out from file:// too.
const [shell, styles] = await bundle("www/page/main.ts", "iife");
const [oneFile] = await bundle("www/page/one-file.ts", "iife");
const [scorm] = await bundle("www/page/scorm/main.ts", "iife");
const fflate = "Contains fflate, Copyright 2026 Arjun Barrett, MIT licence.";
const parts = {
  styles: `<style>${styles.source}</style>`,
  element: `<script id="minflow-script">${script}</script>
<script id="one-file-script" type="text/plain">${embeddable(oneFile.code)}</script>
<script id="scorm-script" type="text/plain">/*! ${fflate} */\n${embeddable(scorm.code)}</script>`,
  shell: `<script>/*! Contains idb, Copyright 2016 Jake Archibald, ISC licence. ${fflate} */\n${embeddable(shell.code)}</script>`,
};
write(
  "dist/index.html",
  readFileSync(at("www/index.html"), "utf8").replace(/<!-- (styles|element|shell) -->/g, (_, part) => parts[part]),
);

for (const chunk of await bundle({ api: "www/api.ts", element: "www/element/index.ts" }, "es")) {
  write(`lib/${chunk.fileName}`, banner + chunk.code);
}
write(
  "lib/element-on-server.js",
  "// A server that renders pages imports the element too, and has no DOM to define it in.\nexport {};\n",
);
runTool("typescript", "tsc", [
  "--noEmit",
  "false",
  "--declaration",
  "--emitDeclarationOnly",
  "--outDir",
  "target/types",
]);
for (const name of PUBLIC_DECLARATIONS) cpSync(at(`target/types/${name}.d.ts`), at(`lib/${name}.d.ts`));

console.error(`dist/minflow.js is ${Math.round(gzipSync(script, { level: 9 }).length / 1000)} KB gzipped.`);

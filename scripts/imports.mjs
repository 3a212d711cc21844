// Which files of a folder import which. Each function gives a map from a file to the files or crates it imports.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

function sources(folder, isWanted) {
  const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll(sep, "/"));
  return new Map(files.filter(isWanted).map((file) => [file, readFileSync(join(folder, file), "utf8")]));
}

export function typeScriptImports(folder) {
  const files = sources(folder, (file) => file.endsWith(".ts") && !file.startsWith("wasm/"));
  const importsOf = (file, code) =>
    [...code.matchAll(/^(?:import|export) (?:[^";]* from )?"(\.[^"]+)\.js"/gm)].map(
      ([, path]) => `${posix.join(posix.dirname(file), path)}.ts`,
    );
  return new Map([...files].map(([file, code]) => [file, importsOf(file, code)]));
}

/** `a::{b, c::d}` as `[[a, b], [a, c, d]]`. */
function expand(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  let flat = tree.replace(/ as \w+/g, "").replace(/\s/g, "");
  while (innermost.test(flat))
    flat = flat.replace(innermost, (_, stem, leaves) => leaves.match(/[^,]+/g).map((leaf) => stem + leaf));
  return flat.split(",").map((path) => path.split("::"));
}

/** A name that a module only passes on counts as an import of the file that defines it. */
export function rustImports(folder) {
  const files = sources(folder, (file) => file.endsWith(".rs") && !/(^(main|samples)|tests(\W\w+)?)\.rs$/.test(file));
  const codeOf = (file) =>
    files
      .get(file)
      .replace(/\/\/.*/g, "")
      .replace(/\nmod tests \{[\s\S]*/, "");
  const fileOf = (module) =>
    module.length === 0
      ? "lib.rs"
      : [".rs", "/mod.rs"].map((end) => module.join("/") + end).find((file) => files.has(file));
  const uses = (file, lead) =>
    [...codeOf(file).matchAll(new RegExp(`^${lead}use ([^;]+);`, "gm"))].flatMap(([, tree]) => expand(tree));
  const passedOn = (file) => uses(file, "pub\\S* ");

  function resolve(module, [name, ...rest]) {
    if (name === "crate") return resolve([], rest);
    if (name === "super") return resolve(module.slice(0, -1), rest);
    if (name && fileOf([...module, name])) return resolve([...module, name], rest);
    const origin = passedOn(fileOf(module)).find((path) => path.length > 1 && path.at(-1) === name);
    return origin ? resolve(module, origin) : fileOf(module);
  }

  function importsOf(file) {
    const module = file.replace(/(\/mod)?\.rs$/, "").split("/");
    const code = codeOf(file).replace(/^(pub\S* )?use [^;]+;|pub\([^)]*\)/gm, "");
    const used = uses(file, "");
    const inline = (code.match(/\b\w+(::\w+)+/g) ?? []).map((path) => path.split("::"));
    // `use crate::check;` says little until `check::judge` says what is wanted of it.
    const stems = used.map((path) => (path.at(-1) === "self" ? path.slice(0, -1) : path));
    const whole = inline.map(([first, ...rest]) => [
      ...(stems.find((stem) => stem.at(-1) === first) ?? [first]),
      ...rest,
    ]);
    const paths = [...used, ...whole];
    const crates = paths.map(([first]) => first).filter((name) => /_(sys|bindgen)$/.test(name));
    return [...new Set([...paths.map((path) => resolve(module, path)), ...crates])].filter((other) => other !== file);
  }
  return new Map([...files.keys()].filter((file) => file !== "lib.rs").map((file) => [file, importsOf(file)]));
}

/** Some circle of imports, with its first file at the end again. */
export function findCircle(imports) {
  const cleared = new Set();
  function follow(path) {
    const file = path.at(-1);
    if (path.indexOf(file) < path.length - 1) return path.slice(path.indexOf(file));
    if (cleared.has(file)) return;
    for (const other of imports.get(file) ?? []) {
      const circle = follow([...path, other]);
      if (circle) return circle;
    }
    cleared.add(file);
  }
  return [...imports.keys()].map((file) => follow([file])).find(Boolean);
}

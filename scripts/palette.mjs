// Writes the page's colours from the palette that exported figures use.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

export function writePalette() {
  const palette = JSON.parse(readFileSync(join(root, "src/figure/palette.json"), "utf8"));
  const declarations = Object.entries(palette).map(([name, { light, dark, mix, variable }]) => {
    const own = mix
      ? `color-mix(in srgb, var(--_${mix[0]}) ${mix[1]}%, var(--_${mix[2]}))`
      : `light-dark(${light}, ${dark})`;
    return `  --_${name}: ${variable ? `var(${variable}, ${own})` : own};\n`;
  });
  writeFileSync(join(root, "www/wasm/palette.css"), `:root,\n.frame {\n${declarations.join("")}}\n`);
}

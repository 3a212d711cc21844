// Draws the gallery into target/gallery: a sheet for each kind of figure with its counts, and TeX documents of them all.
import { mkdirSync, writeFileSync } from "node:fs";
import { run } from "../shell.mjs";
import { draw, KINDS } from "./figures.mjs";
import { measure } from "./measure.mjs";
import { NETWORKS } from "./networks.mjs";

const FLAWS = ["crossings", "crossed", "missing", "covering", "throughNodes", "clipped"];
const write = (name, text) => writeFileSync(`target/gallery/${name}`, text);

run("cargo", ["build", "--quiet", "--locked", "--profile", "test"]);
mkdirSync("target/gallery", { recursive: true });
const [totals, figures] = [{}, []];
for (const [kind, flags] of Object.entries(KINDS)) {
  const total = { ...Object.fromEntries(FLAWS.map((flaw) => [flaw, 0])), "least pt to 25 pipes": Infinity };
  const cells = Object.entries(NETWORKS).map(([name, network]) => {
    const [svg, stem] = [draw(network, flags), `${kind} ${name}`.replace(/\W+/g, "-")];
    const counts = measure(svg);
    for (const flaw of FLAWS) total[flaw] += counts[flaw];
    if (counts.pipes <= 25) total["least pt to 25 pipes"] = Math.min(total["least pt to 25 pipes"], counts.points);
    write(`${stem}.svg`, svg);
    write(`${stem}.tex`, draw(network, flags, "tikz"));
    figures.push({ stem, title: `${name.replace("×", "by")}, ${kind}` });
    const flaws = FLAWS.filter((flaw) => counts[flaw] > 0).map((flaw) => `${counts[flaw]} ${flaw}`);
    return `<figure><figcaption><b>${name}</b> ${[`${counts.pipes} pipes`, `${counts.points} pt`, ...flaws].join(" · ")}</figcaption><img src="${stem}.svg" alt=""></figure>`;
  });
  const style =
    "body{display:flex;flex-wrap:wrap;gap:12px;font:13px sans-serif}figure{margin:0;width:12cm}img{width:100%;max-height:12cm}";
  write(
    `${kind.replace(" ", "-")}.html`,
    `<!doctype html><meta charset="utf-8"><style>${style}</style>${cells.join("\n")}`,
  );
  totals[kind] = total;
}
const pages = {
  article: ({ stem, title }) => `\\section*{${title}}\\input{${stem}}\\clearpage`,
  beamer: ({ stem, title }) => `\\begin{frame}{${title}}\\centering\\input{${stem}}\\end{frame}`,
};
for (const [name, page] of Object.entries(pages))
  write(
    `${name}.tex`,
    `\\documentclass{${name}}\\usepackage{tikz}\\begin{document}\n${figures.map(page).join("\n")}\n\\end{document}\n`,
  );
console.table(totals);
console.log("The sheets are target/gallery/*.html. There, run pdflatex on article.tex and beamer.tex.");

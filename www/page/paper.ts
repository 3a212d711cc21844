// One page to print: a sheet for each variant, and then their mark schemes.
import type { Revision, Subject } from "../engine.js";
import { inMarks, sumOf } from "../modes/exercise/marks.js";
import { engineOf } from "../state/context.js";
import { goalOf, type State, summaryOf } from "../state/state.js";
import { handout, textOf } from "./handout.js";
import { escapeHtml, headOf } from "./html.js";
import { taskInWords } from "./tasks.js";

export const MAX_SHEETS = 500;
const STYLE = `@page{margin:18mm}body{max-width:17cm;margin:auto;font:11pt/1.45 system-ui,sans-serif}
section{break-inside:avoid;padding:8mm 0}section+section{break-before:page}
@media screen{section+section{border-top:1px dashed #999}}@media print{section{padding:0}}
header{display:flex;justify-content:space-between;align-items:baseline;gap:1em}h1{font-size:15pt;margin:0}
p{white-space:pre-line;overflow-wrap:anywhere}li b{float:right}
svg{display:block;width:100%;height:auto;max-height:13cm;margin:6mm 0}.scheme svg{max-height:19cm}`;

/** A number up to the limit is a count. Anything else lists the keys. */
export function keysIn(typed: string): string[] {
  const words = [...new Set(typed.split(/[\n,;]/).map((word) => word.trim()))].filter(Boolean);
  const count = words.length === 1 && /^[1-9]\d*$/.test(words[0] ?? "") ? Number(words[0]) : Infinity;
  return count <= MAX_SHEETS ? Array.from({ length: count }, (_, place) => `${place + 1}`) : words;
}

function figure(revision: Revision, subject: Subject): string {
  const { text } = revision.export(subject, { picture: "svg", look: "plain", explains: true, pairing: "beside" });
  return text.replace(/<metadata.*<\/metadata>/s, "");
}

/** `onProgress` hears how many sheets are done. The page stays alive meanwhile. */
export async function paper(
  state: State,
  keys: readonly string[],
  onProgress: (done: number) => void,
): Promise<string> {
  const [{ title, homework }, goal] = [summaryOf(state), goalOf(state)];
  // The question stands as text, and so not in the figure too. The store may free its revisions between two sheets.
  const original = engineOf(state).Revision.open(textOf(handout(state, { question: "" })));
  const settable = original.settable(goal);
  const marks = homework.marks.filter(([task]) => settable.includes(task));
  const tasks =
    marks.length > 0 ? marks : settable.filter((task) => task !== "routes").map((task) => [task, 0] as const);
  const items = tasks.map(
    ([task, own]) => `<li>${taskInWords(task, goal)}.${marks.length > 0 ? ` <b>[${own}]</b>` : ""}</li>`,
  );
  const list = `<ol>${items.join("")}</ol>${marks.length > 0 ? `<p>${inMarks(sumOf(marks))} in all.</p>` : ""}`;
  const [sheets, schemes]: [string[], string[]] = [[], []];
  for (const key of original.summary().homework.variants ? keys : [""]) {
    const own = key ? original.variant(goal, key) : original;
    const header = (words: string): string =>
      `<header><h1>${escapeHtml(words)}</h1>${key && `<b>Variant ${escapeHtml(key)}</b>`}</header>`;
    sheets.push(
      `<section>${header(title || "Exercise")}<p>${escapeHtml(homework.question)}</p>${figure(own, "question")}${list}</section>`,
    );
    schemes.push(`<section class="scheme">${header("Mark scheme")}${figure(own, { answer: {} })}${list}</section>`);
    if (key) own.free();
    onProgress(sheets.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  original.free();
  return [headOf(title || "Exercise", "only light"), `<style>${STYLE}</style>`, ...sheets, ...schemes, ""].join("\n");
}

// One page to print: a sheet for each variant, and then their mark schemes.
import type { Revision, Subject, TaskName } from "../engine.js";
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

/** The keys that are listed, or else 1 to `count`. A name may have spaces in it, but a number has none. */
export function keysIn(listed: string, count: number): string[] {
  const keys = listed
    .split(/[\n\t,;]|(?<=\d) +(?=\S*\d)/)
    .map((key) => key.trim())
    .filter(Boolean);
  const numbers = Array.from({ length: Math.min(count, MAX_SHEETS + 1) }, (_, place) => `${place + 1}`);
  return keys.length > 0 ? [...new Set(keys)] : numbers;
}

/** Without marks the list tells nothing of the answer, as on screen. */
function taskList(state: State, settable: readonly TaskName[]): string {
  const { homework, hasCosts } = summaryOf(state);
  const marks = homework.marks.filter(([task]) => settable.includes(task));
  const given = settable
    .filter((task) => task === "blanks" || task === "cuts")
    .map((task) => `${taskInWords(task, state)}.`);
  const open = `${taskInWords(hasCosts ? "cheapest" : "flow", state)}, or show that there is none. Prove your answer.`;
  const items =
    marks.length > 0 ? marks.map(([task, own]) => `${taskInWords(task, state)}. <b>[${own}]</b>`) : [...given, open];
  return `<ol>${items.map((item) => `<li>${item}</li>`).join("")}</ol>${marks.length > 0 ? `<p>${inMarks(sumOf(marks))} in all.</p>` : ""}`;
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
  const list = taskList(state, original.settable(goal));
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

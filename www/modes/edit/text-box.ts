// The Text tab.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Format } from "../../engine.js";
import type { Dispatch } from "../../state/action.js";
import { revisionOf } from "../../state/context.js";
import type { Refusal } from "../../state/refusal.js";
import { sentence } from "../../state/sentence.js";
import type { State } from "../../state/state.js";
import { targetKey } from "../../state/target.js";

const FORMATS: Record<Format, [name: string, shape: string]> = {
  judge: ["Judge", "nodes pipes, then: from to capacity must‑fill"],
  bounds: ["Bounds", "nodes pipes source sink, then: from to min max"],
  csv: ["CSV", "a header, then one pipe a row"],
  dimacs: ["DIMACS", "a from to capacity"],
  json: ["JSON", "with positions and title"],
};

/** A text box takes seconds to lay out more than this. */
const MAX_PASTE_IN_BOX = 300_000;
const LINES_ABOVE_ERROR = 3;

export function textTab(state: State, dispatch: Dispatch): TemplateResult {
  const { present } = state.history;
  const choose = ({ target }: Event): void => dispatch("lookAtFormat", (target as HTMLSelectElement).value as Format);
  const options = Object.entries(FORMATS).map(
    ([key, [name]]) => html`<option value=${key} .selected=${live(key === present.format)}>${name}</option>`,
  );
  // Writing a large network out takes too long to do for every move of the pointer.
  const box = guard([present, state.pending], () => textBox(state, dispatch));
  return html`<div class="text">
    <div class="format"><select aria-label="Format" @change=${choose}>${options}</select><span>${FORMATS[present.format][1]}</span></div>
    ${box}
  </div>`;
}

function textBox(state: State, dispatch: Dispatch): TemplateResult {
  const { format, draft, summary } = state.history.present;
  const { text, warnings: numbers } = draft ? { text: draft.text, warnings: [] } : revisionOf(state).text(format);
  const type = ({ target, inputType }: InputEvent): void => {
    const { value, selectionStart } = target as HTMLTextAreaElement;
    if (/^(insertFrom|deleteBy)/.test(inputType)) dispatch("endTextStep");
    dispatch("retype", value, value.slice(0, selectionStart).split("\n").length);
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length < MAX_PASTE_IN_BOX) return;
    event.preventDefault();
    dispatch("pasteWhole", pasted);
  };
  const fill = (box?: Element): void => void (box && !state.pending && show(box as HTMLTextAreaElement, text));
  return html`<textarea aria-label="Network as text" data-focus=${targetKey({ on: "text" })} spellcheck="false" autocapitalize="off"
      wrap="off" aria-invalid=${draft !== null} ${ref(fill)} @input=${type} @paste=${paste} @blur=${() => dispatch("endTextStep")}></textarea>
    <div role="status">
      ${draft ? errorBox(draft.error, dispatch) : summary.warnings.map((warning) => html`<p class="story">${sentence(warning)}</p>`)}
    </div>
    ${numbers.map((list) => html`<p class="count">Nodes keep their names. In this format, ${list}.</p>`)}
    ${state.host.isGuest || draft || numbers.length > 0 ? nothing : html`<p class="count">To check your program's output, paste it on the picture.</p>`}`;
}

/** After Undo the caret goes to where the text changed, and not to its end. */
function show(box: HTMLTextAreaElement, raw: string): void {
  const [old, text] = [box.value, raw.replace(/\r\n?/g, "\n")];
  if (old === text) return;
  box.value = text;
  if (!box.matches(":focus")) return;
  let shared = 0;
  while (shared < text.length && old.at(-1 - shared) === text.at(-1 - shared)) shared++;
  box.setSelectionRange(text.length - shared, text.length - shared);
}

function errorBox({ reason, question, line = 1 }: Refusal, dispatch: Dispatch): TemplateResult {
  const showLine = ({ target }: Event): void => {
    const box = (target as Element).closest(".text")?.querySelector("textarea");
    if (!box) return;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = ((line - LINES_ABOVE_ERROR) / lines.length) * box.scrollHeight;
  };
  const ask = html` · <button class="link" @click=${() => dispatch("askHowToReadDraft")}>Say how to read it</button>`;
  const remedy = html`${sentence(reason)} <button class="link" @click=${showLine}>Show the line</button>${question ? ask : nothing}`;
  return html`<p class="story wrong">${remedy} · <button class="link" @click=${() => dispatch("discardDraft")}>Discard this text</button></p>`;
}

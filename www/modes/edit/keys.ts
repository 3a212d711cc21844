// Edit's keys, and the list of them.
import { html, type TemplateResult } from "lit";
import type { Item } from "../../state/items.js";
import { arrowOf, type Binding, CAMERA_KEYS, isInField, type Key } from "../../state/keys.js";
import type { State } from "../../state/state.js";
import { asField } from "../../state/target.js";
import type { Action, Dispatch } from "../../state/update.js";
import { GRID } from "./placing.js";

const NUDGE = 2 * GRID;
const LONG_NUDGE = 8 * GRID;

function onSelected(kind: Item["kind"], action: (item: Item, key: Key) => Action): Binding["action"] {
  return ({ selection }, key) => selection?.kind === kind && action(selection, key);
}

/** A pipe's bar has the focus as soon as the pipe is selected. Its letters work from there until something is typed. */
function isAtUntouchedPipe({ focus, typing }: State): boolean {
  const field = asField(focus);
  return !typing && field?.place === "bar" && field.item?.kind === "pipe";
}

function pipeKey(keys: RegExp, listed: [string, string], action: (pipe: Item) => Action): Binding {
  return { keys, listed, worksInText: isAtUntouchedPipe, action: onSelected("pipe", action) };
}

export const KEYS: readonly Binding[] = [
  {
    keys: /^(enter| |f2)$/,
    listed: ["Enter", "Type the node's name or the pipe's capacity"],
    action: ({ focus, byMode }) =>
      focus?.on === "handle" &&
      (focus.item.kind === "node" && !byMode.edit.linking
        ? ["openField", focus.item, "name"]
        : ["activate", focus.item]),
  },
  { keys: /^[\di∞]$/, isTyped: true, action: onSelected("pipe", (pipe) => ["openField", pipe, "capacity"]) },
  {
    keys: /^n$/,
    listed: ["N", "Add a node"],
    action: ({ byMode: { edit } }) => (edit.linking?.from ? ["addPipe", edit.linking.from] : ["addNode", false]),
  },
  {
    keys: /^p$/,
    listed: ["P", "Start a pipe; end it with Enter on a node, or N"],
    action: ({ selection }) => ["startPipe", selection?.kind === "node" ? selection : null],
  },
  {
    keys: /^arrow/,
    listed: ["Arrows", "Move the node, or else the view"],
    action: onSelected("node", (node, key) => {
      const [{ x, y }, step] = [arrowOf(key), key.isShifted ? LONG_NUDGE : NUDGE];
      return ["nudge", node, { x: x * step, y: y * step }];
    }),
  },
  {
    keys: /^s$/,
    listed: ["S", "Make the node the source"],
    action: onSelected("node", ({ index }) => ["edit", { setSource: index }]),
  },
  {
    keys: /^t$/,
    listed: ["T", "Make the node the sink"],
    action: onSelected("node", ({ index }) => ["edit", { setSink: index }]),
  },
  pipeKey(/^m$/, ["M", "Must fill, on or off"], (pipe) => ["toggleMustFill", pipe]),
  pipeKey(/^l$/, ["L", "Type a lower bound"], (pipe) => ["openField", pipe, "lower"]),
  pipeKey(/^r$/, ["R", "Reverse the pipe"], ({ index }) => ["edit", { reversePipe: index }]),
  {
    keys: /^(delete|backspace)$/,
    listed: ["Delete", "Remove the node or pipe; in a field, press Esc first"],
    action: (state) => state.selection && !isInField(state) && ["remove", state.selection],
  },
  {
    keys: /^ctrl\+[zy]$/,
    listed: ["Ctrl+Z", "Undo; with Shift, redo"],
    worksInText: (state) => isInField(state) || state.focus?.on === "text",
    action: (_, { name, isShifted }) => (isShifted || name === "ctrl+y" ? ["redo"] : ["undo"]),
  },
  ...CAMERA_KEYS,
  {
    keys: /^\?$/,
    listed: ["?", "Show these keys"],
    worksInText: isAtUntouchedPipe,
    action: ({ byMode }) => ["showKeys", !byMode.edit.showsKeys],
  },
  {
    keys: /^escape$/,
    listed: ["Esc", "Cancel, or close this list"],
    action: ({ byMode: { edit } }) => (edit.showsKeys ? ["showKeys", false] : edit.linking && ["rest"]),
  },
];

export function keyList(dispatch: Dispatch): TemplateResult {
  const rows = [["Tab", "Go to the next node or pipe"], ...KEYS.flatMap(({ listed }) => (listed ? [listed] : []))];
  return html`<section class="card keys" aria-label="Keys" tabindex="0">
    <header><b>Keys</b><button @click=${() => dispatch("showKeys", false)}>Close</button></header>
    <dl>${rows.map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>
  </section>`;
}

// Edit's keys, and the list of them.
import { html, type TemplateResult } from "lit";
import type { Action, Dispatch } from "../../state/action.js";
import type { Item } from "../../state/items.js";
import { arrowOf, CAMERA_KEYS, isInField } from "../../state/keys.js";
import type { Binding, Key } from "../../state/mode.js";
import type { State } from "../../state/state.js";
import { asField } from "../../state/target.js";
import { selectedNodes } from "../../state/viewing.js";
import { selectedCut } from "./inquiry.js";
import { GRID } from "./placing.js";
import { mainPart } from "./state.js";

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

/** On a selected node, capitals and the other letters start its new name. */
const NODE_LETTERS = "npstf";

function endKey(keys: RegExp, listed: [string, string], end: "source" | "sink"): Binding {
  return {
    keys,
    listed,
    action: ({ group, selection }) =>
      group ? ["joinTo", end] : selection?.kind === "node" && ["setEnd", selection, end],
  };
}

export const KEYS: readonly Binding[] = [
  {
    keys: /^[\p{L}\p{N}]$/u,
    isTyped: true,
    action: (state, { name, isCapital }) => {
      const isCommand = NODE_LETTERS.includes(name) || (name === "k" && selectedCut(state));
      // On a button of the bar, a digit is meant for the field that the user is on their way to.
      const isOnPicture = state.focus?.on === "handle" || state.focus?.on === "surface";
      return (
        state.selection?.kind === "node" &&
        isOnPicture &&
        (isCapital || !isCommand) && ["openField", state.selection, "name"]
      );
    },
  },
  {
    keys: /^(enter| )$/,
    listed: ["Shift+Space", "Select several nodes; then Tab and Space add more"],
    action: ({ focus, group, selection }, { isShifted }) => {
      if (focus?.on !== "handle" || focus.item.kind !== "node") return;
      return group ? ["toggleNode", focus.item] : isShifted && selection && ["selectMore", focus];
    },
  },
  { keys: /^ctrl\+a$/, listed: ["Ctrl+A", "Select all nodes"], action: () => ["selectAll"] },
  {
    keys: /^(enter| |f2)$/,
    listed: ["Enter", "Type the node's name or the pipe's capacity"],
    action: ({ focus, byMode }) =>
      focus?.on === "handle" &&
      (focus.item.kind === "node" && !byMode.edit.linking
        ? ["openField", focus.item, "name"]
        : ["activate", focus.item]),
  },
  {
    keys: /^[\di∞]$/,
    isTyped: true,
    action: (state) => state.selection?.kind === "pipe" && ["openField", state.selection, mainPart(state)],
  },
  {
    keys: /^n$/,
    listed: ["N", "Add a node, and type its name"],
    action: ({ byMode: { edit } }) => (edit.linking?.from ? ["addPipe", edit.linking.from] : ["addNode", true]),
  },
  {
    keys: /^p$/,
    listed: ["P", "Start a pipe; end it with Enter on a node, or N"],
    action: ({ selection }) => ["startPipe", selection?.kind === "node" ? selection : null],
  },
  {
    keys: /^arrow/,
    listed: ["Arrows", "Move the selected nodes, or else the view"],
    action: (state, key) => {
      const [{ x, y }, step] = [arrowOf(key), key.isShifted ? LONG_NUDGE : NUDGE];
      return selectedNodes(state).length > 0 && ["nudge", { x: x * step, y: y * step }];
    },
  },
  endKey(/^s$/, ["S", "Make the node the source; for several, add a super source"], "source"),
  endKey(/^t$/, ["T", "The same for the sink"], "sink"),
  {
    keys: /^k$/,
    listed: ["K", "Keep the selected nodes as a named cut"],
    action: (state) => selectedCut(state) && ["keepCut"],
  },
  pipeKey(/^m$/, ["M", "Must fill, on or off"], (pipe) => ["toggleMustFill", pipe]),
  pipeKey(/^l$/, ["L", "Type a lower bound"], (pipe) => ["openField", pipe, "lower"]),
  pipeKey(/^c$/, ["C", "Type a cost"], (pipe) => ["openField", pipe, "cost"]),
  pipeKey(/^r$/, ["R", "Reverse the pipe"], ({ index }) => ["edit", { reversePipe: index }]),
  {
    keys: /^(delete|backspace)$/,
    listed: ["Delete", "Remove what is selected; in a field, press Esc first"],
    action: (state) => (state.selection || state.group) && !isInField(state) && ["remove"],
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
  const rows = [
    ["Tab", "Go to the next node or pipe"],
    ["Shift", "With a click or a drag, select several nodes: a cut, say"],
    ...KEYS.flatMap(({ listed }) => (listed ? [listed] : [])),
  ];
  return html`<section class="card keys" aria-label="Keys" tabindex="0">
    <header><b>Keys</b><button @click=${() => dispatch("showKeys", false)}>Close</button></header>
    <dl>${rows.map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>
  </section>`;
}

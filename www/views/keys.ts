// The keyboard: one table gives both the behaviour and the list that `?` shows.
import { html, type TemplateResult } from "lit";
import type { Edit } from "../engine.js";
import type { Item } from "../state/looking.js";
import { type Commands, GRID } from "./commands.js";

interface Binding {
  /** Matched against the key's name in lower case, after "ctrl+" if Ctrl or ⌘ is held. */
  keys: RegExp;
  label: string;
  does: string;
  /** What must be selected. */
  on?: Item["kind"];
  /** Returning false leaves the key to others. */
  run(commands: Commands, index: number, event: KeyboardEvent): unknown;
}

function onSelected(
  keys: RegExp,
  label: string,
  does: string,
  on: Item["kind"],
  edit: (index: number) => Edit,
): Binding {
  return { keys, label, does, on, run: (commands, index) => void commands.edit(edit(index)) };
}

function arrow({ key }: KeyboardEvent): [number, number] {
  return [
    Number(key === "ArrowRight") - Number(key === "ArrowLeft"),
    Number(key === "ArrowDown") - Number(key === "ArrowUp"),
  ];
}

const EDITING: Binding[] = [
  {
    keys: /^n$/,
    label: "N",
    does: "Add a node",
    run: (commands) => {
      const from = commands.session.looking.linking?.from;
      if (from == null) commands.addNode(false);
      else commands.addPipe(from);
    },
  },
  {
    keys: /^p$/,
    label: "P",
    does: "Start a pipe; end it with Enter on a node, or N",
    run: (commands) => commands.startPipe(commands.session.selected("node")),
  },
  {
    keys: /^arrow/,
    label: "Arrows",
    does: "Move the node, or else the view",
    on: "node",
    run: (commands, index, event) => {
      const [node, [x, y], step] = [commands.session.board.node(index), arrow(event), GRID * (event.shiftKey ? 8 : 2)];
      if (node) commands.moveNode(index, { x: node.x + x * step, y: node.y + y * step }, `nudge ${index}`);
    },
  },
  onSelected(/^s$/, "S", "Make the node the source", "node", (index) => ({ setSource: index })),
  onSelected(/^t$/, "T", "Make the node the sink", "node", (index) => ({ setSink: index })),
  onSelected(/^m$/, "M", "Must fill, on or off", "pipe", (index) => ({ toggleMustFill: index })),
  {
    keys: /^l$/,
    label: "L",
    does: "Type a lower bound",
    on: "pipe",
    run: ({ session }) => session.look({ focus: "lower" }),
  },
  onSelected(/^r$/, "R", "Reverse the pipe", "pipe", (index) => ({ reversePipe: index })),
  {
    keys: /^(delete|backspace)$/,
    label: "Delete",
    does: "Remove the node or pipe",
    run: (commands) => commands.session.looking.selection !== null && commands.removeSelection(),
  },
  {
    keys: /^ctrl\+[zy]$/,
    label: "Ctrl+Z",
    does: "Undo; with Shift, redo",
    run: ({ session }, _, event) => session.travel(event.shiftKey || event.key === "y" ? "redo" : "undo"),
  },
  {
    keys: /^\?$/,
    label: "?",
    does: "Show these keys",
    run: ({ session }) => session.look({ showsKeys: !session.looking.showsKeys }),
  },
];

const LOOKING: Binding[] = [
  {
    keys: /^[-+=]$/,
    label: "+ −",
    does: "Zoom",
    run: (commands, _, { key }) => commands.zoom(key === "-" ? 0.8 : 1.25),
  },
  { keys: /^f$/, label: "F", does: "Fit the picture", run: (commands) => commands.fit() },
  {
    keys: /^arrow/,
    label: "",
    does: "",
    run: (commands, _, event) => {
      const [[x, y], step] = [arrow(event), 60 / commands.diagram.camera.zoom];
      return event.composedPath()[0] instanceof SVGElement && commands.pan(x * step, y * step);
    },
  },
];

export function keyName(event: KeyboardEvent): string {
  return `${event.altKey ? "alt+" : ""}${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key?.toLowerCase()}`;
}

/** Returns whether the key did something. */
export function pressKey(commands: Commands, event: KeyboardEvent, root: ParentNode): boolean {
  const { session } = commands;
  const { mode, selection, linking, showsKeys, notice } = session.looking;
  const name = keyName(event);
  const target = event.composedPath()[0];
  const [kind, index] = (target instanceof SVGElement && target.dataset.focus?.split(" ")) || [];
  if (name === "escape" && (selection || linking || showsKeys || notice)) {
    session.look({
      selection: null,
      linking: null,
      showsKeys: false,
      notice: null,
      focus: selection ? "surface" : null,
    });
    return true;
  }
  if (/^(enter| |f2)$/.test(name) && (kind === "node" || kind === "pipe")) {
    if (kind === "node" && mode === "edit" && !linking) commands.select({ kind, index: Number(index) }, "name");
    else commands.activate({ kind, index: Number(index) });
    return true;
  }
  if (/^\d$/.test(name) && selection?.kind === "pipe" && mode === "edit") {
    // The digit then lands in the field, over its selected text.
    root.querySelector<HTMLInputElement>("[data-focus=amount]")?.focus();
    event.stopPropagation();
    return false;
  }
  const bindings = [
    ...(mode === "edit" ? EDITING : []),
    ...(mode === "edit" || session.summary.isCrowded ? LOOKING : []),
  ];
  const binding = bindings.find(({ keys, on }) => keys.test(name) && (!on || on === selection?.kind));
  return binding !== undefined && binding.run(commands, selection?.index ?? 0, event) !== false;
}

export function keyList({ session }: Commands): TemplateResult {
  const rows = [
    { label: "Tab", does: "Go to the next node or pipe" },
    { label: "Enter", does: "Type the node's name or the pipe's capacity" },
    ...[...EDITING, ...LOOKING].filter(({ label }) => label),
    { label: "Esc", does: "Cancel, or close this list" },
  ];
  return html`<section class="card keys" aria-label="Keys" tabindex="0">
    <header><b>Keys</b><button @click=${() => session.look({ showsKeys: false, focus: "surface" })}>Close</button></header>
    <dl>${rows.map(({ label, does }) => html`<dt><kbd>${label}</kbd></dt><dd>${does}</dd>`)}</dl>
  </section>`;
}

// What is typed into Edit's fields.
import type { Edit } from "../../engine.js";
import type { Form } from "../../state/mode.js";
import { revisionOf, type State, type Typing } from "../../state/state.js";
import { handleOf } from "../../state/target.js";
import { focusOn } from "../../state/typing.js";
import { dropRun } from "../../state/work.js";
import { applyEdits } from "./state.js";

function editOf({ item, texts }: Typing): Edit {
  if (!item) return { setTitle: texts.title ?? "" };
  if (item.kind === "node") return { renameNode: [item.index, texts.name ?? ""] };
  return { setBounds: [item.index, texts.lower ?? null, texts.capacity ?? null] };
}

function nameOf(state: State, { item }: Typing): string {
  if (!item) return "The title";
  const { index } = item;
  return item.kind === "node"
    ? `Node ${revisionOf(state).node(index).name}`
    : `Pipe ${state.shown.figure.row(index)?.name}`;
}

export const FORM: Form = {
  accept: (state, typing) => applyEdits(state, [editOf(typing)], "typing"),
  refuse: (state) => dropRun(state, "typing"),
  revert: (state) => dropRun(state, "typing"),
  complaint: (state, typing) => `${nameOf(state, typing)} is unchanged. ${typing.error}`,
  done: (state, item) => focusOn(state, handleOf(item)),
};

// What is typed into Edit's fields.
import type { Edit } from "../../engine.js";
import { figureOf, revisionOf } from "../../state/context.js";
import type { Form } from "../../state/mode.js";
import type { State, Typing } from "../../state/state.js";
import { handleOf } from "../../state/target.js";
import { focusOn } from "../../state/typing.js";
import { dropRun } from "../../state/work.js";
import { keptCut } from "./inquiry.js";
import { applyEdits } from "./state.js";

function editsOf(state: State, { item, texts }: Typing): Edit[] {
  const { title, cutName, name, given, cost, demand = null, supply = null, lower = null, capacity = null } = texts;
  const index = item?.index ?? keptCut(state)?.index ?? 0;
  const edits: (Edit | false)[] = [
    title !== undefined && { setTitle: title },
    cutName !== undefined && { renameCut: [index, cutName] },
    name !== undefined && { renameNode: [index, name] },
    given !== undefined && { setGivenFlow: [index, given] },
    cost !== undefined && { setCost: [index, cost] },
    (demand ?? supply) !== null && { setDemand: [index, demand, supply] },
    (lower ?? capacity) !== null && { setBounds: [index, lower, capacity] },
  ];
  return edits.filter((edit) => edit !== false);
}

function nameOf(state: State, { item, texts }: Typing): string {
  if (!item) return texts.cutName === undefined ? "The title" : "The cut's name";
  const { index } = item;
  return item.kind === "node"
    ? `Node ${revisionOf(state).node(index).name}`
    : `Pipe ${figureOf(state).row(index)?.name}`;
}

export const FORM: Form = {
  accept: (state, typing) => applyEdits(state, editsOf(state, typing), "typing"),
  refuse: (state) => dropRun(state, "typing"),
  revert: (state) => dropRun(state, "typing"),
  complaint: (state, typing) => `${nameOf(state, typing)} is unchanged. ${typing.error}`,
  done: (state, item) => focusOn(state, handleOf(item)),
};

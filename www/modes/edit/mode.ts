// Edit: the diagram, the table and the text are one document.

import { revisionOf } from "../../state/context.js";
import { INTO_LESSON } from "../../state/keys.js";
import type { Mode, Scenery } from "../../state/mode.js";
import { goalOf, type State } from "../../state/state.js";
import { select } from "../../state/viewing.js";
import { VIEW } from "../view.js";
import { cells, floating, toolbar } from "./controls.js";
import { FORM } from "./form.js";
import { enclose } from "./group.js";
import { inquiryOf } from "./inquiry.js";
import { KEYS } from "./keys.js";
import { panel } from "./panel.js";
import { DRAGGING, pass, tap } from "./pointer.js";
import { AT_REST, followEditing, withEditing } from "./state.js";

function hint({ group, byMode }: State): Scenery["hint"] {
  const { linking } = byMode.edit;
  if (linking?.from) return { text: "Pick the node where it ends, or an empty spot", isUrgent: true };
  if (linking) return { text: "Pick the node where the pipe starts", isUrgent: true };
  if (group)
    return {
      text: `${group.isOpen ? "Click or drag" : "Shift-click or Shift-drag"} to add nodes`,
      onTouch: "Tap or draw a box to add nodes",
      isUrgent: true,
    };
  const deeds = "to add a node · drag from its rim to add a pipe";
  return { text: `Double-click ${deeds}`, onTouch: `Double-tap ${deeds}` };
}

function scenery(state: State): Scenery {
  const { linking, drag, aim, rim } = state.byMode.edit;
  const from = (drag?.is === "linking" ? drag.node : linking?.from) ?? null;
  const plain = VIEW.scenery(state);
  return {
    ...plain,
    legend: state.byMode.edit.tab === "given" ? "attempt" : plain.legend,
    cursor: linking || rim ? "link" : state.hover?.kind === "node" ? "move" : plain.cursor,
    marks: [
      [linking?.from ?? null, "selected"],
      [rim, "rim"],
    ],
    ghost: from && aim ? { from: revisionOf(state).node(from.index), to: aim } : undefined,
    isMovingNode: drag?.is === "moving",
    hint: hint(state),
  };
}

export const EDIT: Mode = {
  ...VIEW,
  name: "edit",
  subject: (state) =>
    state.byMode.edit.tab === "given"
      ? { given: goalOf(state) }
      : { answer: { goal: goalOf(state), rate: state.rate ?? undefined, inquiry: inquiryOf(state) } },
  follow: followEditing,
  leave: (state) => withEditing(DRAGGING.abandon(state), { ...AT_REST, path: null }),
  keys: () => [INTO_LESSON, ...KEYS],
  picks: () => true,
  tap,
  hover: pass,
  // The focus selects, except where it only passes by on the way to a pipe's end or to one more node.
  visit: (state, item) =>
    state.byMode.edit.linking || (state.group && state.focus?.on === "handle") ? state : select(state, item),
  enclose,
  dragging: DRAGGING,
  form: FORM,
  scenery,
  panel,
  tools: toolbar,
  floating,
  cells,
};

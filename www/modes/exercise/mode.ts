// Exercise: the answer is hidden, and the student finds it.
import { html, nothing } from "lit";
import type { Binding } from "../../state/keys.js";
import type { Mode, Scenery } from "../../state/mode.js";
import { taughtGoal } from "../../state/shown.js";
import type { State } from "../../state/state.js";
import { fieldAt } from "../../state/target.js";
import type { Dispatch } from "../../state/update.js";
import { select } from "../../state/viewing.js";
import { bar } from "../../views/bar.js";
import { VIEW } from "../view.js";
import { FORM, followAttempt, isUnsolved, pick, takesFlows } from "./attempt.js";
import { flowField, panel } from "./panel.js";

const KEYS: readonly Binding[] = [
  { keys: /^(enter| |f2)$/, action: ({ focus }) => focus?.on === "handle" && ["pick", focus.item] },
  {
    keys: /^\d$/,
    isTyped: true,
    action: ({ focus }) => focus?.on === "handle" && focus.item.kind === "pipe" && ["pick", focus.item],
  },
];

function scenery(state: State): Scenery {
  const plain = VIEW.scenery(state);
  if (!isUnsolved(state)) return plain;
  const isPickable = state.hover?.kind === (takesFlows(state) ? "pipe" : "node");
  return { ...plain, legend: "attempt", cursor: isPickable ? "pick" : undefined };
}

function floating(state: State, dispatch: Dispatch): unknown {
  const { selection } = state;
  if (selection?.kind !== "pipe" || !takesFlows(state)) return nothing;
  const done = (): void => {
    dispatch("focusOn", fieldAt("bar", "flow", selection));
    dispatch("enter");
  };
  const controls = html`<label>Flow${flowField(state, dispatch, "bar", selection, "Flow")}</label><button @click=${done}>Done</button>`;
  return bar(state, selection, controls);
}

export const EXERCISE: Mode = {
  ...VIEW,
  name: "exercise",
  subject: (state) =>
    isUnsolved(state) ? { exercise: state.byMode.exercise.attempt } : { answer: { goal: taughtGoal(state) } },
  keepsSecret: isUnsolved,
  follow: followAttempt,
  keys: (state) => [...KEYS, ...VIEW.keys(state)],
  picks: isUnsolved,
  tap: (state, { item }) => (item ? pick(state, item) : select(state, null)),
  form: FORM,
  scenery,
  panel,
  floating,
  cells: (state, dispatch, pipe, row) =>
    isUnsolved(state) ? { flow: flowField(state, dispatch, "row", pipe, `Flow of ${row.name}`) } : {},
};

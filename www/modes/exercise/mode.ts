// Exercise: the answer is hidden, and the student finds it.
import { html, nothing } from "lit";
import type { Dispatch } from "../../state/action.js";
import type { Binding, Mode, Scenery } from "../../state/mode.js";
import { goalOf, type State } from "../../state/state.js";
import { fieldAt } from "../../state/target.js";
import { select } from "../../state/viewing.js";
import { bar } from "../../views/bar.js";
import { crowdKeys, VIEW } from "../view.js";
import { pick } from "./attempt.js";
import { flowField } from "./entries.js";
import { followAttempt } from "./following.js";
import { FORM, takesFlow } from "./form.js";
import { panel } from "./panel.js";
import { isUnsolved, routesOf, sheetOf, takesTrail } from "./state.js";

const KEYS: readonly Binding[] = [
  { keys: /^(enter| |f2)$/, action: ({ focus }) => focus?.on === "handle" && ["pick", focus.item] },
  {
    keys: /^\d$/,
    isTyped: true,
    action: (state) => state.focus?.on === "handle" && takesFlow(state, state.focus.item) && ["pick", state.focus.item],
  },
  { keys: /^ctrl\+z$/, action: (state) => routesOf(state) && ["undoRoute"] },
];

function scenery(state: State): Scenery {
  const plain = VIEW.scenery(state);
  if (!isUnsolved(state)) return plain;
  const [{ hover }, entry] = [state, sheetOf(state)?.entry];
  const isPickable =
    hover && (takesTrail(state) || takesFlow(state, hover) || (entry === "nodes" && hover.kind === "node"));
  return { ...plain, legend: "attempt", cursor: isPickable ? "pick" : undefined };
}

function floating(state: State, dispatch: Dispatch): unknown {
  const { selection } = state;
  if (!selection || !takesFlow(state, selection)) return nothing;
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
    isUnsolved(state)
      ? { exercise: [goalOf(state), state.byMode.exercise.attempt] }
      : { answer: { goal: goalOf(state) } },
  keepsSecret: isUnsolved,
  follow: followAttempt,
  keys: (state) => [...KEYS, ...crowdKeys(state)],
  picks: isUnsolved,
  tap: (state, { item }) => (item ? pick(state, item) : select(state, null)),
  form: FORM,
  scenery,
  panel,
  floating,
  cells: (state, dispatch, pipe, row) =>
    takesFlow(state, pipe) ? { flow: flowField(state, dispatch, "row", pipe, `Flow of ${row.name}`) } : {},
};

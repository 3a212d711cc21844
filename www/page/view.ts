// How a network is being looked at, as far as links, snippets and the autosave carry that.
import type { Subject } from "../engine.js";
import { cursorAt, moveOf } from "../modes/explain/cursor.js";
import { modeOf } from "../state/context.js";
import type { ModeName } from "../state/contract.js";
import { goalOf, type State } from "../state/state.js";
import type { Store } from "../state/store.js";

/** The keys are the element's attributes and a link's fields. */
export interface View {
  readonly mode: ModeName;
  readonly step?: number;
  readonly move?: string;
  readonly rate?: number;
  /** These two are for an element that is embedded. */
  readonly look?: "plain";
  readonly theme?: "light" | "dark";
}

/** What of the present view carries over into `mode`. */
export function viewOf(state: State, mode: ModeName = state.mode): View {
  const [subject, { cursor }] = [modeOf(state).subject(state), state.byMode.explain];
  if (typeof subject !== "object") return { mode };
  if ("lesson" in subject && mode === "explain")
    return { mode, step: cursor.step > 1 ? cursor.step : undefined, move: moveOf(cursor) ?? undefined };
  return "answer" in subject && (mode === "view" || mode === "edit") ? { mode, rate: subject.answer.rate } : { mode };
}

export function fieldsOf(view: View): [string, string][] {
  return Object.entries(view).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
}

export function subjectOf(state: State, { mode, step = 1, move, rate }: View): Subject {
  if (mode === "exercise") return "question";
  return mode === "explain" ? { lesson: [goalOf(state), cursorAt(step, move ?? null)] } : { answer: { rate } };
}

/** All at once, so that no frame shows the answer on the way to an exercise. */
export function showView({ dispatch }: Store, { mode, step = 1, move, rate }: View): void {
  dispatch("setCursor", cursorAt(step, move ?? null));
  dispatch("setMode", mode);
  dispatch("tryRate", rate ?? null);
  dispatch("catchUp");
}

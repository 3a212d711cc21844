// How a network is being looked at, as far as links, snippets and the autosave carry that.
import type { Method, Subject } from "../engine.js";
import { asMethod, cursorAt, moveOf, pathsFrom, textOfPaths, USUAL_METHOD } from "../modes/explain/cursor.js";
import { modeOf } from "../state/context.js";
import type { ModeName } from "../state/contract.js";
import { goalOf, type State } from "../state/state.js";
import type { Store } from "../state/store.js";

/** The keys are the element's attributes and a link's fields. */
export interface View {
  readonly mode: ModeName;
  readonly step?: number;
  readonly move?: string;
  readonly method?: Method;
  readonly paths?: string;
  readonly rate?: number;
  readonly variant?: string;
  /** These two are for an element that is embedded. */
  readonly look?: "plain";
  readonly theme?: "light" | "dark";
}

/** What of the present view carries over into `mode`. */
export function viewOf(state: State, mode: ModeName = state.mode): View {
  const [subject, { cursor, choices }] = [modeOf(state).subject(state), state.byMode.explain];
  if (typeof subject !== "object") return { mode };
  if (mode === "explain") {
    const method = choices.method === USUAL_METHOD || goalOf(state) !== "greatest" ? undefined : choices.method;
    if (!("lesson" in subject)) return { mode, method };
    const [move, paths] = [moveOf(cursor) ?? undefined, textOfPaths(choices.paths) ?? undefined];
    return { mode, step: cursor.step > 1 ? cursor.step : undefined, move, method, paths };
  }
  return "answer" in subject && (mode === "view" || mode === "edit") ? { mode, rate: subject.answer.rate } : { mode };
}

export function fieldsOf(view: View): [string, string][] {
  return Object.entries(view).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
}

export function subjectOf(state: State, { mode, step = 1, move, method, paths, rate }: View): Subject {
  if (mode === "exercise") return "question";
  const choices = { method: asMethod(method), paths: pathsFrom(paths ?? null), trail: [] };
  return mode === "explain" ? { lesson: [goalOf(state), choices, cursorAt(step, move ?? null)] } : { answer: { rate } };
}

/** All at once, so that no frame shows the answer on the way to an exercise. */
export function showView({ dispatch }: Store, { mode, step = 1, move, method, paths, rate }: View): void {
  dispatch("setCursor", cursorAt(step, move ?? null), asMethod(method), pathsFrom(paths ?? null));
  dispatch("setMode", mode);
  dispatch("tryRate", rate ?? null);
  dispatch("catchUp");
}

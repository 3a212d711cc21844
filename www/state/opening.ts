// Replacing the network, as a step that can be undone. If it fails, nothing changes.
import type { Format } from "../engine.js";
import { complain, notify } from "./notices.js";
import { unlessRefused } from "./refusal.js";
import { sentence } from "./sentence.js";
import { type Origin, type State, summaryOf, type Work } from "./state.js";
import { conclude } from "./typing.js";
import { firstWork, lookAfresh, push } from "./work.js";

/** A step of the history, as it is stored. */
export interface SavedWork {
  /** The JSON document. */
  readonly document: string;
  readonly format: Format;
  /** The document's text, where that is more than the document gives: comments, say. */
  readonly typed?: string;
  /** Text to read on top of the document. It may have an error. */
  readonly text?: string;
  /** Pipes whose bounds are equal, though they are not ticked as must-fill. */
  readonly unticked?: readonly number[];
}

const PICKED_GOAL = "This file has no lower bounds, so the goal is the greatest flow. You can change it above X.";

/** A warning may mean that the answer is for another network than was meant, so it is not timed. */
export function withWarnings(state: State): State {
  const { warnings, hasPickedGoal } = summaryOf(state);
  const remarks = [...warnings, ...(hasPickedGoal ? [PICKED_GOAL] : [])];
  return remarks.length > 0
    ? notify(state, { text: remarks.map(sentence).join(" "), isTimed: warnings.length === 0 })
    : state;
}

export function openWork(state: State, work: Work): State {
  return withWarnings(lookAfresh({ ...push(conclude(state), work), notice: null }));
}

/** `name` is what to call the input if it is refused. */
export function open(state: State, input: string | Uint8Array, kind: Origin["kind"], name: string): State {
  const { engine } = state;
  const textOf = (): string => (typeof input === "string" ? input : engine.decode(input));
  return unlessRefused(
    () => openWork(state, firstWork(engine.Revision.open(textOf(), null, null, kind === "file"), kind)),
    ({ choices, message }) =>
      choices
        ? askForEnds(state, { text: textOf(), choices, action: "pickEnds" })
        : complain(state, `could not open ${name}: ${message}`),
  );
}

export function askForEnds(state: State, awaitsEnds: State["awaitsEnds"]): State {
  return { ...conclude(state), awaitsEnds, focus: { on: "ends" } };
}

function restored({ engine }: State, { document, format, typed, text, unticked = [] }: SavedWork): Work {
  const revision = engine.Revision.restore(document, format, typed, Uint32Array.from(unticked));
  if (text === undefined) return firstWork(revision, "saved");
  return unlessRefused(
    () => firstWork(revision.retype(text, format).revision, "saved"),
    (error) => ({ ...firstWork(revision, "saved"), format, draft: { text, error } }),
  );
}

export const openingActions = {
  open,

  pickEnds: (state: State, source: string, sink: string): State =>
    unlessRefused(
      () =>
        openWork(
          state,
          firstWork(state.engine.Revision.open(state.awaitsEnds?.text ?? "", source, sink, true), "file"),
        ),
      ({ message }) => complain(state, `could not open that: ${message}`),
    ),
  cancelEnds: (state: State): State => ({ ...state, awaitsEnds: null }),

  restore: (state: State, saved: SavedWork): State =>
    unlessRefused(
      () => openWork(state, restored(state, saved)),
      ({ message }) => complain(state, `could not open your earlier work: ${message}`),
    ),

  /** What came before is not the user's, so Undo must not lead to it. */
  forgetPast: (state: State): State => ({ ...state, history: { ...state.history, past: [], future: [], run: null } }),
};

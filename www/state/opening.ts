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

/** A warning may mean that the answer is for another network than was meant, so it is not timed. */
export function withWarnings(state: State): State {
  const { warnings } = summaryOf(state);
  return warnings.length > 0 ? notify(state, { text: warnings.map(sentence).join(" ") }) : state;
}

export function openWork(state: State, work: Work): State {
  return withWarnings(lookAfresh({ ...push(conclude(state), work), notice: null }));
}

/** For a network of our own. `name` is what to call it if it is refused. */
function open(state: State, text: string, kind: Origin["kind"], name: string): State {
  return unlessRefused(
    () => openWork(state, firstWork(state.engine.Revision.open(text), kind)),
    ({ message }) => complain(state, `could not open ${name}: ${message}`),
  );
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

  restore: (state: State, saved: SavedWork): State =>
    unlessRefused(
      () => openWork(state, restored(state, saved)),
      ({ message }) => complain(state, `could not open your earlier work: ${message}`),
    ),

  /** What came before is not the user's, so Undo must not lead to it. */
  forgetPast: (state: State): State => ({ ...state, history: { ...state.history, past: [], future: [], run: null } }),
};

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
}

/** A warning may mean that the answer is for another network than was meant, so it is not timed. */
export function withWarnings(state: State): State {
  const { warnings } = summaryOf(state);
  return warnings.length > 0 ? notify(state, { text: warnings.map(sentence).join(" ") }) : state;
}

export function openWork(state: State, work: Work): State {
  return withWarnings(lookAfresh({ ...push(conclude(state), work), notice: null }));
}

/** `name` is what to call the input if it is refused. */
export function open(state: State, input: string | Uint8Array, kind: Origin["kind"], name: string): State {
  const { engine } = state;
  const textOf = (): string => (typeof input === "string" ? input : engine.decode(input));
  return unlessRefused(
    () => openWork(state, firstWork(engine.Revision.open(textOf()), kind)),
    ({ choices, message }) =>
      choices ? askForEnds(state, textOf(), choices) : complain(state, `could not open ${name}: ${message}`),
  );
}

export function askForEnds(state: State, text: string, choices: readonly string[]): State {
  return { ...conclude(state), awaitsEnds: { text, choices }, focus: { on: "ends" } };
}

function restored({ engine }: State, { document, format, typed, text }: SavedWork): Work {
  const revision = engine.Revision.restore(document, format, typed);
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
      () => openWork(state, firstWork(state.engine.Revision.open(state.awaitsEnds?.text ?? "", source, sink), "file")),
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

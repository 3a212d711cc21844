// Replacing the network, as a step that can be undone. If it fails, nothing changes.
import type { Format } from "../engine.js";
import { engineOf, revisionOf } from "./context.js";
import { complain, notify } from "./notices.js";
import { unlessRefused } from "./refusal.js";
import { sentence } from "./sentence.js";
import { emit, type OpenedFile, type Origin, type State, summaryOf, type Work } from "./state.js";
import { conclude } from "./typing.js";
import { firstWork, lookAfresh, push } from "./work.js";

/** A step of the history, as it is stored. */
export interface SavedWork {
  /** The JSON document. */
  readonly document: string;
  readonly format: Format;
  /** The document's text, where that is more than the document gives: comments, say. */
  readonly typed?: string;
  /** Text that was being typed. It may have an error. */
  readonly text?: string;
  /** Pipes whose bounds are equal, though they are not ticked as must-fill. */
  readonly unticked?: readonly number[];
  readonly file?: Omit<OpenedFile, "input"> & { readonly text: string };
}

export function bytesOf(input: string | Uint8Array): Uint8Array {
  return typeof input === "string" ? new TextEncoder().encode(input) : input;
}

/** A warning may mean that the answer is for another network than was meant, so it is not timed. */
export function withWarnings(state: State): State {
  const { warnings } = summaryOf(state);
  // They speak of the last good text, and a draft's own error says more.
  return warnings.length > 0 && !state.history.present.draft
    ? notify(state, { text: warnings.map(sentence).join(" ") })
    : state;
}

export function openWork(state: State, work: Work): State {
  return withWarnings(lookAfresh({ ...push(conclude(state), work), notice: null }));
}

/** For a network of our own. `name` is what to call it if it is refused. */
function open(state: State, text: string, kind: Origin["kind"], name: string): State {
  return unlessRefused(
    () => openWork(state, firstWork(state, engineOf(state).Revision.open(text), kind)),
    ({ reason }) => complain(state, `could not open ${name}: ${reason}`),
  );
}

/** The stored document wins. Text that does not read as that document is kept beside it, as a draft. */
function withSavedText(state: State, work: Work, text: string, format: Format): Work {
  return unlessRefused(
    () => firstWork(state, revisionOf(state, work).withSavedText(text, format), "saved"),
    (error) => ({ ...work, format, draft: { text, error } }),
  );
}

function restored(state: State, { document, format, typed, text, unticked = [], file }: SavedWork): Work {
  const bare = firstWork(
    state,
    engineOf(state).Revision.restore(document, format, Uint32Array.from(unticked)),
    "saved",
  );
  const work = [typed, text].reduce(
    (last, one) => (one === undefined ? last : withSavedText(state, last, one, format)),
    bare,
  );
  return { ...work, file: file && { input: bytesOf(file.text), asked: file.asked, line: file.line } };
}

export const openingActions = {
  open,

  restore: (state: State, saved: SavedWork): State =>
    unlessRefused(
      () => openWork(state, restored(state, saved)),
      ({ reason }) => complain(state, `could not open your earlier work: ${reason}`),
    ),

  /** The page keeps the stored work. */
  resume: (state: State, key: string): State => emit(state, { kind: "resume", key }),

  supersede: (state: State, origins: readonly Origin[]): State => ({
    ...state,
    superseded: [...new Set([...state.superseded, ...origins])],
  }),

  /** What came before is not the user's, so Undo must not lead to it. */
  forgetPast: (state: State): State => ({ ...state, history: { ...state.history, past: [], future: [], run: null } }),
};

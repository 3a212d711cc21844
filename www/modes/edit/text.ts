// The network as text: typing in it, and looking at it in another format.
import type { Format } from "../../engine.js";
import { revisionOf } from "../../state/context.js";
import { withRunEnded } from "../../state/history.js";
import { orComplain } from "../../state/notices.js";
import { bytesOf } from "../../state/opening.js";
import { askHowToRead, cancelReading, openFile } from "../../state/reading.js";
import { unlessRefused } from "../../state/refusal.js";
import { emit, type State, summaryOf } from "../../state/state.js";
import { conclude } from "../../state/typing.js";
import { select } from "../../state/viewing.js";
import { commit, pushBeside, refit } from "../../state/work.js";
import { type Editing, guardDraft, withEditing } from "./state.js";

const PAUSE_MS = 1000;

function endTextStep(state: State): State {
  return state.history.run?.name === "text" ? { ...state, history: withRunEnded(state.history) } : state;
}

/** One step of Undo lasts until a pause, or until another `line` is typed in. */
function retype(current: State, text: string, line: number): State {
  const state = withEditing(
    select(conclude(line === current.byMode.edit.line ? current : endTextStep(current)), null),
    { line },
  );
  const { format, summary } = state.history.present;
  const next = unlessRefused(
    () => {
      const change = revisionOf(state).retype(text, format);
      const read = commit(state, change, { draft: null, format: change.revision.summary().textFormat }, "text");
      return summaryOf(read).nodeCount === summary.nodeCount ? read : refit(read);
    },
    (error) => pushBeside(state, { draft: { text, error } }, "text"),
  );
  return emit(next, { kind: "timer", name: "pause", ms: PAUSE_MS, action: ["endTextStep"] });
}

export const textActions = {
  retype,
  endTextStep,
  showTab: (state: State, tab: Editing["tab"]): State =>
    withEditing([tab, state.byMode.edit.tab].includes("given") ? select(state, null) : state, { tab, path: null }),
  discardDraft: (state: State): State => (state.history.present.draft ? pushBeside(state, { draft: null }) : state),

  /** It changes nothing but the view, so it is no step of Undo. */
  lookAtFormat: (state: State, format: Format): State =>
    orComplain(state, () => {
      const { history } = endTextStep(state);
      guardDraft(state, false);
      revisionOf(state).text(format);
      return { ...state, notice: null, history: { ...history, present: { ...history.present, format } } };
    }),

  /** Text too long for the box is opened like a file. */
  pasteWhole(state: State, text: string): State {
    const next = openFile(state, text, "the pasted text");
    return next.history === state.history ? next : withEditing(next, { tab: "pipes" });
  },

  askHowToReadDraft(state: State): State {
    const { draft } = state.history.present;
    return draft ? askHowToRead(state, bytesOf(draft.text), {}, "retypeAsRead") : state;
  },

  /** Puts what was read in the draft's place, so that the title and the positions stay. */
  retypeAsRead(state: State): State {
    return retype(cancelReading(state), revisionOf(state).text(summaryOf(state).format).text, 0);
  },
};

// Text that is pasted on the page: a network, or a program's output for the one on show.

import { cacheOf, engineOf, modeOf, revisionOf } from "../../state/context.js";
import { notify } from "../../state/notices.js";
import { openFile } from "../../state/reading.js";
import { unlessRefused } from "../../state/refusal.js";
import { withDerived } from "../../state/shown.js";
import type { Offer, State } from "../../state/state.js";
import { setMode } from "../../state/viewing.js";
import { check } from "./attempt.js";
import { isFound, sheetOf, withAttempt } from "./state.js";

/** X, and the flows on one line or a line each. They may be for another network. More rows are a file's. */
const OUTPUT = /^\s*-?\d[\d.]*[ \t]*(([\r\n]\s*-?\d[^\r\n]*)?|([\r\n]\s*-?\d[\d.]*[ \t]*)+)\s*$/;

function takeOutput(state: State, text: string): State {
  return withAttempt(state, { task: "flow", input: "output", pasted: text.trim() ? text : null });
}

/** The verdict tells the answer, so whoever has not seen that is asked first. */
function checkOutput(state: State, text: string): State {
  const mayTell = state.byMode.exercise.attempt.mayTell || !modeOf(state).keepsSecret(state) || isFound(state);
  const taken = takeOutput(setMode(state, "exercise"), text);
  return mayTell ? checkAnyway(taken) : check(withDerived(taken));
}

function checkAnyway(state: State): State {
  return check(withDerived(withAttempt(state, { mayTell: true }, { solution: "offered" })));
}

function isNetwork(state: State, text: string): boolean {
  return unlessRefused(
    () => {
      cacheOf(state).keep(engineOf(state).Revision.open(text));
      return true;
    },
    ({ question }) => question !== undefined && text.trim().includes("\n"),
  );
}

export const pasteActions = {
  takeOutput,
  checkOutput,
  checkAnyway,

  paste(state: State, text: string): State {
    if (sheetOf(state)?.entry === "output") return checkOutput(state, text);
    const fits = revisionOf(state).isOutput(text);
    if (!fits && !OUTPUT.test(text)) return openFile(state, text, "the pasted text");
    const asOutput: Offer = { label: "Check as an output", action: ["checkOutput", text] };
    if (OUTPUT.test(text) || !isNetwork(state, text)) {
      // A stray number must not take a student away from their work.
      if (!modeOf(state).keepsSecret(state) || (fits && sheetOf(state)?.inputs.includes("output")))
        return checkOutput(state, text);
      const doubt = fits
        ? "That looks like a program's output."
        : "That is no network, nor a whole output for this one.";
      return notify(state, { text: doubt, offers: [asOutput] });
    }
    if (!fits) return openFile(state, text, "the pasted text");
    const offers: Offer[] = [{ label: "Open as a network", action: ["openFile", text, "the pasted text"] }, asOutput];
    return notify(state, { text: "That could be a network, or a program's output for this one.", offers });
  },
};

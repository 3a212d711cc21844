// Text that is pasted on the page: a network, or a program's output for the one on show.
import { notify, type Offer } from "../../state/notices.js";
import { openFile } from "../../state/reading.js";
import { unlessRefused } from "../../state/refusal.js";
import { settle } from "../../state/shown.js";
import { revisionOf, type State } from "../../state/state.js";
import { setMode } from "../../state/viewing.js";
import { check } from "./attempt.js";
import { sheetOf, withAttempt } from "./state.js";

/** X, and the flows on one line or a line each. They may be for another network. More rows are a file's. */
const OUTPUT = /^\s*-?\d+[ \t]*(([\r\n]\s*-?\d[^\r\n]*)?|([\r\n]\s*-?\d+[ \t]*)+)\s*$/;

function takeOutput(state: State, text: string): State {
  return withAttempt(state, { task: "flow", input: "output", pasted: text.trim() ? text : null });
}

function checkOutput(state: State, text: string): State {
  return check(settle(withAttempt(takeOutput(setMode(state, "exercise"), text), {}, { solution: "offered" })));
}

function isNetwork({ engine }: State, text: string): boolean {
  return unlessRefused(
    () => {
      engine.Revision.open(text).free();
      return true;
    },
    ({ question }) => question !== undefined && text.trim().includes("\n"),
  );
}

export const pasteActions = {
  takeOutput,
  checkOutput,

  paste(state: State, text: string): State {
    if (sheetOf(state)?.entry === "output") return checkOutput(state, text);
    const fits = revisionOf(state).isOutput(text);
    if (!fits && !OUTPUT.test(text)) return openFile(state, text, "the pasted text");
    const asOutput: Offer = { label: "Check as an output", action: ["checkOutput", text] };
    if (OUTPUT.test(text) || !isNetwork(state, text)) {
      // Checking tells the right X, and a stray number must not cost a student their exercise.
      if (!state.mode.keepsSecret(state) || (fits && sheetOf(state)?.inputs.includes("output")))
        return checkOutput(state, text);
      const doubt = fits
        ? "That looks like a program's output. Checking it tells you the answer."
        : "That is no network, nor a whole output for this one.";
      return notify(state, { text: doubt, offers: [asOutput] });
    }
    if (!fits) return openFile(state, text, "the pasted text");
    const offers: Offer[] = [{ label: "Open as a network", action: ["openFile", text, "the pasted text"] }, asOutput];
    return notify(state, { text: "That could be a network, or a program's output for this one.", offers });
  },
};

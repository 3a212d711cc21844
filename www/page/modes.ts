// The page's tabs. Edit and Explain show the answer, so leaving an unsolved exercise for them says so.
import { isFinished } from "../modes/exercise/state.js";
import { modeOf } from "../state/context.js";
import type { ModeName } from "../state/contract.js";
import type { Origin } from "../state/state.js";
import type { Store } from "../state/store.js";
import { choice } from "./dom.js";

/** Returns the function that shows which mode is on. */
export function modeTabs(store: Store): (mode: ModeName) => void {
  const { dispatch } = store;
  /** Work whose answer has been on show, so that there is no secret left to ask about. */
  const seen = new WeakSet<Origin>();
  // A link passes through Edit on its way to an exercise, but no frame shows that.
  const note = (): void => void (store.state.mode === "edit" && seen.add(store.state.history.present.origin));
  store.listen(({ history }) => seen.has(history.present.origin) || requestAnimationFrame(note));
  note();
  return choice<ModeName>("modes", (mode) => {
    const { state } = store;
    const { origin } = state.history.present;
    const name = mode === "edit" ? "Edit" : "Explain";
    const reveals = mode !== state.mode && modeOf(state).keepsSecret(state) && !isFinished(state);
    if (reveals && !seen.has(origin))
      return dispatch("notify", {
        text: `${name} reveals the answer to this exercise.`,
        offers: [{ label: `Go to ${name}`, action: ["setMode", mode] }],
      });
    dispatch("setMode", mode);
    if (reveals && mode === "edit") dispatch("tell", "Edit reveals the answer. Your attempt is kept under Exercise.");
  });
}

// Keeps a student's attempt at an exercise that stands alone: in an iframe, or in One file.
import { savedExercise } from "../modes/exercise/state.js";
import type { Store } from "../state/store.js";
import { unlessBlocked } from "./storage/blocked.js";

/** The document follows, so that each exercise has a key of its own. */
const PREFIX = "minflow:attempt:";

/** `id` tells this exercise from others. A frame without storage does without. */
export function keepAttempt(store: Store, id: string): void {
  const stored = unlessBlocked(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null"));
  if (stored?.attempt) store.dispatch("resumeExercise", stored);
  let last = store.state.byMode.exercise;
  store.listen((state) => {
    if (state.byMode.exercise === last) return;
    last = state.byMode.exercise;
    unlessBlocked(() => localStorage.setItem(PREFIX + id, JSON.stringify(savedExercise(state) ?? null)));
  });
}

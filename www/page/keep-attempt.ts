// Keeps a student's attempt at an exercise that stands alone: in an iframe, or in One file.
import { entriesOf, savedExercise } from "../modes/exercise/state.js";
import type { Store } from "../state/store.js";
import { unlessBlocked } from "./storage/blocked.js";

/** The document follows, so that each exercise has a key of its own. */
const PREFIX = "minflow:attempt:";

/** `id` tells this exercise from others. A frame without storage does without. */
export function keepAttempt(store: Store, id: string): void {
  const key = PREFIX + id;
  const progress = (): string => {
    const { exercise } = store.state.byMode;
    const { hintsUsed, done, solution, earned, forfeited } = exercise;
    return JSON.stringify([entriesOf(exercise), hintsUsed, done, solution, earned, forfeited]);
  };
  let stored: string | undefined;
  const load = (): void => {
    const attempt = unlessBlocked(() => JSON.parse(localStorage.getItem(key) ?? "null"));
    stored = undefined;
    if (attempt?.attempt) store.dispatch("resumeExercise", attempt);
    stored = progress();
  };
  load();
  // Another tab's work shows here too, and merely looking round in this one stores nothing over it.
  addEventListener("storage", (event) => event.key === key && load());
  let seen = store.state.byMode.exercise;
  store.listen((state) => {
    // Every move of the pointer comes here, and leaves the exercise as it is.
    if (state.byMode.exercise === seen) return;
    seen = state.byMode.exercise;
    if (stored === undefined || stored === progress()) return;
    stored = progress();
    unlessBlocked(() => localStorage.setItem(key, JSON.stringify(savedExercise(state) ?? null)));
  });
}

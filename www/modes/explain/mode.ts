// Explain: the textbook method, step by step, on the network on show.

import type { Binding, Mode, Scenery } from "../../state/mode.js";
import { goalOf, type State } from "../../state/state.js";
import { crowdKeys, VIEW } from "../view.js";
import { header } from "./header.js";
import { pause, progress, startAfresh, steer } from "./lesson.js";
import { panel } from "./panel.js";

const KEYS: readonly Binding[] = [
  {
    keys: /^escape$/,
    action: ({ byMode: { explain } }) =>
      (explain.choices.trail.length > 0 && ["dropTrail"]) || (explain.cursor.frame !== null && ["leaveTest"]),
  },
  { keys: /^(enter| )$/, action: ({ focus }) => focus?.on === "handle" && ["steer", focus.item] },
  // At either end of the lesson these keys are left to the host, which may turn its slide.
  {
    keys: /^(arrowright|arrowleft|pagedown|pageup)$/,
    action: ({ shown, host, pending }, { name }) => {
      const way = name === "arrowright" || name === "pagedown" ? "next" : "previous";
      return Boolean(shown.story.page?.[way] || pending || host.isPresenting) && ["advance", way];
    },
  },
  {
    keys: /^(home|end)$/,
    action: (state, { name }) => {
      const [place, last] = progress(state);
      const wanted = name === "home" ? 1 : last;
      return wanted !== place && ["goTo", wanted];
    },
  },
];

function hasPaths({ shown }: State): boolean {
  return shown.story.page?.hasPaths ?? false;
}

function scenery(state: State): Scenery {
  const [{ page }, { isPlaying }] = [state.shown.story, state.byMode.explain];
  const expectsResidual = state.host.look === "pipes" && Boolean(page?.methodStarts);
  return { ...VIEW.scenery(state), room: [260, 330], legend: "lesson", isPlaying, expectsResidual };
}

export const EXPLAIN: Mode = {
  ...VIEW,
  name: "explain",
  slowPipes: 1000,
  subject: (state) => ({ lesson: [goalOf(state), state.byMode.explain.choices, state.byMode.explain.cursor] }),
  follow: (state, { isNewQuestion }) => (isNewQuestion ? startAfresh(state) : state),
  leave: pause,
  keys: (state) => [...KEYS, ...crowdKeys(state)],
  picks: hasPaths,
  tap: (state, tap) => (tap.item && hasPaths(state) ? steer(state, tap.item) : VIEW.tap(state, tap)),
  scenery,
  header,
  panel,
};

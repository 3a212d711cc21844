// Explain: the textbook method, step by step, on the network on show.

import type { Binding, Mode } from "../../state/mode.js";
import { goalOf, withOwn } from "../../state/state.js";
import { VIEW } from "../view.js";
import { NO_LESSON, pause, progress } from "./lesson.js";
import { panel } from "./panel.js";

const KEYS: readonly Binding[] = [
  { keys: /^escape$/, action: ({ byMode }) => byMode.explain.cursor.probe !== null && ["openProbe", null] },
  {
    keys: /^(arrowright|arrowleft|home|end)$/,
    // At either end of the lesson the key is left to the host, which may turn its slide.
    action: (state, { name }) => {
      const [place, last] = progress(state);
      const distance = { arrowright: 1, arrowleft: -1, home: 1 - place, end: last - place }[name] ?? 0;
      const hasRoom = state.byMode.explain.cursor.probe !== null || (place + distance >= 1 && place + distance <= last);
      return distance !== 0 && hasRoom && ["advance", distance];
    },
  },
];

export const EXPLAIN: Mode = {
  ...VIEW,
  name: "explain",
  slowPipes: 1000,
  subject: (state) => ({ lesson: [goalOf(state), state.byMode.explain.cursor] }),
  follow: (state, { isNewQuestion }) => (isNewQuestion ? withOwn(state, "explain", NO_LESSON) : state),
  leave: pause,
  keys: (state) => [...KEYS, ...VIEW.keys(state)],
  scenery: (state) => ({ ...VIEW.scenery(state), room: [280, 470], legend: "lesson" }),
  panel,
};

// The place in the lesson, and the ways of moving through it.
import type { Choices, ChosenPath, Cursor, Method } from "../../engine.js";
import { revisionOf } from "../../state/context.js";
import type { Item } from "../../state/items.js";
import { withDerived } from "../../state/shown.js";
import { emit, goalOf, type State, withOwn } from "../../state/state.js";
import { cursorAt, USUAL_METHOD } from "./cursor.js";

export interface Lesson {
  readonly cursor: Cursor;
  readonly choices: Choices;
  readonly isPlaying: boolean;
}

declare module "../../state/state.js" {
  interface ModeStates {
    readonly explain: Lesson;
  }
}

const START = cursorAt(1, null);
export const NO_LESSON: Lesson = {
  cursor: START,
  choices: { method: USUAL_METHOD, paths: [], trail: [] },
  isPlaying: false,
};
const STEP_MS = 5000;
const FRAME_MS = 2200;

/** The place and the last place, from 1: among an open test's frames, or else among the steps. */
export function progress({ byMode, shown }: State): [number, number] {
  const { step, frame } = byMode.explain.cursor;
  const { steps = [1], frames = 1 } = shown.story.page ?? {};
  return frame === null ? [steps.indexOf(step) + 1, steps.length] : [frame + 1, frames];
}

export function pause(state: State): State {
  return state.byMode.explain.isPlaying ? withOwn(state, "explain", { isPlaying: false }) : state;
}

/** The method is the lecturer's habit, and outlasts the network. */
export function startAfresh(state: State): State {
  const { method } = state.byMode.explain.choices;
  return withOwn(state, "explain", { ...NO_LESSON, choices: { ...NO_LESSON.choices, method } });
}

/** Any move drops a path that is half chosen. */
function setCursor(state: State, wish: Cursor, change: Partial<Choices> = {}): State {
  const choices = { ...state.byMode.explain.choices, ...change, trail: [] };
  // Every lesson has a first step, and to know more takes solving.
  const cursor = wish.step > 1 ? revisionOf(state).placeInLesson(goalOf(state), choices, wish) : START;
  return withOwn(state, "explain", { cursor, choices, isPlaying: false });
}

/** `place` counts as `progress` does. */
function goTo(state: State, place: number): State {
  const [{ cursor }, { steps = [] } = {}] = [state.byMode.explain, state.shown.story.page ?? undefined];
  return setCursor(
    state,
    cursor.frame === null ? cursorAt(steps[place - 1] ?? 1, null) : { ...cursor, frame: place - 1 },
  );
}

function play(state: State): State {
  const next = withDerived(setCursor(state, state.shown.story.page?.next ?? START));
  if (!next.shown.story.page?.next) return next;
  const ms = next.byMode.explain.cursor.frame === null ? STEP_MS : FRAME_MS;
  return emit(withOwn(next, "explain", { isPlaying: true }), { kind: "timer", name: "play", ms, action: ["playOn"] });
}

function inStep(state: State, beat: number | null, frame: number | null): State {
  return { ...setCursor(state, { step: state.byMode.explain.cursor.step, beat, frame }), focus: { on: "next" } };
}

/** A click on a node or a pipe adds to the path that the class is choosing. */
export function steer(state: State, item: Item): State {
  const { choices, cursor } = state.byMode.explain;
  return withOwn(pause(state), "explain", revisionOf(state).pickInLesson(goalOf(state), choices, cursor, item));
}

export const lessonActions = {
  setCursor: (state: State, wish: Cursor, method?: Method, paths?: ChosenPath[]): State =>
    setCursor(state, wish, { ...(method && { method }), ...(paths && { paths }) }),
  goTo,
  play,
  pause,
  steer,
  playOn: (state: State): State => (state.byMode.explain.isPlaying ? play(state) : state),
  openTest: (state: State, test: number): State => inStep(state, test, 0),
  leaveTest: (state: State): State => inStep(state, null, null),
  dropTrail: (state: State): State => setCursor(state, state.byMode.explain.cursor),
  dropPaths: (state: State): State => setCursor(state, state.byMode.explain.cursor, { paths: [] }),

  advance(state: State, way: "previous" | "next"): State {
    const cursor = state.shown.story.page?.[way];
    return cursor ? setCursor(state, cursor) : pause(state);
  },

  /** Another method takes other paths, so it starts from the first. */
  setMethod(state: State, method: Method): State {
    const [{ cursor }, start] = [state.byMode.explain, state.shown.story.page?.methodStarts ?? Infinity];
    return setCursor(state, cursor.step > start ? cursorAt(start, null) : cursor, { method, paths: [] });
  },
};

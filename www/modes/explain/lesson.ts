// The place in the lesson, and the ways of moving through it.
import type { Cursor } from "../../engine.js";
import { revisionOf } from "../../state/context.js";
import { withDerived } from "../../state/shown.js";
import { emit, goalOf, type State, withOwn } from "../../state/state.js";
import { cursorAt } from "./cursor.js";

export interface Lesson {
  readonly cursor: Cursor;
  readonly isPlaying: boolean;
}

declare module "../../state/state.js" {
  interface ModeStates {
    readonly explain: Lesson;
  }
}

export const NO_LESSON: Lesson = { cursor: { step: 1, probe: null, frame: 0 }, isPlaying: false };
const STEP_MS = 5000;
const FRAME_MS = 2200;

/** The place and the last place, from 1: among an open probe's frames, or else among the steps. */
export function progress({ byMode, shown }: State): [number, number] {
  const { step, probe, frame } = byMode.explain.cursor;
  const { steps = 1, frames = 1 } = shown.story.page ?? {};
  return probe === null ? [step, steps] : [Math.min(frame + 1, frames), frames];
}

export function pause(state: State): State {
  return state.byMode.explain.isPlaying ? withOwn(state, "explain", { isPlaying: false }) : state;
}

function setCursor(state: State, wish: Cursor): State {
  // Every lesson has a first step, and to know more takes solving.
  const cursor = wish.step > 1 ? revisionOf(state).placeInLesson(goalOf(state), wish) : NO_LESSON.cursor;
  return withOwn(state, "explain", { cursor, isPlaying: false });
}

function goTo(state: State, place: number): State {
  const { cursor } = state.byMode.explain;
  return setCursor(state, cursor.probe === null ? cursorAt(place, null) : { ...cursor, frame: Math.max(0, place - 1) });
}

function openProbe(state: State, probe: number | null): State {
  return { ...setCursor(state, { ...state.byMode.explain.cursor, probe, frame: 0 }), focus: { on: "next" } };
}

function play(state: State): State {
  const [place, last] = progress(state);
  const next = withDerived(goTo(state, place === last ? 1 : place + 1));
  if (progress(next)[0] === last) return next;
  const ms = next.byMode.explain.cursor.probe === null ? STEP_MS : FRAME_MS;
  return emit(withOwn(next, "explain", { isPlaying: true }), { kind: "timer", name: "play", ms, action: ["playOn"] });
}

export const lessonActions = {
  setCursor,
  goTo,
  openProbe,
  play,
  pause,
  playOn: (state: State): State => (state.byMode.explain.isPlaying ? play(state) : state),

  /** Past either end of a probe it comes out again. */
  advance(state: State, distance: number): State {
    const [place, last] = progress(state);
    return place + distance >= 1 && place + distance <= last ? goTo(state, place + distance) : openProbe(state, null);
  },
};

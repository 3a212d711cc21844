// A student's attempt, and what they can do with it.
import type { Goal, Input, Task } from "../../engine.js";
import { engineOf } from "../../state/context.js";
import type { ExerciseResult } from "../../state/contract.js";
import type { Item } from "../../state/items.js";
import { openWork } from "../../state/opening.js";
import { emit, goalOf, type Origin, type State, summaryOf, withOwn } from "../../state/state.js";
import { fieldAt, handleOf, SURFACE } from "../../state/target.js";
import { conclude, focusOn } from "../../state/typing.js";
import { select } from "../../state/viewing.js";
import { firstWork, travel } from "../../state/work.js";
import { blockedByTypo, takesFlow } from "./form.js";
import { award, forfeit, nameOf, scoreOf } from "./marks.js";
import { extendRoute } from "./routes.js";
import {
  type Exercise,
  findsAnswer,
  isBegun,
  isFound,
  isWaiting,
  NO_EXERCISE,
  sheetOf,
  takesTrail,
  verdictOn,
  withAttempt,
} from "./state.js";

/** A click, a tap or Enter on a node or a pipe. */
export function pick(state: State, item: Item): State {
  const [{ nodes }, entry] = [state.byMode.exercise.attempt, sheetOf(state)?.entry];
  if (takesTrail(state)) return extendRoute(state, item);
  if (takesFlow(state, item)) return select(state, item, fieldAt("bar", "flow", item));
  if (entry !== "nodes") return select(state, item, entry && handleOf(item));
  if (item.kind === "pipe") return state;
  return withAttempt(state, {
    nodes: nodes.includes(item.index) ? nodes.filter((node) => node !== item.index) : [...nodes, item.index],
  });
}

function report(state: State, outcome: ExerciseResult["outcome"], task = sheetOf(state)?.task ?? "flow"): State {
  const detail = { task: nameOf(state, task), outcome, hints: state.byMode.exercise.hintsUsed, ...scoreOf(state) };
  return emit(state, { kind: "result", detail });
}

export function check(state: State): State {
  const blocked = blockedByTypo(state);
  const { attempt, done } = state.byMode.exercise;
  // The verdict is on show already, and has been reported.
  if (blocked || attempt.request === "check") return blocked ?? state;
  const asked = withAttempt({ ...select(conclude(state), null), notice: null }, { request: "check" });
  const verdict = verdictOn(asked, "check");
  switch (verdict.is) {
    case "right": {
      // Before that, the solution would give away the tasks that follow.
      const solution = findsAnswer(verdict.task) ? "offered" : asked.byMode.exercise.solution;
      const ticked = withOwn(asked, "exercise", { solution, done: [...new Set([...done, verdict.task])] });
      return report(award(ticked, verdict.task), "correct", verdict.task);
    }
    case "wrong": {
      // The solution comes after the hints, or else after a try.
      const solution = summaryOf(state).homework.hints ? asked.byMode.exercise.solution : "offered";
      const stillDone = done.filter((task) => task !== sheetOf(asked)?.task);
      return report(withOwn(asked, "exercise", { solution, done: stillDone }), "wrong");
    }
    case "started":
      return withAttempt(asked, { start: attempt.flows, routes: [] });
    default:
      return asked;
  }
}

/** How far through the history the nearest other exercise lies that was begun. 0 if there is none. */
export function stepsToAttempt({ history, superseded }: State, direction: "undo" | "redo"): number {
  const steps = [...(direction === "undo" ? history.past : history.future)].reverse();
  const isOther = (origin: Origin): boolean => origin !== history.present.origin && !superseded.includes(origin);
  return steps.findIndex(({ origin, left }) => isOther(origin) && left && isBegun(left.exercise)) + 1;
}

export const exerciseActions = {
  pick,
  check,
  chooseTask: (state: State, task: Task): State =>
    withAttempt(
      { ...select(conclude(state), null), hover: null },
      { task },
      { ...(!isFound(state) && { solution: "locked" }) },
    ),
  chooseInput: (state: State, input: Input): State => withAttempt(select(conclude(state), null), { input }),
  setAsHomework: (state: State): State => emit(state, { kind: "homework" }),
  chooseNextGoal: (state: State, nextGoal: Goal): State => withOwn(state, "exercise", { nextGoal }),

  writeSum: (state: State, sum: string): State => withAttempt(state, { sum }),

  writeValue(state: State, cut: string, text: string): State {
    const others = state.byMode.exercise.attempt.values.filter(([name]) => name !== cut);
    return withAttempt(state, { values: text ? [...others, [cut, text]] : others });
  },

  /** One that was stored by an earlier version lacks some parts. */
  resumeExercise(state: State, exercise: Partial<Exercise>): State {
    const input = exercise.attempt?.pasted ? "output" : exercise.attempt?.flows.length ? "pipes" : null;
    return withOwn(state, "exercise", { ...exercise, attempt: { ...NO_EXERCISE.attempt, input, ...exercise.attempt } });
  },

  hint(state: State): State {
    const { attempt, hintsUsed, solution } = state.byMode.exercise;
    if (!summaryOf(state).homework.hints) return state;
    if (attempt.request === "hint" || sheetOf(state)?.isRight || isWaiting(state)) return state;
    const isSecond = attempt.request === "nudge";
    const beside = { hintsUsed: hintsUsed + 1, solution: isSecond ? "offered" : solution } as const;
    return blockedByTypo(state) ?? withAttempt(select(state, null), { request: isSecond ? "hint" : "nudge" }, beside);
  },

  /** A task before the flow has a solution of its own, which gives nothing else away. */
  reveal(state: State): State {
    if (!summaryOf(state).homework.solutions) return state;
    const revealed = report(forfeit(select(conclude(state), null)), "revealed");
    if (!findsAnswer(sheetOf(state)?.task ?? "flow")) return withAttempt(revealed, { request: "solution" });
    return withOwn({ ...revealed, focus: { on: "resume" } }, "exercise", { solution: "shown" });
  },
  hideSolution: (state: State): State => withOwn(focusOn(state, SURFACE), "exercise", { solution: "offered" }),

  newExercise(state: State, seed: number, level: number): State {
    const goal = state.byMode.exercise.nextGoal ?? goalOf(state);
    return openWork(state, firstWork(state, engineOf(state).Revision.exercise(seed, level, goal), "exercise"));
  },

  goToAttempt: (state: State, direction: "undo" | "redo"): State =>
    Array.from({ length: stepsToAttempt(state, direction) }).reduce<State>(
      (last) => travel(last, direction),
      conclude(state),
    ),
};

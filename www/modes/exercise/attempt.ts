// A student's attempt, and what they can do with it.
import type { Goal, Input, Task } from "../../engine.js";
import type { TaskResult } from "../../state/contract.js";
import { type Item, nodeItem, pipeItem } from "../../state/items.js";
import type { Move } from "../../state/mode.js";
import { openWork } from "../../state/opening.js";
import { settle } from "../../state/shown.js";
import { emit, goalOf, type State, withOwn } from "../../state/state.js";
import { fieldAt, handleOf, SURFACE } from "../../state/target.js";
import { conclude, focusOn } from "../../state/typing.js";
import { select } from "../../state/viewing.js";
import { firstWork, travel } from "../../state/work.js";
import { blockedByTypo, takesFlow } from "./form.js";
import { extendRoute } from "./routes.js";
import { type Exercise, findsAnswer, isBegun, isFound, NO_EXERCISE, sheetOf, withAttempt } from "./state.js";

/** What was entered outlives a change of the question, and only the verdicts go. Undo brings back a deleted part's. */
export function followAttempt(state: State, { follow, isNewQuestion, isOtherWork, left }: Move): State {
  if (isOtherWork) return withOwn(state, "exercise", left?.exercise ?? NO_EXERCISE);
  if (!isNewQuestion) return state;
  const [{ attempt, typos }, base] = [state.byMode.exercise, left?.exercise ?? NO_EXERCISE];
  const byPipe = (own: readonly (number | null)[], earlier: readonly (number | null)[]): (number | null)[] => {
    const flows = [...earlier];
    for (const [index, flow] of own.entries()) {
      const pipe = flow === null ? null : follow(pipeItem(index));
      if (pipe) flows[pipe.index] = flow;
    }
    return Array.from(flows, (flow) => flow ?? null);
  };
  const nodes = attempt.nodes.flatMap((node) => follow(nodeItem(node))?.index ?? []);
  const routes = attempt.routes.map(({ pipes, amount }) => ({
    amount,
    pipes: pipes.flatMap((pipe) => follow(pipeItem(pipe))?.index ?? []),
  }));
  const carried = {
    flows: byPipe(attempt.flows, base.attempt.flows),
    fills: byPipe(attempt.fills, base.attempt.fills),
    start: attempt.start && byPipe(attempt.start, base.attempt.start ?? []),
    routes: base.attempt.routes.length >= routes.length ? base.attempt.routes : routes,
    nodes: [...new Set([...nodes, ...base.attempt.nodes])],
  };
  return withOwn(state, "exercise", {
    ...base,
    attempt: { ...attempt, ...carried, task: base.attempt.task, request: null },
    typos: typos.flatMap((typo) => [follow(typo.pipe)].flatMap((pipe) => (pipe ? [{ ...typo, pipe }] : []))),
  });
}

/** A click, a tap or Enter on a node or a pipe. */
export function pick(state: State, item: Item): State {
  const [{ nodes }, entry] = [state.byMode.exercise.attempt, sheetOf(state)?.entry];
  if (entry === "route" || entry === "path") return extendRoute(state, item);
  if (takesFlow(state, item)) return select(state, item, fieldAt("bar", "flow", item));
  if (entry !== "nodes") return select(state, item, entry && handleOf(item));
  if (item.kind === "pipe") return state;
  return withAttempt(state, {
    nodes: nodes.includes(item.index) ? nodes.filter((node) => node !== item.index) : [...nodes, item.index],
  });
}

function report(state: State, outcome: TaskResult["outcome"]): State {
  const { task = "flow", input } = sheetOf(state) ?? {};
  const name = task === "flow" && input === "routes" ? input : task;
  return emit(state, { kind: "result", detail: { task: name, outcome, hints: state.byMode.exercise.hintsUsed } });
}

export function check(state: State): State {
  const blocked = blockedByTypo(state);
  if (blocked) return blocked;
  const judged = settle(withAttempt({ ...select(conclude(state), null), notice: null }, { request: "check" }));
  const [{ tone }, sheet, { attempt, done }] = [judged.shown.story, sheetOf(judged), judged.byMode.exercise];
  if (!sheet || tone === "plain") return judged;
  if (tone !== "right")
    return report(withOwn(judged, "exercise", { done: done.filter((task) => task !== sheet.task) }), "wrong");
  if (sheet.entry === "start") return withAttempt(judged, { start: attempt.flows, routes: [] });
  // Before that, the solution would give away the tasks that follow.
  const solution = findsAnswer(sheet.task) ? "offered" : judged.byMode.exercise.solution;
  return report(withOwn(judged, "exercise", { solution, done: [...new Set([...done, sheet.task])] }), "correct");
}

/** How far through the history the nearest other exercise lies that was begun. 0 if there is none. */
export function stepsToAttempt({ history: { past, present, future } }: State, direction: "undo" | "redo"): number {
  const steps = [...(direction === "undo" ? past : future)].reverse();
  return steps.findIndex(({ origin, left }) => origin !== present.origin && left && isBegun(left.exercise)) + 1;
}

export const exerciseActions = {
  pick,
  check,
  chooseTask: (state: State, task: Task): State =>
    withAttempt(select(conclude(state), null), { task }, { ...(!isFound(state) && { solution: "locked" }) }),
  chooseInput: (state: State, input: Input): State => withAttempt(select(conclude(state), null), { input }),
  chooseNextGoal: (state: State, nextGoal: Goal): State => withOwn(state, "exercise", { nextGoal }),

  writeValue(state: State, cut: number, text: string): State {
    const values = [...state.byMode.exercise.attempt.values];
    values[cut] = text;
    return withAttempt(state, { values: Array.from(values, (value) => value ?? "") });
  },

  /** One that was stored by an earlier version lacks some parts. */
  resumeExercise(state: State, exercise: Partial<Exercise>): State {
    const input = exercise.attempt?.pasted ? "output" : exercise.attempt?.flows.length ? "pipes" : null;
    return withOwn(state, "exercise", { ...exercise, attempt: { ...NO_EXERCISE.attempt, input, ...exercise.attempt } });
  },

  hint(state: State): State {
    const { attempt, hintsUsed, solution } = state.byMode.exercise;
    if (attempt.request === "hint" || state.shown.story.tone === "right" || sheetOf(state)?.entry === "nothing")
      return state;
    const isSecond = attempt.request === "nudge";
    const beside = { hintsUsed: hintsUsed + 1, solution: isSecond ? "offered" : solution } as const;
    return blockedByTypo(state) ?? withAttempt(select(state, null), { request: isSecond ? "hint" : "nudge" }, beside);
  },

  /** A task before the flow has a solution of its own, which gives nothing else away. */
  reveal(state: State): State {
    const revealed = report(select(conclude(state), null), "revealed");
    if (!findsAnswer(sheetOf(state)?.task ?? "flow")) return withAttempt(revealed, { request: "solution" });
    return withOwn({ ...revealed, focus: { on: "resume" } }, "exercise", { solution: "shown" });
  },
  hideSolution: (state: State): State => withOwn(focusOn(state, SURFACE), "exercise", { solution: "offered" }),

  newExercise(state: State, seed: number, level: number): State {
    const goal = state.byMode.exercise.nextGoal ?? goalOf(state);
    return openWork(state, firstWork(state.engine.Revision.exercise(seed, level, goal), "exercise"));
  },

  goToAttempt: (state: State, direction: "undo" | "redo"): State =>
    Array.from({ length: stepsToAttempt(state, direction) }).reduce<State>(
      (last) => travel(last, direction),
      conclude(state),
    ),
};

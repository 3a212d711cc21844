// A student's attempt, and what they can do with it.
import type { Attempt, Task } from "../../engine.js";
import type { ExerciseResult } from "../../state/contract.js";
import { type Item, nodeItem, pipeItem } from "../../state/items.js";
import type { Form, Move } from "../../state/mode.js";
import { complain } from "../../state/notices.js";
import { openWork } from "../../state/opening.js";
import { unlessRefused } from "../../state/refusal.js";
import { settle } from "../../state/shown.js";
import { emit, revisionOf, type State, summaryOf, type Typing, withOwn } from "../../state/state.js";
import { fieldAt, handleOf, SURFACE } from "../../state/target.js";
import { conclude, focusOn } from "../../state/typing.js";
import { select, setMode } from "../../state/viewing.js";
import { firstWork, travel } from "../../state/work.js";
import { type Exercise, isBegun, NO_EXERCISE } from "./state.js";

export function isUnsolved(state: State): boolean {
  return state.byMode.exercise.solution !== "shown";
}

export function takesFlows(state: State): boolean {
  return isUnsolved(state) && state.byMode.exercise.attempt.task === "flow";
}

/** Any change to an attempt withdraws the verdict or hint on it. */
function withAttempt(state: State, change: Partial<Attempt>, beside: Partial<Exercise> = {}): State {
  return withOwn(state, "exercise", {
    ...beside,
    attempt: { ...state.byMode.exercise.attempt, request: null, ...change },
  });
}

export function followAttempt(state: State, { follow, isNewQuestion, isOtherWork, left }: Move): State {
  if (left && isOtherWork) return withOwn(state, "exercise", left.exercise);
  const { attempt, typos, input } = state.byMode.exercise;
  // Undo brings a deleted pipe or node back with its part of the attempt.
  const earlier = isNewQuestion ? left?.exercise.attempt : undefined;
  const flows = [...(earlier?.flows ?? [])];
  for (const [index, flow] of attempt.flows.entries()) {
    const pipe = flow === null ? null : follow(pipeItem(index));
    if (pipe) flows[pipe.index] = flow;
  }
  const carried = {
    ...attempt,
    flows: Array.from(flows, (flow) => flow ?? null),
    nodes: [
      ...new Set([...attempt.nodes.flatMap((node) => follow(nodeItem(node))?.index ?? []), ...(earlier?.nodes ?? [])]),
    ],
  };
  return withOwn(state, "exercise", {
    ...(isNewQuestion && { ...NO_EXERCISE, input }),
    attempt: isNewQuestion ? { ...carried, task: "flow", pasted: null, request: null } : carried,
    typos: typos.flatMap(({ pipe, text }) => [follow(pipe)].flatMap((moved) => (moved ? [{ pipe: moved, text }] : []))),
  });
}

function withFlow(state: State, pipe: Item | null, flow: number | null, typo?: string): State {
  if (!pipe) return state;
  const { attempt, typos } = state.byMode.exercise;
  const flows = Array.from({ length: summaryOf(state).pipeCount }, (_, index) => attempt.flows[index] ?? null);
  flows[pipe.index] = flow;
  const others = typos.filter((other) => other.pipe.index !== pipe.index);
  return withAttempt(
    state,
    { flows, pasted: null },
    { typos: typo === undefined ? others : [...others, { pipe, text: typo }] },
  );
}

function accept(state: State, { item, texts: { flow = "" } }: Typing): State {
  return withFlow(state, item, flow.trim() ? state.engine.amount(flow) : null);
}

function refuse(state: State, { item, texts: { flow = "" } }: Typing): State {
  return withFlow(state, item, null, flow);
}

function pipeName(state: State, pipe: Item | null): string | undefined {
  return state.shown.figure.row(pipe?.index ?? 0)?.name;
}

export const FORM: Form = {
  accept,
  refuse,
  revert(state, typing) {
    const earlier = { ...typing, texts: { flow: typing.before } };
    return unlessRefused(
      () => accept(state, earlier),
      () => refuse(state, earlier),
    );
  },
  complaint: (state, { item, error }) => `Pipe ${pipeName(state, item)} has no flow yet. ${error}`,
  done: (state, pipe) => select(state, null, handleOf(pipe)),
};

/** A click, a tap or Enter on a node or a pipe. */
export function pick(state: State, item: Item): State {
  const { task, nodes } = state.byMode.exercise.attempt;
  if (!isUnsolved(state)) return select(state, item);
  if (task === "flow") return select(state, item, item.kind === "pipe" ? fieldAt("bar", "flow", item) : handleOf(item));
  if (item.kind === "pipe") return state;
  return withAttempt(state, {
    nodes: nodes.includes(item.index) ? nodes.filter((node) => node !== item.index) : [...nodes, item.index],
  });
}

function report(state: State, outcome: ExerciseResult["outcome"]): State {
  const { attempt, hintsUsed } = state.byMode.exercise;
  return emit(state, { kind: "result", detail: { task: attempt.task, outcome, hints: hintsUsed } });
}

/** Leads to the first field in error, if there is one. */
function blockedByTypo(state: State): State | undefined {
  const typo = takesFlows(state) ? state.byMode.exercise.typos[0] : undefined;
  if (!typo) return;
  const shown = withOwn(select(conclude(state), null), "exercise", { input: "pipes" });
  const text = `"${typo.text}" on pipe ${pipeName(state, typo.pipe)} is not a flow; mend it first`;
  return complain(select(shown, typo.pipe, fieldAt("bar", "flow", typo.pipe)), text);
}

function check(state: State): State {
  const blocked = blockedByTypo(state);
  if (blocked) return blocked;
  const judged = settle(withAttempt({ ...select(conclude(state), null), notice: null }, { request: "check" }));
  const { tone } = judged.shown.story;
  if (tone === "right") return report(withOwn(judged, "exercise", { solution: "offered" }), "correct");
  return tone === "plain" ? judged : report(judged, "wrong");
}

/** Takes a program's output as the attempt. What cannot be read leaves the typed flows alone. */
function takeOutput(state: State, text: string): State {
  const flows = [...revisionOf(state).flowsIn(text)];
  const attempt = { ...(flows.length > 0 && { flows }), pasted: text.trim() ? text : null, task: "flow" } as const;
  return withAttempt(state, attempt, { input: "output", typos: [] });
}

/** How far through the history the nearest other exercise lies that was begun. 0 if there is none. */
export function stepsToAttempt({ history: { past, present, future } }: State, direction: "undo" | "redo"): number {
  const steps = [...(direction === "undo" ? past : future)].reverse();
  return steps.findIndex(({ origin, left }) => origin !== present.origin && left && isBegun(left.exercise)) + 1;
}

export const exerciseActions = {
  goToAttempt: (state: State, direction: "undo" | "redo"): State =>
    Array.from({ length: stepsToAttempt(state, direction) }).reduce<State>(
      (last) => travel(last, direction),
      conclude(state),
    ),

  pick,
  check,
  takeOutput,
  chooseTask: (state: State, task: Task): State => withAttempt(select(conclude(state), null), { task }),
  chooseInput: (state: State, input: Exercise["input"]): State => withOwn(state, "exercise", { input }),
  resumeExercise: (state: State, exercise: Partial<Exercise>): State =>
    withOwn({ ...state, notice: state.notice?.offer ? null : state.notice }, "exercise", exercise),

  /** An output that was pasted on the page, in whatever mode. */
  checkOutput: (state: State, text: string): State =>
    withAttempt(takeOutput(setMode(state, "exercise"), text), { request: "check" }, { solution: "offered" }),

  hint(state: State): State {
    const { attempt, hintsUsed, solution } = state.byMode.exercise;
    if (attempt.request === "hint" || state.shown.story.tone === "right") return state;
    const isSecond = attempt.request === "nudge";
    const beside = { hintsUsed: hintsUsed + 1, solution: isSecond ? "offered" : solution } as const;
    return blockedByTypo(state) ?? withAttempt(select(state, null), { request: isSecond ? "hint" : "nudge" }, beside);
  },

  reveal: (state: State): State =>
    report(withOwn(select(conclude(state), null, { on: "resume" }), "exercise", { solution: "shown" }), "revealed"),
  hideSolution: (state: State): State => withOwn(focusOn(state, SURFACE), "exercise", { solution: "offered" }),

  newExercise: (state: State, seed: number, level: number): State =>
    openWork(state, firstWork(state.engine.Revision.exercise(seed, level), "exercise")),
};

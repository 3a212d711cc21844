// The marks that a teacher has set, and how a student comes by them.
import type { Task, TaskName } from "../../engine.js";
import { type State, withOwn } from "../../state/state.js";
import { findsAnswer, sheetOf } from "./state.js";

export type Marks = readonly (readonly [TaskName, number])[];

function marksOf(state: State): Marks {
  return sheetOf(state)?.marks ?? [];
}

function taskOf(name: TaskName): Task {
  return name === "routes" ? "flow" : name;
}

export function sumOf(marks: Marks): number {
  return marks.reduce((sum, [, own]) => sum + own, 0);
}

export function inMarks(count: number): string {
  return `${count} ${count === 1 ? "mark" : "marks"}`;
}

/** As the `result` event calls it. */
export function nameOf(state: State, task: Task): TaskName {
  return task === "flow" && sheetOf(state)?.input === "routes" ? "routes" : task;
}

export function marksFor(state: State, task: Task): Marks {
  return marksOf(state).filter(([name]) => taskOf(name) === task);
}

/** None unless marks are set. */
export function scoreOf(state: State): { score: number; total: number } | undefined {
  const [marks, { earned }] = [marksOf(state), state.byMode.exercise];
  if (marks.length === 0) return;
  return { score: sumOf(marks.filter(([name]) => earned.includes(name))), total: sumOf(marks) };
}

/** Those that can still be earned. */
export function openMarks({ byMode: { exercise } }: State, marks: Marks): Marks {
  return marks.filter(([name]) => !exercise.earned.includes(name) && !exercise.forfeited.includes(name));
}

/** A flow that was found by paths is a flow too, and so is the cheapest. */
export function award(state: State, task: Task): State {
  const own = marksOf(state).filter(
    ([name]) => name === task || name === nameOf(state, task) || (task === "cheapest" && name === "flow"),
  );
  const earned = [...state.byMode.exercise.earned, ...openMarks(state, own).map(([name]) => name)];
  return withOwn(state, "exercise", { earned });
}

/** What the solution to the task on show may give away. That of the answer shows a flow and a cut, so it covers all. */
export function atStake(state: State): Marks {
  const task = sheetOf(state)?.task ?? "flow";
  return openMarks(state, findsAnswer(task) ? marksOf(state) : marksFor(state, task));
}

export function forfeit(state: State): State {
  const forfeited = [...state.byMode.exercise.forfeited, ...atStake(state).map(([name]) => name)];
  return withOwn(state, "exercise", { forfeited });
}

// Exercise's own state.
import type { Attempt, Goal, Sheet, Submission, Task, TaskName, Verdict } from "../../engine.js";
import { revisionOf } from "../../state/context.js";
import type { Item } from "../../state/items.js";
import { goalOf, type State, withOwn } from "../../state/state.js";

/** The lists of an attempt that are typed on pipes. */
type List = "flows" | "fills" | "cheapest";

export interface Exercise {
  readonly attempt: Attempt;
  /** Text that is no flow. It stays in its field, and blocks Check. Without a list it is one of the flows. */
  readonly typos: readonly { readonly pipe: Item; readonly text: string; readonly list?: List }[];
  /** The tasks that have been marked right. */
  readonly done: readonly Task[];
  /** The tasks whose marks the student has, for good, and those whose solution they have seen before that. */
  readonly earned: readonly TaskName[];
  readonly forfeited: readonly TaskName[];
  readonly hintsUsed: number;
  readonly solution: "locked" | "offered" | "shown";
  /** What a new exercise will ask, if not what this one does. */
  readonly nextGoal: Goal | null;
}

declare module "../../state/state.js" {
  interface ModeStates {
    readonly exercise: Exercise;
  }
}

export const NO_EXERCISE: Exercise = {
  attempt: {
    ...{ task: null, input: null, fills: [], values: [], flows: [], start: null, cheapest: [], loops: [] },
    ...{ routes: [], route: "", amount: "", nodes: [], sum: "", pasted: null, mayTell: false, request: null },
  },
  typos: [],
  done: [],
  earned: [],
  forfeited: [],
  hintsUsed: 0,
  solution: "locked",
  nextGoal: null,
};

/** What the student has entered, without how they are looking at it. */
export function entriesOf({ attempt, typos }: Pick<Exercise, "attempt" | "typos">): unknown[] {
  const { task, input, mayTell, request, ...entries } = { ...NO_EXERCISE.attempt, ...attempt };
  return [...Object.values(entries), typos];
}

export function isBegun(exercise: Pick<Exercise, "attempt" | "typos">): boolean {
  return entriesOf(exercise)
    .flat()
    .some((entry) => entry !== null && entry !== "");
}

export function isUnsolved(state: State): boolean {
  return state.byMode.exercise.solution !== "shown";
}

export function findsAnswer(task: Task): boolean {
  return task !== "blanks" && task !== "cuts";
}

/** Whether nothing is left that the solution would give away: the flow, its proof where it needs one, and its cost. */
export function isFinished(state: State): boolean {
  const [{ done }, { tasks = [], proof = null } = {}] = [state.byMode.exercise, sheetOf(state)];
  const [{ earned, forfeited }, marks = []] = [state.byMode.exercise, sheetOf(state)?.marks];
  if (marks.length > 0) return marks.every(([name]) => earned.includes(name) || forfeited.includes(name));
  if (proof === "impossible" || proof === "unlimited") return done.includes(proof);
  return tasks.every(
    (task) =>
      done.includes(task) ||
      isTicked(state, task) ||
      (findsAnswer(task) && !["flow", "cheapest", proof].includes(task)),
  );
}

/** Whether the student has come to the answer. */
export function isFound({ byMode }: State): boolean {
  return byMode.exercise.done.some(findsAnswer);
}

/** None outside the exercise, and while its solution is on show. */
export function sheetOf({ shown }: State): Sheet | undefined {
  return shown.story.sheet ?? undefined;
}

export function verdictOn(state: State, submission: Submission): Verdict {
  return revisionOf(state).step(goalOf(state), state.byMode.exercise.attempt, submission);
}

/** Whether a task was marked right, and its entries still are. */
export function isTicked(state: State, task: Task): boolean {
  const isRight = state.byMode.exercise.done.includes(task) && (sheetOf(state)?.solved.includes(task) ?? false);
  return (
    isRight ||
    (task === "flow" && isTicked(state, "cheapest") && !sheetOf(state)?.marks.some(([name]) => name === "routes"))
  );
}

/** What the pipes' fields hold. Until flows are typed, they start from the given flow or from the routes. */
export function typedOnPipes(state: State): readonly (number | null)[] {
  const sheet = sheetOf(state);
  if (sheet?.entry === "flows" || sheet?.entry === "cheapest") return sheet.flows;
  return state.byMode.exercise.attempt[listOf(state) === "fills" ? "fills" : "flows"];
}

/** The list that is typed on pipes now, if any. */
export function listOf(state: State): List | undefined {
  const entry = sheetOf(state)?.entry;
  return entry === "fills" || entry === "cheapest"
    ? entry
    : entry === "flows" || entry === "start"
      ? "flows"
      : undefined;
}

/** The list that what is picked or typed as nodes is sent to, if any. */
export function routesOf(state: State): "routes" | "loops" | undefined {
  const entry = sheetOf(state)?.entry;
  return entry === "route" ? "routes" : entry === "loop" ? "loops" : undefined;
}

/** Whether a click on a node adds it to a path or a loop. */
export function takesTrail(state: State): boolean {
  return routesOf(state) !== undefined || sheetOf(state)?.entry === "path";
}

/** Whether the task waits for an earlier one. */
export function isWaiting(state: State): boolean {
  return sheetOf(state)?.entry === "nothing" || sheetOf(state)?.entry === "flowFirst";
}

/** Any change to an attempt withdraws the verdict or hint on it. */
export function withAttempt(state: State, change: Partial<Attempt>, beside: Partial<Exercise> = {}): State {
  return withOwn(state, "exercise", {
    ...beside,
    attempt: { ...state.byMode.exercise.attempt, request: null, ...change },
  });
}

/** An earlier release stored only the first three. */
export type SavedExercise = Pick<Exercise, "attempt" | "typos" | "hintsUsed"> &
  Partial<Pick<Exercise, "done" | "solution" | "earned" | "forfeited">>;

export function savedExercise({ byMode: { exercise } }: State): SavedExercise | undefined {
  const { attempt, typos, done, hintsUsed, earned, forfeited } = exercise;
  const solution = exercise.solution === "locked" ? "locked" : "offered";
  const hasBegun = isBegun(exercise) || hintsUsed + earned.length + forfeited.length > 0;
  return hasBegun ? { attempt, typos, done, hintsUsed, solution, earned, forfeited } : undefined;
}

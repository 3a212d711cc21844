// The few types that the state shares with host pages.

const MODE_NAMES = ["view", "edit", "explain", "exercise"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

export function asModeName(name: unknown): ModeName | undefined {
  return MODE_NAMES.find((mode) => mode === name);
}

/** The `detail` of the `result` event, for the tasks of typing a flow and proving it minimal or impossible. */
export interface ExerciseResult {
  task: "flow" | "minimal" | "impossible";
  outcome: "correct" | "wrong" | "revealed";
  /** How many hints the student has had on this network. */
  hints: number;
}

/** The `detail` of the `result` event, for any task. */
export interface TaskResult extends Omit<ExerciseResult, "task"> {
  task: ExerciseResult["task"] | "blanks" | "cuts" | "routes" | "maximal" | "unlimited";
}

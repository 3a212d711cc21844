const MODES = ["view", "edit", "explain", "exercise"] as const;

export type Mode = (typeof MODES)[number];

export function asMode(name: unknown): Mode | undefined {
  return MODES.find((mode) => mode === name);
}

/** The `detail` of the `result` event. */
export interface ExerciseResult {
  task: "flow" | "minimal" | "impossible";
  outcome: "correct" | "wrong" | "revealed";
  /** How many hints the student has had on this network. */
  hints: number;
}

// The few types that the state shares with host pages.

const MODE_NAMES = ["view", "edit", "explain", "exercise"] as const;

export type ModeName = (typeof MODE_NAMES)[number];

export function asModeName(name: unknown): ModeName | undefined {
  return MODE_NAMES.find((mode) => mode === name);
}

/** The `detail` of the `result` event. */
export interface ExerciseResult {
  task: "blanks" | "cuts" | "flow" | "routes" | "minimal" | "maximal" | "cheapest" | "unlimited" | "impossible";
  outcome: "correct" | "wrong" | "revealed";
  /** How many hints the student has had on this network. */
  hints: number;
  /** The marks earned so far, and all there are. Both are absent unless the document sets marks. */
  score?: number;
  total?: number;
}

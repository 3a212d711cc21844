// Exercise's own state.
import type { Attempt } from "../../engine.js";
import type { Item } from "../../state/items.js";

export interface Exercise {
  readonly attempt: Attempt;
  /** Text that is no flow. It stays in its field, and blocks Check. */
  readonly typos: readonly { readonly pipe: Item; readonly text: string }[];
  /** Where the flows come from. */
  readonly input: "pipes" | "output";
  readonly hintsUsed: number;
  readonly solution: "locked" | "offered" | "shown";
}

export const NO_EXERCISE: Exercise = {
  attempt: { task: "flow", flows: [], nodes: [], pasted: null, request: null },
  typos: [],
  input: "pipes",
  hintsUsed: 0,
  solution: "locked",
};

export function isBegun({ attempt: { flows, nodes, pasted }, typos }: Exercise): boolean {
  return flows.some((flow) => flow !== null) || nodes.length > 0 || pasted !== null || typos.length > 0;
}

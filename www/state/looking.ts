// What the user is looking at, and what it starts as.
import type { Attempt, Cursor, Filter, Summary } from "../engine.js";
import type { Mode } from "./mode.js";

export const STEPS = 10;

export interface Item {
  kind: "node" | "pipe";
  index: number;
}

/** None of this is undone, or part of the document. */
export interface Looking {
  mode: Mode;
  selection: Item | null;
  hover: Item | null;
  /** A pipe being added by clicks or keys. */
  linking: { from: number | null } | null;
  /** What is in a field while it is being typed in. */
  typing: { field: string; text: string; error: string } | null;
  /** The field or handle that should get the focus after the next render. */
  focus: string | null;
  notice: { text: string; isError: boolean } | null;
  /** Input that waits for the user to pick its source and sink. */
  endless: { text: string; choices: string[] } | null;
  tab: "pipes" | "text";
  /** Where an exercise's flows come from. */
  input: "pipes" | "output";
  rate: number | null;
  filter: Filter;
  cursor: Cursor;
  attempt: Attempt;
  hintsUsed: number;
  solution: "locked" | "offered" | "shown";
  showsKeys: boolean;
  isBusy: boolean;
}

/** The view of a network that has just arrived. A dense one starts with the pipes that decide X. */
export function freshLook({
  pipeCount,
  nodeCount,
  minX,
}: Summary): Pick<Looking, "selection" | "hover" | "linking" | "endless" | "filter"> {
  const isDense = pipeCount > 300 && pipeCount > 8 * nodeCount;
  return {
    selection: null,
    hover: null,
    linking: null,
    endless: null,
    filter: isDense && minX !== 0 ? "border" : "all",
  };
}

/** What starts over when the network changes. */
export function unsolved(): Pick<Looking, "rate" | "cursor" | "attempt" | "hintsUsed" | "solution"> {
  const attempt: Attempt = { task: "flow", flows: [], nodes: [], pasted: null, request: null };
  return { rate: null, cursor: { step: 1, probe: null, frame: 0 }, attempt, hintsUsed: 0, solution: "locked" };
}

export function firstLook(mode: Mode, summary: Summary): Looking {
  const idle = { showsKeys: false, isBusy: false, focus: null, typing: null, notice: null };
  return { mode, tab: "pipes", input: "pipes", ...idle, ...freshLook(summary), ...unsolved() };
}

// The engine's way of saying no.
import type { Survey } from "../engine.js";

export interface Refusal extends Error {
  line?: number;
  column?: number;
  /** The nodes to pick a source and a sink from. */
  choices?: string[];
  /** Its cause, where the user can settle that by saying how to read the input. */
  question?: string;
  survey?: Survey;
}

/** Hands a refusal to `otherwise`. A crash is no refusal, and goes on up. */
export function unlessRefused<Result>(work: () => Result, otherwise: (refusal: Refusal) => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "Error") throw error;
    return otherwise(error);
  }
}

// A no from the engine or from the page's own rules, as against a bug.
import type { Question } from "../engine.js";

export interface Refusal {
  /** It names no option, since the page has controls instead. */
  readonly reason: string;
  readonly line?: number;
  /** Where the user can settle it by saying how to read the input. */
  readonly question?: Question;
}

/** Leaves the work under way, for the nearest `unlessRefused`. */
export function refuse(reason: string): never {
  throw Object.assign(new Error(reason), { reason });
}

/** Hands a refusal to `otherwise`. Anything else that is thrown is a bug, and goes on up. */
export function unlessRefused<Result>(work: () => Result, otherwise: (refusal: Refusal) => Result): Result {
  try {
    return work();
  } catch (error) {
    const { reason, line, question } = Object(error) as Partial<Refusal>;
    if (reason === undefined) throw error;
    return otherwise({ reason, line, question });
  }
}

// A place in the lesson, and how links and attributes write it.
import type { Cursor } from "../../engine.js";

/** The engine counts in 32 bits. */
const MAX_COUNT = 1e9;

/** From a step and a move as links and attributes give them. The move `2.5` is the fifth of the second test. */
export function cursorAt(place: number, move: string | null): Cursor {
  const step = Math.min(MAX_COUNT, Math.max(1, Math.round(place) || 1));
  const [test = 0, count = 0] =
    /^(\d+)\.(\d+)$/
      .exec(move ?? "")
      ?.slice(1)
      .map(Number) ?? [];
  const isInside = [test, count].every((one) => one >= 1 && one <= MAX_COUNT);
  return isInside ? { step, probe: test - 1, frame: count - 1 } : { step, probe: null, frame: 0 };
}

export function moveOf({ probe, frame }: Cursor): string | null {
  return probe === null ? null : `${probe + 1}.${frame + 1}`;
}

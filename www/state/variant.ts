// Variants, for whoever shows one to a student.
import type { Goal, Revision } from "../engine.js";
import { unlessRefused } from "./refusal.js";

/** None without a key. If the network allows none, the teacher has been told, and the student gets the original. */
export function variantOf(original: Revision, goal: Goal | null, key: string | null): Revision | undefined {
  const draw = (): Revision | undefined => (key ? original.variant(goal ?? original.summary().goal, key) : undefined);
  return unlessRefused(draw, () => undefined);
}

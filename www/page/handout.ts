// The document as students get it.
import type { Homework, Revision } from "../engine.js";
import { cacheOf, engineOf, revisionOf } from "../state/context.js";
import { unlessRefused } from "../state/refusal.js";
import { sentence } from "../state/sentence.js";
import { goalOf, type State, summaryOf } from "../state/state.js";
import { variantOf } from "../state/variant.js";
import type { Link } from "./link.js";

/** The store frees it after its next update. */
export function held(state: State, revision: Revision): Revision {
  cacheOf(state).keep(revision);
  return revision;
}

/** Why variants are asked for in vain, if they are. */
export function variantWarning(state: State): string {
  if (!summaryOf(state).homework.variants) return "";
  return unlessRefused(
    () => held(state, revisionOf(state).variant(goalOf(state), "1")) && "",
    ({ reason }) => `Every student gets the same numbers. ${sentence(reason)}`,
  );
}

/** No student is asked for a number that changes nothing. */
export function handout(state: State, change: Partial<Homework> = {}): Revision {
  const { homework } = summaryOf(state);
  const setHomework = { ...homework, variants: homework.variants && !variantWarning(state), ...change };
  return held(state, revisionOf(state).apply([{ setHomework }]).revision);
}

/** Without the note, which may give the answer away. */
export function textOf(revision: Revision): string {
  return revision.write("json", false).text;
}

/** A link that cannot be read is left for whoever opens it to complain of. */
export function documentOf(state: State, { document, view: { variant } }: Link): string {
  const varied = (): Revision | undefined =>
    variant ? variantOf(held(state, engineOf(state).Revision.open(document)), null, variant) : undefined;
  const revision = unlessRefused(varied, () => undefined);
  return revision ? textOf(held(state, revision)) : document;
}

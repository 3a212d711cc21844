// What the browser keeps of a piece of work, and which entries a new one makes needless.
import type { Exercise } from "../../modes/exercise/state.js";
import type { SavedWork } from "../../state/opening.js";
import type { View } from "../view.js";

/** What a list needs. A tab writes only under keys that it made, so no other tab can write over its work. */
export interface Heading {
  readonly key: string;
  /** Only `own` work is listed. The rest is unedited, and kept for a reload, for Back and for the next visit. */
  readonly kind: "own" | "viewed" | "link";
  /** When it was last changed and last on show, in milliseconds since 1970. */
  readonly time: number;
  readonly seen: number;
  readonly label: string;
  readonly detail: string;
  /** The own work that this goes on from, as it was then. */
  readonly continues?: { readonly key: string; readonly time: number };
  /** The unedited entry that this was opened from. */
  readonly replaces?: string;
}

export interface Body extends SavedWork {
  readonly view?: View;
  readonly exercise?: Pick<Exercise, "attempt" | "typos" | "hintsUsed">;
}

export interface Entry {
  readonly heading: Heading;
  readonly body: Body;
}

const MAX_UNEDITED = 20;

export function newKey(): string {
  return `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
}

export function byLastSeen(one: Heading, other: Heading): number {
  return other.seen - one.seen;
}

export function isOlder(one: Heading, other: Heading): boolean {
  return (one.time - other.time || one.seen - other.seen) < 0;
}

/** The keys that can go once `next` is stored. Own work goes only for its own next version. */
export function needless(next: Heading, stored: readonly Heading[]): string[] {
  const others = stored.filter(({ key }) => key !== next.key);
  const earlier = others.filter(
    ({ key, time }) => next.kind === "own" && key === next.continues?.key && time === next.continues.time,
  );
  const unedited = others.filter(({ kind }) => kind !== "own").sort(byLastSeen);
  const spare = unedited.filter(({ key }, place) => key === next.replaces || place >= MAX_UNEDITED);
  return [...earlier, ...spare].map(({ key }) => key);
}

// What the browser keeps of a piece of work, and which entries a new one makes needless.
import type { SavedExercise } from "../../modes/exercise/state.js";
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
  /** The key of the first entry of this piece of work. */
  readonly line?: string;
  /** The database has had this version before. If it is gone, another tab has deleted it or gone on from it. */
  readonly isRepeat?: boolean;
}

export interface Body extends SavedWork {
  readonly view?: View;
  readonly exercise?: SavedExercise;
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

export function isVersion({ key, time }: Heading, version: Heading["continues"]): boolean {
  return key === version?.key && time === version.time;
}

/** A tab that has only looked at its work again does not bring it back into the list. */
export function asStored(next: Heading, stored: readonly Heading[]): Heading {
  return next.isRepeat && next.kind === "own"
    ? { ...next, kind: stored.find(({ key }) => key === next.key)?.kind ?? "viewed" }
    : next;
}

/** A copy is all that is left of own work whose edits have been undone in another tab, and then stands for it. */
export function withOrphansOwned(all: readonly Heading[]): Heading[] {
  const undone = new Set(all.filter(({ kind }) => kind !== "own").map(({ key }) => key));
  return all.map((one) => (one.continues && undone.has(one.continues.key) ? { ...one, kind: "own" } : one));
}

/** The keys that can go once `next` is stored. Own work goes only for its own next version. */
export function needless(next: Heading, stored: readonly Heading[]): string[] {
  const others = withOrphansOwned(stored).filter(({ key }) => key !== next.key);
  const earlier = others.filter((other) => next.kind === "own" && isVersion(other, next.continues));
  const unedited = others.filter(({ kind }) => kind !== "own").sort(byLastSeen);
  const spare = unedited.filter(({ key }, place) => key === next.replaces || place >= MAX_UNEDITED);
  return [...earlier, ...spare].map(({ key }) => key);
}

// Keeps the work in the browser. A tab keeps what it shows in sessionStorage, for a reload. What the user has
// edited also goes to localStorage, one key for each piece of work. A tab writes only over what it wrote
// itself, so neither a link nor a second tab can destroy anything.
import type { Format } from "../engine.js";

const VERSION = 1;
const PREFIX = "minflow:work:";
const THIS_TAB = "minflow:tab";
const MAX_KEPT = 30;

export interface Saved {
  version: number;
  /** Milliseconds since 1970. */
  time: number;
  label: string;
  /** The JSON document. */
  document: string;
  format: Format;
  /** The text view, where it is not just what the document gives: comments, or an error. */
  text?: string;
}

/** Where a piece of work was last written, and when. */
export interface Slot {
  key?: string;
  time?: number;
}

/** Blocked storage throws even on being named. */
export function stored<Value>(storage: () => Storage, key: string): Value | undefined {
  try {
    return JSON.parse(storage().getItem(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it could be stored. */
export function store(storage: () => Storage, key: string, value: unknown): boolean {
  try {
    storage().setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function read(storage: () => Storage, key: string): (Saved & { slot?: Slot }) | undefined {
  const saved = stored<Saved>(storage, key);
  return saved?.version === VERSION && typeof saved.document === "string" ? saved : undefined;
}

/** Every piece of work by its key, newest first. */
export function allWork(): [string, Saved][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const found = keys
      .map((key) => [key, read(() => localStorage, key)])
      .filter((entry): entry is [string, Saved] => !!entry[1]);
    return found.sort(([, one], [, other]) => other.time - one.time);
  } catch {
    return [];
  }
}

/** What this tab showed, or else the newest work of any tab. */
export function lastWork(): (Saved & { slot?: Slot }) | undefined {
  return read(() => sessionStorage, THIS_TAB) ?? allWork()[0]?.[1];
}

/** Returns whether a reload will find the work. `slot` is updated. */
export function saveWork(work: Omit<Saved, "version" | "time">, slot: Slot, isEdited: boolean): boolean {
  const saved: Saved = { version: VERSION, time: Date.now(), ...work };
  let isKept = false;
  if (isEdited) {
    const isOwn = slot.key && read(() => localStorage, slot.key ?? "")?.time === slot.time;
    const key = (isOwn && slot.key) || `${PREFIX}${saved.time.toString(36)}${Math.random().toString(36).slice(2, 8)}`;
    isKept = store(() => localStorage, key, saved);
    if (isKept) Object.assign(slot, { key, time: saved.time });
    if (isKept && !isOwn) for (const [old] of allWork().slice(MAX_KEPT)) localStorage.removeItem(old);
  }
  if (store(() => sessionStorage, THIS_TAB, { ...saved, slot })) return true;
  // An older state of this tab must not hide the newer one in localStorage.
  return store(() => sessionStorage, THIS_TAB, null) && isKept;
}

// Entries in localStorage. It is small, but it writes at once, so a tab that is closing leaves its work here.
// The format is version 1's autosave, with more keys.
import type { Cursor } from "../../engine.js";
import { type Exercise, isBegun } from "../../modes/exercise/state.js";
import { moveOf } from "../../modes/explain/cursor.js";
import type { ModeName } from "../../state/contract.js";
import { unlessBlocked } from "./blocked.js";
import { type Body, type Entry, type Heading, isOlder, needless, newKey } from "./entry.js";

const VERSION = 1;
const PREFIX = "minflow:work:";

type Note = Body &
  Pick<Heading, "time" | "label"> & { version: number; heading?: Heading; slot?: Heading["continues"] };

function entryOf(key: string, stored: string | null | undefined): Entry | undefined {
  const note: Note | undefined = unlessBlocked(() => JSON.parse(stored ?? ""));
  if (note?.version !== VERSION || typeof note.document !== "string") return;
  const { version, time, label, heading, slot, ...body } = note;
  return { heading: heading ?? { key, kind: "own", time, seen: time, label, detail: "" }, body };
}

function read(key: string): Entry | undefined {
  return entryOf(
    key,
    unlessBlocked(() => localStorage.getItem(PREFIX + key)),
  );
}

export function entries(): Entry[] {
  const keys = unlessBlocked(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX)) ?? [];
  return keys.flatMap((key) => read(key.slice(PREFIX.length)) ?? []);
}

export function remove(keys: readonly string[]): void {
  for (const key of keys) unlessBlocked(() => localStorage.removeItem(PREFIX + key));
}

/** Removes the note of an entry that is now in the database, unless a later one has been written since. */
export function release(heading: Heading): void {
  const note = read(heading.key);
  if (note && !isOlder(heading, note.heading)) remove([heading.key]);
}

/** Returns whether it could be stored. */
export function put({ heading, body }: Entry): boolean {
  const note: Note = { version: VERSION, time: heading.time, label: heading.label, ...body, heading };
  const store = (): boolean => {
    localStorage.setItem(PREFIX + heading.key, JSON.stringify(note));
    remove(
      needless(
        heading,
        entries().map((entry) => entry.heading),
      ),
    );
    return true;
  };
  return unlessBlocked(store) ?? false;
}

/** What version 1 showed in this tab before a reload brought a later one. It is handed out once. */
export function takeVersion1Tab(): Entry | undefined {
  const [tab, looking] = ["minflow:tab", "minflow:view"].map((key) => {
    const stored = unlessBlocked(() => sessionStorage.getItem(key));
    unlessBlocked(() => sessionStorage.removeItem(key));
    return stored;
  });
  const entry = entryOf(newKey(), tab);
  if (!entry) return;
  const { slot }: Note = JSON.parse(tab ?? "");
  const continues = slot?.key ? { key: slot.key.slice(PREFIX.length), time: slot.time } : undefined;
  const was: (Exercise & { mode: ModeName; cursor: Cursor }) | undefined = unlessBlocked(() =>
    JSON.parse(looking ?? ""),
  );
  const view = was && { mode: was.mode, step: was.cursor.step, move: moveOf(was.cursor) ?? undefined };
  const exercise =
    was && isBegun({ attempt: was.attempt, typos: [] })
      ? { attempt: was.attempt, hintsUsed: was.hintsUsed, typos: [] }
      : undefined;
  return { heading: { ...entry.heading, kind: "viewed", continues }, body: { ...entry.body, view, exercise } };
}

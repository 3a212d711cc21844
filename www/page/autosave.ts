// Keeps the work in the browser. Each piece of work has its own key, and a tab writes only to a key that it
// made, so neither a link nor a second tab can overwrite anything.
import type { Format } from "../engine.js";

const VERSION = 1;
const PREFIX = "minflow:work:";
const THIS_TAB = "minflow:tab";
const MAX_KEPT = 20;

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

function read(key: string | null): Saved | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(key ?? "") ?? "") as Saved;
    return saved.version === VERSION && typeof saved.document === "string" ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** Newest first. Blocked storage holds nothing. */
function entries(): [string, Saved][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const found = keys.flatMap((key): [string, Saved][] =>
      [read(key)].flatMap((saved) => (saved ? [[key, saved]] : [])),
    );
    return found.sort(([, one], [, other]) => other.time - one.time);
  } catch {
    return [];
  }
}

export class Autosave {
  private key?: string;

  /** This tab's work, or else the newest of any tab. */
  static resume(): Saved | undefined {
    try {
      return read(sessionStorage.getItem(THIS_TAB)) ?? entries()[0]?.[1];
    } catch {
      return undefined;
    }
  }

  /** Every other piece of work. */
  recent(): Saved[] {
    return entries().flatMap(([key, saved]) => (key === this.key ? [] : [saved]));
  }

  /** What is saved from now on is another piece of work. */
  startAnother(): void {
    this.key = undefined;
  }

  /** Returns whether it could be stored. */
  save(work: Omit<Saved, "version" | "time">): boolean {
    const isNew = !this.key;
    this.key ??= `${PREFIX}${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, time: Date.now(), ...work }));
      sessionStorage.setItem(THIS_TAB, this.key);
      if (isNew) for (const [key] of entries().slice(MAX_KEPT)) localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  }
}

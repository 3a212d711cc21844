// All the stored work. It lives in the database, and in notes until it gets there or where it cannot.
import * as database from "./database.js";
import { byLastSeen, type Entry, type Heading, needless, withOrphansOwned } from "./entry.js";
import * as notes from "./notes.js";

async function moveToDatabase(entry: Entry): Promise<boolean> {
  try {
    await database.put(entry);
    notes.release(entry.heading);
    return true;
  } catch {
    return false;
  }
}

export type Place = "database" | "notes";

/** Returns where it is stored, if anywhere. */
export async function put(entry: Entry): Promise<Place | undefined> {
  if (await moveToDatabase(entry)) return "database";
  return notes.put(entry) ? "notes" : undefined;
}

/** For a tab that may be gone before the database answers. */
export const putAtOnce = notes.put;

/** The last seen first. Notes are taken into the database on the way. */
export async function headings(): Promise<Heading[]> {
  const oldestFirst = notes.entries().sort((one, other) => byLastSeen(other.heading, one.heading));
  for (const entry of oldestFirst) if (!(await moveToDatabase(entry))) break;
  const noted = notes.entries().map(({ heading }) => heading);
  const stored = await database.headings().catch(() => []);
  const outdated = new Set(noted.flatMap((heading) => [heading.key, ...needless(heading, stored)]));
  return withOrphansOwned([...noted, ...stored.filter(({ key }) => !outdated.has(key))]).sort(byLastSeen);
}

export async function get(heading: Heading | undefined): Promise<Entry | undefined> {
  if (!heading) return;
  const noted = notes.entries().find((entry) => entry.heading.key === heading.key);
  const body = noted?.body ?? (await database.body(heading.key).catch(() => undefined));
  return body && { heading, body };
}

/** Its unedited copies go with it. */
export async function remove(key: string): Promise<void> {
  const copies = (await headings()).filter(({ kind, continues }) => kind !== "own" && continues?.key === key);
  const keys = [key, ...copies.map((copy) => copy.key)];
  notes.remove(keys);
  await database.remove(keys).catch(() => undefined);
}

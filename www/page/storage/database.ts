// Entries in IndexedDB, which has room for large networks.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { asStored, type Body, type Entry, type Heading, isOlder, needless } from "./entry.js";

/** Two stores, so that a list reads no network. */
interface Schema extends DBSchema {
  headings: { key: string; value: Heading };
  bodies: { key: string; value: Body };
}

const STORES = ["headings", "bodies"] as const;
/** A database that has not opened by then counts as missing, so that the page does not stay blank. */
const PATIENCE_MS = 4000;

/** Each use has its own connection, so a connection that the browser has cut is never used again. */
async function using<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const opening = openDB<Schema>("minflow", 1, {
    upgrade: (database) => {
      for (const name of STORES) database.createObjectStore(name);
    },
  });
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("no answer")));
  const database = await Promise.race([opening, tooLate]);
  return work(database).finally(() => database.close());
}

export function headings(): Promise<Heading[]> {
  return using((database) => database.getAll("headings"));
}

export function body(key: string): Promise<Body | undefined> {
  return using((database) => database.get("bodies", key));
}

/** All or nothing: an earlier version goes only if this one is stored. */
export function put({ heading, body }: Entry): Promise<unknown> {
  return using(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const [headings, bodies] = [transaction.objectStore("headings"), transaction.objectStore("bodies")];
    const write = async (): Promise<unknown> => {
      const stored = await headings.getAll();
      if (stored.some((other) => other.key === heading.key && isOlder(heading, other))) return;
      await Promise.all([bodies.put(body, heading.key), headings.put(asStored(heading, stored), heading.key)]);
      return Promise.all(needless(heading, stored).flatMap((key) => [headings.delete(key), bodies.delete(key)]));
    };
    return Promise.all([write(), transaction.done]);
  });
}

export function remove(keys: readonly string[]): Promise<unknown> {
  return using((database) => Promise.all(keys.flatMap((key) => STORES.map((name) => database.delete(name, key)))));
}

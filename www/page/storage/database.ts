// Entries in IndexedDB, which has room for large networks.
import { type DBSchema, type IDBPTransaction, openDB } from "idb";
import { asStored, type Body, type Entry, type Heading, isOlder, needless } from "./entry.js";

/** Two stores, so that a list reads no network. */
interface Schema extends DBSchema {
  headings: { key: string; value: Heading };
  bodies: { key: string; value: Body };
}

const STORES = ["headings", "bodies"] as const;
/** A database that has not answered by then counts as missing, so that the page does not stay blank. */
const PATIENCE_MS = 4000;

// WebKit keeps a page for Back with its transactions open, and they would lock out every later page.
let stay = new AbortController();
addEventListener("pagehide", ({ persisted }) => persisted && stay.abort());
addEventListener("pageshow", () => {
  if (stay.signal.aborted) stay = new AbortController();
});

/** Each use has its own connection, so a connection that the browser has cut is never used again. */
async function using<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (transaction: IDBPTransaction<Schema, typeof STORES, Mode>) => Promise<Result>,
): Promise<Result> {
  const { signal } = stay;
  signal.throwIfAborted();
  const opening = openDB<Schema>("minflow", 1, {
    upgrade: (database) => {
      for (const name of STORES) database.createObjectStore(name);
    },
  });
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("no answer")));
  const database = await Promise.race([opening, tooLate]);
  if (signal.aborted) database.close();
  const transaction = database.transaction(STORES, mode);
  const giveUp = (): void => transaction.abort();
  signal.addEventListener("abort", giveUp);
  // The first answer comes once no other transaction is in the way.
  const result = Promise.race([transaction.objectStore("headings").count(), tooLate]).then(() => work(transaction));
  try {
    return (await Promise.all([result, transaction.done]))[0];
  } finally {
    signal.removeEventListener("abort", giveUp);
    database.close();
  }
}

export function headings(): Promise<Heading[]> {
  return using("readonly", (transaction) => transaction.objectStore("headings").getAll());
}

export function body(key: string): Promise<Body | undefined> {
  return using("readonly", (transaction) => transaction.objectStore("bodies").get(key));
}

/** All or nothing: an earlier version goes only if this one is stored. */
export function put({ heading, body }: Entry): Promise<unknown> {
  return using("readwrite", async (transaction) => {
    const [headings, bodies] = [transaction.objectStore("headings"), transaction.objectStore("bodies")];
    const stored = await headings.getAll();
    if (stored.some((other) => other.key === heading.key && isOlder(heading, other))) return;
    await Promise.all([bodies.put(body, heading.key), headings.put(asStored(heading, stored), heading.key)]);
    return Promise.all(needless(heading, stored).flatMap((key) => [headings.delete(key), bodies.delete(key)]));
  });
}

export function remove(keys: readonly string[]): Promise<unknown> {
  return using("readwrite", (transaction) =>
    Promise.all(keys.flatMap((key) => STORES.map((name) => transaction.objectStore(name).delete(key)))),
  );
}

// The address bar. Each entry of the browser's history names the work that it showed, for a reload and for Back.

import type { Store } from "../state/store.js";
import type { Autosave } from "./autosave.js";
import { EXAMPLES } from "./examples.js";
import { documentOf } from "./handout.js";
import { isLink, namesMode, readLink } from "./link.js";
import type { Entry, Heading } from "./storage/entry.js";
import { takeVersion1Tab } from "./storage/notes.js";
import * as shelf from "./storage/shelf.js";
import { showView } from "./view.js";

export function pageAddress(): string {
  return location.href.split("#")[0] ?? "";
}

/** The stored work that this entry of the history names. The first example is stored only once it is used. */
function named(all: Heading[]): Heading | undefined {
  const { key, line } = history.state ?? {};
  const successor = (one: Heading): boolean => one.replaces === key || one.continues?.key === key;
  return (
    key && (all.find((one) => one.key === key) ?? all.find(successor) ?? all.find((one) => line && one.line === line))
  );
}

/** The work that a page opened at this address should show. Without a link, that is at least the last one seen. */
export async function workAtAddress(): Promise<Entry | undefined> {
  const [version1Tab, all] = [takeVersion1Tab(), await shelf.headings()];
  if (named(all) || isLink(location.hash)) return shelf.get(named(all));
  return version1Tab ?? shelf.get(all[0]);
}

export class Address {
  #key?: string;
  #isArriving = false;
  #travels = 0;

  constructor(
    private readonly store: Store,
    private readonly autosave: Autosave,
  ) {
    store.listen((_, effects) => {
      const isOther = this.#key !== undefined && this.#key !== autosave.key;
      if ((isOther || effects.some(({ kind }) => kind === "change")) && !this.#isArriving) this.#note();
    });
    addEventListener("popstate", () => void this.#travel());
  }

  /** Shows the stored work, or else the link. Throws if that link cannot be read. */
  async arrive(stored: Entry | undefined, fragment = location.hash): Promise<void> {
    const link = !stored && isLink(fragment) ? await readLink(fragment) : undefined;
    this.store.dispatch("cancelReading");
    const { origin } = this.store.state.history.present;
    this.#isArriving = true;
    if (stored) this.autosave.resume(stored);
    if (link) this.store.dispatch("open", documentOf(this.store.state, link), "link", "this link");
    this.store.dispatch("catchUp");
    const isOpened = link && this.store.state.history.present.origin !== origin;
    if (isOpened) showView(this.store, link.view.mode === "view" ? { ...link.view, mode: "edit" } : link.view);
    if (isOpened && link.warning) this.store.dispatch("tell", link.warning);
    this.#isArriving = false;
    if (link && !isOpened) throw new Error(this.store.state.notice?.text);
    if (link?.view.mode === "exercise") void this.autosave.offerAttempt();
    // A link that was pasted gets an entry of its own, so that Back leaves it.
    if (isOpened && fragment !== location.hash) this.#write("pushState", fragment);
    else this.#write("replaceState", location.hash);
  }

  /** For a link that the clipboard would not take. */
  show(fragment: string): void {
    this.#write("replaceState", fragment);
  }

  async #travel(): Promise<void> {
    const [isKnown, hasLink] = [Boolean(history.state?.key), isLink(location.hash)];
    if (!isKnown && !hasLink && !this.autosave.isLink) return this.#write("replaceState", location.hash);
    const turn = ++this.#travels;
    await this.autosave.flush();
    const all = await shelf.headings();
    const stored = await shelf.get(isKnown || hasLink ? named(all) : all.find(({ kind }) => kind !== "link"));
    if (turn !== this.#travels) return;
    if (!stored && !hasLink) this.store.dispatch("open", EXAMPLES[0] ?? "", "example", "the example");
    // The work on show might be taken for a damaged lesson or exercise. A fresh start says so and shows none.
    await this.arrive(stored).catch((error: Error) =>
      namesMode(location.hash) ? location.reload() : this.store.dispatch("complain", error.message),
    );
  }

  /** Once edited or replaced, the work is no longer what a link in the address says. */
  #note(): void {
    if (location.hash || this.#key !== this.autosave.key) this.#write("replaceState", "");
  }

  #write(how: "pushState" | "replaceState", fragment: string): void {
    this.#key = this.autosave.key;
    try {
      history[how]({ key: this.#key, line: this.autosave.line }, "", pageAddress() + fragment);
    } catch {
      // A sandboxed frame may not touch its address, and has no need to.
    }
  }
}

// Decides when the work on show is stored, and brings stored work back.
import { entriesOf, savedExercise } from "../modes/exercise/state.js";
import { allSteps } from "../state/history.js";
import type { SavedWork } from "../state/opening.js";
import type { Offer, Origin, State, Work } from "../state/state.js";
import type { Store } from "../state/store.js";
import { isUnedited } from "../state/work.js";
import { type Entry, type Heading, isVersion, newKey } from "./storage/entry.js";
import * as shelf from "./storage/shelf.js";
import { description, savedWork } from "./storage/snapshot.js";
import { showView, viewOf } from "./view.js";

const DELAY_MS = 250;
const RETRY_MS = 3000;
const ALARM = "This browser's storage is blocked or full, so your work will be lost when this tab closes.";

/** One piece of work's place in storage. */
interface Slot {
  readonly key: string;
  /** The entry that it was opened from. */
  from?: Entry;
  last?: { readonly entry: Entry; readonly work: Work; readonly saved: SavedWork };
}

/** The own work that a slot goes on from. */
function continuedBy(slot: Slot): Heading["continues"] {
  const from = slot.from?.heading;
  return from?.kind === "own" ? { key: from.key, time: from.time } : from?.continues;
}

export class Autosave {
  readonly #slots = new WeakMap<Origin, Slot>();
  /** Entries that storage has not confirmed, by their keys. */
  readonly #unsaved = new Map<string, Entry>();
  /** The last version that storage confirmed, by key. */
  readonly #confirmed = new Map<string, { time: number; place: shelf.Place }>();
  #state: State;
  #isDirty = false;
  #persistence?: Promise<boolean>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly store: Store) {
    this.#state = store.state;
    store.listen((state, effects) => {
      this.#follow(state);
      for (const effect of effects) if (effect.kind === "resume") void this.#resumeByKey(effect.key);
    });
    document.addEventListener("visibilitychange", () => this.#leave(true));
    addEventListener("pagehide", () => this.#leave(!document.hidden));
    addEventListener("beforeunload", (event) => this.#leave(!document.hidden) || event.preventDefault());
  }

  /** The key of the work on show. */
  get key(): string {
    return this.#slot.key;
  }

  /** What all the entries of the work on show have in common. */
  get line(): string {
    const from = this.#slot.from?.heading;
    return from?.line ?? from?.key ?? this.key;
  }

  /** Whether the work on show is just what a link holds. */
  get isLink(): boolean {
    const { present } = this.#state.history;
    return isUnedited(present) && (present.origin.kind === "link" || this.#slot.from?.heading.kind === "link");
  }

  /** Returns whether it could be opened. */
  resume(entry: Entry): boolean {
    const { view = { mode: "edit" }, exercise, ...saved } = entry.body;
    this.store.dispatch("cancelReading");
    const { origin } = this.store.state.history.present;
    this.store.dispatch("restore", saved);
    if (this.store.state.history.present.origin === origin) return false;
    // Undo can lead back to where this work was on show before, and both must then be one entry.
    const known = this.#slotShowing(entry.heading);
    const earlier = this.store.state.history.past.map((step) => step.origin);
    if (known) this.#slots.set(this.store.state.history.present.origin, known);
    else this.#slot.from = entry;
    this.store.dispatch(
      "supersede",
      earlier.filter((one) => this.#slots.get(one) === this.#slot),
    );
    if (exercise) this.store.dispatch("resumeExercise", exercise);
    showView(this.store, view);
    return true;
  }

  /** The user's own work, but for what is on show. */
  async others(): Promise<Heading[]> {
    await this.flush();
    const [{ key }, continues] = [this.#slot, continuedBy(this.#slot)];
    const isOnShow = (other: Heading): boolean => other.key === key || isVersion(other, continues);
    const all = await shelf.headings();
    return all.filter((other) => other.kind === "own" && !isOnShow(other)).sort((one, other) => other.time - one.time);
  }

  /** Where the exercise on show was begun before, offers to go on with that. */
  async offerAttempt(): Promise<void> {
    const { state } = this.store;
    const [{ label, detail }, { document }] = [description(state), savedWork(state)];
    for (const heading of (await this.others()).filter((other) => other.label === label && other.detail === detail)) {
      const body = (await shelf.get(heading))?.body;
      if (body?.document !== document || !body.exercise || this.#state.history.present !== state.history.present)
        continue;
      const offer: Offer = { label: "Go on with it", action: ["resume", heading.key] };
      return this.store.dispatch("notify", { text: "You have begun this exercise before.", offers: [offer] });
    }
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#isDirty) this.#snapshot(true);
    const stored = [...this.#unsaved].map(async ([key, entry]) => {
      const place = await shelf.put(entry);
      if (place) this.#confirmed.set(key, { time: entry.heading.time, place });
      if (place && entry.heading.kind === "own") this.#askToPersist();
      const isSafe = this.#isSafe(entry);
      if (isSafe && this.#unsaved.get(key) === entry) this.#unsaved.delete(key);
      return isSafe;
    });
    const isSafe = (await Promise.all(stored)).every(Boolean);
    this.store.dispatch("setAlarm", isSafe ? null : ALARM);
    if (!isSafe) this.#schedule(RETRY_MS);
  }

  get #slot(): Slot {
    const { origin } = this.#state.history.present;
    const slot = this.#slots.get(origin) ?? { key: newKey() };
    this.#slots.set(origin, slot);
    return slot;
  }

  #slotShowing(heading: Heading): Slot | undefined {
    const slots = allSteps(this.store.state.history).map(({ origin }) => this.#slots.get(origin));
    const shows = (slot?: Slot): boolean => slot?.key === heading.key || isVersion(heading, slot && continuedBy(slot));
    return heading.kind === "own" ? slots.find(shows) : undefined;
  }

  async #resumeByKey(key: string): Promise<void> {
    const entry = await shelf.get((await shelf.headings()).find((heading) => heading.key === key));
    if (entry) this.resume(entry);
  }

  /** Otherwise a browser may clear the storage when it is short of room, or after a week without a visit. */
  #askToPersist(): void {
    this.#persistence ??= navigator.storage?.persist?.().catch(() => false);
  }

  /** What was only opened can be opened again. */
  #isSafe({ heading: { key, kind, time } }: Entry): boolean {
    return kind !== "own" || (this.#confirmed.get(key)?.time ?? 0) >= time;
  }

  #schedule(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), ms);
  }

  #follow(state: State): void {
    const earlier = this.#state;
    const [was, is] = [earlier.history.present, state.history.present];
    // Slow work may hang the tab or exhaust its memory, so all before it is stored first.
    if (this.#isDirty && (was.origin !== is.origin || state.pending)) void this.flush();
    // A guess at how to read a file is not yet work.
    if (state.reading) return;
    this.#state = state;
    const isSameView = JSON.stringify(viewOf(earlier)) === JSON.stringify(viewOf(state));
    if (was === is && isSameView && earlier.byMode.exercise === state.byMode.exercise) return;
    this.#isDirty = true;
    this.#schedule(DELAY_MS);
  }

  /** Returns whether the user's work would outlive the tab. */
  #leave(isSeen: boolean): boolean {
    this.store.dispatch("catchUp");
    // Another tab may have gone on from this one's entry, and a reload must still find it.
    if (this.#isDirty || this.#slot.last) this.#snapshot(isSeen);
    const atRisk = [...this.#unsaved.values()].filter((entry) => !shelf.putAtOnce(entry) && !this.#isSafe(entry));
    void this.flush();
    return atRisk.length === 0;
  }

  #snapshot(isSeen: boolean): void {
    this.#isDirty = false;
    const [state, slot, continues] = [this.#state, this.#slot, continuedBy(this.#slot)];
    const [work, { last, from, key }] = [state.history.present, slot];
    const saved = last?.work === work ? last.saved : this.store.guarded(() => savedWork(state));
    if (!saved) return;
    const body = { ...saved, view: viewOf(state), exercise: savedExercise(state) };
    const differsFrom = (other?: Entry): boolean =>
      saved.document !== other?.body.document || content(body) !== content(other.body);
    const isChanged = from
      ? differsFrom(from)
      : !isUnedited(work) || work.origin.kind === "saved" || body.exercise !== undefined;
    // Once it has taken the place of earlier work, it stands for that even if every edit is undone.
    const isOwn = isChanged || (continues !== undefined && last?.entry.heading.kind === "own");
    const earlier = last?.entry ?? from;
    const time =
      earlier && !differsFrom(earlier) ? earlier.heading.time : Math.max(Date.now(), (earlier?.heading.time ?? 0) + 1);
    const confirmed = this.#confirmed.get(key);
    const heading: Heading = {
      ...{ key, kind: isOwn ? "own" : this.isLink ? "link" : "viewed", time, continues, ...description(state) },
      seen: isSeen || !last ? Date.now() : last.entry.heading.seen,
      line: this.line,
      isRepeat: confirmed?.place === "database" && confirmed.time === time,
      replaces: from?.heading.kind === "own" ? undefined : from?.heading.key,
    };
    slot.last = { entry: { heading, body }, work, saved };
    this.#unsaved.set(key, slot.last.entry);
  }
}

/** What the user made, beside the document. */
function content({ typed, text, unticked, exercise }: Entry["body"]): string {
  return JSON.stringify([typed, text, unticked, exercise && [entriesOf(exercise), exercise.hintsUsed]]);
}

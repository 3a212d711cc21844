// Holds the current state, sends each action through `update`, and carries out the effects.
import { explained } from "../engine.js";
import type { Dispatch } from "./action.js";
import { cacheOf, engineOf, freeUnused } from "./context.js";
import { sentence } from "./sentence.js";
import type { Effect, State } from "./state.js";
import { update } from "./update.js";

/** Hears of every new state, and of the effects that came with it. */
type Listener = (state: State, effects: readonly Effect[]) => void;

/** A task queued from a frame's callback runs once that frame has been painted. A hidden window has no frames. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

export class Store {
  #state: State;
  #isClosed = false;
  /** After a crash an object may count as still in use, and freeing it would be another. */
  #hasCrashed = false;
  readonly #listeners: Listener[] = [];
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  readonly dispatch: Dispatch = (...action) => {
    if (this.#isClosed) return;
    const [before, { lastId }] = [this.#state, cacheOf(this.#state)];
    const [state, effects] = this.guarded(() => update(before, action)) ?? [];
    if (lastId !== cacheOf(before).lastId || state?.history !== before.history) this.#freeSoon();
    if (!state || !effects || state === before) return;
    this.#state = state;
    for (const effect of effects) this.#carryOut(effect);
    for (const listener of this.#listeners) listener(this.#state, effects);
  };

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** For slow work outside `update`. On a large network it resolves once "Working…" is on screen. */
  async showBusy(): Promise<void> {
    this.dispatch("showBusy");
    if (this.#state.pending) await new Promise<void>(afterPaint);
  }

  /** Runs work that calls the engine. If that crashes, the state stays as it was, and the user is told. */
  guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.#hasCrashed = true;
      const text = sentence(explained(error, engineOf(this.#state)).message);
      if (text !== this.#state.notice?.text) this.dispatch("crash", text);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#freeSoon();
  }

  /** A listener, or a render under way, may still be reading the state before. */
  #freeSoon(): void {
    queueMicrotask(() => {
      if (this.#hasCrashed) return;
      if (this.#isClosed) cacheOf(this.#state).freeAllBut([]);
      else freeUnused(this.#state);
    });
  }

  /** The other effects are for the listeners. */
  #carryOut(effect: Effect): void {
    if (effect.kind === "timer") {
      clearTimeout(this.#timers.get(effect.name));
      this.#timers.set(
        effect.name,
        setTimeout(() => this.dispatch(...effect.action), effect.ms),
      );
    } else if (effect.kind === "afterPaint") {
      afterPaint(() => this.dispatch(...effect.action));
    }
  }
}

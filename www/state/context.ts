// What stands beside a state, since it is no plain data: the engine, the modes, and the wasm objects.
import type { Engine, Figure, Revision, Screen } from "../engine.js";
import { Cache } from "./cache.js";
import { allSteps } from "./history.js";
import type { Mode, Modes } from "./mode.js";
import type { State } from "./state.js";

interface Context {
  readonly engine: Engine;
  readonly modes: Modes;
  readonly cache: Cache;
}

export type Keyed = Pick<State, "key">;

/** The page's shell is bundled apart from the element, so the two can share no table, but they can a symbol. */
const CONTEXT = Symbol.for("minflow.context");

export function newContext(engine: Engine, modes: Modes): Keyed {
  return { key: Object.defineProperty({}, CONTEXT, { value: { engine, modes, cache: new Cache() } }) };
}

function contextOf({ key }: Keyed): Context {
  return Reflect.get(key, CONTEXT);
}

export const engineOf = (state: Keyed): Engine => contextOf(state).engine;
export const modesOf = (state: Keyed): Modes => contextOf(state).modes;
export const cacheOf = (state: Keyed): Cache => contextOf(state).cache;

export function modeOf(state: Pick<State, "key" | "mode">): Mode {
  return modesOf(state).named[state.mode];
}

export function revisionOf(state: Pick<State, "key" | "history">, work = state.history.present): Revision {
  return cacheOf(state).get(work.revision);
}

export function figureOf(state: State): Figure {
  return cacheOf(state).get(state.shown.figure);
}

export function screenOf(state: State): Screen | undefined {
  return state.staged ? cacheOf(state).get(state.staged.screen) : undefined;
}

/** Frees every wasm object that this state does not refer to. */
export function freeUnused(state: State): void {
  const revisions = allSteps(state.history).map(({ revision }) => revision);
  cacheOf(state).freeAllBut([state.original, ...revisions, state.shown.figure, state.staged?.screen ?? 0]);
}

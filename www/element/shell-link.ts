// How minflow's own page reaches into its element. It is no part of the element's contract.
import type { Store } from "../state/store.js";

export const SHELL = Symbol.for("minflow.shell");

export interface ShellLink {
  /** Makes the element fill the page and, unless that page is in a frame, take the wheel. */
  adopt(isFramed: boolean): void;
  /** Why there is no store. */
  problem(): string;
  store(): Store | undefined;
  /** Hears of the store that there is, and of each later one. */
  onStore(listener: (store: Store) => void): void;
  /** Takes a key that was pressed outside the element. */
  press(event: KeyboardEvent): void;
}

// How minflow's own page reaches into its element. It is no part of the element's contract.
import type { Session } from "../state/session.js";

export const SHELL = Symbol.for("minflow.shell");

export interface ShellLink {
  /** Makes the element fill the page and, unless that page is in a frame, take the wheel. */
  adopt(onUpdate: () => void, isFramed: boolean): void;
  /** Why there is no session. */
  problem(): string;
  session(): Session | undefined;
  /** Takes a key that was pressed outside the element. */
  press(event: KeyboardEvent): void;
}

// The Examples menu, with the user's own recent work under it.
import type { Session } from "../state/session.js";
import { button, create } from "./dom.js";
import type { Keeper } from "./keeper.js";

/** In the order of their file names. The page opens on the first. */
export const EXAMPLES: string[] = Object.values(
  import.meta.glob<string>("../examples/*.json", { eager: true, query: "?raw", import: "default" }),
);

export const BLANK = JSON.stringify({
  format: "minflow",
  version: 1,
  source: "s",
  sink: "t",
  nodes: [
    { name: "s", x: 0, y: 0 },
    { name: "t", x: 600, y: 0 },
  ],
  pipes: [],
});

export function exampleItems(session: Session, keeper: Keeper): Node[] {
  const examples = EXAMPLES.map((text) => button(() => session.open(text), JSON.parse(text).title));
  const recent = keeper.others().map((saved) => {
    const time = new Date(saved.time).toLocaleString(undefined, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    return button(() => keeper.open(saved), saved.label, create("small", time));
  });
  return recent.length > 0 ? [...examples, create("h2", "Your earlier work"), ...recent] : examples;
}

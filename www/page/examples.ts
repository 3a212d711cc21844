// The networks that the page comes with.
import type { Store } from "../state/store.js";
import { button } from "./dom.js";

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

export function exampleItems({ dispatch }: Store): Node[] {
  return EXAMPLES.map((text) => button(() => dispatch("open", text, "example", "the example"), JSON.parse(text).title));
}

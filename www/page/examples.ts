// The networks that the page comes with.

import type { Method } from "../engine.js";
import { GOALS } from "../state/goals.js";
import type { Store } from "../state/store.js";
import { button, create } from "./dom.js";

/** In the order of their file names. The page opens on the first. */
export const EXAMPLES: string[] = Object.values(
  import.meta.glob<string>("../examples/*.json", { eager: true, query: "?raw", import: "default" }),
);

/** By title, where an example is about one method. */
const METHODS: Partial<Record<string, Method>> = { "A bad choice of paths": "ford-fulkerson" };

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

export function exampleItems({ dispatch }: Store): HTMLElement {
  const examples = EXAMPLES.map((text) => {
    const { title, source, goal = source ? "least" : "any" } = JSON.parse(text);
    const open = (): void => {
      dispatch("open", text, "example", "the example");
      if (METHODS[title]) dispatch("setMethod", METHODS[title]);
    };
    return { goal, item: button(open, title) };
  });
  const groups = Object.entries(GOALS).map(([goal, { group }]) =>
    create("div", create("h2", group), ...examples.filter((one) => one.goal === goal).map(({ item }) => item)),
  );
  return Object.assign(create("div", ...groups), { className: "groups" });
}

// Runs release 1's pinned host page, and plays its user.
import * as client from "../../target/release1/element.js";
import { button, centre, click, drag, expect, label, node, read, SCRIPT, test, type } from "./harness.js";

function userOf(page) {
  return {
    async moveNode(name) {
      const from = await centre(node(page, name));
      await drag(page, from, { x: from.x + 30, y: from.y - 80 });
    },
    async typeFlow(pipe, flow) {
      await click(page, label(page, pipe));
      await type(page, String(flow));
    },
    async pickForProof(task, name) {
      await button(page, { minimal: "Prove it minimal", impossible: "It's impossible" }[task]).click();
      await click(page, node(page, name));
    },
    check: () => button(page, "Check").click(),
    async takeTwoHintsAndReveal() {
      for (const name of ["Hint", "Another hint", "Show solution"]) await button(page, name).click();
    },
  };
}

for (const name of Object.keys(client)) {
  test(`release 1's host page: the element ${name}`, async ({ page, site }) => {
    const user = userOf(page);
    await page.exposeFunction("act", (deed, ...details) => user[deed](...details));
    await page.goto(site.host(SCRIPT));
    const comparisons = await page.evaluate(
      async ([source, use]) => {
        const made = [];
        const host = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
        const remote = new Proxy({}, { get: (_, deed) => act.bind(null, deed) });
        await host[use]((...pair) => made.push(structuredClone(pair)), remote);
        return made;
      },
      [read("target/release1/element.js"), name],
    );
    expect(comparisons.length).toBeGreaterThan(0);
    for (const [actual, expected] of comparisons) expect(actual).toStrictEqual(expected);
  });
}

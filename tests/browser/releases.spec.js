// Runs each release's pinned host page, and plays its user.
import { button, centre, click, drag, expect, label, node, read, SCRIPT, test, type } from "./harness.js";

const CLIENTS = ["target/release1/element.js", "target/clients/release2/element.js"];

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
    typeCut: (name, value) => page.getByLabel(`Value of ${name}`).fill(String(value)),
    typePath: (path) => page.getByLabel("Path").fill(path),
    async sendRoute(route, amount) {
      await page.getByLabel("Route", { exact: true }).fill(route);
      await page.getByLabel("Amount").fill(String(amount));
      await button(page, "Send").click();
    },
    pickNode: (name) => click(page, node(page, name)),
    goOn: () => page.getByRole("button", { name: /^Now / }).click(),
    chooseUnlimited: () => button(page, "It's unlimited").click(),
    check: () => button(page, "Check").click(),
    async takeTwoHintsAndReveal() {
      for (const name of ["Hint", "Another hint", "Show solution"]) await button(page, name).click();
    },
  };
}

const clients = await Promise.all(CLIENTS.map((path) => import(`../../${path}`)));
for (const [index, name] of clients.flatMap((client, index) => Object.keys(client).map((name) => [index, name]))) {
  test(`release ${index + 1}'s host page: the element ${name}`, async ({ page, site }) => {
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
      [read(CLIENTS[index]), name],
    );
    expect(comparisons.length).toBeGreaterThan(0);
    for (const [actual, expected] of comparisons) expect(actual).toStrictEqual(expected);
  });
}

test("release 2's link to an exercise opens whole", async ({ page, site }) => {
  await page.goto(site.url + read("tests/fixtures/v2/exam-link.txt").trim());
  await expect(page.getByText("2 blanks left")).toBeVisible();
  const stored = JSON.parse(read("tests/fixtures/v2/exam.json"));
  expect(await page.locator("min-flow").evaluate((flow) => flow.document)).toEqual(stored);
});

// Nothing is lost: autosave, links, and what version 1 stored.
import { deflateSync } from "node:zlib";
import {
  answer,
  button,
  centre,
  click,
  copiedLink,
  drag,
  expect,
  label,
  node,
  picture,
  read,
  SAMPLE,
  saved,
  setText,
  test,
  textBox,
  type,
} from "./harness.js";

const FIXTURE = read("tests/fixtures/v1/document.json");
const FIXTURE_LINK = read("tests/fixtures/v1/link.txt").trim();

test("a reload brings back the work, broken text included", async ({ app }) => {
  await setText(app, `# mine\n${SAMPLE}`);
  await drag(app, await centre(node(app, "2")), { x: 400, y: 200 });
  const document = await saved(app);
  await app.reload();
  expect(await saved(app)).toBe(document);
  await button(app, "Text").click();
  await expect(textBox(app)).toHaveValue(/^# mine/);
  await setText(app, "4 half typed 5");
  await app.reload();
  await expect(textBox(app)).toHaveValue("4 half typed 5");
  await expect(answer(app)).toHaveText("X = 3");
});

test("a link and a second tab destroy nothing", async ({ app, context, site }) => {
  await setText(app, SAMPLE);
  await app.getByLabel("Title").fill("Mine");
  await app.reload();
  const second = await context.newPage();
  await second.goto(site.url);
  await expect(answer(second)).toHaveText("X = 3");
  await second.getByLabel("Title").fill("Changed in the second tab");
  await second.goto(site.url + FIXTURE_LINK);
  await expect(answer(second)).toHaveText("X = 4");
  await second.getByLabel("Title").fill("Changed link");
  await second.reload();
  await expect(second.getByLabel("Title")).toHaveValue("Changed link");
  await app.reload();
  await expect(app.getByLabel("Title")).toHaveValue("Mine");
  await button(app, "Examples").click();
  await app.getByRole("button", { name: "Changed in the second tab" }).click();
  await expect(answer(app)).toHaveText("X = 3");
});

for (const [name, sabotage] of Object.entries({
  blocked:
    'for (const key of ["localStorage", "sessionStorage"]) Object.defineProperty(window, key, { get() { throw new Error("denied"); } })',
  full: 'Storage.prototype.setItem = () => { throw new Error("quota"); }',
})) {
  test(`${name} storage is reported and breaks nothing`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    await page.goto(site.url);
    await setText(page, SAMPLE);
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
    await expect(answer(page)).toHaveText("X = 3");
  });
}

test("a link gives the same picture in a clean profile", async ({ app, browser }) => {
  await drag(app, await centre(node(app, "2")), { x: 400, y: 200 });
  await click(app, label(app, 1));
  await type(app, "5");
  const other = await (await browser.newContext()).newPage();
  await other.goto(await copiedLink(app));
  await expect.poll(() => picture(other)).toBe(await picture(app));
});

test("a damaged, newer or oversized link says so", async ({ page, site }) => {
  const packed = (text) => `#v1=${deflateSync(text).toString("base64url")}`;
  for (const [fragment, words] of [
    [FIXTURE_LINK.slice(0, -9), "link is damaged"],
    [FIXTURE_LINK.replace("#v1", "#v2"), "newer version"],
    [packed(FIXTURE.replace('"version": 1', '"version": 2')), "newer version"],
    [packed(Buffer.alloc(200e6, " ")), "more than the limit"],
  ]) {
    await page.goto("about:blank");
    await page.goto(site.url + fragment);
    await expect(page.getByText(words)).toBeVisible();
    await expect(answer(page)).toHaveText("X = 6");
  }
});

test("the version 1 link, autosave and snippet open whole", async ({ page, site }) => {
  await page.goto(site.url + FIXTURE_LINK);
  expect(await saved(page)).toBe(FIXTURE);
  await page.evaluate(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(read("tests/fixtures/v1/autosave.json")),
  );
  await page.goto(site.url);
  expect(await saved(page)).toBe(FIXTURE);
  await page.goto(site.host(read("tests/fixtures/v1/snippet.html")));
  await expect(page.getByText("Version 1 <fixture>", { exact: true })).toBeVisible();
  await expect(page.getByText("Step 3 of 10")).toBeVisible();
});

test("browsing pushes no edited work out, and a reload keeps an exercise unsolved", async ({ app }) => {
  await app.getByLabel("Title").fill("Mine");
  await button(app, "Exercise").click();
  for (let count = 0; count < 35; count++) await button(app, "Easy").press("Enter");
  await click(app, label(app, 0));
  await type(app, "2");
  const before = await picture(app);
  await app.reload();
  await expect(answer(app)).toHaveText("X = ?");
  await expect.poll(() => picture(app)).toBe(before);
  await button(app, "Examples").click();
  await expect(app.getByRole("button", { name: "Mine" })).toBeVisible();
});

test("a slip in the text, once mended, leaves the document as it was", async ({ app }) => {
  const before = await saved(app);
  await button(app, "Text").click();
  await textBox(app).press("Control+Home");
  for (const key of ["ArrowRight", "1", "Backspace"]) await app.keyboard.press(key);
  expect(await saved(app)).toBe(before);
});

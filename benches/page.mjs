// Times the built page in headless Chromium. Each figure runs to the end of the frame that shows the result.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import "../scripts/build.mjs";
import { findChromium } from "../scripts/setup.mjs";
import { root } from "../scripts/shell.mjs";
import { generated } from "./networks.mjs";

const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
const median = (values) => Number(values.sort((one, other) => one - other)[values.length >> 1].toFixed(1));
const network = (family, pipes) => readFileSync(generated(family, pipes), "utf8");

function instrument() {
  window.shadow = () => document.querySelector("min-flow")?.shadowRoot;
  window.frame = () => new Promise(requestAnimationFrame);
  // A task queued from a frame callback runs once that frame has been laid out and painted.
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.until = async (condition) => {
    do await frame();
    while (!condition());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  window.paste = async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    return (await until(() => shadow().querySelector("canvas") && shadow().querySelector("[data-row]"))) - start;
  };
  window.firstPicture = until(() => shadow()?.querySelector("[data-pipe]"));
  window.firstTable = until(() => shadow()?.querySelector("[data-row]"));
}

async function onFreshPage(work) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  await page.addInitScript(instrument);
  // The browser is still starting this tab and closing the last one, on the same cores.
  await page.waitForTimeout(1000);
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  await page.evaluate(() => firstTable);
  const result = await work(page);
  await page.close();
  return result;
}

async function medianOfFive(work) {
  const times = [];
  for (let turn = 0; turn < 5; turn++) times.push(await onFreshPage(work));
  return median(times);
}

/** Types capacities into the table, each at the start of a frame, so that no waiting is counted. */
async function edits() {
  const times = [];
  for (let turn = 0; turn < 21; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await frame();
    const [start, input] = [performance.now(), shadow().querySelector("[data-row] [aria-label^=Capacity]")];
    input.value = 4000 + turn;
    input.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

/** The mean frame while a node moves in every frame, against the mean idle frame. */
async function dragRatio(page) {
  const meanFrame = (point) =>
    page.evaluate(async (from) => {
      const start = await frame();
      for (let count = 1; count <= 120; count++) {
        const to = from && { pointerId: 1, clientX: from.x + 3 * count, clientY: from.y + 2 * count };
        if (to) shadow().querySelector(".sheet").dispatchEvent(new PointerEvent("pointermove", to));
        await frame();
      }
      return (performance.now() - start) / 120;
    }, point);
  const idle = await meanFrame();
  const place = async () => {
    const { x, y, width, height } = await page.locator('[data-node="30"] rect').boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const from = await place();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 10, from.y + 10);
  await page.evaluate(() => painted());
  const dragging = await meanFrame(from);
  if ((await place()).x < from.x + 300) throw new Error("The node did not move.");
  return Number((dragging / idle).toFixed(2));
}

const pasting = (text) => (page) => page.evaluate((input) => paste(input), text);
const withContest = (work) => (page) => pasting(network("contest", 100000))(page).then(() => work(page));
const editing = async (page) => median(await page.evaluate(edits));
const rows = {
  "opening to the first picture, ms": await medianOfFive((page) => page.evaluate(() => firstPicture)),
  "opening to the table as well, ms": await medianOfFive((page) => page.evaluate(() => firstTable)),
  "an edit on a textbook network, ms": await onFreshPage(editing),
  "pasting 4,950 pipes, ms": await medianOfFive(pasting(network("contest", 100000))),
  "an edit at 4,950 pipes, ms": await onFreshPage(withContest(editing)),
  "a dragging frame ÷ an idle frame at 4,950 pipes": await onFreshPage(withContest(dragRatio)),
};
for (const family of ["dense", "layered", "grid", "crews", "cover", "chain", "blocked"]) {
  rows[`pasting 100,000 pipes (${family}), ms`] = Math.round(await onFreshPage(pasting(network(family, 100000))));
}
console.table(rows);
await browser.close();

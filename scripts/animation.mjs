// Films the page into docs/lecture.gif. It needs ffmpeg.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import "./build.mjs";
import { findChromium } from "./setup.mjs";
import { root, run } from "./shell.mjs";

const FRAME_MS = 100;
const FOLDER = join(root, "target/animation");

const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 1100, height: 620 } });
const button = (name) => page.getByRole("button", { name, exact: true });
let count = 0;

/** The browser's clock stands still, and each frame moves every animation on by hand. */
async function film(ms) {
  // The dots drift for as long as the pointer is over the picture.
  await page.mouse.move(20, 300);
  for (let time = 0; time < ms; time += FRAME_MS) {
    await page.locator("min-flow").evaluate(({ shadowRoot }, step) => {
      for (const animation of shadowRoot.getAnimations()) animation.currentTime += step;
    }, FRAME_MS);
    await page.screenshot({ path: join(FOLDER, `${count++}.png`) });
  }
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
await page.getByRole("slider").waitFor();
await page.mouse.move(20, 300);
await page.waitForTimeout(1000);
await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
await film(2200);
for (const rate of ["7", "8", "5"]) {
  await page.getByRole("slider").fill(rate);
  await film(rate === "7" ? 600 : 1300);
}
await button("Examples").click();
await button("A first maximum flow").click();
await button("Explain").click();
await page.getByRole("slider").fill("3");
for (const ms of [1300, 1700, 1800, 2400, 2000]) {
  await film(ms);
  await button("Next").click();
}
await browser.close();
const frames = ["-framerate", `${1000 / FRAME_MS}`, "-i", join(FOLDER, "%d.png")];
const colours = "split[all][same];[all]palettegen[palette];[same][palette]paletteuse=dither=none";
run("ffmpeg", ["-loglevel", "error", "-y", ...frames, "-filter_complex", colours, "docs/lecture.gif"]);

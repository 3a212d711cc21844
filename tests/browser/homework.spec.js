// Setting homework, and handing it out: as a link, a file, on paper and as a SCORM package under a stand-in LMS.
import { strFromU8, unzipSync } from "fflate";
import {
  button,
  click,
  documentOf,
  downloaded,
  expect,
  node,
  openExample,
  read,
  seededRandom,
  test,
  type,
} from "./harness.js";

const QUESTION = 'Barges go from s to t <b>&amp; "back"</b>.\nHow many an hour?';
const score = (scope) => scope.locator("[part=score]");
const element = (scope) => scope.locator("min-flow").first();
const pipesOf = async (scope) => (await element(scope).evaluate((flow) => flow.document)).pipes;

/** Paths for 4 marks and the proof for 2, with variants. The dialog stays open. */
async function setHomework(app) {
  await openExample(app, "A first maximum flow");
  await button(app, "Exercise").click();
  await button(app, "Set this as homework").click();
  await app.getByLabel("Question").fill(QUESTION);
  await app.getByLabel("Marks: Find a maximum flow, by augmenting paths").fill("4");
  await app.getByLabel("Marks: Prove that X cannot be greater").fill("2");
  await app.getByLabel("Other numbers for each student").check();
  await expect(score(app.locator("#preview"))).toHaveText("0 of 6 marks");
}

async function handOut(app, way) {
  await button(app, way).click();
  await expect(button(app, way)).toHaveAttribute("aria-pressed", "true");
  return downloaded(app, app.locator("#embed-download"));
}

/** Shortest paths, worked out here from the numbers that the student sees. Returns the side that the source reaches. */
function solveByHand(pipes) {
  const [room, paths] = [{}, []];
  for (const { from, to, upper } of pipes) {
    room[from] = { ...room[from], [to]: (room[from]?.[to] ?? 0) + upper };
    room[to] = { [from]: 0, ...room[to] };
  }
  for (;;) {
    const ways = new Map([["s", ["s"]]]);
    for (const [from, way] of ways)
      for (const [to, left] of Object.entries(room[from])) if (left > 0 && !ways.has(to)) ways.set(to, [...way, to]);
    const way = ways.get("t");
    if (!way) return { paths, side: [...ways.keys()], x: paths.reduce((sum, path) => sum + path.amount, 0) };
    const steps = way.slice(1).map((to, place) => [way[place], to]);
    const amount = Math.min(...steps.map(([from, to]) => room[from][to]));
    for (const [from, to] of steps)
      [room[from][to], room[to][from]] = [room[from][to] - amount, room[to][from] + amount];
    paths.push({ way, amount });
  }
}

async function send(scope, paths) {
  for (const { way, amount } of paths) {
    await scope.getByLabel("Path", { exact: true }).fill(way.join(" "));
    await scope.getByLabel("Amount").fill(`${amount}`);
    await button(scope, "Send").click();
  }
}

async function prove(page, scope, { side, x }) {
  await scope.getByRole("button", { name: "Prove it maximal" }).click();
  for (const name of side) await click(page, node(scope, name));
  await scope.getByLabel("X is at most").fill(`${x}`);
  await button(scope, "Check").click();
}

/** The zip's page in a frame as high as Moodle's. As there, the grade book holds only what was committed. */
async function course(app, site) {
  const files = unzipSync(await handOut(app, "Grade book (SCORM)"));
  const launch = await app.evaluate(
    (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("resource").getAttribute("href"),
    strFromU8(files["imsmanifest.xml"]),
  );
  const address = site.host(strFromU8(files[launch]));
  const lms = site.host(
    `<script>${read("node_modules/scorm-again/dist/scorm12.min.js")}</script><body style="margin:0">`,
  );
  const book = {};
  const visit = async (student, prepare = () => {}) => {
    const page = await (await app.context().browser().newContext({ reducedMotion: "reduce" })).newPage();
    await page.goto(lms);
    await page.evaluate(
      (stored) => {
        window.API = new (Scorm12API.Scorm12API ?? Scorm12API)({ logLevel: 5 });
        API.loadFromJSON({ cmi: stored });
        window.committed = stored;
        API.on("LMSCommit", () => {
          const { suspend_data, core } = API.renderCMIToJSONObject().cmi;
          window.committed = {
            suspend_data,
            core: { ...stored.core, score: core.score, lesson_status: core.lesson_status },
          };
          window.exit = core.exit;
        });
      },
      book[student] ?? { core: { student_id: student } },
    );
    await page.evaluate(prepare);
    await page.evaluate(
      (src) => document.body.append(Object.assign(document.createElement("iframe"), { src, width: 1000, height: 500 })),
      address,
    );
    const leave = async () => {
      await page
        .locator("iframe")
        .evaluate((frame) => new Promise((onload) => Object.assign(frame, { onload, src: "about:blank" })));
      book[student] = await page.evaluate(() => window.committed);
      expect(await page.evaluate(() => window.exit)).toBe("suspend");
      expect(book[student].suspend_data.length).toBeLessThanOrEqual(4096);
      await page.context().close();
    };
    const frame = page.frameLocator("iframe");
    await expect(node(frame, "s")).toBeVisible();
    return { page, frame, leave };
  };
  return { address, book, visit };
}

test("two students get other numbers, one resumes, and the grade book ends with both scores", async ({ app, site }) => {
  test.slow();
  await setHomework(app);
  const { book, visit } = await course(app, site);

  const first = await visit("2710401");
  expect(await first.page.evaluate(() => window.committed.core.score.raw)).toBe("");
  await expect(first.frame.locator(".question")).toHaveText(QUESTION);
  expect(await element(first.frame).evaluate(() => document.documentElement.scrollHeight)).toBe(500);
  const pipes = await pipesOf(first.frame);
  const work = solveByHand(pipes);
  await send(first.frame, work.paths);
  await button(first.frame, "Check").click();
  await expect(score(first.frame)).toHaveText("4 of 6 marks");
  expect(await first.page.evaluate(() => window.committed.core.score.raw)).toBe("66.67");
  await first.frame.getByRole("button", { name: "Prove it maximal" }).click();
  await click(first.page, node(first.frame, "s"));
  await first.leave();
  expect(book[2710401].core).toMatchObject({ score: { raw: "66.67" }, lesson_status: "incomplete" });

  const second = await visit("2710402");
  const others = await pipesOf(second.frame);
  expect(others).not.toEqual(pipes);
  await prove(second.page, second.frame, solveByHand(others));
  await second.frame.getByRole("button", { name: "Show solution, and give up 4 marks" }).click();
  await button(second.frame, "Back to my attempt").click();
  await second.frame.getByRole("button", { name: "Find a flow" }).click();
  await send(second.frame, solveByHand(others).paths);
  await button(second.frame, "Check").click();
  await expect(second.frame.getByText("Correct.")).toBeVisible();
  await expect(score(second.frame)).toHaveText("2 of 6 marks");
  await second.leave();

  const again = await visit("2710401");
  expect(await pipesOf(again.frame)).toEqual(pipes);
  await expect(score(again.frame)).toHaveText("4 of 6 marks");
  await expect(again.frame.getByText("1 node selected.")).toBeVisible();
  await prove(again.page, again.frame, { ...work, side: work.side.slice(1) });
  await again.leave();
  expect([book[2710401].core, book[2710402].core]).toMatchObject([
    { score: { raw: "100" }, lesson_status: "completed" },
    { score: { raw: "33.33" }, lesson_status: "completed" },
  ]);
});

test("a stored score is never lowered, and the student hears of a refusal and of no LMS", async ({ app, site }) => {
  await setHomework(app);
  const { address, book, visit } = await course(app, site);
  book.high = { core: { student_id: "high", score: { raw: "90" } }, suspend_data: "of another package" };
  const high = await visit("high");
  await prove(high.page, high.frame, solveByHand(await pipesOf(high.frame)));
  await expect(score(high.frame)).toHaveText("2 of 6 marks");
  await high.leave();
  expect(book.high.core.score.raw).toBe("90");

  book.review = { core: { student_id: "review", lesson_mode: "review" } };
  const review = await visit("review");
  await prove(review.page, review.frame, solveByHand(await pipesOf(review.frame)));
  await expect(review.frame.getByText("your mark is not being recorded")).toBeVisible();
  expect(await review.page.evaluate(() => window.committed)).toEqual(book.review);
  await review.page.context().close();

  const refused = await visit("unlucky", () => void Object.assign(API, { LMSCommit: () => "false" }));
  await expect(refused.frame.getByText("refused to store your work")).toBeVisible();
  await refused.page.context().close();

  await app.goto(address);
  await expect(app.getByText("your mark is not being recorded")).toBeVisible();
  await app.getByLabel("Your student number").click();
  await type(app, "7");
  await expect(score(app)).toHaveText("0 of 6 marks");
});

test("entries that do not fit 4,096 characters leave the marks to resume", async ({ app, site }) => {
  await setHomework(app);
  const { visit } = await course(app, site);
  const wordy = await visit("wordy");
  const random = seededRandom(5);
  await wordy.frame.getByLabel("Path", { exact: true }).fill(Array.from({ length: 4000 }, () => random(1000)).join(""));
  await prove(wordy.page, wordy.frame, solveByHand(await pipesOf(wordy.frame)));
  await expect(wordy.frame.getByText("too long for it to keep")).toBeVisible();
  await wordy.leave();
  const again = await visit("wordy");
  await expect(score(again.frame)).toHaveText("2 of 6 marks");
  await again.leave();
});

test("a link and a file show the exercise alone, ask who the student is, and keep each attempt", async ({
  app,
  site,
}) => {
  await setHomework(app);
  await app.getByLabel("Hints").uncheck();
  await app.getByLabel("Solutions").uncheck();
  const previewed = await pipesOf(app.locator("#preview"));
  await button(app, "Next variant").click();
  await expect.poll(() => pipesOf(app.locator("#preview"))).not.toEqual(previewed);
  const file = site.host(String(await handOut(app, "One file")));
  await button(app, "Link").click();
  await expect(app.getByLabel("Snippet")).toHaveValue(/^http/);
  for (const address of [await app.getByLabel("Snippet").inputValue(), file]) {
    const page = await (await app.context().browser().newContext()).newPage();
    const arrive = async () => {
      await page.getByLabel("Your student number").fill(" 1 ");
      await button(page, "Start").click();
    };
    await page.goto(address);
    await arrive();
    expect(await pipesOf(page)).toEqual(previewed);
    await element(page).evaluate((flow) =>
      flow.addEventListener("result", ({ detail }) => Object.assign(window, { detail })),
    );
    await prove(page, page, solveByHand(previewed));
    expect(await page.evaluate(() => window.detail)).toEqual({
      task: "maximal",
      outcome: "correct",
      hints: 0,
      score: 2,
      total: 6,
    });
    await page.reload();
    await arrive();
    await expect(score(page)).toHaveText("2 of 6 marks");
    await expect(page.getByRole("button", { name: /^(Edit|Explain|Hint|Show solution)/ })).toHaveCount(0);
    await page.context().close();
  }
});

test("paper has a page for each student and then their mark schemes", async ({ app, site }) => {
  await setHomework(app);
  await button(app, "Paper").click();
  await app.getByLabel("or the students' numbers").fill("ab1\n<cd2>\nef3");
  await app.goto(site.host(String(await handOut(app, "Paper"))));
  await expect(app.locator("header b")).toHaveText(
    [1, 2].flatMap(() => ["Variant ab1", "Variant <cd2>", "Variant ef3"]),
  );
  await expect(app.locator("section > p").first()).toHaveText(QUESTION);
  await expect(app.locator(".scheme").filter({ hasText: "Augmenting paths" })).toHaveCount(3);
  await expect(app.locator("section:not(.scheme)").filter({ hasText: /X = \d/ })).toHaveCount(0);
  expect(String(await app.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(6);
});

test("edits keep the homework, and a network without fair variants is named to the teacher alone", async ({ app }) => {
  await openExample(app, "Paths that share no pipe");
  await button(app, "Exercise").click();
  await button(app, "Set this as homework").click();
  await app.getByLabel("Other numbers for each student").check();
  await expect(app.locator("#homework-warning")).toContainText("Every student gets the same numbers");
  await expect(node(app.locator("#preview"), "s")).toBeVisible();
  await app.getByLabel("Question").pressSequentially("Why?");
  await app.keyboard.press("Escape");
  await button(app, "Edit").click();
  await button(app, "+ Node").click();
  await app.keyboard.press("Enter");
  expect(await documentOf(app)).toMatchObject({ version: 3, question: "Why?", variants: true });
});

test("an assignment's tasks speak of a matching", async ({ app }) => {
  await openExample(app, "Costs: an assignment");
  await button(app, "Exercise").click();
  await button(app, "Set this as homework").click();
  const dialog = app.getByRole("dialog", { name: "Homework" });
  await expect(dialog.getByRole("checkbox", { name: "Find the cheapest maximum matching" })).toBeVisible();
});

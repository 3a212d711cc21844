// Installs the npm package and the crate outside the checkout, in each way that users do, and runs the main job.
// The git installs take the last commit.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensurePackages, findChromium } from "./setup.mjs";
import { output, root, run, runTool } from "./shell.mjs";

const SAMPLE = readFileSync(join(root, "tests/cases/sgu176_sample1.txt"), "utf8");
const repository = pathToFileURL(root).href;
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "minflow-"));
ensurePackages();

function project(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), content);
  }
  return join(scratch, name);
}

async function checkNpm(name, source) {
  const cwd = project(name, {
    "package.json": '{ "type": "module", "private": true }',
    "node.js": `import { solve } from "minflow"; import "minflow/element"; console.log((await solve(${JSON.stringify(SAMPLE)})).x);`,
    "index.html": `<min-flow><pre>${SAMPLE}</pre></min-flow><script type="module" src="main.ts"></script>`,
    "main.ts": `import { solve } from "minflow";
      import "minflow/element";
      const answer = await solve(document.querySelector("min-flow")?.text ?? "");
      // @ts-expect-error: the types are real, so x needs the status checked first
      answer.x;
      if (answer.status === "solved") document.title = answer.x.toFixed();`,
  });
  run("npm", ["install", source], { cwd });
  assert.equal(output(process.execPath, ["node.js"], { cwd, env: { NO_COLOR: "1" } }), "3");
  runTool("typescript", "tsc", ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "main.ts"], {
    cwd,
  });

  const [{ build, preview }, { chromium }] = await Promise.all([import("vite"), import("@playwright/test")]);
  await build({ root: cwd, logLevel: "error" });
  const server = await preview({ root: cwd });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  assert.equal(await page.locator("[part=answer]").textContent(), "X = 3");
  await page.waitForFunction(() => document.title === "3");
  await Promise.all([browser.close(), server.close()]);
  console.log(`npm, ${name}: ok`);
}

const cargoOptions = { cwd: scratch, env: { ...process.env, CARGO_TARGET_DIR: join(scratch, "target") } };

function checkInstall(name, ...source) {
  run("cargo", ["install", "--quiet", "--debug", "--root", join(scratch, name), ...source], cargoOptions);
  assert.equal(output(join(scratch, name, "bin/minflow"), [], { input: SAMPLE }), "3\n1 1 2 2");
  console.log(`cargo install, ${name}: ok`);
}

function checkDependency(crate) {
  const cwd = project("dependent", {
    "Cargo.toml": `[package]\nname = "dependent"\nedition = "2024"\n[dependencies]\nminflow = { path = ${JSON.stringify(crate)}, default-features = false }`,
    "src/main.rs": `fn main() { println!("{}", minflow::min_flow(minflow::read(${JSON.stringify(SAMPLE)}).unwrap().document.network()).unwrap().x); }`,
  });
  assert.equal(output("cargo", ["run", "--quiet"], { ...cargoOptions, cwd }), "3");
  assert.doesNotMatch(
    output("cargo", ["tree", "--prefix", "none"], { cwd }),
    /^(clap|wasm-bindgen|js-sys|web-sys|serde-wasm-bindgen|tsify)/m,
  );
  console.log("cargo, as a dependency: ok");
}

run("npm", ["pack", "--silent", "--pack-destination", scratch]);
await checkNpm("tarball", join(scratch, `minflow-${version}.tgz`));
await checkNpm("git", `git+${repository}`);

run("cargo", ["package", "--quiet", "--no-verify", "--allow-dirty", "--package", "minflow"]);
run("tar", ["-xzf", join(root, `target/package/minflow-${version}.crate`), "-C", scratch]);
checkInstall("crate", "--path", join(scratch, `minflow-${version}`));
checkInstall("crate-git", "--git", repository, "minflow");
checkDependency(join(scratch, `minflow-${version}`));
rmSync(scratch, { recursive: true });

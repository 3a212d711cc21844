// Runs minflow beside OR-Tools and LEMON, checks that all agree on X, and prints ratios from this one run.
//
//   npm run bench -- [--pipes 100000,1000000] [--seed 1] [--runs 3] [--shuffle] [FILE...]
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import "../scripts/build.mjs";
import { output, root, run, stop } from "../scripts/shell.mjs";
import { generated, PYTHON, WORK } from "./networks.mjs";

const FAMILIES = ["contest", "dense", "layered", "grid", "crews", "cover", "chain", "blocked"];
const PATIENCE_MS = 20_000;
const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    pipes: { type: "string", default: "100000,1000000" },
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "3" },
    shuffle: { type: "boolean" },
  },
});

mkdirSync(WORK, { recursive: true });
run("cargo", ["build", "--quiet", "--release"]);
const command = join(root, "target/release/minflow");
const artifacts = output("cargo", ["bench", "--no-run", "--bench", "time", "--message-format=json"])
  .split("\n")
  .map(JSON.parse);
const timer = artifacts.find(({ target }) => target?.name === "time").executable;
const lemon = join(WORK, "lemon");
if (!existsSync(lemon)) output("g++", ["-O3", "-o", lemon, "benches/peers/lemon.cpp", "-llemon"]);

function spawnOn(file, program, args, stdout = "pipe") {
  const input = openSync(file, "r");
  const start = performance.now();
  const result = spawnSync(program, args, {
    cwd: root,
    stdio: [input, stdout, "pipe"],
    encoding: "utf8",
    timeout: PATIENCE_MS,
  });
  closeSync(input);
  return { ...result, ms: performance.now() - start };
}

/** A program that prints `X milliseconds`. */
const reporting =
  (program, ...args) =>
  (file) => {
    const { error, status, stdout } = spawnOn(file, program, args);
    if (status !== 0) return { failure: error?.code === "ETIMEDOUT" ? "over 20 s" : "missing" };
    const [x, ms] = stdout.trim().split(" ");
    return { x, ms: Number(ms) };
  };

/** The whole process, by the clock. */
const whole =
  (...args) =>
  (file) => {
    const { status, ms } = spawnOn(file, command, args, "ignore");
    return status === 0 ? { ms } : stop(`minflow failed on ${file}`);
  };

const CONTESTANTS = {
  minflow: reporting(timer),
  "OR-Tools": reporting(PYTHON, "benches/peers/or_tools.py"),
  LEMON: reporting(lemon),
  process: whole("solve"),
  json: whole("solve", "--json"),
  wasm: reporting(process.execPath, "benches/time-wasm.mjs"),
};

/** The best of several runs. They take turns, so that a slow minute falls on all alike. */
function race(file) {
  const best = {};
  for (let turn = 0; turn < Number(options.runs); turn++) {
    for (const [name, contestant] of Object.entries(CONTESTANTS)) {
      const result = best[name]?.failure ? best[name] : contestant(file);
      if (!(best[name]?.ms <= result.ms)) best[name] = result;
    }
  }
  const answers = new Set(Object.values(best).flatMap(({ x }) => x ?? []));
  if (answers.size !== 1) stop(`The solvers disagree on ${file}: ${JSON.stringify(best)}`);
  return best;
}

function peakKilobytes(file) {
  return Number(spawnOn(file, "/usr/bin/time", ["-f", "%M", command], "ignore").stderr?.trim().split("\n").at(-1));
}

function report(title, cases) {
  const rows = {};
  const ratios = { "÷ faster peer": [], "process ÷ OR-Tools": [], "json ÷ process": [], "wasm ÷ json": [] };
  for (const [name, file] of cases) {
    const best = race(file);
    const ms = (contestant) => best[contestant].ms;
    const peer = Math.min(...[ms("OR-Tools"), ms("LEMON")].filter(Boolean));
    const values = [
      ms("minflow") / peer || Number.NaN,
      ms("process") / ms("OR-Tools"),
      ms("json") / ms("process"),
      ms("wasm") / ms("json"),
    ];
    rows[name] = Object.fromEntries(
      ["minflow", "OR-Tools", "LEMON"].map((key) => [key, best[key].failure ?? Number(ms(key).toPrecision(3))]),
    );
    for (const [index, key] of Object.keys(ratios).entries()) {
      rows[name][key] = Number(values[index].toFixed(2));
      if (name !== "contest" || index === 0) ratios[key].push(values[index]);
    }
    rows[name]["peak MB"] = Number((peakKilobytes(file) * 1.024e-3).toFixed(1));
  }
  const mean = (values) =>
    Number(Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length).toFixed(2));
  rows["geometric mean"] = Object.fromEntries(Object.entries(ratios).map(([key, values]) => [key, mean(values)]));
  console.log(`\n${title}; solve times in ms. The means of whole processes leave out contest, which is all start-up.`);
  console.table(rows);
}

/** The same network with its pipes and node numbers in a random order. */
function shuffled(file) {
  const mixed = (items) =>
    items
      .map((item) => [Math.random(), item])
      .sort(([one], [other]) => one - other)
      .map(([, item]) => item);
  const [header, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split(" "));
  const count = Number(header[0]);
  const numbers = [0, 1, ...mixed(Array.from({ length: count - 2 }, (_, index) => index + 2)), count];
  const lines = mixed(rows).map(([from, to, ...bounds]) => [numbers[from], numbers[to], ...bounds].join(" "));
  const target = join(WORK, `shuffled-${basename(file)}`);
  writeFileSync(target, `${header.join(" ")}\n${lines.join("\n")}\n`);
  return target;
}

if (files.length > 0)
  report(
    "Given files",
    files.map((file) => [basename(file), file]),
  );
for (const pipes of files.length > 0 ? [] : options.pipes.split(",")) {
  const arranged = options.shuffle ? shuffled : (file) => file;
  report(
    `${pipes} pipes`,
    FAMILIES.map((family) => [family, arranged(generated(family, pipes, options.seed))]),
  );
}

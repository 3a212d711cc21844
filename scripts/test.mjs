// Builds everything, then runs the Rust, Node and browser tests.
import { readdirSync } from "node:fs";
import "./build.mjs";
import { findChromium } from "./setup.mjs";
import { root, run, runTool } from "./shell.mjs";

const shown = { stdio: "inherit" };
findChromium();
run("cargo", ["test", "--locked"], shown);
runTool("typescript", "tsc", ["--project", "tests/surface"], shown);
const nodeTests = readdirSync(`${root}/tests`).filter((name) => name.endsWith(".test.mjs"));
run(process.execPath, ["--test", ...nodeTests.map((name) => `tests/${name}`)], shown);
runTool("@playwright/test", "playwright", ["test", ...process.argv.slice(2)], shown);

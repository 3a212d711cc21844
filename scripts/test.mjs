// Builds everything, then runs the Rust, Node and browser tests.
import "./build.mjs";
import { findChromium } from "./setup.mjs";
import { run, runTool } from "./shell.mjs";

const shown = { stdio: "inherit" };
findChromium();
run("cargo", ["test", "--locked"], shown);
run(process.execPath, ["--test", "tests/api.test.mjs"], shown);
runTool("@playwright/test", "playwright", ["test", ...process.argv.slice(2)], shown);

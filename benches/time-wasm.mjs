// Prints `X milliseconds` for one call of `solve`, from text to object: the work of `minflow solve --json`.
import { readFileSync } from "node:fs";
import { solve } from "minflow";

const text = readFileSync(0, "utf8");
// V8 starts wasm in its baseline compiler and optimises hot functions only for later calls.
await solve(text);
const start = performance.now();
const answer = await solve(text);
console.log(answer.x ?? "Impossible", performance.now() - start);

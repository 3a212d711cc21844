// Runs release 1's pinned client of the package, which `npm test` has compiled against today's types.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as client from "../target/release1/api.js";

for (const [name, use] of Object.entries(client))
  test(`release 1's client ${name} as it did`, () => use(assert.deepEqual));

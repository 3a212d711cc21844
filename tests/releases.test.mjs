// Runs each release's pinned client of the package, which `npm test` has compiled against today's types.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as second from "../target/clients/release2/api.js";
import * as first from "../target/release1/api.js";

for (const [index, client] of [first, second].entries()) {
  for (const [name, use] of Object.entries(client))
    test(`release ${index + 1}'s client ${name} as it did`, () => use(assert.deepEqual));
}

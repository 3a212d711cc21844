// Draws with the command, which `cargo build` must have made.
import { execFileSync } from "node:child_process";

/** The flags of each kind of figure. */
export const KINDS = {
  solution: [],
  question: ["--question"],
  "plain question": ["--question", "--look", "plain"],
  "plain solution": ["--look", "plain"],
};

export function draw(network, flags, to = "svg") {
  const command = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/minflow`;
  return String(
    execFileSync(command, ["draw", "--to", to, ...flags], { input: network, stdio: "pipe", maxBuffer: 1e9 }),
  );
}

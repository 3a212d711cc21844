// The package's entry: solve, check and draw, in Node and in browsers.
import { type Engine, explained, loadEngine } from "./engine.js";
import type { Answer, Fault, Picture } from "./wasm/types.js";

export type { Answer, Fault, Proof } from "./wasm/types.js";

/** A saved document, as an object. */
export interface NetworkDocument {
  format: "minflow";
  version: number;
  title?: string;
  note?: string;
  source: string;
  sink: string;
  nodes: { name: string; x?: number; y?: number }[];
  pipes: { from: string; to: string; lower?: number; upper: number | "inf" }[];
}

/** Text in any format, a file's bytes, or a document. */
export type Input = string | Uint8Array | NetworkDocument;

/** What bad input rejects with. Both numbers count from 1. */
export interface InputError extends Error {
  line: number;
  column: number;
}

/** The source and the sink by name, whatever the input says. */
export interface Ends {
  source?: string;
  sink?: string;
}

export interface SolveOptions extends Ends {
  /** A rate other than the minimal one. */
  rate?: number | "max";
}

export interface DrawOptions extends Ends {
  /** The default is "svg". */
  to?: Picture;
  /** Draw the bounds alone, without the answer. */
  question?: boolean;
}

function asBytes(input: Input): Uint8Array {
  if (input instanceof Uint8Array) return input;
  try {
    const unlimited = (_: string, value: unknown): unknown => (value === Infinity ? "inf" : value);
    return new TextEncoder().encode(typeof input === "string" ? input : JSON.stringify(input, unlimited, 1));
  } catch (cause) {
    throw Object.assign(new Error(`the input is not a document: ${(cause as Error).message}`), { line: 1, column: 1 });
  }
}

async function withEngine<Result>(work: (engine: Engine) => Result): Promise<Result> {
  const engine = await loadEngine();
  try {
    return work(engine);
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? explained(error, engine) : error;
  }
}

/** Finds the minimal X and a flow for it, or that there is none, with a proof. */
export async function solve(input: Input, { rate, source, sink }: SolveOptions = {}): Promise<Answer> {
  return withEngine((engine) => engine.solve(asBytes(input), rate?.toString(), source?.toString(), sink?.toString()));
}

/** Judges X and the flows, or "Impossible". Any valid minimal flow passes. */
export async function check(
  input: Input,
  answer: string,
  { source, sink }: Ends = {},
): Promise<{ ok: true } | { ok: false; fault: Fault }> {
  const fault = await withEngine((engine) =>
    engine.check(asBytes(input), String(answer), source?.toString(), sink?.toString()),
  );
  return fault ? { ok: false, fault } : { ok: true };
}

/** Draws the network as SVG or TikZ text. */
export async function draw(
  input: Input,
  { to = "svg", question = false, source, sink }: DrawOptions = {},
): Promise<string> {
  return withEngine((engine) => engine.draw(asBytes(input), to, question, source?.toString(), sink?.toString()));
}

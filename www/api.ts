// The package's entry: solve, check and draw, in Node and in browsers.
import { type Asked, type Engine, explained, loadEngine } from "./engine.js";
import type { Fault, Goal, GoalAnswer, Look, Picture, Proof } from "./wasm/types.js";

export type { Cut, Fault, Goal, GoalAnswer, Look, Proof } from "./wasm/types.js";

/** What a caller who names no goal gets. Pipes go by index, from 0. `maxX` is null for no limit. */
export type Answer =
  | {
      status: "solved";
      x: number;
      minX: number;
      maxX: number | null;
      flows: number[];
      saturated: number[];
      alwaysSaturated: number[];
      warnings: string[];
      proof: Proof | null;
    }
  | Extract<GoalAnswer, { status: "impossible" | "outOfRange" }>;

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

/** A saved document of any version. It has both ends or neither. */
export interface FlowDocument extends Omit<NetworkDocument, "source" | "sink" | "nodes" | "pipes"> {
  goal?: Goal;
  source?: string;
  sink?: string;
  nodes: (NetworkDocument["nodes"][number] & { demand?: number })[];
  pipes: (NetworkDocument["pipes"][number] & { flow?: number })[];
  cuts?: { name: string; nodes: string[] }[];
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

/** What to ask, whatever the input says. */
export interface GoalOptions {
  goal?: Goal;
}

/** What a column of the pipes' rows holds. "-" skips it. */
export type ColumnRole = "from" | "to" | "capacity" | "lower" | "must" | "flow" | "-";

/** How to read the input, where it does not say. */
export interface ReadOptions extends Ends {
  columns?: readonly ColumnRole[];
  /** Read each row as two opposite pipes. */
  undirected?: boolean;
  /** Leave the network without a source and a sink. */
  noEnds?: boolean;
  /** Read rows that could also be pipes as a matrix of capacities. */
  matrix?: boolean;
}

export interface FigureOptions extends DrawOptions, SolveOptions, GoalOptions, ReadOptions {
  /** The default is "pipes". */
  look?: Look;
  /** Put the reason and a key under the picture. */
  explain?: boolean;
  /** Hears of what will not print well. */
  onWarning?: (message: string) => void;
}

type Verdict = { ok: true } | { ok: false; fault: Fault };

function asked(options: SolveOptions & GoalOptions & ReadOptions): Asked {
  const [source, sink, goal, rate] = [options.source, options.sink, options.goal, options.rate].map((value) =>
    value?.toString(),
  );
  const [undirected, noEnds, matrix] = [options.undirected, options.noEnds, options.matrix].map(Boolean);
  return { source, sink, goal, rate, undirected, noEnds, matrix, columns: options.columns?.toString().split(",") };
}

function asBytes(input: Input | FlowDocument): Uint8Array {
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

// In each set of overloads the released signature is the last, since that is the one that `Parameters` reads.

/** Answers the goal, with a proof. `rate` overrides the goal. */
export function solve(
  input: Input | FlowDocument,
  options?: SolveOptions & ReadOptions & { goal?: undefined },
): Promise<Answer>;
export function solve(
  input: Input | FlowDocument,
  options: SolveOptions & ReadOptions & GoalOptions,
): Promise<GoalAnswer>;
/** Answers the input's goal. Unless it names another, that is the minimal X and a flow for it, with a proof. */
export function solve(input: Input, options?: SolveOptions): Promise<Answer>;
export function solve(
  input: Input | FlowDocument,
  options: SolveOptions & GoalOptions & ReadOptions = {},
): Promise<GoalAnswer> {
  return withEngine((engine) => engine.solve(asBytes(input), asked(options)));
}

export function check(
  input: Input | FlowDocument,
  answer: string,
  options?: ReadOptions & GoalOptions,
): Promise<Verdict>;
/** Judges X and the flows, "Impossible" or "Unlimited". Any valid flow that meets the goal passes. */
export function check(input: Input, answer: string, options?: Ends): Promise<Verdict>;
export async function check(
  input: Input | FlowDocument,
  answer: string,
  options: ReadOptions & GoalOptions = {},
): Promise<Verdict> {
  const fault = await withEngine((engine) => engine.check(asBytes(input), String(answer), asked(options)));
  return fault ? { ok: false, fault } : { ok: true };
}

export function draw(input: Input | FlowDocument, options?: FigureOptions): Promise<string>;
/** Draws the network as SVG or TikZ text. */
export function draw(input: Input, options?: DrawOptions): Promise<string>;
export async function draw(input: Input | FlowDocument, options: FigureOptions = {}): Promise<string> {
  const { to = "svg", question = false, look = "pipes", explain = false } = options;
  const { text, warnings } = await withEngine((engine) =>
    engine.draw(asBytes(input), to, question, String(look), explain, asked(options)),
  );
  for (const warning of warnings) options.onWarning?.(warning);
  return text;
}

// The package's entry: solve, check and draw, in Node and in browsers.
import { type Asked, type Engine, explained, loadEngine } from "./engine.js";
import type { Answer, ColumnRole, Fault, Goal, HeaderRole, Look, Picture, Setting, TaskName } from "./wasm/types.js";

export type {
  Answer,
  ColumnRole,
  Cut,
  Fault,
  Goal,
  HeaderRole,
  Look,
  Method,
  NodePrice,
  Proof,
  TaskName,
} from "./wasm/types.js";

/** A saved document of any version, as an object. It has both ends or neither. */
export interface NetworkDocument {
  format: "minflow";
  version: number;
  title?: string;
  note?: string;
  goal?: Goal;
  source?: string;
  sink?: string;
  nodes: { name: string; x?: number; y?: number; demand?: number }[];
  /** A two-way pipe is two opposite entries in a row, both with `twoWay`. */
  pipes: {
    from: string;
    to: string;
    lower?: number;
    upper: number | "inf";
    cost?: number;
    twoWay?: boolean;
    flow?: number;
  }[];
  cuts?: { name: string; nodes: string[] }[];
  question?: string;
  /** The tasks that are set. */
  marks?: Partial<Record<TaskName, number>>;
  hints?: boolean;
  solutions?: boolean;
  /** Whether an exercise asks for the student's number, and shows that variant. */
  variants?: boolean;
}

/** Text in any format, a file's bytes, or a document. */
export type Input = string | ArrayBuffer | ArrayBufferView | NetworkDocument;

/** What bad input rejects with. Both numbers count from 1. */
export interface InputError extends Error {
  line: number;
  column: number;
  /** Those that would settle it, the likeliest first. */
  options: Setting[];
}

/** How to read the input, and what to ask of it. Each goes before what the input says. */
export interface ReadOptions {
  goal?: Goal;
  /** Any text, such as a student's number: the same network with other numbers. */
  variant?: string | number;
  /** Several are joined by a new node, whose pipes come last. */
  source?: string | readonly string[];
  sink?: string | readonly string[];
  /** A second file, with a table of nodes. */
  nodes?: Exclude<Input, NetworkDocument>;
  /** Round amounts to this many decimal places. */
  decimals?: number;
  /** Read the rows as the possible pairs of a matching. */
  pairs?: boolean;
  /** What each number above the rows means, or that there are none, or titles. */
  header?: readonly (HeaderRole | "none" | "titles")[] | "none" | "titles";
  /** What each column of the rows holds. */
  columns?: readonly ColumnRole[];
  /** Read each row as a two-way pipe, which has a flow for each way. */
  undirected?: boolean;
  /** Leave the network without a source and a sink. */
  noEnds?: boolean;
  /** Read rows that could also be pipes as a matrix of capacities. */
  matrix?: boolean;
}

export interface SolveOptions extends ReadOptions {
  /** A rate other than the goal's. */
  rate?: number | "max";
}

export interface DrawOptions extends SolveOptions {
  /** The default is "svg". */
  to?: Picture;
  /** Draw the bounds alone, without the answer. */
  question?: boolean;
  /** The default is "pipes". */
  look?: Look;
  /** Put the reason and a key under the picture. */
  explain?: boolean;
  /** Hears of what will not print well. */
  onWarning?: (message: string) => void;
}

/** The note says that the answer had no flows. */
type Verdict = { ok: true; note?: string } | { ok: false; fault: Fault };

function asked(engine: Engine, options: SolveOptions): Asked {
  const [goal, rate, decimals, variant] = [options.goal, options.rate, options.decimals, options.variant].map((value) =>
    value?.toString(),
  );
  const [source, sink] = [options.source, options.sink].map((names) => [names ?? []].flat().map(String));
  const [undirected, noEnds, matrix, pairs] = [options.undirected, options.noEnds, options.matrix, options.pairs].map(
    Boolean,
  );
  const [header, columns] = [options.header, options.columns].map((roles) => roles?.toString().split(","));
  const nodes = options.nodes == null ? undefined : engine.decode(asBytes(options.nodes));
  return { source, sink, goal, variant, rate, decimals, nodes, undirected, noEnds, matrix, pairs, header, columns };
}

/** `instanceof` would miss a buffer from another window. */
function isBuffer(input: Input): input is ArrayBuffer {
  return Object.prototype.toString.call(input).endsWith("ArrayBuffer]");
}

function asBytes(input: Input): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (isBuffer(input)) return new Uint8Array(input);
  try {
    const unlimited = (_: string, value: unknown): unknown => (value === Infinity ? "inf" : value);
    return new TextEncoder().encode(typeof input === "string" ? input : JSON.stringify(input, unlimited, 1));
  } catch (cause) {
    const error = new Error(`the input is not a document: ${(cause as Error).message}`);
    throw Object.assign(error, { line: 1, column: 1, options: [] });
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

/** Answers the input's goal, with a flow and a proof. `rate` overrides the goal. */
export function solve(input: Input, options: SolveOptions = {}): Promise<Answer> {
  return withEngine((engine) => engine.solve(asBytes(input), asked(engine, options)));
}

/** Judges X with or without the flows and the cost, "Impossible", "Unlimited" or "Unbounded". Any best flow passes. */
export function check(input: Input, answer: string, options: ReadOptions = {}): Promise<Verdict> {
  return withEngine((engine) => engine.check(asBytes(input), String(answer), asked(engine, options)) as Verdict);
}

/** Draws the network as SVG or TikZ text. */
export async function draw(input: Input, options: DrawOptions = {}): Promise<string> {
  const { to = "svg", question = false, look = "pipes", explain = false } = options;
  const { text, warnings } = await withEngine((engine) =>
    engine.draw(asBytes(input), to, question, String(look), explain, asked(engine, options)),
  );
  for (const warning of warnings) options.onWarning?.(warning);
  return text;
}

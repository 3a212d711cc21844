// A program written against release 1's package. It must compile and pass unedited in every later release.
import {
  type Answer,
  check,
  type DrawOptions,
  draw,
  type Ends,
  type Fault,
  type Input,
  type InputError,
  type NetworkDocument,
  type Proof,
  type SolveOptions,
  solve,
} from "minflow";
import type { Equal, Holds, Same } from "./same.js";

type Range = { x: number; minX: number; maxX: number | null; proof: Proof | null; warnings: string[] };
type Flat<Type> = { [Key in keyof Type]: Type[Key] };
type With<Status> = Extract<Answer, { status: Status }>;

export type Shapes = [
  Holds<Equal<Answer["status"], "solved" | "impossible" | "outOfRange">>,
  Holds<
    Equal<
      With<"solved">,
      Flat<Range & { status: "solved"; flows: number[]; saturated: number[]; alwaysSaturated: number[] }>
    >
  >,
  Holds<Equal<With<"outOfRange">, Flat<Range & { status: "outOfRange" }>>>,
  Holds<Equal<With<"impossible">, { status: "impossible"; proof: Proof; warnings: string[] }>>,
  Holds<Equal<Proof, { kind: "surplus" | "deficit"; nodes: string[]; must: number; can: number }>>,
  Holds<Equal<Pick<Fault, "message" | "pipe" | "node">, { message: string; pipe?: number; node?: string }>>,
  Holds<Equal<Pick<InputError, "line" | "column">, { line: number; column: number }>>,
  Holds<Equal<Pick<NetworkDocument, "source" | "sink">, { source: string; sink: string }>>,
  Holds<Equal<NetworkDocument["pipes"][number]["upper"], number | "inf">>,
];

const CHAIN = "3 2 1 3\n1 2 0 9\n2 3 4 7\n";
const FLOOR: Proof = { kind: "surplus", nodes: ["3"], must: 4, can: 0 };
const DOCUMENT: NetworkDocument = {
  format: "minflow",
  version: 1,
  title: "One pipe",
  note: "What to notice.",
  source: "s",
  sink: "t",
  nodes: [{ name: "s", x: 0, y: 0 }, { name: "t", x: 300, y: 0 }, { name: "pond" }],
  pipes: [
    { from: "s", to: "t", lower: 4, upper: "inf" },
    { from: "t", to: "pond", upper: 2 },
  ],
};

export async function solves(same: Same): Promise<void> {
  const least = { x: 4, minX: 4, maxX: 7, warnings: [], proof: FLOOR };
  for (const input of [CHAIN, new TextEncoder().encode(CHAIN)] satisfies Input[]) {
    const answer: Answer = await solve(input);
    same(answer, { status: "solved", ...least, flows: [4, 4], saturated: [], alwaysSaturated: [] });
  }
  const options: SolveOptions = { rate: "max" };
  const highest: Answer = await solve(CHAIN, options);
  same(highest, { status: "solved", ...least, x: 7, flows: [7, 7], saturated: [1], alwaysSaturated: [1] });
  same(await solve(CHAIN, { rate: 3 }), { status: "outOfRange", ...least, x: 3 });
  const proof = { kind: "deficit", nodes: ["2"], must: 5, can: 1 };
  same(await solve("3 2\n1 2 1 0\n2 3 5 1"), { status: "impossible", proof, warnings: [] });

  const open: Answer = await solve(DOCUMENT);
  same(open.status === "solved" && [open.x, open.maxX, open.flows], [4, null, [4, 0]]);
  const ends: Ends = { source: "2", sink: "1" };
  const turned: Answer = await solve("2 1\n2 1 5 0", ends);
  same(turned.status === "solved" && [turned.x, turned.maxX, turned.proof], [0, 5, null]);
  const { warnings } = await solve("from,to,max,colour\ns,t,1,red");
  same(
    warnings.map((warning) => typeof warning),
    ["string"],
  );
}

export async function checks(same: Same): Promise<void> {
  same(await check(CHAIN, "4\n4 4"), { ok: true });
  same(await check(DOCUMENT, "Impossible", { source: "t", sink: "s" }), { ok: true });
  const blame = async (answer: string): Promise<unknown> => {
    const verdict = await check(CHAIN, answer);
    const fault: Fault | null = verdict.ok ? null : verdict.fault;
    return fault && [typeof fault.message, fault.pipe, fault.node];
  };
  same(await blame("8\n8 8"), ["string", 1, undefined]);
  same(await blame("4\n5 4"), ["string", undefined, "2"]);
  same(await blame("5\n5 5"), ["string", undefined, undefined]);
}

export async function draws(same: Same): Promise<void> {
  const locked = "3 2\n1 2 9 0\n2 3 4 1";
  const options: DrawOptions[] = [{}, { to: "svg", question: true }, { to: "tikz" }, { to: "tikz", question: true }];
  const figures: string[] = await Promise.all(options.map((chosen) => draw(locked, chosen)));
  same(
    figures.map((figure) => ["<svg", "data-saturated", "\\begin{tikzpicture}"].map((mark) => figure.includes(mark))),
    [
      [true, true, false],
      [true, false, false],
      [false, false, true],
      [false, false, true],
    ],
  );
  for (const figure of [...figures, await draw(locked)]) same(await solve(figure), await solve(locked));
  same((await solve(await draw(locked, { source: "3", sink: "1" }))).status, "impossible");
}

export async function rejects(same: Same): Promise<void> {
  const bad = "2 1\n1 2 x 0";
  const place = (error: InputError): unknown => [error instanceof Error, error.line, error.column];
  for (const call of [() => solve(bad), () => check(bad, "0"), () => draw(bad)])
    same(await call().then(() => null, place), [true, 2, 5]);
  same(await solve(DOCUMENT, { rate: "max" }).then(() => null, place), [true, 1, 1]);
}

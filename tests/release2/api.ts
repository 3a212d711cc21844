// A program written against what release 2 added to the package. It must compile and pass unedited in every later release.
import {
  type Answer,
  type ColumnRole,
  type Cut,
  check,
  draw,
  type FigureOptions,
  type FlowDocument,
  type Goal,
  type GoalAnswer,
  type GoalOptions,
  type Look,
  type ReadOptions,
  solve,
} from "minflow";
import type { Equal, Holds, Same } from "../release1/same.js";

const CHAIN = "3 2 1 3\n1 2 0 9\n2 3 4 7\n";
const OPEN = "2 1\n1 2 inf\n";

export async function asksForGoals(same: Same): Promise<void> {
  const goals: Goal[] = ["least", "greatest", "any"];
  const answers: GoalAnswer[] = await Promise.all(goals.map((goal) => solve(CHAIN, { goal })));
  same(
    answers.map((answer) => answer.status === "solved" && answer.x),
    [4, 7, 4],
  );
  const cut: Cut | null | undefined = answers[1]?.status === "solved" ? answers[1].cut : null;
  same(cut, { nodes: ["1", "2"], forward: 7, backward: 0, demand: 0 });
  same(await check(OPEN, "Unlimited", { goal: "greatest" }), { ok: true });
}

export async function getsUnlimitedOnlyWithAGoal(same: Same): Promise<void> {
  const options: GoalOptions = { goal: "greatest" };
  const [asked, unasked] = [await solve(OPEN, options), await solve(`# goal: greatest\n${OPEN}`, { matrix: false })];
  const types: [Holds<Equal<typeof asked, GoalAnswer>>, Holds<Equal<typeof unasked, Answer>>] = [true, true];
  same([asked, unasked.status, types], [{ status: "unlimited", minX: 0, warnings: [] }, "solved", [true, true]]);
}

export async function saysHowToRead(same: Same): Promise<void> {
  const greatest = async (text: string, options: ReadOptions): Promise<unknown> => {
    const answer = await solve(text, options);
    return answer.status === "solved" && answer.maxX;
  };
  const columns: ColumnRole[] = ["-", "to", "from", "lower", "capacity", "must", "flow"];
  same(await greatest("2 1\n9 2 1 0 5 0 3\n", { columns }), 5);
  same(await greatest("2 1\n2 1 5\n", { undirected: true }), 5);
  same(await greatest("0 3 1\n0 0 2\n0 0 0\n", { matrix: true }), 3);
  same((await solve(CHAIN, { noEnds: true })).status, "impossible");
}

export async function passesADocumentOfVersion2(same: Same): Promise<void> {
  const document: FlowDocument = {
    format: "minflow",
    version: 2,
    goal: "greatest",
    source: "s",
    sink: "t",
    nodes: [{ name: "s" }, { name: "a", demand: 1 }, { name: "b", demand: -1 }, { name: "t" }],
    pipes: [
      { from: "s", to: "a", upper: 5, flow: 1 },
      { from: "a", to: "b", upper: 9 },
      { from: "b", to: "t", upper: 9 },
    ],
    cuts: [{ name: "C1", nodes: ["s", "a"] }],
  };
  const answer = await solve(document);
  same(answer.status === "solved" && answer.flows, [5, 4, 5]);
}

export async function drawsWithOptions(same: Same): Promise<void> {
  const [look, heard]: [Look, string[]] = ["plain", []];
  const choices: FigureOptions[] = [{}, { look }, { explain: true }, { rate: 5 }, { goal: "greatest" }];
  same(new Set(await Promise.all(choices.map((options) => draw(CHAIN, options)))).size, choices.length);
  await draw("from,to,capacity\ns,泵,1\n泵,t,1\n", { to: "tikz", onWarning: (message) => heard.push(message) });
  same(heard.length > 0, true);
}

// A host page written against release 1's element. It must compile and pass unedited in every later release.
import type { Answer, NetworkDocument } from "minflow";
import type { ExerciseResult, MinFlowElement } from "minflow/element";
import type { Equal, Holds, Same } from "./same.js";

/** What only a user can do. How it is done is no part of the promise. */
export interface User {
  moveNode(name: string): Promise<void>;
  typeFlow(pipe: number, flow: number): Promise<void>;
  pickForProof(task: "minimal" | "impossible", node: string): Promise<void>;
  check(): Promise<void>;
  takeTwoHintsAndReveal(): Promise<void>;
}

export type Shapes = [
  Holds<Equal<MinFlowElement["mode"], "view" | "edit" | "explain" | "exercise">>,
  Holds<Equal<MinFlowElement["theme"], "auto" | "light" | "dark">>,
  Holds<Equal<MinFlowElement["step"], number>>,
  Holds<Equal<MinFlowElement["text"], string>>,
  Holds<Equal<MinFlowElement["document"], NetworkDocument | null>>,
  Holds<Equal<MinFlowElement["answer"], Answer | null>>,
  Holds<Equal<MinFlowElement["ready"], Promise<void>>>,
  Holds<Equal<ExerciseResult["outcome"], "correct" | "wrong" | "revealed">>,
];

const LOCKED = "3 2\n1 2 9 0\n2 3 4 1\n";
const BLOCKED = "3 2\n1 2 1 0\n2 3 5 1\n";
/** Either of the parallel pipes can be the full one. */
const TWINS = "3 3\n1 2 4 0\n1 2 4 0\n2 3 4 1\n";

async function place(attributes: string, text: string): Promise<MinFlowElement> {
  document.body.innerHTML = `<min-flow ${attributes}><pre>${text}</pre></min-flow>`;
  const flow = document.querySelector("min-flow");
  if (!flow) throw new Error("no element");
  await flow.ready;
  return flow;
}

function inside(flow: MinFlowElement, selector: string): Element[] {
  return [...(flow.shadowRoot?.querySelectorAll(selector) ?? [])];
}

function headline(flow: MinFlowElement): unknown {
  return inside(flow, "[part=answer]")[0]?.textContent;
}

function colours(flow: MinFlowElement): string {
  const painted = inside(flow, "*").map((part) => getComputedStyle(part));
  return painted.flatMap((style) => [style.fill, style.stroke, style.backgroundColor, style.fontFamily]).join();
}

export async function shows(same: Same): Promise<void> {
  const flow = await place("", TWINS);
  const values = (name: string): unknown[] => inside(flow, `svg [${name}]`).map((part) => part.getAttribute(name));
  same([flow.mode, flow.theme, flow.step, flow.text, headline(flow)], ["view", "auto", 1, TWINS, "X = 4"]);
  same([values("data-node").sort(), values("data-pipe").sort()].map(String), ["1,2,3", "0,1,2"]);
  same(inside(flow, "[data-pipe][data-saturated]").length, 2);
  same(
    inside(flow, "[data-pipe][data-always-saturated]").map((pipe) => pipe.getAttribute("data-pipe")),
    ["2"],
  );
  flow.text = BLOCKED;
  await flow.ready;
  const proof = { kind: "deficit", nodes: ["2"], must: 5, can: 1 };
  same([headline(flow), flow.answer], ["Impossible", { status: "impossible", proof, warnings: [] }]);
  flow.text = "2 1\n1 2 x 0";
  await flow.ready;
  same([flow.answer, flow.document], [null, null]);
}

export async function takesAttributesAndProperties(same: Same): Promise<void> {
  const flow = await place('mode="explain" theme="dark" step="9"', LOCKED);
  same([flow.mode, flow.theme, flow.step], ["explain", "dark", 9]);
  const dark = colours(flow);
  flow.theme = "light";
  await flow.ready;
  same([flow.getAttribute("theme"), colours(flow) === dark], ["light", false]);
  flow.step = 99;
  same(flow.step, 10);
  flow.setAttribute("step", "3");
  flow.mode = "edit";
  await flow.ready;
  same([flow.step, flow.getAttribute("mode")], [3, "edit"]);

  const made = Object.assign(document.createElement("min-flow"), { text: LOCKED });
  document.body.replaceChildren(made);
  await made.ready;
  same(made.answer?.status === "solved" && [made.answer.x, made.answer.flows], [4, [4, 4]]);
}

export async function takesStyles(same: Same): Promise<void> {
  const flow = await place('style="height: 500px"', LOCKED);
  same([flow.offsetHeight, flow.offsetWidth], [500, document.body.clientWidth]);
  for (const name of ["paper", "background", "ink", "flow", "saturated", "proof", "font"]) {
    const value = name === "font" ? "fantasy" : "rgb(1, 2, 3)";
    flow.style.setProperty(`--minflow-${name}`, value);
    same([name, colours(flow).includes(value)], [name, true]);
    flow.style.removeProperty(`--minflow-${name}`);
  }
}

export async function reportsEdits(same: Same, user: User): Promise<void> {
  let changes = 0;
  document.addEventListener("change", () => changes++);
  const flow = await place('mode="edit"', BLOCKED);
  flow.text = LOCKED;
  await flow.ready;
  const before = flow.document;
  same(changes, 0);
  await user.moveNode("2");
  const after = flow.document;
  const pipes = [
    { from: "1", to: "2", lower: 0, upper: 9 },
    { from: "2", to: "3", lower: 4, upper: 4 },
  ];
  same({ ...after, nodes: [] }, { format: "minflow", version: 1, source: "1", sink: "3", nodes: [], pipes });
  same(
    after?.nodes.map(({ name, x, y }, index) => [name, x === before?.nodes[index]?.x && y === before?.nodes[index]?.y]),
    [
      ["1", true],
      ["2", false],
      ["3", true],
    ],
  );
  same([changes > 0, flow.text], [true, LOCKED]);
  same((await place("", JSON.stringify(after))).document, after);
}

export async function reportsResults(same: Same, user: User): Promise<void> {
  const results: ExerciseResult[] = [];
  let bubbled = 0;
  document.addEventListener("result", () => bubbled++);
  const listen = async (text: string): Promise<MinFlowElement> => {
    const flow = await place('mode="exercise"', text);
    flow.addEventListener("result", (event) => results.push(event.detail));
    return flow;
  };
  same((await listen(LOCKED)).answer?.status, "solved");
  await user.typeFlow(0, 4);
  await user.check();
  await user.typeFlow(1, 4);
  await user.check();
  await user.pickForProof("minimal", "3");
  await user.check();
  await listen(BLOCKED);
  await user.pickForProof("impossible", "2");
  await user.check();
  await listen(LOCKED);
  await user.takeTwoHintsAndReveal();
  same(results, [
    { task: "flow", outcome: "wrong", hints: 0 },
    { task: "flow", outcome: "correct", hints: 0 },
    { task: "minimal", outcome: "correct", hints: 0 },
    { task: "impossible", outcome: "correct", hints: 0 },
    { task: "flow", outcome: "revealed", hints: 2 },
  ] satisfies ExerciseResult[]);
  same(bubbled, results.length);
}

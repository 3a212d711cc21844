// A host page written against what release 2 added to the element. It must compile and pass unedited in every later release.
import type { FlowElement, TaskResult } from "minflow/element";
import type { Same } from "../release1/same.js";

/** What only a user can do. How it is done is no part of the promise. */
export interface User {
  typeFlow(pipe: number, flow: number): Promise<void>;
  typeCut(name: string, value: number): Promise<void>;
  sendRoute(route: string, amount: number): Promise<void>;
  pickNode(name: string): Promise<void>;
  typePath(path: string): Promise<void>;
  /** Takes the task that follows a right answer. */
  goOn(): Promise<void>;
  chooseUnlimited(): Promise<void>;
  check(): Promise<void>;
}

const CHAIN = "3 2 1 3\n1 2 0 9\n2 3 4 7\n";
const OPEN = "2 1\n1 2 inf\n";
const QUESTION = `{"format": "minflow", "version": 2, "goal": "greatest", "source": "s", "sink": "t",
  "nodes": [{"name": "s"}, {"name": "a"}, {"name": "t"}], "cuts": [{"name": "C1", "nodes": ["s", "a"]}],
  "pipes": [{"from": "s", "to": "a", "upper": 5, "flow": 2}, {"from": "a", "to": "t", "upper": 9}]}`;

async function place(attributes: string, text: string): Promise<FlowElement> {
  document.body.innerHTML = `<min-flow ${attributes}><pre>${text}</pre></min-flow>`;
  const flow = document.querySelector<FlowElement>("min-flow");
  if (!flow) throw new Error("no element");
  await flow.ready;
  return flow;
}

const textOf = (flow: FlowElement, selector: string): unknown => flow.shadowRoot?.querySelector(selector)?.textContent;

export async function takesAGoal(same: Same): Promise<void> {
  const flow = await place('goal="greatest"', CHAIN);
  same([flow.goal, flow.answer?.status === "solved" && flow.answer.cut?.forward], ["greatest", 7]);
  flow.goal = "any";
  await flow.ready;
  same([textOf(flow, "[part=answer]"), flow.document?.goal], ["Feasible", undefined]);
  flow.goal = null;
  same(flow.goal, "least");
  same(textOf(await place('goal="greatest"', OPEN), "[part=answer]"), "Unlimited");
}

export async function takesALookARateAndAMove(same: Same): Promise<void> {
  const flow = await place('look="plain" rate="5"', CHAIN);
  same([flow.look, flow.rate, String(textOf(flow, '[data-label="0"]')).includes("5")], ["plain", 5, true]);
  const lesson = await place('mode="explain" step="6" move="1.2"', CHAIN);
  same([lesson.step, lesson.move], [6, "1.2"]);
  lesson.step = 7;
  same(lesson.move, null);
}

export async function reportsTheNewTasks(same: Same, user: User): Promise<void> {
  const results: TaskResult["task"][] = [];
  const listen = (flow: FlowElement): void =>
    flow.addEventListener("result", ({ detail }) => detail.outcome === "correct" && results.push(detail.task));
  listen(await place('mode="exercise"', QUESTION));
  for (const deed of [() => user.typeFlow(1, 2), () => user.typeCut("C1", 9), () => user.sendRoute("s a t", 3)]) {
    await deed();
    await user.check();
    await user.goOn();
  }
  await user.pickNode("s");
  await user.check();
  listen(await place('mode="exercise" goal="greatest"', OPEN));
  await user.chooseUnlimited();
  await user.typePath("1 2");
  await user.check();
  same(results, ["blanks", "cuts", "routes", "maximal", "unlimited"]);
}

// What the tasks are called when a teacher sets them, and on paper.
import type { Goal, TaskName } from "../engine.js";
import { goalOf, type State, summaryOf } from "../state/state.js";

const FLOWS: Record<Goal, string> = {
  least: "flow with the least X",
  greatest: "maximum flow",
  any: "valid flow",
};

export function taskInWords(task: TaskName, state: State): string {
  const goal = goalOf(state);
  const sought = goal === "greatest" && summaryOf(state).isMatching ? "maximum matching" : FLOWS[goal];
  const words: Record<TaskName, string> = {
    blanks: "Fill in the blanks of the flow",
    cuts: "Give the value of each named cut",
    flow: `Find a ${sought}`,
    routes: `Find a ${sought}, by augmenting paths`,
    minimal: "Prove that X cannot be smaller",
    maximal: "Prove that X cannot be greater",
    cheapest: `Find the cheapest ${sought}`,
    unlimited: "Show that X has no limit",
    impossible: "Show that no flow exists",
  };
  return words[task];
}

// What the tasks are called when a teacher sets them, and on paper.
import type { Goal, TaskName } from "../engine.js";

const FLOWS: Record<Goal, string> = {
  least: "flow with the least X",
  greatest: "maximum flow",
  any: "valid flow",
};

export function taskInWords(task: TaskName, goal: Goal): string {
  const words: Record<TaskName, string> = {
    blanks: "Fill in the blanks of the flow",
    cuts: "Give the value of each named cut",
    flow: `Find a ${FLOWS[goal]}`,
    routes: `Find a ${FLOWS[goal]}, by augmenting paths`,
    minimal: "Prove that X cannot be smaller",
    maximal: "Prove that X cannot be greater",
    cheapest: `Find the cheapest ${FLOWS[goal]}`,
    unlimited: "Show that X has no limit",
    impossible: "Show that no flow exists",
  };
  return words[task];
}

// What the page calls each goal. The rules are the engine's.
import type { Goal } from "../engine.js";

interface Words {
  /** Above the answer. */
  readonly headline: string;
  /** In the menu for a new exercise. */
  readonly short: string;
  /** Above its examples. */
  readonly group: string;
  /** The answer wherever a flow exists, for a goal that asks for no X. */
  readonly yes?: string;
  /** In place of the headline, where there are costs. */
  readonly withCosts?: string;
}

export const GOALS: Record<Goal, Words> = {
  least: { headline: "Minimal source rate", short: "least X", group: "The least flow" },
  greatest: { headline: "Maximum flow", short: "greatest X", group: "The maximum flow" },
  any: {
    headline: "Is there any flow?",
    short: "any flow",
    group: "Any flow",
    yes: "Feasible",
    withCosts: "Cheapest flow",
  },
};

export function headlineOf(goal: Goal, hasCosts: boolean): string {
  return (hasCosts && GOALS[goal].withCosts) || GOALS[goal].headline;
}

// Entering routes, sending them, and taking them back.
import type { Route } from "../../engine.js";
import { revisionOf } from "../../state/context.js";
import type { Item } from "../../state/items.js";
import { withDerived } from "../../state/shown.js";
import { goalOf, type State } from "../../state/state.js";
import type { Target } from "../../state/target.js";
import { routesOf, sheetOf, verdictOn, withAttempt } from "./state.js";

export function extendRoute(state: State, item: Item): State {
  const goal = routesOf(state) === "loops" ? undefined : goalOf(state);
  const route = revisionOf(state).extendRoute(goal, state.byMode.exercise.attempt.route, item);
  const next = withDerived(withAttempt(state, { route }));
  return sheetOf(next)?.hasArrived ? { ...next, focus: { on: "amount" } } : next;
}

/** A route that no longer fits the flow before it does not count. */
function sentRoutes(state: State): Route[] {
  return state.byMode.exercise.attempt[routesOf(state) ?? "routes"]?.slice(0, sheetOf(state)?.routes.length) ?? [];
}

export const routeActions = {
  writeRoute: (state: State, part: "route" | "amount", text: string): State => withAttempt(state, { [part]: text }),

  sendRoute(state: State, focus: Target | null): State {
    const verdict = verdictOn(state, "send");
    if (verdict.is !== "sent") return withAttempt(state, { request: "send" });
    const list = routesOf(state) ?? "routes";
    return { ...withAttempt(state, { [list]: [...sentRoutes(state), verdict.route], route: "", amount: "" }), focus };
  },

  /** Takes back what is being entered, or else the last route. */
  undoRoute(state: State): State {
    const { route, amount } = state.byMode.exercise.attempt;
    const list = routesOf(state) ?? "routes";
    return withAttempt(state, route || amount ? { route: "", amount: "" } : { [list]: sentRoutes(state).slice(0, -1) });
  },
};

// How an attempt follows an edit, an Undo or a change of goal.
import type { Route } from "../../engine.js";
import { nodeItem, pipeItem } from "../../state/items.js";
import type { Move } from "../../state/mode.js";
import { type State, withOwn } from "../../state/state.js";
import { NO_EXERCISE } from "./state.js";

type Flows = readonly (number | null)[];

function carriedFlows({ follow, isArriving }: Move, own: Flows, earlier: Flows): (number | null)[] {
  const flows = earlier.map((flow, index) => (isArriving(pipeItem(index)) ? flow : null));
  for (const [index, flow] of own.entries()) {
    const pipe = follow(pipeItem(index));
    if (pipe) flows[pipe.index] = flow;
  }
  return Array.from(flows, (flow) => flow ?? null);
}

/** A route that lost a pipe gets it back, unless the student has replaced the route since. */
function carriedRoute({ follow, isArriving }: Move, own: Route, earlier = own): Route {
  const pipes = own.pipes.flatMap((pipe) => follow(pipeItem(pipe))?.index ?? []);
  const remains = earlier.pipes.filter((pipe) => !isArriving(pipeItem(pipe)));
  const isSame = earlier !== own && earlier.amount === own.amount && String(remains) === String(pipes);
  return isSame ? earlier : { ...own, pipes };
}

/** What was entered outlives a change of the question, and only the verdicts go. Undo brings back a deleted part's. */
export function followAttempt(state: State, move: Move): State {
  const { follow, isArriving, isNewQuestion, isOtherWork, left } = move;
  const [own, base] = [state.byMode.exercise, left?.exercise ?? NO_EXERCISE];
  if (isOtherWork) return withOwn(state, "exercise", base);
  if (!isNewQuestion) return state;
  const attempt = {
    ...own.attempt,
    flows: carriedFlows(move, own.attempt.flows, base.attempt.flows),
    fills: carriedFlows(move, own.attempt.fills, base.attempt.fills),
    start: own.attempt.start && carriedFlows(move, own.attempt.start, base.attempt.start ?? []),
    routes: own.attempt.routes.map((route, place) => carriedRoute(move, route, base.attempt.routes[place])),
    cheapest: carriedFlows(move, own.attempt.cheapest ?? [], base.attempt.cheapest ?? []),
    loops: own.attempt.loops?.map((route, place) => carriedRoute(move, route, base.attempt.loops?.[place])),
    nodes: [
      ...own.attempt.nodes.flatMap((node) => follow(nodeItem(node))?.index ?? []),
      ...base.attempt.nodes.filter((node) => isArriving(nodeItem(node))),
    ],
    task: base.attempt.task,
    request: null,
  };
  const typos = own.typos.flatMap((typo) => [follow(typo.pipe)].flatMap((pipe) => (pipe ? [{ ...typo, pipe }] : [])));
  return withOwn(state, "exercise", { ...base, attempt, typos, hintsUsed: own.hintsUsed });
}

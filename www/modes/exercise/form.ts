// Flows that are typed on pipes.

import { figureOf, revisionOf } from "../../state/context.js";
import type { Item } from "../../state/items.js";
import type { Form } from "../../state/mode.js";
import { complain } from "../../state/notices.js";
import { unlessRefused } from "../../state/refusal.js";
import { type State, summaryOf, type Typing } from "../../state/state.js";
import { fieldAt, handleOf } from "../../state/target.js";
import { conclude } from "../../state/typing.js";
import { select } from "../../state/viewing.js";
import { type Exercise, listOf, typedOnPipes, withAttempt } from "./state.js";

export function takesFlow(state: State, { kind, index }: Item): boolean {
  const list = listOf(state);
  return (
    kind === "pipe" && list !== undefined && (list !== "fills" || revisionOf(state).givenFlow(index) === undefined)
  );
}

export function typosOf(state: State): Exercise["typos"] {
  return state.byMode.exercise.typos.filter(
    ({ pipe, list = "flows" }) => list === listOf(state) && takesFlow(state, pipe),
  );
}

function withFlow(state: State, pipe: Item | null, flow: number | null, text?: string): State {
  const [{ typos }, list, before] = [state.byMode.exercise, listOf(state), typedOnPipes(state)];
  if (!pipe || !list) return state;
  const flows = Array.from({ length: summaryOf(state).pipeCount }, (_, index) => before[index] ?? null);
  flows[pipe.index] = flow;
  // In a matching the student chooses pairs, and the pipes from the source and to the sink follow.
  for (const spoke of list === "fills" ? [] : revisionOf(state).spokesOf(pipe.index))
    flows[spoke.pipe] = spoke.pairs.reduce((sum, pair) => sum + (flows[pair] ?? 0), 0);
  const earlier = typosOf(state).find((typo) => typo.pipe.index === pipe.index);
  const others = typos.filter((typo) => typo !== earlier);
  return withAttempt(
    state,
    { [list]: flows },
    { typos: text === undefined ? others : [...others, { pipe, text, list }] },
  );
}

function accept(state: State, { item, texts: { flow = "" } }: Typing): State {
  return withFlow(state, item, flow.trim() ? revisionOf(state).readFlow(item?.index ?? 0, flow) : null);
}

function refuse(state: State, { item, texts: { flow = "" } }: Typing): State {
  return withFlow(state, item, null, flow);
}

function pipeName(state: State, pipe: Item | null): string | undefined {
  return figureOf(state).row(pipe?.index ?? 0)?.name;
}

export const FORM: Form = {
  accept,
  refuse,
  takes: takesFlow,
  revert(state, typing) {
    const earlier = { ...typing, texts: { flow: typing.before } };
    return unlessRefused(
      () => accept(state, earlier),
      () => refuse(state, earlier),
    );
  },
  complaint: (state, { item, error }) => `Pipe ${pipeName(state, item)} has no flow yet. ${error}`,
  done: (state, pipe) => select(state, null, handleOf(pipe)),
};

/** Leads to the first field in error, if there is one. */
export function blockedByTypo(state: State): State | undefined {
  const [typo] = typosOf(state);
  if (!typo) return;
  const text = `"${typo.text}" on pipe ${pipeName(state, typo.pipe)} is not a flow; mend it first`;
  return complain(select(select(conclude(state), null), typo.pipe, fieldAt("bar", "flow", typo.pipe)), text);
}

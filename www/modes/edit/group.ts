// Several nodes at once: selecting them, and the edits that take them all.

import type { Item } from "../../state/items.js";
import { type State, summaryOf } from "../../state/state.js";
import { SURFACE, type Target } from "../../state/target.js";
import { select, selectedNodes, selectGroup } from "../../state/viewing.js";
import { refit } from "../../state/work.js";
import { keptCut, selectedCut } from "./inquiry.js";
import { AT_REST, edit, withEditing } from "./state.js";

export function toggleNode(state: State, { index }: Item): State {
  const nodes = selectedNodes(state);
  return selectGroup(state, nodes.includes(index) ? nodes.filter((node) => node !== index) : [...nodes, index]);
}

export function enclose(state: State, nodes: readonly number[]): State {
  return selectGroup(withEditing(state, AT_REST), [...selectedNodes(state), ...nodes]);
}

export const groupActions = {
  toggleNode,
  selectMore: (state: State, focus: Target = SURFACE): State => ({
    ...selectGroup(state, selectedNodes(state), true),
    focus,
  }),
  selectAll: (state: State): State => enclose(state, [...Array(summaryOf(state).nodeCount).keys()]),
  selectCut(state: State, cut: number): State {
    if (state.group && keptCut(state)?.index === cut) return select(state, null);
    const next = selectGroup(state, summaryOf(state).cuts[cut]?.nodes ?? []);
    return { ...next, group: next.group && { ...next.group, cut } };
  },

  keepCut(state: State): State {
    const nodes = selectedCut(state);
    if (!nodes || keptCut(state)) return state;
    return edit(state, [{ addCut: nodes }], (kept) => ({ ...selectGroup(kept, nodes), focus: SURFACE }));
  },

  joinTo(state: State, end: "source" | "sink", members = selectedNodes(state)): State {
    const nodes = [...members];
    return edit(
      { ...state, notice: null },
      [end === "source" ? { joinToSource: nodes } : { joinToSink: nodes }],
      (edited) => refit(select(edited, null, SURFACE)),
    );
  },
};

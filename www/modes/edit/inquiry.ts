// What the selection asks about the answer: a pipe's range, a cut's value, or where a path runs.
import type { CutFacts, Inquiry } from "../../engine.js";
import { isSameItem } from "../../state/items.js";
import { type State, summaryOf } from "../../state/state.js";
import { selectedNodes } from "../../state/viewing.js";
import { DENSE_PIPES } from "../../state/work.js";

/** In a larger network, a pipe's range takes time and changes which pipes are on show, so it waits to be asked for. */
export function tellsUnasked(state: State): boolean {
  return summaryOf(state).pipeCount <= DENSE_PIPES;
}

/** The selected nodes, if they are a cut. */
export function selectedCut(state: State): number[] | undefined {
  const [nodes, { ends }] = [selectedNodes(state), summaryOf(state)];
  const isCut = ends && nodes.includes(ends[0]) && !nodes.includes(ends[1]);
  return isCut && (state.group || tellsUnasked(state)) ? [...nodes] : undefined;
}

/** The named cut that is selected, and its place among them. */
export function keptCut(state: State): (CutFacts & { index: number }) | undefined {
  const [{ cuts }, key] = [summaryOf(state), selectedNodes(state).join()];
  const isSelected = (one: CutFacts | undefined): boolean => one?.nodes.join() === key;
  const named = state.group?.cut ?? -1;
  const index = isSelected(cuts[named]) ? named : cuts.findIndex(isSelected);
  const cut = cuts[index];
  return cut && { ...cut, index };
}

export function inquiryOf(state: State): Inquiry | undefined {
  const [{ selection, typing, group }, { path, asked, drag }] = [state, state.byMode.edit];
  if (path) return { path };
  // While the network is being changed, the answer matters most.
  if (typing?.item || (drag && !group)) return;
  if (selection?.kind === "pipe")
    return tellsUnasked(state) || isSameItem(asked, selection) ? { pipe: selection.index } : undefined;
  const nodes = selectedCut(state);
  return nodes && { nodes };
}

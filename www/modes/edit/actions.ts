// What the user can do in Edit. Pointer, keys and buttons all come here.
import type { Edit } from "../../engine.js";
import type { Point } from "../../state/camera.js";
import { type Item, nodeItem, pipeItem } from "../../state/items.js";
import { notify, orComplain } from "../../state/notices.js";
import { openWork } from "../../state/opening.js";
import { revisionOf, type State, summaryOf } from "../../state/state.js";
import { fieldAt, handleOf, type Part, SURFACE } from "../../state/target.js";
import { conclude, dropTyping } from "../../state/typing.js";
import { select } from "../../state/viewing.js";
import { firstWork, travel } from "../../state/work.js";
import { clearSpot, freeSpot, keepInView, showNewNode, snapped } from "./placing.js";
import { AT_REST, applyEdits, change, edit, guardDraft, withEditing } from "./state.js";

const MAX_HOPS = 50;

/** Selects an item, with the focus in one of its fields. */
export function openField(state: State, item: Item, part: Part): State {
  return select(withEditing(state, AT_REST), item, fieldAt("bar", part, item));
}

/** With `isNamed`, what the user types next is its name. */
export function addNode(state: State, isNamed: boolean, at?: Point): State {
  const [node, spot] = [nodeItem(summaryOf(state).nodeCount), at ? clearSpot(state, at) : freeSpot(state)];
  return edit(state, [{ addNode: [spot.x, spot.y] }], (edited) => {
    const shown = showNewNode(edited, spot);
    return isNamed ? openField(shown, node, "name") : select(shown, node, handleOf(node));
  });
}

export function startPipe(state: State, from: Item | null): State {
  return withEditing(select(state, null, from ? handleOf(from) : state.focus), { linking: { from } });
}

/** To a node, or to a new node at a point or wherever there is room. */
export function addPipe(state: State, from: Item, to?: Item | Point): State {
  const { nodeCount, pipeCount } = summaryOf(state);
  const typeCapacity = (edited: State): State => openField(edited, pipeItem(pipeCount), "capacity");
  if (to && "kind" in to) return edit(state, [{ addPipe: [from.index, to.index] }], typeCapacity);
  const spot = to ? clearSpot(state, to) : freeSpot(state, revisionOf(state).node(from.index));
  const edits: Edit[] = [{ addNode: [spot.x, spot.y] }, { addPipe: [from.index, nodeCount] }];
  return edit(state, edits, (edited) => typeCapacity(showNewNode(edited, spot)));
}

/** A click, a tap or Enter on a node or a pipe. */
export function activate(state: State, item: Item): State {
  const { linking } = state.byMode.edit;
  if (item.kind === "pipe") return openField(state, item, "capacity");
  if (linking) return linking.from ? addPipe(state, linking.from, item) : startPipe(state, item);
  return select(state, item, handleOf(item));
}

export function moveNode(state: State, { index }: Item, { x, y }: Point, run: "drag" | "nudge"): State {
  const now = revisionOf(state).node(index);
  if (now.x === x && now.y === y) return state;
  return orComplain(state, () => applyEdits(state, [{ moveNode: [index, x, y] }], run));
}

/** Moves a node by one step, or by as many as take it past other nodes. */
function nudge(state: State, node: Item, step: Point): State {
  const from = revisionOf(state).node(node.index);
  for (let hops = 1; hops <= MAX_HOPS; hops++) {
    const to = snapped({ x: from.x + hops * step.x, y: from.y + hops * step.y });
    const clear = clearSpot(state, to, node.index);
    if (clear.x === to.x && clear.y === to.y) return keepInView(moveNode(state, node, to, "nudge"), to);
  }
  return state;
}

function remove(typedIn: State, { kind, index }: Item): State {
  const state = typedIn.typing?.error ? dropTyping(typedIn) : typedIn;
  return edit(state, [kind === "node" ? { removeNode: index } : { removePipe: index }], (edited) => {
    const pipes = summaryOf(state).pipeCount - summaryOf(edited).pipeCount;
    const along = pipes === 0 ? "" : pipes === 1 ? ", with its pipe" : `, with its ${pipes} pipes`;
    const text = kind === "pipe" ? "Pipe deleted." : `Node deleted${along}.`;
    const more = edited.notice === state.notice ? "" : ` ${edited.notice?.text ?? ""}`.trimEnd();
    return notify(
      { ...edited, focus: SURFACE },
      { text: text + more, isTimed: true, offer: { label: "Undo", action: ["undo"] } },
    );
  });
}

function travelling(direction: "undo" | "redo"): (state: State) => State {
  // Text that will not do has changed nothing, so it is what Undo takes back.
  return (state) =>
    state.typing?.error ? dropTyping(state) : travel(withEditing(conclude(state), AT_REST), direction);
}

export const editActions = {
  openField,
  addNode,
  startPipe,
  addPipe,
  activate,
  nudge,
  remove,
  undo: travelling("undo"),
  redo: travelling("redo"),
  edit: (state: State, one: Edit): State => edit(state, [one]),
  rest: (state: State): State => withEditing(state, AT_REST),
  showKeys: (state: State, showsKeys: boolean): State => withEditing(select(state, null, SURFACE), { showsKeys }),

  toggleMustFill: (state: State, { index }: Item): State =>
    edit(state, [{ setMustFill: [index, !revisionOf(state).isTicked(index)] }]),

  tidy: (state: State): State =>
    orComplain(state, () => {
      guardDraft(state, true);
      return change(conclude(state), (revision) => revision.tidy());
    }),

  reset: (state: State): State =>
    revisionOf(state) === state.original && !state.history.present.draft
      ? state
      : openWork(state, firstWork(state.original, "content")),
};

// What the user can do in Edit. Pointer, keys and buttons all come here.
import type { Edit, Goal } from "../../engine.js";
import type { Point } from "../../state/camera.js";
import { figureOf, revisionOf } from "../../state/context.js";
import { type Item, indexOf, nodeItem, pipeItem } from "../../state/items.js";
import { complain, notify, orComplain, tell } from "../../state/notices.js";
import { openWork } from "../../state/opening.js";
import { goalOf, isOriginal, type Offer, type State, summaryOf } from "../../state/state.js";
import { asField, fieldAt, handleOf, type Part, SURFACE } from "../../state/target.js";
import { conclude, dropTyping } from "../../state/typing.js";
import { select, selectedNodes, viewingActions } from "../../state/viewing.js";
import { refit, travel, workFrom } from "../../state/work.js";
import { keptCut } from "./inquiry.js";
import { clearSpot, freeSpot, keepInView, showNewNode, snapped } from "./placing.js";
import { AT_REST, applyEdits, change, edit, guardDraft, mainPart, withEditing } from "./state.js";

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
  if (item.kind === "pipe") return openField(state, item, mainPart(state));
  if (linking) return linking.from ? addPipe(state, linking.from, item) : startPipe(state, item);
  return select(state, item, handleOf(item));
}

/** Takes `node` to a point, and the rest of the selection along with it. */
export function moveNode(state: State, { index }: Item, to: Point, run: "drag" | "nudge"): State {
  const from = revisionOf(state).node(index);
  if (from.x === to.x && from.y === to.y) return state;
  const edits = (state.group?.nodes ?? [index]).map((node): Edit => {
    const { x, y } = revisionOf(state).node(node);
    return { moveNode: [node, x + to.x - from.x, y + to.y - from.y] };
  });
  return orComplain(state, () => applyEdits(state, edits, run));
}

/** Moves the selected nodes off any that they have come to hide. */
export function nudgeApart(state: State): State {
  const nodes = state.group && summaryOf(state).isCrowded ? [] : selectedNodes(state);
  const edits = nodes.map((node): Edit => {
    const here = revisionOf(state).node(node);
    const [start, spot] = [snapped(here), clearSpot(state, here, node)];
    const { x, y } = spot.x === start.x && spot.y === start.y ? here : spot;
    return { moveNode: [node, x, y] };
  });
  return edits.length > 0 ? orComplain(state, () => applyEdits(state, edits, "drag")) : state;
}

/** Moves the selected nodes by one step. One node alone takes as many as bring it past other nodes. */
function nudge(state: State, step: Point): State {
  const [first] = selectedNodes(state);
  if (first === undefined) return state;
  const node = nodeItem(first);
  const from = revisionOf(state).node(node.index);
  if (state.group) return moveNode(state, node, { x: from.x + step.x, y: from.y + step.y }, "nudge");
  for (let hops = 1; hops <= MAX_HOPS; hops++) {
    const to = snapped({ x: from.x + hops * step.x, y: from.y + hops * step.y });
    const clear = clearSpot(state, to, node.index);
    if (clear.x === to.x && clear.y === to.y) return keepInView(moveNode(state, node, to, "nudge"), to);
  }
  return state;
}

function offerUndo(state: State, text: string): State {
  return notify(state, { text, isTimed: true, offers: [{ label: "Undo", action: ["undo"] }] });
}

/** Deletes what is selected. Of a named cut, that is the cut and not its nodes. */
function remove(typedIn: State): State {
  const state = typedIn.typing?.error ? dropTyping(typedIn) : typedIn;
  const cut = state.group && keptCut(state);
  if (cut)
    return edit(select(state, null, SURFACE), [{ removeCut: cut.index }], (edited) =>
      offerUndo(edited, `Cut ${cut.name} removed.`),
    );
  const [nodes, pipe] = [[...selectedNodes(state)], indexOf(state.selection, "pipe")];
  return edit(state, [pipe === null ? { removeNodes: nodes } : { removePipe: pipe }], (edited) => {
    const pipes = summaryOf(state).rowCount - summaryOf(edited).rowCount;
    const [what, whose] = nodes.length > 1 ? [`${nodes.length} nodes`, "their"] : ["Node", "its"];
    const along = pipes === 0 ? "" : `, with ${whose} ${pipes === 1 ? "pipe" : `${pipes} pipes`}`;
    const text = pipe === null ? `${what} deleted${along}.` : "Pipe deleted.";
    const more = edited.notice === state.notice ? "" : ` ${edited.notice?.text ?? ""}`.trimEnd();
    return offerUndo({ ...edited, focus: SURFACE }, text + more);
  });
}

/** A button of a pipe's bar waits until the bounds that were typed beside it will do. */
function insistOnBounds({ typing, ...state }: State): State | undefined {
  const isInBar = asField(state.focus)?.place === "bar" && typing?.item?.kind === "pipe";
  return isInBar && typing.error ? { ...state, typing: { ...typing, showsError: true } } : undefined;
}

/** A picture that was fitted stays whole, though another proof may need more room. */
function keepWhole({ camera }: State, edited: State): State {
  return { ...edited, camera };
}

type End = "source" | "sink";

const DROP_ENDS: Offer = { label: "Do without a source and a sink", action: ["edit", "dropEnds"] };

function holderOf(state: State, end: End): number | undefined {
  return summaryOf(state).ends?.[end === "source" ? 0 : 1];
}

/** Whoever wanted a second source finds the way to one here. */
function setEnd(state: State, { index }: Item, end: End): State {
  const former = holderOf(state, end);
  if (former === index) return state;
  return edit(state, [end === "source" ? { setSource: index } : { setSink: index }], (edited) => {
    if (former === undefined || summaryOf(edited).ends?.includes(former)) return edited;
    const both: Offer = { label: `Make both ${end}s`, action: ["joinTo", end, [former, index]] };
    const more = edited.notice === state.notice ? "" : (edited.notice?.text ?? "");
    const text = `Node ${revisionOf(edited).node(former).name} is no longer the ${end}. ${more}`.trimEnd();
    return notify(edited, { text, isTimed: true, offers: [both] });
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
  edit: (state: State, ...edits: Edit[]): State => insistOnBounds(state) ?? edit(state, edits),
  suggestFlow: (state: State, seed: number): State =>
    orComplain(state, () =>
      edit(select(state, null), [{ setGivenFlows: [...revisionOf(state).suggestFlow(goalOf(state), seed)] }]),
    ),
  askWhy: (state: State): State => withEditing(state, { asked: state.selection }),
  lightPath: (state: State, path: number[] | null): State => withEditing(state, { path }),

  /** The user's choice lifts the host page's. */
  chooseGoal: (state: State, goal: Goal): State =>
    goal === "least" && !summaryOf(state).ends
      ? complain(state, "the least X needs a source and a sink, and this network has none")
      : edit(select(state, null), [{ setGoal: goal }], (edited) =>
          keepWhole(state, viewingActions.overrideGoal(edited, null)),
        ),

  rewrite: (state: State, how: "feedDemands" | "keepSurplus" | "deliverMost"): State =>
    edit(select(state, null), [how], (edited) =>
      refit(how === "deliverMost" ? viewingActions.overrideGoal(edited, null) : edited),
    ),

  limitNode: (state: State, { index }: Item): State =>
    edit(state, [{ limitNode: index }], (edited) =>
      openField(summaryOf(edited).isCrowded ? edited : refit(edited), pipeItem(summaryOf(state).pipeCount), "capacity"),
    ),

  setEnd,

  /** Pressing it again only offers to drop the ends, since the cuts and the goal would go with them. */
  pressEnd: (state: State, node: Item, end: End): State =>
    holderOf(state, end) === node.index
      ? notify(state, {
          text: `Node ${revisionOf(state).node(node.index).name} is the ${end}.`,
          isTimed: true,
          offers: [...(state.notice?.offers ?? []).filter(({ action }) => action[0] === "joinTo"), DROP_ENDS],
        })
      : setEnd(state, node, end),

  rest: (state: State): State => withEditing(state, AT_REST),
  showKeys: (state: State, showsKeys: boolean): State => withEditing(select(state, null, SURFACE), { showsKeys }),

  toggleMustFill(state: State, { index }: Item): State {
    const [isOn, row] = [!revisionOf(state).isTicked(index), figureOf(state).row(index)];
    const losesBound = row && row.lower !== "0" && !row.mustFill;
    const warn = (edited: State): State =>
      losesBound ? tell(edited, `Its min was ${row.lower}, and is now ${row.capacity}.`) : edited;
    return insistOnBounds(state) ?? edit(state, [{ setMustFill: [index, isOn] }], warn);
  },

  tidy: (state: State): State =>
    orComplain(state, () => {
      guardDraft(state, true);
      return change(conclude(state), (revision) => revision.tidy());
    }),

  reset: (state: State): State =>
    isOriginal(state) ? state : openWork(state, workFrom(state, state.original, "content")),
};

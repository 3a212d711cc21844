// What taps and drags do in Edit.
import type { Hit } from "../../engine.js";
import { type Point, toPlane } from "../../state/camera.js";
import { revisionOf } from "../../state/context.js";
import { forgetTap, itemOf, slackOf } from "../../state/gestures.js";
import { withRunEnded } from "../../state/history.js";
import { type Item, isSameItem, nodeItem } from "../../state/items.js";
import type { Dragging } from "../../state/mode.js";
import type { Pointer, Tap } from "../../state/pointer.js";
import { hitAt } from "../../state/shown.js";
import { type State, summaryOf } from "../../state/state.js";
import { hover, select } from "../../state/viewing.js";
import { dropRun } from "../../state/work.js";
import { activate, addNode, addPipe, moveNode, nudgeApart, openField } from "./actions.js";
import { toggleNode } from "./group.js";
import { snapped } from "./placing.js";
import { AT_REST, withEditing } from "./state.js";

/** A pipe's loose end finds a node from further off than a press does. */
const DROP_SLACK = 1.5;

export function tap(state: State, { item, at, isDouble, isTouch, isShifted }: Tap): State {
  const { linking } = state.byMode.edit;
  if (linking && item) return activate(forgetTap(state), item);
  if (linking) return linking.from ? addPipe(forgetTap(state), linking.from, at) : withEditing(state, AT_REST);
  const adds = isShifted || state.group?.isOpen;
  if (adds && item?.kind === "node") return toggleNode(forgetTap(state), item);
  // A near miss must not cost the whole selection.
  if (adds && (isShifted || item)) return state;
  if (item) return item.kind === "node" && isDouble ? openField(state, item, "name") : activate(state, item);
  return isDouble ? addNode(state, !isTouch, at) : select(state, null);
}

export function pass(state: State, hit: Hit | null, at: Point | null): State {
  const editing = state.byMode.edit;
  const rim = hit?.kind === "rim" ? nodeItem(hit.index) : null;
  const aim = editing.linking?.from ? at : null;
  const isSame = isSameItem(rim, editing.rim) && aim === editing.aim;
  return hover(isSame ? state : withEditing(state, { rim, aim }), itemOf(hit));
}

function nodeUnder(state: State, pointer: Pointer): Item | null {
  const item = itemOf(hitAt(state, toPlane(state.camera, pointer), DROP_SLACK * slackOf(pointer)));
  return item?.kind === "node" ? item : null;
}

function release(state: State): State {
  const { drag } = state.byMode.edit;
  // In a crowd the selection is what brings out a node's pipes.
  const next = drag?.is === "moving" && !summaryOf(state).isCrowded && !state.group ? select(state, null) : state;
  return drag ? withEditing({ ...next, history: withRunEnded(next.history) }, { drag: null, aim: null }) : state;
}

export const DRAGGING: Dragging = {
  grab(state, hit, at) {
    const node = nodeItem(hit.index);
    const isMember = state.group?.nodes.includes(hit.index);
    if ((hit.kind === "rim" && !isMember) || state.byMode.edit.linking)
      return withEditing(select(state, null), { drag: { is: "linking", node, hasLeft: false } });
    const { x, y } = revisionOf(state).node(hit.index);
    return withEditing(isMember ? state : select(state, node), {
      drag: { is: "moving", node, offset: { x: x - at.x, y: y - at.y } },
    });
  },

  move(state, pointer) {
    const [{ drag }, at] = [state.byMode.edit, toPlane(state.camera, pointer)];
    if (drag?.is === "moving")
      return moveNode(state, drag.node, snapped({ x: at.x + drag.offset.x, y: at.y + drag.offset.y }), "drag");
    const target = nodeUnder(state, pointer);
    return withEditing(hover(state, target), {
      drag: drag && { ...drag, hasLeft: drag.hasLeft || !isSameItem(target, drag.node) },
      aim: at,
    });
  },

  drop(state, pointer) {
    const { drag } = state.byMode.edit;
    if (drag?.is === "moving") return release(nudgeApart(state));
    const to = nodeUnder(state, pointer) ?? toPlane(state.camera, pointer);
    return drag?.hasLeft ? addPipe(release(state), drag.node, to) : release(state);
  },

  abandon: (state) => release(dropRun(state, "drag")),
};

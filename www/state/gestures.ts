// Pointer input on the stage. Each gesture is an explicit state.
import type { Hit } from "../engine.js";
import { type Point, panned, toPlane, zoomed } from "./camera.js";
import { modeOf, revisionOf } from "./context.js";
import type { Item } from "./items.js";
import type { Gestures, Pointer } from "./pointer.js";
import { hitAt } from "./shown.js";
import { type State, summaryOf } from "./state.js";
import { SURFACE } from "./target.js";
import { focusOn } from "./typing.js";

const DOUBLE_TAP_MS = 450;

/** How far a pointer may miss or wander, in pixels. */
export function slackOf({ isTouch }: Pointer): number {
  return isTouch ? 13 : 7;
}

export function itemOf(hit: Hit | null): Item | null {
  return hit && { kind: hit.kind === "pipe" ? "pipe" : "node", index: hit.index };
}

export function canPan(state: State): boolean {
  return modeOf(state).dragging !== undefined || !state.host.isGuest || summaryOf(state).isCrowded;
}

/** Outside the editor, one finger on a picture that is all in view scrolls the page. */
function leavesScrolling(state: State, { isTouch }: Pointer): boolean {
  return isTouch && !modeOf(state).dragging && state.camera.fit === "kept" && !summaryOf(state).isCrowded;
}

/** A guess at how to read a file can only be looked at. */
export function canPick(state: State): boolean {
  return !state.reading && (modeOf(state).picks(state) || summaryOf(state).isCrowded);
}

/** Whether the pointer is down on something that the mode lets it drag. */
export function holdsNode(state: State): boolean {
  const { now } = state.gestures;
  return modeOf(state).dragging !== undefined && now.is === "pressed" && itemOf(now.hit)?.kind === "node";
}

/** Whether a drag from the background draws a box round nodes. */
export function drawsBox(state: State): boolean {
  const [{ group, reading }, { now }] = [state, state.gestures];
  const adds = now.is === "pressed" && Boolean(now.start.isShifted || group?.isOpen);
  return adds && !reading && modeOf(state).enclose !== undefined;
}

/** The next tap will not count as the second of two. */
export function forgetTap(state: State): State {
  return withGestures(state, { lastTap: null });
}

function withGestures(state: State, change: Partial<Gestures>): State {
  return { ...state, gestures: { ...state.gestures, ...change } };
}

function gap(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function finish(state: State): State {
  const idle = withGestures(state, { now: { is: "idle" } });
  return modeOf(state).hover(idle, null, null);
}

function cancelGesture(state: State): State {
  return finish(modeOf(state).dragging?.abandon(state) ?? state);
}

function beginDrag(state: State, start: Pointer, hit: Hit | null): State {
  const grip = toPlane(state.camera, start);
  const grabbed = hit && holdsNode(state) && modeOf(state).dragging?.grab(state, hit, grip);
  if (grabbed) return withGestures(grabbed, { now: { is: "dragging" } });
  return withGestures(state, {
    now: drawsBox(state) ? { is: "boxing", from: grip, to: grip } : { is: "panning", grip },
  });
}

function pinch(state: State, before: Pointer, now: Pointer): State {
  const other = state.gestures.down.find(({ id }) => id !== now.id);
  if (!other) return state;
  const middle = ({ x, y }: Point): Point => toPlane(state.camera, { x: (x + other.x) / 2, y: (y + other.y) / 2 });
  const [from, to] = [middle(before), middle(now)];
  const factor = gap(now, other) / Math.max(1, gap(before, other));
  return { ...state, camera: zoomed(panned(state.camera, from.x - to.x, from.y - to.y), factor, from) };
}

function tap(state: State, hit: Hit | null, pointer: Pointer): State {
  if (state.reading) return state;
  const { lastTap } = state.gestures;
  const isDouble =
    lastTap !== null && pointer.time - lastTap.time < DOUBLE_TAP_MS && gap(pointer, lastTap) < 2 * slackOf(pointer);
  const made = {
    item: itemOf(hit),
    at: toPlane(state.camera, pointer),
    isDouble,
    isTouch: pointer.isTouch,
    isShifted: pointer.isShifted,
  };
  return modeOf(state).tap(withGestures(state, { lastTap: isDouble ? null : pointer }), made);
}

export const gestureActions = {
  cancelGesture,

  /** Without `picks`, as for the middle button, it can only pan. */
  pointerDown(state: State, pointer: Pointer, picks: boolean): State {
    const down = [...state.gestures.down.filter(({ id }) => id !== pointer.id), pointer];
    if (down.length > 1) return withGestures(cancelGesture(state), { now: { is: "pinching" }, down });
    const hit =
      picks && canPick(state) ? hitAt(state, toPlane(state.camera, pointer), slackOf(pointer), pointer.pane) : null;
    return withGestures(focusOn(state, SURFACE), { now: { is: "pressed", start: pointer, hit }, down });
  },

  pointerMove(earlier: State, pointer: Pointer): State {
    const { now: was, down } = earlier.gestures;
    const before = down.find(({ id }) => id === pointer.id);
    const at = toPlane(earlier.camera, pointer);
    if (!before) {
      const hovers = was.is === "idle" && !pointer.isTouch && canPick(earlier);
      return hovers ? modeOf(earlier).hover(earlier, hitAt(earlier, at, slackOf(pointer), pointer.pane), at) : earlier;
    }
    const moved = withGestures(earlier, { down: down.map((other) => (other === before ? pointer : other)) });
    const hasLeft = was.is === "pressed" && gap(pointer, was.start) > slackOf(pointer) / 2;
    const state = hasLeft ? beginDrag(moved, was.start, was.hit) : moved;
    const { now } = state.gestures;
    if (now.is === "dragging") return modeOf(state).dragging?.move(state, pointer) ?? state;
    if (now.is === "boxing") return withGestures(state, { now: { ...now, to: at } });
    if (!canPan(state)) return state;
    if (now.is === "panning" && !leavesScrolling(state, pointer))
      return { ...state, camera: panned(state.camera, now.grip.x - at.x, now.grip.y - at.y) };
    return now.is === "pinching" ? pinch(state, before, pointer) : state;
  },

  pointerUp(earlier: State, pointer: Pointer, isCancelled: boolean): State {
    const { now, down } = earlier.gestures;
    if (!down.some(({ id }) => id === pointer.id)) return earlier;
    const state = withGestures(earlier, { down: down.filter(({ id }) => id !== pointer.id) });
    if (now.is === "pressed" && !isCancelled) return finish(tap(state, now.hit, pointer));
    if (now.is === "boxing" && !isCancelled) {
      const nodes = revisionOf(state).nodesWithin(now.from.x, now.from.y, now.to.x, now.to.y);
      return finish(modeOf(state).enclose?.(state, [...nodes]) ?? state);
    }
    const dropped = now.is === "dragging" && !isCancelled && modeOf(state).dragging?.drop(state, pointer);
    return dropped ? finish(dropped) : cancelGesture(state);
  },

  pointerLeave: (state: State): State =>
    state.gestures.now.is === "idle" ? modeOf(state).hover(state, null, null) : state,
};

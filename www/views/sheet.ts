// The area under the pointer. It turns pointer events into plain data for the state.
import { html, type TemplateResult } from "lit";
import type { Dispatch } from "../state/action.js";
import { type Point, toPlane } from "../state/camera.js";
import { modeOf } from "../state/context.js";
import { canPan, canPick, drawsBox, holdsNode } from "../state/gestures.js";
import type { Pointer } from "../state/pointer.js";
import type { State } from "../state/state.js";
import { diagram } from "./diagram.js";

const PIXELS_PER_LINE = 30;
/** A trackpad's pinch comes as a wheel with Ctrl, in small steps. */
const PINCH_GAIN = 4;
const MAX_WHEEL_PIXELS = 120;
const PIXELS_PER_E_FOLD = 500;

/** The sheet's box on screen has any scaling by the host in it, which a slide deck needs. */
function placeOf({ camera }: State, { currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return { x: ((clientX - left) / width) * camera.width, y: ((clientY - top) / height) * camera.height };
}

function pointerOf(state: State, pane: number, event: PointerEvent): Pointer {
  return {
    ...placeOf(state, event),
    pane,
    id: event.pointerId,
    isTouch: event.pointerType === "touch",
    isShifted: event.shiftKey,
    time: event.timeStamp,
  };
}

export function sheet(state: State, dispatch: Dispatch, pane: number): TemplateResult {
  const down = (event: PointerEvent): void => {
    if (event.button > 1 || !(canPan(state) || canPick(state))) return;
    event.stopPropagation();
    // The mouse events that follow a tap would take the focus from the field that the tap opens.
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    dispatch("pointerDown", pointerOf(state, pane, event), event.button === 0);
  };
  const up = (event: PointerEvent): void =>
    dispatch("pointerUp", pointerOf(state, pane, event), event.type === "pointercancel");
  const wheel = (event: WheelEvent): void => {
    if (!canPan(state) || (state.host.isGuest && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE) * (event.ctrlKey ? PINCH_GAIN : 1);
    const factor = Math.exp(-Math.max(-MAX_WHEEL_PIXELS, Math.min(MAX_WHEEL_PIXELS, pixels)) / PIXELS_PER_E_FOLD);
    dispatch("zoom", factor, toPlane(state.camera, placeOf(state, event)));
  };
  // Keeps the host from scrolling or swiping under a finger that holds a node, and under two fingers.
  const touch = (event: TouchEvent): void => {
    const { is } = state.gestures.now;
    if (event.cancelable && (holdsNode(state) || drawsBox(state) || (is === "pinching" && canPan(state))))
      event.preventDefault();
    if (is !== "idle") event.stopPropagation();
  };
  return html`<div class="sheet ${modeOf(state).scenery(state).cursor ?? ""} ${state.history.present.draft ? "stale" : ""}"
    @pointerdown=${down} @pointermove=${(event: PointerEvent) => dispatch("pointerMove", pointerOf(state, pane, event))}
    @pointerup=${up} @pointercancel=${up} @pointerleave=${() => dispatch("pointerLeave")}
    @wheel=${{ handleEvent: wheel, passive: false }} @touchstart=${{ handleEvent: touch, passive: false }}>${diagram(state, pane)}</div>`;
}

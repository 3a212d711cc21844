// What keys do. One table for each mode gives both the behaviour and the list that `?` shows.
import type { Action } from "./action.js";
import type { Point } from "./camera.js";
import { modeOf } from "./context.js";
import type { Binding, Key } from "./mode.js";
import type { State } from "./state.js";
import { asField } from "./target.js";

const PAN_PIXELS = 60;
const ZOOM_STEP = 1.25;

export function arrowOf({ name }: Key): Point {
  return {
    x: Number(name === "arrowright") - Number(name === "arrowleft"),
    y: Number(name === "arrowdown") - Number(name === "arrowup"),
  };
}

export function isInField({ focus }: State): boolean {
  return asField(focus) !== null;
}

/** These come before a mode's keys. */
const FIRST: readonly Binding[] = [
  { keys: /^enter$/, worksInText: isInField, action: (state) => isInField(state) && ["enter"] },
  {
    keys: /^escape$/,
    worksInText: () => true,
    action: ({ gestures, typing, focus, reading }) =>
      (gestures.now.is !== "idle" && ["cancelGesture"]) ||
      ((typing || asField(focus)?.place === "bar") && ["escapeField"]) ||
      (reading && ["cancelReading"]),
  },
];

const LAST: Binding = {
  keys: /^escape$/,
  worksInText: () => true,
  action: ({ selection, group, notice, host }) =>
    ((selection || group || notice) && ["clear"]) || (host.isPresenting && ["present", false]),
};

/** With only a clicker in hand, the way on from the answer is its lesson. */
export const INTO_LESSON: Binding = {
  keys: /^pagedown$/,
  action: ({ host }) => host.isPresenting && ["setMode", "explain"],
};

export const CAMERA_KEYS: readonly Binding[] = [
  {
    keys: /^[-+=]$/,
    listed: ["+ −", "Zoom"],
    action: (_, { name }) => ["zoom", name === "-" ? 1 / ZOOM_STEP : ZOOM_STEP],
  },
  { keys: /^f$/, listed: ["F", "Fit the picture"], action: () => ["fit"] },
  {
    keys: /^arrow/,
    action: ({ focus, camera }, key) => {
      const [{ x, y }, step] = [arrowOf(key), PAN_PIXELS / camera.zoom];
      return (focus?.on === "surface" || focus?.on === "handle") && ["pan", x * step, y * step];
    },
  },
];

export function resolveKey(state: State, key: Key): { action: Action; isTyped: boolean } | undefined {
  for (const binding of [...FIRST, ...(state.reading ? CAMERA_KEYS : modeOf(state).keys(state)), LAST]) {
    const applies = binding.keys.test(key.name) && (!key.isInText || binding.worksInText?.(state));
    const action = applies && binding.action(state, key);
    if (action) return { action, isTyped: binding.isTyped ?? false };
  }
}

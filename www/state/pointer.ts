// Pointers on the stage, and the gesture that they make.
import type { Hit } from "../engine.js";
import type { Point } from "./camera.js";
import type { Item } from "./items.js";

/** Its place is in CSS pixels on its pane. */
export interface Pointer extends Point {
  readonly pane?: number;
  readonly id: number;
  readonly isTouch: boolean;
  readonly isShifted?: boolean;
  readonly time: number;
}

export interface Tap {
  readonly item: Item | null;
  /** In the plane. */
  readonly at: Point;
  readonly isDouble: boolean;
  readonly isTouch: boolean;
  readonly isShifted?: boolean;
}

type Gesture =
  | { readonly is: "idle" | "pinching" | "dragging" }
  | { readonly is: "pressed"; readonly start: Pointer; readonly hit: Hit | null }
  | { readonly is: "panning"; readonly grip: Point }
  | { readonly is: "boxing"; readonly from: Point; readonly to: Point };

export interface Gestures {
  readonly now: Gesture;
  readonly down: readonly Pointer[];
  readonly lastTap: Pointer | null;
}

export const NO_GESTURES: Gestures = { now: { is: "idle" }, down: [], lastTap: null };

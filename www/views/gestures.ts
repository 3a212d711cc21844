// Turns pointer input on the stage into commands. Each gesture is an explicit state.
import type { Hit } from "../engine.js";
import type { Item } from "../state/looking.js";
import type { Point } from "./camera.js";
import type { Commands } from "./commands.js";

type Gesture =
  | { is: "idle" }
  | { is: "pressed"; at: Point; hit: Hit | null; event: PointerEvent }
  | { is: "panning"; grip: Point }
  | { is: "moving"; node: number; offset: Point }
  | { is: "linking"; node: number; from: Point; hasLeft: boolean }
  | { is: "pinching" };

const DOUBLE_TAP_MS = 450;

/** How far a pointer may miss or wander, in screen pixels. */
function slackOf(event: PointerEvent): number {
  return event.pointerType === "touch" ? 13 : 7;
}

function gap(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

function itemOf(hit: Hit | null): Item | null {
  return hit && { kind: hit.kind === "pipe" ? "pipe" : "node", index: hit.index };
}

export class Gestures {
  private gesture: Gesture = { is: "idle" };
  private readonly pointers = new Map<number, PointerEvent>();
  private lastTap?: PointerEvent;

  /** A guest leaves the wheel, and a finger on the background, to the host page. */
  constructor(
    private readonly commands: Commands,
    private readonly isGuest: () => boolean,
  ) {}

  private get canEdit(): boolean {
    return this.commands.session.looking.mode === "edit";
  }

  private get canPan(): boolean {
    return this.canEdit || !this.isGuest() || this.commands.session.summary.isCrowded;
  }

  private get canPick(): boolean {
    return this.canEdit || this.commands.session.hidesAnswer || this.commands.session.summary.isCrowded;
  }

  down(event: PointerEvent): void {
    if (event.button > 1 || !(this.canPan || this.canPick)) return;
    const { diagram } = this.commands;
    const surface = event.currentTarget as HTMLElement;
    event.stopPropagation();
    // The mouse events that follow a tap would take the focus from the field that the tap opens.
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, event);
    if (this.pointers.size > 1) {
      this.cancel();
      this.gesture = { is: "pinching" };
      return;
    }
    surface.querySelector("svg")?.focus({ preventScroll: true });
    const at = diagram.toPlane(event);
    this.gesture = {
      is: "pressed",
      at,
      event,
      hit: event.button === 0 && this.canPick ? diagram.hit(at, slackOf(event)) : null,
    };
  }

  move(event: PointerEvent): void {
    const { diagram, session } = this.commands;
    const at = diagram.toPlane(event);
    const before = this.pointers.get(event.pointerId);
    if (before) this.pointers.set(event.pointerId, event);
    if (this.gesture.is === "pressed" && gap(event, this.gesture.event) > slackOf(event) / 2)
      this.gesture = this.dragFrom(this.gesture);
    const { gesture } = this;
    if (gesture.is === "idle") {
      if (this.canPick && event.pointerType !== "touch") this.hover(diagram.hit(at, slackOf(event)), at);
    } else if (gesture.is === "panning") {
      if (this.canPan) this.commands.pan(gesture.grip.x - at.x, gesture.grip.y - at.y);
    } else if (gesture.is === "moving") {
      this.commands.moveNode(gesture.node, { x: at.x + gesture.offset.x, y: at.y + gesture.offset.y }, "drag");
    } else if (gesture.is === "linking") {
      const target = this.nodeAt(at, event);
      gesture.hasLeft ||= target !== gesture.node;
      diagram.ghost = { from: gesture.from, to: at };
      session.look({ hover: target === null ? null : { kind: "node", index: target } });
    } else if (gesture.is === "pinching" && before && this.canPan) {
      this.pinch(before, event);
    }
  }

  up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId)) return;
    const { gesture, commands } = this;
    const at = commands.diagram.toPlane(event);
    if (event.type === "pointercancel") this.cancel();
    else if (gesture.is === "pressed") this.tap(gesture.hit, at, event);
    else if (gesture.is === "linking" && gesture.hasLeft) commands.addPipe(gesture.node, this.nodeAt(at, event) ?? at);
    this.finish();
  }

  leave(): void {
    if (this.gesture.is === "idle") this.hover(null);
  }

  /** Drops the gesture under way, and returns whether there was one. */
  cancel(): boolean {
    const wasActive = this.gesture.is !== "idle";
    this.commands.session.cancel("drag");
    this.finish();
    return wasActive;
  }

  wheel(event: WheelEvent): void {
    if (!this.canPan || (this.isGuest() && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    this.commands.zoom(Math.exp(-Math.max(-120, Math.min(120, pixels)) / 500), this.commands.diagram.toPlane(event));
  }

  /** Keeps the host from scrolling or swiping under a finger that holds a node, and under two fingers. */
  touch(event: TouchEvent): void {
    const { gesture } = this;
    const holdsNode = this.canEdit && gesture.is === "pressed" && itemOf(gesture.hit)?.kind === "node";
    if (event.cancelable && (holdsNode || (gesture.is === "pinching" && this.canPan))) event.preventDefault();
    if (gesture.is !== "idle") event.stopPropagation();
  }

  private finish(): void {
    const { diagram, session } = this.commands;
    if (this.gesture.is === "moving") {
      session.history.endRun();
      if (!session.summary.isCrowded) session.look({ selection: null });
    }
    this.gesture = { is: "idle" };
    Object.assign(diagram, { ghost: null, rim: null, dragged: null });
    session.look({ hover: null });
  }

  private dragFrom({ at, hit }: { at: Point; hit: Hit | null }): Gesture {
    const { session, diagram } = this.commands;
    const node = this.canEdit && hit && hit.kind !== "pipe" && session.board.node(hit.index);
    if (!node) return { is: "panning", grip: at };
    if (hit.kind === "rim" || session.looking.linking) {
      diagram.dragged = "new pipe";
      this.commands.select(null);
      return { is: "linking", node: hit.index, from: node, hasLeft: false };
    }
    diagram.dragged = "node";
    this.commands.select({ kind: "node", index: hit.index });
    return { is: "moving", node: hit.index, offset: { x: node.x - at.x, y: node.y - at.y } };
  }

  private nodeAt(at: Point, event: PointerEvent): number | null {
    const item = itemOf(this.commands.diagram.hit(at, slackOf(event) * 1.5));
    return item?.kind === "node" ? item.index : null;
  }

  private tap(hit: Hit | null, at: Point, event: PointerEvent): void {
    const { commands, lastTap } = this;
    const { linking } = commands.session.looking;
    const isDouble =
      lastTap && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && gap(event, lastTap) < 2 * slackOf(event);
    this.lastTap = isDouble || linking ? undefined : event;
    const item = itemOf(hit);
    if (item?.kind === "node" && isDouble && this.canEdit && !linking) commands.select(item, "name");
    else if (item) commands.activate(item);
    else if (linking?.from != null) commands.addPipe(linking.from, at);
    else if (isDouble && this.canEdit) commands.addNode(event.pointerType !== "touch", at);
    else commands.session.look({ selection: null, linking: null });
  }

  private hover(hit: Hit | null, at?: Point): void {
    const { diagram, session } = this.commands;
    const { hover, linking } = session.looking;
    const from = linking?.from == null ? null : session.board.node(linking.from);
    const rim = this.canEdit && hit?.kind === "rim" ? hit.index : null;
    const item = itemOf(hit);
    if (!from && !diagram.ghost && rim === diagram.rim && item?.kind === hover?.kind && item?.index === hover?.index)
      return;
    Object.assign(diagram, { rim, ghost: from && at ? { from, to: at } : null });
    session.look({ hover: item });
  }

  private pinch(before: PointerEvent, now: PointerEvent): void {
    const other = [...this.pointers.values()].find((pointer) => pointer !== now);
    if (!other) return;
    const middle = (one: PointerEvent): Point =>
      this.commands.diagram.toPlane({
        clientX: (one.clientX + other.clientX) / 2,
        clientY: (one.clientY + other.clientY) / 2,
      });
    const [from, to] = [middle(before), middle(now)];
    this.commands.pan(from.x - to.x, from.y - to.y);
    this.commands.zoom(gap(now, other) / Math.max(1, gap(before, other)), from);
  }
}

// The small bar beside the selected node or pipe, where its values are typed in place.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Handle } from "../engine.js";
import { type Box, toStage } from "../state/camera.js";
import type { Item } from "../state/items.js";
import type { State } from "../state/state.js";
import { handleOf, targetKey } from "../state/target.js";
import { drawn } from "./diagram.js";
import { errorAt } from "./field.js";

const GAP = 12;
const EDGE = 4;
const NARROW = 420;
/** The room under the stage that a docked bar may cover, and round a node for its caption. */
const FOOT = 60;
const CAPTION = 20;
/** Costs of a place, against 1 for each label that it covers or comes within `NEAR` of. */
const NODE_COST = 3;
const SQUEEZE_COST = 9;
const NEAR = 8;

export function bar(state: State, item: Item, ...rows: unknown[]): unknown {
  if (!drawn(state, item)) return nothing;
  return keyed(targetKey(handleOf(item)), card(state, "inspector", item.kind, rows));
}

/** For several nodes. It stands in a corner, clear of the next one to be picked. */
export function groupBar(state: State, ...rows: unknown[]): unknown {
  return keyed("group", card(state, "inspector for-group", "nodes", rows));
}

/** A Shift-click is meant for a node, which the bar may cover with its bin. */
function passOnShift(event: PointerEvent): void {
  if (!event.shiftKey || (event.target as Element).matches("input")) return;
  event.preventDefault();
  const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
  root.querySelector(".sheet")?.dispatchEvent(new PointerEvent(event.type, event));
}

function card(state: State, style: string, what: string, rows: unknown[]): unknown {
  const error = errorAt(state, "bar");
  return html`<div class="card ${style}" role="group" aria-label="Selected ${what}" @pointerdown=${style === "inspector" ? passOnShift : nothing}>
    ${rows.map((controls) => html`<div>${controls}</div>`)}${error ? html`<p role="alert">${error}</p>` : nothing}
  </div>`;
}

function boxOnStage({ camera, staged }: State, { rect: [left, top, right, bottom] }: Pick<Handle, "rect">): Box {
  const glyph = staged?.drawing.glyph ?? 1;
  const from = toStage(camera, { x: left * glyph, y: top * glyph });
  const to = toStage(camera, { x: right * glyph, y: bottom * glyph });
  return [from.x, from.y, to.x, to.y];
}

function costOfCovering(state: State, captions: Pick<Handle, "rect">[], [left, top, right, bottom]: Box): number {
  const count = (handles: Pick<Handle, "rect">[] = []): number =>
    handles
      .map((handle) => boxOnStage(state, handle))
      .filter(([x0, y0, x1, y1]) => x1 + NEAR > left && x0 - NEAR < right && y1 + NEAR > top && y0 - NEAR < bottom)
      .length;
  return NODE_COST * count(state.staged?.drawing.nodes) + count(state.staged?.drawing.pipes) + count(captions);
}

/** Beside the selection, where it hides least. On a narrow stage it would hide too much, and goes below it. */
export function placeBar(root: ParentNode, state: State, earlier: State | undefined): void {
  const [element, handle, { camera }] = [
    root.querySelector<HTMLElement>(".inspector"),
    drawn(state, state.selection),
    state,
  ];
  if (!element || !handle) return;
  const isSameView = earlier?.camera.centre === camera.centre && earlier.camera.width === camera.width;
  if (element.style.left && isSameView && element.matches(":hover, :focus-within")) return;
  element.style.cssText = "";
  const { offsetWidth: width, offsetHeight: height } = element;
  const [x0, y0, x1, y1] = boxOnStage(state, handle);
  const captions = [...root.querySelectorAll<SVGGElement>("[data-caption]")].map((caption) => {
    const { x, y, width, height } = caption.getBBox();
    return { rect: [x, y, x + width, y + height] as Box };
  });
  const gap = GAP + (state.selection?.kind === "node" ? CAPTION * camera.zoom * camera.glyph : 0);
  const within = (value: number, most: number): number => Math.max(EDGE, Math.min(value, most - EDGE));
  const spots = [(x0 + x1 - width) / 2, x0 - GAP, x1 + GAP - width].flatMap((x) =>
    [y1 + gap, y0 - gap - height].map((y) => {
      const [left, top] = [within(x, camera.width - width), within(y, camera.height - height)];
      return {
        left,
        top,
        cost: costOfCovering(state, captions, [left, top, left + width, top + height]) + (top === y ? 0 : SQUEEZE_COST),
      };
    }),
  );
  const docked = { left: (camera.width - width) / 2, top: camera.height - Math.max(0, height - FOOT) };
  const { left, top } =
    camera.width < NARROW ? docked : spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best));
  element.classList.toggle("docked", camera.width < NARROW);
  element.style.cssText = `left:${left}px;top:${top}px;max-width:${camera.width - left - EDGE}px`;
}

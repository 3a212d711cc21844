// Where the bar of the selection stands, so that it hides no node.
import type { Handle } from "../engine.js";
import { type Box, type Point, toStage } from "../state/camera.js";
import type { State } from "../state/state.js";
import { drawn } from "./diagram.js";

const GAP = 12;
const EDGE = 4;
const NARROW = 420;
/** The room under the stage that a docked bar may cover, and round a node for its caption. */
const FOOT = 60;
const CAPTION = 20;
/** Costs of a place, against 1 for each label that it covers or comes within `NEAR` of. */
const NODE_COST = 30;
const FAR_COST = 12;
const SQUEEZE_COST = 9;
const NEAR = 8;
const ROWS = 16;

type Thing = Pick<Handle, "rect">;
type Spot = Point & { readonly cost: number };

function boxOnStage({ camera, staged }: State, { rect: [left, top, right, bottom] }: Thing): Box {
  const glyph = staged?.drawing.glyph ?? 1;
  const from = toStage(camera, { x: left * glyph, y: top * glyph });
  const to = toStage(camera, { x: right * glyph, y: bottom * glyph });
  return [from.x, from.y, to.x, to.y];
}

function countCovered(state: State, things: readonly Thing[], [left, top, right, bottom]: Box): number {
  return things
    .map((thing) => boxOnStage(state, thing))
    .filter(([x0, y0, x1, y1]) => x1 + NEAR > left && x0 - NEAR < right && y1 + NEAR > top && y0 - NEAR < bottom)
    .length;
}

function spotsBeside(state: State, handle: Handle, width: number, height: number): Spot[] {
  const [{ camera }, [x0, y0, x1, y1]] = [state, boxOnStage(state, handle)];
  const gap = GAP + (state.selection?.kind === "node" ? CAPTION * camera.zoom * camera.glyph : 0);
  const within = (value: number, most: number): number => Math.max(EDGE, Math.min(value, most - EDGE));
  const across = [(x0 + x1 - width) / 2, x0 - GAP, x1 + GAP - width, x1 + GAP, x0 - GAP - width];
  return across.flatMap((left) =>
    [y1 + gap, y0 - gap - height].map((top) => {
      const [x, y] = [within(left, camera.width - width), within(top, camera.height - height)];
      return { x, y, cost: y === top ? 0 : SQUEEZE_COST };
    }),
  );
}

function spotsAfar({ camera }: State, width: number, height: number): Spot[] {
  const across = [(camera.width - width) / 2, EDGE, camera.width - width - EDGE];
  // A picture that fills its stage may leave room only between two rows of nodes.
  const down = [1, 0, ...Array.from({ length: ROWS - 1 }, (_, row) => (row + 1) / ROWS)];
  return down.flatMap((share, rank) =>
    across.map((x) => ({
      x,
      y: EDGE + share * (camera.height - height - 2 * EDGE),
      cost: FAR_COST + Number(rank > 1),
    })),
  );
}

/** On a narrow stage it would hide too much anywhere. It goes below, and reaches in only as far as no node is. */
function docks({ camera }: State, width: number, height: number): Spot[] {
  const x = (camera.width - width) / 2;
  return [Math.max(0, height - FOOT), -NEAR].map((reach, cost) => ({
    x,
    y: camera.height - reach,
    cost: cost * FAR_COST,
  }));
}

export function placeBar(root: ParentNode, state: State, earlier: State | undefined): void {
  const [element, { camera, staged }] = [root.querySelector<HTMLElement>(".inspector"), state];
  if (!element || !staged) return;
  const isSameView = earlier?.camera.centre === camera.centre && earlier.camera.width === camera.width;
  const isInUse = element.matches(":hover, :focus-within") && earlier?.group === state.group;
  if (element.style.left && isSameView && isInUse) return;
  element.style.cssText = "";
  const [{ offsetWidth: width, offsetHeight: height }, handle] = [element, drawn(state, state.selection)];
  const captions = [...root.querySelectorAll<SVGGElement>("[data-caption]")].map((caption): Thing => {
    const { x, y, width, height } = caption.getBBox();
    return { rect: [x, y, x + width, y + height] };
  });
  const costed = ({ x, y, cost }: Spot): Spot => {
    const count = (things: readonly Thing[]): number => countCovered(state, things, [x, y, x + width, y + height]);
    const { nodes, pipes } = staged.drawing;
    return { x, y, cost: cost + NODE_COST * count(nodes) + (handle ? count(pipes) + count(captions) : 0) };
  };
  const roomy = [...(handle ? spotsBeside(state, handle, width, height) : []), ...spotsAfar(state, width, height)];
  const spots = camera.width < NARROW ? docks(state, width, height) : roomy;
  const { x, y } = spots.map(costed).reduce((best, spot) => (spot.cost < best.cost ? spot : best));
  element.classList.toggle("docked", camera.width < NARROW);
  element.style.cssText = `left:${x}px;top:${y}px;max-width:${camera.width - x}px`;
}

// Where a node lands: on the grid, clear of other nodes, and in view.
import { type Point, panned, shows, wayTo } from "../../state/camera.js";
import { revisionOf } from "../../state/context.js";
import { hitAt } from "../../state/shown.js";
import { type State, summaryOf } from "../../state/state.js";
import { refit } from "../../state/work.js";

/** Nodes land on a grid, so that pictures come out neat. */
export const GRID = 10;
const MAX_COORDINATE = 1e9;
const NODE_SIZE = 50;
/** The least gap between nodes that the user placed, and the gap round one that the page places. */
const NARROW_GAP = 6;
const WIDE_GAP = 50;
const PIPE_LENGTH = 200;
const RINGS = 37;
const RING_WIDTH = 60;
const SPOTS_PER_RING = 8;
/** How far a free spot is from anything drawn, and a node in view from the stage's edge. */
const FREE_REACH = 85;
const MARGIN = 40;

export function snapped({ x, y }: Point): Point {
  const snap = (value: number): number =>
    Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, Math.round(value / GRID) * GRID));
  return { x: snap(x), y: snap(y) };
}

/** The nearest spot to `wish` where a node hides no other. `node` is that node, if it exists yet. */
export function clearSpot(state: State, wish: Point, node?: number, gap = NARROW_GAP): Point {
  const { x, y } = snapped(wish);
  return revisionOf(state).clearSpot(x, y, gap + NODE_SIZE * (state.camera.glyph - 1), node);
}

/** The nearest spot in view with nothing round it: to the right of `beside`, or in the middle. */
export function freeSpot(state: State, beside?: Point): Point {
  const { camera } = state;
  const start = beside ? { x: beside.x + PIPE_LENGTH, y: beside.y } : camera.centre;
  const slack = FREE_REACH * camera.zoom * (state.staged?.drawing.glyph ?? 1);
  for (let step = 0; step <= RINGS * SPOTS_PER_RING; step++) {
    // Three eighths of a turn at a time, so that nodes added in a row do not bunch.
    const [reach, angle] = [
      Math.ceil(step / SPOTS_PER_RING) * RING_WIDTH,
      (3 * (step + 1) * 2 * Math.PI) / SPOTS_PER_RING,
    ];
    const spot = { x: start.x + reach * Math.cos(angle), y: start.y + reach * Math.sin(angle) };
    if (shows(camera, spot, MARGIN) && !hitAt(state, spot, slack)) return clearSpot(state, spot);
  }
  return clearSpot(state, start, undefined, WIDE_GAP);
}

export function keepInView(state: State, spot: Point): State {
  const { x, y } = wayTo(state.camera, spot, MARGIN * state.camera.glyph);
  return x || y ? { ...state, camera: panned(state.camera, x, y) } : state;
}

/** A small network that has outgrown the view is shown whole again. */
export function showNewNode(state: State, spot: Point): State {
  if (shows(state.camera, spot, 0)) return state;
  return summaryOf(state).isCrowded ? keepInView(state, spot) : refit(state);
}

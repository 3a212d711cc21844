// Looking at a network: the selection, the camera, the rate, the filter and the table's order.
import type { Column, Filter } from "../engine.js";
import { type Point, panned, resized, shows, zoomed } from "./camera.js";
import type { ModeName } from "./contract.js";
import { withRunEnded } from "./history.js";
import { type Item, isSameItem, nodeItem } from "./items.js";
import { complain } from "./notices.js";
import { emit, type Host, revisionOf, type State, type Table } from "./state.js";
import { SURFACE, type Target } from "./target.js";
import { conclude, focusOn } from "./typing.js";
import { refit } from "./work.js";

export const MAX_RATE = 1e15;
/** Below the first zoom a found node cannot be read, so the camera comes to the second. */
const DISTANT_ZOOM = 0.25;
const READABLE_ZOOM = 0.6;

export function select(state: State, selection: Item | null, focus: Target | null = state.focus): State {
  if (isSameItem(selection, state.selection) && (selection || !state.spotlight)) return focusOn(state, focus);
  const spotlight = selection?.kind === "pipe" ? state.spotlight : selection;
  const next = conclude(state);
  return { ...next, history: withRunEnded(next.history), selection, spotlight, focus };
}

export function hover(state: State, item: Item | null): State {
  return isSameItem(item, state.hover) ? state : { ...state, hover: item };
}

export function setMode(state: State, name: ModeName): State {
  const mode = state.modes.named[name];
  if (mode === state.mode) return state;
  const left = select({ ...conclude(state), notice: null }, null, null);
  const gestures = { ...left.gestures, now: { is: "idle" } } as const;
  return emit(refit({ ...(state.mode.leave?.(left) ?? left), mode, gestures }), { kind: "mode" });
}

function withTable(state: State, change: Partial<Table>): State {
  return { ...state, table: { ...state.table, ...change } };
}

export const viewingActions = {
  setMode,
  hover,
  fit: refit,
  setHost: (state: State, change: Partial<Host>): State => ({ ...state, host: { ...state.host, ...change } }),

  visit: (state: State, item: Item): State => state.mode.visit(state, item),
  clear: (state: State): State => ({ ...select(state, null, state.selection ? SURFACE : state.focus), notice: null }),

  zoom: (state: State, factor: number, about?: Point): State => ({
    ...state,
    camera: zoomed(state.camera, factor, about),
  }),
  pan: (state: State, x: number, y: number): State => ({ ...state, camera: panned(state.camera, x, y) }),

  resize(state: State, width: number, height: number, holdsStill: boolean): State {
    const { camera } = state;
    if (width === 0 || height === 0 || (width === camera.width && height === camera.height)) return state;
    return { ...state, camera: resized(camera, width, height, holdsStill) };
  },

  /** Selects a node and brings it into view, near enough to read. */
  find(state: State, name: string): State {
    const index = revisionOf(state).find(name);
    if (index === undefined) return complain(state, `no node is named "${name}"`);
    const [node, { camera }] = [revisionOf(state).node(index), state];
    const found = select({ ...state, notice: null }, nodeItem(index));
    if (camera.zoom >= DISTANT_ZOOM && shows(camera, node, 0)) return found;
    const near = zoomed(camera, Math.max(1, READABLE_ZOOM / camera.zoom));
    return { ...found, camera: panned(near, node.x - near.centre.x, node.y - near.centre.y) };
  },

  tryRate(state: State, rate: number | null): State {
    const isOther = rate !== null && Number.isInteger(rate) && rate >= 0 && rate <= MAX_RATE;
    const least = isOther ? revisionOf(state).rates()?.minX : undefined;
    return { ...state, rate: least === undefined || rate === least ? null : rate };
  },

  setFilter: (state: State, filter: Filter): State => ({ ...select(state, null), filter }),

  sortTable: (state: State, column: Column): State =>
    withTable(state, {
      column,
      isDescending: column === state.table.column ? !state.table.isDescending : column !== "pipe",
    }),
  scrollTable: (state: State, scrollTop: number, height: number): State => withTable(state, { scrollTop, height }),
  pointAtTable: (state: State, isPointedAt: boolean): State => withTable(hover(state, null), { isPointedAt }),
};

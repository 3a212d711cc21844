// Looking at a network: the selection, the camera, the rate, the filter and the table's order.
import type { Column, Filter, Goal } from "../engine.js";
import { type Point, panned, resized, type StageSize, shows, stretched, zoomed } from "./camera.js";
import { modeOf, revisionOf } from "./context.js";
import type { ModeName } from "./contract.js";
import { withRunEnded } from "./history.js";
import { type Item, isSameItem, nodeItem } from "./items.js";
import { complain, orComplain, refusalIn } from "./notices.js";
import { emit, goalOf, type Host, type State, type Table } from "./state.js";
import { SURFACE, type Target } from "./target.js";
import { conclude, focusOn } from "./typing.js";
import { refit, tellModes } from "./work.js";

/** Below the first zoom a found node cannot be read, so the camera comes to the second. */
const DISTANT_ZOOM = 0.25;
const READABLE_ZOOM = 0.6;

export function select(state: State, selection: Item | null, focus: Target | null = state.focus): State {
  if (isSameItem(selection, state.selection) && !state.group && (selection || !state.spotlight))
    return focusOn(state, focus);
  const spotlight = selection?.kind === "pipe" ? state.spotlight : selection;
  const next = conclude(state);
  return { ...next, history: withRunEnded(next.history), selection, group: null, spotlight, focus };
}

export function selectGroup(state: State, members: Iterable<number>, isOpen = state.group?.isOpen ?? false): State {
  const nodes = [...new Set(members)].sort((one, other) => one - other);
  return { ...select(state, null), group: nodes.length > 0 ? { nodes, isOpen } : null };
}

export function selectedNodes({ group, selection }: State): readonly number[] {
  return group?.nodes ?? (selection?.kind === "node" ? [selection.index] : []);
}

export function hover(state: State, item: Item | null): State {
  return isSameItem(item, state.hover) ? state : { ...state, hover: item };
}

export function setMode(state: State, mode: ModeName): State {
  if (mode === state.mode) return state;
  const left = select(conclude({ ...state, notice: refusalIn(state) }), null, null);
  const ended = { ...left, history: withRunEnded(left.history) };
  const gestures = { ...left.gestures, now: { is: "idle" } } as const;
  return emit(refit({ ...(modeOf(state).leave?.(ended) ?? ended), mode, gestures }), { kind: "mode" });
}

function withTable(state: State, change: Partial<Table>): State {
  return { ...state, table: { ...state.table, ...change } };
}

export const viewingActions = {
  setMode,
  hover,
  fit: refit,
  setHost: (state: State, change: Partial<Host>): State => ({ ...state, host: { ...state.host, ...change } }),

  visit: (state: State, item: Item): State => modeOf(state).visit(state, item),
  clear: (state: State): State => ({
    ...select(state, null, state.selection || state.group ? SURFACE : state.focus),
    notice: null,
  }),

  zoom: (state: State, factor: number, about?: Point): State => ({
    ...state,
    camera: zoomed(state.camera, factor, about),
  }),
  pan: (state: State, x: number, y: number): State => ({ ...state, camera: panned(state.camera, x, y) }),

  present(state: State, isPresenting: boolean): State {
    if (isPresenting === state.host.isPresenting) return state;
    // The keys have to come to the element, whichever button has asked for this.
    const ready = focusOn(select(state, null), SURFACE);
    return emit(refit({ ...ready, host: { ...state.host, isPresenting } }), { kind: "present" });
  },

  resize(state: State, stage: StageSize, holdsStill: boolean): State {
    const isSame = JSON.stringify(stage) === JSON.stringify(state.camera.stage);
    if (stage.width === 0 || stage.height === 0 || isSame) return state;
    return { ...state, camera: resized(state.camera, stage, holdsStill) };
  },

  /** Selects a node and brings it into view, near enough to read. */
  find(state: State, name: string): State {
    const index = revisionOf(state).find(name);
    if (index === undefined) return complain(state, `no node is named "${name}"`);
    const [node, { camera }] = [stretched(state.camera, revisionOf(state).node(index)), state];
    const found = select({ ...state, notice: null }, nodeItem(index));
    if (camera.zoom >= DISTANT_ZOOM && shows(camera, node, 0)) return found;
    const near = zoomed(camera, Math.max(1, READABLE_ZOOM / camera.zoom));
    return { ...found, camera: panned(near, node.x - near.centre.x, node.y - near.centre.y) };
  },

  tryRate(state: State, rate: number | null): State {
    const isOther = rate !== null && revisionOf(state).takesRate(rate);
    const rates = isOther ? revisionOf(state).rates(goalOf(state)) : undefined;
    return { ...state, rate: rates && rate !== rates.best ? rate : null };
  },

  overrideGoal: (state: State, goal: Goal | null): State =>
    orComplain(state, () => {
      const next = { ...state, goal: goal ? revisionOf(state).readGoal(goal) : null };
      if (goalOf(next) === goalOf(state)) return next;
      return tellModes(
        { ...next, rate: null },
        { follow: (item) => item, isArriving: () => false, isNewQuestion: true, isOtherWork: false },
      );
    }),

  setFilter: (state: State, filter: Filter): State => ({ ...select(state, null), filter }),

  sortTable: (state: State, column: Column): State =>
    withTable(state, {
      column,
      isDescending: column === state.table.column ? !state.table.isDescending : column !== "pipe",
    }),
  scrollTable: (state: State, scrollTop: number, height: number): State => withTable(state, { scrollTop, height }),
  pointAtTable: (state: State, isPointedAt: boolean): State => withTable(hover(state, null), { isPointedAt }),
};

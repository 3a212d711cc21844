// Every move of the history, and what follows each: the selection, the focus and the modes' own state.
import type { Change, IndexMap, Revision } from "../engine.js";
import type { Id } from "./cache.js";
import { cacheOf, type Keyed, modesOf, revisionOf } from "./context.js";
import { before, type History, isIn, pushed, type Run, redone, undone, withRunDropped } from "./history.js";
import { chained, type Follow, following, type Item, NOTHING_KEPT, nodeItem, reversed, UNMOVED } from "./items.js";
import type { Move } from "./mode.js";
import { afterEdit, tell } from "./notices.js";
import { sentence } from "./sentence.js";
import { emit, goalOf, type Origin, type State, summaryOf, type Work } from "./state.js";
import { SURFACE, type Target } from "./target.js";

/** Undo keeps this many pipes and nodes over all its steps, within the two limits on steps. */
const HISTORY_ITEMS = 1_000_000;
const MIN_STEPS = 20;
const MAX_STEPS = 2000;
export const DENSE_PIPES = 300;
const DENSE_PIPES_PER_NODE = 8;
const MIN_PIPES_WORTH_KEEPING = 2;

export function firstWork(state: Keyed, revision: Revision, kind: Origin["kind"]): Work {
  return workFrom(state, cacheOf(state).keep(revision), kind);
}

export function workFrom(state: Keyed, revision: Id<Revision>, kind: Origin["kind"]): Work {
  const [summary, origin] = [cacheOf(state).get(revision).summary(), { kind, revision }];
  return { revision, summary, origin, draft: null, format: summary.textFormat, map: NOTHING_KEPT, isRearranged: true };
}

export function isUnedited({ revision, unfilled = revision, origin, draft }: Work): boolean {
  return unfilled === origin.revision && origin.kind !== "typed" && !draft;
}

export function refit(state: State): State {
  return { ...state, camera: { ...state.camera, fit: "due", extent: summaryOf(state).extent } };
}

/** The view of a network that has just arrived. A dense one starts with the pipes that decide X. */
export function lookAfresh(state: State): State {
  const [revision, summary] = [revisionOf(state), summaryOf(state)];
  const isDense = summary.pipeCount > Math.max(DENSE_PIPES, DENSE_PIPES_PER_NODE * summary.nodeCount);
  const filter = isDense && (revision.rates(goalOf(state))?.hasProof ?? true) ? "border" : "all";
  return refit({ ...state, filter });
}

/** Lets each mode's own state follow. */
export function tellModes(state: State, move: Move): State {
  return Object.values(modesOf(state).named).reduce((last, mode) => mode.follow?.(last, move) ?? last, state);
}

/** `map` leads from the present step to the next one. */
function moveTo(state: State, history: History<Work>, map: IndexMap): State {
  const [from, to] = [state.history.present, history.present];
  const follow = following(map, to.summary);
  const followed = (focus: Target | null): Target | null => {
    if (!focus || !("item" in focus) || !focus.item) return focus;
    const item = follow(focus.item);
    return item ? { ...focus, item } : SURFACE;
  };
  const isNewQuestion =
    !revisionOf(state, to).asksTheSameAs(revisionOf(state, from)) || goalOf({ ...state, history }) !== goalOf(state);
  const nodes = state.group?.nodes.flatMap((node) => follow(nodeItem(node))?.index ?? []) ?? [];
  const next: State = {
    ...state,
    history,
    selection: follow(state.selection),
    group: state.group && nodes.length > 0 ? { ...state.group, nodes: nodes.sort((one, other) => one - other) } : null,
    hover: follow(state.hover),
    spotlight: follow(state.spotlight),
    focus: followed(state.focus),
    gestures: state.gestures.now.is === "pressed" ? { ...state.gestures, now: { is: "idle" } } : state.gestures,
    rate: isNewQuestion ? null : state.rate,
    notice: afterEdit(state.notice),
    reading: null,
    listing: map.pipes || to.summary.pipeCount !== from.summary.pipeCount ? null : state.listing,
  };
  let back: Follow | undefined;
  const isArriving = (item: Item): boolean => {
    back ??= following(reversed(map), from.summary);
    return !back(item);
  };
  const move = { follow, isArriving, isNewQuestion, isOtherWork: to.origin !== from.origin, left: to.left };
  return emit(tellModes(next, move), { kind: "change" });
}

/** The history, with the modes' state noted on the step that is about to be left. */
function leaving({ history, byMode }: State): History<Work> {
  return { ...history, present: { ...history.present, left: byMode } };
}

/** Adds a step, whose map leads from the present one. */
export function push(state: State, work: Work, run?: Run): State {
  const { present } = state.history;
  const most = Math.floor(HISTORY_ITEMS / (work.summary.pipeCount + work.summary.nodeCount));
  const step = isIn(state.history, run)
    ? { ...work, map: chained(present.map, work.map), isRearranged: present.isRearranged || work.isRearranged }
    : work;
  const history = pushed(leaving(state), step, Math.min(MAX_STEPS, Math.max(MIN_STEPS, most)), run);
  return moveTo(state, history, work.map);
}

/** A step that changes something beside the revision. */
export function pushBeside(state: State, change: Pick<Work, "draft">, run?: Run): State {
  return push(state, { ...state.history.present, ...change, map: UNMOVED, isRearranged: false, left: undefined }, run);
}

/** Makes a step of what the engine changed, and says what that did beyond what was asked. */
export function commit(state: State, change: Change, beside: Pick<Work, "draft" | "format">, run?: Run): State {
  const [revision, { map, isRearranged }] = [cacheOf(state).keep(change.revision), change];
  const base = before(state.history, run);
  const { present } = state.history;
  // Another network that is typed over this one must not take its place in storage.
  const isOtherWork = change.isOtherNetwork && present.summary.pipeCount >= MIN_PIPES_WORTH_KEEPING;
  const origin: Origin = isOtherWork ? { kind: "typed", revision } : present.origin;
  const summary = change.revision.summary();
  const file = change.revision.asksTheSameAs(revisionOf(state, base)) ? base.file : undefined;
  const next = push(state, { revision, summary, origin, map, isRearranged, file, ...beside }, run);
  // The note of an example or of a host page is not the user's.
  const isNoteLost = base.summary.note && !summary.note && !["example", "content", "typed"].includes(origin.kind);
  const notices = [
    ...change.notices,
    ...(isNoteLost ? ["The note spoke of the network as it was, so it is gone"] : []),
  ];
  const told = notices.length > 0 ? tell(next, notices.map(sentence).join(" ")) : next;
  return isRearranged ? lookAfresh(told) : told;
}

/** Takes back the run under way, and leaves Redo as it was before. */
export function dropRun(state: State, run: Run): State {
  if (!isIn(state.history, run)) return state;
  return moveTo(state, withRunDropped(state.history, run), reversed(state.history.present.map));
}

export function travel(state: State, direction: "undo" | "redo"): State {
  const { past, present, future } = state.history;
  const next = (direction === "undo" ? past : future).at(-1);
  if (!next) return state;
  const [step, go] = direction === "undo" ? [present, undone] : [next, redone];
  const map = direction === "undo" ? reversed(step.map) : step.map;
  const moved = { ...moveTo(state, go(leaving(state)), map), notice: null };
  return step.isRearranged ? lookAfresh(moved) : moved;
}

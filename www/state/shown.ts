// What follows from the rest of the state: the figure, its drawing and the table's rows. Each is worked out again
// only when what it rests on has changed.
import type { Drawing, Filter, Hit, Lens, Subject } from "../engine.js";
import { written } from "./amount.js";
import { type Point, windowOf } from "./camera.js";
import { cacheOf, figureOf, modeOf, revisionOf, screenOf } from "./context.js";
import { keptWhole, withFit, withLayoutFilling } from "./fitting.js";
import { GOALS } from "./goals.js";
import { indexOf } from "./items.js";
import { goalOf, type Shown, type State, summaryOf } from "./state.js";
import { asField } from "./target.js";

export function show(state: Omit<State, "shown">, subject: Subject): Shown {
  const { revision, summary } = state.history.present;
  const figure = revisionOf(state).show(subject, state.host.look);
  const id = cacheOf(state).keep(figure);
  const hasFlow = figure.hasFlow();
  const filters: Filter[] = ["all"];
  // A filter by the answer makes no sense in a lesson, and would give it away in an exercise.
  if (summary.isCrowded && typeof subject === "object" && "answer" in subject) {
    if (hasFlow) filters.push("carrying", "saturated", "always");
    if (figure.hasProof()) filters.push("border");
  }
  const facts = {
    story: figure.story(),
    rates: revisionOf(state).rates(goalOf(state)),
    isLarge: figure.isLarge(),
    isInSeries: figure.isInSeries(),
    hasResidual: figure.hasResidual(),
    hasFlow,
    filters,
  };
  return { revision, subject: JSON.stringify([subject, state.host.look]), figure: id, ...facts };
}

/** What the goal comes to, whatever it costs. */
export function rateOf(state: State): string {
  const [{ rates }, goal] = [state.shown, goalOf(state)];
  if (!rates) return "Impossible";
  if (rates.passedLimit) return `X is above ${rates.passedLimit}`;
  return GOALS[goal].yes ?? (rates.best === null ? "Unlimited" : `X = ${written(rates.best)}`);
}

/** The cost is the headline where the goal asks for no X, or no flow is the cheapest. */
export function answerOf(state: State): string {
  const total = state.shown.rates?.total;
  return total && (GOALS[goalOf(state)].yes || total === "Unbounded") ? total : rateOf(state);
}

/** What stands under the headline. */
export function costOf(state: State): string | undefined {
  const total = state.shown.rates?.total ?? undefined;
  return total === answerOf(state) ? undefined : total;
}

/** The chosen filter, where it applies. */
export function filterOf({ filter, shown }: State): Filter {
  return shown.filters.includes(filter) ? filter : "all";
}

/** Nothing in the table may move while the user works in it. */
export function isTableHeld({ table, focus }: State): boolean {
  return table.isPointedAt || asField(focus)?.place === "row";
}

/** `slack` is in pixels on the stage. */
export function hitAt(state: State, { x, y }: Point, slack: number, pane = 0): Hit | null {
  return screenOf(state)?.hit(pane, x, y, slack / state.camera.zoom) ?? null;
}

function withFigure(state: State): State {
  const subject = modeOf(state).subject(state);
  const isCurrent =
    state.shown.revision === state.history.present.revision &&
    state.shown.subject === JSON.stringify([subject, state.host.look]);
  return isCurrent ? state : { ...state, shown: show(state, subject) };
}

function lensOf(state: State): Lens {
  const { camera, spotlight, selection } = state;
  // A small picture is the same from anywhere, so panning and selecting need no redraw.
  const lens: Lens = {
    window: [0, 0, 0, 0],
    zoom: 1,
    glyph: camera.glyph,
    stretch: camera.stretch,
    filter: "all",
    node: null,
    pipe: null,
    rough: false,
  };
  if (!summaryOf(state).isCrowded) return lens;
  const picked = { node: indexOf(spotlight, "node"), pipe: indexOf(selection, "pipe") };
  const crowded = { ...lens, ...picked, zoom: camera.zoom, filter: filterOf(state) };
  if (!state.shown.isLarge) return crowded;
  return { ...crowded, window: windowOf(camera), rough: modeOf(state).scenery(state).isMovingNode ?? false };
}

function withDrawing(unfitted: State): State {
  if (!unfitted.host.isSeen) return unfitted;
  const state = withFit(unfitted);
  const [
    {
      staged,
      shown: { figure },
    },
    lens,
  ] = [state, lensOf(state)];
  if (staged?.figure === figure && staged.lens === JSON.stringify(lens)) return state;
  const screen = figureOf(state).through(lens);
  const id = cacheOf(state).keep(screen);
  const [drawing, residual] = screen.drawings() as [Drawing, Drawing?];
  return { ...state, staged: { figure, lens: JSON.stringify(lens), screen: id, drawing, residual } };
}

function withListing(state: State): State {
  const { listing, table, shown } = state;
  const node = indexOf(state.spotlight, "node");
  const order = JSON.stringify([state.mode, state.filter, node, table.column, table.isDescending]);
  const isHeld = isTableHeld(state) || state.gestures.now.is === "dragging";
  if (listing?.order === order && (listing.figure === shown.figure || isHeld)) return state;
  const pipes = figureOf(state).rows(filterOf(state), node, table.column);
  return { ...state, listing: { figure: shown.figure, order, pipes: table.isDescending ? pipes.reverse() : pipes } };
}

export function withDerived(state: State): State {
  return withListing(keptWhole(withDrawing(withFigure(withLayoutFilling(withFigure(state)))), state.staged));
}

// How the picture takes up the stage.
import type { Leeway, Stage } from "../engine.js";
import { fitted, shows, widened } from "./camera.js";
import { cacheOf, figureOf, modeOf, revisionOf } from "./context.js";
import { type Staged, type State, summaryOf } from "./state.js";

/** A picture's bounds have this much margin to spare. */
const OVERHANG = 18;
/** Labels grow with the stage's width, within two sizes in pixels. */
const WIDTH_PER_FONT = 58;
const MIN_FONT = 12.5;
const MAX_FONT = 19;

function stageOf({ camera: { stage }, host }: State, leeway: Leeway): Stage {
  const font = host.isPresenting ? stage.font : Math.min(MAX_FONT, Math.max(MIN_FONT, stage.width / WIDTH_PER_FONT));
  return { ...stage, font, leeway, isProjected: host.isPresenting };
}

/** Where nodes can be moved, each has to be where the document says. */
function leewayOf(state: State): Leeway {
  if (state.shown.isInSeries) return summaryOf(state).isArranged ? "any" : "little";
  return state.host.isPresenting && !modeOf(state).dragging ? "little" : "none";
}

/** Positions that minflow has laid out follow the stage's shape, for as long as nobody has built on them. */
export function withLayoutFilling(state: State): State {
  const [{ camera, host, shown, history }, { present }] = [state, state.history];
  if (!host.isSeen || camera.fit !== "due" || shown.isInSeries || !present.summary.isArranged) return state;
  const filling = revisionOf(state).filling(stageOf(state, "any"));
  if (!filling) return state;
  const change = { revision: cacheOf(state).keep(filling), summary: filling.summary() };
  const work = { ...present, ...change, unfilled: present.unfilled ?? present.revision };
  return { ...state, history: { ...history, present: work } };
}

export function withFit(state: State): State {
  const { camera, shown, staged } = state;
  const isNextInSeries = shown.isInSeries && staged?.figure !== shown.figure && camera.fit === "kept";
  const hasOtherPanes = camera.panes.count !== (shown.hasResidual ? 2 : 1);
  if (camera.fit !== "due" && !isNextInSeries && !hasOtherPanes) return state;
  return { ...state, camera: fitted(camera, figureOf(state).fit(stageOf(state, leewayOf(state)))) };
}

/** A fitted picture that has outgrown the stage, by a caption say, is shown whole again. */
export function keptWhole(state: State, earlier: Staged | null): State {
  const { staged, camera } = state;
  if (!staged || staged === earlier || camera.fit !== "kept" || summaryOf(state).isCrowded) return state;
  const [left = 0, top = 0, right = 0, bottom = 0] = staged.drawing.bounds.map((side) => side * staged.drawing.glyph);
  const isWhole = shows(camera, { x: left, y: top }, -OVERHANG) && shows(camera, { x: right, y: bottom }, -OVERHANG);
  return isWhole ? state : { ...state, camera: widened(camera, [left, top, right, bottom]) };
}

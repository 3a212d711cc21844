// The picture on the stage: the engine's SVG, a canvas under it for large networks, and handles over it.
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Drawing, Handle } from "../engine.js";
import { windowOf } from "../state/camera.js";
import { modeOf, screenOf } from "../state/context.js";
import { canPick } from "../state/gestures.js";
import { type Item, isSameItem } from "../state/items.js";
import { type Staged, type State, summaryOf } from "../state/state.js";
import { handleOf, SURFACE, targetKey } from "../state/target.js";
import { easing } from "./easing.js";
import { holds, patch } from "./markup.js";

const MAX_CORNER = 25;

/** What each canvas holds now. */
const paintOn = new WeakMap<Element, { staged: Staged; theme: string }>();

export function drawn({ staged }: State, item: Item | null): Handle | undefined {
  return item ? staged?.drawing[`${item.kind}s`].find(({ index }) => index === item.index) : undefined;
}

export function drawingsOf({ staged }: State): Drawing[] {
  return [staged?.drawing, staged?.residual].filter((drawing) => drawing !== undefined);
}

/** The second pane has the residual network. The keys and the handles belong to the first. */
export function diagram(state: State, pane: number): TemplateResult | typeof nothing {
  const [{ staged, selection, hover }, mode, drawing] = [state, modeOf(state), drawingsOf(state)[pane]];
  if (!staged || !drawing) return nothing;
  const { marks = [], ghost } = mode.scenery(state);
  const [left, top, right, bottom] = windowOf(state.camera);
  const [transform, isFirst] = [`scale(${drawing.glyph})`, pane === 0];
  const [picks, { now }] = [isFirst && mode.picks(state) && !state.reading, state.gestures];
  const takesKeys = isFirst && (canPick(state) || mode.keys(state).length > 0 || state.host.isPresenting);
  const all = [[hover, "hover"] as const, [selection, "selected"] as const, ...marks];
  return html`${state.shown.isLarge ? html`<canvas></canvas>` : nothing}
    <svg class="surface" viewBox="${left} ${top} ${right - left} ${bottom - top}" data-focus=${isFirst ? targetKey(SURFACE) : nothing}
      role=${picks ? "group" : "img"} tabindex=${takesKeys ? 0 : nothing} aria-label=${isFirst ? description(state) : drawing.description}>
      <g transform=${transform} class="picture" aria-hidden="true"></g>
      <g transform=${transform} class="marks">
        ${all.map(([item, style]) => mark(drawing, item, style))}${groupMarks(state, staged)}
        ${picks ? handles(state, staged) : nothing}
      </g>
      ${now.is === "boxing" ? svg`<path class="box" d="M${now.from.x} ${now.from.y}H${now.to.x}V${now.to.y}H${now.from.x}z"/>` : nothing}
      ${ghost && svg`<path class="ghost" d="M${ghost.from.x} ${ghost.from.y}L${ghost.to.x} ${ghost.to.y}"/>`}
    </svg>`;
}

function description(state: State): string {
  const { pipeCount, nodeCount } = summaryOf(state);
  const caption = modeOf(state).scenery(state).legend === "answer" ? ` ${state.shown.story.status}.` : "";
  return `Network diagram. Nodes: ${nodeCount}. Pipes: ${pipeCount}.${caption}`;
}

/** Puts the engine's markup and paint in place, after Lit has made the frame for them. */
export function fillDiagram(root: ParentNode, state: State, theme: string, mayMove: boolean): void {
  const [{ staged }, drawings] = [state, drawingsOf(state)];
  if (!staged) return;
  for (const [pane, group] of root.querySelectorAll(".picture").entries()) {
    const markup = drawings[pane]?.svg ?? "";
    if (holds(group, markup)) continue;
    if (mayMove) easing(group, () => patch(group, markup));
    else patch(group, markup);
  }
  for (const [pane, canvas] of root.querySelectorAll("canvas").entries()) {
    const last = paintOn.get(canvas);
    // Under a drag the canvas stays as it is, since all that moves is in the SVG.
    const isCurrent =
      last?.staged === staged || (last?.staged.lens === staged.lens && state.gestures.now.is === "dragging");
    if (isCurrent && last?.theme === theme) continue;
    screenOf(state)?.paint(pane, canvas);
    paintOn.set(canvas, { staged, theme });
  }
}

/** S* and T* may be drawn more than once. */
function mark(drawing: Drawing, item: Item | null, style: string): SVGTemplateResult[] {
  return (item ? drawing[`${item.kind}s`] : [])
    .filter(({ index }) => index === item?.index)
    .map(
      (handle) =>
        svg`<g class=${style}>${handle.path ? svg`<path d=${handle.path}/>` : nothing}${outline(handle, style === "rim" ? 7 : 4)}</g>`,
    );
}

function groupMarks({ group }: State, { drawing }: Staged): SVGTemplateResult[] {
  const members = new Set(group?.nodes);
  return drawing.nodes
    .filter(({ index }) => members.has(index))
    .map((handle) => svg`<g class="selected">${outline(handle, 4)}</g>`);
}

function handles(state: State, { drawing }: Staged): SVGTemplateResult[] {
  const all = (["node", "pipe"] as const).flatMap((kind) =>
    drawing[`${kind}s`].map((handle) => ({ item: { kind, index: handle.index }, handle })),
  );
  // In a crowd, tabbing through everything helps nobody; the table and the search lead to a handle.
  const reachable = summaryOf(state).isCrowded ? all.filter(({ item }) => isSameItem(item, state.selection)) : all;
  const isMember = ({ kind, index }: Item): boolean | typeof nothing =>
    state.group && kind === "node" ? state.group.nodes.includes(index) : nothing;
  return reachable.map(
    ({
      item,
      handle,
    }) => svg`<g class="handle" tabindex="0" role="button" aria-label=${handle.name} aria-pressed=${isMember(item)}
      data-focus=${targetKey(handleOf(item))}>${outline(handle, 8)}</g>`,
  );
}

function outline({ rect: [left, top, right, bottom] }: Handle, gap: number): SVGTemplateResult {
  const radius = Math.min(MAX_CORNER, (bottom - top) / 2) + gap;
  return svg`<rect x=${left - gap} y=${top - gap} width=${right - left + 2 * gap} height=${bottom - top + 2 * gap} rx=${radius}/>`;
}

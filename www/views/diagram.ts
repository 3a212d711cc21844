// The picture on the stage: the engine's SVG, a canvas under it for large networks, and handles over it.
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Drawing, Figure, Handle, Hit, Lens } from "../engine.js";
import type { Item } from "../state/looking.js";
import type { Session } from "../state/session.js";
import { type Box, Camera, type Point } from "./camera.js";
import { paintCanvas } from "./canvas.js";

const NO_DRAWING: Drawing = { svg: "", glyph: 1e6, nodes: [], pipes: [] };

export class Diagram {
  readonly camera = new Camera();
  /** A pipe being dragged out of a node. */
  ghost: { from: Point; to: Point } | null = null;
  /** The node whose rim the pointer is on. */
  rim: number | null = null;
  /** What is being dragged. The canvas then stays as it is. */
  dragged: "node" | "new pipe" | null = null;
  private readonly surface = createRef<SVGSVGElement>();
  private readonly picture = createRef<SVGGElement>();
  private readonly canvas = createRef<HTMLCanvasElement>();
  private drawing = NO_DRAWING;
  private glyph = 1;
  private fitted = -1;
  private drawn?: { figure: Figure; lens: string };
  private shown?: { drawing: Drawing; target: SVGGElement };
  private painted = "";

  constructor(private readonly session: Session) {}

  /** Position units to one pixel of the drawing. */
  get scale(): number {
    return this.drawing.glyph / 1e6;
  }

  resize(width: number, height: number): void {
    if (width === 0 || height === 0 || (width === this.camera.width && height === this.camera.height)) return;
    Object.assign(this.camera, { width, height });
    if (this.camera.isFitted) this.fitted = -1;
    this.session.look({});
  }

  /** The stage's box on screen has any scaling by the host in it, which a slide deck needs. */
  toPlane({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = this.surface.value?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const [left, top, right, bottom] = this.camera.window;
    return {
      x: left + ((clientX - box.left) / box.width) * (right - left),
      y: top + ((clientY - box.top) / box.height) * (bottom - top),
    };
  }

  /** `slack` is in screen pixels. */
  hit({ x, y }: Point, slack: number): Hit | null {
    this.draw();
    return this.session.figure.hit(x, y, slack / this.camera.zoom);
  }

  /** Where a node or a pipe's label lies in the plane, if it is drawn. */
  boxOf(item: Item): Box | undefined {
    return this.handleOf(item)?.rect.map((value) => value * this.scale) as Box | undefined;
  }

  /** How many nodes and labels lie under a box on the stage. */
  covered([left, top, right, bottom]: Box): number {
    const isCovered = ({ rect: [x0, y0, x1, y1] }: Handle): boolean => {
      const [from, to] = [
        { x: x0, y: y0 },
        { x: x1, y: y1 },
      ].map(({ x, y }) => this.camera.toStage({ x: x * this.scale, y: y * this.scale })) as [Point, Point];
      return to.x + 8 > left && from.x - 8 < right && to.y + 8 > top && from.y - 8 < bottom;
    };
    return 3 * this.drawing.nodes.filter(isCovered).length + this.drawing.pipes.filter(isCovered).length;
  }

  private handleOf({ kind, index }: Item): Handle | undefined {
    return this.drawing[`${kind}s`].find((handle) => handle.index === index);
  }

  private draw(): void {
    const { session, camera } = this;
    const { figure } = session;
    if (this.fitted !== session.fits) {
      const [glyph, left, top, right, bottom] = figure.fit(camera.width, camera.height);
      camera.fit([left, top, right, bottom], glyph);
      this.glyph = glyph;
      this.fitted = session.fits;
    }
    // A small picture is the same from anywhere, so panning and selecting need no redraw.
    const lens: Lens = {
      window: [0, 0, 0, 0],
      zoom: 1,
      glyph: this.glyph,
      filter: session.filter,
      node: null,
      pipe: null,
      rough: false,
    };
    if (session.summary.isCrowded)
      Object.assign(lens, { zoom: camera.zoom, node: session.selected("node"), pipe: session.selected("pipe") });
    if (figure.isLarge()) Object.assign(lens, { window: camera.window, rough: this.dragged === "node" });
    if (this.drawn?.figure === figure && this.drawn.lens === JSON.stringify(lens)) return;
    this.drawing = figure.draw(lens);
    this.drawn = { figure, lens: JSON.stringify(lens) };
    if (!this.dragged) this.painted = "";
  }

  /** `onFocus` makes the handles focusable. */
  render(onFocus?: (item: Item) => void): TemplateResult {
    this.draw();
    const { selection, hover, linking, mode } = this.session.looking;
    const from = linking?.from == null ? null : ({ kind: "node", index: linking.from } as const);
    const rim = this.rim === null ? null : ({ kind: "node", index: this.rim } as const);
    const { pipeCount, nodeCount } = this.session.summary;
    const transform = `scale(${this.scale})`;
    return html`${this.session.figure.isLarge() ? html`<canvas ${ref(this.canvas)}></canvas>` : nothing}
      <svg ${ref(this.surface)} class="surface" viewBox=${this.camera.viewBox} data-focus="surface"
        role=${onFocus ? "group" : "img"} tabindex=${mode === "view" && !this.session.summary.isCrowded ? nothing : 0}
        aria-label="Network diagram. Nodes: ${nodeCount}. Pipes: ${pipeCount}.">
        <g ${ref(this.picture)} transform=${transform} class="picture" aria-hidden="true"></g>
        <g transform=${transform} class="marks">
          ${this.mark(hover, "hover")}${this.mark(selection, "selected")}${this.mark(from, "selected")}${this.mark(rim, "rim")}
          ${onFocus ? this.handles(onFocus) : nothing}
        </g>
        ${this.ghost && svg`<path class="ghost" d="M${this.ghost.from.x} ${this.ghost.from.y}L${this.ghost.to.x} ${this.ghost.to.y}"/>`}
      </svg>`;
  }

  /** Puts the engine's markup in place, after Lit has made the frame for it. */
  flush(theme: string): void {
    const target = this.picture.value;
    if (target && (this.shown?.drawing !== this.drawing || this.shown.target !== target)) {
      patch(target, this.shown?.target === target ? this.shown.drawing.svg : "", this.drawing.svg);
      this.shown = { drawing: this.drawing, target };
    }
    const state = `${theme} ${this.drawn?.lens}`;
    if (this.canvas.value && this.drawn && this.painted !== state)
      paintCanvas(this.canvas.value, this.drawn.figure, this.camera);
    this.painted = state;
  }

  private mark(item: Item | null, style: string): SVGTemplateResult | typeof nothing {
    const handle = item && this.handleOf(item);
    if (!handle) return nothing;
    return svg`<g class=${style}>${handle.path ? svg`<path d=${handle.path}/>` : nothing}${outline(handle, style === "rim" ? 7 : 4)}</g>`;
  }

  private handles(onFocus: (item: Item) => void): SVGTemplateResult[] {
    const { selection } = this.session.looking;
    const all = (["node", "pipe"] as const).flatMap((kind) =>
      this.drawing[`${kind}s`].map((handle) => ({ kind, handle })),
    );
    // In a crowd, tabbing through everything helps nobody; the table and the search lead to a handle.
    const reachable = all.filter(
      ({ kind, handle }) =>
        !this.session.summary.isCrowded || (kind === selection?.kind && handle.index === selection.index),
    );
    return reachable.map(
      ({ kind, handle }) => svg`<g class="handle" tabindex="0" role="button" aria-label=${handle.name}
        data-focus="${kind} ${handle.index}" @focusin=${() => onFocus({ kind, index: handle.index })}>${outline(handle, 8)}</g>`,
    );
  }
}

/** Replaces only the elements whose lines differ. Styling the rest again would take most of a frame. */
function patch(target: SVGGElement, before: string, after: string): void {
  const [old, lines] = [before.split("\n"), after.split("\n")];
  if (old.length !== lines.length) {
    target.innerHTML = after;
    return;
  }
  const changed = [...target.children].flatMap((child, index) =>
    old[index] === lines[index] ? [] : [{ child, line: lines[index] }],
  );
  const parser = target.cloneNode() as SVGGElement;
  parser.innerHTML = changed.map(({ line }) => line).join("");
  for (const { child } of changed) child.replaceWith(parser.firstChild ?? "");
}

function outline({ rect: [left, top, right, bottom] }: Handle, gap: number): SVGTemplateResult {
  const radius = Math.min(25, (bottom - top) / 2) + gap;
  return svg`<rect x=${left - gap} y=${top - gap} width=${right - left + 2 * gap} height=${bottom - top + 2 * gap} rx=${radius}/>`;
}

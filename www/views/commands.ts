// What the user can do on the stage. Pointer, keys and buttons all come here.
import type { Attempt, Edit } from "../engine.js";
import type { Item } from "../state/looking.js";
import type { Session } from "../state/session.js";
import type { Point } from "./camera.js";
import type { Diagram } from "./diagram.js";

/** Nodes land on a grid, so that pictures come out neat. */
export const GRID = 10;

export class Commands {
  constructor(
    readonly session: Session,
    readonly diagram: Diagram,
  ) {}

  select(selection: Item | null, focus: string | null = null): void {
    this.session.history.endRun();
    this.session.look({ selection, focus, typing: null });
  }

  /** A click, a tap or Enter on a node or a pipe. */
  activate(item: Item): void {
    const { mode, linking, attempt } = this.session.looking;
    const handle = `${item.kind} ${item.index}`;
    if (this.session.hidesAnswer && attempt.task !== "flow") {
      if (item.kind === "node") this.toggleInProof(item.index);
    } else if (linking && item.kind === "node") {
      if (linking.from === null) this.startPipe(item.index);
      else this.addPipe(linking.from, item.index);
    } else {
      this.session.look({ linking: null });
      this.select(item, item.kind === "pipe" && (mode === "edit" || this.session.hidesAnswer) ? "amount" : handle);
    }
  }

  /** With `isNamed`, what the user types next is its name. */
  addNode(isNamed: boolean, at: Point = this.freeSpot(), run?: string): number | null {
    const index = this.session.summary.nodeCount;
    if (!this.edit({ addNode: snapped(at) }, run)) return null;
    this.session.look({ selection: { kind: "node", index }, focus: isNamed ? "name" : `node ${index}` });
    return index;
  }

  moveNode(node: number, to: Point, run: string): void {
    this.edit({ moveNode: [node, ...snapped(to)] }, run);
  }

  startPipe(from: number | null): void {
    this.session.look({ linking: { from }, selection: null, focus: from === null ? null : `node ${from}` });
  }

  /** To a node, or to a new node at a point or wherever there is room. */
  addPipe(from: number, to: number | Point = this.freeSpot(this.session.board.node(from) ?? undefined)): void {
    const { session } = this;
    session.history.endRun();
    const index = session.summary.pipeCount;
    const target = typeof to === "number" ? to : this.addNode(false, to, "new pipe");
    const notice = session.looking.notice;
    if (target === null || !this.edit({ addPipe: [from, target] }, "new pipe")) return;
    session.look({ linking: null, notice: session.looking.notice ?? notice });
    this.select({ kind: "pipe", index }, "amount");
  }

  removeSelection(): void {
    const { selection } = this.session.looking;
    if (
      selection &&
      this.edit(selection.kind === "node" ? { removeNode: selection.index } : { removePipe: selection.index })
    ) {
      this.session.look({ hover: null, linking: null });
      this.select(null, "surface");
    }
  }

  /** After an edit the picture holds still, even if the stage changes size. */
  edit(edit: Edit, run?: string): boolean {
    this.diagram.camera.isFitted = false;
    return this.session.dispatch(edit, run);
  }

  tidy(): void {
    this.session.patiently(() => this.session.dispatch((board) => board.tidy()));
  }

  fit(): void {
    this.session.fits++;
    this.session.look({});
  }

  zoom(factor: number, about?: Point): void {
    this.diagram.camera.zoomBy(factor, about);
    this.session.look({});
  }

  pan(x: number, y: number): void {
    this.diagram.camera.panBy(x, y);
    this.session.look({});
  }

  /** Selects a node and brings it into view, near enough to read. */
  reveal(index: number): void {
    const { camera } = this.diagram;
    const node = this.session.board.node(index);
    if (node && (camera.zoom < 0.25 || !camera.shows(node))) {
      camera.zoomBy(Math.max(1, 0.6 / camera.zoom));
      camera.panBy(node.x - camera.centre.x, node.y - camera.centre.y);
    }
    this.select({ kind: "node", index });
  }

  /** Any change to an attempt withdraws the verdict or hint on it. */
  attempt(change: Partial<Attempt>): void {
    this.session.look({ attempt: { ...this.session.looking.attempt, request: null, ...change } });
  }

  private toggleInProof(node: number): void {
    const { nodes } = this.session.looking.attempt;
    this.attempt({ nodes: nodes.includes(node) ? nodes.filter((other) => other !== node) : [...nodes, node] });
  }

  /** The nearest place in view with nothing round it: to the right of `beside`, or in the middle. */
  private freeSpot(beside?: Point): Point {
    const { camera, scale } = this.diagram;
    const start = beside ? { x: beside.x + 200, y: beside.y } : camera.centre;
    for (let step = 0; step < 300; step++) {
      const [reach, angle] = [Math.ceil(step / 8) * 60, ((step * 3 + 3) % 8) * (Math.PI / 4)];
      const spot = { x: start.x + reach * Math.cos(angle), y: start.y + reach * Math.sin(angle) };
      const isInView = [-40, 40].every((margin) => camera.shows({ x: spot.x + margin, y: spot.y + margin }));
      if (isInView && !this.diagram.hit(spot, 85 * camera.zoom * scale)) return spot;
    }
    return start;
  }
}

function snapped({ x, y }: Point): [number, number] {
  const snap = (value: number): number => Math.max(-1e9, Math.min(1e9, Math.round(value / GRID) * GRID));
  return [snap(x), snap(y)];
}

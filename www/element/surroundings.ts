// What the host page does to the element: scrolls it into view, resizes it, recolours it, prints it.
import type { ReactiveController, ReactiveElement } from "lit";
import type { StageSize } from "../state/camera.js";
import { isHostsShortcut } from "../views/keyboard.js";

/** How far off screen an element starts drawing, in pixels. */
const LOOKAHEAD = 200;
const KEEPS_KEYS = "data-lm-suppress-shortcuts";

let swatch: OffscreenCanvasRenderingContext2D | null | undefined;

/** Painting a pixel is the one way to read a colour in any notation. */
function isLight(colour: string): boolean {
  const plain = /^rgba?\((\d+), (\d+), (\d+)/.exec(colour)?.slice(1).map(Number);
  if (!plain && colour) {
    swatch ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    swatch?.clearRect(0, 0, 1, 1);
    if (swatch) swatch.fillStyle = colour;
    swatch?.fillRect(0, 0, 1, 1);
  }
  const [red = 0, green = 0, blue = 0] = plain ?? ((colour && swatch?.getImageData(0, 0, 1, 1).data) || []);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135;
}

interface Reactions {
  /** `holdsStill` says that only the legend has taken or given room, and the picture should not jump for that. */
  onResize(stage: StageSize, holdsStill: boolean): void;
  onSeen(): void;
  renderNow(): void;
}

export class Surroundings implements ReactiveController {
  /** Light text means a dark page, even where no colour scheme is declared. */
  isDark = false;
  /** Once true it stays so: drawing is put off, never undone. */
  private isSeen = false;
  private viewport: Element | null = null;
  private room = "";
  /** The window that the element is in, which need not be the one that defined it. */
  private view: typeof window = window;
  private sight?: IntersectionObserver;
  private size?: ResizeObserver;
  private readonly print = (): void => {
    this.reveal();
    this.reactions.renderNow();
  };

  /** JupyterLab takes keys as they pass its document, unless this attribute is set. The window hears them first. */
  private readonly claimKey = (event: KeyboardEvent): void => {
    if (!event.composedPath().includes(this.host)) return;
    if (isHostsShortcut(event)) this.host.removeAttribute(KEEPS_KEYS);
    else this.host.setAttribute(KEEPS_KEYS, "true");
  };

  constructor(
    private readonly host: ReactiveElement,
    private readonly reactions: Reactions,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const view = this.host.ownerDocument.defaultView ?? window;
    const onSight = (entries: IntersectionObserverEntry[]): unknown =>
      entries.some((entry) => entry.isIntersecting) && this.reveal();
    this.view = view;
    this.sight = new view.IntersectionObserver(onSight, { rootMargin: `${LOOKAHEAD}px` });
    // The resize may change the layout that is being reported, so it waits for the report to end.
    this.size = new view.ResizeObserver(() => view.requestAnimationFrame(() => this.measure(true)));
    this.sight.observe(this.host);
    if (this.viewport) this.size.observe(this.viewport);
    view.addEventListener("beforeprint", this.print);
    view.addEventListener("keydown", this.claimKey, true);
    this.host.setAttribute(KEEPS_KEYS, "true");
    this.readColour();
  }

  hostDisconnected(): void {
    this.sight?.disconnect();
    this.size?.disconnect();
    this.view.removeEventListener("beforeprint", this.print);
    this.view.removeEventListener("keydown", this.claimKey, true);
  }

  hostUpdated(): void {
    const viewport = this.host.renderRoot.querySelector(".viewport");
    if (viewport === this.viewport) return;
    this.size?.disconnect();
    this.viewport = viewport;
    if (!viewport) return;
    this.size?.observe(viewport);
    this.measure();
    // The observer reports only after a frame, and `ready` should find a visible element drawn.
    const { top, bottom, left, right, width } = this.host.getBoundingClientRect();
    const { innerHeight, innerWidth } = this.view;
    const isNear = width > 0 && bottom > -LOOKAHEAD && top < innerHeight + LOOKAHEAD && right > 0 && left < innerWidth;
    if (isNear || this.isSeen) this.reveal();
  }

  measure(mayHoldStill = false): void {
    if (!this.viewport) return;
    const { clientWidth: width, clientHeight: height, nextElementSibling: foot } = this.viewport;
    const before = this.room;
    this.room = `${width} ${height + (foot?.clientHeight ?? 0)}`;
    const font = Number.parseFloat(getComputedStyle(this.viewport).fontSize);
    this.reactions.onResize({ width, height, font }, mayHoldStill && before === this.room);
  }

  readColour(): void {
    const isDark = isLight(getComputedStyle(this.host).color);
    if (isDark === this.isDark) return;
    this.isDark = isDark;
    this.host.requestUpdate();
  }

  private reveal(): void {
    this.readColour();
    this.isSeen = true;
    this.measure();
    this.reactions.onSeen();
  }
}

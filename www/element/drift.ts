// Dots drift along the pipes that carry flow: for a while after a change, and while somebody attends to them.
import type { ReactiveController, ReactiveElement } from "lit";

const AFTER_CHANGE_MS = 5000;
/** The dots fade in the last part of that time. It must match the styles, as must their spacing. */
const FADE_MS = 500;
const SPACING = 17;
/** How long a dot takes to come to the next one's place, in a nearly empty pipe and in a full one. */
const SLOW_MS = 900;
const FAST_MS = 380;

interface Cue {
  /** Another value is another picture. */
  readonly picture: unknown;
  readonly isPlaying: boolean;
  /** A drag needs every frame for itself. */
  readonly isHeld: boolean;
}

export class Drift implements ReactiveController {
  #cue?: Cue;
  #isOnScreen = false;
  #isPointedAt = false;
  #isFresh = false;
  #timer?: ReturnType<typeof setTimeout>;
  #sight?: IntersectionObserver;
  #viewport: Element | null = null;
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce), print");
  readonly #running = new Map<Element, Animation>();
  readonly #refresh = (): void => this.#apply();
  readonly #point = (event: Event): void => {
    this.#isPointedAt = event.type === "pointerenter";
    this.#apply();
  };

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  get mayMove(): boolean {
    return this.#isOnScreen && !this.#calm.matches && !this.#cue?.isHeld;
  }

  hostConnected(): void {
    this.#calm.addEventListener("change", this.#refresh);
    this.#watch(this.#viewport);
  }

  hostDisconnected(): void {
    this.#calm.removeEventListener("change", this.#refresh);
    this.#sight?.disconnect();
    [this.#isOnScreen, this.#isPointedAt] = [false, false];
    this.#apply();
  }

  /** After each render. */
  follow(cue: Cue): void {
    const [viewport, isOther] = [this.host.renderRoot.querySelector(".viewport"), cue.picture !== this.#cue?.picture];
    this.#cue = cue;
    if (viewport !== this.#viewport) this.#watch(viewport);
    if (isOther) this.#freshen();
    this.#apply();
  }

  #watch(viewport: Element | null): void {
    this.#sight?.disconnect();
    this.#viewport = viewport;
    if (!viewport) return;
    for (const type of ["pointerenter", "pointerleave"]) viewport.addEventListener(type, this.#point);
    this.#sight = new (this.host.ownerDocument.defaultView ?? window).IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      if (this.#isOnScreen) this.#freshen();
      this.#apply();
    });
    this.#sight.observe(viewport);
  }

  #freshen(): void {
    this.#isFresh = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isFresh = false;
      this.#apply();
    }, AFTER_CHANGE_MS - FADE_MS);
  }

  #apply(): void {
    const isDrifting = this.mayMove && (this.#isFresh || this.#isPointedAt || Boolean(this.#cue?.isPlaying));
    this.#viewport?.toggleAttribute("data-drifting", isDrifting);
    for (const [dots, animation] of this.#running) {
      if (isDrifting && dots.isConnected) continue;
      this.#running.delete(dots);
      if (this.mayMove && dots.isConnected) setTimeout(() => animation.cancel(), FADE_MS);
      else animation.cancel();
    }
    for (const dots of (isDrifting && this.#viewport?.querySelectorAll<SVGElement>("[data-dots]")) || []) {
      if (this.#running.has(dots)) continue;
      const duration = SLOW_MS + (FAST_MS - SLOW_MS) * Number(dots.dataset.dots);
      const animation = dots.animate({ strokeDashoffset: [SPACING, 0] }, { duration, iterations: Infinity });
      // All keep one clock, so the dots of a pipe that is drawn afresh do not jump.
      animation.startTime = 0;
      this.#running.set(dots, animation);
    }
  }
}

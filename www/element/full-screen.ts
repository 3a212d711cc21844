// Keeps the browser's full screen in step with Present. Where that is refused, the styles still fill the window.
import type { ReactiveController, ReactiveElement } from "lit";

export class FullScreen implements ReactiveController {
  readonly #changed = (): void => void (this.#isOn || this.onLeft());

  constructor(
    private readonly host: ReactiveElement,
    private readonly onLeft: () => void,
  ) {
    host.addController(this);
    host.addEventListener("fullscreenchange", this.#changed);
  }

  get #isOn(): boolean {
    return this.host.matches(":fullscreen");
  }

  hostDisconnected(): void {
    this.onLeft();
  }

  set(isOn: boolean): void {
    if (isOn === this.#isOn) return;
    const changing = isOn ? this.host.requestFullscreen?.() : this.host.ownerDocument.exitFullscreen();
    changing?.catch(() => undefined);
  }
}

// Explain: the words of a step, the number line of the search, and the controls that move through them.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Cursor } from "../engine.js";
import { STEPS } from "../state/looking.js";
import type { Session } from "../state/session.js";
import { rich } from "./answer.js";

const TEST_STEP = 6;
const STEP_MS = 5000;
const FRAME_MS = 2200;

export class LessonView {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {}

  /** The place and the last place, from 1: among an open probe's frames, or else among the steps. */
  private get progress(): [number, number] {
    const { step, probe, frame } = this.session.looking.cursor;
    return probe === null ? [step, STEPS] : [frame + 1, this.session.story.frames];
  }

  render(): TemplateResult {
    const { story, looking } = this.session;
    const { step, probe } = looking.cursor;
    const [place, last] = this.progress;
    const isInside = probe !== null;
    return html`<div class="lesson">
      <div class="controls">
        <button class="plain" aria-disabled=${place === 1 && !isInside} @click=${() => this.advance(-1)}>Back</button>
        <button class="plain" @click=${() => (this.timer ? this.pause() : this.play())}>${this.timer ? "Pause" : "Play"}</button>
        <button class="primary" data-focus="next" aria-disabled=${place === last && !isInside} @click=${() => this.advance(1)}>Next</button>
      </div>
      <input type="range" aria-label=${isInside ? "Move" : "Step"} min="1" max=${last} .value=${live(`${place}`)}
        .style=${`--_from:0;--_to:${(place - 1) / Math.max(1, last - 1)}`}
        @input=${({ target }: Event) => this.advance(Number((target as HTMLInputElement).value) - this.progress[0])}>
      <div aria-live="polite">
        <p class="count">Step ${step} of ${STEPS}${isInside ? ` · Dinic's algorithm, move ${place} of ${last}` : ""}</p>
        <p class="heading">${story.heading}</p>
        <p class="words">${rich(story.text)}</p>
      </div>
      ${story.probes.length > 0 ? this.search() : nothing}
      ${step === TEST_STEP && !isInside ? html`<button class="plain" @click=${() => this.open(0)}>Watch the maximum flow being found</button>` : nothing}
      ${isInside ? html`<button class="plain" @click=${() => this.open(null)}>Back to step ${step}</button>` : nothing}
    </div>`;
  }

  /** Returns whether the key moved the lesson. At either end it is left to the host, which may turn its slide. */
  press(key: string): boolean {
    const [place, last] = this.progress;
    const isInside = this.session.looking.cursor.probe !== null;
    const distance = { arrowright: 1, arrowleft: -1, home: 1 - place, end: last - place }[key] ?? 0;
    if (key === "escape" && isInside) this.open(null);
    else if (distance !== 0 && (isInside || (place + distance >= 1 && place + distance <= last)))
      this.advance(distance);
    else return false;
    return true;
  }

  pause(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.session.look({});
  }

  private play(): void {
    const [place, last] = this.progress;
    this.goTo(place === last ? 1 : place + 1, () => {
      if (this.progress[0] === this.progress[1]) return;
      this.timer = setTimeout(() => this.play(), this.session.looking.cursor.probe === null ? STEP_MS : FRAME_MS);
    });
  }

  private advance(distance: number): void {
    const [place, last] = this.progress;
    const target = place + distance;
    if (target >= 1 && target <= last) this.goTo(target);
    else this.open(null);
  }

  private goTo(place: number, then?: () => void): void {
    const { cursor } = this.session.looking;
    this.show(cursor.probe === null ? { ...cursor, step: place } : { ...cursor, frame: place - 1 }, then);
  }

  private open(probe: number | null): void {
    this.show({ ...this.session.looking.cursor, probe, frame: 0 });
    this.session.look({ focus: "next" });
  }

  private show(cursor: Cursor, then?: () => void): void {
    this.pause();
    this.session.patiently(() => {
      this.session.look({ cursor });
      then?.();
    });
  }

  private search(): TemplateResult {
    const { probes, ceiling } = this.session.story;
    const least = Math.min(...probes.filter(([, isEnough]) => isEnough).map(([limit]) => limit));
    const at = (limit: number): string => `--_at:${ceiling ? Math.min(1, limit / ceiling) : 0}`;
    return html`<div class="line" aria-hidden="true" .style=${at(least)}>
        ${probes.map(([limit, isEnough]) => html`<i class=${isEnough ? "right" : "wrong"} .style=${at(limit)}></i>`)}
        <span>0</span>${least === Infinity ? nothing : html`<b .style=${at(least)}>X</b>`}<span>${ceiling}</span>
      </div>
      <p class="count">The tests, in order. Open one to watch it run.</p>
      <div class="probes">
        ${probes.map(([limit, isEnough], index) => html`<button class=${isEnough ? "right" : "wrong"} @click=${() => this.open(index)}><b>L = ${limit}</b> ${isEnough ? "enough" : "too small"}</button>`)}
      </div>`;
  }
}

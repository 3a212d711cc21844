// The words of a step, the number line of the search, and the controls that move through them.
import { html, nothing, type TemplateResult } from "lit";
import type { Page } from "../../engine.js";
import type { Dispatch } from "../../state/action.js";
import { answerOf } from "../../state/shown.js";
import { goalOf, type State, summaryOf } from "../../state/state.js";
import { targetKey } from "../../state/target.js";
import { about, headline, rich } from "../../views/answer.js";
import { controlled } from "../../views/field.js";
import { readAsLine } from "../../views/reading.js";
import { progress } from "./lesson.js";

export function panel(state: State, dispatch: Dispatch): TemplateResult {
  const [{ story }, { cursor, isPlaying }] = [state.shown, state.byMode.explain];
  const [place, last] = progress(state);
  const { page } = story;
  if (!page) return html``;
  const isInside = cursor.probe !== null;
  // A lesson opens with a question for the class, so the answer stays out of sight until a step finds it.
  return html`${about(summaryOf(state).title, "", readAsLine(state, dispatch))}${headline(goalOf(state), answerOf(state), page)}
    <div class="lesson">
      <div class="controls">
        <button class="plain" aria-disabled=${place === 1 && !isInside} @click=${() => dispatch("advance", -1)}>Back</button>
        <button class="plain" @click=${() => (isPlaying ? dispatch("pause") : dispatch("play"))}>${isPlaying ? "Pause" : "Play"}</button>
        <button class="primary" data-focus=${targetKey({ on: "next" })} aria-disabled=${place === last && !isInside} @click=${() => dispatch("advance", 1)}>Next</button>
      </div>
      <input type="range" aria-label=${isInside ? "Move" : "Step"} min="1" max=${last} .value=${controlled(state, `${place}`)}
        .style=${`--_from:0;--_to:${(place - 1) / Math.max(1, last - 1)}`}
        @input=${({ target }: Event) => dispatch("goTo", Number((target as HTMLInputElement).value))}>
      <div aria-live="polite">
        <p class="count">Step ${cursor.step} of ${page.steps}${isInside ? ` · Dinic's algorithm, move ${place} of ${last}` : ""}</p>
        <p class="heading">${story.heading}</p>
        <p class="words">${rich(story.text)}</p>
      </div>
      ${page.probes.length > 0 ? search(page, dispatch) : nothing}
      ${page.hasRun && !isInside ? html`<button class="plain" @click=${() => dispatch("openProbe", 0)}>Watch the maximum flow being found</button>` : nothing}
      ${isInside ? html`<button class="plain" @click=${() => dispatch("openProbe", null)}>Back to step ${cursor.step}</button>` : nothing}
    </div>`;
}

function search({ probes, ceiling }: Page, dispatch: Dispatch): TemplateResult {
  const least = Math.min(...probes.filter(([, isEnough]) => isEnough).map(([limit]) => limit));
  const at = (limit: number): string => `--_at:${ceiling ? Math.min(1, limit / ceiling) : 0}`;
  return html`<div class="line" aria-hidden="true" .style=${at(least)}>
      ${probes.map(([limit, isEnough]) => html`<i class=${isEnough ? "right" : "wrong"} .style=${at(limit)}></i>`)}
      <span>0</span>${least === Infinity ? nothing : html`<b .style=${at(least)}>X</b>`}<span>${ceiling}</span>
    </div>
    <p class="count">The tests, in order. Open one to watch it run.</p>
    <div class="probes">
      ${probes.map(([limit, isEnough], index) => html`<button class=${isEnough ? "right" : "wrong"} @click=${() => dispatch("openProbe", index)}><b>L = ${limit}</b> ${isEnough ? "enough" : least === Infinity ? "fails" : "too small"}</button>`)}
    </div>`;
}

// The top of the panel: the title, X, and the reason for it.
import { html, nothing, type TemplateResult } from "lit";
import type { Goal } from "../engine.js";
import type { Action, Dispatch } from "../state/action.js";
import { GOALS } from "../state/goals.js";
import { type State, summaryOf } from "../state/state.js";

/** The engine marks bold text with U+0001, and a step that takes flow back with U+0002. */
export function rich(text: string): unknown[] {
  // A pipe's name or an equation reads badly across two lines.
  return text
    .replace(/ ([→=+−≤]) /g, "\u00a0$1\u00a0")
    .replace(/(→\u00a0[^\s→]+\u00a0→)\u00a0/g, "$1 ")
    .split("\u0002")
    .flatMap((stretch, turn): unknown[] =>
      turn % 2
        ? [html`<b class="back">${stretch}</b>`]
        : stretch.split("\u0001").map((part, index) => (index % 2 ? html`<b>${part}</b>` : part)),
    );
}

export function offerLink(label: string, dispatch: Dispatch, action: Action): TemplateResult {
  return html`<button class="link" @click=${() => dispatch(...action)}>${label}</button>`;
}

export function storyBox(state: State, offer: unknown = nothing): TemplateResult | typeof nothing {
  const { heading, text, tone } = state.shown.story;
  return heading ? html`<p class="story ${tone}"><strong>${heading}</strong> ${rich(text)} ${offer}</p>` : nothing;
}

export function about(title: unknown, note = "", origin: unknown = nothing): TemplateResult {
  return html`<div class="about">${title ? html`<div class="title">${title}</div>` : nothing}${note ? html`<p>${note}</p>` : nothing}${origin}</div>`;
}

export function titleAndNote(state: State): TemplateResult {
  return about(summaryOf(state).title, summaryOf(state).note);
}

export function unknownAnswer(goal: Goal): string {
  return GOALS[goal].yes ? "Yes or no?" : "X = ?";
}

interface Heading {
  /** Stands in for the goal's name. */
  readonly control?: TemplateResult;
  readonly isStale?: boolean;
}

/** A veiled answer is in its part, but out of sight and hearing. */
export function answerPart(answer: string, isVeiled = false): TemplateResult {
  return html`<div part="answer" aria-hidden=${isVeiled ? "true" : nothing} class="x ${isVeiled ? "unseen" : ""}" .style=${`--_length:${answer.length}`}>${answer}</div>`;
}

export function headline(goal: Goal, answer: string, { control, isStale }: Heading = {}): TemplateResult {
  const isHopeless = answer === "Impossible" && !GOALS[goal].yes;
  const label = control ?? (isHopeless ? "No source rate works" : GOALS[goal].headline);
  return html`<div class="headline ${isStale ? "stale" : ""}"><span>${label}</span>${answerPart(answer)}</div>`;
}

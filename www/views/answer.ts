// The top of the panel: the title, X, and the reason for it.
import { html, nothing, type TemplateResult } from "lit";
import type { Action, Dispatch } from "../state/action.js";
import { GOALS, headlineOf } from "../state/goals.js";
import { answerOf, costOf } from "../state/shown.js";
import { goalOf, type State, summaryOf } from "../state/state.js";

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
  const { heading, text, tone, more } = state.shown.story;
  const second = more && html`<span class="more"><strong>${more[0]}</strong> ${rich(more[1])}</span>`;
  return heading
    ? html`<p class="story ${tone}"><strong>${heading}</strong> ${rich(text)} ${offer}${second}</p>`
    : nothing;
}

export function about(title: unknown, note = "", origin: unknown = nothing): TemplateResult {
  return html`<div class="about">${title ? html`<div class="title">${title}</div>` : nothing}${note ? html`<p>${note}</p>` : nothing}${origin}</div>`;
}

export function titleAndNote(state: State): TemplateResult {
  return about(summaryOf(state).title, summaryOf(state).note);
}

export function unknownAnswer(state: State): string {
  if (!GOALS[goalOf(state)].yes) return "X = ?";
  return summaryOf(state).hasCosts ? "Cost ?" : "Yes or no?";
}

interface Heading {
  /** Stands in for the goal's name. */
  readonly control?: TemplateResult;
  readonly isStale?: boolean;
  /** What to say instead, while a part of the answer is a secret. */
  readonly partial?: string;
}

/** A veiled answer is in its part, but out of sight and hearing. */
export function answerPart(answer: string, isVeiled = false): TemplateResult {
  return html`<div part="answer" aria-hidden=${isVeiled ? "true" : nothing} class="x ${isVeiled ? "unseen" : ""}" .style=${`--_length:${answer.length}`}>${answer}</div>`;
}

export function costPart(state: State): unknown {
  const cost = costOf(state);
  return cost && html`<div part="cost" class="cost">${cost}</div>`;
}

export function headline(state: State, { control, isStale, partial }: Heading = {}): TemplateResult {
  const [goal, answer] = [goalOf(state), partial ?? answerOf(state)];
  const isHopeless = answer === "Impossible" && !GOALS[goal].yes;
  const label = control ?? (isHopeless ? "No source rate works" : headlineOf(goal, summaryOf(state).hasCosts));
  return html`<div class="headline ${isStale ? "stale" : ""}"><span>${label}</span>${answerPart(answer)}${partial ? nothing : costPart(state)}</div>`;
}

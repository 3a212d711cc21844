// Above a lesson's pictures: the step's heading, the method, and X.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Dispatch } from "../../state/action.js";
import { written } from "../../state/amount.js";
import { answerOf } from "../../state/shown.js";
import { type State, summaryOf } from "../../state/state.js";
import { answerPart, costPart, unknownAnswer } from "../../views/answer.js";
import { asMethod, METHODS } from "./cursor.js";

export function header(state: State, dispatch: Dispatch): TemplateResult {
  const { heading, page } = state.shown.story;
  const [soFar, coming] = page?.soFar ?? [];
  // A lesson opens with a question for the class, so the answer stays out of sight until a step finds it.
  const isVeiled = page?.isVeiled ?? false;
  const interim = html`<div class="x">${soFar ?? unknownAnswer(state)}${coming ? html` <ins>${coming < 0 ? "−" : "+"} ${written(Math.abs(coming))}</ins>` : nothing}</div>`;
  return html`<div class="lectern">
    <p class="heading">${heading}</p>${page?.methodStarts ? methodControl(state, dispatch) : nothing}
    <p class="subject">${state.host.isPresenting && page?.previous ? nothing : summaryOf(state).title}</p>
    ${isVeiled ? interim : nothing}${answerPart(answerOf(state), isVeiled)}${isVeiled ? nothing : costPart(state)}
  </div>`;
}

function methodControl({ byMode, pending }: State, dispatch: Dispatch): TemplateResult {
  const option = ([method, name]: [string, string]): TemplateResult =>
    html`<option value=${method} .selected=${pending ? noChange : live(method === byMode.explain.choices.method)}>${name}</option>`;
  const choose = ({ target }: Event): void => dispatch("setMethod", asMethod((target as HTMLSelectElement).value));
  return html`<select class="goal" aria-label="Method" title="How to choose paths" @change=${choose}>${Object.entries(METHODS).map(option)}</select>`;
}

// Edit's panel: the answer, the slider that tries other rates, and the table or the text.
import { html, nothing, type TemplateResult } from "lit";
import { answerOf } from "../../state/shown.js";
import { type State, summaryOf } from "../../state/state.js";
import { fieldAt } from "../../state/target.js";
import type { Dispatch } from "../../state/update.js";
import { MAX_RATE } from "../../state/viewing.js";
import { about, headline, storyBox } from "../../views/answer.js";
import { controlled, textField } from "../../views/field.js";
import { table } from "../../views/table.js";
import { tabs } from "../../views/tabs.js";
import { textTab } from "./text-box.js";

export function panel(state: State, dispatch: Dispatch): TemplateResult {
  const [{ title, note }, { tab }, { hasFields }] = [summaryOf(state), state.byMode.edit, state.host];
  const spec = {
    field: fieldAt("panel", "title", null),
    label: "Title",
    placeholder: "Untitled network",
    value: title,
  };
  const lower = (): TemplateResult =>
    html`${tabs("View", { pipes: "Pipes", text: "Text" }, tab, (chosen) => dispatch("showTab", chosen))}
      ${(tab === "pipes" ? table : textTab)(state, dispatch)}`;
  return html`<div class="above-table">
      ${about(textField(state, dispatch, spec), note)}${headline(answerOf(state), { isStale: state.history.present.draft !== null })}
      ${storyBox(state)}${hasFields ? rateSlider(state, dispatch) : nothing}
    </div>
    ${hasFields ? lower() : nothing}<div class="unseen" aria-live="polite">${answerOf(state)}</div>`;
}

function rateSlider(state: State, dispatch: Dispatch): TemplateResult | typeof nothing {
  if (!state.shown.rates) return nothing;
  const { minX, maxX } = state.shown.rates;
  const rate = state.rate ?? minX;
  // The scale goes a little past the range, so that both ways of failing can be tried.
  const reach = maxX === null ? 2 * minX + 10 : maxX + Math.max(2, Math.ceil(maxX / 4));
  const top = Math.min(MAX_RATE, Math.max(reach, rate));
  const range =
    maxX === null ? `works from ${minX} up` : maxX === minX ? `only ${minX} works` : `works from ${minX} to ${maxX}`;
  return html`<label class="rate">
    <span><span>Try another rate${rate === minX ? "" : html`: <b>${rate}</b>`}</span><span>${range}</span></span>
    <input type="range" min="0" max=${top} .value=${controlled(state, `${rate}`)} .style=${`--_from:${minX / top};--_to:${(maxX ?? top) / top}`}
      @input=${({ target }: Event) => dispatch("tryRate", Number((target as HTMLInputElement).value))}>
  </label>`;
}

// The slider that tries other rates, and the least cost at each.
import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Dispatch } from "../../state/action.js";
import { written } from "../../state/amount.js";
import { revisionOf } from "../../state/context.js";
import { goalOf, type State, summaryOf } from "../../state/state.js";
import { controlled } from "../../views/field.js";

export function rateSlider(state: State, dispatch: Dispatch): TemplateResult | typeof nothing {
  if (!state.shown.rates || !summaryOf(state).ends) return nothing;
  const { minX, maxX, step, scaleEnd } = state.shown.rates;
  const rate = state.rate ?? state.shown.rates.best ?? minX;
  const [top, least, most] = [Math.max(scaleEnd, rate), written(minX), written(maxX)];
  const range = !most
    ? `works from ${least} up`
    : most === least
      ? `only ${least} works`
      : `works from ${least} to ${most}`;
  const { total } = state.shown.story;
  const tried = html`: <b>${written(rate)}</b>${total && html`, <b class="cost">${total.toLowerCase()}</b>`}`;
  return html`<label class="rate" .style=${`--_at:${rate / top}`}>
    <span><span>${total && state.rate !== null ? "Rate" : "Try another rate"}${state.rate === null ? "" : tried}</span><span>${range}</span></span>
    ${summaryOf(state).hasCosts ? guard([revisionOf(state), top], () => plot(state, top)) : nothing}
    <input type="range" min="0" max=${top} step=${step} .value=${controlled(state, `${rate}`)} .style=${`--_from:${minX / top};--_to:${(maxX ?? top) / top}`}
      @input=${({ target }: Event) => dispatch("tryRate", Number((target as HTMLInputElement).value))}>
  </label>`;
}

/** Cost against X, on the slider's own scale. */
function plot(state: State, top: number): unknown {
  const values = [...revisionOf(state).costCurve(goalOf(state))];
  const [rates = [], costs = []] = [0, 1].map((side) => values.filter((_, place) => place % 2 === side));
  if (rates.length < 2) return nothing;
  const [low, high] = [Math.min(...costs), Math.max(...costs)];
  const points = costs.map((cost, place) => `${(rates[place] ?? 0) / top},${(high - cost) / (high - low || 1)}`);
  const foot = [rates.at(-1), rates[0]].map((rate = 0) => `${rate / top},1.15`);
  const words = `least cost, ${written(low)} to ${written(high)}`.replaceAll("-", "−");
  return html`<span class="plot" role="img" aria-label="The ${words}, against X">
    <svg viewBox="0 0 1 1.15" preserveAspectRatio="none">${svg`<polygon points=${[...points, ...foot].join(" ")} /><polyline points=${points.join(" ")} />`}</svg>
    <small>${words}</small>
  </span>`;
}

// The Paths tab: the flow on show, as paths and loops.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { ListedPath } from "../../engine.js";
import type { Dispatch } from "../../state/action.js";
import { written } from "../../state/amount.js";
import { revisionOf } from "../../state/context.js";
import { goalOf, type State } from "../../state/state.js";

export function pathsTab(state: State, dispatch: Dispatch): unknown {
  return guard([revisionOf(state), state.rate, goalOf(state)], () => list(state, dispatch));
}

function whyNone({ shown: { hasFlow, rates }, rate }: State): string {
  if (hasFlow) return "Nothing flows, so there are no paths.";
  return rates && rate === null
    ? "No maximum flow can be shown. Try a rate, to see the paths of a flow at it."
    : "There is no valid flow, so there are no paths.";
}

function list(state: State, dispatch: Dispatch): TemplateResult {
  const { paths, isWhole, arePairs } = revisionOf(state).paths({
    answer: { goal: goalOf(state), rate: state.rate ?? undefined },
  });
  if (paths.length === 0) return html`<p class="empty">${whyNone(state)}</p>`;
  const darken = (): void => dispatch("lightPath", null);
  const row = ({ name, pipes, amount, isLoop }: ListedPath): TemplateResult => {
    const light = (): void => dispatch("lightPath", pipes);
    // A finger leaves as soon as it lifts, so there the focus keeps the path lit.
    const leave = ({ pointerType }: PointerEvent): void => void (pointerType !== "touch" && darken());
    return html`<li tabindex="0" @pointerenter=${light} @focus=${light} @pointerleave=${leave} @blur=${darken}>
      <span>${name.replaceAll(" → ", "\u00a0→ ")}</span>${arePairs ? nothing : html`<small>${isLoop ? "loop of" : "carries"}</small><b>${written(amount)}</b>`}
    </li>`;
  };
  return html`${isWhole ? nothing : html`<p class="count">The first ${paths.length} paths</p>`}
    <ul class="paths" aria-label=${arePairs ? "Pairs" : "Paths and loops"}>${paths.map(row)}</ul>`;
}

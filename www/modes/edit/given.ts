// The Given flow tab: the flow that an exercise starts from.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Dispatch } from "../../state/action.js";
import { written } from "../../state/amount.js";
import { figureOf, revisionOf } from "../../state/context.js";
import type { Item } from "../../state/items.js";
import { type State, summaryOf } from "../../state/state.js";
import { fieldAt } from "../../state/target.js";
import { textField } from "../../views/field.js";

export function givenField(
  state: State,
  dispatch: Dispatch,
  place: "bar" | "row",
  pipe: Item,
  label: string,
): TemplateResult {
  const [value, isSigned] = [
    written(revisionOf(state).givenFlow(pipe.index)),
    figureOf(state).row(pipe.index)?.isTwoWay,
  ];
  return textField(state, dispatch, { field: fieldAt(place, "given", pipe), label, value, placeholder: "?", isSigned });
}

/** An edit under another tab can break the given flow, so its tab says so. */
export function givenTitle(state: State): unknown {
  const revision = revisionOf(state);
  const warning = html`<b class="broken" role="img" aria-label="breaks a rule" title="The given flow breaks a rule">!</b>`;
  return guard([revision], () => html`Given flow${revision.isGivenFlowBroken() ? warning : nothing}`);
}

export function givenButtons(state: State, dispatch: Dispatch): TemplateResult {
  return html`<div class="actions">
    <button class="plain" title="A valid flow that can still be improved" @click=${() => dispatch("suggestFlow", Math.random() * 2 ** 32)}>Suggest a flow</button>
    <button class="plain" aria-disabled=${!summaryOf(state).hasGivenFlow} @click=${() => dispatch("edit", { setGivenFlows: [] })}>Clear</button>
  </div>`;
}

// Lets the user pick the source and the sink when a table of pipes does not say.
import { html, nothing, type TemplateResult } from "lit";
import type { State } from "../state/state.js";
import { targetKey } from "../state/target.js";
import type { Dispatch } from "../state/update.js";

const MAX_SUGGESTIONS = 2000;

export function endPicker({ awaitsEnds }: State, dispatch: Dispatch): TemplateResult | typeof nothing {
  if (!awaitsEnds) return nothing;
  const { choices, action } = awaitsEnds;
  const submit = ({ target }: Event): void => {
    const [source, sink] =
      (target as Element).closest("section")?.querySelectorAll<HTMLSelectElement>("select, input") ?? [];
    dispatch(action, source?.value ?? "", sink?.value ?? "");
  };
  const choice = (label: string, first?: string): TemplateResult => {
    if (choices.length > MAX_SUGGESTIONS) return html`<label>${label}<input value=${first ?? ""}></label>`;
    const options = choices.map((name) => html`<option value=${name} ?selected=${name === first}>${name}</option>`);
    return html`<label>${label}<select>${options}</select></label>`;
  };
  return html`<section class="card ends" role="dialog" aria-label="Pick the source and the sink">
    <b>Where does the flow start and end?</b>
    ${choice("Source", choices[0])}${choice("Sink", choices.at(-1))}
    <p class="count">For several, open it with one, select them all and press Super source or Super sink.</p>
    <div class="actions">
      <button class="primary" data-focus=${targetKey({ on: "ends" })} @click=${submit}>Open</button>
      <button class="plain" @click=${() => dispatch("cancelEnds")}>Cancel</button>
    </div>
  </section>`;
}

// Lets the user pick the source and the sink when a table of pipes does not say.
import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../state/session.js";

const MAX_SUGGESTIONS = 2000;

export function endPicker(session: Session): TemplateResult | typeof nothing {
  const { endless } = session.looking;
  if (!endless) return nothing;
  const submit = ({ target }: Event): void => {
    const [source, sink] =
      (target as Element).closest("section")?.querySelectorAll<HTMLSelectElement>("select, input") ?? [];
    session.patiently(() => session.open(endless.text, "", source?.value, sink?.value), endless.text);
  };
  const choice = (label: string, first?: string): TemplateResult => {
    if (endless.choices.length > MAX_SUGGESTIONS) return html`<label>${label}<input value=${first ?? ""}></label>`;
    const options = endless.choices.map(
      (name) => html`<option value=${name} ?selected=${name === first}>${name}</option>`,
    );
    return html`<label>${label}<select>${options}</select></label>`;
  };
  return html`<section class="card ends" role="dialog" aria-label="Pick the source and the sink">
    <b>Where does the flow start and end?</b>
    ${choice("Source", endless.choices[0])}${choice("Sink", endless.choices.at(-1))}
    <div class="actions">
      <button class="primary" data-focus="ends" @click=${submit}>Open</button>
      <button class="plain" @click=${() => session.look({ endless: null })}>Cancel</button>
    </div>
  </section>`;
}

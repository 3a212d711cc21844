import { html, type TemplateResult } from "lit";

/** A row of buttons of which one is on. */
export function tabs<Key extends string>(
  label: string,
  names: Partial<Record<Key, unknown>>,
  current: Key,
  choose: (key: Key) => void,
): TemplateResult {
  const keys = Object.keys(names) as Key[];
  return html`<div class="tabs" role="group" aria-label=${label}>
    ${keys.map((key) => html`<button aria-pressed=${key === current} @click=${() => choose(key)}>${names[key]}</button>`)}
  </div>`;
}

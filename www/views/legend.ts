// What the pipes' colours mean.
import { html, nothing, svg, type TemplateResult } from "lit";
import { type State, summaryOf } from "../state/state.js";

interface Sample {
  readonly label: string;
  readonly wall: string;
  readonly fill: string;
  /** The width of the fill. */
  readonly inside: number;
  readonly head?: string;
  /** It keeps its room, so that the legend does not wrap and unwrap as the answer changes. */
  readonly isUnused?: boolean;
}

function samples(state: State): Sample[] {
  const { legend } = state.mode.scenery(state);
  const hasFlow = legend !== "answer" || state.shown.hasFlow;
  const bounds = summaryOf(state).hasLowerBounds ? "min–max" : "capacity";
  const here = { label: "saturated here", wall: "full", fill: "full-here", inside: 8, isUnused: !hasFlow };
  const full = { label: "saturated", wall: "full", fill: "full", inside: 11, isUnused: !hasFlow };
  return [
    hasFlow
      ? { label: `flow / ${bounds}`, wall: "casing", fill: "flow", inside: 4, head: "flow" }
      : { label: bounds, wall: "casing", fill: "paper", inside: 4 },
    ...(legend === "answer" ? [here, { ...full, label: "always saturated" }] : [full]),
    { label: "must fill", wall: "ink", fill: hasFlow ? "full" : "paper", inside: 6 },
    ...(legend === "lesson" ? [{ label: "added by the method", wall: "helper", fill: "helper", inside: 4 }] : []),
  ];
}

function entry({ label, wall, fill, inside, head = wall, isUnused }: Sample): TemplateResult {
  const band = (paint: string, width: number): unknown =>
    svg`<path d="M0 9h24" stroke="var(--_${paint})" stroke-width=${width}/>`;
  return html`<li class=${isUnused ? "unused" : nothing}><svg viewBox="0 0 35 18" aria-hidden="true">${band(wall, 11)}${band("paper", wall === "ink" ? 6 : 8)}${band(fill, inside)}
    <path d="m23.5 0 11 9-11 9z" fill="var(--_${head})"/></svg>${label}</li>`;
}

export function legend(state: State): TemplateResult {
  return html`<ul class="legend" aria-label="Legend">${samples(state).map(entry)}</ul>`;
}

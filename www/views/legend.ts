// What the pipes' colours mean.
import { html, nothing, svg, type TemplateResult } from "lit";
import { figureOf, modeOf } from "../state/context.js";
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
  const { legend } = modeOf(state).scenery(state);
  const hasFlow = legend !== "answer" || state.shown.hasFlow;
  const bounds = summaryOf(state).hasLowerBounds ? "min–max" : "capacity";
  const here = { label: "saturated here", wall: "full", fill: "full-here", inside: 8, isUnused: !hasFlow };
  const full = { label: "saturated", wall: "full", fill: "full", inside: 11, isUnused: !hasFlow };
  const { hasCosts, hasLimits } = summaryOf(state);
  const amounts = [hasFlow && "flow", (hasLimits || !hasCosts) && bounds].filter(Boolean).join(" / ");
  const label = `${amounts}${hasCosts ? " × cost" : ""}`.trim();
  const plain = { label, wall: "casing", inside: 4, ...(hasFlow ? { fill: "flow", head: "flow" } : { fill: "paper" }) };
  if (hasCosts && !hasLimits) return [plain];
  return [
    plain,
    ...(legend === "answer" ? [here, { ...full, label: "always saturated" }] : [full]),
    {
      label: "must fill",
      wall: "ink",
      fill: hasFlow ? "full" : "paper",
      inside: 6,
      isUnused: !summaryOf(state).hasMustFill,
    },
  ];
}

function entry({ label, wall, fill, inside, head = wall, isUnused }: Sample): TemplateResult {
  const band = (paint: string, width: number): unknown =>
    svg`<path d="M0 9h24" stroke="var(--_${paint})" stroke-width=${width}/>`;
  return html`<li class=${isUnused ? "unused" : nothing}><svg viewBox="0 0 35 18" aria-hidden="true">${band(wall, 11)}${band("paper", wall === "ink" ? 6 : 8)}${band(fill, inside)}
    <path d="m23.5 0 11 9-11 9z" fill="var(--_${head})"/></svg>${label}</li>`;
}

function arrow(path: string, label: string): TemplateResult {
  return html`<li><svg viewBox="0 0 35 18" aria-hidden="true"><path d=${path} fill="none" stroke="var(--_ink)" stroke-width="2.5"/></svg>${label}</li>`;
}

function costEntry(state: State): unknown {
  if (!figureOf(state).hasCosts()) return nothing;
  return html`<li>${figureOf(state).isMatching() ? "number: cost" : "× cost of each unit"}</li>`;
}

function plainLegend(state: State): TemplateResult {
  if (figureOf(state).isMatching())
    return html`<ul class="legend" aria-label="Legend"><li>every capacity is 1</li><li>thick: paired</li>${costEntry(state)}</ul>`;
  const bounds = figureOf(state).hasLowerBounds() ? "(min, max)" : "number: capacity";
  return html`<ul class="legend" aria-label="Legend"><li>${bounds}</li>${costEntry(state)}<li>circled: flow</li>${modeOf(state).scenery(state).legend === "answer" ? html`<li>thick: saturated</li>` : nothing}</ul>`;
}

function matchingLegend(state: State): TemplateResult {
  const line = (label: string, paint: string, width: number): TemplateResult =>
    html`<li><svg viewBox="0 0 35 18" aria-hidden="true"><path d="M0 9h35" stroke="var(--_${paint})" stroke-width=${width}/></svg>${label}</li>`;
  return html`<ul class="legend" aria-label="Legend">${line("paired", "full", 9)}${line("could be paired", "casing", 3)}<li>every capacity is 1</li>${costEntry(state)}</ul>`;
}

export function legend(state: State): TemplateResult | typeof nothing {
  if (state.host.look === "pipes") {
    // Such pictures have titles, and the words beside them say what is marked.
    if (state.shown.isInSeries) return nothing;
    if (figureOf(state).isMatching()) return matchingLegend(state);
    return html`<ul class="legend" aria-label="Legend">${samples(state).map(entry)}</ul>`;
  }
  if (!figureOf(state).showsRoom()) return plainLegend(state);
  return html`<ul class="legend" aria-label="Legend">
    ${arrow("M3 9h29m-7-5 7 5-7 5", "can take more")}${arrow("M32 9H3m7-5L3 9l7 5", "can go back")}
    <li><svg viewBox="0 0 35 18" aria-hidden="true"><path d="M0 9h35" stroke="var(--_back-mark)" stroke-width="16"/></svg>against the pipe</li>
  </ul>`;
}

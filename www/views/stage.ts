// The stage: the toolbars, the diagram with all that floats on it, and the legend.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Filter } from "../engine.js";
import type { Dispatch } from "../state/action.js";
import { modeOf } from "../state/context.js";
import { filterOf } from "../state/shown.js";
import { type Offer, type State, summaryOf } from "../state/state.js";
import { once, secondClickGuard } from "./clicks.js";
import { drawingsOf } from "./diagram.js";
import { icon } from "./icons.js";
import { legend } from "./legend.js";
import { presentButton } from "./present.js";
import { sheet } from "./sheet.js";

const FILTERS: Record<Filter, string> = {
  all: "All pipes",
  carrying: "Carrying flow",
  saturated: "Saturated",
  always: "Always saturated",
  border: "Across the proof's border",
};
const MIN_ASPECT = 0.9;
const MAX_ASPECT = 3.2;
const ZOOM_STEP = 1.6;

/** The shape that the picture would like, where the host sets no height. */
export function aspectOf(state: State): number {
  const [{ room }, [left, top, right, bottom]] = [modeOf(state).scenery(state), state.camera.extent];
  return Math.min(MAX_ASPECT, Math.max(MIN_ASPECT, (right - left + room[0]) / (bottom - top + room[1])));
}

export function stage(state: State, dispatch: Dispatch): TemplateResult {
  const [{ tools, floating }, { hint }] = state.reading ? [{}, {}] : [modeOf(state), modeOf(state).scenery(state)];
  const advice = (matchMedia("(pointer: coarse)").matches && hint?.onTouch) || hint?.text;
  return html`<div class="stage">
    <div class="bars">${tools?.(state, dispatch)}${summaryOf(state).isCrowded ? crowdBar(state, dispatch) : nothing}</div>
    <div class="viewport" @pointerdown=${secondClickGuard} @click=${secondClickGuard}>
      ${panes(state, dispatch)}${fitButton(state, dispatch)}${floating?.(state, dispatch)}${messages(state, dispatch)}
    </div>
    <div class="foot">${legend(state)}<p class="hint ${hint?.isUrgent ? "urgent" : ""}">${advice}</p>${modeOf(state).header ? nothing : presentButton(state, dispatch)}</div>
  </div>`;
}

function panes(state: State, dispatch: Dispatch): TemplateResult {
  const [{ count, areStacked, titleHeight }, drawings] = [state.camera.panes, drawingsOf(state)];
  const pane = (_: unknown, index: number): TemplateResult =>
    html`<div class="pane">${titleHeight > 0 ? html`<p>${drawings[index]?.title}</p>` : nothing}${sheet(state, dispatch, index)}</div>`;
  return html`<div class="panes ${areStacked ? "stacked" : ""}" .style=${`--_title:${titleHeight}px`}>${Array.from({ length: count }, pane)}</div>`;
}

/** For a picture that has been moved, where no toolbar has this button. */
function fitButton(state: State, dispatch: Dispatch): unknown {
  const { camera, host } = state;
  if (modeOf(state).tools || summaryOf(state).isCrowded || host.isGuest || camera.fit !== "left") return nothing;
  return html`<button class="card fit" title="Show the whole network" @click=${() => dispatch("fit")}>Fit</button>`;
}

function messages(state: State, dispatch: Dispatch): TemplateResult {
  const { pending, notice, alarm } = state;
  const take = ({ action }: Offer): void => {
    dispatch("dismiss");
    dispatch(...action);
  };
  return html`<div class="messages" role="status">
    ${pending ? html`<p class="card busy">Working…</p>` : nothing}
    ${state.history.present.draft ? html`<p class="card">Stale: this is the last good picture. The text has an error.</p>` : nothing}
    <div class="notices">
      ${alarm ? html`<p class="card wrong"><span>${alarm}</span><button class="link" @click=${() => dispatch("save")}>Save</button></p>` : nothing}
      ${
        notice &&
        html`<p class="card ${notice.isError ? "wrong" : ""}"><span>${notice.text}</span>
          ${notice.offers?.map((offer) => html`<button class="link" @click=${once(() => take(offer))}>${offer.label}</button>`)}
          <button aria-label="Dismiss" @click=${() => dispatch("dismiss")}>${icon("close")}</button></p>`
      }
    </div>
  </div>`;
}

function crowdBar(state: State, dispatch: Dispatch): TemplateResult {
  const { filters } = state.shown;
  const find = ({ key, target }: KeyboardEvent): void => {
    const name = (target as HTMLInputElement).value.trim();
    if (key === "Enter" && name) dispatch("find", name);
  };
  const options = (Object.keys(FILTERS) as Filter[]).map(
    (filter) => html`<option value=${filter} ?disabled=${!filters.includes(filter)}
      .selected=${state.pending ? noChange : live(filter === filterOf(state))}>${FILTERS[filter]}</option>`,
  );
  const choose = ({ target }: Event): void => dispatch("setFilter", (target as HTMLSelectElement).value as Filter);
  return html`<div class="card toolbar" role="group" aria-label="View">
    ${modeOf(state).scenery(state).legend === "answer" ? html`<select aria-label="Pipes to show" @change=${choose}>${options}</select>` : nothing}
    <input class="find" aria-label="Find a node" placeholder="Find node" enterkeyhint="search" @keydown=${find}>
    <button aria-label="Zoom out" @click=${() => dispatch("zoom", 1 / ZOOM_STEP)}>−</button>
    <button aria-label="Zoom in" @click=${() => dispatch("zoom", ZOOM_STEP)}>+</button>
    ${modeOf(state).tools ? nothing : html`<button @click=${() => dispatch("fit")}>Fit</button>`}
  </div>`;
}

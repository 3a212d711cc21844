// Under a lesson's pictures: the words of a step, and the controls that move through the steps.
import { html, nothing, type TemplateResult } from "lit";
import type { Page } from "../../engine.js";
import type { Action, Dispatch } from "../../state/action.js";
import type { State } from "../../state/state.js";
import { targetKey } from "../../state/target.js";
import { offerLink, rich } from "../../views/answer.js";
import { controlled } from "../../views/field.js";
import { presentButton } from "../../views/present.js";
import { beside } from "./beside.js";
import { progress } from "./lesson.js";

/** Longer words are set smaller, so that they keep to their box. */
const LONG_TEXT = 200;

export function panel(state: State, dispatch: Dispatch): TemplateResult {
  const { text, heading, page } = state.shown.story;
  if (!page) return html``;
  return html`<div class="lesson">
    <div class="words ${text.length > LONG_TEXT ? "long" : ""}">
      <p aria-live="polite"><span class="unseen">${heading}. </span>${rich(text)}</p>${sideways(state, dispatch, page)}
    </div>
    <div class="beside">${beside(state, dispatch, page)}</div>
    ${controls(state, dispatch, page)}
  </div>`;
}

/** What can be done here, other than going on. */
function sideways(state: State, dispatch: Dispatch, page: Page): TemplateResult {
  const [{ cursor, choices }, { isGuest, isPresenting }] = [state.byMode.explain, state.host];
  const link = (label: string, ...action: Action): TemplateResult => offerLink(label, dispatch, action);
  const [isInside, isChoosing] = [cursor.frame !== null, choices.trail.length > 0];
  const invites = page.hasPaths && page.isVeiled && !isChoosing && !isPresenting && choices.paths.length === 0;
  return html`<p class="sideways">
    ${page.hasRun && !isInside ? link("Watch the maximum flow being found", "openTest", 0) : nothing}
    ${isInside ? link("Leave this test", "leaveTest") : nothing}
    ${isChoosing ? link("Cancel", "dropTrail") : nothing}
    ${page.hasPaths && choices.paths.length > 0 && !isChoosing ? link("Let the method choose again", "dropPaths") : nothing}
    ${state.shown.story.offers.includes("greatest") ? link("Find the maximum flow instead", isGuest ? "overrideGoal" : "chooseGoal", "greatest") : nothing}
    ${invites ? html`<span>To choose a path yourself, pick its nodes in turn.</span>` : nothing}
  </p>`;
}

function controls(state: State, dispatch: Dispatch, page: Page): TemplateResult {
  const [{ cursor, isPlaying }, [place, last]] = [state.byMode.explain, progress(state)];
  const unit = cursor.frame === null ? "Step" : "Move";
  return html`<div class="controls">
    <div class="progress" .style=${`--_place:${place};--_count:${last}`}>
      <input type="range" aria-label=${unit} min="1" max=${last} .value=${controlled(state, `${place}`)}
        @input=${({ target }: Event) => dispatch("goTo", Number((target as HTMLInputElement).value))}>
    </div>
    <p class="count">${unit} ${place} of ${last}</p>
    <button class="plain" aria-disabled=${!page.previous} @click=${() => dispatch("advance", "previous")}>Back</button>
    <button class="plain" @click=${() => (isPlaying ? dispatch("pause") : dispatch("play"))}>${isPlaying ? "Pause" : "Play"}</button>
    <button class="primary" data-focus=${targetKey({ on: "next" })} aria-disabled=${!page.next} @click=${() => dispatch("advance", "next")}>Next</button>
    ${presentButton(state, dispatch)}
  </div>`;
}

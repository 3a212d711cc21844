// Edit's panel: the answer, the slider that tries other rates, and the table or the text.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Goal, Offer } from "../../engine.js";
import type { Action, Dispatch } from "../../state/action.js";
import { GOALS, headlineOf } from "../../state/goals.js";
import { goalOf, type State, summaryOf } from "../../state/state.js";
import { fieldAt } from "../../state/target.js";
import { about, headline, offerLink, storyBox } from "../../views/answer.js";
import { textField } from "../../views/field.js";
import { readAsLine } from "../../views/reading.js";
import { table } from "../../views/table.js";
import { tabs } from "../../views/tabs.js";
import { givenButtons, givenTitle } from "./given.js";
import { keptCut, selectedCut } from "./inquiry.js";
import { pathsTab } from "./paths.js";
import { rateSlider } from "./slider.js";
import { textTab } from "./text-box.js";

export function panel(state: State, dispatch: Dispatch): TemplateResult {
  const [{ title, note }, { tab }, { hasFields }] = [summaryOf(state), state.byMode.edit, state.host];
  const spec = {
    field: fieldAt("panel", "title", null),
    label: "Title",
    placeholder: "Untitled network",
    value: title,
  };
  const lower = (): TemplateResult =>
    html`${tabs("View", { pipes: "Pipes", paths: "Paths", given: givenTitle(state), text: "Text" }, tab, (chosen) => dispatch("showTab", chosen))}
      ${{ pipes: table, paths: pathsTab, given: table, text: textTab }[tab](state, dispatch)}`;
  const heading = {
    control: hasFields ? goalControl(state, dispatch) : undefined,
    isStale: state.history.present.draft !== null,
  };
  return html`<div class="above-table">
      ${about(textField(state, dispatch, spec), note, readAsLine(state, dispatch))}${headline(state, heading)}
      ${storyBox(state, offer(state, dispatch))}${cutList(state, dispatch)}${hasFields ? (tab === "given" ? givenButtons : rateSlider)(state, dispatch) : nothing}
    </div>
    ${hasFields ? lower() : nothing}<div class="unseen" aria-live="polite">${state.shown.story.status || state.shown.story.heading}</div>`;
}

function goalControl(state: State, dispatch: Dispatch): TemplateResult {
  const option = (goal: Goal): TemplateResult =>
    html`<option value=${goal} .selected=${state.pending ? noChange : live(goal === goalOf(state))}>${headlineOf(goal, summaryOf(state).hasCosts)}</option>`;
  const choose = ({ target }: Event): void => dispatch("chooseGoal", (target as HTMLSelectElement).value as Goal);
  return html`<select class="goal" aria-label="Goal" title="What to find" @change=${choose}>${(Object.keys(GOALS) as Goal[]).map(option)}</select>`;
}

const OFFERS: Partial<Record<Offer, [label: string, action: Action]>> = {
  greatest: ["Show the maximum flow", ["chooseGoal", "greatest"]],
  feedDemands: ["Let the source feed the demands", ["rewrite", "feedDemands"]],
  keepSurplus: ["Let the surplus stay", ["rewrite", "keepSurplus"]],
  deliverMost: ["Find the most that can be delivered", ["rewrite", "deliverMost"]],
};

/** The next step that the story leads to. */
function offer(state: State, dispatch: Dispatch): unknown {
  if (selectedCut(state) && !state.typing?.item && state.byMode.edit.tab !== "given")
    return keptCut(state) ? nothing : offerLink("Keep this cut", dispatch, ["keepCut"]);
  const offers = state.shown.story.offers.map((name) => OFFERS[name]).filter((one) => one !== undefined);
  return offers.map(([label, action]) => html`${offerLink(label, dispatch, action)} `);
}

function cutList(state: State, dispatch: Dispatch): unknown {
  const [{ cuts }, selected] = [summaryOf(state), state.group && keptCut(state)];
  if (cuts.length === 0) return nothing;
  return html`<div class="actions cuts" role="group" aria-label="Named cuts"><span>Cuts</span>
    ${cuts.map(({ name, value }, index) => html`<button class="plain" aria-pressed=${index === selected?.index} @click=${() => dispatch("selectCut", index)}>${name} = ${value}</button>`)}
  </div>`;
}

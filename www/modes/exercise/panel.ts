// The tasks, the student's running totals, Check, hints, and at last the solution.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Goal, Input, Sheet, Task } from "../../engine.js";
import type { Action, Dispatch } from "../../state/action.js";
import { GOALS } from "../../state/goals.js";
import { rateOf } from "../../state/shown.js";
import { goalOf, type State, summaryOf } from "../../state/state.js";
import { targetKey } from "../../state/target.js";
import { about, headline, offerLink, rich, storyBox, titleAndNote, unknownAnswer } from "../../views/answer.js";
import { once } from "../../views/clicks.js";
import { readAsLine } from "../../views/reading.js";
import { table } from "../../views/table.js";
import { tabs } from "../../views/tabs.js";
import { stepsToAttempt } from "./attempt.js";
import { entryFields, routeList } from "./entries.js";
import { atStake, inMarks, marksFor, scoreOf, sumOf } from "./marks.js";
import { isFinished, isFound, isTicked, isWaiting, listOf, routesOf, sheetOf } from "./state.js";

/** Each task's tab, and the button that leads on to it. */
const TASKS: Record<Task, [tab: string, onward: string]> = {
  blanks: ["Blanks", "Fill in the blanks"],
  cuts: ["Cuts", "Now the cuts"],
  flow: ["Find a flow", "Now the flow"],
  minimal: ["Prove it minimal", "Now prove it"],
  maximal: ["Prove it maximal", "Now prove it"],
  cheapest: ["Make it cheapest", "Now the cost"],
  unlimited: ["It's unlimited", "Now prove it"],
  impossible: ["It's impossible", "Now prove it"],
};
const INPUTS: Record<Input, string> = { pipes: "Pipes", routes: "Paths", loops: "Loops", output: "Program output" };
const LEVELS = ["Easy", "Medium", "Hard"];

export function panel(state: State, dispatch: Dispatch): TemplateResult {
  const sheet = sheetOf(state);
  // In a host page the exercise is its author's, and stays.
  return html`${sheet ? work(state, dispatch, sheet) : solution(state, dispatch)}${state.host.isGuest ? nothing : another(state, dispatch)}`;
}

/** As much of the answer as the student has found, unless that is all. */
function partialAnswer(state: State): string | undefined {
  if (!isFound(state)) return unknownAnswer(state);
  const isCostOpen = sheetOf(state)?.tasks.includes("cheapest") && !state.byMode.exercise.done.includes("cheapest");
  if (!isCostOpen) return;
  return GOALS[goalOf(state)].yes ? unknownAnswer(state) : rateOf(state);
}

function work(state: State, dispatch: Dispatch, sheet: Sheet): TemplateResult {
  const [{ done }, { story }] = [state.byMode.exercise, state.shown];
  const tick = html`<span class="tick" aria-hidden="true">✓</span>`;
  // Once there is a best flow, nothing is left to refute.
  const hasFlow = done.includes("flow") || done.includes("cheapest");
  const isOpen = (task: Task): boolean =>
    task === sheet.task || task === sheet.proof || !hasFlow || !["impossible", "unlimited"].includes(task);
  const last = sheet.isRight && isFinished(state) ? html`<b>That completes the exercise.</b>` : nothing;
  const worth = (task: Task): unknown =>
    marksFor(state, task).length > 0
      ? html`<small title="Marks">[${marksFor(state, task)
          .map(([, own]) => own)
          .join(" + ")}]</small>`
      : nothing;
  const tasks = Object.fromEntries(
    sheet.tasks
      .filter(isOpen)
      .map((task) => [task, html`${isTicked(state, task) ? tick : nothing}${TASKS[task][0]}${worth(task)}`]),
  );
  const inputs = Object.fromEntries(sheet.inputs.map((input) => [input, INPUTS[input]]));
  return html`<div class="above-table">
      ${about(summaryOf(state).title, "", readAsLine(state, dispatch))}${brief(state)}${headline(state, { partial: partialAnswer(state) })}
      ${sheet.tasks.length > 1 || sheet.marks.length > 0 ? tabs<Task>("Task", tasks, sheet.task, (task) => dispatch("chooseTask", task)) : nothing}
      <p class="prompt">${sheet.prompt}</p>
      ${entryFields(state, dispatch, sheet)}
      <p class="totals" role="status">${rich(story.status)}</p>
      ${buttons(state, dispatch, sheet)}
      <div role="status" class="verdict">${storyBox(state, offer(state, dispatch) ?? last)}</div>
    </div>
    ${(sheet.task === "flow" || sheet.task === "cheapest") && sheet.inputs.length > 1 ? tabs<Input>("Input", inputs, sheet.input, (input) => dispatch("chooseInput", input)) : nothing}
    ${listOf(state) ? table(state, dispatch) : routesOf(state) ? routeList(state, dispatch, sheet) : nothing}`;
}

/** The teacher's words, whose numbers these are, and the marks so far. */
function brief(state: State): unknown {
  const [{ question }, { variant }, marks] = [summaryOf(state).homework, state.host, scoreOf(state)];
  const score = marks && html`<b part="score" role="status">${marks.score} of ${inMarks(marks.total)}</b>`;
  return html`${question ? html`<p class="question">${question}</p>` : nothing}
    ${marks || variant ? html`<p class="score">${score}${variant ? html`<span>Variant ${variant}</span>` : nothing}</p>` : nothing}`;
}

function offer(state: State, dispatch: Dispatch): TemplateResult | undefined {
  if (state.shown.story.offers.includes("checkOutput")) return offerLink("Check it anyway", dispatch, ["checkAnyway"]);
  // The other goal is the student's own affair, and leaves a host's document as it is.
  const choose: Action = [state.host.isGuest ? "overrideGoal" : "chooseGoal", "greatest"];
  return state.shown.story.offers.includes("greatest")
    ? offerLink("Find the maximum flow instead", dispatch, choose)
    : undefined;
}

/** The way on is a button of its own, so that a second click on Check does not skip the verdict. */
function buttons(state: State, dispatch: Dispatch, { next, entry, isRight }: Sheet): TemplateResult {
  const { attempt, solution } = state.byMode.exercise;
  const onward =
    next && html`<button class="primary" @click=${once(() => dispatch("chooseTask", next))}>${TASKS[next][1]}</button>`;
  const [{ hints, solutions }, loss] = [summaryOf(state).homework, sumOf(atStake(state))];
  if (isWaiting(state)) return html`<div class="actions">${onward}</div>`;
  const hint = html`<button class="plain" @click=${once(() => dispatch("hint"))}
    aria-disabled=${attempt.request === "hint" || isRight}>${attempt.request === "nudge" ? "Another hint" : "Hint"}</button>`;
  return html`<div class="actions">
    <button class=${routesOf(state) || next ? "plain" : "primary"} @click=${once(() => dispatch("check"))}>${entry === "start" ? "Start from this flow" : "Check"}</button>
    ${onward ?? (hints ? hint : nothing)}
    ${solution === "offered" && solutions ? html`<button class="plain" @click=${once(() => dispatch("reveal"))}>Show solution${loss > 0 ? `, and give up ${inMarks(loss)}` : ""}</button>` : nothing}
  </div>`;
}

function solution(state: State, dispatch: Dispatch): TemplateResult {
  return html`${titleAndNote(state)}${headline(state)}${storyBox(state)}
    <div class="actions"><button class="plain" data-focus=${targetKey({ on: "resume" })} @click=${() => dispatch("hideSolution")}>Back to my attempt</button></div>
    ${table(state, dispatch)}`;
}

function another(state: State, dispatch: Dispatch): TemplateResult {
  const way = (label: string, direction: "undo" | "redo"): unknown =>
    stepsToAttempt(state, direction) > 0
      ? html`<button class="link" @click=${() => dispatch("goToAttempt", direction)}>${label}</button>`
      : nothing;
  const chosen = state.byMode.exercise.nextGoal ?? goalOf(state);
  const options = Object.entries(GOALS).map(
    ([goal, { short }]) => html`<option value=${goal} .selected=${live(goal === chosen)}>${short}</option>`,
  );
  // The links stand above, so that the buttons do not move under the pointer when one appears.
  return html`<div class="actions fresh" role="group" aria-label="New exercise">
    <div class="actions"><button class="link" @click=${() => dispatch("setAsHomework")}>Set this as homework</button></div>
    <div class="actions">${way("Back to the previous exercise", "undo")}${way("On to the next one", "redo")}</div>
    <span>New</span>
    <select aria-label="What a new exercise asks" @change=${({ target }: Event) => dispatch("chooseNextGoal", (target as HTMLSelectElement).value as Goal)}>${options}</select>
    ${LEVELS.map((name, index) => html`<button class="plain" @click=${() => dispatch("newExercise", Math.random() * 2 ** 32, index + 1)}>${name}</button>`)}
  </div>`;
}

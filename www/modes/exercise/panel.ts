// The task, the student's running totals, Check, hints, and at last the solution.
import { html, nothing, type TemplateResult } from "lit";
import type { Task } from "../../engine.js";
import type { Item } from "../../state/items.js";
import { answerOf, taughtGoal } from "../../state/shown.js";
import { type State, summaryOf } from "../../state/state.js";
import { fieldAt, targetKey } from "../../state/target.js";
import type { Dispatch } from "../../state/update.js";
import { about, headline, rich, storyBox, titleAndNote, UNKNOWN_ANSWER } from "../../views/answer.js";
import { textField } from "../../views/field.js";
import { table } from "../../views/table.js";
import { tabs } from "../../views/tabs.js";
import { isUnsolved, stepsToAttempt } from "./attempt.js";

const TASKS: Record<Task, string> = { flow: "Find a flow", minimal: "Prove it minimal", impossible: "It's impossible" };
const PROMPTS: Record<Task, string> = {
  flow: "Pick a pipe and type its flow. Keep within the bounds, balance every node, and let the source send as little as you can.",
  minimal: "Select a set of nodes whose border shows that X cannot be smaller.",
  impossible: "Select a set of nodes that cannot be balanced, whatever X is.",
};
const INPUTS = { pipes: "Pipes", output: "Program output" };
const LEVELS = ["Easy", "Medium", "Hard"];

export function panel(state: State, dispatch: Dispatch): TemplateResult {
  // In a host page the exercise is its author's, and stays.
  return html`${(isUnsolved(state) ? work : solution)(state, dispatch)}${state.host.isGuest ? nothing : another(state, dispatch)}`;
}

export function flowField(
  state: State,
  dispatch: Dispatch,
  place: "bar" | "row",
  pipe: Item,
  label: string,
): TemplateResult {
  const { attempt, typos } = state.byMode.exercise;
  const typo = typos.find((one) => one.pipe.index === pipe.index);
  const value = typo?.text ?? `${attempt.flows[pipe.index] ?? ""}`;
  return textField(state, dispatch, {
    field: fieldAt(place, "flow", pipe),
    label,
    value,
    placeholder: "?",
    isInvalid: Boolean(typo),
  });
}

function work(state: State, dispatch: Dispatch): TemplateResult {
  const [{ attempt, solution, input }, { story, rates }] = [state.byMode.exercise, state.shown];
  const isSolved = story.tone === "right";
  const isOutput = attempt.task === "flow" && input === "output";
  const main =
    isSolved && attempt.task === "flow" && rates?.minX
      ? html`<button class="primary" @click=${() => dispatch("chooseTask", "minimal")}>Now prove it</button>`
      : html`<button class="primary" @click=${() => dispatch("check")}>Check</button>`;
  const flows = (): TemplateResult =>
    html`${tabs("Input", INPUTS, input, (chosen) => dispatch("chooseInput", chosen))}${(isOutput ? output : table)(state, dispatch)}`;
  return html`<div class="above-table">
      ${about(summaryOf(state).title)}${headline(taughtGoal(state), isSolved ? answerOf(state, taughtGoal(state)) : UNKNOWN_ANSWER)}
      ${tabs("Task", TASKS, attempt.task, (task) => dispatch("chooseTask", task))}
      <p class="prompt">${isOutput ? "Paste what your program printed, and see its first fault in the picture." : PROMPTS[attempt.task]}</p>
      <p class="totals" role="status">${rich(story.status)}</p>
      <div class="actions">
        ${main}
        <button class="plain" aria-disabled=${attempt.request === "hint" || isSolved} @click=${() => dispatch("hint")}>${attempt.request === "nudge" ? "Another hint" : "Hint"}</button>
        ${solution === "offered" ? html`<button class="plain" @click=${() => dispatch("reveal")}>Show solution</button>` : nothing}
      </div>
      <div role="status" class="verdict">${storyBox(state)}</div>
    </div>
    ${attempt.task === "flow" ? flows() : nothing}`;
}

function output(state: State, dispatch: Dispatch): TemplateResult {
  const read = ({ target, inputType }: InputEvent): void => {
    const pasted = (target as HTMLTextAreaElement).value;
    dispatch("takeOutput", pasted);
    // Typing waits for Check; a paste is an answer handed in.
    if (inputType?.startsWith("insertFrom") && pasted.trim()) dispatch("check");
  };
  return html`<div class="text"><textarea aria-label="Program output" spellcheck="false" .value=${state.byMode.exercise.attempt.pasted ?? ""}
    placeholder="X and then the flows in input order, or Impossible" @input=${read}></textarea></div>`;
}

function solution(state: State, dispatch: Dispatch): TemplateResult {
  return html`${titleAndNote(state)}${headline(taughtGoal(state), answerOf(state, taughtGoal(state)))}${storyBox(state)}
    <div class="actions"><button class="plain" data-focus=${targetKey({ on: "resume" })} @click=${() => dispatch("hideSolution")}>Back to my attempt</button></div>
    ${table(state, dispatch)}`;
}

function another(state: State, dispatch: Dispatch): TemplateResult {
  const way = (label: string, direction: "undo" | "redo"): unknown =>
    stepsToAttempt(state, direction) > 0
      ? html`<button class="link" @click=${() => dispatch("goToAttempt", direction)}>${label}</button>`
      : nothing;
  // The links stand above, so that the buttons do not move under the pointer when one appears.
  return html`<div class="actions fresh" role="group" aria-label="New exercise">
    <div class="actions">${way("Back to the previous exercise", "undo")}${way("On to the next one", "redo")}</div>
    <span>New exercise</span>${LEVELS.map((name, index) => html`<button class="plain" @click=${() => dispatch("newExercise", Math.random() * 2 ** 32, index + 1)}>${name}</button>`)}
  </div>`;
}

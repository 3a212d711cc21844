// Where the student enters things: a flow on a pipe, a route, a cut's value, a program's output.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Sheet, Task } from "../../engine.js";
import type { Dispatch } from "../../state/action.js";
import { written } from "../../state/amount.js";
import { figureOf } from "../../state/context.js";
import type { Item } from "../../state/items.js";
import { type State, summaryOf } from "../../state/state.js";
import { fieldAt, targetKey } from "../../state/target.js";
import { controlled, textField } from "../../views/field.js";
import { typosOf } from "./form.js";
import { typedOnPipes } from "./state.js";

const textOf = ({ target }: Event): string => (target as HTMLInputElement).value;

function onEnter(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    act();
  };
}

export function flowField(
  state: State,
  dispatch: Dispatch,
  place: "bar" | "row",
  pipe: Item,
  label: string,
): TemplateResult {
  const typo = typosOf(state).find((one) => one.pipe.index === pipe.index);
  const value = typo?.text ?? written(typedOnPipes(state)[pipe.index]);
  return textField(state, dispatch, {
    field: fieldAt(place, "flow", pipe),
    label,
    value,
    placeholder: "?",
    isInvalid: Boolean(typo),
    isSigned: figureOf(state).row(pipe.index)?.isTwoWay,
  });
}

/** What stands above Check. */
export function entryFields(state: State, dispatch: Dispatch, { entry, task }: Sheet): unknown {
  if (entry === "nodes") return sumField(state, dispatch, task);
  if (entry === "route" || entry === "loop" || entry === "path") return routeFields(state, dispatch, entry);
  if (entry === "values") return valueFields(state, dispatch);
  return entry === "output" ? outputBox(state, dispatch) : nothing;
}

function routeFields(state: State, dispatch: Dispatch, entry: "route" | "loop" | "path"): TemplateResult {
  const { route, amount } = state.byMode.exercise.attempt;
  const goOn = (): void => (entry === "path" ? dispatch("check") : dispatch("focusOn", { on: "amount" }));
  const sending = html`<input aria-label="Amount" placeholder="amount" data-focus=${targetKey({ on: "amount" })} .value=${live(amount)}
      inputmode="decimal" enterkeyhint="send" autocomplete="off" @input=${(event: Event) => dispatch("writeRoute", "amount", textOf(event))}
      @keydown=${onEnter(() => dispatch("sendRoute", matchMedia("(pointer: coarse)").matches ? { on: "surface" } : { on: "route" }))}>
    <button class="primary" @click=${() => dispatch("sendRoute", null)}>Send</button>`;
  return html`<div class="route">
    <input aria-label=${entry === "loop" ? "Loop" : "Path"} placeholder="nodes, in order" data-focus=${targetKey({ on: "route" })} .value=${live(route)}
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next"
      @input=${(event: Event) => dispatch("writeRoute", "route", textOf(event))} @keydown=${onEnter(goOn)}>
    ${entry === "path" ? nothing : sending}
  </div>`;
}

export function routeList(state: State, dispatch: Dispatch, { routes, entry }: Sheet): TemplateResult {
  const { route, amount } = state.byMode.exercise.attempt;
  const kind = entry === "loop" ? "loop" : "path";
  const label = route || amount ? `Clear this ${kind}` : routes.length > 0 && `Undo the last ${kind}`;
  return html`<ol class="paths sent" aria-label=${entry === "loop" ? "Loops sent" : "Paths sent"}>
      ${routes.map(([name, sent]) => html`<li><span>${name}</span><small>sends</small><b>${written(sent)}</b></li>`)}
    </ol>
    ${label ? html`<button class="link undo" @click=${() => dispatch("undoRoute")}>${label}</button>` : nothing}`;
}

function valueFields(state: State, dispatch: Dispatch): TemplateResult {
  const { values } = state.byMode.exercise.attempt;
  const field = (name: string): TemplateResult =>
    html`<label>${name} = <input aria-label="Value of ${name}" placeholder="?" autocomplete="off" .value=${live(values.find(([cut]) => cut === name)?.[1] ?? "")}
      @input=${(event: Event) => dispatch("writeValue", name, textOf(event))} @keydown=${onEnter(() => dispatch("check"))}></label>`;
  return html`<div class="actions values">${summaryOf(state).cuts.map(({ name }) => field(name))}</div>`;
}

function sumField(state: State, dispatch: Dispatch, task: Task): TemplateResult {
  const label = task === "impossible" ? "It is short by" : `X is at ${task === "minimal" ? "least" : "most"}`;
  return html`<div class="actions values"><label>${label} <input placeholder="?" inputmode="decimal" autocomplete="off" .value=${live(state.byMode.exercise.attempt.sum ?? "")}
    @input=${(event: Event) => dispatch("writeSum", textOf(event))} @keydown=${onEnter(() => dispatch("check"))}></label></div>`;
}

function outputBox(state: State, dispatch: Dispatch): TemplateResult {
  // Typing waits for Check. A paste is a whole answer, handed in.
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    dispatch("paste", event.clipboardData?.getData("text") ?? "");
  };
  return html`<textarea class="output" aria-label="Program output" spellcheck="false" .value=${controlled(state, state.byMode.exercise.attempt.pasted ?? "")}
    placeholder="X and then the flows in input order, or Impossible" @paste=${paste} @input=${(event: Event) => dispatch("takeOutput", textOf(event))}></textarea>`;
}

// Edit's buttons and fields: the toolbar, the bar beside the selection, and the table's cells.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Row } from "../../engine.js";
import type { Dispatch } from "../../state/action.js";
import { written } from "../../state/amount.js";
import { figureOf, revisionOf } from "../../state/context.js";
import type { Item } from "../../state/items.js";
import type { Cells } from "../../state/mode.js";
import { isOriginal, type State, summaryOf } from "../../state/state.js";
import { fieldAt, targetKey } from "../../state/target.js";
import { bar, groupBar } from "../../views/bar.js";
import { once } from "../../views/clicks.js";
import { textField } from "../../views/field.js";
import { icon } from "../../views/icons.js";
import { givenField } from "./given.js";
import { keptCut, selectedCut, tellsUnasked } from "./inquiry.js";
import { keyList } from "./keys.js";
import { mainPart } from "./state.js";

export function toolbar(state: State, dispatch: Dispatch): TemplateResult {
  const { linking, showsKeys } = state.byMode.edit;
  const { past, future } = state.history;
  return html`<div class="card toolbar" role="group" aria-label="Tools">
    <button title="Add a node (N)" @mousedown=${(event: MouseEvent) => event.detail > 1 && event.preventDefault()}
      @click=${once(({ pointerType }) => dispatch("addNode", pointerType !== "touch"))}>+ Node</button>
    <button title="Add a pipe (P)" aria-pressed=${linking !== null} @click=${() => (linking ? dispatch("rest") : dispatch("startPipe", null))}>+ Pipe</button>
    <button aria-disabled=${past.length === 0} @click=${() => dispatch("undo")}>Undo</button>
    <button aria-disabled=${future.length === 0} @click=${() => dispatch("redo")}>Redo</button>
    <button title="Lay the nodes out afresh" @click=${() => dispatch("tidy")}>Tidy</button>
    <button title="Show the whole network (F)" @click=${() => dispatch("fit")}>Fit</button>
    ${state.host.isGuest ? html`<button aria-disabled=${isOriginal(state)} @click=${() => dispatch("reset")}>Reset</button>` : nothing}
    <button class="wide" aria-label="Keys" title="Keys (?)" aria-pressed=${showsKeys} @click=${() => dispatch("showKeys", !showsKeys)}>?</button>
  </div>`;
}

export function floating(state: State, dispatch: Dispatch): unknown {
  const [{ selection }, { linking, showsKeys, drag }] = [state, state.byMode.edit];
  if (showsKeys) return keyList(dispatch);
  if (linking || drag || state.gestures.now.is === "boxing") return nothing;
  const remove = html`<button aria-label="Delete" title="Delete" @click=${once(() => dispatch("remove"))}>${icon("remove")}</button>`;
  if (state.group) return groupBar(state, groupControls(state, dispatch, remove));
  if (selection?.kind === "pipe" && mainPart(state) === "given")
    return bar(
      state,
      selection,
      html`<label>given flow${givenField(state, dispatch, "bar", selection, "Given flow")}</label>`,
    );
  if (selection?.kind === "pipe") return bar(state, selection, [pipeControls(state, dispatch, selection), remove]);
  return selection
    ? bar(
        state,
        selection,
        [nodeControls(state, dispatch, selection), remove],
        amountControls(state, dispatch, selection),
      )
    : nothing;
}

function nodeControls(state: State, dispatch: Dispatch, node: Item): TemplateResult {
  const end = (role: "source" | "sink", label: string, holder?: number): TemplateResult =>
    html`<button aria-pressed=${holder === node.index} @click=${() => dispatch("pressEnd", node, role)}>${label}</button>`;
  const [source, sink] = summaryOf(state).ends ?? [];
  return html`${textField(state, dispatch, { field: fieldAt("bar", "name", node), label: "Name", value: revisionOf(state).node(node.index).name })}
    <button title="Start a pipe here (P)" aria-label="Pipe from here" @click=${once(() => dispatch("startPipe", node))}>Pipe →</button>
    ${end("source", "Source", source)}${end("sink", "Sink", sink)}`;
}

function amountControls(state: State, dispatch: Dispatch, node: Item): TemplateResult {
  const { demand } = revisionOf(state).node(node.index);
  const amount = (part: "demand" | "supply", label: string, value: number): TemplateResult =>
    html`<label>${part}${textField(state, dispatch, { field: fieldAt("bar", part, node), label, value: value > 0 ? written(value) : "" })}</label>`;
  return html`${amount("demand", "Demand", demand)}${amount("supply", "Supply", -demand)}
    <button title="Limit what passes this node, by splitting it in two" @click=${once(() => dispatch("limitNode", node))}>Limit</button>
    <button aria-label="Select more" title="Select more nodes (Shift-click)" @click=${once(() => dispatch("selectMore"))}>${icon("select")}</button>`;
}

function groupControls(state: State, dispatch: Dispatch, remove: TemplateResult): TemplateResult {
  const [count, cut] = [state.group?.nodes.length, keptCut(state)];
  const what = cut
    ? html`<label>cut${textField(state, dispatch, { field: fieldAt("bar", "cutName", null), label: "Name of the cut", value: cut.name })}</label>`
    : html`<span class="wide">${count} ${count === 1 ? "node" : "nodes"}</span>
      ${selectedCut(state) && html`<button title="Keep this cut under a name (K)" @click=${once(() => dispatch("keepCut"))}>Keep cut</button>`}`;
  const join = (end: "source" | "sink", key: string): TemplateResult =>
    html`<button title="Join them to a new ${end} (${key})" @click=${once(() => dispatch("joinTo", end))}>Super ${end}</button>`;
  // Beside a cut's name, a bin that deletes its nodes would be taken for one that deletes the cut.
  const rest = cut
    ? html`<button @click=${once(() => dispatch("remove"))}>Remove cut</button>`
    : [join("sink", "T"), remove];
  return html`${what}${join("source", "S")}${rest}<button @click=${once(() => dispatch("clear"))}>Done</button>`;
}

function boundFields(state: State, dispatch: Dispatch, place: "bar" | "row", pipe: Item, row: Row): Cells {
  const whose = place === "row" ? ` of ${row.name}` : "";
  return {
    lower: textField(state, dispatch, {
      field: fieldAt(place, "lower", pipe),
      label: `Lower bound${whose}`,
      value: row.lower,
    }),
    capacity: textField(state, dispatch, {
      field: fieldAt(place, "capacity", pipe),
      label: `Capacity${whose}`,
      value: row.capacity,
    }),
    cost: textField(state, dispatch, {
      field: fieldAt(place, "cost", pipe),
      label: `Cost${whose}`,
      value: row.cost,
      isSigned: !row.isTwoWay,
    }),
  };
}

function pipeControls(state: State, dispatch: Dispatch, pipe: Item): TemplateResult | typeof nothing {
  const row = figureOf(state).row(pipe.index);
  if (!row) return nothing;
  const { lower, capacity, cost } = boundFields(state, dispatch, "bar", pipe, row);
  // A phone's number pad cannot type "inf". The button is a key of the field, so it leaves the focus there.
  const typeInfinity = (): void => {
    const field = fieldAt("bar", "capacity", pipe);
    dispatch("focusOn", field);
    dispatch("type", field, "∞", row.capacity);
    dispatch("enter");
  };
  const keepFocus = (event: Event): void => void (state.typing?.error && event.preventDefault());
  const toggleWay = (): void =>
    row.isTwoWay
      ? dispatch("edit", { makeOneWay: pipe.index }, ...(row.isTurned ? [{ reversePipe: pipe.index }] : []))
      : dispatch("edit", { makeTwoWay: pipe.index });
  return html`<label>min${lower}</label><label>max${capacity}</label>
    <button class="infinity" tabindex="-1" aria-label="No limit" title="No limit (inf)" @mousedown=${(event: Event) => event.preventDefault()} @click=${typeInfinity}>∞</button>
    <label>cost${cost}</label>
    <button aria-pressed=${revisionOf(state).isTicked(pipe.index)} title="Must fill (M)" @mousedown=${keepFocus} @click=${() => dispatch("toggleMustFill", pipe)}>${icon("lock")}<span class="wide">Must fill</span></button>
    <button aria-label="Reverse" title="Reverse (R)" @mousedown=${keepFocus} @click=${() => dispatch("edit", { reversePipe: pipe.index })}>${icon("reverse")}</button>
    <button aria-label="Two-way" title="Two-way" aria-pressed=${row.isTwoWay} @mousedown=${keepFocus} @click=${toggleWay}>${icon("twoWay")}</button>
    ${tellsUnasked(state) || !state.shown.hasFlow ? nothing : html`<button title="What can this pipe carry?" @click=${() => dispatch("askWhy")}>Why?</button>`}`;
}

export function cells(state: State, dispatch: Dispatch, pipe: Item, row: Row): Cells {
  if (mainPart(state) === "given")
    return { flow: givenField(state, dispatch, "row", pipe, `Given flow of ${row.name}`) };
  const mustFill = html`<input type="checkbox" aria-label="Must fill ${row.name}" data-focus=${targetKey(fieldAt("row", "mustFill", pipe))}
    .checked=${live(revisionOf(state).isTicked(pipe.index))} @change=${() => dispatch("toggleMustFill", pipe)}>`;
  return { ...boundFields(state, dispatch, "row", pipe, row), mustFill };
}

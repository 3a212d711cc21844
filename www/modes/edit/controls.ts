// Edit's buttons and fields: the toolbar, the bar beside the selection, and the table's cells.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Row } from "../../engine.js";
import type { Item } from "../../state/items.js";
import type { Cells } from "../../state/mode.js";
import { revisionOf, type State, summaryOf } from "../../state/state.js";
import { fieldAt, targetKey } from "../../state/target.js";
import type { Dispatch } from "../../state/update.js";
import { bar } from "../../views/bar.js";
import { textField } from "../../views/field.js";
import { icon } from "../../views/icons.js";
import { keyList } from "./keys.js";

export function toolbar(state: State, dispatch: Dispatch): TemplateResult {
  const { linking, showsKeys } = state.byMode.edit;
  const { past, present, future } = state.history;
  const isOriginal = present.revision === state.original && !present.draft;
  return html`<div class="card toolbar" role="group" aria-label="Tools">
    <button title="Add a node (N)" @click=${(event: PointerEvent) => dispatch("addNode", event.pointerType !== "touch")}>+ Node</button>
    <button title="Add a pipe (P)" aria-pressed=${linking !== null} @click=${() => (linking ? dispatch("rest") : dispatch("startPipe", null))}>+ Pipe</button>
    <button aria-disabled=${past.length === 0} @click=${() => dispatch("undo")}>Undo</button>
    <button aria-disabled=${future.length === 0} @click=${() => dispatch("redo")}>Redo</button>
    <button title="Lay the nodes out afresh" @click=${() => dispatch("tidy")}>Tidy</button>
    <button title="Show the whole network (F)" @click=${() => dispatch("fit")}>Fit</button>
    ${state.host.isGuest ? html`<button aria-disabled=${isOriginal} @click=${() => dispatch("reset")}>Reset</button>` : nothing}
    <button class="wide" aria-label="Keys" title="Keys (?)" aria-pressed=${showsKeys} @click=${() => dispatch("showKeys", !showsKeys)}>?</button>
  </div>`;
}

export function floating(state: State, dispatch: Dispatch): unknown {
  const [{ selection }, { linking, showsKeys, drag }] = [state, state.byMode.edit];
  if (showsKeys) return keyList(dispatch);
  if (!selection || linking || drag) return nothing;
  const controls = (selection.kind === "node" ? nodeControls : pipeControls)(state, dispatch, selection);
  const remove = html`<button aria-label="Delete" title="Delete" @click=${() => dispatch("remove", selection)}>${icon("remove")}</button>`;
  return bar(state, selection, [controls, remove]);
}

function nodeControls(state: State, dispatch: Dispatch, node: Item): TemplateResult {
  const [{ index }, { source, sink }] = [node, summaryOf(state)];
  return html`${textField(state, dispatch, { field: fieldAt("bar", "name", node), label: "Name", value: revisionOf(state).node(index).name })}
    <button title="Start a pipe here (P)" aria-label="Pipe from here" @click=${() => dispatch("startPipe", node)}>Pipe →</button>
    <button aria-pressed=${source === index} @click=${() => dispatch("edit", { setSource: index })}>Source</button>
    <button aria-pressed=${sink === index} @click=${() => dispatch("edit", { setSink: index })}>Sink</button>`;
}

function boundFields(state: State, dispatch: Dispatch, place: "bar" | "row", pipe: Item, row: Row): Cells {
  const whose = place === "row" ? ` of ${row.name}` : "";
  return {
    lower: textField(state, dispatch, {
      field: fieldAt(place, "lower", pipe),
      label: `Lower bound${whose}`,
      value: `${row.lower}`,
    }),
    capacity: textField(state, dispatch, {
      field: fieldAt(place, "capacity", pipe),
      label: `Capacity${whose}`,
      value: row.capacity,
    }),
  };
}

function pipeControls(state: State, dispatch: Dispatch, pipe: Item): TemplateResult | typeof nothing {
  const row = state.shown.figure.row(pipe.index);
  if (!row) return nothing;
  const { lower, capacity } = boundFields(state, dispatch, "bar", pipe, row);
  // A phone's number pad cannot type "inf". The button is a key of the field, so it leaves the focus there.
  const typeInfinity = (): void => {
    const field = fieldAt("bar", "capacity", pipe);
    dispatch("focusOn", field);
    dispatch("type", field, "∞", row.capacity);
    dispatch("enter");
  };
  return html`<label>min${lower}</label><label>max${capacity}</label>
    <button class="infinity" tabindex="-1" aria-label="No limit" title="No limit (inf)" @mousedown=${(event: Event) => event.preventDefault()} @click=${typeInfinity}>∞</button>
    <button aria-pressed=${revisionOf(state).isTicked(pipe.index)} title="Must fill (M)" @click=${() => dispatch("toggleMustFill", pipe)}>${icon("lock")}<span class="wide">Must fill</span></button>
    <button aria-label="Reverse" title="Reverse (R)" @click=${() => dispatch("edit", { reversePipe: pipe.index })}>${icon("reverse")}</button>`;
}

export function cells(state: State, dispatch: Dispatch, pipe: Item, row: Row): Cells {
  const mustFill = html`<input type="checkbox" aria-label="Must fill ${row.name}" data-focus=${targetKey(fieldAt("row", "mustFill", pipe))}
    .checked=${live(revisionOf(state).isTicked(pipe.index))} @change=${() => dispatch("toggleMustFill", pipe)}>`;
  return { ...boundFields(state, dispatch, "row", pipe, row), mustFill };
}

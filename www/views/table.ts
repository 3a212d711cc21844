// The pipes as a table. Only the rows in view exist.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Column, Row } from "../engine.js";
import type { Dispatch } from "../state/action.js";
import { figureOf, modeOf } from "../state/context.js";
import { type Item, indexOf, isSameItem, pipeItem } from "../state/items.js";
import type { Cells } from "../state/mode.js";
import { isTableHeld } from "../state/shown.js";
import { goalOf, type State, summaryOf } from "../state/state.js";
import { asField } from "../state/target.js";
import { errorAt } from "./field.js";

/** Must match the height of a row in the styles. */
const ROW_HEIGHT = 32;
const SPARE_ROWS = 8;
/** Beside a longer name or flow, a remark shrinks to its dot. */
const SHORT_NAME = 10;
const SHORT_FLOW = 3;

interface Line {
  readonly pipe: Item;
  readonly row: Row;
  readonly cells: Cells;
  /** From 0, among all the rows. */
  readonly place: number;
}

const scrolledIntoPlace = new WeakSet<Element>();

export function table(state: State, dispatch: Dispatch): TemplateResult {
  const pipes = state.listing?.pipes ?? new Uint32Array();
  const { rowCount, hasLowerBounds, hasMustFill, hasCosts } = summaryOf(state);
  if (rowCount === 0) return html`<p class="empty">No pipes yet. Drag from the rim of a node to add one.</p>`;
  const count = Math.ceil(state.table.height / ROW_HEIGHT) + 2 * SPARE_ROWS;
  const first = Math.max(
    0,
    Math.min(Math.floor(state.table.scrollTop / ROW_HEIGHT) - SPARE_ROWS, pipes.length - count),
  );
  const lines = [...pipes.subarray(first, first + count)].flatMap((index, offset): Line[] => {
    const [pipe, row] = [pipeItem(index), figureOf(state).row(index)];
    return row
      ? [{ pipe, row, cells: modeOf(state).cells?.(state, dispatch, pipe, row) ?? {}, place: first + offset }]
      : [];
  });
  // A first course on maximum flow has no use for lower bounds.
  const hasFill = hasLowerBounds || hasMustFill || goalOf(state) === "least";
  const hasMin = hasLowerBounds || (hasFill && lines.some(({ cells }) => cells.lower));
  // Typing a last cost away must not take its field along.
  const hasCost = hasCosts || (asField(state.focus)?.place === "row" && asField(state.focus)?.part === "cost");
  const isTight = hasCosts || lines.some(({ row }) => row.name.length > SHORT_NAME || row.flow.length > SHORT_FLOW);
  const header = (column: Column, label: string): TemplateResult => {
    const isSorted = column === state.table.column && (column !== "pipe" || state.table.isDescending);
    const order = state.table.isDescending ? "descending" : "ascending";
    return html`<th aria-sort=${isSorted ? order : nothing}><button title="Sort" @click=${() => dispatch("sortTable", column)}>${label}</button></th>`;
  };
  const spacer = (skipped: number): unknown =>
    skipped > 0 ? html`<tr aria-hidden="true" .style=${`height:${skipped * ROW_HEIGHT}px`}></tr>` : nothing;
  const scroll = ({ target }: Event): void =>
    dispatch("scrollTable", (target as Element).scrollTop, (target as Element).clientHeight);
  return html`${pipes.length < rowCount ? html`<p class="count">${pipes.length.toLocaleString("en")} of ${rowCount.toLocaleString("en")} pipes</p>` : nothing}
    <div class="table ${isTight ? "tight" : ""} ${state.shown.story.tone === "wrong" ? "refuted" : ""}" @scroll=${scroll}
      @pointerenter=${() => dispatch("pointAtTable", true)} @pointerleave=${() => dispatch("pointAtTable", false)}>
      <table aria-label="Pipes" aria-rowcount=${pipes.length + 1}>
        <thead><tr>
          ${header("pipe", "Pipe")}${hasMin ? header("lower", "Min") : nothing}${header("capacity", hasMin ? "Max" : "Capacity")}
          ${hasFill ? header("mustFill", isTight ? "Fill" : "Must fill") : nothing}${hasCost ? header("cost", "Cost") : nothing}${header("flow", "Flow")}
        </tr></thead>
        <tbody>
          ${spacer(first)}${repeat(
            lines,
            ({ pipe }) => pipe.index,
            (line) => tableRow(state, dispatch, line, { hasMin, hasFill, hasCost }),
          )}${spacer(pipes.length - first - lines.length)}
        </tbody>
      </table>
    </div>`;
}

function tableRow(
  state: State,
  dispatch: Dispatch,
  { pipe, row, cells, place }: Line,
  { hasMin, hasFill, hasCost }: Record<"hasMin" | "hasFill" | "hasCost", boolean>,
): TemplateResult {
  const marks = `${isSameItem(pipe, state.selection) ? "selected" : ""} ${isSameItem(pipe, state.hover) ? "hover" : ""} ${row.isSummed ? "summed" : ""}`;
  const error = isSameItem(pipe, state.typing?.item ?? null) && errorAt(state, "row");
  const hasRoomAbove = place * ROW_HEIGHT - state.table.scrollTop >= 2 * ROW_HEIGHT;
  const flow = html`<b>${row.flow}</b> ${row.remark && html`<small title=${row.remark}><span>${row.remark}</span></small>`}`;
  return html`<tr class=${marks} aria-rowindex=${place + 2} data-row=${pipe.index}
    @pointerenter=${() => dispatch("hover", pipe)} @click=${() => dispatch("visit", pipe)}>
    <td class="name">${row.name}${error ? html`<p role="alert" class="card ${hasRoomAbove ? "above" : ""}">${error}</p>` : nothing}</td>
    ${hasMin ? html`<td>${cells.lower ?? row.lower}</td>` : nothing}<td>${cells.capacity ?? row.capacity}</td>
    ${hasFill ? html`<td>${cells.mustFill ?? (row.mustFill ? "yes" : "")}</td>` : nothing}${hasCost ? html`<td>${cells.cost ?? row.cost}</td>` : nothing}<td>${cells.flow ?? flow}</td>
  </tr>`;
}

/** Keeps the scroll position across a change of tab, and scrolls to a pipe that was selected in the diagram. */
export function scrollTable(root: ParentNode, state: State, earlier: State | undefined): void {
  const [box, pipe] = [root.querySelector(".table"), indexOf(state.selection, "pipe")];
  if (!box) return;
  if (!scrolledIntoPlace.has(box) && state.table.scrollTop > 0) box.scrollTop = state.table.scrollTop;
  scrolledIntoPlace.add(box);
  if (pipe === null || isTableHeld(state) || isSameItem(state.selection, earlier?.selection ?? null)) return;
  const row = box.querySelector<HTMLElement>(`[data-row="${pipe}"]`);
  // Rows with long names are taller, so a row that exists is asked where it is.
  const top = row ? row.offsetTop - ROW_HEIGHT : (state.listing?.pipes.indexOf(pipe) ?? -1) * ROW_HEIGHT;
  const bottom = top + ROW_HEIGHT + (row?.offsetHeight ?? ROW_HEIGHT);
  if (row || top >= 0) box.scrollTop = Math.min(top, Math.max(box.scrollTop, bottom - box.clientHeight));
}

/**
 * While the user works in the table, what stands above it keeps its height, whatever it comes to say. It lets go
 * only at the next change, so that nothing moves under a pointer on its way out.
 */
export function holdTable(root: ParentNode, state: State, earlier: State | undefined): void {
  const above = root.querySelector<HTMLElement>(".above-table");
  if (!above) return;
  const { style } = above;
  const isUnchanged = earlier?.shown === state.shown && earlier.camera.width === state.camera.width;
  if (isTableHeld(state) && earlier?.camera.width === state.camera.width)
    style.height ||= getComputedStyle(above).height;
  else if (style.height && (!isUnchanged || above.scrollHeight > above.clientHeight)) style.height = "";
}

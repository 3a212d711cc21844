// The pipes as a table. Only the rows in view exist.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Column, Figure, Row } from "../engine.js";
import type { Session } from "../state/session.js";
import type { Commands } from "./commands.js";
import { editing, field, flowField } from "./field.js";

/** Must match the height of a row in the styles. */
const ROW_HEIGHT = 32;
const SPARE_ROWS = 8;
/** Beside a longer name, or a column of lower bounds, a remark shrinks to its dot. */
const SHORT_NAME = 10;

export class Table {
  private column: Column = "pipe";
  private isDescending = false;
  private scrollTop = 0;
  private height = 640;
  private listed?: { figure: Figure; key: string; rows: Uint32Array };
  private box: Element | null = null;
  private revealed: number | null = null;
  private readonly session: Session;

  constructor(private readonly commands: Commands) {
    this.session = commands.session;
  }

  private get rows(): Uint32Array {
    const { figure, filter, looking } = this.session;
    const node = this.session.selected("node") ?? undefined;
    const key = `${filter} ${node} ${this.column} ${this.isDescending}`;
    // Rows hold still under the user's typing.
    const isHeld = looking.typing?.field.startsWith("row");
    if (this.listed?.key !== key || (this.listed.figure !== figure && !isHeld)) {
      const rows = figure.rows(filter, node, this.column);
      this.listed = { figure, key, rows: this.isDescending ? rows.reverse() : rows };
    }
    return this.listed.rows;
  }

  render(): TemplateResult {
    const { rows, session } = this;
    const { pipeCount, hasLowerBounds } = session.summary;
    if (pipeCount === 0) return html`<p class="empty">No pipes yet. Drag from the rim of a node to add one.</p>`;
    const count = Math.ceil(this.height / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const first = Math.max(0, Math.min(Math.floor(this.scrollTop / ROW_HEIGHT) - SPARE_ROWS, rows.length - count));
    const shown = [...rows.subarray(first, first + count)].flatMap((pipe) =>
      [session.figure.row(pipe)].flatMap((row) => (row ? [{ pipe, row }] : [])),
    );
    const isTight = hasLowerBounds || shown.some(({ row }) => row.name.length > SHORT_NAME);
    const spacer = (skipped: number): unknown =>
      skipped > 0 ? html`<tr aria-hidden="true" .style=${`height:${skipped * ROW_HEIGHT}px`}></tr>` : nothing;
    const scroll = ({ target }: Event): void => {
      ({ scrollTop: this.scrollTop, clientHeight: this.height } = target as HTMLElement);
      session.look({});
    };
    return html`${rows.length < pipeCount ? html`<p class="count">${rows.length.toLocaleString("en")} of ${pipeCount.toLocaleString("en")} pipes</p>` : nothing}
      <div class="table ${isTight ? "tight" : ""}" @scroll=${scroll} @pointerleave=${() => session.look({ hover: null })}>
        <table aria-label="Pipes" aria-rowcount=${rows.length + 1}>
          <thead><tr>
            ${this.header("pipe", "Pipe")}${hasLowerBounds ? this.header("lower", "Min") : nothing}
            ${this.header("capacity", hasLowerBounds ? "Max" : "Capacity")}${this.header("mustFill", isTight ? "Fill" : "Must fill")}${this.header("flow", "Flow")}
          </tr></thead>
          <tbody>
            ${spacer(first)}${repeat(
              shown,
              ({ pipe }) => pipe,
              ({ pipe, row }, place) => this.row(pipe, row, first + place),
            )}${spacer(rows.length - first - shown.length)}
          </tbody>
        </table>
      </div>`;
  }

  /** Keeps the scroll position across a change of tab, and scrolls to a pipe that was selected in the diagram. */
  flush(root: ParentNode): void {
    const [box, pipe] = [root.querySelector(".table"), this.session.selected("pipe")];
    if (box && box !== this.box && this.scrollTop > 0) box.scrollTop = this.scrollTop;
    const top = box && pipe !== null && pipe !== this.revealed ? this.rows.indexOf(pipe) * ROW_HEIGHT : -1;
    if (box && top >= 0)
      box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + 2 * ROW_HEIGHT - box.clientHeight));
    [this.box, this.revealed] = [box, pipe];
  }

  private header(column: Column, label: string): TemplateResult {
    const isSorted = column === this.column && (column !== "pipe" || this.isDescending);
    const sort = (): void => {
      this.isDescending = column === this.column ? !this.isDescending : column !== "pipe";
      this.column = column;
      this.session.look({});
    };
    return html`<th aria-sort=${isSorted ? (this.isDescending ? "descending" : "ascending") : nothing}><button title="Sort" @click=${sort}>${label}</button></th>`;
  }

  private row(pipe: number, row: Row, place: number): TemplateResult {
    const { session, commands } = this;
    const { mode, hover } = session.looking;
    const item = { kind: "pipe", index: pipe } as const;
    const input = (what: string, rest: Omit<Parameters<typeof field>[1], "id" | "label">): TemplateResult => {
      const onEnter = (): void => session.look({ focus: `row ${what} ${this.rows[place + 1]}` });
      return field(session, { id: `row ${what} ${pipe}`, label: `${what} of ${row.name}`, onEnter, ...rest });
    };
    const isEditing = mode === "edit";
    const lower = isEditing
      ? input("Lower bound", {
          value: `${row.lower}`,
          accept: editing(session, (text) => ({ setLower: [pipe, text] })),
        })
      : row.lower;
    const capacity = isEditing
      ? input("Capacity", { value: row.capacity, accept: editing(session, (text) => ({ setCapacity: [pipe, text] })) })
      : row.capacity;
    const mustFill = html`<input type="checkbox" aria-label="Must fill ${row.name}" .checked=${live(row.mustFill)} @change=${() => commands.edit({ toggleMustFill: pipe })}>`;
    const select = (): void => {
      if (session.selected("pipe") !== pipe) session.look(isEditing ? { selection: item } : { hover: item });
    };
    const marks = `${session.selected("pipe") === pipe ? "selected" : ""} ${hover?.kind === "pipe" && hover.index === pipe ? "hover" : ""}`;
    return html`<tr class=${marks} aria-rowindex=${place + 2} data-row=${pipe} @pointerenter=${() => session.look({ hover: item })} @click=${select} @focusin=${select}>
      <td class="name" title=${row.name}>${row.name}</td>${session.summary.hasLowerBounds ? html`<td>${lower}</td>` : nothing}<td>${capacity}</td>
      <td>${isEditing ? mustFill : row.mustFill ? "yes" : ""}</td>
      <td>${session.hidesAnswer ? input("Flow", flowField(session, pipe)) : html`<b>${row.flow}</b> ${row.remark && html`<small title=${row.remark}><span>${row.remark}</span></small>`}`}</td>
    </tr>`;
  }
}

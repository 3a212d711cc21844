// The small bar beside the selected node or pipe, where its values are typed in place.
import { html, nothing, type TemplateResult } from "lit";
import type { Commands } from "./commands.js";
import { editing, field, flowField } from "./field.js";
import { icon } from "./icons.js";

const GAP = 12;
const EDGE = 4;
const NARROW = 420;

export function inspector(commands: Commands): TemplateResult | typeof nothing {
  const { session, diagram } = commands;
  const { selection, mode, typing, linking, showsKeys } = session.looking;
  if (!selection || linking || showsKeys || diagram.dragged || !diagram.boxOf(selection)) return nothing;
  const editor = selection.kind === "node" ? nodeControls : pipeControls;
  const isFlow = session.hidesAnswer && selection.kind === "pipe" && session.looking.attempt.task === "flow";
  if (mode !== "edit" && !isFlow) return nothing;
  return html`<div class="card inspector" role="group" aria-label="Selected ${selection.kind}">
    <div>${(isFlow ? flowControls : editor)(commands, selection.index)}</div>
    ${typing?.error && typing.field.startsWith("selected") && typing.text ? html`<p role="alert">${typing.error}</p>` : nothing}
  </div>`;
}

/** Beside the selection, where it hides least. On a narrow stage it would hide too much, and goes below it. */
export function placeInspector({ session, diagram }: Commands, root: ParentNode): void {
  const bar = root.querySelector<HTMLElement>(".inspector");
  const box = session.looking.selection && diagram.boxOf(session.looking.selection);
  if (!bar || !box) return;
  const { camera } = diagram;
  const { offsetWidth: width, offsetHeight: height } = bar;
  const [from, to] = [camera.toStage({ x: box[0], y: box[1] }), camera.toStage({ x: box[2], y: box[3] })];
  const within = (value: number, most: number): number => Math.max(EDGE, Math.min(value, most - EDGE));
  const spots = [(from.x + to.x - width) / 2, from.x - GAP, to.x + GAP - width].flatMap((x) =>
    [to.y + GAP, from.y - GAP - height].map((y) => {
      const [left, top] = [within(x, camera.width - width), within(y, camera.height - height)];
      return { left, top, cost: diagram.covered([left, top, left + width, top + height]) + (top === y ? 0 : 9) };
    }),
  );
  const docked = { left: (camera.width - width) / 2, top: camera.height };
  const { left, top } =
    camera.width < NARROW ? docked : spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best));
  bar.classList.toggle("docked", camera.width < NARROW);
  bar.style.cssText = `left:${left}px;top:${top}px`;
}

function removeButton(commands: Commands): TemplateResult {
  return html`<button aria-label="Delete" title="Delete" @click=${() => commands.removeSelection()}>${icon("remove")}</button>`;
}

function pipeControls(commands: Commands, pipe: number): TemplateResult | typeof nothing {
  const { session } = commands;
  const row = session.figure.row(pipe);
  if (!row) return nothing;
  const onEnter = (): void => session.look({ focus: `pipe ${pipe}` });
  const lower = field(session, {
    id: `selected lower ${pipe}`,
    focusName: "lower",
    label: "Lower bound",
    value: `${row.lower}`,
    accept: editing(session, (text) => ({ setLower: [pipe, text] })),
    onEnter,
  });
  const capacity = field(session, {
    id: `selected capacity ${pipe}`,
    focusName: "amount",
    label: "Capacity",
    value: row.capacity,
    accept: editing(session, (text) => ({ setCapacity: [pipe, text] })),
    onEnter,
  });
  return html`<label>min${lower}</label><label>max${capacity}</label>
    <button aria-pressed=${row.mustFill} title="Must fill (M)" @click=${() => commands.edit({ toggleMustFill: pipe })}>${icon("lock")}<span class="wide">Must fill</span></button>
    <button aria-label="Reverse" title="Reverse (R)" @click=${() => commands.edit({ reversePipe: pipe })}>${icon("reverse")}</button>
    ${removeButton(commands)}`;
}

function nodeControls(commands: Commands, node: number): TemplateResult {
  const { session } = commands;
  const name = field(session, {
    id: `selected name ${node}`,
    focusName: "name",
    label: "Name",
    isText: true,
    value: session.board.node(node)?.name ?? "",
    accept: editing(session, (text) => ({ renameNode: [node, text] })),
    onEnter: () => session.look({ focus: `node ${node}` }),
  });
  return html`${name}
    <button title="Start a pipe here (P)" aria-label="Pipe from here" @click=${() => commands.startPipe(node)}>Pipe →</button>
    <button aria-pressed=${session.summary.source === node} @click=${() => commands.edit({ setSource: node })}>Source</button>
    <button aria-pressed=${session.summary.sink === node} @click=${() => commands.edit({ setSink: node })}>Sink</button>
    ${removeButton(commands)}`;
}

function flowControls(commands: Commands, pipe: number): TemplateResult {
  const { session } = commands;
  const onEnter = (): void => commands.select(null, `pipe ${pipe}`);
  const flow = field(session, {
    id: `selected flow ${pipe}`,
    focusName: "amount",
    label: "Flow",
    onEnter,
    ...flowField(session, pipe),
  });
  return html`<label>Flow${flow}</label><button @click=${onEnter}>Done</button>`;
}

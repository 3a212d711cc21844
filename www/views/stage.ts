// The stage: the toolbar, the diagram with all that floats on it, and the legend.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Filter } from "../engine.js";
import type { Item } from "../state/looking.js";
import type { Session } from "../state/session.js";
import type { Commands } from "./commands.js";
import { endPicker } from "./ends.js";
import type { Gestures } from "./gestures.js";
import { icon } from "./icons.js";
import { inspector } from "./inspector.js";
import { keyList } from "./keys.js";

const FILTERS: Record<Filter, string> = {
  all: "All pipes",
  carrying: "Carrying flow",
  saturated: "Saturated",
  always: "Always saturated",
  border: "Across the proof's border",
};

export function stage(commands: Commands, gestures: Gestures, isSeen: boolean, isGuest: boolean): TemplateResult {
  const { session, diagram } = commands;
  const { mode, notice, isBusy, showsKeys, linking, hover, attempt } = session.looking;
  const [width, height] = session.summary.span;
  const aspect = mode === "explain" ? (width + 280) / (height + 470) : (width + 220) / (height + 200);
  const picks = mode === "edit" || session.hidesAnswer;
  // Focus by keyboard selects, except where it only passes by on the way to a choice.
  const onFocus = (item: Item): void => {
    if (mode === "edit" && !session.looking.linking && session.selected(item.kind) !== item.index)
      commands.select(item);
  };
  const cursor =
    linking || diagram.rim !== null
      ? "link"
      : hover?.kind === "node" && mode === "edit"
        ? "move"
        : hover && (mode === "edit" || (hover.kind === "pipe") === (attempt.task === "flow"))
          ? "pick"
          : "";
  const active = (handleEvent: (event: never) => void): object => ({ handleEvent, passive: false });
  return html`<div class="stage">
    <div class="bars">${mode === "edit" ? toolbar(commands, isGuest) : nothing}${session.summary.isCrowded ? crowdBar(commands) : nothing}</div>
    <div class="viewport" .style=${`--_aspect:${Math.min(3.2, Math.max(0.9, aspect))}`}>
      <div class="sheet ${cursor} ${session.draft ? "stale" : ""}"
        @pointerdown=${(event: PointerEvent) => gestures.down(event)} @pointermove=${(event: PointerEvent) => gestures.move(event)}
        @pointerup=${(event: PointerEvent) => gestures.up(event)} @pointercancel=${(event: PointerEvent) => gestures.up(event)}
        @pointerleave=${() => gestures.leave()} @wheel=${active((event) => gestures.wheel(event))}
        @touchstart=${active((event) => gestures.touch(event))}>${isSeen ? diagram.render(picks ? onFocus : undefined) : nothing}</div>
      ${inspector(commands)}${showsKeys ? keyList(commands) : nothing}${endPicker(session)}
      <div class="messages" role="status">
        ${isBusy ? html`<p class="card busy">Working…</p>` : nothing}
        ${session.draft ? html`<p class="card">Stale: this is the last good picture. The text has an error.</p>` : nothing}
        ${notice ? html`<p class="card ${notice.isError ? "wrong" : ""}"><span>${notice.text}</span><button aria-label="Dismiss" @click=${() => session.look({ notice: null })}>${icon("close")}</button></p>` : nothing}
      </div>
    </div>
    <div class="foot">${legend(session)}<p class="hint ${linking ? "urgent" : ""}">${hint(session)}</p></div>
  </div>`;
}

function toolbar(commands: Commands, isGuest: boolean): TemplateResult {
  const { session } = commands;
  const { linking, showsKeys } = session.looking;
  const link = (): void => (linking ? session.look({ linking: null }) : commands.startPipe(null));
  return html`<div class="card toolbar" role="group" aria-label="Tools">
    <button title="Add a node (N)" @click=${(event: PointerEvent) => commands.addNode(event.pointerType !== "touch")}>+ Node</button>
    <button title="Add a pipe (P)" aria-pressed=${linking !== null} @click=${link}>+ Pipe</button>
    <button aria-disabled=${!session.history.canUndo} @click=${() => session.travel("undo")}>Undo</button>
    <button aria-disabled=${!session.history.canRedo} @click=${() => session.travel("redo")}>Redo</button>
    <button title="Lay the nodes out afresh" @click=${() => commands.tidy()}>Tidy</button>
    <button title="Show the whole network (F)" @click=${() => commands.fit()}>Fit</button>
    ${isGuest ? html`<button aria-disabled=${session.board === session.original} @click=${() => session.board !== session.original && session.open(() => ({ board: session.original }))}>Reset</button>` : nothing}
    <button class="wide" aria-label="Keys" title="Keys (?)" aria-pressed=${showsKeys} @click=${() => session.look({ showsKeys: !showsKeys })}>?</button>
  </div>`;
}

function crowdBar(commands: Commands): TemplateResult {
  const { session } = commands;
  const choose = ({ target }: Event): void =>
    session.patiently(() => session.look({ filter: (target as HTMLSelectElement).value as Filter, selection: null }));
  const find = (event: KeyboardEvent): void => {
    const name = (event.target as HTMLInputElement).value.trim();
    if (event.key !== "Enter" || !name) return;
    const node = session.board.find(name);
    session.look({ notice: null });
    if (node === undefined) session.tell(`no node is named "${name}"`, true);
    else commands.reveal(node);
  };
  const filters = Object.entries(FILTERS).map(
    ([name, label]) => html`<option value=${name} .selected=${name === session.filter}>${label}</option>`,
  );
  return html`<div class="card toolbar" role="group" aria-label="View">
    ${session.hidesAnswer || session.looking.mode === "explain" ? nothing : html`<select aria-label="Pipes to show" @change=${choose}>${filters}</select>`}
    <input class="find" aria-label="Find a node" placeholder="Find node" enterkeyhint="search" @keydown=${find}>
    <button aria-label="Zoom out" @click=${() => commands.zoom(1 / 1.6)}>−</button>
    <button aria-label="Zoom in" @click=${() => commands.zoom(1.6)}>+</button>
    ${session.looking.mode === "edit" ? nothing : html`<button @click=${() => commands.fit()}>Fit</button>`}
  </div>`;
}

function legend(session: Session): TemplateResult {
  const sample = (label: string, wall: string, fill: string, inside: number, head = wall): TemplateResult => {
    const band = (paint: string, width: number): unknown =>
      svg`<path d="M0 9h24" stroke="var(--_${paint})" stroke-width=${width}/>`;
    return html`<li><svg viewBox="0 0 35 18" aria-hidden="true">${band(wall, 11)}${band("paper", wall === "ink" ? 6 : 8)}${band(fill, inside)}
      <path d="m23.5 0 11 9-11 9z" fill="var(--_${head})"/></svg>${label}</li>`;
  };
  const isAnswer = !session.hidesAnswer && session.looking.mode !== "explain";
  const hasFlow = !isAnswer || (session.summary.minX !== null && session.story.tone !== "wrong");
  const bounds = session.summary.hasLowerBounds ? "min–max" : "capacity";
  return html`<ul class="legend" aria-label="Legend">
    ${hasFlow ? sample(`flow / ${bounds}`, "casing", "flow", 4, "flow") : sample(bounds, "casing", "paper", 4)}
    ${hasFlow && isAnswer ? sample("saturated here", "full", "full-here", 8) : nothing}
    ${hasFlow ? sample(isAnswer ? "always saturated" : "saturated", "full", "full", 11) : nothing}
    ${sample("must fill", "ink", hasFlow ? "full" : "paper", 6)}
    ${session.looking.mode === "explain" ? sample("added by the method", "helper", "helper", 4) : nothing}
  </ul>`;
}

function hint({ looking: { mode, linking } }: Session): string {
  if (mode !== "edit") return "";
  if (linking)
    return linking.from === null
      ? "Pick the node where the pipe starts"
      : "Pick the node where it ends, or an empty spot";
  return `Double-${matchMedia("(pointer: coarse)").matches ? "tap" : "click"} to add a node · drag from its rim to add a pipe`;
}

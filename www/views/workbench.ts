// Puts the views together.
import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Dispatch } from "../state/action.js";
import { modeOf } from "../state/context.js";
import type { State } from "../state/state.js";
import { placeBar } from "./bar-place.js";
import { fillDiagram } from "./diagram.js";
import { onFocusIn, onFocusOut } from "./focus.js";
import { keepFromHost, pressKey } from "./keyboard.js";
import { readingForm } from "./reading.js";
import { aspectOf, stage } from "./stage.js";
import { holdTable, scrollTable } from "./table.js";

export function workbench(state: State, dispatch: Dispatch): TemplateResult {
  // Moving a node changes nothing in the panel.
  const content = (): unknown =>
    state.reading ? readingForm(state, state.reading, dispatch) : modeOf(state).panel(state, dispatch);
  const panel = modeOf(state).scenery(state).isMovingNode ? noChange : content();
  const isPaired = state.shown.hasResidual || modeOf(state).scenery(state).expectsResidual;
  return html`<div class="layout ${state.reading ? "edit" : state.mode} ${isPaired ? "paired" : ""}" .style=${`--_aspect:${aspectOf(state)}`} @keydown=${(event: KeyboardEvent) => pressKey(state, dispatch, event)}
    @keypress=${keepFromHost} @keyup=${keepFromHost}
    @focusin=${(event: FocusEvent) => onFocusIn(dispatch, event)} @focusout=${(event: FocusEvent) => onFocusOut(dispatch, event)}>
    ${state.reading ? nothing : modeOf(state).header?.(state, dispatch)}${stage(state, dispatch)}<div class="panel" tabindex=${modeOf(state).keys(state).length > 0 ? -1 : nothing}>${panel}</div>
  </div>`;
}

interface Rendered {
  readonly root: ShadowRoot;
  readonly theme: string;
  readonly mayMove: boolean;
  /** The state of the render before. */
  readonly earlier: State | undefined;
}

/** On a small screen a long verdict may end below it. A host page is never scrolled. */
function showVerdict(root: ShadowRoot, { shown, host }: State, earlier: State | undefined): void {
  if (!host.isGuest && earlier && shown.story.text !== earlier.shown.story.text)
    root.querySelector(".verdict p")?.scrollIntoView({ block: "nearest" });
}

/** The work that needs the rendered DOM. */
export function afterRender(state: State, dispatch: Dispatch, { root, theme, mayMove, earlier }: Rendered): void {
  fillDiagram(root, state, theme, mayMove);
  holdTable(root, state, earlier);
  // An element that is removed under the pointer says nothing of it.
  if (state.table.isPointedAt && !root.querySelector(".table")) dispatch("pointAtTable", false);
  scrollTable(root, state, earlier);
  showVerdict(root, state, earlier);
  placeBar(root, state, earlier);
}

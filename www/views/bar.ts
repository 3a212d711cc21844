// The small bar beside the selected node or pipe, where its values are typed in place.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Item } from "../state/items.js";
import type { State } from "../state/state.js";
import { handleOf, targetKey } from "../state/target.js";
import { drawn } from "./diagram.js";
import { errorAt } from "./field.js";

export function bar(state: State, item: Item, ...rows: unknown[]): unknown {
  if (!drawn(state, item)) return nothing;
  return keyed(targetKey(handleOf(item)), card(state, "inspector", item.kind, rows));
}

/** For several nodes. It stands at an edge, clear of the next one to be picked. */
export function groupBar(state: State, ...rows: unknown[]): unknown {
  return keyed("group", card(state, "inspector for-group", "nodes", rows));
}

/** A Shift-click is meant for a node, which the bar may cover with its bin. */
function passOnShift(event: PointerEvent): void {
  if (!event.shiftKey || (event.target as Element).matches("input")) return;
  event.preventDefault();
  const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
  root.querySelector(".sheet")?.dispatchEvent(new PointerEvent(event.type, event));
}

function card(state: State, style: string, what: string, rows: unknown[]): unknown {
  const error = errorAt(state, "bar");
  return html`<div class="card ${style}" role="group" aria-label="Selected ${what}" @pointerdown=${style === "inspector" ? passOnShift : nothing}>
    ${rows.map((controls) => html`<div>${controls}</div>`)}${error ? html`<p role="alert">${error}</p>` : nothing}
  </div>`;
}

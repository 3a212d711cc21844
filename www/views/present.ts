// The ways into Present and out of it.
import { html, nothing } from "lit";
import type { Dispatch } from "../state/action.js";
import type { State } from "../state/state.js";
import { icon } from "./icons.js";

/** The page has a button of its own for the way in. */
export function presentButton({ host: { isGuest, isPresenting } }: State, dispatch: Dispatch): unknown {
  if (!isGuest && !isPresenting) return nothing;
  const label = isPresenting ? "Stop presenting" : "Present";
  return html`<button class="present" aria-label=${label} title=${isPresenting ? `${label} (Esc)` : label}
    @click=${() => dispatch("present", !isPresenting)}>${icon(isPresenting ? "shrink" : "expand")}</button>`;
}

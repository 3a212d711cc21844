// Keeps the browser's focus and the state's in step. An element names its target in `data-focus`.
import type { Dispatch } from "../state/action.js";
import type { State } from "../state/state.js";
import { asField, type Target, targetKey } from "../state/target.js";

function targetOf(element: EventTarget | null): Target | null {
  return JSON.parse((element as Partial<Element> | null)?.getAttribute?.("data-focus") || "null");
}

export function onFocusIn(dispatch: Dispatch, { target }: FocusEvent): void {
  dispatch("focused", targetOf(target));
}

export function onFocusOut(dispatch: Dispatch, { target, currentTarget, relatedTarget }: FocusEvent): void {
  // A look at another window leaves no field: the focus comes back to it.
  const { activeElement, ownerDocument } = (currentTarget as Element).getRootNode() as ShadowRoot;
  if (activeElement !== target || ownerDocument.hasFocus())
    dispatch("blurred", targetOf(target), targetOf(relatedTarget));
}

export function applyFocus(root: ShadowRoot, { focus }: State, dispatch: Dispatch): void {
  if (!focus || targetKey(targetOf(root.activeElement)) === targetKey(focus)) return;
  const element = root.querySelector<HTMLElement>(`[data-focus='${targetKey(focus)}']`);
  if (element) element.focus({ preventScroll: asField(focus)?.place !== "row" && focus.on !== "amount" });
  else dispatch("blurred", focus, null);
}

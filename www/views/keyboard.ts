// Routes a key: to the focused control, to the state, or on to the host page.
import type { Dispatch } from "../state/action.js";
import { resolveKey } from "../state/keys.js";
import type { State } from "../state/state.js";

/** The keys that were used when they last went down. */
const used = new Set<string>();

function nameOf({ altKey, ctrlKey, metaKey, key }: KeyboardEvent): string {
  return `${altKey ? "alt+" : ""}${ctrlKey || metaKey ? "ctrl+" : ""}${key?.toLowerCase()}`;
}

export function takesText(target: EventTarget | undefined): boolean {
  return (target as Partial<Element> | undefined)?.matches?.("input:not([type]), textarea") ?? false;
}

function isControlsOwn(target: Element, name: string): boolean {
  // A clicker must go on working after its owner has touched a control.
  if (name.startsWith("page") && target.closest(".explain, .presenting")) return false;
  if (target.matches("button, [type=checkbox]")) return name === " " || name === "enter";
  if (target.matches("select")) return !name.includes("ctrl+") && name !== "escape";
  return target.matches("[type=range]") && /^(arrow|page|home|end)/.test(name);
}

/** A shortcut such as Ctrl+S, which neither a field nor the editor has a use for. */
export function isHostsShortcut(event: KeyboardEvent): boolean {
  return /ctrl\+(?![acvxyz]$|arrow|backspace|delete|home|end)/.test(nameOf(event)) && !event.altKey;
}

/** Hosts listen for `keypress` and `keyup` too. */
export function keepFromHost(event: KeyboardEvent): void {
  if (used.has(event.code)) event.stopPropagation();
  if (event.type === "keyup") used.delete(event.code);
}

export function pressKey(state: State, dispatch: Dispatch, event: KeyboardEvent): void {
  const [target, name] = [event.composedPath()[0] as Element, nameOf(event)];
  const [isOwn, isInText] = [event.isComposing || isControlsOwn(target, name), takesText(target)];
  const bound = isOwn
    ? undefined
    : resolveKey(state, { name, isShifted: event.shiftKey, isCapital: /^\p{Lu}$/u.test(event.key), isInText });
  used[(bound || isOwn || isInText) && !isHostsShortcut(event) ? "add" : "delete"](event.code);
  keepFromHost(event);
  if (!bound) return;
  // The element renders, and so moves the focus, before the browser types the key.
  if (!bound.isTyped) event.preventDefault();
  dispatch(...bound.action);
}

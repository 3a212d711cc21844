// What can have the keyboard's focus.
import type { Item } from "./items.js";

export type Part =
  "title" | "cutName" | "name" | "demand" | "supply" | "lower" | "capacity" | "cost" | "mustFill" | "given" | "flow";

export interface Field {
  readonly on: "field";
  /** The bar beside the selection, a row of the table, or elsewhere in the panel. */
  readonly place: "bar" | "row" | "panel";
  readonly part: Part;
  readonly item: Item | null;
}

export type Target =
  | Field
  | { readonly on: "handle"; readonly item: Item }
  | { readonly on: "surface" | "text" | "reading" | "next" | "resume" | "route" | "amount" };

export const SURFACE: Target = { on: "surface" };

export function fieldAt(place: Field["place"], part: Part, item: Item | null): Field {
  return { on: "field", place, part, item };
}

export function handleOf(item: Item): Target {
  return { on: "handle", item };
}

export function asField(target: Target | null): Field | null {
  return target?.on === "field" ? target : null;
}

/** Equal targets give equal JSON. */
export function targetKey(target: Target | null): string {
  return JSON.stringify(target, ["on", "place", "part", "item", "kind", "index"]);
}

// Puts the engine's SVG into the page.
import { render } from "lit";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";

/** What each group holds now. */
const markupIn = new WeakMap<Element, string>();
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** Lit has a policy for Trusted Types, so this works where `innerHTML` is forbidden. The engine escapes users' text. */
function parsed(group: Element, lines: readonly string[]): Element[] {
  const holder = group.cloneNode() as SVGElement;
  render(unsafeSVG(lines.join("")), holder);
  return [...holder.children];
}

/** The engine knows no fonts, and gives a text the room of an estimate. One that is wider here is narrowed to that. */
function narrowToRoom(group: Element, elements: readonly Element[]): void {
  const texts = elements.flatMap((element) => [...element.querySelectorAll("[data-room]")]);
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler || texts.length === 0) return;
  const { fontFamily } = getComputedStyle(group);
  for (const text of texts) {
    const room = text.getAttribute("data-room") ?? "";
    ruler.font = `${text.getAttribute("font-weight")} ${text.getAttribute("font-size")}px ${fontFamily}`;
    if (ruler.measureText(text.textContent).width <= Number(room)) continue;
    text.setAttribute("textLength", room);
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

export function holds(group: Element, markup: string): boolean {
  return (markupIn.get(group) ?? "") === markup;
}

/** Replaces only the elements whose lines differ. Styling the rest again would take most of a frame. */
export function patch(group: Element, markup: string): void {
  const before = markupIn.get(group) ?? "";
  markupIn.set(group, markup);
  const [old, lines, children] = [before.split("\n"), markup.split("\n"), [...group.children]];
  const isChanged = (_: unknown, index: number): boolean => old.length !== lines.length || old[index] !== lines[index];
  const fresh = parsed(group, lines.filter(isChanged));
  narrowToRoom(group, fresh);
  if (old.length !== lines.length) group.replaceChildren(...fresh);
  else for (const [place, child] of children.filter(isChanged).entries()) child.replaceWith(fresh[place] ?? "");
}

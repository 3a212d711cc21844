// Small helpers for the page's static markup.

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function button(onclick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  return Object.assign(create("button", ...children), { onclick });
}

/** Wires a row of buttons of which one is on, and returns the function that sets which. */
export function choice<Value extends string>(id: string, onChoose: (value: Value) => void): (value: Value) => void {
  const buttons = [...byId(id).querySelectorAll("button")];
  for (const one of buttons) one.onclick = () => onChoose(one.value as Value);
  return (value) => {
    for (const one of buttons) one.setAttribute("aria-pressed", String(one.value === value));
  };
}

/** Fills a menu as it opens, under its button. Any choice closes it, unless its button is of the class `stays`. */
export function menu(id: string, items: () => Node[]): void {
  const list = byId(id);
  list.addEventListener("beforetoggle", (event) => {
    const opener = document.querySelector(`[popovertarget=${id}]`)?.getBoundingClientRect();
    if (event.newState !== "open" || !opener) return;
    list.replaceChildren(...items());
    const top = opener.bottom + 6;
    const side =
      innerWidth < 600
        ? "right:8px"
        : opener.left < innerWidth / 2
          ? `left:${opener.left}px`
          : `right:${innerWidth - opener.right}px`;
    list.style.cssText = `top:${top}px;max-height:${innerHeight - top - 8}px;${side}`;
  });
  list.onclick = ({ target }) => (target as Element).closest("button:not(.stays)") && list.hidePopover();
}

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(create("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns whether the browser allowed it. WebKit does so only during the click, so the text may follow later. */
export async function copy(coming: string | Promise<string>): Promise<boolean> {
  const asBlob = async (): Promise<Blob> => new Blob([await coming], { type: "text/plain" });
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": asBlob() })]);
    return true;
  } catch {
    const text = await coming;
    // A page on plain http has no clipboard API.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}

// Networks that arrive from outside: Open, a dropped file, and text pasted on the page.

import type { Store } from "../state/store.js";
import { takesText } from "../views/keyboard.js";
import { byId } from "./dom.js";
import { isLink, mended } from "./link.js";

/** Far more than the page's 200,000 pipes need, and little enough to refuse without harm. */
const MAX_FILE_BYTES = 64_000_000;

/** The fragment of a minflow link, from whatever site. */
function linkIn(text: string): string | undefined {
  // Most pasted text is a network, which may be megabytes long and need not be mended.
  if (!/#|%(25)*23/.test(text)) return;
  const fragment = /^<?(?:[a-z]+:.*?)?(#.+)$/i.exec(mended(text))?.[1];
  // A comment above a network starts with the same sign, so several lines must hold a link's data.
  const isSure = !/\s/.test(text.trim()) || /v\d+=[\w-]{20}/.test(fragment ?? "");
  return fragment && isSure && isLink(fragment) ? fragment : undefined;
}

export function acceptFiles({ dispatch }: Store, openLink: (fragment: string) => void): void {
  const openFiles = async (list: FileList | null | undefined): Promise<void> => {
    const files = [...(list ?? [])];
    const name = files.map((file) => file.name).join(" and ");
    try {
      if (files.reduce((sum, file) => sum + file.size, 0) > MAX_FILE_BYTES)
        throw new Error("it is larger than the page's limit of 64 MB; use the minflow command");
      const all = await Promise.all(files.map(async (file) => new Uint8Array(await file.arrayBuffer())));
      if (all.length > 1) dispatch("openTwoFiles", all, name);
      else if (all[0]) dispatch("openFile", all[0], name);
    } catch (error) {
      dispatch("complain", `could not open ${name}: ${(error as Error).message}`);
    }
  };

  const picker = byId<HTMLInputElement>("file");
  byId("open").onclick = () => picker.click();
  picker.onchange = async () => {
    await openFiles(picker.files);
    picker.value = "";
  };

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void openFiles(event.dataTransfer.files);
    });
  }

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (takesText(event.composedPath()[0]) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const link = text && linkIn(text);
    if (link) openLink(link);
    else if (text) dispatch("paste", text);
    else void openFiles(event.clipboardData?.files);
  });
}

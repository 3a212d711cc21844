// Networks that arrive from outside: Open, a dropped file, and text pasted on the page.
import type { Session } from "../state/session.js";
import { byId } from "./dom.js";

/** Far more than the page's 200,000 pipes need, and little enough to refuse without harm. */
const MAX_FILE_BYTES = 64_000_000;

export function isInField(event: Event): boolean {
  const target = event.composedPath()[0];
  return target instanceof Element && target.matches("input:not([type]), textarea, select");
}

/** No network starts like this, and every program's output does. */
const OUTPUT = /^\s*(impossible\s*$|-?\d+[ \t]*[\r\n]+\s*-?\d)/i;

export function acceptFiles(session: Session, checkOutput: (text: string) => void): void {
  const openFile = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      if (file.size > MAX_FILE_BYTES)
        throw new Error("it is larger than the page's limit of 64 MB; use the minflow command");
      const bytes = new Uint8Array(await file.arrayBuffer());
      session.patiently(() => session.open(bytes, file.name), bytes);
    } catch (error) {
      session.tell(`could not open ${file.name}: ${(error as Error).message}`, true);
    }
  };

  const picker = byId<HTMLInputElement>("file");
  byId("open").onclick = () => picker.click();
  picker.onchange = async () => {
    await openFile(picker.files?.[0]);
    picker.value = "";
  };

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void openFile(event.dataTransfer.files[0]);
    });
  }

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (isInField(event) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (text && OUTPUT.test(text)) checkOutput(text);
    else if (text) session.patiently(() => session.open(text, "the pasted text"), text);
    else void openFile(event.clipboardData?.files[0]);
  });
}

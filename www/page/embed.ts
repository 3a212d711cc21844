// The Embed dialog: a preview, and four ways to put the network somewhere else.

import { revisionOf } from "../state/context.js";
import type { ModeName } from "../state/contract.js";
import { summaryOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { pageAddress } from "./address.js";
import { byId, choice, copy, create, download } from "./dom.js";
import { fileStem, omission, saveFigure } from "./export.js";
import { MAX_LINK_LENGTH, TOO_LONG, writeLink } from "./link.js";
import { fieldsOf, subjectOf, type View, viewOf } from "./view.js";

type Kind = "element" | "iframe" | "image" | "file";

interface Offer {
  advice: string;
  snippet?: string;
  /** A file to download: its name, and how to save it. */
  file?: [string, (name: string) => void];
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Whether only this computer or its network can open the address. */
function isLocal({ protocol, hostname }: URL): boolean {
  return (
    !protocol.startsWith("http") ||
    /^([^.]*|127\..*|10\..*|192\.168\..*|172\.(1[6-9]|2\d|3[01])\..*|0\.0\.0\.0|.*\.(local|localhost))$/.test(hostname)
  );
}

export class EmbedDialog {
  private updates = 0;
  private mode: ModeName = "view";
  private kind: Kind = "element";
  private readonly dialog = byId<HTMLDialogElement>("embed-dialog");
  private readonly address = byId<HTMLInputElement>("embed-address");
  private readonly plain = byId<HTMLInputElement>("embed-plain");
  private readonly theme = byId<HTMLSelectElement>("embed-theme");
  private readonly snippet = byId<HTMLTextAreaElement>("embed-snippet");
  private readonly showMode = choice<ModeName>("embed-modes", (mode) => this.preview(mode));
  private readonly showKind = choice<Kind>("embed-kinds", (kind) => {
    this.kind = kind;
    void this.update();
  });

  constructor(private readonly store: Store) {
    // A file can be dropped on the page while this is open.
    let earlier = store.state;
    store.listen((state) => {
      const needsUser = state.reading || (state.notice?.isError && state.notice !== earlier.notice);
      if (this.dialog.open && needsUser) this.dialog.close();
      else if (this.dialog.open && state.history.present !== earlier.history.present) this.preview(this.mode);
      earlier = state;
    });
    this.plain.onchange = this.theme.onchange = () => this.preview(this.mode);
    this.address.oninput = () => void this.update();
    this.snippet.onfocus = () => this.snippet.select();
    this.dialog.onclose = () => byId("preview").replaceChildren();
    byId("embed-close").onclick = () => this.dialog.close();
    byId("embed-copy").onclick = async () => {
      byId("embed-copy").textContent = (await copy(this.snippet.value)) ? "Copied" : "Select the text and copy it";
    };
  }

  open(): void {
    this.dialog.showModal();
    const { mode } = this.store.state;
    this.preview(mode === "edit" ? "view" : mode);
  }

  /** An exercise travels without the note, which may give the answer away. */
  private get document(): string {
    return revisionOf(this.store.state).write("json", this.mode !== "exercise").text;
  }

  private get view(): View {
    const theme = (["light", "dark"] as const).find((name) => name === this.theme.value);
    return { ...viewOf(this.store.state, this.mode), look: this.plain.checked ? "plain" : undefined, theme };
  }

  private preview(mode: ModeName): void {
    this.mode = mode;
    this.showMode(mode);
    const flow = Object.assign(create("min-flow"), { text: this.document });
    for (const [name, value] of fieldsOf(this.view)) flow.setAttribute(name, value);
    byId("preview").replaceChildren(flow);
    void this.update();
  }

  private async update(): Promise<void> {
    const [{ kind }, turn] = [this, ++this.updates];
    const typed = this.address.value.trim().split("#")[0] ?? "";
    const address = new URL(/^https?:/.test(typed) && URL.canParse(typed) ? typed : pageAddress());
    const needsAddress = kind === "iframe" || kind === "image";
    const offer = await this.offer(address.href);
    if (turn !== this.updates) return;
    const isTooLong = needsAddress && (offer.snippet?.length ?? 0) > MAX_LINK_LENGTH;
    const { advice, snippet, file } = isTooLong ? { ...offer, snippet: undefined } : offer;
    this.showKind(kind);
    byId("embed-advice").textContent = advice;
    byId("embed-address-row").hidden = !needsAddress || !isLocal(new URL(pageAddress()));
    byId("embed-warning").textContent = isTooLong
      ? TOO_LONG
      : needsAddress && isLocal(address)
        ? "This needs a public address, and this page is on your own computer. Publish the page and give its address, or use One file."
        : omission(this.store.state);
    Object.assign(this.snippet, { value: snippet ?? "", hidden: !snippet });
    Object.assign(byId("embed-copy"), { textContent: "Copy", hidden: !snippet });
    Object.assign(byId("embed-download"), {
      hidden: !file,
      className: snippet ? "plain" : "primary",
      textContent: `Download ${file?.[0]}`,
      onclick: () => file?.[1](file[0]),
    });
  }

  private async offer(address: string): Promise<Offer> {
    const { store, mode, view, document } = this;
    const attributes = fieldsOf(view).map(([name, value]) => ` ${name}="${value}"`);
    const [stem, title] = [fileStem(store.state), summaryOf(store.state).title || "Flow network"];
    const script = (): string => byId("minflow-script").textContent ?? "";
    // Every Markdown dialect knows a div, and leaves the block inside it as it is.
    const element = `<div>\n<min-flow${attributes.join("")}><pre>\n${escapeHtml(document)}</pre></min-flow>\n</div>`;
    const link = async (isFramed: boolean): Promise<string> =>
      address +
      (await writeLink({
        document,
        view: isFramed ? view : { ...viewOf(store.state, mode), mode: mode === "view" ? "edit" : mode },
        isFramed,
      }));
    switch (this.kind) {
      case "element":
        return {
          advice: `Paste this into your slides or page, and put minflow.js in the same folder. It works offline.${mode === "explain" ? " On a slide, click the lesson once to give it the arrow keys and the clicker." : ""}`,
          snippet: `<script src="minflow.js"></script>\n${element}`,
          file: ["minflow.js", (name) => download(name, script())],
        };
      case "iframe": {
        const [source, label] = [await link(true), title].map((text) => escapeHtml(text).replaceAll('"', "&quot;"));
        return {
          advice: `Paste this into the HTML view of the course page's editor; in Moodle, that of a Page.${view.theme ? "" : " A frame cannot see that page's colours, so choose Light or Dark to match them."}`,
          snippet: `<iframe src="${source}" title="${label}" width="100%" height="600" allow="fullscreen" style="border:0"></iframe>`,
        };
      }
      case "image":
        return {
          advice:
            "GitHub runs no scripts, so this is a picture that links to the live network. Commit the picture beside your Markdown file.",
          snippet: `[![${title.replace(/[\\`*_[\]<>&$~|]/g, "\\$&")}](${stem}.svg)](<${await link(false)}>)`,
          file: [
            `${stem}.svg`,
            (name) =>
              void saveFigure(store, name, subjectOf(store.state, view), {
                look: view.look ?? "pipes",
                explains: false,
              }),
          ],
        };
      case "file": {
        const head = `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<meta name="color-scheme" content="light dark">\n<title>${escapeHtml(title)}</title>`;
        const keeper = mode === "exercise" ? `<script>${byId("one-file-script").textContent}</script>\n` : "";
        return {
          advice: "One HTML file with everything in it, to mail or upload. It works offline.",
          file: [
            `${stem}.html`,
            (name) =>
              download(
                name,
                `${head}\n<body style="max-width:1200px;margin:24px auto;padding:0 8px">\n<!-- minflow -->\n${element}\n<script>${script()}</script>\n${keeper}`,
              ),
          ],
        };
      }
    }
  }
}

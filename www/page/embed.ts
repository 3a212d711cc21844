// The Embed dialog: a preview, and four ways to put the network somewhere else.
import type { Mode } from "../state/mode.js";
import type { Session } from "../state/session.js";
import { byId, choice, copy, create, download } from "./dom.js";
import { fileStem, omission } from "./export.js";
import { writeLink } from "./link.js";

type Kind = "element" | "iframe" | "image" | "file";

interface Offer {
  advice: string;
  snippet?: string;
  /** A file to download: its name, and how to make it. */
  file?: [string, () => string];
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

export function pageAddress(): string {
  return location.href.split("#")[0] ?? "";
}

export class EmbedDialog {
  private mode: Mode = "view";
  private kind: Kind = "element";
  private readonly dialog = byId<HTMLDialogElement>("embed-dialog");
  private readonly address = byId<HTMLInputElement>("embed-address");
  private readonly snippet = byId<HTMLTextAreaElement>("embed-snippet");
  private readonly showMode = choice<Mode>("embed-modes", (mode) => this.preview(mode));
  private readonly showKind = choice<Kind>("embed-kinds", (kind) => {
    this.kind = kind;
    void this.update();
  });

  constructor(private readonly session: Session) {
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
    const { mode } = this.session.looking;
    this.preview(mode === "edit" ? "view" : mode);
  }

  /** An exercise travels without the note, which may give the answer away. */
  private get document(): string {
    return (this.mode === "exercise" ? this.session.board.withoutNote() : this.session.board).write("json").text;
  }

  private get step(): number {
    return this.mode === "explain" && this.session.looking.mode === "explain" ? this.session.looking.cursor.step : 1;
  }

  private preview(mode: Mode): void {
    this.mode = mode;
    this.showMode(mode);
    byId("preview").replaceChildren(Object.assign(create("min-flow"), { mode, step: this.step, text: this.document }));
    void this.update();
  }

  private async update(): Promise<void> {
    const { kind } = this;
    const typed = this.address.value.trim().split("#")[0] ?? "";
    const address = new URL(/^https?:/.test(typed) && URL.canParse(typed) ? typed : pageAddress());
    const needsAddress = kind === "iframe" || kind === "image";
    const { advice, snippet, file } = await this.offer(address.href);
    if (kind !== this.kind) return;
    this.showKind(kind);
    byId("embed-advice").textContent = advice;
    byId("embed-address-row").hidden = !needsAddress || !isLocal(new URL(pageAddress()));
    byId("embed-warning").textContent =
      needsAddress && isLocal(address)
        ? "This needs a public address, and this page is on your own computer. Publish the page and give its address, or use One file."
        : omission(this.session);
    Object.assign(this.snippet, { value: snippet ?? "", hidden: !snippet });
    Object.assign(byId("embed-copy"), { textContent: "Copy", hidden: !snippet });
    Object.assign(byId("embed-download"), {
      hidden: !file,
      className: snippet ? "plain" : "primary",
      textContent: `Download ${file?.[0]}`,
      onclick: () => file && download(file[0], file[1]()),
    });
  }

  private async offer(address: string): Promise<Offer> {
    const { session, mode, step, document } = this;
    const [stem, title] = [fileStem(session), session.summary.title || "Flow network"];
    const script = (): string => byId("minflow-script").textContent ?? "";
    // Every Markdown dialect knows a div, and leaves the block inside it as it is.
    const element = `<div>\n<min-flow mode="${mode}"${step > 1 ? ` step="${step}"` : ""}><pre>\n${escapeHtml(document)}</pre></min-flow>\n</div>`;
    const link = async (isFramed: boolean): Promise<string> =>
      address + (await writeLink({ document, mode: mode === "view" && !isFramed ? "edit" : mode, step, isFramed }));
    switch (this.kind) {
      case "element":
        return {
          advice: `Paste this into your slides or page, and put minflow.js in the same folder. It works offline.${mode === "explain" ? " On a slide, click the lesson once to give it the arrow keys." : ""}`,
          snippet: `<script src="minflow.js"></script>\n${element}`,
          file: ["minflow.js", script],
        };
      case "iframe": {
        const [source, label] = [await link(true), title].map((text) => escapeHtml(text).replaceAll('"', "&quot;"));
        return {
          advice: "Paste this into the HTML view of the course page's editor.",
          snippet: `<iframe src="${source}" title="${label}" width="100%" height="600" style="border:0"></iframe>`,
        };
      }
      case "image":
        return {
          advice:
            "GitHub runs no scripts, so this is a picture that links to the live network. Commit the picture beside your Markdown file.",
          snippet: `[![${title.replace(/[\\`*_[\]<>&$~|]/g, "\\$&")}](${stem}.svg)](<${await link(false)}>)`,
          file: [`${stem}.svg`, () => session.board.export(mode === "exercise" ? "question" : { answer: null }, "svg")],
        };
      case "file": {
        const head = `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<meta name="color-scheme" content="light dark">\n<title>${escapeHtml(title)}</title>`;
        return {
          advice: "One HTML file with everything in it, to mail or upload. It works offline.",
          file: [
            `${stem}.html`,
            () =>
              `${head}\n<body style="max-width:1200px;margin:24px auto;padding:0 8px">\n<!-- minflow -->\n${element}\n<script>${script()}</script>\n`,
          ],
        };
      }
    }
  }
}

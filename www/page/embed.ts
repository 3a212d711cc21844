// The Embed dialog: a preview, the homework's form, and the choice of a way to hand it out.

import { revisionOf } from "../state/context.js";
import type { ModeName } from "../state/contract.js";
import { summaryOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { pageAddress } from "./address.js";
import { byId, choice, copy, create } from "./dom.js";
import { omission } from "./export.js";
import { handout, textOf, variantWarning } from "./handout.js";
import { HomeworkForm } from "./homework-form.js";
import { MAX_LINK_LENGTH, TOO_LONG } from "./link.js";
import { type Kind, OFFERS } from "./offers.js";
import { keysIn } from "./paper.js";
import { fieldsOf, type View, viewOf } from "./view.js";

const FOR_EXERCISES: readonly Kind[] = ["link", "scorm", "paper"];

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
  /** The one in the preview. */
  private variant = 1;
  private readonly homework: HomeworkForm;
  private readonly keys = byId<HTMLTextAreaElement>("embed-keys");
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
    this.homework = new HomeworkForm(store);
    // A file can be dropped on the page while this is open.
    let earlier = store.state;
    store.listen((state) => {
      const needsUser = state.reading || (state.notice?.isError && state.notice !== earlier.notice);
      if (this.dialog.open && needsUser) this.dialog.close();
      else if (this.dialog.open && state.history.present !== earlier.history.present) this.preview(this.mode);
      earlier = state;
    });
    this.plain.onchange = this.theme.onchange = () => this.preview(this.mode);
    this.address.oninput = byId("embed-keys-row").oninput = () => void this.update();
    this.snippet.onfocus = () => this.snippet.select();
    this.dialog.onclose = () => {
      this.homework.commit();
      byId("preview").replaceChildren();
    };
    const flip = (by: number): void => {
      this.homework.commit();
      this.variant = Math.max(1, this.variant + by);
      this.preview(this.mode);
    };
    byId("variant-back").onclick = () => flip(-1);
    byId("variant-next").onclick = () => flip(1);
    byId("embed-close").onclick = () => this.dialog.close();
    byId("embed-copy").onclick = async () => {
      byId("embed-copy").textContent = (await copy(this.snippet.value)) ? "Copied" : "Select the text and copy it";
    };
  }

  open(kind = this.kind): void {
    this.kind = kind;
    this.dialog.showModal();
    const { mode } = this.store.state;
    this.preview(mode === "edit" ? "view" : mode);
  }

  private get document(): string {
    const { state } = this.store;
    return this.mode === "exercise" ? textOf(handout(state)) : revisionOf(state).write("json", true).text;
  }

  private get view(): View {
    const theme = (["light", "dark"] as const).find((name) => name === this.theme.value);
    return { ...viewOf(this.store.state, this.mode), look: this.plain.checked ? "plain" : undefined, theme };
  }

  private preview(mode: ModeName): void {
    this.mode = mode;
    this.showMode(mode);
    const [isExercise, { state }] = [mode === "exercise", this.store];
    const warning = isExercise ? variantWarning(state) : "";
    const varies = isExercise && summaryOf(state).homework.variants && !warning;
    this.dialog.classList.toggle("for-exercise", isExercise);
    if (isExercise) this.homework.show();
    else if (FOR_EXERCISES.includes(this.kind)) this.kind = "element";
    byId("embed-title").textContent = isExercise ? "Homework" : "Embed";
    byId("homework-warning").textContent = warning;
    byId("variant-flip").hidden = !varies;
    byId("variant-number").textContent = `Variant ${this.variant}`;
    const flow = Object.assign(create("min-flow"), { text: this.document, variant: varies ? `${this.variant}` : null });
    for (const [name, value] of fieldsOf(this.view)) flow.setAttribute(name, value);
    byId("preview").replaceChildren(flow);
    void this.update();
  }

  private async update(): Promise<void> {
    const [{ kind }, turn] = [this, ++this.updates];
    const typed = this.address.value.trim().split("#")[0] ?? "";
    const address = new URL(/^https?:/.test(typed) && URL.canParse(typed) ? typed : pageAddress());
    const needsAddress = kind === "iframe" || kind === "image" || kind === "link";
    const { store, document, view } = this;
    const offer = await OFFERS[kind]({
      store,
      document,
      view,
      address: address.href,
      keys: keysIn(this.keys.value, byId<HTMLInputElement>("embed-count").valueAsNumber),
    });
    if (turn !== this.updates) return;
    const isTooLong = needsAddress && (offer.snippet?.length ?? 0) > MAX_LINK_LENGTH;
    const { advice, snippet, file } = isTooLong ? { ...offer, snippet: undefined } : offer;
    this.showKind(kind);
    byId("embed-advice").textContent = advice;
    byId("embed-address-row").hidden = !needsAddress || !isLocal(new URL(pageAddress()));
    byId("embed-keys-row").hidden = kind !== "paper" || byId("variant-flip").hidden;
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
      onclick: async () => {
        const tell = (text: string): void => void Object.assign(byId("embed-download"), { textContent: text });
        await file?.[1](file[0], tell);
        tell(`Download ${file?.[0]}`);
      },
    });
  }
}

// <min-flow>: reads its content, owns one session, and speaks to the host page.
import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import type { NetworkDocument } from "../api.js";
import { type Answer, type Engine, loadEngine } from "../engine.js";
import { STEPS } from "../state/looking.js";
import { asMode, type Mode } from "../state/mode.js";
import { sentence } from "../state/sentence.js";
import { Session } from "../state/session.js";
import styles from "../styles/element.css?inline";
import { Workbench } from "../views/workbench.js";
import type { MinFlowProperties } from "./contract.js";
import { SHELL, type ShellLink } from "./shell-link.js";
import { Surroundings } from "./surroundings.js";

function parsed(): Promise<unknown> | undefined {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}

export class MinFlow extends LitElement implements MinFlowProperties {
  static override styles = unsafeCSS(styles);
  static override properties = {
    mode: { reflect: true, useDefault: true },
    theme: { reflect: true, useDefault: true },
    step: { type: Number, noAccessor: true },
  };

  mode: Mode = "view";
  theme: MinFlowProperties["theme"] = "auto";

  #step = 1;
  #engine?: Engine;
  #started?: Promise<void>;
  #bench?: Workbench;
  #problem = "";
  /** The text last loaded, and the content last seen. They differ once a script has set `text`. */
  #source?: string;
  #content?: string;
  #onShellUpdate?: () => void;
  #isGuest = true;
  readonly #children = new MutationObserver(() => this.#readContent());
  readonly #surroundings = new Surroundings(
    this,
    (width, height) => this.#bench?.diagram.resize(width, height),
    () => this.performUpdate(),
  );

  readonly [SHELL]: ShellLink = {
    adopt: (onUpdate, isFramed) => {
      this.#onShellUpdate = onUpdate;
      this.#isGuest = isFramed;
    },
    problem: () => this.#problem,
    session: () => this.#bench?.session,
    press: (event) => this.#press(event),
  };

  get text(): string {
    return this.#bench?.text.text ?? this.#source ?? this.#ownText();
  }

  set text(text: string) {
    if (this.#bench && text === this.text) return;
    this.#source = String(text);
    this.#load();
  }

  get step(): number {
    return this.#bench?.session.looking.cursor.step ?? this.#step;
  }

  set step(step: number) {
    this.#step = Math.min(STEPS, Math.max(1, Math.round(step) || 1));
    this.#bench?.session.look({ cursor: { step: this.#step, probe: null, frame: 0 } });
  }

  get document(): NetworkDocument | null {
    return JSON.parse(this.#bench?.session.board.write("json").text ?? "null");
  }

  get answer(): Answer | null {
    return this.#bench?.session.board.answer() ?? null;
  }

  get ready(): Promise<void> {
    return this.#start().then(async () => {
      while (this.isConnected && !(await this.updateComplete));
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A value set before the element was defined hides the accessor.
    if (Object.hasOwn(this, "text")) {
      const { text } = this;
      Reflect.deleteProperty(this, "text");
      this.text = text;
    }
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    void this.#start().then(() => this.#readContent());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#children.disconnect();
    this.#bench?.lesson.pause();
  }

  #start(): Promise<void> {
    this.#started ??= Promise.all([loadEngine().catch(() => undefined), parsed()]).then(([engine]) => {
      this.#engine = engine;
      this.#content = this.#ownText();
      this.#source ??= this.#content;
      if (!engine) this.#problem = "WebAssembly is not available here, so minflow cannot solve or draw this network.";
      this.#load();
    });
    return this.#started;
  }

  #ownText(): string {
    return (this.querySelector("pre") ?? this).textContent ?? "";
  }

  #readContent(): void {
    if (this.#content === undefined || this.#content === this.#ownText()) return;
    this.#content = this.#ownText();
    this.text = this.#content;
  }

  #load(): void {
    this.requestUpdate();
    if (!this.#engine) return;
    this.#bench?.lesson.pause();
    try {
      const session = new Session(this.#engine, this.#engine.Board.open(this.#source ?? ""), this.#mode(), (isEdit) =>
        this.#follow(isEdit),
      );
      const isGuest = (): boolean => this.#isGuest;
      this.#bench = new Workbench(session, isGuest, (detail) =>
        this.dispatchEvent(new CustomEvent("result", { detail, bubbles: true, composed: true })),
      );
      this.step = this.#step;
      this.#surroundings.measure();
    } catch (error) {
      this.#bench = undefined;
      this.#problem = sentence((error as Error).message);
    }
  }

  #mode(): Mode {
    return asMode(this.mode) ?? "view";
  }

  #follow(isEdit: boolean): void {
    this.requestUpdate();
    if (isEdit) this.dispatchEvent(new Event("change", { bubbles: true, composed: true }));
  }

  #press(event: KeyboardEvent): void {
    if (this.shadowRoot) this.#bench?.press(event, this.shadowRoot);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("mode")) this.#bench?.session.look({ mode: this.#mode() });
  }

  #theme(): string {
    if (this.theme === "light" || this.theme === "dark") return this.theme;
    return this.#surroundings.isDark ? "dark" : "light";
  }

  protected override render(): TemplateResult {
    const content =
      this.#bench?.render(this.#surroundings.isSeen) ??
      (this.#problem &&
        html`<div class="problem"><p class="story wrong" role="alert">${this.#problem}</p><pre tabindex="0">${this.#source?.slice(0, 20_000)}</pre></div>`);
    // The probe inherits the host's text colour, and its transition tells when that changes.
    return html`<i class="probe" @transitionend=${() => this.#surroundings.readColour()}></i>
      <div class="frame ${this.#theme()} ${this.#onShellUpdate ? "page" : ""} ${this.#isGuest ? "guest" : ""}">
        <div class="layout ${this.#bench ? this.#mode() : ""}" @keydown=${(event: KeyboardEvent) => this.#press(event)}>${content}</div>
      </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("mode")) this.#surroundings.measure();
    if (this.shadowRoot) this.#bench?.flush(this.shadowRoot, this.#theme());
    this.#onShellUpdate?.();
  }
}
